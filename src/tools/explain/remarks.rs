//! What is said under a step about how it came to its result.

use super::formula::{how, is_bond};
use super::meanings::special_case;
use super::record::Node;
use super::split::Split;
use super::values::{tied, typed, written};
use crate::machine::runtime::Verb;
use crate::noun::Noun;
use crate::text::axes;
use crate::vocabulary::Primitive;

/// An insert of up to this many items is written out.
const SHORT_INSERT: usize = 6;

/// A remark that says all there is to say, so that no steps need follow it.
pub fn whole_story(verb: &Verb, node: &Node, is_complete: bool) -> Option<String> {
    short_insert(verb, node)
        .or_else(|| tables_insert(verb, node).filter(|_| !is_complete))
        .or_else(|| lone_insert(verb, node))
        .or_else(|| special_case(verb, node.x.as_ref(), node.y.as_ref()?))
        .or_else(|| filled_boxes(verb, node))
}

/// How a derived verb works, where its steps follow or are left out for their size.
pub fn method(verb: &Verb, node: &Node) -> Option<String> {
    let has_no_steps =
        matches!(verb.form().derivation(), Some((Primitive::Amend | Primitive::Power, ..)));
    let is_due = !node.children.is_empty()
        || node.y.as_ref()?.len() > 1000
        || has_no_steps && node.result.is_some();
    // Such a formula holds for a cell, and not for the whole argument.
    let is_by_cell =
        matches!(verb.form().derivation(), Some((Primitive::Atop | Primitive::Compose, ..)))
            && Split::of(verb, node).is_some();
    let how = how(verb, node.x.is_some()).filter(|_| is_due)?;
    Some(if is_by_cell { how + ", for each cell" } else { how })
}

/// The one step of a bond or a `~`, which only hands its arguments on.
pub fn handed_on<'a>(verb: &Verb, node: &'a Node) -> Option<&'a Node> {
    let [only] = &node.children[..] else { return None };
    let hands_on = is_bond(verb) && node.x.is_none()
        || matches!(verb.form().derivation(), Some((Primitive::Reflex, ..)));
    (hands_on && only.verb().is_some()).then_some(only)
}

/// The `u` of a monadic `u/` that has worked, if the order of its steps is of no interest.
fn associative_insert(verb: &Verb, node: &Node) -> Option<&'static str> {
    use Primitive::{And, Insert, Larger, Lesser, Or, Plus, Times};
    let (Insert, u, _) = verb.form().derivation()? else { return None };
    let u = u.primitive().filter(|u| matches!(u, Plus | Times | Larger | Lesser | And | Or))?;
    (node.x.is_none() && node.result.is_some() && !node.children.is_empty()).then(|| u.spelling())
}

/// "2 + 4 + 9", for a primitive inserted in a short list.
fn short_insert(verb: &Verb, node: &Node) -> Option<String> {
    let u = associative_insert(verb, node)?;
    let y = node.y.as_ref().filter(|y| y.rank() == 1 && y.len() <= SHORT_INSERT)?;
    let items: Option<Vec<String>> =
        (0..y.len()).map(|place| typed(&y.item(place).ok()?)).collect();
    Some(format!("that is {}", items?.join(&format!(" {u} "))))
}

/// An insert between tables, whose steps would fill the screen.
fn tables_insert(verb: &Verb, node: &Node) -> Option<String> {
    let (u, y) = (associative_insert(verb, node)?, node.y.as_ref().filter(|y| y.rank() > 2)?);
    let item = axes(&y.shape()[1..]);
    Some(format!("{u} goes between the {} items of y, each of shape {item}", y.tally()))
}

/// An insert with nothing to go between.
fn lone_insert(verb: &Verb, node: &Node) -> Option<String> {
    let (Primitive::Insert, u, _) = verb.form().derivation()? else { return None };
    let u = tied(u).unwrap_or_else(|| written(u));
    match node.y.as_ref().filter(|_| node.x.is_none() && node.result.is_some())?.tally() {
        0 => Some(format!("with no items, it is the identity element of {u}")),
        1 => Some(format!("with one item, there is nowhere to put {u}")),
        _ => None,
    }
}

fn filled_boxes(verb: &Verb, node: &Node) -> Option<String> {
    let y = node
        .y
        .as_ref()
        .filter(|_| verb.primitive() == Some(Primitive::Greater) && node.x.is_none())?;
    let cell = node.noun()?.shape().get(y.rank()..)?;
    y.slice::<Noun>()?
        .iter()
        .any(|contents| contents.shape() != cell)
        .then(|| fill("contents", cell))
}

pub fn fill(pieces: &str, cell: &[usize]) -> String {
    format!("the {pieces} differ in shape, so each is padded with fill to shape {}", axes(cell))
}
