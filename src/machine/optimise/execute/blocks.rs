//! Running a chain, a block at a time.

use std::ops::Range;

use crate::array::{allocate, output, product};
use crate::error::Result;
use crate::kernels::atomic::Running;
use crate::kernels::scalar::integer::bounded_sum;
use crate::limits;
use crate::machine::optimise::code::Register;
use crate::machine::primitives::verbs::arithmetic::{LARGER, LESSER, PLUS};
use crate::machine::primitives::verbs::atomic::Atomic;
use crate::machine::primitives::verbs::join::{append, concatenate};
use crate::machine::primitives::verbs::rotate::reverse;
use crate::machine::runtime::{Runtime, Verb};
use crate::noun::{Kind, Noun, Shape};

const BLOCK: usize = 4096;

/// What a register would hold, at some point of a chain.
#[derive(Clone)]
pub enum Node {
    Whole(Noun),
    /// The atoms that a step gives.
    Step(usize),
    /// The result of a fold.
    Fold(usize),
}

pub enum Step<'a> {
    Atomwise {
        verb: &'a Verb,
        x: Option<Node>,
        y: Node,
    },
    Reverse(Noun),
    /// The atoms of an array from this place on, and then those before it.
    Rotate(usize, Noun),
}

/// A dyad that is inserted between the atoms of a step, or between those of each prefix.
pub struct Fold {
    pub f: Atomic,
    pub step: usize,
    pub is_scan: bool,
}

#[derive(Default)]
pub struct Chain<'a> {
    pub shape: Shape,
    pub steps: Vec<Step<'a>>,
    pub folds: Vec<Fold>,
    /// The registers that have changed. A value that has been moved out leaves none.
    pub registers: Vec<(Register, Option<Node>)>,
    /// Whether it is the last to use a long array, which verbs that ran alone would overwrite.
    pub has_spare: bool,
}

impl Chain<'_> {
    pub fn is_kept(&self, step: usize) -> bool {
        self.registers.iter().any(|(_, node)| matches!(node, Some(Node::Step(it)) if *it == step))
    }

    /// What each register that has changed is to hold.
    pub fn run(&self, runtime: &mut Runtime) -> Result<Option<Vec<(Register, Noun)>>> {
        let count = product(&self.shape);
        // Under test, even a short array has a few blocks.
        let length = BLOCK.min(count.div_ceil(3));
        let mut values = Vec::new();
        self.compute(runtime, 0..length, &mut values)?;
        let kinds: Vec<Kind> = values.iter().map(Noun::kind).collect();
        let start = |fold: &Fold| fold.start(&values[fold.step], count);
        let mut progress = self.folds.iter().map(start).collect::<Result<Vec<_>>>()?;
        let mut outputs = Vec::new();
        for (step, &kind) in kinds.iter().enumerate() {
            let mut folds = self.folds.iter().zip(&progress);
            if self.is_kept(step) || folds.any(|(fold, it)| fold.step == step && it.is_none()) {
                outputs.push((step, output(kind, count)?));
            }
        }
        for start in (0..count).step_by(length) {
            if start > 0 {
                self.compute(runtime, start..count.min(start + length), &mut values)?;
            }
            if !values.iter().map(Noun::kind).eq(kinds.iter().copied()) {
                return Ok(None);
            }
            for (fold, progress) in self.folds.iter().zip(&mut progress) {
                if let Some(progress) = progress
                    && !progress.add(fold.f, &values[fold.step], count)?
                {
                    return Ok(None);
                }
            }
            outputs.iter_mut().try_for_each(|(step, output)| output.add(&values[*step]))?;
        }
        for (step, output) in outputs {
            values[step] = output.finish(&self.shape);
        }
        let finish = |(fold, progress): (&Fold, _)| fold.finish(progress, &values[fold.step]);
        let folded = self.folds.iter().zip(progress).map(finish).collect::<Result<Vec<_>>>()?;
        let result = |(register, node): &(Register, Option<Node>)| {
            let noun = match node {
                None => Noun::default(),
                Some(Node::Whole(noun)) => noun.clone(),
                Some(Node::Step(step)) => values[*step].clone(),
                Some(Node::Fold(fold)) => folded[*fold].clone()?,
            };
            Some((*register, noun))
        };
        Ok(self.registers.iter().map(result).collect())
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
        let length = block.len();
        for step in &self.steps {
            let read = |node: &Node| match node {
                Node::Whole(noun) if noun.rank() == 0 => Ok(noun.clone()),
                Node::Whole(noun) => noun.run(block.start, &[length]),
                Node::Step(earlier) | Node::Fold(earlier) => Ok(values[*earlier].clone()),
            };
            values.push(match step {
                Step::Atomwise { verb, x, y } => {
                    verb.plain(runtime, x.as_ref().map(read).transpose()?, read(y)?)?
                }
                Step::Reverse(list) => reverse(&list.run(list.len() - block.end, &[length])?)?,
                Step::Rotate(first, array) => match (first + block.start) % array.len() {
                    start if start + length <= array.len() => array.run(start, &[length])?,
                    start => {
                        let rest = array.len() - start;
                        append(&array.run(start, &[rest])?, &array.run(0, &[length - rest])?)?
                    }
                },
            });
        }
        Ok(())
    }
}

/// What a fold has made of the blocks so far.
enum Progress {
    Partials(Vec<Noun>),
    Scan(Running, Vec<i64>),
}

impl Fold {
    /// There is none if the fold must wait for all its `count` atoms.
    fn start(&self, first: &Noun, count: usize) -> Result<Option<Progress>> {
        Ok(match self.f.running() {
            _ if !self.is_scan => {
                partial(self.f, first, count)?.map(|_| Progress::Partials(Vec::new()))
            }
            Some(running) if first.kind() == Kind::Integer => {
                Some(Progress::Scan(running, allocate(count)?))
            }
            _ => None,
        })
    }

    fn finish(&self, progress: Option<Progress>, all: &Noun) -> Result<Option<Noun>> {
        match progress {
            Some(Progress::Partials(partials)) => self.f.insert(&concatenate(&partials, None)?, 0),
            Some(Progress::Scan(_, results)) => Ok(Some(Noun::list(results))),
            None if self.is_scan => self.f.prefixes(all, 0),
            None => self.f.insert(all, 0),
        }
    }
}

impl Progress {
    /// Takes in another block of `count` atoms in all, and says whether it could.
    fn add(&mut self, f: Atomic, block: &Noun, count: usize) -> Result<bool> {
        Ok(match self {
            Progress::Partials(all) => partial(f, block, count)?.map(|it| all.push(it)).is_some(),
            Progress::Scan(running, results) => {
                let before = results.last().copied();
                running.scan(results, &block.atoms()?, before, count)
            }
        })
    }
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
