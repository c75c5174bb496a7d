//! Rank, in words: frames and cells.

use super::record::{MOST_OF_ALL, Node, What};
use crate::array::{agree, product};
use crate::machine::runtime::Verb;
use crate::noun::Noun;
use crate::text::axes;
use crate::tools::messages::phrases::counted;
use crate::vocabulary::{Primitive, Ranks};

/// How many cells are shown of a verb that was not watched.
const SAMPLES: usize = 3;

/// How a verb's ranks divide its arguments into frames and cells.
pub struct Split<'a> {
    /// For each argument: its name, itself, and the verb's rank.
    sides: Vec<(&'static str, &'a Noun, usize)>,
}

impl<'a> Split<'a> {
    pub fn of(verb: &Verb, node: &'a Node) -> Option<Split<'a>> {
        let (Ranks { monad, left, right }, y) = (verb.ranks(), node.y.as_ref()?);
        let side = |name, noun: &'a Noun, rank, place: usize| match negative_rank(verb, place) {
            Some(frame) => (name, noun, noun.rank().saturating_sub(frame)),
            None => (name, noun, rank),
        };
        let sides = match &node.x {
            None => vec![side("y", y, monad, 2)],
            Some(x) => vec![side("x", x, left, 1), side("y", y, right, 0)],
        };
        sides.iter().any(|&(_, noun, rank)| noun.rank() > rank).then_some(Split { sides })
    }

    pub fn cell_ranks(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().map(|&(.., rank)| rank)
    }

    /// How many axes of `x` and of `y` are in their frames.
    pub fn frames(&self) -> [usize; 2] {
        ["x", "y"].map(|wanted| {
            let side = self.sides.iter().find(|(name, ..)| *name == wanted);
            side.map_or(0, |&(_, noun, rank)| noun.split_shape(rank).0.len())
        })
    }

    /// The frame of the result, if the arguments agree.
    pub fn frame(&self) -> Option<&'a [usize]> {
        self.sides.iter().try_fold(&[][..], |frame, &(_, noun, rank)| {
            agree(frame, noun.split_shape(rank).0).ok()
        })
    }

    pub fn describe(&self) -> Vec<String> {
        let side = |&(name, noun, rank): &(&str, &Noun, usize)| match noun.split_shape(rank) {
            ([], _) => format!("{name} is used whole each time"),
            (frame, []) => format!(
                "rank 0 splits {name} into its {}, in frame {}",
                counted(product(frame), "atom"),
                axes(frame)
            ),
            (frame, cell) => format!(
                "rank {rank} splits {name}, of shape {}, into frame {} and cells of shape {}",
                axes(noun.shape()),
                axes(frame),
                axes(cell)
            ),
        };
        self.sides.iter().map(side).collect()
    }

    /// For arithmetic on arrays of different ranks, what goes with what.
    pub fn pairing(&self) -> Option<String> {
        let [one, other] = self.sides[..] else { return None };
        let ((short, few, _), (long, many, _)) =
            if one.1.rank() < other.1.rank() { (one, other) } else { (other, one) };
        let part = if many.rank() == few.rank() + 1 { "row" } else { "cell" };
        (few.rank() > 0 && few.rank() < many.rank() && self.frame().is_some())
            .then(|| format!("each atom of {short} goes with a whole {part} of {long}"))
    }

    /// The first cells and the last, each with its part of the result.
    pub fn samples(&self, node: &Node, is_complete: bool) -> Vec<Node> {
        let (Some(frame), Some(result)) =
            (self.frame(), node.noun().filter(|result| !result.is_sparse()))
        else {
            return Vec::new();
        };
        let (count, most) = (product(frame), if is_complete { MOST_OF_ALL } else { SAMPLES });
        let sample = |number: usize| {
            let cell = |&(_, noun, rank): &(&str, &Noun, usize)| match noun.split_shape(rank) {
                ([], _) => Some(noun.clone()),
                (own, cell) => noun.cell(number / (count / product(own)), cell).ok(),
            };
            let mut cells = self.sides.iter().map(cell).collect::<Option<Vec<_>>>()?;
            let (y, result) = (
                cells.pop(),
                result
                    .cell(
                        number,
                        result
                            .shape()
                            .get(frame.len()..)
                            .filter(|_| result.shape().starts_with(frame))?,
                    )
                    .ok()?,
            );
            Some(Node {
                result: Some(result.into()),
                gap: if number + 1 == count { count.saturating_sub(most) } else { 0 },
                ..Node::new(What::Cell, cells.first(), y.as_ref())
            })
        };
        (0..count.saturating_sub(1).min(most - 1))
            .chain(count.checked_sub(1))
            .map(sample)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }
}

/// How many axes a negative rank puts in the frame. Places in `u"n` count from the end of `n`.
fn negative_rank(verb: &Verb, place: usize) -> Option<usize> {
    let (Primitive::Rank, _, n) = verb.form().derivation()? else { return None };
    let rank = *n?.as_noun()?.atoms::<f64>().ok()?.iter().rev().cycle().nth(place)?;
    (rank < 0.0).then_some(-rank as usize)
}

/// The index in a frame of the cell with this number.
pub fn position(mut number: usize, frame: &[usize]) -> Vec<usize> {
    let mut index = vec![0; frame.len()];
    for (digit, &length) in index.iter_mut().zip(frame).rev() {
        (*digit, number) = (number % length.max(1), number / length.max(1));
    }
    index
}
