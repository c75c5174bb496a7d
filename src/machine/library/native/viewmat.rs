//! `viewmat`, `viewrgb` and `savemat`: a table as a picture.

use std::rc::Rc;

use super::paths;
use super::plot_options::words_in;
use crate::array::collect;
use crate::error::{Argument, Error, Result};
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::Runtime;
use crate::noun::{Complex, Kind, Noun};
use crate::render::png;
use crate::report::{Colour, Content, HEAT, Image, blend};

/// The last picture that was shown.
#[derive(Default)]
pub struct Latest(Option<Rc<Image>>);

const BLACK_AND_WHITE: [Colour; 2] = [[0; 3], [255; 3]];

/// `x viewmat y`, where an empty `x` asks for the usual colours.
pub fn view(runtime: &mut Runtime, x: &Noun, y: &Noun) -> Result<Noun> {
    let (table, title) = table_and_title(y)?;
    let values = match table.kind() {
        Kind::Complex => collect(table.atoms::<Complex>()?.iter().map(|number| number.norm()))?,
        kind if kind.is_text() => collect(table.atoms::<u32>()?.iter().map(|&code| code.into()))?,
        _ => table
            .atoms::<f64>()
            .map_err(|_| Error::domain(Argument::Right, "a table of numbers or characters"))?
            .into_owned(),
    };
    let is_binary = values.iter().all(|&value| value == 0.0 || value == 1.0);
    let scale = match colours(x, Argument::Left)? {
        scale if !scale.is_empty() => scale,
        _ if is_binary => BLACK_AND_WHITE.into(),
        _ => HEAT.into(),
    };
    let finite = || values.iter().copied().filter(|value| value.is_finite());
    let (low, high) = if is_binary {
        (0.0, 1.0)
    } else {
        (finite().fold(f64::MAX, f64::min), finite().fold(f64::MIN, f64::max))
    };
    let fraction = |value: f64| match value {
        _ if value.is_nan() => 0.0,
        _ if value.is_infinite() => value,
        _ if high / 2.0 > low / 2.0 => (value / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0),
        _ => 0.5,
    };
    let pixels = collect(values.iter().map(|&value| blend(&scale, fraction(value))))?;
    show(runtime, &table, 2, pixels, &title)
}

/// `viewrgb y`, where each atom is `256 #. red , green , blue`, or each row of the last axis those three.
pub fn view_rgb(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let (table, title) = table_and_title(y)?;
    match table.shape() {
        [_, _, 3] => show(runtime, &table, 3, colours(&table, Argument::Right)?, &title),
        _ => show(
            runtime,
            &table,
            2,
            colours(&table.clone().reshaped(&[table.len()])?, Argument::Right)?,
            &title,
        ),
    }
}

/// `savemat y`
pub fn save(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let path = paths::named(runtime, y, Argument::Right)?;
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err(Error::nonce("other files for an image than PNG; write `savemat 'name.png'`"));
    }
    let image = runtime.stores.latest_image.0.as_ref().ok_or_else(|| {
        Error::domain(Argument::Right, "the file for a picture that `viewmat` has already shown")
    })?;
    let file = png::encode(image).map_err(|_| {
        Error::limit(Argument::Right, "the file for a picture that is small enough for a PNG")
    })?;
    runtime.host.write_file(&path, None, &file).map_err(failure(&path))?;
    Ok(Noun::nothing())
}

fn table_and_title(y: &Noun) -> Result<(Noun, String)> {
    match y.slice::<Noun>() {
        Some([table]) => Ok((table.dense()?, String::new())),
        Some([table, title]) => Ok((table.dense()?, words_in(title, Argument::Right)?)),
        _ => Ok((y.dense()?, String::new())),
    }
}

/// Colours from a list of packed numbers, or from rows of three.
fn colours(noun: &Noun, argument: Argument) -> Result<Vec<Colour>> {
    const WANTED: &str = "colours: rows of red, green and blue from 0 to 255, or each packed into one number by `256 #.`";
    let numbers = noun.atoms::<f64>().map_err(|_| Error::domain(argument, WANTED))?;
    match noun.shape() {
        [] | [_] => collect(
            numbers.iter().map(|&packed| [16, 8, 0].map(|shift| (packed as i64 >> shift) as u8)),
        ),
        [.., 3] => collect(numbers.as_chunks().0.iter().map(|parts| parts.map(|part| part as u8))),
        _ => Err(Error::length(argument, WANTED)),
    }
}

fn show(
    runtime: &mut Runtime,
    table: &Noun,
    most_axes: usize,
    pixels: Vec<Colour>,
    title: &str,
) -> Result<Noun> {
    if table.rank() > most_axes {
        return Err(Error::rank(Argument::Right, "a table or a list"));
    }
    if pixels.is_empty() {
        return Err(Error::domain(Argument::Right, "a table with something in it"));
    }
    let columns = if table.rank() < 2 { pixels.len() } else { table.shape()[1] };
    let image = Rc::new(Image { title: title.into(), columns, pixels });
    runtime.stores.latest_image.0 = Some(image.clone());
    runtime.show(Content::Image(image)).map(|()| Noun::nothing())
}
