//! Optimised code gives what the parse table gives. The files in `tests/rewrites` list sentences
//! in `x` and `y`; each is run both ways on the same seeded nouns.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::{Strategy as Generator, ValueTree};
use proptest::test_runner::TestRunner;

use crate::session::{Console, project_files, result_and_class};

const PAIRS: usize = 60;

/// Atoms of each type.
const TYPES: &[&[&str]] = &[
    &["0", "1"],
    &["0", "1"],
    &["0", "1", "2", "3"],
    &["0", "1", "2", "3"],
    &["_9", "_2", "_1", "0", "1", "2", "7", "1000"],
    &["_9", "_2", "_1", "0", "1", "2", "7", "1000"],
    &["_2.5", "0.0", "0.25", "1.0", "3.5"],
    &["_2.7", "0.0", "0.1", "1.0", "3.3", "1e9"],
    &["_", "__", "0", "1.5"],
    &["4611686018427387904", "_4611686018427387904", "0", "0"],
    &["'a'", "'b'", "' '"],
    &["0j1", "2", "_1j_1"],
    &["0x", "3x", "_2x"],
    &["1r2", "2r1", "_3r4"],
    &["(<1)", "(<'ab')", "a:", "(<2 3)"],
];

fn shape() -> impl Generator<Value = Vec<usize>> {
    let length = prop_oneof![1 => Just(0), 8 => 1..5_usize];
    prop_oneof![4 => prop::collection::vec(length, 0..4), 1 => select(vec![vec![40], vec![9, 5], vec![3, 17], vec![110]])]
}

fn noun(shape: Vec<usize>, atoms: &'static [&'static str]) -> impl Generator<Value = String> {
    let axes: String = shape.iter().map(|length| format!("{length} ")).collect();
    let count = shape.iter().product::<usize>().max(1);
    prop::collection::vec(select(atoms), count).prop_map(move |atoms| {
        format!("({axes}, i. 0) $ {}", atoms.join(" , ")).replace("(, ", "(")
    })
}

/// Sentences that assign `x` and `y`, which are often alike in type or agree in shape.
fn pair() -> impl Generator<Value = String> {
    (shape(), shape(), 0..6_usize, select(TYPES), select(TYPES), any::<bool>()).prop_flat_map(
        |(right, other, relation, atoms, other_atoms, is_alike)| {
            let (first, rest) = right.split_at(right.len().min(1));
            let left = [&right, &right, first, rest, &[], &other][relation].to_vec();
            (noun(left, if is_alike { atoms } else { other_atoms }), noun(right, atoms))
                .prop_map(|(x, y)| format!("x =: {x}\ny =: {y}"))
        },
    )
}

/// The type of an empty array is left out: it depends on what a verb made of a cell of fill.
const SHOW: &str = "show =: {{ ($ y) ; ((* # , y) * 3!:0 y) ; < , y }}\n0 0 $ 9!:11 ] 17";

#[test]
fn every_rewrite_agrees_with_the_general_path() {
    let mut runner = TestRunner::deterministic();
    let (mut quick, mut literal) = (Console::new(), Console::new());
    literal.session.set_optimised(false);
    assert_eq!(quick.answer(SHOW) + &literal.answer(SHOW), "");
    let mut report = String::new();
    for (_, text) in project_files("tests/rewrites") {
        let pairs: Vec<String> =
            (0..PAIRS).map(|_| pair().new_tree(&mut runner).unwrap().current()).collect();
        let mut sentences: Vec<(&str, bool)> = text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with("NB."))
            .map(|line| (line, false))
            .collect();
        for pair in pairs {
            assert_eq!(quick.answer(&pair) + &literal.answer(&pair), "");
            sentences.retain_mut(|(sentence, has_succeeded)| {
                let [ours, general] = [&mut quick, &mut literal]
                    .map(|console| console.answer(&format!("show {sentence}")));
                *has_succeeded |= !general.starts_with('|');
                let agrees = result_and_class(&ours) == result_and_class(&general);
                if !agrees {
                    report += &format!(
                        "{pair}\n{sentence}\n-- optimised\n{ours}-- in general\n{general}\n"
                    );
                }
                agrees
            });
        }
        report.extend(
            sentences
                .iter()
                .filter(|(_, has_succeeded)| !has_succeeded)
                .map(|(sentence, _)| format!("{sentence} never gave a value\n")),
        );
    }
    assert!(report.is_empty(), "\n{report}");
}
