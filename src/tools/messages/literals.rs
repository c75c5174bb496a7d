//! A small noun as the J that a person would type for it.

use dashu_base::BitTest;
use dashu_ratio::RBig;

use crate::display::numerals::{write_complex, write_float};
use crate::display::{self, Settings};
use crate::noun::{Complex, Kind, Noun, Rational, Symbol};
use crate::syntax::lex;
use crate::text::{axes, printable};

/// A noun with more atoms than this has no literal.
const MOST_ATOMS: usize = 40;

/// How nearly a literal must give the noun back. Each case keeps its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fidelity {
    /// It is displayed as the noun is, so floats are rounded.
    Display,
    /// It computes as the noun does.
    Value,
    /// Whole floats, and integers that are 0 or 1, keep their types too.
    Type,
}

pub fn literal(noun: &Noun, fidelity: Fidelity) -> Option<String> {
    if noun.is_sparse() || noun.len() > MOST_ATOMS {
        return None;
    }
    let atoms = match noun.kind() {
        kind if noun.is_empty() && kind.is_text() => "''".into(),
        Kind::Boxed if noun.is_empty() => "a:".into(),
        _ if noun.is_empty() => "0".into(),
        Kind::Boxed => boxes(noun.slice()?, fidelity)?,
        Kind::Character => text(noun.slice()?),
        Kind::Wide | Kind::Unicode => wide_text(noun, fidelity)?,
        Kind::Symbol => {
            let symbols = noun.slice::<Symbol>()?.iter();
            let names: Vec<Noun> = symbols.map(|symbol| Noun::text(symbol.text())).collect();
            format!("s:{}", boxes(&names, fidelity)?)
        }
        _ => numbers(noun, fidelity)?,
    };
    Some(match noun.shape() {
        [1] => format!(",{atoms}"),
        [0] if noun.kind().is_text() => atoms,
        [] => atoms,
        &[length] if length > 1 => atoms,
        shape => format!("{}${atoms}", axes(shape)),
    })
}

/// Some J, in parentheses unless it is one word or has them already.
pub fn enclosed(text: &str) -> String {
    if is_whole(text) { text.into() } else { format!("({text})") }
}

/// Some J without the parentheses that are round all of it.
pub fn unenclosed(text: &str) -> &str {
    let inside = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    inside.filter(|_| is_whole(text)).map_or(text, str::trim)
}

fn is_whole(text: &str) -> bool {
    let depths = lex(text.as_bytes()).scan(0, |depth, (_, word)| {
        *depth += match &text.as_bytes()[word] {
            b"(" => 1,
            b")" => -1,
            _ => 0,
        };
        Some(*depth)
    });
    depths.filter(|&depth| depth == 0).count() <= 1
}

fn boxes(contents: &[Noun], fidelity: Fidelity) -> Option<String> {
    let is_exact =
        fidelity == Fidelity::Display && contents.iter().any(|noun| noun.kind().is_exact());
    let fidelity = if is_exact { Fidelity::Value } else { fidelity };
    let plain =
        |noun: &Noun| (!noun.has_boxes() && noun.rank() <= 1).then(|| literal(noun, fidelity))?;
    if let [only] = contents {
        return Some(format!("<{}", plain(only)?));
    }
    let each = contents.iter().map(|noun| Some(enclosed(&plain(noun)?)));
    Some(each.collect::<Option<Vec<_>>>()?.join(";"))
}

/// What cannot stand between quotes is joined on by its name or its code.
fn text(bytes: &[u8]) -> String {
    let mut pieces: Vec<String> = Vec::new();
    let by_code = |byte: &u8| match byte {
        b'\n' => "LF".into(),
        b'\r' => "CR".into(),
        b'\t' => "TAB".into(),
        _ => format!("({byte}{{a.)"),
    };
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars().map(String::from) {
            if printable(letter.as_bytes()) != letter {
                pieces.extend(letter.as_bytes().iter().map(by_code));
                continue;
            }
            let mut open = pieces.pop_if(|last| last.starts_with('\'')).unwrap_or("''".into());
            open.insert_str(open.len() - 1, &letter.replace('\'', "''"));
            pieces.push(open);
        }
        pieces.extend(chunk.invalid().iter().map(by_code));
    }
    pieces.join(",")
}

fn wide_text(noun: &Noun, fidelity: Fidelity) -> Option<String> {
    let codes = noun.atoms::<u32>().ok()?;
    let letters: Option<String> = codes.iter().map(|&code| char::from_u32(code)).collect();
    Some(match letters.filter(|_| fidelity == Fidelity::Display) {
        Some(letters) => text(letters.as_bytes()),
        None => {
            let codes: Vec<String> = codes.iter().map(u32::to_string).collect();
            format!("{}u:{}", if noun.kind() == Kind::Wide { "" } else { "10 " }, codes.join(" "))
        }
    })
}

fn numbers(noun: &Noun, fidelity: Fidelity) -> Option<String> {
    if noun.kind().is_exact() && has_long_number(noun) {
        return None;
    }
    let numeral = |place| {
        let atom = noun.atom_at(place).ok()?;
        match atom.kind() {
            Kind::Float | Kind::Complex if fidelity != Fidelity::Display => {
                Some(exact_numeral(atom.scalar().ok()?))
            }
            _ => Some(display::lines(&atom, &Settings::default()).concat()),
        }
    };
    let text = (0..noun.len()).map(numeral).collect::<Option<Vec<_>>>()?.join(" ");
    let is_whole =
        || text.ends_with(|last: char| last.is_ascii_digit()) && !text.contains(['.', 'e']);
    let has_long_numeral = text.split(' ').any(|numeral| numeral.len() > 12);
    Some(match (noun.kind(), fidelity) {
        (_, Fidelity::Display) => text,
        (Kind::Extended, _) => text + "x",
        (Kind::Rational, _) if !text.contains('r') && is_whole() => text + "r1",
        // So long an integer would be compared with no tolerance.
        (Kind::Float, _) if is_whole() && (fidelity == Fidelity::Type || has_long_numeral) => {
            text + ".0"
        }
        (Kind::Complex, Fidelity::Type) if !text.contains('j') => text + "j0",
        (Kind::Integer, Fidelity::Type) if text.split(' ').all(|bit| matches!(bit, "0" | "1")) => {
            format!("0{text}")
        }
        _ => text,
    })
}

/// The shortest numeral that is read back as this very number.
pub fn exact_numeral(number: Complex) -> String {
    let digits = |float: f64| {
        let is_enough = |&precision: &usize| {
            let mut text = Vec::new();
            write_float(&mut text, float, precision);
            !float.is_finite()
                || String::from_utf8_lossy(&text).replace('_', "-").parse() == Ok(float)
        };
        (Settings::default().precision..17).find(is_enough).unwrap_or(17)
    };
    let mut text = Vec::new();
    write_complex(&mut text, number, digits(number.re).max(digits(number.im)));
    String::from_utf8_lossy(&text).into_owned()
}

/// Whether a number is too long to quote, which it could take minutes to find out by writing it.
fn has_long_number(exact: &Noun) -> bool {
    let bits = |number: &RBig| number.numerator().bit_len() + number.denominator().bit_len();
    let is_long = |number: &Rational| number.finite().is_some_and(|number| bits(number) > 1000);
    exact.atoms::<Rational>().map_or(true, |numbers| numbers.iter().any(is_long))
}
