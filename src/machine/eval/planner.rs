//! Making a plan: the parse table is run on parts of speech alone, taking each name to be what it
//! is now. Compounds of fixed words, such as `+/`, are built here, once.

use std::ops::Range;

use super::assignment::names_in;
use super::inline_cache::{Ingredients, is_repeatable};
use super::plan::{Call, Checkpoint, Destination, Plan, PlanStep, Update};
use super::registers::{Operand, REGISTERS};
use super::words::{Fragment, Term};
use super::{Category, next_rule, table};
use crate::machine::runtime::{Reference, Rule, Runtime, Side, Value};
use crate::name::Name;
use crate::source::Span;
use crate::syntax::Scope;
use crate::vocabulary::{Part, Primitive};

/// A plan's checkpoints grow with the square of the sentence, so a long one is left to the table.
const MOST_WORDS: usize = 256;

/// The plan for a sentence, unless it is ungrammatical or too intricate for one.
pub fn plan(runtime: &mut Runtime, words: &[Fragment]) -> Option<Plan> {
    if words.len() > MOST_WORDS {
        return None;
    }
    let mut planner = Planner {
        runtime,
        words,
        stack: Vec::new(),
        steps: Vec::new(),
        noun_slots: Vec::new(),
        assigned: Vec::new(),
        locals_may_have_changed: false,
    };
    let mut is_assigned = false;
    loop {
        if let Some((rule, places)) =
            next_rule(planner.stack.iter().rev().map(|entry| entry.category))
        {
            planner.reduce(rule, places)?;
            is_assigned = rule == Rule::Assignment;
        } else if !planner.words.is_empty() {
            planner.shift()?;
        } else {
            let [result, _mark] = <[StackItem; 2]>::try_from(planner.stack).ok()?;
            let Planner { noun_slots, steps, .. } = planner;
            let gives_noun = result.part()? == Part::Noun;
            let (result, is_stale) = ((result.operand, result.span), false.into());
            return Some(Plan { noun_slots, steps, result, gives_noun, is_assigned, is_stale });
        }
    }
}

struct Planner<'a> {
    runtime: &'a mut Runtime,
    /// The words that are not yet on the stack.
    words: &'a [Fragment],
    stack: Vec<StackItem>,
    steps: Vec<PlanStep>,
    noun_slots: Vec<usize>,
    /// What the sentence has assigned so far.
    assigned: Vec<(Name, Part)>,
    /// Whether a check of a slot at the start of the sentence would no longer hold.
    locals_may_have_changed: bool,
}

#[derive(Clone)]
struct StackItem {
    operand: Operand,
    category: Category,
    span: Span,
    /// The name whose value this is.
    name: Option<Name>,
}

impl StackItem {
    fn new(operand: Operand, part: Part, span: Span) -> StackItem {
        StackItem { operand, category: part.into(), span, name: None }
    }

    fn part(&self) -> Option<Part> {
        [Part::Noun, Part::Verb, Part::Adverb, Part::Conjunction]
            .into_iter()
            .find(|&part| self.category == part.into())
    }

    fn fixed(&self) -> Option<&Term> {
        if let Operand::Fixed(term) = &self.operand { Some(term) } else { None }
    }

    fn primitive(&self) -> Option<Primitive> {
        self.fixed()?.value()?.primitive()
    }
}

impl Planner<'_> {
    fn shift(&mut self) -> Option<()> {
        let ((word, span), rest) = self.words.split_last()?;
        let entry = match *word {
            Term::Name(reference) => self.fetch(reference, span.clone())?,
            Term::Erasing(_) | Term::Operand(..) => return None,
            _ => StackItem {
                operand: Operand::fixed(word.clone()),
                category: word.category(),
                span: span.clone(),
                name: None,
            },
        };
        self.stack.push(entry);
        self.words = rest;
        Some(())
    }

    fn fetch(&mut self, reference: Reference, span: Span) -> Option<StackItem> {
        let name = reference.name;
        let assigned =
            self.assigned.iter().rfind(|(other, _)| *other == name).map(|&(_, part)| part);
        let expected = assigned.or_else(|| self.runtime.part_of(reference)).unwrap_or(Part::Verb);
        let operand = match reference.slot {
            Some(slot)
                if expected == Part::Noun
                    && !self.locals_may_have_changed
                    && self.runtime.slot(slot).is_some() =>
            {
                if !self.noun_slots.contains(&slot) {
                    self.noun_slots.push(slot);
                }
                Operand::Slot(slot)
            }
            slot => {
                let stays_a_name =
                    expected == Part::Verb && !(slot.is_some() && name.is_argument());
                let to = if stays_a_name { None } else { Some(self.free_register(&[])?) };
                self.steps.push(PlanStep::Fetch {
                    reference,
                    to,
                    expected,
                    before: self.checkpoint(),
                });
                to.map_or(Operand::Named(reference), Operand::Register)
            }
        };
        Some(StackItem { name: Some(name), ..StackItem::new(operand, expected, span) })
    }

    fn reduce(&mut self, rule: Rule, places: Range<usize>) -> Option<()> {
        let places = self.stack.len() - places.end..self.stack.len() - places.start;
        let mut entries: Vec<StackItem> = self.stack.drain(places.clone()).rev().collect();
        let span = entries[0].span.through(&entries[entries.len() - 1].span);
        if rule == Rule::Parentheses {
            self.stack.insert(places.start, StackItem { span, ..entries.swap_remove(1) });
            return Some(());
        }
        if let Some(value) = self.fold(rule, &entries) {
            let part = value.part();
            self.stack.insert(
                places.start,
                StackItem::new(Operand::fixed(Term::Value(value)), part, span),
            );
            return Some(());
        }
        if let [m, amend] = &entries[..]
            && let (Category::Noun, Some(Primitive::Amend)) = (m.category, amend.primitive())
            && let Some(Term::Value(Value::Modifier(amend))) = amend.fixed()
        {
            let operand = Operand::Amend(self.register_for(m)?, amend.clone());
            self.stack.insert(places.start, StackItem::new(operand, Part::Verb, span));
            return Some(());
        }
        if may_change_locals(rule, &entries) {
            self.protect_locals(&entries)?;
        }
        if let [StackItem { operand: Operand::Fixed(Term::Target(target)), .. }, copula, value] =
            &entries[..]
        {
            self.assigned.push((target.name, value.part()?));
            if let (Some(slot), Some(Term::Copula(Scope::Local))) = (target.slot, copula.fixed())
                && value.category == Category::Noun
            {
                match (self.steps.last_mut(), &value.operand) {
                    (
                        Some(PlanStep::Monad { call, .. } | PlanStep::Dyad { call, .. }),
                        &Operand::Register(register),
                    ) if call.to == Destination::Register(register) => {
                        call.to = Destination::Slot(slot)
                    }
                    (_, noun) => self.steps.push(PlanStep::Store { slot, noun: noun.clone() }),
                }
                self.stack
                    .insert(places.start, StackItem::new(Operand::Slot(slot), Part::Noun, span));
                return Some(());
            }
        }
        if let [target, copula, value] = &entries[..]
            && let (Some(&Term::Copula(scope)), Category::Noun) = (copula.fixed(), value.category)
            && let Some(targets) = self.targets(target)
        {
            let register = self.register_for(value)?;
            self.assigned.extend(targets.iter().map(|target| (target.name, Part::Noun)));
            self.steps.push(PlanStep::Assign {
                targets,
                scope,
                span: target.span.clone(),
                register,
            });
            self.stack.insert(
                places.start,
                StackItem::new(Operand::Register(register), Part::Noun, span),
            );
            return Some(());
        }
        let (to, expected) = (self.free_register(&[])?, expected_part(rule, &entries)?);
        self.stack.insert(places.start, StackItem::new(Operand::Register(to), expected, span));
        let call = |verb: &StackItem| Call {
            verb: verb.operand.clone(),
            primitive: verb.primitive(),
            span: verb.span.clone(),
            to: Destination::Register(to),
        };
        let step = match (rule, &entries[..]) {
            (Rule::Monad, [verb, y]) => PlanStep::Monad { call: call(verb), y: y.operand.clone() },
            (Rule::Dyad, [x, verb, y]) => PlanStep::Dyad {
                call: call(verb),
                x: x.operand.clone(),
                y: y.operand.clone(),
                update: self.update(x, y),
            },
            _ => PlanStep::Reduce {
                rule,
                fragments: fragments(&entries),
                to,
                expected,
                after: self.checkpoint(),
                cache: Box::default(),
            },
        };
        self.steps.push(step);
        Some(())
    }

    /// Whether the dyad that has just been reduced is `name =. name u y` or `name =. x u name`.
    fn update(&self, x: &StackItem, y: &StackItem) -> Option<Update> {
        let ([_, copula], (Term::Target(target), _)) = (&self.stack[..], self.words.last()?) else {
            return None;
        };
        let Term::Copula(scope) = *copula.fixed()? else { return None };
        let (_, side) = [(y, Side::Right), (x, Side::Left)]
            .into_iter()
            .find(|(entry, _)| entry.name == Some(target.name))?;
        Some(Update { side, target: *target, scope })
    }

    /// The result of a reduction that would give the same on every run.
    fn fold(&mut self, rule: Rule, entries: &[StackItem]) -> Option<Value> {
        let fixed = |entry: &StackItem| match &entry.operand {
            Operand::Fixed(term) => term.value().cloned(),
            Operand::Constant(noun) => Some(noun.clone().into()),
            _ => None,
        };
        let parts: Ingredients = entries.iter().map(fixed).collect::<Option<_>>()?;
        let is_pure = match rule {
            Rule::Monad => parts[0].primitive() == Some(Primitive::Less),
            Rule::Dyad => matches!(parts[1].primitive(), Some(Primitive::Link | Primitive::Append)),
            _ => is_repeatable(&parts),
        };
        let spans = entries.iter().map(|entry| entry.span.clone());
        let fragments = parts.into_iter().map(Term::Value).zip(spans);
        let reduce = |runtime: &mut Runtime| table::reduce(runtime, rule, fragments.collect());
        let (result, names) = is_pure.then(|| self.runtime.consulting(reduce))?;
        result.ok().filter(|_| names.is_empty())
    }

    /// Copies the locals that are on the stack, ahead of a step that may change them.
    fn protect_locals(&mut self, in_hand: &[StackItem]) -> Option<()> {
        self.locals_may_have_changed = true;
        for place in 0..self.stack.len() {
            if let Operand::Slot(slot) = self.stack[place].operand {
                let to = self.free_register(in_hand)?;
                self.steps.push(PlanStep::Copy { noun: Operand::Slot(slot), to });
                self.stack[place].operand = Operand::Register(to);
            }
        }
        Some(())
    }

    /// The names that a noun would be assigned to, if they are the same on every run.
    fn targets(&self, target: &StackItem) -> Option<Box<[Reference]>> {
        match &target.operand {
            Operand::Fixed(Term::Target(reference)) => Some([*reference].into()),
            Operand::Constant(text) if let Ok((names, false)) = names_in(text) => {
                let references = names.into_iter().map(|name| self.runtime.reference(name));
                (!text.is_empty() && !text.has_boxes()).then(|| references.collect())
            }
            _ => None,
        }
    }

    /// The register that holds a noun, which is put in one if need be.
    fn register_for(&mut self, noun: &StackItem) -> Option<usize> {
        if let Operand::Register(register) = noun.operand {
            return Some(register);
        }
        let to = self.free_register(&[])?;
        self.steps.push(PlanStep::Copy { noun: noun.operand.clone(), to });
        Some(to)
    }

    fn free_register(&self, in_hand: &[StackItem]) -> Option<usize> {
        let entries = || self.stack.iter().chain(in_hand);
        (0..REGISTERS).find(|&register| {
            !entries()
                .any(|entry| matches!(entry.operand, Operand::Register(used) | Operand::Amend(used, _) if used == register))
        })
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint { words_left: self.words.len(), stack: fragments(&self.stack) }
    }
}

fn fragments(entries: &[StackItem]) -> Vec<(Operand, Span)> {
    entries.iter().map(|entry| (entry.operand.clone(), entry.span.clone())).collect()
}

/// Anything but a plain primitive may hide a `".`, which can assign to any local name.
fn may_change_locals(rule: Rule, entries: &[StackItem]) -> bool {
    use Primitive::{CallersU, CallersV, Do, SelfReference};
    let word = if rule == Rule::Monad { &entries[0] } else { &entries[1] };
    rule != Rule::Train
        && matches!(word.primitive(), None | Some(Do | SelfReference | CallersU | CallersV))
}

fn expected_part(rule: Rule, entries: &[StackItem]) -> Option<Part> {
    match rule {
        Rule::Monad | Rule::Dyad => Some(Part::Noun),
        Rule::Assignment => entries[2].part(),
        _ if entries[1].primitive() == Some(Primitive::Tie) && rule == Rule::Conjunction => {
            Some(Part::Noun)
        }
        _ => Some(Part::Verb),
    }
}
