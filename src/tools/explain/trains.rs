//! A hook or a fork as a tree, which shows what each of its verbs is applied to.

use super::formula::name;
use super::record::{Node, What};
use super::values::{brief, brief_result, written};
use crate::machine::runtime::{Form, Value, Verb};
use crate::noun::Noun;
use crate::report::Role;
use crate::report::explanation::Tine;
use crate::text::clipped;
use crate::vocabulary::Primitive;

/// Trains inside trains are opened this many deep.
const DEEPEST: usize = 4;

/// The tree of a verb that has not been applied, if it is a train.
pub fn as_written(verb: &Verb, is_dyad: bool) -> Option<Tine> {
    let x = is_dyad.then(|| leaf("x", None));
    matches!(verb.form(), Form::Train(_)).then(|| tine(verb, None, x, leaf("y", None), DEEPEST))
}

/// The tree of a step with its values, if it applied a train, perhaps by name or to a cell.
pub fn as_run(node: &Node) -> Option<Tine> {
    match (&node.what, node.verb().map(Verb::form), &node.children[..]) {
        (What::Verb(verb), Some(Form::Train(_)), _) => {
            let x = node.x.as_ref().map(|x| leaf("x", Some(x)));
            Some(tine(verb, Some(node), x, leaf("y", node.y.as_ref()), DEEPEST))
        }
        (What::Cell, _, [only]) | (_, Some(Form::Name(_)), [only]) => as_run(only),
        _ => None,
    }
}

fn leaf(text: &str, noun: Option<&Noun>) -> Tine {
    let (title, arguments) = Default::default();
    Tine { text: text.into(), role: Role::Noun, title, value: noun.map(brief_result), arguments }
}

/// `node` is the step that applied the verb, if that was watched.
fn tine(verb: &Verb, node: Option<&Node>, x: Option<Tine>, y: Tine, levels: usize) -> Tine {
    // The steps of a train come in the order that its tines run, which is from the right.
    let mut steps = node.iter().flat_map(|node| &node.children);
    let mut part = |value: &Value, x: Option<Tine>, y: Tine| match value {
        Value::Verb(verb) => {
            let step = steps.next().filter(|step| step.verb().is_some_and(|run| run.is(verb)));
            tine(verb, step, x, y, levels - 1)
        }
        other => leaf(&other.as_noun().map(brief).unwrap_or_default(), None),
    };
    match verb.form() {
        Form::Train(parts) if levels > 0 && parts.len() == 2 => {
            let right = part(&parts[1], None, y.clone());
            part(&parts[0], Some(x.unwrap_or(y)), right)
        }
        Form::Train(parts) if levels > 0 => {
            let right = part(&parts[2], x.clone(), y.clone());
            let is_capped = parts[0].primitive() == Some(Primitive::Cap);
            let left = (!is_capped).then(|| part(&parts[0], x, y));
            part(&parts[1], left, right)
        }
        form => Tine {
            text: clipped(&written(&verb.clone().into()), 24),
            role: Role::Verb,
            title: if let Form::Name(_) = form { String::new() } else { name(verb, x.is_some()) },
            value: node.and_then(Node::noun).map(brief_result),
            arguments: x.into_iter().chain([y]).collect(),
        },
    }
}
