use proptest::prelude::*;

use super::*;
use crate::array::matches;
use crate::kernels::sort::{Direction, grade, sort_runs};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_grade_is_a_stable_sort((all, width) in table(4100), form in 0..4_u8, is_down: bool) {
        let (noun, keys) = in_form(&all, width, form);
        let row = |&item: &i64| &keys[item as usize * width..][..width];
        let mut wanted: Vec<i64> = (0..noun.tally() as i64).collect();
        wanted.sort_by(|one, other| if is_down { row(other).cmp(row(one)) } else { row(one).cmp(row(other)) });
        prop_assert_eq!(grade(&noun, if is_down { Direction::Down } else { Direction::Up }).unwrap(), wanted);
    }

    #[test]
    fn each_run_is_sorted((all, width) in table(1100), form in 0..3_u8, is_whole: bool) {
        let (noun, mut keys) = in_form(&all, width, form);
        let length = if is_whole { keys.len() } else { width };
        keys.chunks_mut(length).for_each(<[i64]>::sort_unstable);
        let sorted = sort_runs(&noun, length, Direction::Up).unwrap().expect("the type is simple");
        prop_assert!(matches(&sorted, &in_form(&keys, width, form).0).unwrap());
    }
}
