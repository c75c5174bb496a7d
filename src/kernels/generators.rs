//! Sources of random words: Nishimura and Matsumoto's 64-bit Mersenne Twister, and Knuth's
//! subtractive generator from the Stanford GraphBase. They are written out here because programs
//! can read and restore their whole state.

const TWISTER_LENGTH: usize = 312;
const SUBTRACTIVE_LENGTH: usize = 55;
const LOW_31: u64 = (1 << 31) - 1;

/// Which of J's random generators is in use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Subtractive,
    Twister,
}

/// A source of random bits, which gives J's own sequence from the same seed.
#[derive(Clone)]
pub struct Generator {
    method: Method,
    state: Vec<u64>,
    /// How many words of the state have been used.
    used: usize,
}

impl Generator {
    pub fn new(method: Method, seed: u64) -> Generator {
        match method {
            Method::Twister => Generator::twister(seed),
            Method::Subtractive => Generator::subtractive(seed),
        }
    }

    /// The generator that has these parts, if they are a generator's.
    pub fn restore(method: Method, used: usize, state: Vec<u64>) -> Option<Generator> {
        let length = if method == Method::Twister { TWISTER_LENGTH } else { SUBTRACTIVE_LENGTH };
        let is_alive = state.iter().skip(1).any(|&word| word & LOW_31 != 0);
        (state.len() == length && used <= length && is_alive).then_some(Generator {
            method,
            state,
            used,
        })
    }

    pub fn parts(&self) -> (Method, usize, &[u64]) {
        (self.method, self.used, &self.state)
    }

    fn twister(seed: u64) -> Generator {
        let mut state = vec![seed; TWISTER_LENGTH];
        for index in 1..TWISTER_LENGTH {
            let mixed = spread(state[index - 1]).wrapping_mul(6_364_136_223_846_793_005);
            state[index] = mixed.wrapping_add(index as u64);
        }
        Generator { method: Method::Twister, state, used: TWISTER_LENGTH }
    }

    /// A Mersenne Twister seeded by a list, which must not be empty.
    pub fn twister_of_key(key: &[u64]) -> Generator {
        let mut generator = Generator::twister(19_650_218);
        let mut index = 1;
        let mut stir = |multiplier: u64, addend: &dyn Fn(u64) -> u64| {
            let state = &mut generator.state;
            let mixed = state[index] ^ spread(state[index - 1]).wrapping_mul(multiplier);
            state[index] = mixed.wrapping_add(addend(index as u64));
            index += 1;
            if index == TWISTER_LENGTH {
                (state[0], index) = (state[index - 1], 1);
            }
        };
        for (place, word) in (0..).zip(key).cycle().take(key.len().max(TWISTER_LENGTH)) {
            stir(3_935_559_000_370_003_845, &|_| word.wrapping_add(place));
        }
        (1..TWISTER_LENGTH).for_each(|_| stir(2_862_933_555_777_941_757, &u64::wrapping_neg));
        generator.state[0] = 1 << 63;
        generator
    }

    fn subtractive(seed: u64) -> Generator {
        let mut seed = seed & LOW_31;
        let mut state = vec![seed; SUBTRACTIVE_LENGTH];
        let (mut previous, mut next) = (seed, 1);
        for step in 1..SUBTRACTIVE_LENGTH {
            state[21 * step % SUBTRACTIVE_LENGTH - 1] = next;
            seed = seed >> 1 | (seed & 1) << 30;
            (previous, next) = (next, previous.wrapping_sub(next).wrapping_sub(seed) & LOW_31);
        }
        let mut generator = Generator { method: Method::Subtractive, state, used: 0 };
        (0..5).for_each(|_| generator.refill());
        Generator { used: 1, ..generator }
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn word(&mut self) -> u64 {
        if self.method == Method::Subtractive {
            return self.subtractive_word();
        }
        let place = self.advance();
        let mut word = self.state[place];
        word ^= word >> 29 & 0x5555_5555_5555_5555;
        word ^= word << 17 & 0x71D6_7FFF_EDA6_0000;
        word ^= word << 37 & 0xFFF7_EEE0_0000_0000;
        word ^ word >> 43
    }

    fn subtractive_word(&mut self) -> u64 {
        let [low, middle, high] = [(); 3].map(|()| {
            let place = SUBTRACTIVE_LENGTH - 1 - self.advance();
            self.state[place]
        });
        low | middle << 31 | high >> 29 << 62
    }

    #[inline]
    fn advance(&mut self) -> usize {
        if self.used >= self.state.len() {
            self.refill();
        }
        self.used += 1;
        self.used - 1
    }

    #[inline(never)]
    fn refill(&mut self) {
        self.used = 0;
        let state = &mut self.state[..];
        if self.method == Method::Subtractive {
            for index in 0..SUBTRACTIVE_LENGTH {
                let lagged = state[(index + 31) % SUBTRACTIVE_LENGTH];
                state[index] = state[index].wrapping_sub(lagged) & LOW_31;
            }
            return;
        }
        const HALF: usize = TWISTER_LENGTH / 2;
        let state = &mut state[..TWISTER_LENGTH];
        let mut twist = |index: usize, next: usize, far: usize| {
            let joined = state[index] & !LOW_31 | state[next] & LOW_31;
            state[index] =
                state[far] ^ joined >> 1 ^ ((joined & 1).wrapping_neg() & 0xB502_6F5A_A966_19E9);
        };
        (0..HALF).for_each(|index| twist(index, index + 1, index + HALF));
        (HALF..TWISTER_LENGTH - 1).for_each(|index| twist(index, index + 1, index - HALF));
        twist(TWISTER_LENGTH - 1, 0, HALF - 1);
    }

    /// A float between 0 and 1, and never either.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        const STEP: f64 = 1.0 / (1_u64 << 53) as f64;
        (((self.word() ^ 1 << 63) >> 11).max(1) as i64) as f64 * STEP
    }

    /// A number below a positive limit, by the remainder of a word that favours none.
    #[inline]
    pub fn remainder(&mut self, limit: u64) -> u64 {
        loop {
            let word = self.word();
            if (word - word % limit).checked_add(limit).is_some() {
                return word % limit;
            }
        }
    }

    /// A number below a positive limit, by scaling a fraction if that has enough bits.
    #[inline]
    pub fn scaled(&mut self, limit: u64) -> u64 {
        if limit >> 50 != 0 {
            return self.remainder(limit);
        }
        ((u128::from(self.word() ^ 1 << 63) * u128::from(limit)) >> 64) as u64
    }
}

fn spread(word: u64) -> u64 {
    word ^ word >> 62
}
