//! Lowering a sentence: the parse table is run on parts of speech alone, and each of its reductions
//! becomes instructions. Compounds of fixed words and known names, such as `+/`, are built here, once.

use std::ops::Range;
use std::rc::Rc;

use super::Builder;
use super::verbs::is_private;
use crate::machine::eval::assignment::names_in;
use crate::machine::eval::body::Body;
use crate::machine::eval::words::{Fragment, Term};
use crate::machine::eval::{Category, next_rule, table};
use crate::machine::optimise::assumptions::Meaning;
use crate::machine::optimise::code::{
    Amend, Checkpoint, Indices, Operand, Operation, Origin, Piece, Register,
};
use crate::machine::optimise::execute::{Reduction, is_repeatable};
use crate::machine::optimise::liveness::RegisterSet;
use crate::machine::runtime::{
    Effects, Form, Making, Modifier, Reference, Rule, Runtime, Side, Value,
};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::{Part, Primitive};

/// Checkpoints grow with the square of a sentence, so a long one is left to the table.
const MOST_WORDS: usize = 256;

/// What is known of a body's names, at some point of it.
pub struct Knowledge<'a> {
    pub body: &'a Body,
    /// All the names that it assigns.
    pub targets: &'a [(Name, Scope)],
    pub surprises: &'a [(Name, Part)],
    /// The slots that are sure to hold nouns.
    pub nouns: RegisterSet,
    /// The slots that may hold something else.
    pub irregular: RegisterSet,
    /// What it has assigned so far.
    pub parts: Vec<(Name, Part)>,
}

/// What a sentence comes to.
pub struct Lowered {
    pub value: Operand,
    pub part: Part,
    pub is_assigned: bool,
}

/// Gives nothing if the sentence is ungrammatical or too intricate. `is_last` says that the body ends with it.
pub fn sentence(
    builder: &mut Builder,
    knowledge: &mut Knowledge,
    words: &[Fragment],
    is_last: bool,
) -> Option<Lowered> {
    let (stack, fetched) = (Vec::new(), Vec::new());
    let mut parse = Parse { builder, knowledge, words, stack, fetched, is_assigned: false };
    if words.len() > MOST_WORDS {
        return None;
    }
    loop {
        if let Some((rule, places)) = next_rule(parse.stack.iter().rev().map(|item| item.category))
        {
            parse.reduce(rule, places)?;
            parse.is_assigned = rule == Rule::Assignment;
        } else if !parse.words.is_empty() {
            parse.shift()?;
        } else {
            if !is_last {
                parse.make_sure();
            }
            let [result, _mark] = &parse.stack[..] else { return None };
            let Piece::Value(value) = result.piece else { return None };
            return Some(Lowered { value, part: result.part()?, is_assigned: parse.is_assigned });
        }
    }
}

struct Parse<'a, 'b, 'c> {
    builder: &'a mut Builder<'b>,
    knowledge: &'a mut Knowledge<'c>,
    /// The words that are not yet on the stack.
    words: &'a [Fragment],
    stack: Vec<Item>,
    /// The registers that hold a copy of a name's noun.
    fetched: Vec<(Operand, Name)>,
    is_assigned: bool,
}

#[derive(Clone)]
struct Item {
    piece: Piece,
    category: Category,
    span: Span,
}

impl Item {
    fn part(&self) -> Option<Part> {
        [Part::Noun, Part::Verb, Part::Adverb, Part::Conjunction]
            .into_iter()
            .find(|&part| self.category == part.into())
    }

    fn value(&self) -> Option<Operand> {
        if let Piece::Value(operand) = self.piece { Some(operand) } else { None }
    }
}

impl Parse<'_, '_, '_> {
    fn shift(&mut self) -> Option<()> {
        let ((word, span), rest) = self.words.split_last()?;
        let (piece, category) = match word {
            Term::Name(reference) => {
                self.name(*reference, span).map(|(piece, part)| (piece, part.into()))?
            }
            Term::Erasing(_) | Term::Operand(..) | Term::ReadOnly(_) => return None,
            Term::Value(value) => {
                (Piece::Value(self.builder.constant(value.clone())), word.category())
            }
            _ => (Piece::Word(word.clone()), word.category()),
        };
        self.stack.push(Item { piece, category, span: span.clone() });
        self.words = rest;
        Some(())
    }

    fn name(&mut self, reference: Reference, span: &Span) -> Option<(Piece, Part)> {
        let name = reference.name;
        self.make_sure();
        if let Some(slot) = reference.slot.filter(|&slot| self.knowledge.nouns.has(slot)) {
            return Some((Piece::Value(Operand::register(slot as Register)), Part::Noun));
        }
        let is_there =
            name.locative().is_none() && self.builder.runtime.lookup(name).ok()?.is_some();
        let (operand, part) = match is_there.then(|| self.builder.assume(name)).flatten() {
            Some(Meaning::Function(_)) => {
                let value = self.builder.runtime.fetch(name.into(), Some(span)).ok()?;
                return Some((Piece::Value(self.builder.constant(value.clone())), value.part()));
            }
            Some(_) => {
                let origin = Origin { span: Some(span.clone()), ..self.builder.place.clone() };
                let noun = self.builder.compute(Operation::Fetch(name), &[], origin);
                // It cannot fail, and is kept out of the way of what may be fused.
                let block = self.builder.block;
                self.builder.code.instructions[block..].rotate_right(1);
                (noun, Part::Noun)
            }
            None => {
                let part = self.guess(reference);
                let expected = Rc::new((reference, part, self.checkpoint()));
                let origin = Origin { sees_names: true, ..self.builder.place.clone() };
                let value = self.builder.compute(Operation::Expect(expected), &[], origin);
                self.builder.code.effects = Effects::Names;
                if part == Part::Verb && !reference.is_operand() {
                    return Some((Piece::Named(reference), part));
                }
                (value, part)
            }
        };
        self.fetched.push((operand, name));
        Some((Piece::Value(operand), part))
    }

    /// The part of speech that a name is likely to have.
    fn guess(&mut self, Reference { name, .. }: Reference) -> Part {
        let Knowledge { parts, surprises, targets, .. } = &*self.knowledge;
        let latest =
            |parts: &[(Name, Part)]| Some(parts.iter().rfind(|(other, _)| *other == name)?.1);
        let known = latest(surprises).or_else(|| latest(parts));
        known.unwrap_or_else(|| match name.text() {
            "u" | "v" => Part::Verb,
            _ if name.is_argument() || targets.iter().any(|(other, _)| *other == name) => {
                Part::Noun
            }
            _ => self.builder.runtime.part_of(name.into()).unwrap_or(Part::Verb),
        })
    }

    /// Checks the assumptions again, if something may have changed a name.
    fn make_sure(&mut self) {
        if std::mem::take(&mut self.builder.is_unsure) {
            let origin = Origin { sees_names: true, ..self.builder.place.clone() };
            self.builder.emit(Operation::Check(Rc::new(self.checkpoint())), &[], 0, origin);
            self.builder.label();
        }
    }

    fn checkpoint(&self) -> Checkpoint {
        let (stack, nouns) = (pieces(&self.stack), self.knowledge.nouns);
        Checkpoint { words_left: self.words.len(), stack, nouns, is_assigned: self.is_assigned }
    }

    fn reduce(&mut self, rule: Rule, places: Range<usize>) -> Option<()> {
        let places = self.stack.len() - places.end..self.stack.len() - places.start;
        let is_plain = |item: &Item| match item.value().and_then(|value| self.builder.known(value))
        {
            Some(value) => value.as_noun().is_some() || value.primitive().is_some(),
            None => true,
        };
        if !self.stack[places.clone()].iter().all(is_plain) && rule != Rule::Parentheses {
            self.make_sure();
        }
        let items: Vec<Item> = self.stack.drain(places.clone()).rev().collect();
        let span = items[0].span.through(&items[items.len() - 1].span);
        let known = |item: &Item| self.builder.known(item.value()?).cloned();
        let constants: Option<Vec<Value>> = items.iter().map(known).collect();
        let amend = items
            .get(1)
            .and_then(known)
            .filter(|adverb| adverb.primitive() == Some(Primitive::Amend));
        let (piece, part) = match (rule, &items[..]) {
            (Rule::Parentheses, [_, inner, _]) => (inner.piece.clone(), inner.part()?),
            _ if let Some(value) = constants.and_then(|values| self.fold(rule, values, &items)) => {
                (Piece::Value(self.builder.constant(value.clone())), value.part())
            }
            (Rule::Monad, [verb, y]) => {
                (Piece::Value(self.apply(verb, None, y.value()?)?), Part::Noun)
            }
            (Rule::Dyad, [x, verb, y]) => {
                (Piece::Value(self.apply(verb, Some(x.value()?), y.value()?)?), Part::Noun)
            }
            (Rule::Adverb, [m, _])
                if let (Category::Noun, Some(Value::Modifier(amend))) = (m.category, amend) =>
            {
                (Piece::Amend(m.value()?, amend), Part::Verb)
            }
            (Rule::Assignment, [target, copula, value])
                if let Some(noun) = self.assign(target, copula, value) =>
            {
                (Piece::Value(noun), Part::Noun)
            }
            _ => return self.by_table(rule, &items, places.start, span),
        };
        self.stack.insert(places.start, Item { piece, category: part.into(), span });
        Some(())
    }

    /// The result of a reduction that would give the same on every run.
    fn fold(&mut self, rule: Rule, values: Vec<Value>, items: &[Item]) -> Option<Value> {
        use Primitive::{Append, Laminate, Less, Link, Words};
        // These give no more than they are given, so they are cheap even if they would never have run.
        let is_pure = match rule {
            Rule::Monad => matches!(values[0].primitive(), Some(Less | Append | Laminate | Words)),
            Rule::Dyad => matches!(values[1].primitive(), Some(Link | Append)),
            Rule::Assignment => false,
            _ => is_repeatable(&values),
        };
        let fragments =
            values.into_iter().map(Term::Value).zip(items.iter().map(|item| item.span.clone()));
        let reduce = |runtime: &mut Runtime| table::reduce(runtime, rule, fragments.collect());
        let (result, names) = is_pure.then(|| self.builder.runtime.consulting(reduce))?;
        let is_known = |reference: &Reference| {
            matches!(
                self.builder.assume(reference.name),
                Some(Meaning::Function(_) | Meaning::Nothing)
            )
        };
        result.ok().filter(|_| names.iter().all(is_known))
    }

    fn apply(&mut self, verb: &Item, x: Option<Operand>, y: Operand) -> Option<Operand> {
        let (span, start) = (Some(verb.span.clone()), self.builder.code.instructions.len());
        let (left, is_dyad) = (x.unwrap_or_default(), x.is_some());
        let result = match verb.piece.clone() {
            Piece::Named(reference) => self.builder.call((reference, None), span, (x, y)),
            Piece::Amend(m, adverb) => self.amend(m, adverb, x, y),
            Piece::Value(value)
                if let Some(Value::Verb(verb)) = self.builder.known(value).cloned() =>
            {
                match (verb.form(), verb.making()) {
                    (&Form::Name(name), Making::AsWritten) => {
                        self.builder.named(&verb, name, (x, y))
                    }
                    (Form::Derived { modifier, left: m, .. }, Making::AsWritten)
                        if verb.updated_side() == Some(Side::Right) =>
                    {
                        let m = self.builder.constant(m.clone());
                        self.amend(m, modifier.clone(), x, y)
                    }
                    _ if let Some(result) = self.builder.whole(&verb, (x, y)) => result,
                    _ => {
                        let sees_names = !is_private(&verb);
                        let origin = Origin {
                            verb: Some(verb),
                            is_dyad,
                            sees_names,
                            ..self.builder.place.clone()
                        };
                        self.builder.compute(Operation::Run, &[y, left], origin)
                    }
                }
            }
            Piece::Value(value) => {
                let origin = Origin { is_dyad, sees_names: true, ..self.builder.place.clone() };
                self.builder.compute(Operation::RunOperand, &[y, left, value], origin)
            }
            Piece::Word(_) => return None,
        };
        if let Some(call) = self.builder.code.instructions[start..].last()
            && matches!(call.operation, Operation::Call(_) | Operation::Run | Operation::RunOperand)
        {
            let is_noted = matches!(call.operation, Operation::Call(_));
            if call.origin.sees_names {
                let call = self.builder.code.instructions.pop()?;
                self.protect(|_| true);
                self.builder.code.instructions.push(call);
            }
            if !is_noted {
                self.builder.note(Effects::Names);
            }
        }
        Some(result)
    }

    fn amend(&mut self, m: Operand, adverb: Modifier, x: Option<Operand>, y: Operand) -> Operand {
        let amend = Rc::new(Amend { adverb, indices: Indices::Plain, name: None });
        let origin = Origin { is_dyad: x.is_some(), ..self.builder.place.clone() };
        self.builder.compute(Operation::Amend(amend), &[y, x.unwrap_or_default(), m], origin)
    }

    /// Copies local nouns that are on the stack, ahead of a step that may change them.
    fn protect(&mut self, may_change: impl Fn(Register) -> bool) {
        let layout = &self.knowledge.body.layout;
        for item in &mut self.stack {
            if let Piece::Value(operand) | Piece::Amend(operand, _) = &mut item.piece
                && let Some(slot) = operand.as_register().filter(|&slot| may_change(slot))
                && let Some(&name) = layout.get(usize::from(slot))
            {
                *operand = self.builder.copied(*operand);
                self.fetched.push((*operand, name));
            }
        }
    }

    /// Assigns a noun to names that are written out, and gives where the noun is then.
    fn assign(&mut self, target: &Item, copula: &Item, value: &Item) -> Option<Operand> {
        let (Piece::Word(Term::Copula(scope)), Category::Noun) = (&copula.piece, value.category)
        else {
            return None;
        };
        let (mut noun, span) = (value.value()?, Some(target.span.clone()));
        let references = match &target.piece {
            Piece::Word(Term::Target(reference)) => vec![*reference],
            _ => {
                let text = self
                    .builder
                    .known(target.value()?)?
                    .as_noun()
                    .filter(|text| !text.has_boxes())?;
                let (names, false) = names_in(text).ok()? else { return None };
                let layout = &self.knowledge.body.layout;
                let slot = |name| layout.iter().position(|&other| other == name);
                names.into_iter().map(|name| Reference { name, slot: slot(name) }).collect()
            }
        };
        if let [reference] = references[..] {
            self.update_in_place(noun, reference, *scope);
            return Some(self.store(noun, reference, *scope, span));
        }
        let names = u8::try_from(references.len()).ok()?;
        if references.iter().any(|one| one.slot.is_some_and(|slot| noun.is(slot as Register))) {
            noun = self.builder.copied(noun);
        }
        for (place, reference) in (0..).zip(references) {
            let origin = Origin { span: span.clone(), ..self.builder.place.clone() };
            let share = self.builder.compute(Operation::Share { place, names }, &[noun], origin);
            self.store(share, reference, *scope, span.clone());
        }
        Some(noun)
    }

    fn store(
        &mut self,
        noun: Operand,
        reference: Reference,
        scope: Scope,
        span: Option<Span>,
    ) -> Operand {
        self.knowledge.parts.push((reference.name, Part::Noun));
        let slot = reference.slot.filter(|_| scope == Scope::Local);
        self.protect(|other| slot == Some(other.into()));
        match slot.filter(|&slot| !self.knowledge.irregular.has(slot)) {
            Some(slot) => {
                self.builder.copy(noun, slot as Register);
                self.knowledge.nouns = self.knowledge.nouns.union(RegisterSet::of([slot]));
                Operand::register(slot as Register)
            }
            None => {
                let origin = Origin { span, sees_names: true, ..self.builder.place.clone() };
                self.builder.emit(Operation::Assign(reference, scope), &[noun], 0, origin);
                self.builder.note(Effects::Names);
                noun
            }
        }
    }

    /// If a noun is `name , y` or `x m} name`, lets it be made in the buffer of the name that it replaces.
    fn update_in_place(&mut self, noun: Operand, reference: Reference, scope: Scope) {
        let Some(last) = self.builder.code.instructions.last_mut().filter(|last| noun.is(last.to))
        else {
            return;
        };
        let is_named = |operand| self.fetched.contains(&(operand, reference.name));
        match (last.updated().is_some_and(is_named), &mut last.operation) {
            (true, Operation::Append(name)) => *name = Some((reference, scope)),
            (true, Operation::Amend(amend)) => Rc::make_mut(amend).name = Some((reference, scope)),
            _ => return,
        }
        Rc::make_mut(&mut last.origin).sees_names = true;
    }

    /// A reduction that is carried out each time, such as one that has a noun's name for an operand.
    fn by_table(&mut self, rule: Rule, items: &[Item], place: usize, span: Span) -> Option<()> {
        let known = |item: &Item| self.builder.known(item.value()?)?.primitive();
        let modifier = items.get(1).and_then(known);
        let expected = match (rule, modifier) {
            (Rule::Assignment, _) => items[2].part()?,
            (Rule::Conjunction, Some(Primitive::Tie)) => Part::Noun,
            _ => Part::Verb,
        };
        if let Piece::Word(Term::Target(Reference { name, slot })) = items[0].piece {
            self.knowledge.parts.push((name, expected));
            let is_local = matches!(items[1].piece, Piece::Word(Term::Copula(Scope::Local)));
            let irregular = RegisterSet::of(slot.filter(|_| is_local));
            self.knowledge.irregular = self.knowledge.irregular.union(irregular);
        }
        // A modifier that is not a primitive may hide a `".`, which can assign to any local name.
        let is_harmless = rule == Rule::Train || modifier.is_some() && rule != Rule::Assignment;
        self.protect(|_| !is_harmless);
        let to = self.builder.register();
        self.stack.insert(
            place,
            Item { piece: Piece::Value(Operand::register(to)), category: expected.into(), span },
        );
        let after = Checkpoint { is_assigned: rule == Rule::Assignment, ..self.checkpoint() };
        let operands: Vec<Operand> =
            items.iter().map(|item| item.piece.operand().unwrap_or_default()).collect();
        let reduction = Rc::new(Reduction::new(rule, pieces(items), expected, after));
        let origin = Origin { sees_names: true, ..self.builder.place.clone() };
        self.builder.emit(Operation::Reduce(reduction), &operands, to, origin);
        self.builder.note(Effects::Names);
        Some(())
    }
}

fn pieces(items: &[Item]) -> Vec<(Piece, Span)> {
    items.iter().map(|item| (item.piece.clone(), item.span.clone())).collect()
}
