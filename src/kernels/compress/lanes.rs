//! Compress in vector registers. AVX-512 has an instruction for it. With AVX2, a few bits of the mask
//! choose a shuffle that brings the atoms to be kept to the front. Either way all of the register is
//! written, and the next overwrites what was too much.

#![allow(unsafe_code, reason = "no compiler makes these shuffles, which halve the time")]

use std::arch::x86_64::*;
use std::mem::MaybeUninit;

use bytemuck::{Pod, cast, cast_slice, pod_read_unaligned};

use super::{BLOCK, Lanes};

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

/// The narrower first, those that this processor has.
pub fn available() -> &'static [Lanes] {
    let has_narrow = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    let has_wide = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi2");
    &[Lanes::Narrow, Lanes::Wide][..usize::from(has_narrow) + usize::from(has_narrow && has_wide)]
}

/// It gives how many blocks it has done. It can do bytes and words, while the output has room to spare.
pub fn compress<T: Pod>(lanes: Lanes, output: &mut Vec<T>, mask: &[Block], atoms: &[T]) -> usize {
    let blocks = atoms.as_chunks().0;
    match lanes {
        _ if !available().contains(&lanes) || !matches!(size_of::<T>(), 1 | 8) => 0,
        // SAFETY: the processor has the features that the function is compiled for.
        Lanes::Narrow => unsafe { shuffle(output, mask, blocks) },
        // SAFETY: likewise.
        Lanes::Wide => unsafe { squeeze(output, mask, blocks) },
    }
}

/// It gives how many blocks it has done.
pub fn places(lanes: Lanes, output: &mut Vec<i64>, mask: &[Block]) -> usize {
    match lanes {
        _ if !available().contains(&lanes) => 0,
        // SAFETY: the processor has the features that the function is compiled for.
        Lanes::Narrow => unsafe { widen_places(output, mask) },
        // SAFETY: likewise.
        Lanes::Wide => unsafe { squeeze_places(output, mask) },
    }
}

type Block = [bool; BLOCK];
/// Where the atoms that are kept from one block go.
type Room<T> = [MaybeUninit<T>; 2 * BLOCK];

/// Writes a register's atoms at a place, which is within the first half of the room.
#[inline(always)]
fn put<T: Pod>(room: &mut Room<T>, place: usize, register: impl Pod) {
    let registers = [register];
    let atoms: &[T] = cast_slice(&registers);
    room[place.min(BLOCK)..][..atoms.len()].write_copy_of_slice(atoms);
}

/// Each group of bits in a word, with its number, and how many 1s come before it.
#[inline(always)]
fn for_groups<const GROUP: usize>(word: u64, mut visit: impl FnMut(usize, usize, usize)) {
    let mut count = 0;
    for group in 0..BLOCK / GROUP {
        let bits = (word >> (group * GROUP)) as usize % (1 << GROUP);
        visit(group, bits, count);
        count += bits.count_ones() as usize;
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn shuffle<T: Pod>(output: &mut Vec<T>, mask: &[Block], blocks: &[[T; BLOCK]]) -> usize {
    let write = |block: usize, word, room: &mut Room<T>| match size_of::<T>() {
        1 => for_groups::<8>(word, |group, bits, place| {
            let bytes: [u8; 8] = pod_read_unaligned(cast_slice(&blocks[block][8 * group..][..8]));
            let kept = _mm_shuffle_epi8(cast([bytes; 2]), _mm_cvtsi64_si128(cast(PLACES[bits])));
            put(room, place, _mm_cvtsi128_si64(kept));
        }),
        _ => for_groups::<4>(word, |group, bits, place| {
            let words = pod_read_unaligned(cast_slice(&blocks[block][4 * group..][..4]));
            put(room, place, _mm256_permutevar8x32_epi32(words, cast(HALVES[bits])));
        }),
    };
    // SAFETY: each group writes a whole group's atoms, from where those kept before it end.
    unsafe { by_blocks(output, mask, write) }
}

#[target_feature(enable = "avx2,popcnt")]
fn widen_places(output: &mut Vec<i64>, mask: &[Block]) -> usize {
    let write = |block: usize, word, room: &mut Room<i64>| {
        for_groups::<4>(word, |group, bits, place| {
            let places = _mm256_cvtepu8_epi64(_mm_cvtsi64_si128(cast(PLACES[bits])));
            let start = _mm256_set1_epi64x((block * BLOCK + 4 * group) as i64);
            put(room, place, _mm256_add_epi64(places, start));
        })
    };
    // SAFETY: as in `shuffle`.
    unsafe { by_blocks(output, mask, write) }
}

#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn squeeze<T: Pod>(output: &mut Vec<T>, mask: &[Block], blocks: &[[T; BLOCK]]) -> usize {
    let write = |block: usize, word, room: &mut Room<T>| match size_of::<T>() {
        1 => {
            let bytes = pod_read_unaligned(cast_slice(&blocks[block]));
            put(room, 0, _mm512_maskz_compress_epi8(word, bytes));
        }
        _ => for_groups::<8>(word, |group, bits, place| {
            let words = pod_read_unaligned(cast_slice(&blocks[block][8 * group..][..8]));
            put(room, place, _mm512_maskz_compress_epi64(bits as u8, words));
        }),
    };
    // SAFETY: as in `shuffle`. A block of bytes is one group.
    unsafe { by_blocks(output, mask, write) }
}

#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn squeeze_places(output: &mut Vec<i64>, mask: &[Block]) -> usize {
    let all = cast::<[u8; BLOCK], _>(std::array::from_fn(|place| place as u8));
    let write = |block: usize, word: u64, room: &mut Room<i64>| {
        let mut places = _mm512_maskz_compress_epi8(word, all);
        let start = _mm512_set1_epi64((block * BLOCK) as i64);
        // Sixteen at a time, so that the number of turns is easy to guess.
        for place in (0..word.count_ones().max(1) as usize).step_by(16) {
            for place in [place, place + 8] {
                let eight = _mm512_cvtepu8_epi64(_mm512_castsi512_si128(places));
                put(room, place, _mm512_add_epi64(eight, start));
                places = _mm512_alignr_epi64::<1>(places, places);
            }
        }
    };
    // SAFETY: places are written from the first on, until there are as many as the word has 1s.
    unsafe { by_blocks(output, mask, write) }
}

/// Gives `write` the number of each block, its bits, and room. It gives how many blocks had room.
///
/// # Safety
///
/// `write` must fill as many places at the start of the room as the bits have 1s.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn by_blocks<T>(
    output: &mut Vec<T>,
    mask: &[Block],
    write: impl Fn(usize, u64, &mut Room<T>),
) -> usize {
    let (spare, mut count, mut done) = (output.spare_capacity_mut(), 0, 0);
    while let (Some(booleans), Some(room)) = (mask.get(done), spare[count..].first_chunk_mut()) {
        let half = |start: usize| {
            let bytes = pod_read_unaligned(cast_slice(&booleans[start..][..BLOCK / 2]));
            u64::from(_mm256_movemask_epi8(_mm256_slli_epi16::<7>(bytes)) as u32)
        };
        let word = half(0) | half(BLOCK / 2) << 32;
        write(done, word, room);
        (count, done) = (count + word.count_ones() as usize, done + 1);
    }
    // SAFETY: by the caller's promise, the first `count` spare places have been filled.
    unsafe { output.set_len(output.len() + count) };
    done
}
