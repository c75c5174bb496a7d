//! Generated explicit programs give the same with and without the optimiser, to the bit. Their
//! loops run hot, and meet overflow, rounding, changes of type, aliases, redefinition and errors.

use fastrand::Rng;

use crate::session::Console;

/// The environment variable of this name asks for more.
const PROGRAMS: u64 = 120;

/// `bits` is a checksum of a noun's type, shape and every bit. `note` adds one to the log.
const PRELUDE: &str = "bits =: {{ 128!:3 (3!:1) y }}\nnote =: {{ LOG =: LOG , bits y }}\n\
    twice =: {{ u u y }}\nsum =: +/";

const NUMBERS: &[&str] = &[
    "0",
    "1",
    "2",
    "7",
    "_3",
    "0.1",
    "1.7",
    "_0.3",
    "1e17",
    "3037000500",
    "4611686018427387904",
    "_9223372036854775807",
    "3x",
    "1r3",
];
const LISTS: &[&str] = &[
    "% 1 + i. 130",
    "0.1 * i. 12",
    "3 + %: i. 30",
    "i. 12",
    "12 $ 1 0 0",
    "4611686018427387904 - i. 14",
    "120 $ 4611686018427387904 _4611686018427387904 4611686018427387903",
];
const DYADS: &[&str] = &["+", "+", "-", "*", "%", "<.", ">.", "|", "=", "<", ">:", "g"];
const MONADS: &[&str] =
    &["-", "|", "<.", ">.", ">:", "-:", "+:", "*", "%", "f", "f^:2", "f\"0", "f twice", "(f g ])"];
const SUMMARIES: &[&str] = &[
    "+/",
    "sum",
    "-/",
    "*/",
    ">./",
    "#",
    "{:",
    "(+/ % #)",
    "+/@:*~",
    "(+/ . *)~",
    "{:@(+/\\)",
    "{.@(+/\\.)",
    "{:@(-/\\)",
    "+/@:(f\"0)",
    "0.5&#.",
    "+/@(<@(G@.0) ;@] ])",
];
const TRANSFORMS: &[&str] = &[
    "|.",
    "1&|.",
    "+/\\",
    "sum\\",
    "+/\\.",
    "(+/ % #)\\",
    "f\"0",
    "/:~",
    "(] , 10&(+/\\))",
    "(] , _5&(+/\\))",
    "(] , (2 | i.@#) +//. ])",
    "(] , (0 = 5 | i.@#) +/;.1 ])",
    "(+/ % #)\"1@(12 5&$)",
    "(+/@:*~)\"1@(13 4&$)",
    "(0.3&#.@|.)\"1@(13 6&$)",
    "+/@(100 12&$)",
    ";@(<@f\"0)",
    ";@(<@(G@.0))",
];
const MEANINGS_OF_F: &[&str] = &[
    ">:",
    "0.1&+",
    "{{ y * 1.1 }}",
    "{{ if. 3 < {. y do. y % 3 else. y + 1 end. }}",
    "*~",
    "+/",
    "-`+:@.(2 > {.)",
    "{{ y + K }}",
    "(3 | ]) M.",
    "{{ 'a' + y }}",
];
const MEANINGS_OF_G: &[&str] =
    &["+", "-~", "{{ x + y % 7 }}", "+&f", "(* - +)", "<.@%", "{{ x * K }}"];

struct Writer(Rng);

impl Writer {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.usize(..choices.len())]
    }

    fn atom(&mut self, depth: usize) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            let choices = if self.0.bool() { NUMBERS } else { &["p", "q", "i", "K"] };
            return format!("({})", self.pick(choices));
        };
        match self.0.u8(..7) {
            0..3 => format!("({} {} {})", self.atom(depth), self.pick(DYADS), self.atom(depth)),
            3 | 4 => format!("({} {})", self.pick(MONADS), self.atom(depth)),
            5 => format!("({} {})", self.pick(SUMMARIES), self.list_name()),
            _ => format!("((12 | i) {{ {})", self.list_name()),
        }
    }

    fn list_name(&mut self) -> &'static str {
        self.pick(&["a", "b", "L"])
    }

    fn list(&mut self) -> String {
        let name = self.list_name();
        match self.0.u8(..6) {
            0 => name.into(),
            1 => self.pick(LISTS).into(),
            2 => format!("{name} {} {}", self.pick(DYADS), self.atom(0)),
            _ => format!("{} {name}", self.pick(TRANSFORMS)),
        }
    }

    fn statement(&mut self) -> String {
        let (scalar, list) = (self.pick(&["p =.", "q =.", "K =:"]), self.list_name());
        let give = format!("{list} {}", if list == "L" { "=:" } else { "=." });
        let turn = self.0.u8(5..20);
        match self.0.u8(..14) {
            0..3 => format!("{scalar} {}", self.atom(2)),
            3 => format!("'p q' =. {} ; {}", self.atom(1), self.atom(1)),
            4 | 5 => format!("{give} ({{.~ 140 <. #) {}", self.list()),
            6 => format!("{give} {list} , {}", self.atom(1)),
            7 => format!("{give} (}}. {list}) , {}", self.atom(1)),
            8 => format!("{give} {} (13 | i)}} {list}", self.atom(1)),
            9 => format!("kept =. (< {list}) , _2 {{. kept"),
            10 => format!("if. i = {turn} do. f =: {} end.", self.pick(MEANINGS_OF_F)),
            11 => format!("if. i = {turn} do. g =: {} end.", self.pick(MEANINGS_OF_G)),
            12 => format!("if. i = {turn} do. 9!:19 ] 0 end."),
            _ => format!("while. 0 < 1 + q =. {} do. break. end.", self.atom(1)),
        }
    }

    fn program(&mut self) -> String {
        let guarded = |statement| format!("try. {statement} catch. note 13!:11 '' end.\n");
        let body: String = (0..5).map(|_| guarded(self.statement())).collect();
        let [f, g] = [MEANINGS_OF_F, MEANINGS_OF_G].map(|meanings| self.pick(meanings));
        let [p, q, k] = [NUMBERS; 3].map(|numbers| self.pick(numbers));
        let [a, b, l] = [LISTS; 3].map(|lists| self.pick(lists));
        // Exact numbers may double in length on every turn.
        let tame = "'p q' =. tame&.> p ; < q\nK =: tame K\na =. tame a\nb =. tame b\nL =: tame L";
        format!(
            "f =: {f}\ng =: {g}\nG =: f`-\nK =: {k}\nL =: {l}\nLOG =: ''\n0 0 $ 9!:19 ] 2 ^ _44\n\
             tame =: x:^:_1^:(64 128 e.~ 3!:0)\n\
             run =: 3 : 0\np =. {p}\nq =. {q}\na =. {a}\nb =. {b}\nkept =. 2 $ a:\n\
             for_i. i. 24 do.\n{body}note p ; q ; K ; a ; b ; L ; < kept\n{tame}\nend.\n\
             (# LOG) , bits LOG\n)\nrun 0"
        )
    }
}

#[test]
fn generated_programs_agree_with_and_without_the_optimiser() {
    let count = std::env::var("PROGRAMS").map_or(PROGRAMS, |count| count.parse().unwrap());
    let (mut quick, mut literal) = (Console::new(), Console::new());
    literal.session.set_optimised(false);
    assert_eq!(quick.answer(PRELUDE) + &literal.answer(PRELUDE), "");
    for seed in 0..count {
        let program = Writer(Rng::with_seed(seed)).program();
        let (ours, plain) = (quick.answer(&program), literal.answer(&program));
        assert!(!plain.contains('|'), "seed {seed}\n{program}\n{plain}");
        assert_eq!(ours, plain, "seed {seed}\n{program}");
    }
}

#[test]
fn watching_a_sentence_changes_no_bit_of_its_result() {
    let mut console = Console::new();
    console.answer(&format!("{PRELUDE}\nf =: 0.1&+\nG =: f`-\nv =: % 1 + i. 300"));
    for verb in SUMMARIES.iter().chain(TRANSFORMS) {
        console.answer(&format!(")explain watched =: {verb} v"));
        assert_eq!(console.answer(&format!("watched -:&bits {verb} v")), "1\n", "{verb}");
    }
}

#[test]
fn settings_belong_to_one_interpreter() {
    let (mut exact, mut tolerant) = (Console::new(), Console::new());
    assert_eq!(exact.answer("0 0 $ 9!:19 ] 0\n0.3 = 0.1 + 0.2"), "0\n");
    assert_eq!(tolerant.answer("0.3 = 0.1 + 0.2"), "1\n");
    assert_eq!(exact.answer("0.3 = 0.1 + 0.2"), "0\n");
}
