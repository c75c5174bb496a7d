use proptest::prelude::*;

use super::*;
use crate::kernels::atomic::{Operation, Pairing, Reduction, quick, total};
use crate::kernels::products::sums_of_products;
use crate::kernels::scalar::integer;

/// With no wider rule, an overflow is an error.
static TIMES: Operation = Operation::new(&[&quick(integer::times, integer::quick_times)]);
static MINUS: Operation = Operation::new(&[&quick(integer::minus, integer::quick_minus)]);
/// Any atom that is left out of this, or taken twice, shows.
static WRAPPING: Operation = Operation::new(&[&total(i64::wrapping_add)]).regrouping();

proptest! {
    #![proptest_config(config())]

    #[test]
    fn atoms_are_paired_and_overflow_is_seen((all, width) in table(4100), left in 0..4_usize) {
        let items = all.len() / width;
        let y = Noun::new(&[items, width], all.clone());
        // The left argument is an atom, a row for each row, an atom for each row, or a whole table.
        let (shape, rank) = [(vec![], 0), (vec![width], 1), (vec![items], 0), (vec![items, width], 1)][left].clone();
        let x = y.run(all.len() - shape.iter().product::<usize>(), &shape).unwrap();
        let lefts = x.atoms::<i64>().unwrap();
        let pairs = || (0..).zip(&all).map(|(place, &y)| (lefts[[0, place % width, place / width, place][left]], y));
        for (operation, rule) in [(&TIMES, i64::checked_mul as fn(_, _) -> _), (&MINUS, i64::checked_sub)] {
            let result = operation.apply(Pairing::ranked(x.clone(), rank, Noun::new(y.shape(), all.clone()), 1).unwrap());
            let wanted: Option<Vec<i64>> = pairs().map(|(x, y)| rule(x, y)).collect();
            prop_assert_eq!(result.as_ref().ok().and_then(Noun::slice), wanted.as_deref());
        }
    }

    #[test]
    fn a_reduction_takes_each_item_of_its_run_once((all, width) in table(2100), window in length(1100)) {
        let (y, items) = (in_form(&all, width, 0).0, all.len() / width);
        prop_assume!(items > 1);
        let mut before = vec![0_i64; width];
        all.iter().enumerate().for_each(|(place, atom)| before.push(before[place].wrapping_add(*atom)));
        let window = window.clamp(2, items);
        let reductions: [(_, Vec<_>); 4] = [
            (Reduction::Insert, vec![(0, items)]),
            (Reduction::Prefixes, (1..=items).map(|end| (0, end)).collect()),
            (Reduction::Suffixes, (0..items).map(|start| (start, items)).collect()),
            (Reduction::Windows(window), (window..=items).map(|end| (end - window, end)).collect()),
        ];
        for (reduction, runs) in reductions {
            let sum = |(start, end): (usize, usize), at: usize| before[end * width + at].wrapping_sub(before[start * width + at]);
            let wanted = runs.iter().flat_map(|&run| (0..width).map(move |at| sum(run, at)));
            let result = WRAPPING.reduce(reduction, &y, 0).unwrap().expect("the rule is closed");
            prop_assert!(result.atoms::<i64>().unwrap().iter().copied().eq(wanted));
        }
    }

    #[test]
    fn a_product_sums_a_row_times_a_column(rows in length(20), inner in length(70), columns in length(20), all in vec(-9..9_i8, 2800)) {
        let floats: Vec<f64> = all.into_iter().map(f64::from).collect();
        let (left, right) = (&floats[..rows * inner], &floats[1400..][..inner * columns]);
        let term = |place: usize, step: usize| left[place / columns * inner + step] * right[step * columns + place % columns];
        let wanted: Vec<f64> = (0..rows * columns).map(|place| (0..inner).map(|step| term(place, step)).sum()).collect();
        prop_assert_eq!(sums_of_products(left, right, inner).unwrap(), wanted);
    }
}
