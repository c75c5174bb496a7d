//! Finding a chain of atomwise verbs on long arrays, to be run a block at a time so that what passes
//! between them stays in the cache. Take, drop, reverse and rotate may start it, and a fold or a scan
//! may end it.
//!
//! Only the arguments show that a chain is there, so it is found as the code runs. It changes no
//! register until every block is done. If one fails, or gives another type than the first did, the
//! chain is dropped and each verb runs alone, which is how overflow and errors stay the same.

use super::blocks::{Chain, Fold, Node, Step};
use super::general::Machine;
use crate::machine::optimise::code::{Instruction, Operand, Operation, Register, Source};
use crate::machine::primitives::verbs::rotate::turn;
use crate::machine::runtime::{Runtime, Value, Verb};
use crate::noun::{Kind, Noun, Shape};
use crate::vocabulary::Primitive::{Curtail, Drop, Take, Tally};

/// Shorter arrays stay in the cache by themselves. Under test even these make chains, so that every
/// transcript tries them.
pub const LONG: usize = if cfg!(debug_assertions) { 9 } else { 1 << 16 };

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
        if !code.instructions[start].is_step() || (dropped..until).contains(&start) {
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
            _ if let Some((f, is_scan)) = instruction.fold() => {
                let (Node::Step(step), 1) = (self.node(chain, y)?, chain.shape.len()) else {
                    return None;
                };
                chain.folds.push(Fold { f, step, is_scan });
                Some(Node::Fold(chain.folds.len() - 1))
            }
            _ if instruction.jumps() => return None,
            operation => {
                let x = if origin.is_dyad { Some(self.node(chain, x)?) } else { None };
                let y = self.node(chain, y)?;
                Some(match operation {
                    Operation::Reverse => chain.turn(x, y)?,
                    _ => chain.apply(self.runtime, verb?, (x, y), instruction.is_atomwise())?,
                })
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
    fn apply(
        &mut self,
        runtime: &mut Runtime,
        verb: &'a Verb,
        (x, y): (Option<Node>, Node),
        is_atomwise: bool,
    ) -> Option<Node> {
        let is_atom = |node: &Node| matches!(node, Node::Whole(noun) if noun.rank() == 0);
        let is_view = matches!(verb.primitive(), Some(Take | Drop | Curtail))
            || x.is_none() && verb.primitive() == Some(Tally);
        if let Node::Whole(y) = &y
            && x.iter().all(is_atom)
            && (is_view || is_atomwise && y.rank() == 0)
        {
            let x = if let Some(Node::Whole(x)) = x { Some(x) } else { None };
            return verb.plain(runtime, x, y.clone()).ok().map(Node::Whole);
        }
        let fits = is_atomwise && x.iter().chain([&y]).all(|node| self.fits(node));
        fits.then(|| self.add(Step::Atomwise { verb, x, y }))
    }

    /// Makes a step of `|.` on an array that is there whole.
    fn turn(&mut self, x: Option<Node>, y: Node) -> Option<Node> {
        let (true, Node::Whole(y)) = (self.fits(&y), y) else { return None };
        let step = match (x, y.shape()) {
            (None, [_]) => Step::Reverse(y),
            (Some(Node::Whole(x)), &[items, ..]) => {
                Step::Rotate(turn(x.as_integer()?, items) * y.item_size(), y)
            }
            _ => return None,
        };
        Some(self.add(step))
    }

    fn fits(&self, node: &Node) -> bool {
        match node {
            Node::Whole(noun) if noun.is_sparse() || !is_simple(noun.kind()) => false,
            Node::Whole(noun) => noun.rank() == 0 || *noun.shape() == *self.shape,
            Node::Step(_) => true,
            Node::Fold(_) => false,
        }
    }

    fn add(&mut self, step: Step<'a>) -> Node {
        self.steps.push(step);
        Node::Step(self.steps.len() - 1)
    }

    /// Whether it saves more arrays than it makes.
    fn pays(&self) -> bool {
        let kept = (0..self.steps.len()).filter(|&step| self.is_kept(step)).count();
        self.steps.len() - kept > if self.has_spare { 2 * kept } else { 0 }
    }
}

/// Whether atoms of a type are all alike in size, and own nothing.
fn is_simple(kind: Kind) -> bool {
    kind.is_common() || kind == Kind::Complex
}
