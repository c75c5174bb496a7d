//! The standard names that jlite leaves out. Each is a verb that says so when it is applied.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::noun::Noun;

/// What some names are for, and the names.
const ABSENT: &[(&str, &str)] = &[
    ("calls to libraries", "cd cdcb cder cderx cdf unxlib jsystemdefs"),
    (
        "J on Android and iOS",
        "anddf android_exec_am android_exec_host android_getdisplaymetrics andunzip iospath \
         startupandroid",
    ),
    (
        "raw memory",
        "mema memf memhad memr memw symdad symdat symset JPTR JSIZES JSTR JSTR2 JSTR4 JTYPES",
    ),
    ("commands of the computer", "shell launch xedit fview dquotex file2url fmakex isatty"),
    ("windows", "wd evtloop getqtbin"),
    ("how J is installed", "Debug FHS IFDEF JLIB LIBFILE RUNJSCRIPT UNXLIB libjqt"),
    ("the order of bytes", "Endian endian"),
    ("the package manager", "install"),
    ("interrupts from another process", "setbreak"),
    ("lists of objects; see conouns", "conounsx"),
    ("tidying paths", "fixdotdot"),
    ("UTF-16", "f2utf8 isutf16"),
    ("options of the command line; see ARGV", "getargs"),
    ("searches of folders", "dircompare dircompares dirfind dirss dirssrplc dirused fcompares"),
    (
        "the debugger of J (type )help for that of jlite)",
        "dbctx dbcut dbhelp dbinto dbjmp dblocals dblxq dblxs dbnxt dbout dbover dbret dbrr dbrrx \
         dbrun dbs dbsq dbss dbst dbstack dbstk dbstop dbstopme dbstopnext dbstops dbtrace dbview",
    ),
];

/// The sentence that defines a name, if it is one of these.
pub fn definition(name: &str) -> Option<String> {
    static PURPOSES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
        let rows = ABSENT.iter();
        rows.flat_map(|&(purpose, names)| names.split(' ').map(move |name| (name, purpose)))
            .collect()
    });
    let purpose = PURPOSES.get(name)?;
    Some(format!("{name}_z_ =: ('native' !: 'absent')@('`{name}` ({purpose})'\"_)"))
}

pub fn refuse(feature: &Noun) -> Result<Noun> {
    Err(Error::nonce(String::from_utf8_lossy(&feature.atoms::<u8>()?)))
}
