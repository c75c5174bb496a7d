//! What keeps a script from being read at all. The interpreter's own reader is the judge.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cures::{self, Fix};
use super::script::{Form, Scope, Script, Word};
use crate::error::{Cause, Class, ControlFault, Error};
use crate::limits;
use crate::machine::eval;
use crate::machine::runtime::Runtime;
use crate::source::{Origin, Span};
use crate::syntax::read_words;
use crate::syntax::tree::{Fault, NodeKind};

/// A problem that has yet to be put into words.
pub struct Finding {
    pub range: Range<usize>,
    pub cause: Cause,
    pub fix: Option<Fix>,
}

/// No more problems than this are shown, so no more of one kind are looked for.
pub const MOST: usize = 100;

/// Those that would lead to others come first.
pub fn find(script: &Script, runtime: &mut Runtime) -> Vec<Finding> {
    let scopes = || script.scopes.iter().filter(|scope| scope.form != Form::Quoted);
    let words = scopes().flat_map(|scope| scope.words.clone());
    let mut findings: Vec<Finding> =
        words.filter_map(|word| unreadable(script, word)).take(MOST).collect();
    findings.extend(scopes().filter_map(|scope| unknown_letter(script, scope)).take(MOST));
    findings.extend(script.faults.iter().take(MOST).filter_map(|fault| unpaired(script, fault)));
    findings.extend(scopes().filter_map(|scope| run_on(script, scope)).take(MOST));
    let mut judged = FxHashMap::default();
    let controls = scopes().filter_map(|scope| controls(script, scope, runtime, &mut judged));
    findings.extend(controls.take(MOST));
    findings
}

fn unreadable(script: &Script, word: usize) -> Option<Finding> {
    let word = &script.words[word];
    let text = &script.text[word.range.clone()];
    let is_doubtful = match word.kind {
        NodeKind::Faulty => true,
        NodeKind::Numbers => text.iter().any(|byte| !matches!(byte, b'0'..=b'9' | b' ')),
        NodeKind::Name => text.contains(&b'_'),
        _ => false,
    };
    let cause = is_doubtful.then(|| fault_in(text))??;
    Some(Finding { range: word.range.clone(), cause, fix: None })
}

fn unknown_letter(script: &Script, scope: &Scope) -> Option<Finding> {
    let opener = Some(script.at(&scope.opener)).filter(|opener| opener.starts_with("{{)"))?;
    let cause = fault_in([opener, " }}"].concat().as_bytes())?;
    Some(Finding { range: scope.opener.clone(), cause, fix: None })
}

/// Why some text is not words. The work is rationed, since a short number may have a huge value.
fn fault_in(text: &[u8]) -> Option<Cause> {
    let line = Span::line(text.into(), Origin::Text, 1);
    let error = limits::rationed(|| read_words(&line, &mut || Ok(None)))?.err()?;
    (error.class() != Class::Memory).then(|| error.cause().clone())
}

fn unpaired(script: &Script, fault: &Fault) -> Option<Finding> {
    match *fault {
        Fault::Spelling(_) => None,
        Fault::Unmatched(place) => {
            let word = script.word_at(place)?;
            let cause = match script.spelling(word) {
                "}}" => Cause::Control(ControlFault::Misplaced { word: None, opener: None }),
                _ => Cause::Syntax { fragments: Vec::new() },
            };
            let range = script.words[word].range.clone();
            Some(Finding { range, cause, fix: Some(cures::unmatched(script, word)) })
        }
        Fault::Unclosed(place) => {
            let is_direct = |word: &&Word| {
                matches!(word.kind, NodeKind::Direct | NodeKind::Text) && word.range.start == place
            };
            Some(match script.words.iter().find(is_direct) {
                Some(_) => unclosed(script, place..place + 2, "}}"),
                None => unclosed(script, script.trimmed_line(script.line_of(place - 1)), ")"),
            })
        }
    }
}

fn unclosed(script: &Script, range: Range<usize>, closer: &'static str) -> Finding {
    let fix = cures::unclosed(script, script.line_of(range.start), closer);
    Finding { range, cause: Cause::Unclosed { closer }, fix: Some(fix) }
}

/// A definition that has lost its `)`, and so takes in the next definition and ends with that.
fn run_on(script: &Script, scope: &Scope) -> Option<Finding> {
    let starts_another = |statement: &Range<usize>| {
        let start = script.words[statement.start].range.start;
        matches!(statement.len(), 4 | 5)
            && matches!(script.text[start - 1], b'\n' | b'\r')
            && matches!(
                statement.clone().map(|word| script.spelling(word)).collect::<Vec<_>>()[1..],
                ["=:", _, ":", "0"] | ["=:", _, "define"]
            )
    };
    (scope.form == Form::Lines && scope.statements.iter().any(starts_another))
        .then(|| unclosed(script, script.trimmed_line(script.line_of(scope.opener.start)), ")"))
}

/// Compiles a definition's skeleton: its control words, with `0` for each sentence. `judged` has
/// the error for each skeleton so far, since few are different.
fn controls(
    script: &Script,
    scope: &Scope,
    runtime: &mut Runtime,
    judged: &mut FxHashMap<Vec<u8>, Option<Error>>,
) -> Option<Finding> {
    let is_control = |word: &usize| matches!(script.words[*word].kind, NodeKind::Control);
    let first = scope.statements.iter().map(|statement| statement.start).find(is_control)?;
    if scope.form == Form::File {
        let range = script.words[first].range.clone();
        return Some(Finding { range, cause: Cause::StrayControlWord, fix: None });
    }
    // A misspelt word may have been meant as a control word.
    if script.words[scope.words.clone()].iter().any(|word| matches!(word.kind, NodeKind::Faulty)) {
        return None;
    }
    let (monad, dyad) = scope.statements.split_at(scope.colon.unwrap_or(0));
    [monad, dyad].into_iter().find_map(|statements| {
        let bone = |statement: &Range<usize>| match is_control(&statement.start) {
            true => &script.text[script.words[statement.start].range.clone()],
            false => b"0",
        };
        let skeleton = statements.iter().map(bone).collect::<Vec<_>>().join(&b' ');
        let error = judged.entry(skeleton).or_insert_with_key(|skeleton| {
            eval::define(runtime, 3, vec![Span::line(skeleton.clone(), Origin::Text, 1)], None)
                .err()
        });
        let error = error.as_ref()?;
        let span = error.facts().site.as_ref()?.span.as_ref()?;
        let blanks = span.line.text[..span.range().start].iter().filter(|&&byte| byte == b' ');
        let word = statements[blanks.count()].start;
        let lacks_end = matches!(error.cause(), Cause::Control(ControlFault::NoEnd(_)));
        let fix = lacks_end.then(|| cures::missing_end(script, scope, word));
        Some(Finding { range: script.words[word].range.clone(), cause: error.cause().clone(), fix })
    })
}
