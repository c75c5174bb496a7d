//! The groups, tiles and other pieces that a modifier gives to its verb one at a time.

use super::record::Node;
use super::split::position;
use super::values::brief_result;
use crate::array::product;
use crate::machine::primitives::modifiers::key::classes;
use crate::noun::Noun;
use crate::text::axes;
use crate::vocabulary::Primitive;

/// What a step cuts its `y` into.
pub enum Pieces {
    /// With the keys, and where each first stands among them.
    Groups(Noun, Vec<usize>),
    /// With their frame.
    Tiles(Vec<usize>),
    Others,
}

impl Pieces {
    pub fn of(node: &Node) -> Option<Pieces> {
        use Primitive::{Cut, Key, KeyDyad, Prefix, Suffix};
        let (modifier, _, right) = node.verb()?.form().derivation()?;
        let code = right.and_then(|code| code.as_noun()?.as_integer());
        Some(match (modifier, &node.x, code) {
            (Key | KeyDyad, Some(x), _) => {
                let firsts = classes(x, node.y.as_ref()?).ok()?.firsts;
                Pieces::Groups(x.clone(), firsts.iter().map(|&first| first as usize).collect())
            }
            (Cut, x, Some(3 | -3)) if let Some(result) = node.noun() => {
                let tiled = match x {
                    Some(x) => x.shape().last().copied().unwrap_or(1),
                    None => node.y.as_ref()?.rank(),
                };
                Pieces::Tiles(result.shape().get(..tiled)?.into())
            }
            (Key | Cut | Prefix | Suffix, ..) => Pieces::Others,
            _ => return None,
        })
    }

    /// What tells one piece from the rest. Where there are none, the verb is only tried on fill.
    pub fn title(&self, number: usize) -> Option<String> {
        match self {
            Pieces::Groups(keys, firsts) => {
                Some(format!("key {}", brief_result(&keys.item(*firsts.get(number)?).ok()?)))
            }
            Pieces::Tiles(frame) if !frame.is_empty() && number < product(frame) => {
                Some(format!("tile {}", axes(&position(number, frame))))
            }
            _ => None,
        }
    }

    /// What stands for a piece that is too large to write in a line.
    pub fn label(&self) -> &'static str {
        match self {
            Pieces::Groups(..) => "‹group›",
            Pieces::Tiles(_) => "‹tile›",
            Pieces::Others => "‹piece›",
        }
    }
}
