//! A noun as the J text that makes it.

use crate::array::{Convert, collect, reserve, try_collect};
use crate::display::numerals::{
    write_complex, write_extended, write_float, write_integer, write_rational,
};
use crate::error::{Error, Result};
use crate::limits;
use crate::noun::{Complex, Extended, Kind, Noun, Rational, Sparse, Symbol};
use crate::syntax::{Lexeme, lex};

/// Enough significant digits to give back any float.
pub const FULL_PRECISION: usize = 18;
/// A shorter list is written out even if it has a pattern.
const SHORTEST_PATTERN: usize = 8;
/// What may part the texts of a list of boxes, in order of preference.
const SEPARATORS: &[u8] = b" |/\\!#$%&*+,-:;<=>?@^~";

pub fn spell(noun: &Noun, precision: usize) -> Result<Vec<u8>> {
    limits::descend()?;
    limits::poll()?;
    if let Some(parts) = noun.as_sparse() {
        return sparse(noun.shape(), parts, precision);
    }
    match noun.kind() {
        _ if noun.is_empty() => Ok(empty(noun)),
        Kind::Character => characters(noun),
        Kind::Wide => Ok([b"u: ", &codes(noun)?[..]].concat()),
        Kind::Unicode => Ok([b"10&u: ", &codes(noun)?[..]].concat()),
        Kind::Boxed => boxes(noun, precision),
        Kind::Symbol => {
            let texts =
                collect(noun.atoms::<Symbol>()?.iter().map(|name| Noun::text(name.text())))?;
            Ok([b"s: ", &boxes(&Noun::new(noun.shape(), texts), precision)?[..]].concat())
        }
        _ => numbers(noun, true, precision),
    }
}

/// The text, in parentheses unless it is one word.
pub fn as_operand(text: Vec<u8>) -> Vec<u8> {
    if lex(&text).nth(1).is_some() { enclose(&text) } else { text }
}

pub fn enclose(text: &[u8]) -> Vec<u8> {
    [b"(", text, b")"].concat()
}

pub fn quote(text: &[u8]) -> Vec<u8> {
    let doubled = text.iter().flat_map(|&byte| [byte].repeat(1 + usize::from(byte == b'\'')));
    [b'\''].into_iter().chain(doubled).chain([b'\'']).collect()
}

fn axes(shape: &[usize]) -> String {
    shape.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

/// Gives a shape to the text of a ravel, where one atom is written as an atom.
fn shaped(shape: &[usize], ravel: &[u8]) -> Vec<u8> {
    let prefix = match shape {
        [1] => ",".into(),
        [] | [_] => String::new(),
        [_, 1] => ",.".into(),
        [1, _] => ",:".into(),
        _ => axes(shape) + "$",
    };
    [prefix.as_bytes(), ravel].concat()
}

fn empty(noun: &Noun) -> Vec<u8> {
    let shape = axes(noun.shape());
    let text = if noun.rank() == 1 { "''".into() } else { format!("{shape}$''") };
    let atom = match noun.kind() {
        Kind::Character => return text.into(),
        Kind::Wide => return format!("u: {text}").into(),
        Kind::Unicode => return format!("10&u: {text}").into(),
        Kind::Boolean => "0",
        Kind::Integer => "00",
        Kind::Boxed => "a:",
        Kind::Extended => "0x",
        Kind::Rational => "0r0",
        Kind::Symbol => "s: ' '",
        Kind::Float => "0.",
        Kind::Complex => "0j0",
    };
    format!("{shape}${atom}").into()
}

fn may_have_pattern(noun: &Noun) -> bool {
    noun.len() >= if noun.rank() > 1 { 2 } else { SHORTEST_PATTERN }
}

/// Whether the atoms are numbers or bytes that are all exactly the same.
fn is_uniform(noun: &Noun) -> Result<bool> {
    fn all_equal<T: Convert + PartialEq>(noun: &Noun) -> Result<bool> {
        Ok(noun.atoms::<T>()?.windows(2).all(|pair| pair[0] == pair[1]))
    }
    match noun.kind() {
        Kind::Character => all_equal::<u8>(noun),
        Kind::Boolean | Kind::Integer => all_equal::<i64>(noun),
        Kind::Extended | Kind::Rational => all_equal::<Rational>(noun),
        _ => all_equal::<Complex>(noun),
    }
}

/// Numbers, which are `marked` if their type must show in the text.
fn numbers(noun: &Noun, marked: bool, precision: usize) -> Result<Vec<u8>> {
    if may_have_pattern(noun) {
        let shape = axes(noun.shape());
        if is_uniform(noun)? {
            return Ok(
                [shape.as_bytes(), b"$", &ravel(&noun.atom_at(0)?, marked, precision)?].concat()
            );
        }
        if let Some(step) = step(noun) {
            let first = noun.atom_at(0)?;
            let start =
                if first.is_true()? { ravel(&first, marked, precision)? } else { Vec::new() };
            let step = ravel(&step, false, precision)?;
            let is_countdown = !noun.atom_at(noun.len() - 1)?.is_true()?;
            let plus: &[u8] = if start.is_empty() { b"" } else { b"+" };
            let prefix = match &step[..] {
                b"_1" if is_countdown => {
                    return Ok(format!("i._{}", shape.replace(' ', " _")).into());
                }
                b"_1" => [&start[..], b"-"].concat(),
                b"1" => [&start, plus].concat(),
                _ => [&start, plus, &step, b"*"].concat(),
            };
            return Ok([&prefix[..], b"i.", shape.as_bytes()].concat());
        }
    }
    Ok(shaped(noun.shape(), &ravel(noun, marked, precision)?))
}

/// The difference between neighbours, if it is the same throughout.
fn step(noun: &Noun) -> Option<Noun> {
    if let Some(floats) = noun.slice::<f64>() {
        let step = floats[1] - floats[0];
        let fits = |(index, &float): (usize, &f64)| float == floats[0] + step * index as f64;
        return floats.iter().enumerate().all(fits).then(|| Noun::atom(step));
    }
    let integers = noun.atoms::<i64>().ok().filter(|_| noun.kind() != Kind::Complex)?;
    let step = integers[1].checked_sub(integers[0])?;
    step.checked_mul(integers.len() as i64)?;
    let fits = |pair: &[i64]| pair[1].checked_sub(pair[0]) == Some(step);
    integers.windows(2).all(fits).then(|| Noun::atom(step))
}

fn ravel(noun: &Noun, marked: bool, precision: usize) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    for index in 0..noun.len() {
        reserve(&mut text, 64)?;
        let atom = noun.atom_at(index)?;
        match noun.kind() {
            Kind::Float => write_float(&mut text, atom.scalar()?, precision),
            Kind::Complex => write_complex(&mut text, atom.scalar::<Complex>()?, precision),
            Kind::Extended => write_extended(&mut text, &atom.scalar::<Extended>()?)?,
            Kind::Rational => write_rational(&mut text, &atom.scalar::<Rational>()?)?,
            _ => write_integer(&mut text, atom.integer()?),
        }
        text.push(b' ');
    }
    text.pop();
    if marked {
        mark_type(noun, &mut text);
    }
    Ok(text)
}

/// Adds what a list of numbers needs in order to be read back with the same type.
fn mark_type(noun: &Noun, text: &mut Vec<u8>) {
    let words = || text.split(|&byte| byte == b' ');
    match noun.kind() {
        Kind::Integer if words().all(|word| matches!(word, b"0" | b"1")) => {
            text.insert(if noun.len() > 1 { 2 } else { 0 }, b'0');
        }
        Kind::Float if !words().any(|word| word.contains(&b'.') || word.ends_with(b"_")) => {
            let last = words().next_back().unwrap_or_default();
            let exponent = last.iter().skip_while(|&&byte| byte != b'e').count();
            text.insert(text.len() - exponent, b'.');
        }
        Kind::Complex if !text.contains(&b'j') => text.extend(b"j0"),
        Kind::Rational if !text.contains(&b'r') => text.extend(b"r1"),
        Kind::Extended => text.push(b'x'),
        _ => {}
    }
}

fn codes(text: &Noun) -> Result<Vec<u8>> {
    let codes = collect(text.atoms::<u32>()?.iter().map(|&code| i64::from(code)))?;
    numbers(&Noun::new(text.shape(), codes), false, FULL_PRECISION)
}

fn characters(noun: &Noun) -> Result<Vec<u8>> {
    let bytes = noun.atoms::<u8>()?;
    if bytes.iter().all(|byte| (b' '..=b'~').contains(byte)) {
        if may_have_pattern(noun) && is_uniform(noun)? {
            return Ok([axes(noun.shape()).as_bytes(), b"$", &quote(&bytes[..1])].concat());
        }
        return Ok(shaped(noun.shape(), &quote(&bytes)));
    }
    let count = bytes.len();
    let is_run =
        noun.rank() == 1 && bytes.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    Ok(match (is_run, bytes[0], bytes[count - 1]) {
        (true, 0, 255) => "a.".into(),
        (true, 0, _) => format!("{count}{{.a.").into(),
        (true, _, 255) => format!("_{count}{{.a.").into(),
        _ => match codes(noun)? {
            codes if lex(&codes).nth(1).is_none() => [&codes[..], b"{a."].concat(),
            codes => [b"a.{~", &codes[..]].concat(),
        },
    })
}

fn boxes(noun: &Noun, precision: usize) -> Result<Vec<u8>> {
    limits::poll()?;
    let contents = noun.atoms::<Noun>()?;
    if let [only] = &contents[..] {
        if noun.rank() == 0 && only.shape() == [0] && only.kind() == Kind::Boolean {
            return Ok("a:".into());
        }
        return Ok(shaped(noun.shape(), &[b"<", &spell(only, precision)?[..]].concat()));
    }
    if let Some(text) = texts(&contents)? {
        return Ok(shaped(noun.shape(), &text));
    }
    let is_nested = contents.iter().any(|content| content.kind() == Kind::Boxed);
    let mut text = Vec::new();
    for (index, content) in contents.iter().enumerate() {
        let piece = [if is_nested { &b"<"[..] } else { b"" }, &spell(content, precision)?].concat();
        reserve(&mut text, piece.len() + 3)?;
        if index + 1 < contents.len() {
            text.extend(as_operand(piece));
            text.push(if is_nested { b',' } else { b';' });
        } else {
            text.extend(piece);
        }
    }
    Ok(shaped(noun.shape(), &text))
}

/// Boxes that all hold lists of text, as the words or the pieces of one text.
fn texts(contents: &[Noun]) -> Result<Option<Vec<u8>>> {
    let texts = contents.iter().map(|noun| noun.slice::<u8>().filter(|_| noun.rank() == 1));
    let Some(texts) = texts.collect::<Option<Vec<_>>>() else { return Ok(None) };
    limits::afford(texts.iter().map(|text| text.len() + 1).sum())?;
    let joined = texts.concat();
    let words = lex(&joined).map(|(kind, word)| (kind != Lexeme::OpenQuote).then(|| &joined[word]));
    if words.eq(texts.iter().copied().map(Some)) {
        return Ok(Some([b";:", &characters(&Noun::text(joined))?[..]].concat()));
    }
    let Some(&separator) = SEPARATORS.iter().find(|byte| !joined.contains(byte)) else {
        return Ok(None);
    };
    let text = characters(&Noun::text([&[separator], &texts.join(&separator)[..]].concat()))?;
    let cut: &[u8] = if text[0].is_ascii_digit() { b"<;.(_1) " } else { b"<;._1 " };
    Ok(Some([cut, &text].concat()))
}

/// The stored atoms, amended into an empty sparse array.
fn sparse(shape: &[usize], parts: &Sparse, precision: usize) -> Result<Vec<u8>> {
    if parts.axes.len() < shape.len() {
        return Err(Error::nonce("the linear form of a sparse array that has dense axes"));
    }
    let list = |numbers: &[usize]| collect(numbers.iter().map(|&n| n as i64)).map(Noun::list);
    let recipe = Noun::list(vec![list(shape)?, list(&parts.axes)?, parts.element.clone()]);
    let blank = [b"1$.", &spell(&recipe, precision)?[..]].concat();
    let places = match shape.len() {
        _ if parts.values.is_empty() => return Ok(blank),
        1 => list(&parts.indices)?,
        rank => Noun::list(try_collect(parts.indices.chunks(rank).map(list))?),
    };
    Ok([
        &enclose(&spell(&parts.values, precision)?)[..],
        b" ",
        &enclose(&spell(&places, precision)?),
        b"}",
        &blank,
    ]
    .concat())
}
