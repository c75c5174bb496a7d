//! J's classes of error, with the numbers that `13!:8` and `13!:11` use.

macro_rules! classes {
    ($($name:ident $number:literal $text:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
/// J's kinds of error, which programs can see by name and by number.
        pub enum Class {
            $($name = $number,)*
        }

        impl Class {
            pub const ALL: &[Class] = &[$(Class::$name),*];

            /// What J prints after the `|`.
            pub fn text(self) -> &'static str {
                match self {
                    $(Class::$name => $text,)*
                }
            }
        }
    };
}

classes! {
    Attention 1 "attention interrupt";
    Break 2 "break";
    Domain 3 "domain error";
    IllFormedName 4 "ill-formed name";
    IllFormedNumber 5 "ill-formed number";
    Index 6 "index error";
    Interface 7 "interface error";
    InputInterrupt 8 "input interrupt";
    Length 9 "length error";
    Limit 10 "limit error";
    Nonce 11 "nonce error";
    Assertion 12 "assertion failure";
    OpenQuote 13 "open quote";
    Rank 14 "rank error";
    Spelling 16 "spelling error";
    Stack 17 "stack error";
    Stop 18 "stop";
    Syntax 19 "syntax error";
    System 20 "system error";
    Value 21 "value error";
    Memory 22 "out of memory";
    Control 23 "control error";
    FileAccess 24 "file access error";
    FileName 25 "file name error";
    FileNumber 26 "file number error";
    TimeLimit 27 "time limit";
    Security 28 "security violation";
    SparseElements 29 "non-unique sparse elements";
    Locale 30 "locale error";
    ReadOnly 31 "read-only data";
    Allocation 32 "allocation error";
    NotANumber 33 "NaN error";
    NounRequired 34 "noun result was required";
    UncaughtThrow 35 "uncaught throw.";
    FoldLimit 36 "fold limit";
    Valence 37 "valence error";
    NoResult 48 "no result";
    Untimely 50 "untimely request";
}

impl Class {
    pub fn from_number(number: u8) -> Option<Class> {
        Class::ALL.iter().copied().find(|&class| class as u8 == number)
    }
}
