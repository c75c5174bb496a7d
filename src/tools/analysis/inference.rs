//! The part of speech of each name, from what is assigned to it.
//!
//! A name's part is sure only once every assignment to it has been read, and all of them agree.

use std::ops::Range;

use super::Imports;
use super::grammar::{Failure, Parse};
use super::names::{Locale, Names};
use super::script::{FILE, Form, Script};
use crate::machine::library;
use crate::machine::runtime::Rule;
use crate::syntax::tree::NodeKind;
use crate::vocabulary::Part;

/// The part of speech of a name of the standard library.
type Standard<'a> = dyn FnMut(&str) -> Option<Part> + 'a;

/// What has been seen of a symbol so far.
#[derive(Clone, Copy)]
struct Evidence {
    unread: usize,
    is_sure: bool,
    definition: Option<usize>,
}

/// The target word of an assignment, and what is known of the value.
type Assignment = (usize, Part, bool, Option<usize>);

/// Gives the words and the symbols their parts, and finds the sentences that are sure to fail.
pub fn infer(
    script: &mut Script,
    names: &mut Names,
    imports: &Imports,
    standard: &mut Standard,
) -> Vec<(Range<usize>, Failure)> {
    let mut evidence = first_evidence(script, names, imports, standard);
    let mut failures = Vec::new();
    for scope in 0..script.scopes.len() {
        for statement in script.scopes[scope].statements.clone() {
            statement.clone().for_each(|word| look_up(script, names, &evidence, scope, word));
            let mut assignments: Vec<Assignment> = Vec::new();
            if let Some(parse) = Parse::of(script, names, &statement) {
                let made =
                    parse.phrases.iter().filter(|it| matches!(it.rule, Some(Rule::Assignment)));
                assignments.extend(
                    made.filter(|it| parse.phrases[it.children()[0]].rule.is_none()).filter_map(
                        |it| Some((it.words.start, it.part()?, it.is_sure, it.definition)),
                    ),
                );
                if script.scopes[scope].form != Form::Quoted {
                    failures.extend(parse.certain_failure(&statement).map(|it| (statement, it)));
                }
            } else if script.words[statement.start].kind == NodeKind::Control {
                assignments.push((statement.start, Part::Noun, true, None));
            }
            for assignment in assignments {
                assign(script, names, &mut evidence, assignment);
            }
        }
    }
    failures
}

/// What is known before any assignment: of arguments, and of names from elsewhere.
fn first_evidence(
    script: &Script,
    names: &mut Names,
    imports: &Imports,
    standard: &mut Standard,
) -> Vec<Evidence> {
    let (is_open, has_locales) = (names.is_open, names.has_locales());
    let evidence = names.symbols.iter_mut().map(|symbol| {
        let name = script.at(&symbol.name);
        let mut is_sure = symbol.scope != FILE || !has_locales;
        if names.signatures[symbol.scope].gives(name) {
            let is_operand =
                names.signatures[symbol.scope].part != Part::Verb && !"xy".contains(name);
            let is_verb = is_operand && "uv".contains(name);
            symbol.part = Some(if is_verb { Part::Verb } else { Part::Noun });
            is_sure = !is_operand;
        } else if symbol.scope == FILE && symbol.assignments == 0 {
            let standard = standard(name).filter(|_| !imports.contains_key(name));
            symbol.part = imports.get(name).copied().unwrap_or(standard);
            symbol.is_supplied = standard.is_some()
                || imports.contains_key(name)
                || library::named(name).next().is_some();
            is_sure = standard.is_some() && !is_open;
        }
        Evidence { unread: symbol.assignments, is_sure, definition: None }
    });
    evidence.collect()
}

fn look_up(script: &mut Script, names: &Names, evidence: &[Evidence], scope: usize, word: usize) {
    let word = &mut script.words[word];
    match (word.kind, word.definition, &names.mentions[word.mentions.clone()]) {
        (NodeKind::Direct, Some(inner), _) => word.part = Some(names.signatures[inner].part),
        (NodeKind::Name, _, [mention, ..]) => {
            let (symbol, seen) = (&names.symbols[mention.symbol], evidence[mention.symbol]);
            word.is_sure =
                seen.is_sure && seen.unread == 0 && matches!(mention.locale, Locale::Current);
            // At the top a name that is assigned further down can only be used as a verb.
            let unseen = if scope == FILE { Part::Verb } else { Part::Noun };
            word.part = symbol.part.or((symbol.assignments > 0).then_some(unseen));
            word.definition = word.definition.or(seen.definition.filter(|_| word.is_sure));
        }
        _ => {}
    }
}

fn assign(script: &mut Script, names: &mut Names, evidence: &mut [Evidence], made: Assignment) {
    let (word, mut part, mut is_sure, definition) = made;
    let word = &mut script.words[word];
    if word.kind == NodeKind::Name {
        word.part = Some(part);
    } else if script.text[word.range.clone()].contains(&b'`') {
        (part, is_sure) = (Part::Verb, false);
    }
    for mention in names.mentions[word.mentions.clone()].iter().filter(|it| it.is_target) {
        let (symbol, seen) = (&mut names.symbols[mention.symbol], &mut evidence[mention.symbol]);
        seen.is_sure &= is_sure
            && symbol.part.is_none_or(|earlier| earlier == part)
            && mention.locale == Locale::Current;
        seen.unread -= 1;
        seen.definition = definition.filter(|_| symbol.assignments == 1);
        symbol.part = Some(part);
    }
}
