//! The scripts that make up the library. `catalogue` says how they are laid out.

/// The names that are always there.
pub const STANDARD: &[&str] = &[
    include_str!("standard/language.ijs"),
    include_str!("standard/arrays.ijs"),
    include_str!("standard/strings.ijs"),
    include_str!("standard/text.ijs"),
    include_str!("standard/encodings.ijs"),
    include_str!("standard/names.ijs"),
    include_str!("standard/objects.ijs"),
    include_str!("standard/files.ijs"),
    include_str!("standard/folders.ijs"),
    include_str!("standard/dates.ijs"),
    include_str!("standard/regex.ijs"),
    include_str!("standard/system.ijs"),
];

/// Targets of `load` and `require` whose names are among the standard ones.
pub const ALWAYS_LOADED: &[&str] = &[
    "colib", "compare", "convert", "coutil", "dates", "dir", "files", "regex", "stdlib", "strings",
    "text",
];

/// Targets that jlite does not have, by how their names start.
pub const OUT_OF_SCOPE: &[&str] = &[
    "api/",
    "data/",
    "debug",
    "dll",
    "gl2",
    "graph",
    "gui/",
    "ide/",
    "jmf",
    "jpm",
    "math/lapack",
    "media/",
    "net/",
    "opengl",
    "pacman",
    "socket",
    "task",
    "web/",
];

/// Names that are there once `load` or `require` has been given one of the targets.
pub struct Addon {
    /// The first is the one to recommend.
    pub targets: &'static [&'static str],
    /// Add-ons may share a script. The first that has it is the one to recommend for its names.
    pub scripts: &'static [&'static str],
}

macro_rules! addon {
    ([$($target:literal),+ $(,)?], [$($script:literal),+ $(,)?]) => {
        Addon {
            targets: &[$($target),+],
            scripts: &[$(include_str!(concat!("addons/", $script, ".ijs"))),+],
        }
    };
}

pub static ADDONS: &[Addon] = &[
    addon!(["plot", "graphics/plot"], ["plot"]),
    addon!(["viewmat", "graphics/viewmat"], ["viewmat"]),
    addon!(["convert/json"], ["json"]),
    addon!(["convert/pjson"], ["pjson"]),
    addon!(["general/dirutils"], ["dirutils"]),
    addon!(["general/misc/format", "format"], ["format"]),
    addon!(["general/misc/prompt", "misc"], ["prompt"]),
    addon!(["general/unittest"], ["unittest"]),
    addon!(["format/printf", "printf"], ["printf/formats", "printf/conversions"]),
    addon!(["trig", "math/misc/trig"], ["trig"]),
    addon!(["numeric", "general/misc/numeric"], ["numeric", "steps"]),
    addon!(["types/datetime"], ["datetime/sums", "datetime/pictures", "numeric", "steps"]),
    addon!(["math/misc/linear"], ["linear/matrices", "linear/reduction"]),
    addon!(
        ["math/calculus"],
        [
            "calculus/modifiers",
            "calculus/formulas",
            "calculus/reading",
            "calculus/writing",
            "calculus/rules",
            "calculus/estimates",
        ]
    ),
    addon!(
        [
            "stats",
            "stats/base",
            "stats/base/combinatorial",
            "stats/base/distribution",
            "stats/base/multivariate",
            "stats/base/random",
            "stats/base/univariate",
            "statfns",
        ],
        [
            "stats/univariate",
            "stats/order",
            "stats/multivariate",
            "stats/combinatorial",
            "stats/probabilities",
            "stats/random",
            "stats/erf",
            "steps",
        ]
    ),
    addon!(
        ["stats/distribs", "stats/distribs/normal", "stats/distribs/uniform"],
        ["stats/normal", "stats/uniform", "stats/erf", "stats/univariate", "stats/order"]
    ),
    addon!(
        ["tables/csv", "tables/dsv", "csv", "dsv"],
        ["tables/layout", "tables/reading", "tables/writing", "tables/cells", "tables/csv"]
    ),
];
