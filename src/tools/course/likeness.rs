//! Why a wrong value is wrong, where it is the right one but for a common slip.

use crate::array::matches;
use crate::machine::primitives::phrases;
use crate::machine::runtime::Runtime;
use crate::noun::Noun;

/// Larger values are not looked into.
const MOST_ATOMS: usize = 100_000;

/// Each is a dyad that holds of what was given and what was wanted, and what to say if it does.
const SLIPS: &[(&str, &str)] = &[
    (
        "(-: ,) *. 0 = #@$@]",
        "Yours is a list of one item, and an atom is wanted: `{.` takes it out.",
    ),
    (
        "(,@[ -: ]) *. 0 = #@$@[",
        "Yours is an atom, and a list of one item is wanted: `,` makes it one.",
    ),
    (
        "(0 < L.@[) *. (] -: >@[) +. (] -: ;@[)",
        "It is still boxed: `>` opens boxes, and `;` joins their contents.",
    ),
    (
        "(0 < L.@]) *. ([ -: >@]) +. ([ -: ;@])",
        "The contents are right, and they should be in boxes.",
    ),
    (
        "(2 = 3!:0@[) *. (2 ~: 3!:0@]) *. ,@[ -: ,@\":@]",
        "Yours is text that only looks like the numbers. `\".` reads numbers from text.",
    ),
    (
        "(2 = 3!:0@]) *. (2 ~: 3!:0@[) *. ,@] -: ,@\":@[",
        "Yours is numbers, and text is wanted: `\":` makes it.",
    ),
    ("(1 < #@$@[) *. (-: |:)", "It is transposed: your rows are the columns that are wanted."),
    ("(1 = 3!:0@]) *. (-: -.)", "The mask is inverted: you have 1 where 0 is wanted, and 0 for 1."),
    ("-: >:", "It is off by one: every number is 1 too large."),
    ("-: <:", "It is off by one: every number is 1 too small. `i.` counts from 0."),
    ("-: -", "The signs are the wrong way round. Are the arguments of a `-` swapped?"),
    ("(1 ~: 3!:0@]) *. (-: %)", "Yours are the reciprocals. Are the arguments of a `%` swapped?"),
    ("-: |.", "The items are right, and in reverse order."),
    ("(0 < #@$@]) *. (-: }:)", "It is off by one: the last item is missing."),
    ("(0 < #@$@]) *. (-: }.)", "It is off by one: the first item is missing."),
    ("(0 < #@$@[) *. }:@[ -: ]", "It is off by one: there is an item too many at the end."),
    ("(0 < #@$@[) *. }.@[ -: ]", "It is off by one: there is an item too many at the start."),
    ("-:&,", "The atoms are right, and their shape is not."),
    ("(0 < #@$@]) *. -:&(/:~)", "The items are right, and their order is not."),
    (
        "(0 < #@$@[) *. ~.@[ -: ]",
        "The items are right, and some are repeated: `~.` keeps one of each.",
    ),
];

/// What to say of a value that is not the one wanted, if a slip would account for it.
pub fn slip(runtime: &mut Runtime, given: &Noun, wanted: &Noun) -> Option<&'static str> {
    let mut holds = |test: &'static str| {
        let verb = phrases::verb(runtime, test)?;
        matches(&verb.dyad(runtime, given.clone(), wanted.clone())?, &Noun::atom(true))
    };
    let slips = SLIPS.iter().filter(|_| given.len().max(wanted.len()) <= MOST_ATOMS);
    slips.into_iter().find(|(test, _)| matches!(holds(test), Ok(true))).map(|&(_, remark)| remark)
}
