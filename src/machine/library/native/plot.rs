//! `pd`, which builds a chart from commands and data. `plot` is written with it.

use super::paths::expand;
use super::plot_options::{Drawing, commands, harmless, text_in};
use crate::array::collect;
use crate::error::{Argument, Error, Result};
use crate::limits;
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::{Runtime, Stream};
use crate::noun::{Complex, Kind, Noun};
use crate::render::{png, raster, svg};
use crate::report::{Chart, Content, Series};

const USUAL_THICKNESS: f64 = 1.6;

pub fn pd(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    if !y.kind().is_text() {
        add_data(&mut runtime.stores.drawing, y)?;
        return Ok(Noun::nothing());
    }
    for (name, bytes) in commands(&text_in(y, Argument::Right)?) {
        let value = &harmless(bytes);
        match &name[..] {
            "reset" | "new" if value.is_empty() => runtime.stores.drawing = Drawing::default(),
            "show" => {
                let chart = finished(runtime)?.clone();
                runtime.show(Content::Chart(Box::new(chart)))?;
                limits::poll()?;
            }
            "save" | "svg" | "png" => {
                let kind = [b"svg ", b"png "].into_iter().find_map(|kind| bytes.strip_prefix(kind));
                save(runtime, kind.unwrap_or(bytes).trim_ascii())?
            }
            _ if runtime.stores.drawing.set(&name, value)? => {}
            _ => {
                let option = format!("{name} {value}");
                let warning = format!(
                    "plot: the option '{}' is not supported, and has been left out\n",
                    option.trim()
                );
                runtime.write(Stream::Error, warning.as_bytes())?;
            }
        }
    }
    Ok(Noun::nothing())
}

fn finished(runtime: &mut Runtime) -> Result<&Chart> {
    let chart = &runtime.stores.drawing.chart;
    if chart.has_points() {
        Ok(chart)
    } else {
        Err(Error::domain(Argument::Right, "data with at least one finite point to plot"))
    }
}

fn save(runtime: &mut Runtime, path: &[u8]) -> Result<()> {
    let path = path.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(path);
    let (name, path) = (path.to_ascii_lowercase(), expand(runtime, path));
    let file = if name.ends_with(b".svg") {
        svg::draw(finished(runtime)?)?.into_bytes()
    } else if name.ends_with(b".png") {
        png::encode(&raster::draw(finished(runtime)?)?)
            .map_err(|problem| failure(&path)(problem.into()))?
    } else {
        return Err(Error::nonce(
            "other files for a plot than SVG and PNG; write `pd 'save name.png'`",
        ));
    };
    runtime.host.write_file(&path, None, &file).map_err(failure(&path))
}

/// `y`, or `x;y`. Each row of a table is a series, and complex numbers are points.
fn add_data(drawing: &mut Drawing, data: &Noun) -> Result<()> {
    let (x, y) = match data.slice::<Noun>() {
        None | Some([]) => (None, data),
        Some([y]) => (None, y),
        Some([x, y]) => (Some(x), y),
        Some(_) => {
            return Err(Error::nonce(
                "plots in three dimensions; `viewmat` shows a table of heights",
            ));
        }
    };
    let rows = |noun: &Noun| match noun.shape() {
        _ if !noun.kind().is_numeric() && !noun.is_empty() => {
            Err(Error::domain(Argument::Right, "numbers to plot"))
        }
        [] | [_] => Ok(vec![noun.dense()?]),
        [_, _] if noun.is_empty() => Ok(Vec::new()),
        [_, _] => (0..noun.tally()).map(|row| noun.item(row)).collect(),
        _ => Err(Error::rank(Argument::Right, "a list, or a table with a row for each series")),
    };
    let (across, up): (Vec<Noun>, Vec<Noun>) =
        (x.map(rows).transpose()?.unwrap_or_default(), rows(y)?);
    let unequal = || {
        Error::length(
            Argument::Right,
            "`x;y` with as many points, and as many rows, in `x` as in `y`",
        )
    };
    if across.len() > 1 && up.len() > 1 && across.len() != up.len() {
        return Err(unequal());
    }
    for number in 0..if up.is_empty() { 0 } else { up.len().max(across.len()) } {
        let y = &up[number % up.len()];
        let points = match across.get(number % across.len().max(1)) {
            None if y.kind() == Kind::Complex => {
                collect(y.atoms::<Complex>()?.iter().map(|point| [point.re, point.im]))?
            }
            None => {
                collect(y.atoms::<f64>()?.iter().enumerate().map(|(place, &y)| [place as f64, y]))?
            }
            Some(x) if x.len() == y.len() => {
                collect(real(x)?.into_iter().zip(real(y)?).map(<[f64; 2]>::from))?
            }
            Some(_) => return Err(unequal()),
        };
        let colour = drawing.colours.iter().copied().cycle().nth(number);
        drawing.chart.series.push(Series {
            mark: drawing.mark,
            colour,
            thickness: drawing.thickness.unwrap_or(USUAL_THICKNESS),
            points,
        });
    }
    Ok(())
}

/// Where a function has no real value, its curve has a gap.
fn real(numbers: &Noun) -> Result<Vec<f64>> {
    collect(
        numbers
            .atoms::<Complex>()?
            .iter()
            .map(|number| if number.im == 0.0 { number.re } else { f64::NAN }),
    )
}
