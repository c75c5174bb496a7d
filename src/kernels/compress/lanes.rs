//! Compress with AVX2. A few bits of the mask choose a shuffle that brings the atoms to be kept to
//! the front of a register. All of the register is written, and the next overwrites what was too much.

#![allow(unsafe_code, reason = "no compiler makes these shuffles, which halve the time")]

use std::arch::x86_64::*;

use bytemuck::{Pod, cast, cast_slice, pod_read_unaligned};

use super::BLOCK;

/// For each byte of mask, the places of its 1s.
static PLACES: [[u8; 8]; 256] = {
    let (mut table, mut index) = ([[0; 8]; 256], 0_usize);
    while index < 256 * 8 {
        let (bits, place) = (index / 8, index % 8);
        if bits >> place & 1 == 1 {
            table[bits][(bits & ((1 << place) - 1)).count_ones() as usize] = place as u8;
        }
        index += 1;
    }
    table
};

/// For four bits of mask, the places of the halves of the words that they keep.
static HALVES: [[u32; 8]; 16] = {
    let (mut table, mut index) = ([[0; 8]; 16], 0);
    while index < 16 * 8 {
        table[index / 8][index % 8] =
            2 * PLACES[index / 8][index % 8 / 2] as u32 + index as u32 % 2;
        index += 1;
    }
    table
};

fn is_available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

/// Says whether it could, which it can for bytes and words.
pub fn compress<T: Pod>(output: &mut Vec<T>, mask: &[[bool; BLOCK]], atoms: &[T]) -> bool {
    let is_able = is_available() && matches!(size_of::<T>(), 1 | 8);
    if is_able {
        // SAFETY: the processor has the features that the function is compiled for.
        unsafe { shuffle(output, mask, atoms) };
    }
    is_able
}

/// Says whether it could.
pub fn places(output: &mut Vec<i64>, mask: &[[bool; BLOCK]]) -> bool {
    if is_available() {
        // SAFETY: the processor has the features that the function is compiled for.
        unsafe { widen_places(output, mask) };
    }
    is_available()
}

#[target_feature(enable = "avx2,popcnt")]
fn shuffle<T: Pod>(output: &mut Vec<T>, mask: &[[bool; BLOCK]], atoms: &[T]) {
    let blocks = atoms.as_chunks::<BLOCK>().0;
    if size_of::<T>() == 1 {
        by_groups::<T, 8>(output, mask, |block, group, bits, to| {
            let bytes: [u8; 8] = pod_read_unaligned(cast_slice(&blocks[block][8 * group..][..8]));
            let kept = _mm_shuffle_epi8(cast([bytes; 2]), _mm_cvtsi64_si128(cast(PLACES[bits])));
            to.copy_from_slice(cast_slice(&_mm_cvtsi128_si64(kept).to_le_bytes()));
        })
    } else {
        by_groups::<T, 4>(output, mask, |block, group, bits, to| {
            let words = pod_read_unaligned(cast_slice(&blocks[block][4 * group..][..4]));
            let kept = _mm256_permutevar8x32_epi32(words, cast(HALVES[bits]));
            to.copy_from_slice(cast_slice(&[kept]));
        })
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn widen_places(output: &mut Vec<i64>, mask: &[[bool; BLOCK]]) {
    by_groups::<i64, 4>(output, mask, |block, group, bits, to| {
        let places = _mm256_cvtepu8_epi64(_mm_cvtsi64_si128(cast(PLACES[bits])));
        let start = _mm256_set1_epi64x((block * BLOCK + 4 * group) as i64);
        to.copy_from_slice(cast_slice(&[_mm256_add_epi64(places, start)]));
    })
}

/// `write` is given a block, a group in it, that group's bits, and room for a whole group.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn by_groups<T: Pod, const GROUP: usize>(
    output: &mut Vec<T>,
    mask: &[[bool; BLOCK]],
    write: impl Fn(usize, usize, usize, &mut [T]),
) {
    const ROOM: usize = 256;
    let (mut kept, mut count) = ([T::zeroed(); ROOM + 8], 0);
    for (block, booleans) in mask.iter().enumerate() {
        let half = |start: usize| {
            let bytes = pod_read_unaligned(cast_slice(&booleans[start..][..BLOCK / 2]));
            u64::from(_mm256_movemask_epi8(_mm256_slli_epi16::<7>(bytes)) as u32)
        };
        let word = half(0) | half(BLOCK / 2) << 32;
        for group in 0..BLOCK / GROUP {
            let bits = (word >> (group * GROUP)) as usize % (1 << GROUP);
            write(block, group, bits, &mut kept[count % ROOM..][..GROUP]);
            count += bits.count_ones() as usize;
        }
        if count > ROOM - BLOCK || block + 1 == mask.len() {
            output.extend_from_slice(&kept[..std::mem::take(&mut count)]);
        }
    }
}
