//! The scripts that are built in. They appear to be in a folder, so that they can load each other.

use std::path::{Path, PathBuf};

const FOLDER: &str = "<examples>";

/// A script from `scripts/`. Its first line is a comment that sums it up.
pub struct Example {
    pub name: &'static str,
    pub source: &'static str,
}

macro_rules! examples {
    ($($name:literal)*) => {
        [$(Example { name: $name, source: include_str!(concat!("../../../scripts/", $name, ".ijs")) }),*]
    };
}

pub const EXAMPLES: &[Example] = &examples!("torus" "hanoi" "towers" "brahma" "life" "queens" "primes" "mandelbrot" "puzzle" "usage");

impl Example {
    pub fn named(name: &str) -> Option<&'static Example> {
        let name = name.strip_suffix(".ijs").unwrap_or(name);
        EXAMPLES.iter().find(|example| example.name == name)
    }

    pub fn at(path: &Path) -> Option<&'static Example> {
        Example::named(path.file_name()?.to_str()?)
            .filter(|_| path.parent().is_some_and(|folder| folder.ends_with(FOLDER)))
    }

    pub fn path(&self) -> PathBuf {
        Path::new(FOLDER).join(self.name).with_extension("ijs")
    }

    /// The comment on its first line.
    pub fn summary(&self) -> &'static str {
        self.source.lines().next().unwrap_or_default().trim_start_matches("NB. ")
    }
}
