//! Code as text, for `jlite explain --optimised`.

use std::fmt::Write;
use std::rc::Rc;

use super::code::{Code, Indices, Instruction, Operand, Operation, Origin, Source};
use super::entry::{code_of, code_of_body};
use crate::error::Result;
use crate::machine::eval::body::Body;
use crate::machine::representation;
use crate::machine::runtime::{Making, Runtime, Value, Verb};
use crate::name::Name;
use crate::text::printable;

/// No more verbs than this are listed after the sentence.
const MOST_VERBS: usize = 12;
/// A longer constant or verb is cut short.
const LONGEST: usize = 40;

/// The code of a body that is one sentence, and then that of each verb which it applies in turn.
pub fn listing(runtime: &mut Runtime, sentence: &Rc<Body>) -> Result<String> {
    let mut page = Page { runtime, text: String::new(), verbs: Vec::new() };
    match code_of_body(page.runtime, sentence) {
        Some(code) => page.code(&code, &sentence.layout, None),
        None => page.text += "  by the parse table\n",
    }
    for nth in 0..MOST_VERBS {
        let Some((verb, is_dyad, title)) = page.verbs.get(nth).cloned() else { break };
        page.verb(&verb, is_dyad, &title);
    }
    Ok(page.text)
}

struct Page<'a> {
    runtime: &'a mut Runtime,
    text: String,
    /// The verbs that have been met, each with its valence and what to call it.
    verbs: Vec<(Verb, bool, String)>,
}

impl Page<'_> {
    fn verb(&mut self, verb: &Verb, is_dyad: bool, title: &str) {
        let body = match verb.making() {
            Making::Definition(program) => program.body(is_dyad),
            _ => None,
        };
        let code = match body {
            Some(body) => code_of_body(self.runtime, body),
            None => code_of(self.runtime, verb, is_dyad),
        };
        let Some(code) = code else { return };
        let rank = |rank: i64| {
            if rank == i64::MAX { "_".into() } else { rank.to_string().replace('-', "_") }
        };
        let cells = match code.ranks {
            Some([right, left]) if is_dyad => {
                format!(", on cells of ranks {} and {}", rank(left), rank(right))
            }
            Some([right, _]) => format!(", on cells of rank {}", rank(right)),
            None => String::new(),
        };
        let _ = writeln!(self.text, "\n{}{title} y{cells}", if is_dyad { "x " } else { "" });
        let arguments =
            [b"y", b"x"].map(|name| Name::new(name)).into_iter().flatten().collect::<Vec<_>>();
        self.code(&code, body.map_or(&arguments, |body| &body.layout), Some(verb));
    }

    fn code(&mut self, code: &Code, names: &[Name], owner: Option<&Verb>) {
        let is_target =
            |place| code.instructions.iter().any(|one| one.jumps() && one.target == place);
        let mut lines = Lines { page: self, code, names, owner, temporaries: Vec::new() };
        let mut text = String::new();
        let last = code.instructions.iter().rposition(|one| one.origin.address == 0);
        let is_sentence = owner.is_none();
        for (place, instruction) in code.instructions.iter().enumerate() {
            if is_target(place) {
                let _ = writeln!(text, "{place}:");
            }
            if !matches!(instruction.operation, Operation::Release)
                && (!is_sentence || Some(place) <= last)
            {
                let _ = writeln!(text, "  {}", lines.line(instruction));
            }
        }
        self.text += &text;
    }

    fn value(&self, value: &Value) -> String {
        let text = representation::linear(value).unwrap_or_default();
        let mut text = printable(&text).replace('\n', " ");
        if let Some((cut, _)) = text.char_indices().nth(LONGEST) {
            text.replace_range(cut.., "…");
        }
        let is_word = !text.contains([' ', ',', ';', '$', '<']) || value.primitive().is_some();
        if is_word { text } else { format!("({text})") }
    }

    fn meet(&mut self, verb: &Verb, is_dyad: bool, title: &str) {
        if !self.verbs.iter().any(|(other, valence, _)| other.is(verb) && *valence == is_dyad) {
            self.verbs.push((verb.clone(), is_dyad, title.into()));
        }
    }
}

struct Lines<'a, 'b> {
    page: &'a mut Page<'b>,
    code: &'a Code,
    names: &'a [Name],
    owner: Option<&'a Verb>,
    /// The registers that have no names, in the order that they were met.
    temporaries: Vec<u16>,
}

impl Lines<'_, '_> {
    fn operand(&mut self, Operand { source, index }: Operand) -> String {
        match (source, self.names.get(usize::from(index))) {
            (Source::Absent, _) => String::new(),
            (Source::Constant, _) => self.code.constants[usize::from(index)]
                .iter()
                .map(|value| self.page.value(value))
                .collect(),
            (_, Some(name)) => name.to_string(),
            _ => {
                if !self.temporaries.contains(&index) {
                    self.temporaries.push(index);
                }
                format!(
                    "t{}",
                    self.temporaries.iter().take_while(|&&other| other != index).count() + 1
                )
            }
        }
    }

    fn line(&mut self, instruction: &Instruction) -> String {
        let [y, x, first, second] = instruction.operands.map(|operand| self.operand(operand));
        let (origin, target): (&Origin, _) = (&instruction.origin, instruction.target);
        let verb = origin.verb.as_ref().or(self.owner);
        let spelt = verb.map(|verb| self.page.value(&verb.clone().into())).unwrap_or_default();
        let applied = |verb: &str| {
            if origin.is_dyad { format!("{x} {verb} {y}") } else { format!("{verb} {y}") }
        };
        let indices = |indices| match indices {
            Indices::Plain => first.clone(),
            Indices::Boxed => format!("(< {first})"),
            Indices::Linked => format!("(< {first} ; {second})"),
            _ => format!("(< {first} , {second})"),
        };
        let in_place = if instruction.is_in_place { "  NB. in place" } else { "" };
        let value = match &instruction.operation {
            Operation::Return => return format!("return {y}"),
            Operation::Jump => return format!("go to {target}"),
            Operation::JumpUnless => return format!("unless {y}, go to {target}"),
            Operation::JumpUnlessChoice(choice) => {
                return format!("unless {y} is {choice}, go to {target}");
            }
            Operation::JumpIfSmall => return format!("if no step could overflow, go to {target}"),
            Operation::JumpIfCells(_) => {
                return format!(
                    "if {} has no frame, go to {target}",
                    [x, y].join(" ").trim().replace(' ', " with ")
                );
            }
            Operation::JumpUnlessOrder(_) => {
                return format!("unless {}, go to {target}", applied(&spelt));
            }
            Operation::Case => return format!("unless {x} is case {y}, go to {target}"),
            Operation::Assert => return format!("assert. {y}"),
            Operation::Assign(name, _) => return format!("assign {y} to {}", name.name),
            Operation::Check(_) => return "check the names".into(),
            Operation::Leave => return "by the parse table".into(),
            Operation::Expect(expected) if !instruction.gives() => {
                return format!("check that {} is a verb", expected.0.name);
            }
            Operation::Expect(expected) => expected.0.name.to_string(),
            Operation::Fetch(name) => name.to_string(),
            Operation::Copy | Operation::Release => y.clone(),
            Operation::Count => format!("{y} + 1"),
            Operation::Next => format!("the next item of {y}, or go to {target}"),
            Operation::Share { place, .. } => format!("{place} {{:: {y}"),
            Operation::Reduce(reduction) => {
                let pieces: Vec<String> =
                    reduction.pieces.iter().map(|(_, span)| printable(span.text())).collect();
                format!("{}  NB. by the parse table", pieces.join(" "))
            }
            Operation::Index(Indices::Nested) => {
                format!("{second} {{ {first} {{ {y}  NB. one index")
            }
            Operation::Index(given) => format!("{} {{ {y}  NB. one index", indices(*given)),
            Operation::Amend(amend) => applied(&format!("{}}}", indices(amend.indices))) + in_place,
            Operation::Append(_) => applied(&spelt) + in_place,
            Operation::Insert(_) => applied(&spelt) + "  NB. fold",
            Operation::Kernel(kernel) => format!("{}  NB. {}", applied(&spelt), kernel.name),
            Operation::RunOperand => applied(&first),
            Operation::Call(callee) => {
                callee
                    .1
                    .iter()
                    .for_each(|verb| self.page.meet(verb, origin.is_dyad, callee.0.name.text()));
                applied(callee.0.name.text()) + "  NB. call"
            }
            Operation::Apply | Operation::Run => {
                verb.iter().for_each(|verb| self.page.meet(verb, origin.is_dyad, &spelt));
                applied(&spelt) + "  NB. call"
            }
            _ => applied(&spelt),
        };
        format!("{} =. {value}", self.operand(Operand::register(instruction.to)))
    }
}
