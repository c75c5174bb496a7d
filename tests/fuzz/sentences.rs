//! Well-formed J, full of awkward values.

use std::sync::LazyLock;

use fastrand::Rng;
use jlite::{Assistant, Role};

const NUMBERS: &str = "0 1 0 1 2 2 3 _1 _1 _2 _3 4 5 7 10 63 64 65 255 256 1000 65536 1114112 1e6 \
    2147483647 _2147483648 4294967296 3037000500 1e10 1e15 4611686018427387904 1e18 \
    9223372036854775807 _9223372036854775807 _9223372036854775808 9223372036854775808 \
    _ __ _. 0.5 _0.5 2.5 _0.0 1e308 _1e308 1e_308 5e_324 1j1 0j1 _1j_1 3j2 _j_ 1j_. 0j1e18 1e18j1e18";
const EXACT_NUMBERS: &str =
    "0x 1x _1x 2x 7x 1r2 _7r3 _9223372036854775808x 100000000000000000000x 1r100000000000000000000";
const SHAPES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "5",
    "100",
    "0 0",
    "0 3",
    "3 0",
    "1 1",
    "2 2",
    "2 3",
    "3 3",
    "2 0 3",
    "2 3 4",
    "1 1 1 1",
    "(63 $ 1)",
    "0 1e18",
    "1e18 0",
    "1e9 0",
    "0 1e9",
    "1e9 1e9 0",
    "2 1e18 0",
    "0 4294967296 4294967296",
    "9223372036854775807 0",
    "0 9223372036854775807",
    "3 0 1e18",
];
const OTHER_NOUNS: &[&str] = &[
    "''",
    "'a'",
    "'abc'",
    "'one two'",
    "'1 2'",
    "'+/'",
    "'y'",
    "'(a*)*b'",
    "'%d %s'",
    "'10.2'",
    "'é'",
    "a.",
    "a:",
    "(<a:)",
    "(<<a:)",
    "(<'a')",
    "(<'f')",
    "(255 0 192 { a.)",
    "(u: 55296 97)",
    "(10 u: 128512)",
    "(s: ' a b')",
    "($. 0 1 0)",
    "($. 2 2 $ 0 2)",
    "(1 $. 1e9 1e9)",
    "(<^:3000 ] 1)",
    "((,~@<)^:60 ] 1)",
    "(i. 5)",
    "(i. 3 3)",
    "(i. 2 3 4)",
    "(1 0 1)",
];
const FOREIGN_FAMILIES: &[u8] = &[0, 1, 2, 3, 3, 4, 5, 6, 7, 8, 8, 9, 9, 13, 18, 128];
const FOREIGN_NUMBERS: &[u8] =
    &[0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 11, 12, 17, 19, 37, 43, 45, 55];
const RANKS: &[&str] = &["0", "1", "2", "_1", "_", "0 1", "1 0", "_2 1 0", "3", "_3", "a:"];
const COMMON_MODIFIERS: &[&str] = &["/", "/", "\\", "\\.", "/.", "~", "&.>", "&>", "^:_1", "/\\"];

const IDIOMS: &[&str] = &[
    "+/ . *",
    "-/ . *",
    "+./ . *.",
    "<./ . +",
    "#/.",
    "+//.",
    "</.",
    "+/\\",
    ">./\\.",
    "(+/ % #)\\",
    "<;._1",
    "<;.2",
    "];.0",
    "<;.3",
    "+/;._3",
    "<.@%",
    "<.@%:",
    "I.@E.",
    "{.@/:",
    "i.&1@:=",
    "+/@:*",
    ";@:(<@,\"1)",
    "#.^:_1",
    "#^:_1",
    "|.!.0",
    "{.!.1",
    "$!.1",
    ",!.1",
    "0}",
    "(<0;0)}",
    "7&|@^",
    "+ m. 7",
    "%. m. 7",
    "+ F:. +",
    "+&.|:",
    "+//.@(*/)",
];

/// `N` is a noun, `I` a number, `L` a list, `A` an array, `P` a pattern and `V` a verb.
const STRUCTURED: &[&str] = &[
    "plot A [ require 'plot'",
    "plot L ; L [ require 'plot'",
    "('yrange ' , \": L ) plot L [ require 'plot'",
    "viewmat A [ require 'viewmat'",
    "A viewmat A [ require 'viewmat'",
    "P rxmatches P",
    "( P ; L ) rxmatch N",
    "( P ; P ) rxrplc P",
    "( P ; N ) stringreplace P",
    "P 8!:2 A",
    "P 8!:0 N",
    "( I j. I ) \": A",
    "N \". P",
    "(6!:0) P",
    "I s: N",
    "I u: L",
    "(< L ; N ) { A",
    "N (< I ; < < L ) } A",
    "( I ; L ) {:: N ; A",
    "( L ; I ) |: A",
    "( L ; L ) C. A",
    "(2 2 $ L , I ) V ;.0 A",
    "(2 2 $ I , I , L ) V ;._3 A",
    "( L ; 1 0 1) V ;.1 A",
    "L |.!. I A",
    "L {.!. N A",
    "( I ; (2 2 2 $ I , I , 0 1) ; '' ; 0 _1 0 , I ) ;: 0 1 1 0",
    "( I ; L ) p. A",
    "(< A ) p. L",
    "p. L",
    "I $. $. A",
    "( I ; N ) $. $. A",
    "1 $. L ; I ; I",
    "I ( L H. L ) I",
    "I ( V m. I ) L",
    "V ^: (< I ) N",
    "i. 3 3 [ 9!:37 L",
    "A ; N [ 9!:11 I",
    "? L [ 9!:45 N",
    "I 3!:4 N",
    "I 1!:11 < 'a' ; L",
    "I p: L",
    "I q: I",
];
const PARTS_OF_PATTERNS: &str =
    r"a a é ( ) [ ] * + ? | \1 \b (?= {9999} ^ $ . , < > 0 3 99999999999 c p m d YYYY";

pub struct Sentences<'a> {
    pub random: &'a mut Rng,
    /// The names of the standard library.
    pub library: &'a [&'a str],
    pub controls: &'a [&'a str],
}

impl Sentences<'_> {
    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.random.usize(..choices.len())].into()
    }

    fn word(&mut self, words: &str) -> String {
        self.pick(&words.split_whitespace().collect::<Vec<_>>())
    }

    fn several(&mut self, most: usize, gap: &str, one: impl Fn(&mut Self) -> String) -> String {
        (0..self.random.usize(1..=most)).map(|_| one(self)).collect::<Vec<_>>().join(gap)
    }

    pub fn primitive(&mut self, role: Role) -> String {
        static PRIMITIVES: LazyLock<Vec<(String, Role)>> = LazyLock::new(|| {
            let endings = ["", ".", ":", "..", ".:", ":.", "::"];
            let words =
                ('!'..='~').flat_map(|first| endings.map(|ending| format!("{first}{ending}")));
            let with_role = |word: String| {
                let is_one_constant =
                    word == "1:" || !word.starts_with(|first| "_023456789".contains(first));
                let found = Assistant::default().inspect(&word, 0)?;
                let role = Assistant::default().highlight(&word)[0].role;
                (found.caption.is_some() && found.range.end == word.len() && is_one_constant)
                    .then_some((word, role))
            };
            words.filter_map(with_role).collect()
        });
        let all = PRIMITIVES.iter().filter(|(_, own)| *own == role);
        self.pick(&all.map(|(word, _)| &word[..]).collect::<Vec<_>>())
    }

    pub fn number(&mut self) -> String {
        self.word(NUMBERS)
    }

    pub fn noun(&mut self, depth: u8) -> String {
        let inner = depth.saturating_sub(1);
        match self.random.u8(..if depth == 0 { 12 } else { 18 }) {
            0..=2 => format!("({})", self.number()),
            3 | 4 => format!("({})", self.several(4, " ", Self::number)),
            5 => format!("({})", self.several(3, " ", |this| this.word(EXACT_NUMBERS))),
            6 | 7 => self.pick(OTHER_NOUNS),
            8 => self.word("a b"),
            9 => format!("({})", self.several(4, " ", |this| this.word("_2 _1 0 0 1 1 2 3 4"))),
            10 | 11 => {
                let atoms = self.pick(&["0 1", "2 3", "2.5", "'ab'", "1x", "1r2", "1j1", "1;2 3"]);
                format!("({} $ {atoms})", self.pick(SHAPES))
            }
            12 => format!("({} $ , {})", self.pick(SHAPES), self.noun(inner)),
            13 => format!("(< {})", self.noun(inner)),
            14 => format!("({})", self.several(4, " ; ", |this| this.noun(inner))),
            15 => format!("({} ` {})", self.verb(inner), self.several(2, " ` ", |it| it.verb(0))),
            _ => format!("({})", self.application(inner)),
        }
    }

    pub fn verb(&mut self, depth: u8) -> String {
        let inner = depth.saturating_sub(1);
        match self.random.u8(..if depth == 0 { 12 } else { 30 }) {
            0 => {
                let family = self.random.choice(FOREIGN_FAMILIES).unwrap();
                format!("({family}!:{})", self.random.choice(FOREIGN_NUMBERS).unwrap())
            }
            1 => self.pick(self.library),
            2 if self.random.bool() => "f".into(),
            2..=11 => self.primitive(Role::Verb),
            12..=14 => format!("({} {})", self.operand(inner), self.primitive(Role::Adverb)),
            15..=18 => format!("({} {})", self.verb(inner), self.pick(COMMON_MODIFIERS)),
            19..=23 => {
                let conjunction = self.primitive(Role::Conjunction);
                format!("({} {conjunction} {})", self.operand(inner), self.operand(inner))
            }
            24..=26 => {
                let conjunction = self.word("\" \" \" ;. ;. ^: L: S: !.");
                format!("({} {conjunction} ({}))", self.verb(inner), self.pick(RANKS))
            }
            27 => format!("({} & {} ^:_1)", self.noun(0), self.verb(inner)),
            28 => {
                format!("({} {})", self.operand(inner), self.several(2, " ", |it| it.verb(inner)))
            }
            _ => format!("{{{{ {} }}}}", self.block(inner)),
        }
    }

    fn operand(&mut self, depth: u8) -> String {
        if self.random.u8(..3) == 0 { self.noun(depth.min(1)) } else { self.verb(depth) }
    }

    pub fn application(&mut self, depth: u8) -> String {
        let left = if self.random.u8(..3) == 0 { String::new() } else { self.noun(depth.min(1)) };
        format!("{left} {} {}", self.verb(depth), self.noun(depth.min(1)))
    }

    /// Arguments that are likely to suit a verb, and so to reach its inner parts.
    pub fn likely_application(&mut self) -> String {
        let atoms =
            self.pick(&["0 1", "2 0 _3", "0.5 _", "'a b'", "0 2x", "1r2", "1j1", "1;2 3", "a:"]);
        let y = match self.random.u8(..8) {
            0 => format!("($. {} $ 0 2)", self.pick(SHAPES)),
            1 | 2 => format!("({} $ {})", self.pick(SHAPES), self.several(3, " ", Self::number)),
            _ => format!("({} $ {atoms})", self.pick(SHAPES)),
        };
        let x = match self.random.u8(..8) {
            0 | 1 => String::new(),
            2 => y.clone(),
            3 => format!("({} $ {atoms})", self.pick(SHAPES)),
            4 => self.number(),
            _ => self.several(2, " ", |this| this.word("_2 _1 0 0 1 1 2 3")),
        };
        let verb = match self.random.u8(..4) {
            0 => self.primitive(Role::Verb),
            1 => self.pick(IDIOMS),
            _ => self.verb(1),
        };
        let rank = if self.random.u8(..4) == 0 { self.pick(RANKS) } else { "_".into() };
        match rank.as_str() {
            "_" => format!("{x} ({verb}) {y}"),
            rank => format!("{x} (({verb})\"({rank})) {y}"),
        }
    }

    /// A use of a verb whose arguments have a structure that chance would seldom give them.
    pub fn structured_application(&mut self) -> String {
        let form = self.pick(STRUCTURED);
        let fill = |word| match word {
            "N" => self.noun(0),
            "I" if self.random.bool() => format!("({})", self.number()),
            "I" => format!("({})", self.word("_2 _1 0 0 1 1 2 3")),
            "L" => format!("({})", self.several(4, " ", Self::number)),
            "A" => format!("({} $ {})", self.pick(SHAPES), self.several(3, " ", Self::number)),
            "P" => format!("'{}'", self.several(6, "", |this| this.word(PARTS_OF_PATTERNS))),
            "V" => self.verb(0),
            word => word.to_owned(),
        };
        form.split(' ').map(fill).collect::<Vec<_>>().join(" ")
    }

    fn block(&mut self, depth: u8) -> String {
        let forms = [
            "if. T do. B end.",
            "if. T do. B elseif. T do. B else. B end.",
            "while. T do. B end.",
            "whilst. T do. B continue. end.",
            "for_i. T do. B end.",
            "for. T do. B break. end.",
            "select. T case. T do. B fcase. T do. B case. do. B end.",
            "try. B catch. B end.",
            "try. B throw. catcht. B end.",
            "B label_again. B goto_again.",
            "assert. T return. B",
        ];
        if depth == 0 || self.random.u8(..3) == 0 {
            let target = self.pick(&["", "", "y =.", "i =.", "'x y' =.", "b =:"]);
            let left = self.pick(&["", "", "x", "y", "i", "1"]);
            return format!("{target} {left} {} y", self.verb(0));
        }
        let form = self.pick(&forms);
        let fill = |word| match word {
            "B" => self.block(depth - 1),
            "T" if self.random.bool() => "y".into(),
            "T" => self.noun(0),
            word => word.to_owned(),
        };
        form.split(' ').map(fill).collect::<Vec<_>>().join(" ")
    }

    /// Any word of the language.
    pub fn any_word(&mut self) -> String {
        match self.random.u8(..8) {
            0 => self.pick(self.controls),
            1 => self.word("( ) ( ) =: =. {{ }} {{)n {{)a : x y u v m n a_b_ a__b a_: for_i. NB."),
            2 => self.primitive(Role::Adverb),
            3 => self.primitive(Role::Conjunction),
            4 | 5 => self.verb(0),
            _ => self.noun(0),
        }
    }

    pub fn sentence(&mut self) -> String {
        let depth = self.random.u8(..3);
        match self.random.u8(..24) {
            0 => self.several(9, " ", Self::any_word),
            1 => format!("{{{{ {} }}}} 1", self.several(9, " ", Self::any_word)),
            2 => format!("{{{{ {} }}}}\"0 ] 2 # ,: {}", self.block(2), self.noun(0)),
            3 => format!("f =: {}", self.verb(2)),
            4 => format!("{} =: {}", self.word("a b"), self.noun(1)),
            5 => format!("{} {}", self.verb(2), self.pick(&["", "f.", "b. _1", "b. 0"])),
            6 => format!("5!:{} <'{}'", self.word("1 2 4 5 6"), self.word("a b f")),
            7 | 8 => format!(")explain --depth {depth} {}", self.application(depth)),
            9 => format!(")doc {}", self.any_word()),
            _ => self.application(depth),
        }
    }
}
