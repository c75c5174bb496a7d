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
    pub script: &'static str,
}

pub static ADDONS: &[Addon] = &[
    Addon { targets: &["plot", "graphics/plot"], script: include_str!("addons/plot.ijs") },
    Addon { targets: &["viewmat", "graphics/viewmat"], script: include_str!("addons/viewmat.ijs") },
    Addon { targets: &["convert/json"], script: include_str!("addons/json.ijs") },
    Addon { targets: &["general/dirutils"], script: include_str!("addons/dirutils.ijs") },
    Addon {
        targets: &["general/misc/format", "format"],
        script: include_str!("addons/format.ijs"),
    },
    Addon { targets: &["math/misc/linear"], script: include_str!("addons/linear.ijs") },
    Addon {
        targets: &["stats/distribs/normal", "stats/distribs"],
        script: include_str!("addons/normal.ijs"),
    },
    Addon { targets: &["types/datetime"], script: include_str!("addons/datetime.ijs") },
    Addon { targets: &["trig", "math/misc/trig"], script: include_str!("addons/trig.ijs") },
    Addon {
        targets: &["numeric", "general/misc/numeric"],
        script: include_str!("addons/numeric.ijs"),
    },
    Addon {
        targets: &[
            "stats",
            "stats/base",
            "stats/base/base",
            "stats/base/combinatorial",
            "stats/base/distribution",
            "stats/base/multivariate",
            "stats/base/random",
            "stats/base/univariate",
            "statfns",
        ],
        script: include_str!("addons/stats.ijs"),
    },
    Addon {
        targets: &["format/printf", "printf", "format/printf/printf"],
        script: include_str!("addons/printf.ijs"),
    },
    Addon { targets: &["general/misc/prompt", "misc"], script: include_str!("addons/prompt.ijs") },
    Addon {
        targets: &["tables/csv", "tables/dsv", "csv", "dsv", "tables/csv/csv", "tables/dsv/dsv"],
        script: concat!(include_str!("addons/dsv.ijs"), include_str!("addons/csv.ijs")),
    },
];
