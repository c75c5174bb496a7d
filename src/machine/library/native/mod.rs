//! The library's verbs that cannot be written in J, or would be too slow. A script names one as
//! `'native' !: 'load'`.

mod addons;
mod blanks;
mod calls;
mod json;
mod loading;
mod paths;
mod pattern;
mod plot;
mod plot_options;
mod regex;
mod replacement;
mod terminal;
mod viewmat;

pub use loading::{Loaded, LostNames};
pub use paths::addon_folder;
pub use plot_options::Drawing;
pub use regex::Patterns;
pub use viewmat::Latest;

use crate::error::Result;
use crate::machine::primitives::foreigns::arguments::{dyad, monad, words};
use crate::machine::primitives::foreigns::{letters, locales, names};
use crate::machine::runtime::{Action, Runtime};
use crate::noun::Noun;
use crate::vocabulary::INFINITE;
use json::Dialect;

pub fn find(name: &[u8]) -> Option<Action> {
    Some(match name {
        b"absent" => monad(INFINITE, super::absent::refuse),
        b"cocurrent" => monad(INFINITE, switch_locale).switching_locale(),
        b"globals" => monad(INFINITE, global_names),
        b"jpath" => monad(1, paths::jpath),
        b"rename" => dyad(INFINITE, INFINITE, paths::rename),
        b"load" => loading::verb(loading::When::Always),
        b"require" => loading::verb(loading::When::Once),
        b"replace" => dyad(INFINITE, INFINITE, replacement::replace).pure(),
        b"decode json" => monad(INFINITE, |y: &Noun| json::decode(y, Dialect::Json)),
        b"encode json" => monad(INFINITE, |y: &Noun| json::encode(y, Dialect::Json)),
        b"decode pjson" => monad(INFINITE, |y: &Noun| json::decode(y, Dialect::Pjson)),
        b"encode pjson" => monad(INFINITE, |y: &Noun| json::encode(y, Dialect::Pjson)),
        b"tolower" => monad(INFINITE, letters::to_lower).pure(),
        b"toupper" => monad(INFINITE, letters::to_upper).pure(),
        b"dlb" => monad(1, |y: &Noun| blanks::trim(y, true, false)).pure(),
        b"dtb" => monad(1, |y: &Noun| blanks::trim(y, false, true)).pure(),
        b"dltb" => monad(1, |y: &Noun| blanks::trim(y, true, true)).pure(),
        b"deb" => monad(1, blanks::squeeze).pure(),
        b"first match" => dyad(INFINITE, 1, regex::first_match),
        b"all matches" => dyad(INFINITE, 1, regex::all_matches),
        b"rxcomp" => monad(1, regex::keep),
        b"rxerror" => monad(INFINITE, regex::last_fault),
        b"rxfree" => monad(INFINITE, regex::forget),
        b"rxhandles" => monad(INFINITE, regex::handles),
        b"rxinfo" => monad(0, regex::describe),
        b"rxutf8" => monad(0, regex::set_utf8),
        b"key" => monad(0, terminal::key),
        b"screen" => monad(0, terminal::screen),
        b"size" => monad(INFINITE, terminal::size),
        b"pd" => monad(INFINITE, plot::pd),
        b"viewmat" => dyad(INFINITE, INFINITE, viewmat::view),
        b"viewrgb" => monad(INFINITE, viewmat::view_rgb),
        b"savemat" => monad(INFINITE, viewmat::save),
        _ => return None,
    })
}

/// No verb in J could do this, since the return from its name would undo the switch.
fn switch_locale(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    let name = if y.kind().is_text() { Noun::atom(y.clone()) } else { y.clone() };
    let locale = locales::open(runtime, &name)?;
    runtime.locales.switch_to(locale);
    Ok(Noun::nothing())
}

/// As `4!:1`, without the local names.
fn global_names(runtime: &mut Runtime, y: &Noun) -> Result<Noun> {
    words(&runtime.at_top_level(runtime.locales.current(), |runtime| names::list(runtime, y))?)
}
