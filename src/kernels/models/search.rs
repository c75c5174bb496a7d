use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::array::Tolerance;
use crate::kernels::pattern::occurrences;
use crate::kernels::search::{
    Classes, End, Prepared, class_sizes, classify, first_items, locate, sieve_rows,
};

/// Floats in clusters, within which some are equal and some are just not.
fn crowded(count: usize) -> impl Strategy<Value = Vec<f64>> {
    let float = (select(vec![1.0, -0.1, 1e300]), 0..3000_u64)
        .prop_map(|(start, step): (f64, _)| f64::from_bits(start.to_bits() + 97 * step));
    vec(prop_oneof![20 => float, 1 => select(vec![0.0, -0.0, f64::INFINITY])], count)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn items_are_found_where_a_map_has_them((all, width) in table(9000), form in 0..4_u8, share in 0.0..1.0, is_last: bool) {
        let (noun, keys) = in_form(&all, width, form);
        let tally = (noun.tally() as f64 * share * share) as usize;
        let (table, sought) = (noun.items(0..tally).unwrap(), noun.items(tally / 2..noun.tally()).unwrap());
        let (end, mut rows) = (if is_last { End::Last } else { End::First }, keys.chunks(width).zip(0..).take(tally).collect::<Vec<_>>());
        rows.sort_by_key(|&(_, place)| if is_last { place } else { -place });
        let places: HashMap<&[i64], i64> = rows.into_iter().collect();
        let place = |row| places.get(row).copied().unwrap_or(tally as i64);
        let wanted: Vec<i64> = keys.chunks(width).skip(tally / 2).map(place).collect();
        for prepared in [None, Some(&mut Prepared::default())] {
            prop_assert_eq!(&*locate::<i64>(&table, &sought, end, prepared).unwrap().atoms::<i64>().unwrap().into_owned(), &wanted);
        }
        let few = locate::<i64>(&table, &sought.items(0..sought.tally().min(20)).unwrap(), end, None).unwrap();
        prop_assert_eq!(few.slice::<i64>(), wanted.get(..few.len()));
    }

    #[test]
    fn classes_are_numbered_as_they_come((all, width) in table(9000), form in 0..4_u8) {
        let ((noun, keys), mut numbers, mut firsts) = (in_form(&all, width, form), HashMap::new(), Vec::new());
        let number = |(row, place)| *numbers.entry(row).or_insert_with(|| {
            firsts.push(place);
            firsts.len() as u32 - 1
        });
        let of: Vec<u32> = keys.chunks(width).zip(0_u32..).map(number).collect();
        let classes = classify(&noun).unwrap();
        prop_assert_eq!((&classes.of, &classes.firsts, &first_items(&noun).unwrap()), (&of, &firsts, &firsts));
        let mut sizes = vec![0; firsts.len()];
        of.iter().for_each(|&class| sizes[class as usize] += 1);
        prop_assert_eq!((&classes.sizes().unwrap(), &class_sizes(&noun).unwrap()), (&sizes, &sizes));
    }

    #[test]
    fn a_search_of_floats_is_tolerant(table in crowded(300), sought in crowded(300), width in 1..3_usize) {
        let equal = |one: &[f64], other: &[f64]| one.iter().zip(other).all(|(&x, &y)| Tolerance::STANDARD.equal(x, y));
        let noun = |floats: &[f64]| Noun::new(&[floats.len() / width, width][..width], floats.to_vec());
        for end in [End::First, End::Last] {
            let place = |row| match end {
                End::First => table.chunks(width).position(|other| equal(other, row)),
                End::Last => table.chunks(width).rposition(|other| equal(other, row)),
            };
            let wanted: Vec<i64> = sought.chunks(width).map(|row| place(row).unwrap_or(300 / width) as i64).collect();
            let found = locate::<i64>(&noun(&table), &noun(&sought), end, None).unwrap();
            prop_assert_eq!(found.slice(), Some(&wanted[..]));
        }
        let Classes { of, firsts } = classify(&noun(&table)).unwrap();
        for (place, (row, class)) in table.chunks(width).zip(of).enumerate() {
            let is_equal = |&first: &u32| equal(&table[first as usize * width..][..width], row);
            prop_assert_eq!(firsts.iter().position(is_equal), Some(class as usize));
            prop_assert!(firsts[class as usize] as usize <= place);
        }
    }

    #[test]
    fn a_sieve_marks_what_is_new_in_its_row(all in integers(192), width in select(vec![1, 2, 3, 4, 6, 8, 64]), form in 0..2_u8) {
        let (noun, keys) = in_form(&all, width, form);
        let is_new = |place: usize| !keys[place - place % width..place].contains(&keys[place]);
        let sieve = sieve_rows(&noun, width).expect("the rows are short").unwrap();
        prop_assert!(sieve.atoms::<bool>().unwrap().iter().copied().eq((0..keys.len()).map(is_new)));
    }

    #[test]
    fn a_pattern_starts_where_a_window_equals_it(all in length(2100).prop_flat_map(|count| vec(0..2_i64, count)), size in 1..12_usize, form in 0..4_u8) {
        let pattern = &all[all.len().saturating_sub(size)..];
        let wanted: Vec<bool> = (0..all.len()).map(|start| all[start..].starts_with(pattern)).collect();
        prop_assert_eq!(occurrences(&in_form(pattern, 1, form).0, &in_form(&all, 1, form).0).unwrap(), wanted);
    }
}
