//! What each primitive does, in few enough words to stand beside it.

use super::values::{typed, written};
use crate::machine::runtime::{Value, Verb};
use crate::noun::Noun;
use crate::tools::help;
use crate::vocabulary::Primitive;

/// The name with one argument or two.
pub fn english(primitive: Primitive, is_dyad: bool) -> &'static str {
    let entry = primitive.description();
    if is_dyad && !entry.dyad.is_empty() || entry.monad.is_empty() {
        entry.dyad
    } else {
        entry.monad
    }
}

/// "Tally: how many items"
pub fn title(primitive: Primitive, is_dyad: bool) -> String {
    match meaning(primitive, is_dyad) {
        "" => english(primitive, is_dyad).into(),
        meaning => format!("{}: {meaning}", english(primitive, is_dyad)),
    }
}

/// The meaning with one argument or two. It is empty where the primitive's name says it all.
fn meaning(primitive: Primitive, is_dyad: bool) -> &'static str {
    use Primitive::*;
    let (monad, dyad) = match primitive {
        Alphabet => ("all 256 characters", ""),
        Ace => ("a box that holds an empty list", ""),
        Equal => {
            ("a row for each distinct item, marking its places", "1 where they are equal, else 0")
        }
        Less => ("wraps y up as a single atom", "1 where it is so, else 0"),
        Lesser => ("rounds down", ""),
        AtMost => ("y - 1", "1 where it is so, else 0"),
        Greater => ("what is in the boxes", "1 where it is so, else 0"),
        Larger => ("rounds up", ""),
        AtLeast => ("y + 1", "1 where it is so, else 0"),
        Plus => ("leaves a real number as it is", ""),
        Or => ("", "on 0 and 1, it is 1 if either is"),
        Times => ("_1, 0 or 1, by the sign of y", ""),
        And => ("", "on 0 and 1, it is 1 if both are"),
        Not => ("1 - y", "the items of x that are not in y"),
        Match => ("", "1 if x and y are the same as a whole"),
        Divide => ("1 % y", ""),
        MatrixDivide => ("", "solves linear equations"),
        Root => ("", "root number x of y"),
        Exponent => ("e to the power y", ""),
        Logarithm => ("", "of y, in base x"),
        Shape => ("the length of each axis", "the items of y, repeated to fill shape x"),
        Sparse => (
            "y, stored as the places and values that are not 0",
            "the fact number x about a sparse y",
        ),
        SelfReference => ("the whole verb that it is in", "the whole verb that it is in"),
        Nub => ("y without repeated items", ""),
        NotEqual => ("1 for each item not seen before", "1 where they differ, else 0"),
        Residue => ("y without its sign", "the remainder when y is divided by x"),
        Reverse => ("", "moves the first x items of y to the end"),
        Transpose => ("rows become columns", "moves the axes x to the end"),
        Append => ("all the atoms, as one list", "the items of x, then those of y"),
        Stitch => ("a table with a row for each item", "joins x and y side by side"),
        Laminate => ("an array with y as its only item", "an array of two items, x and y"),
        Link => ("joins the contents of the boxes", "a list of boxes"),
        Words => ("boxes each word of some text", ""),
        Tally => ("how many items", "each item of y, as many times as x says"),
        Base => {
            ("the number that has these binary digits", "the number that has digits y in base x")
        }
        Antibase => ("the binary digits of y", "the digits of y in the bases x"),
        Factorial => ("", "the ways to choose x things from y"),
        GradeUp => ("the indices that would sort y", "x, in the order that sorts y"),
        GradeDown => {
            ("the indices that would sort y downwards", "x, in the order that sorts y downwards")
        }
        Left => ("just y", "just x"),
        Right => ("just y", "just y"),
        Cap => ("in a fork, leaves the middle verb one argument", ""),
        From => ("every choice of one atom from each box", "item number x of y, counting from 0"),
        Take => ("the first item", "the first x items, or the last if x is negative"),
        Tail => ("the last item", ""),
        Fetch => ("the path to each leaf", "what is in the box at path x"),
        Drop => ("all but the first item", "all but the first x items (negative: the last)"),
        Curtail => ("all but the last item", ""),
        Do => ("runs text as a sentence", "reads text y, with x for a bad number"),
        Format => ("y as text", "y as text, with the width and decimals x"),
        Roll | FixedRoll => ("a random number below y", "x different random numbers below y"),
        Anagram => ("the number of a permutation", "permutation number x of y"),
        Cycle => ("turns cycles into a permutation, and back", "y, rearranged by x"),
        Member => ("", "1 where x is an item of y"),
        Find => ("", "1 where a copy of x starts in y"),
        Integers => ("0 1 2 and so on, in shape y", "where y first stands among the items of x"),
        Steps => ("from -y to y", "where y last stands among the items of x"),
        Indices => ("where the ones are", "where y would go in the sorted list x"),
        Level => ("how deeply y is boxed", ""),
        Circle => ("", "x picks a function, such as 1 for sine"),
        Polynomial => ("", "with coefficients x, at y"),
        Primes => ("prime number y, counting from 0", ""),
        Exact => ("y as exact numbers", ""),
        Constant(_) => ("gives its number, whatever the arguments", ""),

        Reflex => ("y is both arguments", "swaps the arguments"),
        Insert => ("puts its verb between the items", "its verb on every pair from x and y"),
        Key => ("its verb on each slanting diagonal", "its verb on each group with the same key"),
        Prefix => ("its verb on ever longer starts of y", "its verb on each run of x items"),
        Suffix => ("its verb on ever shorter ends of y", "its verb on y without each run"),
        Amend => ("", "y, with x put in at some places"),
        Fix => ("replaces names by their values", ""),
        Memo => ("remembers earlier results", ""),

        Power => ("repeats a verb; _1 undoes it", ""),
        Obverse => ("gives a verb an inverse", ""),
        Adverse => ("the right verb runs if the left fails", ""),
        Cut => ("its verb on each piece of y", ""),
        Fit => ("sets a fill or a tolerance", ""),
        Foreign => ("a service of the system, by its numbers", ""),
        Rank => ("applies a verb to cells with so many axes", ""),
        Tie => ("makes a list of verbs", ""),
        Agenda => ("picks a verb from a list", ""),
        Atop => ("left verb after right, cell by cell", ""),
        At => ("left verb after right, on the whole result", ""),
        Compose | Appose => ("right verb on each argument, then left", ""),
        Under | UnderWhole => ("right verb, left verb, then undoes the right", ""),
        _ => ("", ""),
    };
    let is_one_for_both =
        primitive.description().monad == primitive.description().dyad && dyad.is_empty();
    if is_dyad && !is_one_for_both { dyad } else { monad }
}

/// What a verb does where that turns on a code or on the sort of its left argument.
pub fn special_case(verb: &Verb, x: Option<&Noun>, y: &Noun) -> Option<String> {
    if let Some((Primitive::Foreign, ..)) = verb.form().derivation() {
        return help::title(&written(&verb.clone().into())).map(str::to_lowercase);
    }
    if let Some(base) = inverted_base(verb, x) {
        return Some(format!("the digits of each number in base {base}"));
    }
    let (primitive, x) = (verb.primitive()?, x?);
    if primitive == Primitive::From && x.rank() == 0 && x.has_boxes() {
        let indices = x.slice::<Noun>()?.first()?;
        return Some(match indices.atoms::<i64>().as_deref() {
            Ok([row, column]) if indices.rank() == 1 && y.rank() == 2 => {
                format!("a boxed list has an index for each axis: row {row}, column {column}")
                    .replace('-', "_")
            }
            _ => "a box has a choice for each axis in turn".into(),
        });
    }
    let case = match (primitive, x.as_integer()?) {
        (Primitive::Sparse, 0) => "turns a sparse array into a dense one, and back",
        (Primitive::Sparse, 2) => "which axes are sparse",
        (Primitive::Sparse, 3) => "the atom that is not stored",
        (Primitive::Sparse, 4) => "the index of each stored atom, a row for each",
        (Primitive::Sparse, 5) => "the stored atoms",
        (Primitive::Circle, code @ -3..=12) => CIRCLE[(code + 3) as usize],
        (Primitive::Primes, -1) => "how many primes are below y",
        (Primitive::Primes, 1) => "1 where y is prime",
        (Primitive::Primes, 4) => "the next prime after y",
        _ => return None,
    };
    Some(case.into())
}

/// The circle functions from `_3 o.` up.
const CIRCLE: [&str; 16] = [
    "the arctangent",
    "the arccosine",
    "the arcsine",
    "the square root of 1 - *: y",
    "the sine",
    "the cosine",
    "the tangent",
    "the square root of 1 + *: y",
    "the hyperbolic sine",
    "the hyperbolic cosine",
    "the hyperbolic tangent",
    "the square root of - 1 + *: y",
    "the real part",
    "the magnitude",
    "the imaginary part",
    "the angle",
];

/// The base in `base&#.^:_1` or `base #.^:_1 y`.
fn inverted_base(verb: &Verb, x: Option<&Noun>) -> Option<String> {
    let undone = undone(verb)?;
    match (undone.form()?.derivation(), x) {
        (Some((Primitive::Compose, Value::Noun(base), Some(v))), None) => {
            typed(base).filter(|_| v.primitive() == Some(Primitive::Base))
        }
        (None, Some(base)) if undone.primitive() == Some(Primitive::Base) => typed(base),
        _ => None,
    }
}

/// The `u` of `u^:_1`.
pub fn undone(verb: &Verb) -> Option<&Value> {
    let (Primitive::Power, u, count) = verb.form().derivation()? else { return None };
    (count?.as_noun()?.as_integer()? == -1).then_some(u)
}
