//! The value of each primitive. Most verbs are made from their records.

use super::modifiers::*;
use super::records::{self, no_threads};
use super::signature::{adverb, conjunction};
use super::verbs::context;
use super::{foreigns, record};
use crate::error::{Argument, Result};
use crate::machine::runtime::{Action, Form, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::{Part, Primitive};

pub fn meaning(primitive: Primitive, span: Option<Span>) -> Result<Value> {
    use Primitive::*;
    let action: Action = match primitive {
        Constant(value) => context::constant(value),
        CallersU => context::callers_operand(CallersU),
        CallersV => context::callers_operand(CallersV),

        Alphabet => return Ok(Noun::list((0..=u8::MAX).collect()).into()),
        Ace => return Ok(Noun::atom(Noun::empty()).into()),

        Reflex => return adverb(primitive, span, compose::reflex),
        Insert => return adverb(primitive, span, insert::insert),
        Key => return adverb(primitive, span, key::key),
        KeyDyad => return adverb(primitive, span, key::key_dyad),
        Prefix => return adverb(primitive, span, windows::prefix),
        Suffix => return adverb(primitive, span, windows::suffix),
        Amend => return adverb(primitive, span, amend::amend),
        Identity => return adverb(primitive, span, trains::identity),
        Bitwise => return adverb(primitive, span, facts::facts_or_bitwise),
        Fix => return adverb(primitive, span, fix::fix),
        Memo => return adverb(primitive, span, memo::memo),
        Power => return conjunction(primitive, span, power::power),
        Dot => return conjunction(primitive, span, dot::dot),
        Define => return conjunction(primitive, span, definition::define),
        Obverse => return conjunction(primitive, span, adverse::obverse),
        Adverse => return conjunction(primitive, span, adverse::adverse),
        Cut => return conjunction(primitive, span, cut::cut),
        Fit => return conjunction(primitive, span, fit::fit),
        Foreign => return conjunction(primitive, span, foreigns::foreign),
        Lev => return conjunction(primitive, span, trains::lev),
        Dex => return conjunction(primitive, span, trains::dex),
        Rank => return conjunction(primitive, span, rank::rank),
        Tie => return conjunction(primitive, span, gerund::tie),
        Evoke => return conjunction(primitive, span, evoke::evoke),
        Atop => return conjunction(primitive, span, compose::atop),
        Agenda => return conjunction(primitive, span, agenda::agenda),
        At => return conjunction(primitive, span, compose::at),
        Compose => return conjunction(primitive, span, compose::compose),
        Under => return conjunction(primitive, span, under::under),
        UnderWhole => return conjunction(primitive, span, under::under_whole),
        Appose => return conjunction(primitive, span, compose::appose),
        Fold => return conjunction(primitive, span, fold::fold),
        FoldForward => return conjunction(primitive, span, fold::forward),
        FoldReverse => return conjunction(primitive, span, fold::reverse),
        FoldAll => return conjunction(primitive, span, fold::all),
        FoldAllForward => return conjunction(primitive, span, fold::all_forward),
        FoldAllReverse => return conjunction(primitive, span, fold::all_reverse),
        Hypergeometric => return conjunction(primitive, span, hypergeometric::hypergeometric),
        LevelAt => return conjunction(primitive, span, levels::level_at),
        Modular => return conjunction(primitive, span, modular::modular),
        Spread => return conjunction(primitive, span, levels::spread),
        Task => {
            return conjunction(primitive, span, |_: &mut Runtime, _: &Value, n: &Value| {
                n.noun(Argument::RightOperand)?;
                Err::<Action, _>(no_threads())
            });
        }
        _ => {
            let description = primitive.description();
            debug_assert_eq!(description.part, Part::Verb, "{primitive:?} has no meaning");
            record::action(description.ranks, records::monad(primitive), records::dyad(primitive))
        }
    };
    Ok(Verb::new(Form::Primitive(primitive), action, span)?.into())
}
