//! One record for each primitive verb in each valence: all that the evaluator and the optimiser
//! know of it, but for its ranks and names, which are in the vocabulary.

use super::cells::{search as rows, structure as framed};
use super::modifiers::fold;
use super::record::{DyadRecord, MonadRecord, dyads, monads};
use super::signature::{no_dyad, no_monad};
use super::sparse;
use super::verbs::*;
use crate::error::Error;
use crate::kernels::search::End;
use crate::kernels::sort::Direction::{Down, Up};
use crate::machine::runtime::Effects;
use crate::vocabulary::Primitive::{self, *};
use crate::vocabulary::monads::*;

pub fn monad(primitive: Primitive) -> MonadRecord {
    use monads::{asks, atomwise, reads, takes};
    match primitive {
        CONJUGATE => atomwise(arithmetic::conjugate),
        NEGATE => atomwise(arithmetic::negate),
        SIGNUM => atomwise(arithmetic::signum),
        RECIPROCAL => atomwise(arithmetic::reciprocal),
        MAGNITUDE => atomwise(arithmetic::magnitude),
        FLOOR => atomwise(arithmetic::floor),
        CEILING => atomwise(arithmetic::ceiling),
        DECREMENT => atomwise(arithmetic::decrement),
        INCREMENT => atomwise(arithmetic::increment),
        HALVE => atomwise(arithmetic::halve),
        Double => atomwise(arithmetic::double),
        Square => atomwise(arithmetic::square),
        Not => atomwise(logic::not),
        Root => atomwise(powers::square_root),
        Exponent => atomwise(powers::exponential),
        Logarithm => atomwise(powers::natural_log),
        Factorial => atomwise(factorial::factorial),
        Circle => atomwise(circle::pi_times),
        Imaginary => atomwise(complex::imaginary),
        Or => reads(complex::real_and_imaginary).whole(),
        And => reads(complex::length_and_angle).whole(),
        Polar => reads(complex::angle).whole(),
        Base => reads(base::base_two).whole().alike(framed::base_two),
        Antibase => reads(base::antibase_two),
        MatrixDivide => reads(matrices::inverse),
        Polynomial => reads(polynomials::roots),
        Derivative => reads(polynomials::derivative),
        Primes => reads(primes::prime).whole(),
        Factors => reads(primes::factors),
        Exact => reads(exact::extend),

        Shape => reads(shape::shape_of),
        Tally => reads(shape::tally),
        Append => takes(shape::ravel).alike(framed::ravel),
        Stitch => takes(shape::ravel_items).alike(framed::ravel_items),
        Laminate => takes(shape::itemize).alike(framed::itemize),
        Integers => reads(shape::integers),
        Steps => reads(shape::steps),
        Reverse => takes(rotate::reverse_own).alike(framed::reverse),
        Transpose => reads(transpose::transpose).alike(framed::transpose),
        Take => reads(take::head).alike(framed::head),
        Tail => reads(take::tail).alike(framed::tail),
        Drop => reads(take::behead).alike(framed::behead),
        Curtail => reads(take::curtail).alike(framed::curtail),
        Indices => reads(copy::indices),
        Left | Right => takes(context::same),

        Less => takes(boxes::enclose).alike(framed::enclose),
        Greater => reads(boxes::open).whole(),
        Link => reads(join::raze),
        From => reads(boxes::catalogue),
        Fetch => reads(boxes::map),
        Level => reads(boxes::level),

        Equal => reads(search::self_classify),
        Nub => reads(search::nub).ragged(rows::nub),
        NotEqual => reads(search::nub_sieve).alike(rows::nub_sieve),
        Member => reads(search::raze_in),
        GradeUp => reads(order::grade_up).alike(|y| rows::grade(y, Up)),
        GradeDown => reads(order::grade_down).alike(|y| rows::grade(y, Down)),
        Anagram => reads(permutations::anagram_index),
        Cycle => reads(permutations::cycle_direct),

        Words => reads(words::words),
        Symbol => reads(symbols::symbol),
        Unicode => reads(unicode::unicode),
        Sparse => reads(sparse::make),
        FixedRoll => reads(random::fixed_roll).having(Effects::State),
        Format => asks(format::default_format, Effects::None).ragged(framed::format),
        Roll => asks(random::roll, Effects::State).whole(),
        EndFold => asks(fold::progress, Effects::State),
        Do => asks(context::execute, Effects::Names).ragged(framed::digits),
        SelfReference => asks(context::recur, Effects::Names),
        Threads => reads(|_| Err(no_threads())),
        Find => reads(no_monad).whole(),
        _ => reads(no_monad),
    }
}

pub fn dyad(primitive: Primitive) -> DyadRecord {
    use dyads::{asks, atomic, reads, takes};
    match primitive {
        Plus => atomic(&arithmetic::PLUS),
        Minus => atomic(&arithmetic::MINUS),
        Times => atomic(&arithmetic::TIMES),
        Divide => atomic(&arithmetic::DIVIDE),
        Residue => atomic(&arithmetic::RESIDUE),
        Lesser => atomic(&arithmetic::LESSER),
        Larger => atomic(&arithmetic::LARGER),
        Equal => atomic(&comparison::EQUAL),
        NotEqual => atomic(&comparison::NOT_EQUAL),
        Less => atomic(&comparison::LESS),
        AtMost => atomic(&comparison::AT_MOST),
        Greater => atomic(&comparison::GREATER),
        AtLeast => atomic(&comparison::AT_LEAST),
        Or => atomic(&logic::OR),
        And => atomic(&logic::AND),
        Double => atomic(&logic::NOT_OR),
        Square => atomic(&logic::NOT_AND),
        Root => atomic(&powers::ROOT),
        Factorial => atomic(&factorial::OUT_OF),
        Imaginary => atomic(&complex::COMPLEX).through(complex::complex),
        Exponent => atomic(&powers::POWER).through(powers::power),
        Logarithm => reads(powers::logarithm).atomwise(),
        Circle => takes(circle::circle).atomwise(),
        Polar => reads(complex::polar).whole(),
        Base => reads(base::base).whole().alike(framed::base),
        Antibase => reads(base::antibase).whole().alike(framed::antibase),
        MatrixDivide => reads(matrices::divide),
        Polynomial => reads(polynomials::evaluate).whole(),
        Derivative => reads(polynomials::integral),
        Primes => reads(primes::prime_facts),
        Factors => reads(primes::exponents).whole(),
        Exact => reads(exact::convert),
        Precision => reads(exact::change_precision),

        Shape => reads(shape::reshape),
        Tally => reads(copy::copy).alike(|x, y| framed::copy(x, y, None)),
        Append => takes(join::append_onto).alike(|x, y| framed::append(x, y, None)),
        Stitch => reads(join::stitch).alike(framed::stitch),
        Laminate => reads(join::laminate),
        Reverse => reads(rotate::rotate).alike(|x, y| framed::rotate(x, y, None)),
        Transpose => reads(transpose::rearrange),
        From => reads(select::from).whole().alike(framed::from),
        Take => reads(take::take).alike(|x, y| framed::take(x, y, None)),
        Drop => reads(take::drop).alike(framed::drop),
        Left => takes(context::left),
        Right => takes(context::right),

        Link => reads(boxes::link).alike(framed::link),
        Fetch => reads(boxes::fetch),

        Match => reads(comparison::same).alike(framed::same),
        Not => reads(search::less).ragged(rows::less),
        Member => reads(search::member).alike(|x, y| rows::locate::<bool>(y, x, End::First)),
        Integers => reads(search::index_of).alike(|x, y| rows::locate::<i64>(x, y, End::First)),
        Steps => reads(search::index_of_last).alike(|x, y| rows::locate::<i64>(x, y, End::Last)),
        Find => reads(search::find_matches),
        Indices => reads(order::interval_index).alike(rows::interval_index),
        GradeUp => reads(order::sort_up).alike(|x, y| rows::sort(x, y, Up)),
        GradeDown => reads(order::sort_down).alike(|x, y| rows::sort(x, y, Down)),
        Anagram => reads(permutations::anagram).whole(),
        Cycle => reads(permutations::permute).alike(framed::permute),

        Words => reads(words::sequential_machine),
        Do => reads(numbers::numbers),
        Unicode => reads(unicode::convert),
        Sparse => reads(sparse::inspect),
        FixedRoll => reads(random::fixed_deal).having(Effects::State),
        Format => asks(format::format, Effects::None),
        Symbol => asks(symbols::convert, Effects::State),
        Roll => asks(random::deal, Effects::State),
        EndFold => asks(fold::terminate, Effects::State),
        SelfReference => asks(context::recur_dyad, Effects::Names),
        Threads => reads(|_, _| Err(no_threads())),
        _ => reads(no_dyad),
    }
}

pub fn no_threads() -> Error {
    Error::nonce("threads and tasks (T. and t.)")
}
