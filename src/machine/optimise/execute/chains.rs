//! Running a chain of atomwise verbs on long arrays a block at a time, so that what passes between
//! them stays in the cache. A fold may end it.
//!
//! Only the arguments show that a chain is there, so it is found as the code runs. It changes no
//! register until every block is done. If one fails, or gives another type than the first did, the
//! chain is dropped and each verb runs alone, which is how overflow and errors stay the same.

use std::ops::Range;

use super::general::Machine;
use crate::array::{Convert, allocate, extend, product};
use crate::error::Result;
use crate::kernels::scalar::integer::bounded_sum;
use crate::limits;
use crate::machine::optimise::code::{Instruction, Operand, Operation, Register, Source};
use crate::machine::primitives::verbs::arithmetic::{LARGER, LESSER, PLUS};
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::join::concatenate;
use crate::machine::runtime::{Runtime, Value, Verb};
use crate::noun::{Kind, Noun, Shape, for_kind};
use crate::vocabulary::Primitive::{Curtail, Drop, Take, Tally};

/// Shorter arrays stay in the cache by themselves. Under test even these make chains, so that every
/// transcript tries them.
pub const LONG: usize = if cfg!(debug_assertions) { 9 } else { 1 << 16 };
const BLOCK: usize = 2048;

/// What a register would hold, at some point of a chain.
#[derive(Clone)]
enum Node {
    Whole(Noun),
    /// The atoms that a step gives.
    Step(usize),
    /// The result of a fold.
    Fold(usize),
}

struct Step<'a> {
    verb: &'a Verb,
    x: Option<Node>,
    y: Node,
}

#[derive(Default)]
struct Chain<'a> {
    shape: Shape,
    steps: Vec<Step<'a>>,
    /// Each dyad that is inserted, and the step whose atoms it is inserted between.
    folds: Vec<(Atomic, usize)>,
    /// The registers that have changed. A value that has been moved out leaves none.
    registers: Vec<(Register, Option<Node>)>,
    /// Whether it is the last to use a long array, which verbs that ran alone would overwrite.
    has_spare: bool,
}

impl<'a> Machine<'a> {
    /// Runs the chain that starts at this place, if one does, and gives the place after it.
    #[inline(always)]
    pub fn chain(&mut self, instruction: &Instruction, start: usize) -> Option<usize> {
        let frame = self.frame();
        let [y, x, ..] = instruction.operands;
        let long = |operand: Operand| {
            frame.noun(operand).filter(|it| operand.source != Source::Absent && it.len() >= LONG)
        };
        let shape = Shape::from_slice(long(y).or_else(|| long(x))?.shape());
        self.chain_of(shape, start)
    }

    #[inline(never)]
    fn chain_of(&mut self, shape: Shape, start: usize) -> Option<usize> {
        let (code, mut chain) = (self.code, Chain { shape, ..Chain::default() });
        let [dropped, until] = code.dropped_chain.get();
        if !code.instructions[start].is_atomwise() || (dropped..until).contains(&start) {
            return None;
        }
        let joins = |instruction: &&'a Instruction| self.link(&mut chain, instruction).is_some();
        let end = start + code.instructions[start..].iter().take_while(joins).count();
        if !chain.pays() {
            return None;
        }
        let Ok(Some(results)) = chain.run(self.runtime) else {
            code.dropped_chain.set([start, end]);
            return None;
        };
        results.into_iter().for_each(|(register, noun)| self.frame().set(register, noun));
        Some(end)
    }

    /// Adds an instruction to a chain, if it can be part of one.
    fn link(&mut self, chain: &mut Chain<'a>, instruction: &'a Instruction) -> Option<()> {
        let ([y, x, ..], origin) = (instruction.operands, &*instruction.origin);
        let verb = origin.verb.as_ref().filter(|_| origin.fused.is_empty());
        let result = match &instruction.operation {
            Operation::Check(_) => return (self.runtime.version() == self.version).then_some(()),
            Operation::Release => None,
            Operation::Copy => Some(self.node(chain, y)?),
            Operation::Fetch(name) => {
                Some(Node::Whole(self.runtime.find_global(*name).and_then(Value::as_noun)?.clone()))
            }
            Operation::Insert(f) if f.regroups() && chain.shape.len() == 1 => {
                let Node::Step(step) = self.node(chain, y)? else { return None };
                chain.folds.push((*f, step));
                Some(Node::Fold(chain.folds.len() - 1))
            }
            _ if instruction.jumps() => return None,
            _ => {
                let x = if origin.is_dyad { Some(self.node(chain, x)?) } else { None };
                let step = Step { verb: verb?, x, y: self.node(chain, y)? };
                Some(chain.apply(self.runtime, step, instruction.is_atomwise())?)
            }
        };
        for operand in instruction.operands.into_iter().filter(|one| one.source == Source::Last) {
            let register = operand.index as Register;
            let is_spare = |noun: &Noun| noun.len() >= LONG && noun.kind() >= Kind::Integer;
            chain.has_spare |=
                chain.held(register).is_none() && self.frame().noun(operand).is_some_and(is_spare);
            chain.hold(register, None);
        }
        if result.is_some() {
            chain.hold(instruction.to, result);
        }
        Some(())
    }

    fn node(&mut self, chain: &Chain, operand: Operand) -> Option<Node> {
        match operand.as_register().and_then(|register| chain.held(register)) {
            Some(node) => node.clone(),
            None => self.frame().noun(operand).cloned().map(Node::Whole),
        }
    }
}

impl<'a> Chain<'a> {
    fn held(&self, register: Register) -> Option<&Option<Node>> {
        self.registers.iter().find(|(other, _)| *other == register).map(|(_, node)| node)
    }

    fn hold(&mut self, register: Register, node: Option<Node>) {
        self.registers.retain(|(other, _)| *other != register);
        self.registers.push((register, node));
    }

    /// Makes a step of an atomwise verb. What is done to atoms, or only makes a view, is done now.
    fn apply(&mut self, runtime: &mut Runtime, step: Step<'a>, is_atomwise: bool) -> Option<Node> {
        let is_atom = |node: &Node| matches!(node, Node::Whole(noun) if noun.rank() == 0);
        let is_view = matches!(step.verb.primitive(), Some(Take | Drop | Curtail))
            || step.x.is_none() && step.verb.primitive() == Some(Tally);
        if let Node::Whole(y) = &step.y
            && step.x.iter().all(is_atom)
            && (is_view || is_atomwise && y.rank() == 0)
        {
            let x = if let Some(Node::Whole(x)) = step.x { Some(x) } else { None };
            return step.verb.plain(runtime, x, y.clone()).ok().map(Node::Whole);
        }
        let fits = |node: &Node| match node {
            Node::Whole(noun) if noun.is_sparse() || !is_simple(noun.kind()) => false,
            Node::Whole(noun) => noun.rank() == 0 || *noun.shape() == *self.shape,
            Node::Step(_) => true,
            Node::Fold(_) => false,
        };
        (is_atomwise && step.x.iter().chain([&step.y]).all(fits)).then(|| {
            self.steps.push(step);
            Node::Step(self.steps.len() - 1)
        })
    }

    fn is_kept(&self, step: usize) -> bool {
        self.registers.iter().any(|(_, node)| matches!(node, Some(Node::Step(it)) if *it == step))
    }

    /// Whether it saves more arrays than it makes.
    fn pays(&self) -> bool {
        let kept = (0..self.steps.len()).filter(|&step| self.is_kept(step)).count();
        self.steps.len() - kept > if self.has_spare { 2 * kept } else { 0 }
    }

    /// What each register that has changed is to hold.
    fn run(&self, runtime: &mut Runtime) -> Result<Option<Vec<(Register, Noun)>>> {
        let count = product(&self.shape);
        let blocks = count.div_ceil(BLOCK).max(3);
        let place = |block: usize| (block as u64 * count as u64 / blocks as u64) as usize;
        let (mut values, mut kinds, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
        // A fold has none if it must wait for all its atoms.
        let mut partials: Vec<Option<Vec<Noun>>> = vec![Some(Vec::new()); self.folds.len()];
        for block in 0..blocks {
            self.compute(runtime, place(block)..place(block + 1), &mut values)?;
            if block == 0 {
                kinds.extend(values.iter().map(Noun::kind));
            }
            if !values.iter().map(Noun::kind).eq(kinds.iter().copied()) {
                return Ok(None);
            }
            for (&(f, step), partials) in self.folds.iter().zip(&mut partials) {
                let Some(so_far) = partials else { continue };
                match partial(f, &values[step], count)? {
                    Some(partial) => so_far.push(partial),
                    None if block == 0 => *partials = None,
                    None => return Ok(None),
                }
            }
            for step in (0..self.steps.len()).filter(|_| block == 0) {
                let mut folds = self.folds.iter().zip(&partials);
                if self.is_kept(step) || folds.any(|(fold, it)| fold.1 == step && it.is_none()) {
                    outputs.push((step, output(kinds[step], count)?));
                }
            }
            outputs.iter_mut().try_for_each(|(step, output)| output.add(&values[*step]))?;
        }
        for (step, output) in outputs {
            values[step] = output.finish(&self.shape);
        }
        let mut results = Vec::new();
        for (register, node) in &self.registers {
            let result = match *node {
                None => Some(Noun::default()),
                Some(Node::Whole(ref noun)) => Some(noun.clone()),
                Some(Node::Step(step)) => Some(values[step].clone()),
                Some(Node::Fold(fold)) => match (self.folds[fold], &partials[fold]) {
                    ((f, _), Some(partials)) => f.insert(&concatenate(partials, None)?, 0)?,
                    ((f, step), None) => f.insert(&values[step], 0)?,
                },
            };
            let Some(result) = result else { return Ok(None) };
            results.push((*register, result));
        }
        Ok(Some(results))
    }

    /// The value of each step for one block.
    fn compute(
        &self,
        runtime: &mut Runtime,
        block: Range<usize>,
        values: &mut Vec<Noun>,
    ) -> Result<()> {
        limits::poll()?;
        values.clear();
        for step in &self.steps {
            let read = |node: &Node| match node {
                Node::Whole(noun) if noun.rank() == 0 => Ok(noun.clone()),
                Node::Whole(noun) => noun.run(block.start, &[block.len()]),
                Node::Step(earlier) | Node::Fold(earlier) => Ok(values[*earlier].clone()),
            };
            let (x, y) = (step.x.as_ref().map(read).transpose()?, read(&step.y)?);
            values.push(step.verb.plain(runtime, x, y)?);
        }
        Ok(())
    }
}

/// Whether atoms of a type are all alike in size, and own nothing.
fn is_simple(kind: Kind) -> bool {
    matches!(kind, Kind::Boolean | Kind::Character | Kind::Integer | Kind::Float | Kind::Complex)
}

/// The fold of one block of `count` atoms, as a list, if no grouping could change the whole fold.
fn partial(f: Atomic, block: &Noun, count: usize) -> Result<Option<Noun>> {
    let result = match block.slice::<i64>() {
        Some(integers) if f.is(&PLUS) => bounded_sum(integers, count).map(Noun::atom),
        Some(_) if f.is(&LESSER) || f.is(&LARGER) => f.insert(block, 0)?,
        None if block.kind() == Kind::Boolean => f.insert(block, 0)?,
        _ => None,
    };
    result.map(|atom| atom.reshaped(&[1])).transpose()
}

/// A long array that is made a block at a time.
trait Output {
    fn add(&mut self, block: &Noun) -> Result<()>;
    fn finish(self: Box<Self>, shape: &[usize]) -> Noun;
}

impl<T: Convert> Output for Vec<T> {
    fn add(&mut self, block: &Noun) -> Result<()> {
        extend(self, &block.atoms()?);
        Ok(())
    }

    fn finish(self: Box<Self>, shape: &[usize]) -> Noun {
        Noun::new(shape, *self)
    }
}

fn output(kind: Kind, count: usize) -> Result<Box<dyn Output>> {
    for_kind!(kind, T => Ok(Box::new(allocate::<T>(count)?)))
}
