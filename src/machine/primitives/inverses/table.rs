//! The inverses of primitives, written in J. Where the inverse of an inverse would not lead back,
//! `:.` says the way.

use crate::noun::Noun;
use crate::vocabulary::Primitive::{self, *};

/// The side of a dyad on which a noun is bound.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Left,
    Right,
}

/// Newton's method on the logarithm of the factorial, with a central difference for the slope.
const FACTORIAL: &str = "{{ y {{ y - 2e_4 * (^. x %~ ! y) % -/ ^. ! y + 1e_4 _1e_4 }}^:40 ] \
     (170&<.)`(170&<.&.+.)@.(~: +) ^. y }}\"0 :. !";
/// Newton's method on `y * ^. y`.
const SELF_POWER: &str = "{{ (^. y) {{ (x + y) % >: ^. y }}^:60 ] 1 + | ^. y }}\"0 :. (^~)";

/// How often each index occurs. Copying by `y` first refuses what is no index.
const COUNTS: &str = "{{ <: #/.~ y ,~ i. >: _1 >. >./ y [ y # i. (#y) , 0 }}\"1 :. I.";

/// The inverse of `i."1&1`: a row for each index, with a 1 there. A permutation gives a square.
pub const ROWS_WITH_ONE: &str = "{{ y (] =/~ {) i. (# y) >. >: >./ , y }} :. (i.\"1&1)";

/// The inverse of a primitive's monad.
pub fn monad(primitive: Primitive) -> Option<&'static str> {
    Some(match primitive {
        Plus | Minus | Not | Divide | MatrixDivide | Reverse | Transpose | GradeUp | Left
        | Right | Cycle | Polynomial => primitive.spelling(),
        Less => ">",
        Greater => "<",
        AtMost => ">:",
        AtLeast => "<:",
        Double => "-:",
        Match => "+:",
        Square => "%:",
        Root => "*:",
        Exponent => "^.",
        Logarithm => "^",
        Laminate => "{.",
        Take => ",:",
        Base => "#:",
        Antibase => "#.",
        Do => "\":",
        Format => "\".",
        Or => "j./\"1\"_ :. +.",
        And => "r./\"1\"_ :. *.",
        Sparse => "{{ 0&$.^:(1024 <: 3!:0) y }} :. $.",
        Words => "}:@;@:(,&' '&.>)\"1 :. ;:",
        Factorial => FACTORIAL,
        GradeDown => "/:@|.",
        Indices => COUNTS,
        Imaginary => "0j_1&*",
        Circle => "1p_1&*",
        Primes => "_1&p: :. p:",
        Factors => "*/\"1",
        Polar => "%&0j1@^.",
        Symbol => "5&s:",
        Unicode => "3&u:",
        Exact => "_1&x:",
        _ => return None,
    })
}

/// The inverse of a primitive under one adverb or two, given in the order in which they apply.
pub fn modified(primitive: Primitive, adverbs: &[Primitive]) -> Option<&'static str> {
    Some(match (primitive, adverbs) {
        (Plus, [Reflex]) => "-:",
        (Times, [Reflex]) => "%:",
        (Exponent, [Reflex]) => SELF_POWER,
        (Append, [Reflex]) => "(<.@-:@# {. ]) :. (,~)",
        (Laminate, [Reflex]) => "{. :. (,:~)",
        (Link, [Reflex]) => ">@{. :. (;~)",
        (Imaginary, [Reflex]) => "0.5j_0.5&*",
        (Times, [Insert]) => "q:",
        (Plus, [Insert, Prefix]) => "(- |.!.0) :. (+/\\)",
        (Times, [Insert, Prefix]) => "(% |.!.1) :. (*/\\)",
        (Equal, [Insert, Prefix]) => "(= |.!.1) :. (=/\\)",
        (NotEqual, [Insert, Prefix]) => "(~: |.!.0) :. (~:/\\)",
        (Minus, [Insert, Prefix]) => "((- |.!.0) * 1 _1 $~ #) :. (-/\\)",
        (Divide, [Insert, Prefix]) => "((% |.!.1) ^ 1 _1 $~ #) :. (%/\\)",
        (Plus, [Insert, Suffix]) => "(- 1&(|.!.0)) :. (+/\\.)",
        (Times, [Insert, Suffix]) => "(% 1&(|.!.1)) :. (*/\\.)",
        (Equal, [Insert, Suffix]) => "(= 1&(|.!.1)) :. (=/\\.)",
        (NotEqual, [Insert, Suffix]) => "(~: 1&(|.!.0)) :. (~:/\\.)",
        (Minus, [Insert, Suffix]) => "(+ 1&(|.!.0)) :. (-/\\.)",
        (Divide, [Insert, Suffix]) => "(* 1&(|.!.1)) :. (%/\\.)",
        _ => return None,
    })
}

/// The inverse of a primitive with the noun `m` bound to one side.
pub fn bond(primitive: Primitive, side: Bound, m: &Noun) -> Option<&'static str> {
    match (primitive, side) {
        (Plus, _) => Some("(-m)&+"),
        (Times, _) => Some("(%m)&*"),
        (Append, Bound::Left) if m.rank() == 0 => Some("}. :. (m&,)"),
        (Append, Bound::Right) if m.rank() == 0 => Some("}: :. (,&m)"),
        (Exponent, Bound::Right) if m.as_integer() == Some(2) => Some("%:"),
        (_, Bound::Left) => left_bond(primitive, m),
        (_, Bound::Right) => right_bond(primitive),
    }
}

fn left_bond(primitive: Primitive, m: &Noun) -> Option<&'static str> {
    Some(match (primitive, m.integer().ok()) {
        (Minus, _) => "m&-",
        (Divide, _) => "m&%",
        (Root, _) => "^&m",
        (Exponent, _) => "m&^.",
        (Logarithm, _) => "m&^",
        (MatrixDivide, _) => "%.@(+/ . *&(%. m))",
        (Imaginary, _) => "0j_1&*@(-&m)",
        (Polar, _) => "%&0j1@^.@(%&m)",
        (Circle, _) => "(-m)&o.",
        (Antibase, _) => "m&#.",
        (Reverse, _) => "(-m)&|.",
        (Transpose, _) => "(/:@(m&C.)@i.@#@$ |: ]) :. (m&|:)",
        (Append, _) => "(#m)&}. :. (m&,)",
        (Drop, _) => "({.~ (_1 ^ m >: 0) * (|m) + (#m) {. $@(,^:(0 = #@$))) :. (m&}.)",
        (Integers, _) => "{&m",
        (Anagram, _) => "(/:@(m&A.)@(i.@#) { ]) :. (m&A.)",
        (Cycle, _) => "(/:@(m&C.)@(i.@#) { ]) :. (m&C.)",
        (Format, _) => "\".",
        (Derivative, _) if m.rank() == 0 => "p..",
        (Polynomial, _) if m.shape() == [2] && m.kind().is_numeric() => "(({:m) %~ (-{.m) , 1)&p.",
        (Factors, _) if m.scalar::<f64>().is_ok_and(|count| count < 0.0) => "*/@(^/)\"2 :. (m&q:)",
        (Factors, _) => "(p:@i.@# */ .^ ])\"1 :. (m&q:)",
        (Primes, Some(-1)) => "p:",
        (Primes, Some(2)) => "*/@(^/)\"2 :. (m&p:)",
        (Primes, Some(3)) => "*/",
        (Primes, Some(-4 | 4)) => "(-m)&p:",
        (Exact, Some(-2 | -1 | 1 | 2)) => "(-m)&x:",
        (Sparse, Some(_)) => "(-m)&$.",
        (Symbol, Some(-6..=-1 | 1..=6)) => "(-m)&s:",
        (Unicode, Some(1 | 2)) => "(3 - m)&u:",
        (Unicode, Some(3 | 4)) => "(7 - m)&u:",
        (Unicode, Some(7 | 8)) => "(15 - m)&u:",
        _ => return None,
    })
}

fn right_bond(primitive: Primitive) -> Option<&'static str> {
    Some(match primitive {
        Minus => "m&+",
        Divide => "m&*",
        Root => "^.&m",
        Exponent => "m&%:",
        Logarithm => "%:&m",
        MatrixDivide => "m&(+/ . *)",
        Imaginary => "-&(j. m)",
        Polar => "%&(r. m)",
        Append => "(-#m)&}. :. (,&m)",
        From => "m&i.",
        Anagram => "A.@(m&i.) :. (A.&m)",
        _ => return None,
    })
}

/// The inverse of the matrix product with the matrix `m` on one side.
pub fn matrix_product(side: Bound) -> &'static str {
    match side {
        Bound::Left => "%.&m",
        Bound::Right => "+/ . *&(%. m)",
    }
}

/// The inverse of `m&(number b.)`
pub fn bitwise(number: i64, side: Bound) -> Option<&'static str> {
    Some(match (number, side) {
        (19, Bound::Right) => "(19 b.)&m",
        (21, Bound::Left) => "m&(21 b.)",
        (26, Bound::Left) => "m&(26 b.)",
        (28, Bound::Right) => "(28 b.)&m",
        (22, _) => "m&(22 b.)",
        (25, _) => "m&(25 b.)",
        (32, Bound::Left) => "(-m)&(32 b.)",
        (33, Bound::Left) => "(-m)&(33 b.)",
        (34, Bound::Left) => "(-m)&(34 b.)",
        _ => return None,
    })
}

/// The inverse of a foreign, with `m` bound on its left if it is a dyad.
pub fn foreign(numbers: (i64, i64), is_dyad: bool) -> Option<&'static str> {
    Some(match (numbers, is_dyad) {
        ((3, 1 | 3), false) => "3!:2",
        ((3, 2), false) => "3!:1",
        ((3, 4), true) => "(-m)&(3!:4)",
        ((3, 5), true) => "(-m)&(3!:5)",
        _ => return None,
    })
}
