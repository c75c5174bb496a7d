//! The function behind each primitive.

use super::modifiers::*;
use super::signature::{adverb, conjunction, no_dyad, no_monad, verb};
use super::verbs::*;
use super::{foreigns, sparse};
use crate::error::{Error, Result};
use crate::machine::runtime::{Action, Form, Runtime, Value, Verb};
use crate::noun::Noun;
use crate::source::Span;
use crate::vocabulary::Primitive;

pub fn meaning(primitive: Primitive, span: Option<Span>) -> Result<Value> {
    use Primitive::*;
    let ranks = primitive.description().ranks;
    let action: Action = match primitive {
        Equal => verb(ranks, search::self_classify, comparison::equal).whole_dyad(),
        Less => verb(ranks, boxes::enclose, comparison::less).whole_dyad(),
        Lesser => verb(ranks, arithmetic::floor, arithmetic::lesser).whole(),
        AtMost => verb(ranks, arithmetic::decrement, comparison::at_most).whole(),
        Greater => verb(ranks, boxes::open, comparison::greater).whole(),
        Larger => verb(ranks, arithmetic::ceiling, arithmetic::larger).whole(),
        AtLeast => verb(ranks, arithmetic::increment, comparison::at_least).whole(),
        Plus => verb(ranks, arithmetic::conjugate, arithmetic::plus).whole(),
        Or => verb(ranks, complex::real_and_imaginary, logic::or).whole(),
        Double => verb(ranks, arithmetic::double, logic::not_or).whole(),
        Times => verb(ranks, arithmetic::signum, arithmetic::times).whole(),
        And => verb(ranks, complex::length_and_angle, logic::and).whole(),
        Square => verb(ranks, arithmetic::square, logic::not_and).whole(),
        Minus => verb(ranks, arithmetic::negate, arithmetic::minus).whole(),
        Not => verb(ranks, logic::not, search::less).whole(),
        Match => verb(ranks, arithmetic::halve, comparison::same).whole(),
        Divide => verb(ranks, arithmetic::reciprocal, arithmetic::divide).whole(),
        MatrixDivide => verb(ranks, matrices::inverse, matrices::divide),
        Root => verb(ranks, powers::square_root, powers::root).whole(),
        Exponent => verb(ranks, powers::exponential, powers::power).whole(),
        Logarithm => verb(ranks, powers::natural_log, powers::logarithm).whole(),
        Shape => verb(ranks, shape::shape_of, shape::reshape),
        Sparse => verb(ranks, sparse::make, sparse::inspect),
        SelfReference => verb(ranks, context::recur, context::recur_dyad),
        Nub => verb(ranks, search::nub, no_dyad),
        NotEqual => verb(ranks, search::nub_sieve, comparison::not_equal).whole_dyad(),
        Residue => verb(ranks, arithmetic::magnitude, arithmetic::residue).whole(),
        Reverse => verb(ranks, rotate::reverse, rotate::rotate),
        Transpose => verb(ranks, transpose::transpose, transpose::rearrange),
        Append => verb(ranks, shape::ravel, join::append),
        Stitch => verb(ranks, shape::ravel_items, join::stitch),
        Laminate => verb(ranks, shape::itemize, join::laminate),
        Link => verb(ranks, join::raze, boxes::link),
        Words => verb(ranks, words::words, words::sequential_machine),
        Tally => verb(ranks, shape::tally, copy::copy),
        Base => verb(ranks, base::base_two, base::base).whole(),
        Antibase => verb(ranks, base::antibase_two, base::antibase).whole(),
        Factorial => verb(ranks, factorial::factorial, factorial::out_of).whole(),
        GradeUp => verb(ranks, order::grade_up, order::sort_up),
        GradeDown => verb(ranks, order::grade_down, order::sort_down),
        Left => verb(ranks, context::same, context::left),
        Cap => verb(ranks, no_monad, no_dyad),
        Right => verb(ranks, context::same, context::right),
        From => verb(ranks, boxes::catalogue, select::from).whole_dyad(),
        Take => verb(ranks, take::head, take::take),
        Tail => verb(ranks, take::tail, no_dyad),
        Fetch => verb(ranks, boxes::map, boxes::fetch),
        Drop => verb(ranks, take::behead, take::drop),
        Curtail => verb(ranks, take::curtail, no_dyad),
        Do => verb(ranks, context::execute, numbers::numbers),
        Format => verb(ranks, format::default_format, format::format),
        Roll => verb(ranks, random::roll, random::deal).whole_monad(),
        FixedRoll => verb(ranks, random::fixed_roll, random::fixed_deal),
        Anagram => verb(ranks, permutations::anagram_index, permutations::anagram).whole_dyad(),
        Precision => verb(ranks, no_monad, exact::change_precision),
        Cycle => verb(ranks, permutations::cycle_direct, permutations::permute),
        Member => verb(ranks, search::raze_in, search::member),
        Find => verb(ranks, no_monad, search::find_matches).whole_monad(),
        Integers => verb(ranks, shape::integers, search::index_of),
        Steps => verb(ranks, shape::steps, search::index_of_last),
        Indices => verb(ranks, copy::indices, order::interval_index),
        Imaginary => verb(ranks, complex::imaginary, complex::complex).whole(),
        Level => verb(ranks, boxes::level, no_dyad),
        Circle => verb(ranks, circle::pi_times, circle::circle).whole(),
        Polynomial => verb(ranks, polynomials::roots, polynomials::evaluate).whole_dyad(),
        Derivative => verb(ranks, polynomials::derivative, polynomials::integral),
        Primes => verb(ranks, primes::prime, primes::prime_facts).whole_monad(),
        Factors => verb(ranks, primes::factors, primes::exponents).whole_dyad(),
        Polar => verb(ranks, complex::angle, complex::polar).whole(),
        Symbol => verb(ranks, symbols::symbol, symbols::convert),
        Unicode => verb(ranks, unicode::unicode, unicode::convert),
        Exact => verb(ranks, exact::extend, exact::convert),
        EndFold => verb(ranks, fold::progress, fold::terminate),
        Constant(value) => context::constant(value),
        CallersU => context::callers_operand(CallersU),
        CallersV => context::callers_operand(CallersV),
        Threads => {
            verb(ranks, |_: &Noun| Err(no_threads()), |_: &Noun, _: &Noun| Err(no_threads()))
        }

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
            return conjunction(primitive, span, |_: &mut Runtime, _: &Value, _: &Value| {
                Err::<Action, _>(no_threads())
            });
        }
    };
    let form = Form::Primitive(primitive);
    let shortcut = super::idioms::recognise(&form);
    Ok(Verb::new(form, action.with_shortcut(shortcut), span)?.into())
}

fn no_threads() -> Error {
    Error::nonce("threads and tasks (T. and t.)")
}
