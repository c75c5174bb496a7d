//! The table of primitives.

use super::{INFINITE, Part, Ranks};

/// What the vocabulary says of a primitive.
pub struct Description {
    pub spelling: &'static str,
    pub part: Part,
    pub ranks: Ranks,
    /// The English name with one argument, or nothing if there is no such case.
    pub monad: &'static str,
    /// The English name with two arguments, or nothing if there is no such case.
    pub dyad: &'static str,
}

/// `__:`, `_9:` to `9:`, and `_:`.
const CONSTANTS: [&str; 21] = [
    "__:", "_9:", "_8:", "_7:", "_6:", "_5:", "_4:", "_3:", "_2:", "_1:", "0:", "1:", "2:", "3:",
    "4:", "5:", "6:", "7:", "8:", "9:", "_:",
];

macro_rules! primitives {
    (@rank _) => { INFINITE };
    (@rank $rank:literal) => { $rank };
    ($($name:ident $spelling:literal $part:ident [$($rank:tt)*] $monad:literal $dyad:literal;)*) => {
        /// A primitive, named for its best-known meaning.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Primitive {
            $(#[doc = $spelling] $name,)*
            /// The constant verbs `_9:` to `9:`; 10 stands for `_:`, and -10 for `__:`.
            Constant(i8),
        }

        impl Primitive {
            pub fn all() -> impl Iterator<Item = Primitive> {
                [$(Primitive::$name),*].into_iter().chain((-10..=10).map(Primitive::Constant))
            }

            pub fn from_spelling(word: &[u8]) -> Option<Primitive> {
                match str::from_utf8(word).ok()? {
                    $($spelling => Some(Primitive::$name),)*
                    word => (-10..).zip(CONSTANTS).find_map(|(value, spelling)| {
                        (spelling == word).then_some(Primitive::Constant(value))
                    }),
                }
            }

            pub fn description(self) -> Description {
                match self {
                    $(Primitive::$name => Description {
                        spelling: $spelling,
                        part: Part::$part,
                        ranks: Ranks::new($(primitives!(@rank $rank)),*),
                        monad: $monad,
                        dyad: $dyad,
                    },)*
                    Primitive::Constant(value) => Description {
                        spelling: CONSTANTS[(value + 10) as usize],
                        part: Part::Verb,
                        ranks: Ranks::WHOLE,
                        monad: "Constant",
                        dyad: "Constant",
                    },
                }
            }

            pub fn spelling(self) -> &'static str {
                self.description().spelling
            }
        }
    };
}

primitives! {
    Alphabet       "a."   Noun        [_ _ _]  "Alphabet"                "";
    Ace            "a:"   Noun        [_ _ _]  "Ace"                     "";

    Equal          "="    Verb        [_ 0 0]  "Self-Classify"           "Equal";
    Less           "<"    Verb        [_ 0 0]  "Box"                     "Less Than";
    Lesser         "<."   Verb        [0 0 0]  "Floor"                   "Lesser Of";
    AtMost         "<:"   Verb        [0 0 0]  "Decrement"               "Less Or Equal";
    Greater        ">"    Verb        [0 0 0]  "Open"                    "Larger Than";
    Larger         ">."   Verb        [0 0 0]  "Ceiling"                 "Larger Of";
    AtLeast        ">:"   Verb        [0 0 0]  "Increment"               "Larger Or Equal";
    Plus           "+"    Verb        [0 0 0]  "Conjugate"               "Plus";
    Or             "+."   Verb        [0 0 0]  "Real And Imaginary"      "Or, GCD";
    Double         "+:"   Verb        [0 0 0]  "Double"                  "Not-Or";
    Times          "*"    Verb        [0 0 0]  "Signum"                  "Times";
    And            "*."   Verb        [0 0 0]  "Length And Angle"        "And, LCM";
    Square         "*:"   Verb        [0 0 0]  "Square"                  "Not-And";
    Minus          "-"    Verb        [0 0 0]  "Negate"                  "Minus";
    Not            "-."   Verb        [0 _ _]  "Not"                     "Less";
    Match          "-:"   Verb        [0 _ _]  "Halve"                   "Match";
    Divide         "%"    Verb        [0 0 0]  "Reciprocal"              "Divide";
    MatrixDivide   "%."   Verb        [2 _ 2]  "Matrix Inverse"          "Matrix Divide";
    Root           "%:"   Verb        [0 0 0]  "Square Root"             "Root";
    Exponent       "^"    Verb        [0 0 0]  "Exponential"             "Power";
    Logarithm      "^."   Verb        [0 0 0]  "Natural Log"             "Logarithm";
    Shape          "$"    Verb        [_ 1 _]  "Shape Of"                "Shape";
    Sparse         "$."   Verb        [_ _ _]  "Sparse"                  "Sparse";
    SelfReference  "$:"   Verb        [_ _ _]  "Self-Reference"          "Self-Reference";
    Nub            "~."   Verb        [_ _ _]  "Nub"                     "";
    NotEqual       "~:"   Verb        [_ 0 0]  "Nub Sieve"               "Not Equal";
    Residue        "|"    Verb        [0 0 0]  "Magnitude"               "Residue";
    Reverse        "|."   Verb        [_ 1 _]  "Reverse"                 "Rotate";
    Transpose      "|:"   Verb        [_ 1 _]  "Transpose"               "Rearrange Axes";
    Append         ","    Verb        [_ _ _]  "Ravel"                   "Append";
    Stitch         ",."   Verb        [_ _ _]  "Ravel Items"             "Stitch";
    Laminate       ",:"   Verb        [_ _ _]  "Itemize"                 "Laminate";
    Link           ";"    Verb        [_ _ _]  "Raze"                    "Link";
    Words          ";:"   Verb        [1 _ _]  "Words"                   "Sequential Machine";
    Tally          "#"    Verb        [_ 1 _]  "Tally"                   "Copy";
    Base           "#."   Verb        [1 1 1]  "Base 2"                  "Base";
    Antibase       "#:"   Verb        [_ 1 0]  "Antibase 2"              "Antibase";
    Factorial      "!"    Verb        [0 0 0]  "Factorial"               "Out Of";
    GradeUp        "/:"   Verb        [_ _ _]  "Grade Up"                "Sort Up";
    GradeDown      "\\:"  Verb        [_ _ _]  "Grade Down"              "Sort Down";
    Left           "["    Verb        [_ _ _]  "Same"                    "Left";
    Cap            "[:"   Verb        [_ _ _]  "Cap"                     "Cap";
    Right          "]"    Verb        [_ _ _]  "Same"                    "Right";
    From           "{"    Verb        [1 0 _]  "Catalogue"               "From";
    Take           "{."   Verb        [_ 1 _]  "Head"                    "Take";
    Tail           "{:"   Verb        [_ _ _]  "Tail"                    "";
    Fetch          "{::"  Verb        [_ 1 _]  "Map"                     "Fetch";
    Drop           "}."   Verb        [_ 1 _]  "Behead"                  "Drop";
    Curtail        "}:"   Verb        [_ _ _]  "Curtail"                 "";
    Do             "\"."  Verb        [1 _ _]  "Do"                      "Numbers";
    Format         "\":"  Verb        [_ 1 _]  "Default Format"          "Format";
    Roll           "?"    Verb        [0 0 0]  "Roll"                    "Deal";
    FixedRoll      "?."   Verb        [_ 0 0]  "Fixed-Seed Roll"         "Fixed-Seed Deal";
    Anagram        "A."   Verb        [1 0 _]  "Anagram Index"           "Anagram";
    Precision      "c."   Verb        [_ _ _]  "Numeric Precision"       "Change Precision";
    Cycle          "C."   Verb        [1 1 _]  "Cycle-Direct"            "Permute";
    Member         "e."   Verb        [_ _ _]  "Raze In"                 "Member Of";
    Find           "E."   Verb        [0 _ _]  ""                        "Find Matches";
    Integers       "i."   Verb        [1 _ _]  "Integers"                "Index Of";
    Steps          "i:"   Verb        [0 _ _]  "Steps"                   "Index Of Last";
    Indices        "I."   Verb        [1 _ _]  "Indices"                 "Interval Index";
    Imaginary      "j."   Verb        [0 0 0]  "Imaginary"               "Complex";
    Level          "L."   Verb        [_ _ _]  "Level Of"                "";
    Circle         "o."   Verb        [0 0 0]  "Pi Times"                "Circle Function";
    Polynomial     "p."   Verb        [1 1 0]  "Roots"                   "Polynomial";
    Derivative     "p.."  Verb        [1 0 1]  "Polynomial Derivative"   "Polynomial Integral";
    Primes         "p:"   Verb        [0 _ _]  "Prime"                   "Prime Facts";
    Factors        "q:"   Verb        [_ 0 0]  "Prime Factors"           "Prime Exponents";
    Polar          "r."   Verb        [0 0 0]  "Angle"                   "Polar";
    Symbol         "s:"   Verb        [_ _ _]  "Symbol"                  "Symbol Conversion";
    Threads        "T."   Verb        [_ _ _]  "Threads"                 "Threads";
    Unicode        "u:"   Verb        [_ _ _]  "Unicode"                 "Unicode Conversion";
    CallersU       "u."   Verb        [_ _ _]  "Caller's u"              "Caller's u";
    CallersV       "v."   Verb        [_ _ _]  "Caller's v"              "Caller's v";
    Exact          "x:"   Verb        [_ _ _]  "Extend Precision"        "Exact Conversion";
    EndFold        "Z:"   Verb        [_ _ _]  ""                        "Terminate Fold";

    Reflex         "~"    Adverb      [_ _ _]  "Reflex"                  "Passive";
    Insert         "/"    Adverb      [_ _ _]  "Insert"                  "Table";
    Key            "/."   Adverb      [_ _ _]  "Oblique"                 "Key";
    KeyDyad        "/.."  Adverb      [_ _ _]  ""                        "Key Dyad";
    Prefix         "\\"   Adverb      [_ _ _]  "Prefix"                  "Infix";
    Suffix         "\\."  Adverb      [_ _ _]  "Suffix"                  "Outfix";
    Amend          "}"    Adverb      [_ _ _]  "Item Amend"              "Amend";
    Identity       "]:"   Adverb      [_ _ _]  "Identity"                "Identity";
    Bitwise        "b."   Adverb      [_ _ _]  "Boolean, Verb Facts"     "Boolean, Bitwise";
    Fix            "f."   Adverb      [_ _ _]  "Fix"                     "Fix";
    Memo           "M."   Adverb      [_ _ _]  "Memo"                    "Memo";

    Power          "^:"   Conjunction [_ _ _]  "Power Of Verb"           "Power Of Verb";
    Dot            "."    Conjunction [_ _ _]  "Determinant"             "Dot Product";
    Define         ":"    Conjunction [_ _ _]  "Definition"              "Definition";
    Obverse        ":."   Conjunction [_ _ _]  "Obverse"                 "Obverse";
    Adverse        "::"   Conjunction [_ _ _]  "Adverse"                 "Adverse";
    Cut            ";."   Conjunction [_ _ _]  "Cut"                     "Cut";
    Fit            "!."   Conjunction [_ _ _]  "Fit"                     "Fit";
    Foreign        "!:"   Conjunction [_ _ _]  "Foreign"                 "Foreign";
    Lev            "[."   Conjunction [_ _ _]  "Lev"                     "Lev";
    Dex            "]."   Conjunction [_ _ _]  "Dex"                     "Dex";
    Rank           "\""   Conjunction [_ _ _]  "Rank"                    "Rank";
    Tie            "`"    Conjunction [_ _ _]  "Tie"                     "Tie";
    Evoke          "`:"   Conjunction [_ _ _]  "Evoke Gerund"            "Evoke Gerund";
    Atop           "@"    Conjunction [_ _ _]  "Atop"                    "Atop";
    Agenda         "@."   Conjunction [_ _ _]  "Agenda"                  "Agenda";
    At             "@:"   Conjunction [_ _ _]  "At"                      "At";
    Compose        "&"    Conjunction [_ _ _]  "Bond, Compose"           "Compose";
    Under          "&."   Conjunction [_ _ _]  "Under"                   "Under";
    UnderWhole     "&.:"  Conjunction [_ _ _]  "Under Whole"             "Under Whole";
    Appose         "&:"   Conjunction [_ _ _]  "Appose"                  "Appose";
    Fold           "F."   Conjunction [_ _ _]  "Fold"                    "Fold";
    FoldForward    "F.."  Conjunction [_ _ _]  "Fold Forward"            "Fold Forward";
    FoldReverse    "F.:"  Conjunction [_ _ _]  "Fold Reverse"            "Fold Reverse";
    FoldAll        "F:"   Conjunction [_ _ _]  "Fold Multiple"           "Fold Multiple";
    FoldAllForward "F:."  Conjunction [_ _ _]  "Fold Multiple Forward"   "Fold Multiple Forward";
    FoldAllReverse "F::"  Conjunction [_ _ _]  "Fold Multiple Reverse"   "Fold Multiple Reverse";
    Hypergeometric "H."   Conjunction [_ _ _]  "Hypergeometric"          "Hypergeometric";
    LevelAt        "L:"   Conjunction [_ _ _]  "Level At"                "Level At";
    Modular        "m."   Conjunction [_ _ _]  "Modular"                 "Modular";
    Spread         "S:"   Conjunction [_ _ _]  "Spread"                  "Spread";
    Task           "t."   Conjunction [_ _ _]  "Task"                    "Task";
}
