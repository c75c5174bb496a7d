//! The screen and the keyboard, for animations and games.

use crate::error::Result;
use crate::limits;
use crate::machine::primitives::foreigns::clock::duration;
use crate::machine::primitives::foreigns::files::failure;
use crate::machine::runtime::Runtime;
use crate::noun::Noun;

/// A dumb terminal cannot move its cursor, so to an animation it is as good as none.
pub fn size(runtime: &mut Runtime, _: &Noun) -> Result<Noun> {
    let is_dumb = runtime.host.environment_os("TERM".as_ref()).is_some_and(|name| name == "dumb");
    let size =
        runtime.host.terminal_size().filter(|_| !is_dumb).into_iter().flat_map(<[usize; 2]>::from);
    Ok(Noun::list(size.map(|length| length as i64).collect()))
}

pub fn screen(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    runtime.host.set_full_screen(y.scalar()?).map_err(failure("the terminal"))?;
    Ok(Noun::nothing())
}

pub fn key(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let patience = match y.scalar()? {
        f64::INFINITY => std::time::Duration::from_secs(u32::MAX.into()),
        _ => duration(y)?,
    };
    let key = runtime.host.read_key(patience);
    limits::poll()?;
    Ok(Noun::text(key.map_err(failure("the keyboard"))?.unwrap_or_default()))
}
