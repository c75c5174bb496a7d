//! Explicit definitions: from their lines to verbs and modifiers.

use std::rc::Rc;

use super::assignment::names_in;
use super::body::{self, Body, index_name};
use super::sentence::Setting;
use crate::error::{Cause, Error, Result};
use crate::limits;
use crate::machine::primitives::modifiers::fix::fix_operands;
use crate::machine::runtime::{
    Action, Definition, Derivation, Form, Layout, Making, Modifier, Reading, Runtime, Value, Verb,
};
use crate::name::Name;
use crate::noun::Noun;
use crate::source::Span;
use crate::syntax::{Direct, Token, Word, direct_part, parse_body, read_words, with_targets};
use crate::vocabulary::{Control, Part, Primitive};

/// The first slots of a frame. A verb has the first two.
const ARGUMENTS: [&str; 6] = ["y", "x", "u", "m", "v", "n"];

/// A definition that is ready to be called.
pub struct Program {
    monad: Option<Rc<Body>>,
    dyad: Option<Rc<Body>>,
    /// Whether it has a `u.` or a `v.`, through which it may see its caller's local names.
    pub has_callers_operand: bool,
}

/// The words of a definition, line by line, either side of a line that has only a colon.
struct Sections {
    first: Vec<Vec<Token>>,
    second: Option<Vec<Vec<Token>>>,
}

/// The lines that follow, up to one with only a `)`.
pub fn read_body(runtime: &mut Runtime) -> Result<Vec<Span>> {
    let mut lines = Vec::new();
    loop {
        match runtime.next_line(Reading::Continuation)? {
            Some(line) if line.is_only(b")") => return Ok(lines),
            Some(line) => lines.push(line),
            None => return Err(Cause::Unclosed { closer: ")" }.into()),
        }
    }
}

/// `kind : lines`, for a kind from 1 to 4.
pub fn define(
    runtime: &mut Runtime,
    kind: u8,
    lines: Vec<Span>,
    span: Option<Span>,
) -> Result<Value> {
    let sections = Sections::read(&lines)?;
    let implies_colon = sections.imply_colon(kind);
    let definition = Definition { kind, lines, is_direct: false, letter: None, implies_colon };
    build(runtime, definition, sections, span)
}

/// `{{ }}`, whose part of speech follows from the names in it unless a letter gives it.
pub fn define_direct(runtime: &mut Runtime, direct: &Direct, span: &Span) -> Result<Value> {
    limits::descend()?;
    limits::poll()?;
    let sections = Sections::read(&direct.lines)?;
    let kind = match (direct_part(direct.letter, |names| sections.mentions(names)), direct.letter) {
        (Part::Adverb, _) => 1,
        (Part::Conjunction, _) => 2,
        (_, Some(b'm')) => 3,
        (_, Some(b'd')) => 4,
        _ if sections.second.is_none() && sections.mentions(&["x"]) => 4,
        _ => 3,
    };
    let (lines, implies_colon) = (direct.lines.clone(), sections.imply_colon(kind));
    let definition =
        Definition { kind, lines, is_direct: true, letter: direct.letter, implies_colon };
    build(runtime, definition, sections, Some(span.clone()))
}

fn build(
    runtime: &mut Runtime,
    definition: Definition,
    sections: Sections,
    span: Option<Span>,
) -> Result<Value> {
    let kind = definition.kind;
    let is_modifier = kind <= 2;
    // A modifier that mentions an argument runs when its verb is applied; any other runs at once.
    let runs_at_once = is_modifier && !sections.mentions(&["x", "y"]) && sections.second.is_none();
    let is_callers_operand = |token: &Token| {
        matches!(token.word, Word::Primitive(Primitive::CallersU | Primitive::CallersV))
    };
    let has_callers_operand = sections.lines().flatten().any(is_callers_operand);
    let is_dyad = kind == 4 || definition.implies_colon;
    let given = if is_modifier { 6 } else { 2 };
    let layout = sections.layout(&ARGUMENTS[..given]);
    let (monad, dyad) = match sections {
        Sections { first, second: None } if is_dyad => (Vec::new(), first),
        Sections { second: Some(second), .. } if kind == 4 => (Vec::new(), second),
        Sections { first, second } => (first, second.unwrap_or_default()),
    };
    let setting = Setting { layout: &layout, read_only: &[], runs_at_once, define: define_direct };
    let mut compile = |lines: Vec<Vec<Token>>, arguments| -> Result<_> {
        if lines.iter().all(Vec::is_empty) {
            return Ok(None);
        }
        let body = body::compile(runtime, parse_body(lines)?, &setting)?;
        let arguments = if runs_at_once { 0 } else { arguments };
        Ok(Some(Rc::new(Body { layout: layout.clone(), arguments, given, ..body })))
    };
    let (monad, dyad) = (compile(monad, 1)?, compile(dyad, 2)?);
    let program = Rc::new(Program { monad, dyad, has_callers_operand });
    let form = Form::Explicit(Rc::new(definition));
    if !is_modifier {
        let action = action(program.clone(), Vec::new()).made_of(Making::Definition(program));
        return Ok(Verb::new(form, action, span)?.into());
    }
    let part = if kind == 1 { Part::Adverb } else { Part::Conjunction };
    let modifier = Modifier::new(part, form, span, move |runtime, left, right| {
        let operands = std::iter::once(left).chain(right).cloned().collect();
        if !runs_at_once {
            return Ok(action(program.clone(), operands).into());
        }
        let body = program.monad.as_ref().ok_or(Cause::Valence { dyadic: false })?;
        body.in_frame(runtime, |runtime| {
            set_operands(runtime, &operands);
            let mut value = body.run_modifier(runtime)?;
            // Outside this frame they would stand for nothing.
            if has_callers_operand {
                value = fix_operands(runtime, value)?;
            }
            Ok(Derivation::Value(value))
        })
    });
    modifier.map(Value::Modifier)
}

fn action(program: Rc<Program>, operands: Vec<Value>) -> Action {
    Action::new(
        (program, operands),
        |(program, operands), runtime, y| program.call(runtime, operands, None, y),
        |(program, operands), runtime, x, y| program.call(runtime, operands, Some(x), y),
    )
}

impl Program {
    #[inline(always)]
    pub fn body(&self, is_dyad: bool) -> Option<&Rc<Body>> {
        if is_dyad { &self.dyad } else { &self.monad }.as_ref()
    }

    #[inline(always)]
    pub fn call(
        &self,
        runtime: &mut Runtime,
        operands: &[Value],
        x: Option<Noun>,
        y: Noun,
    ) -> Result<Noun> {
        let Some(body) = self.body(x.is_some()) else {
            return Err(Error::from(Cause::Valence { dyadic: x.is_some() }).given(x.as_ref(), &y));
        };
        body.in_frame(runtime, |runtime| {
            runtime.fill_slot(0, y);
            if let Some(x) = x {
                runtime.fill_slot(1, x);
            }
            set_operands(runtime, operands);
            body.run_verb(runtime)
        })
    }
}

/// Sets `u` and `v`, and also `m` and `n` where the operands are nouns.
#[inline]
fn set_operands(runtime: &mut Runtime, operands: &[Value]) {
    for (slot, operand) in (2..).step_by(2).zip(operands) {
        *runtime.slot_mut(slot) = Some(operand.clone());
        *runtime.slot_mut(slot + 1) = operand.as_noun().cloned().map(Value::Noun);
    }
}

impl Sections {
    fn read(lines: &[Span]) -> Result<Sections> {
        let mut sections = Sections { first: Vec::new(), second: None };
        let mut lines = lines.iter().cloned();
        while let Some(line) = lines.next() {
            let tokens = read_words(&line, &mut || Ok(lines.next()))?;
            match (&tokens[..], &mut sections.second) {
                ([Token { word: Word::Primitive(Primitive::Define), .. }], None) => {
                    sections.second = Some(Vec::new())
                }
                (_, None) => sections.first.push(tokens),
                (_, Some(second)) => second.push(tokens),
            }
        }
        Ok(sections)
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<Token>> {
        self.first.iter().chain(self.second.iter().flatten())
    }

    fn imply_colon(&self, kind: u8) -> bool {
        kind <= 2 && self.second.is_none() && self.mentions(&["x"])
    }

    /// Whether one of these names is read, alone or as the holder of an object.
    fn mentions(&self, names: &[&str]) -> bool {
        let mut words = self.lines().flat_map(|line| with_targets(line));
        words.any(|(token, is_target)| match token.word {
            Word::Name(name) if is_target && name.locative().is_none() => false,
            Word::Name(name) | Word::Erasing(name) => {
                names.contains(&name.text().rsplit("__").next().unwrap_or(""))
            }
            Word::Primitive(Primitive::CallersU) => names.contains(&"u"),
            Word::Primitive(Primitive::CallersV) => names.contains(&"v"),
            _ => false,
        })
    }

    /// The arguments, then every other simple name that the definition could make local.
    fn layout(&self, arguments: &[&str]) -> Layout {
        let mut names: Vec<Name> =
            arguments.iter().filter_map(|name| Name::new(name.as_bytes())).collect();
        for line in self.lines() {
            for (token, is_target) in with_targets(line) {
                let found = match token.word {
                    Word::Name(name) | Word::Erasing(name) => vec![name],
                    Word::Control(Control::For(Some(name))) => {
                        [name].into_iter().chain(index_name(name)).collect()
                    }
                    Word::Noun(ref targets) if is_target => names_in(targets).unwrap_or_default().0,
                    _ => continue,
                };
                for name in found {
                    if name.locative().is_none() && !names.contains(&name) {
                        names.push(name);
                    }
                }
            }
        }
        names.into()
    }
}
