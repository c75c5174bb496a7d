use proptest::prelude::*;

use super::*;
use crate::array::View;
use crate::kernels::gather::{gather, scatter, stray_index};
use crate::kernels::groups::Groups;
use crate::kernels::search::classify;

proptest! {
    #![proptest_config(config())]

    #[test]
    fn cells_are_read_and_written_by_index((mut all, width) in table(70), picks in vec(-72..72_i64, 0..40), may_stray: bool) {
        let tally = (all.len() / width) as i64;
        let indices: Vec<i64> = picks.iter().map(|pick| if may_stray { *pick } else { pick % tally }).collect();
        let stray = indices.iter().copied().find(|index| !(-tally..tally).contains(index));
        let mut cells = Vec::new();
        prop_assert_eq!(stray_index(&indices, tally as usize), stray);
        prop_assert_eq!(gather(&mut cells, &all, &indices, width).unwrap(), stray.is_none());
        if stray.is_none() && !indices.is_empty() {
            let places = indices.iter().flat_map(|index| (index.rem_euclid(tally) as usize * width..).take(width));
            prop_assert!(cells.iter().eq(places.clone().map(|place| &all[place])));
            let (source, mut wanted): (Vec<i64>, _) = ((0..cells.len() as i64).collect(), all.clone());
            places.zip(0..).for_each(|(place, atom)| wanted[place] = atom);
            scatter(&mut all, &indices, &source, width);
            prop_assert_eq!(all, wanted);
        }
    }

    #[test]
    fn a_group_has_its_items_in_order((all, width) in table(300), modulus in 1..9_usize) {
        let keys = Noun::list((0..all.len() / width).map(|item| (item % modulus) as i64).collect());
        let groups = Groups::new(&in_form(&all, width, 0).0, &classify(&keys).unwrap()).unwrap();
        prop_assert_eq!(groups.count(), modulus.min(keys.len()));
        for class in 0..groups.count() {
            let wanted = all.chunks(width).skip(class).step_by(modulus).flatten();
            prop_assert!(groups.group(class).unwrap().atoms::<i64>().unwrap().iter().eq(wanted));
        }
    }

    #[test]
    fn a_view_has_each_atom_where_its_index_says(
        shape in (1..4_usize, length(520), length(40)).prop_map(|(a, b, c)| vec![a, b, c]).prop_shuffle(),
        axes in Just(vec![0, 1, 2]).prop_shuffle(),
        reversed in 0..6_usize,
    ) {
        let noun = Noun::new(&shape, (0..shape.iter().product::<usize>() as i64).collect());
        let view = if reversed < 3 { View::of(&noun).reverse(reversed) } else { View::of(&noun) };
        let result = view.regroup(axes.iter().map(|&axis| [axis])).to_noun().unwrap();
        let source = |mut place: usize| {
            let mut index = [0; 3];
            for &axis in axes.iter().rev() {
                let along = place % shape[axis];
                (index[axis], place) = (if axis == reversed { shape[axis] - 1 - along } else { along }, place / shape[axis]);
            }
            ((index[0] * shape[1] + index[1]) * shape[2] + index[2]) as i64
        };
        prop_assert!(result.atoms::<i64>().unwrap().iter().copied().eq((0..noun.len()).map(source)));
    }
}
