//! Comparing eight 32-bit words at once, with the instructions that every x86-64 processor has.

#![allow(unsafe_code, reason = "the compiler's own version takes half as long again")]

/// A bit for each word that is this one, the first lowest.
#[inline(always)]
pub fn equal_bits(words: &[u32; 8], word: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::*;

        let [low, high]: [__m128i; 2] = bytemuck::cast(*words);
        // SAFETY: every x86-64 processor has SSE2, and these instructions touch no memory.
        unsafe {
            let word = _mm_set1_epi32(word.cast_signed());
            let halves = _mm_packs_epi32(_mm_cmpeq_epi32(low, word), _mm_cmpeq_epi32(high, word));
            _mm_movemask_epi8(_mm_packs_epi16(halves, _mm_setzero_si128())).cast_unsigned()
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    (0..8).fold(0, |bits, place| bits | u32::from(words[place] == word) << place)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn a_bit_is_set_for_each_equal_word(picks: [u8; 8], sought: u8) {
            let word = |pick: u8| [0, 1, 1 << 31, u32::MAX][usize::from(pick % 4)];
            let bits = (0..8).map(|place| u32::from(word(picks[place]) == word(sought)) << place);
            prop_assert_eq!(super::equal_bits(&picks.map(word), word(sought)), bits.sum::<u32>());
        }
    }
}
