//! A stable sort by comparisons that may fail or be interrupted, as the standard one's may not.

use crate::array::collect;
use crate::error::Result;
use crate::limits;

/// So few items are sorted by insertion.
const FEW: usize = 12;

pub fn merge_sort(items: &mut [i64], precedes: &impl Fn(i64, i64) -> Result<bool>) -> Result<()> {
    if items.len() <= FEW {
        return insertion_sort(items, precedes);
    }
    limits::poll()?;
    let middle = items.len() / 2;
    merge_sort(&mut items[..middle], precedes)?;
    merge_sort(&mut items[middle..], precedes)?;
    if !precedes(items[middle], items[middle - 1])? {
        return Ok(());
    }
    let (mut place, mut right) = (0, middle);
    for left in collect(items[..middle].iter().copied())? {
        while right < items.len() && precedes(items[right], left)? {
            items[place] = items[right];
            (place, right) = (place + 1, right + 1);
        }
        items[place] = left;
        place += 1;
    }
    Ok(())
}

fn insertion_sort(items: &mut [i64], precedes: &impl Fn(i64, i64) -> Result<bool>) -> Result<()> {
    for next in 1..items.len() {
        let (item, mut place) = (items[next], next);
        while place > 0 && precedes(item, items[place - 1])? {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
    Ok(())
}
