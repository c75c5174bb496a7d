//! Scripts that load each other, and the names that they share.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::names::{Mention, is_argument};
use super::script::FILE;
use super::{Analysis, Hover, Imports};
use crate::machine::library;
use crate::name::Name;
use crate::syntax::decode;

/// The files around those that an editor has open.
pub trait Disk {
    /// The bytes of an ordinary file.
    fn read(&self, path: &Path) -> Option<Vec<u8>>;

    /// The folders that the editor has open, from which scripts may be run.
    fn roots(&self) -> &[PathBuf];

    /// The files in those, at any depth, that have an extension.
    fn files(&self, extension: &str) -> Vec<PathBuf>;
}

/// Some of a script.
#[derive(Clone)]
pub struct Place {
    /// Its file.
    pub path: PathBuf,
    /// What it is in.
    pub analysis: Rc<Analysis>,
    /// Where it is.
    pub range: Range<usize>,
    /// Whether a name is assigned there.
    pub is_target: bool,
}

/// The scripts that are open, and those that have been read from the disk for their sake.
pub struct Project<D> {
    disk: D,
    /// The text of each, and its analysis among the others unless that is out of date.
    open: BTreeMap<PathBuf, (String, Option<Rc<Analysis>>)>,
    /// The latest analysis of each script by itself.
    alone: BTreeMap<PathBuf, Rc<Analysis>>,
}

type Scripts = BTreeMap<PathBuf, Rc<Analysis>>;

/// The mentions of one name.
struct Uses {
    certain: Vec<Place>,
    /// Those that may be of a namesake in another locale.
    doubtful: Vec<Place>,
    scripts: Scripts,
}

impl<D: Disk> Project<D> {
    /// One with nothing open.
    pub fn new(disk: D) -> Project<D> {
        Project { disk, open: BTreeMap::new(), alone: BTreeMap::new() }
    }

    /// Takes a script's text from the editor, or with none goes back to the disk. It gives the
    /// open scripts whose problems may have changed.
    pub fn set(&mut self, path: &Path, text: Option<String>) -> Vec<PathBuf> {
        match text {
            Some(text) => drop(self.open.insert(path.into(), (text, None))),
            None => drop(self.open.remove(path)),
        }
        let stale = self.open.iter_mut().filter_map(|(path, (_, analysis))| {
            analysis.take_if(|analysis| !analysis.names.loads.is_empty());
            analysis.is_none().then(|| path.clone())
        });
        stale.collect()
    }

    /// That of an open script, which knows the names of those that it loads.
    pub fn analysis(&mut self, path: &Path) -> Option<Rc<Analysis>> {
        let text = match self.open.get(path)? {
            (_, Some(analysis)) => return Some(analysis.clone()),
            (text, None) => text.clone(),
        };
        let analysis = Rc::new(Analysis::among(text.as_bytes(), |targets| {
            let mut imports = Imports::default();
            for loaded in self.loaded(path, targets).values() {
                let globals =
                    loaded.names.symbols.iter().filter(|it| it.scope == FILE && it.assignments > 0);
                imports.extend(globals.map(|it| (loaded.script.at(&it.name).into(), it.part)));
            }
            imports
        }));
        self.open.get_mut(path)?.1 = Some(analysis.clone());
        Some(analysis)
    }

    fn read(&mut self, path: &Path) -> Option<Rc<Analysis>> {
        let text = match self.open.get(path) {
            Some((_, Some(analysis))) => return Some(analysis.clone()),
            Some((text, None)) => text.clone(),
            None => String::from_utf8_lossy(&decode(&self.disk.read(path)?)).into_owned(),
        };
        if self.alone.get(path).is_none_or(|known| known.text() != text.as_bytes()) {
            self.alone.insert(path.into(), Rc::new(Analysis::new(text.as_bytes())));
        }
        self.alone.get(path).cloned()
    }

    /// The script that `load` would find: in a folder that it may be run from, or beside its caller.
    fn find(&mut self, caller: &Path, target: &str) -> Option<(PathBuf, Rc<Analysis>)> {
        let in_roots = self.disk.roots().iter().map(|root| root.join(target));
        let paths: Vec<PathBuf> =
            [caller.with_file_name(target)].into_iter().chain(in_roots).collect();
        paths
            .iter()
            .map(|path| normal(path))
            .find_map(|path| Some((path.clone(), self.read(&path)?)))
    }

    /// All that some targets of a script lead to, but for the script itself.
    fn loaded(&mut self, path: &Path, targets: &[&str]) -> Scripts {
        let mut scripts = Scripts::new();
        let mut unread: Vec<(PathBuf, String)> =
            targets.iter().map(|&it| (path.into(), it.into())).collect();
        while let Some((caller, target)) = unread.pop() {
            let Some((found, analysis)) = self.find(&caller, &target) else { continue };
            if found != path && scripts.insert(found.clone(), analysis.clone()).is_none() {
                let targets = analysis.names.loaded(&analysis.script);
                unread.extend(targets.into_iter().map(|target| (found.clone(), target.into())));
            }
        }
        scripts
    }

    /// A script and all that it loads.
    fn program(&mut self, path: &Path) -> Scripts {
        let Some(analysis) = self.read(path) else { return Scripts::new() };
        let mut scripts = self.loaded(path, &analysis.names.loaded(&analysis.script));
        scripts.insert(path.into(), analysis);
        scripts
    }

    /// The scripts of every program that has one of these in it.
    fn programs_with(&mut self, homes: &BTreeSet<PathBuf>) -> Scripts {
        let mut paths: BTreeSet<PathBuf> = self.disk.files("ijs").into_iter().collect();
        paths.extend(self.open.keys().cloned());
        let programs = paths.iter().map(|path| self.program(path));
        programs
            .filter(|program| homes.iter().any(|home| program.contains_key(home)))
            .flatten()
            .collect()
    }

    /// Those of the name at a place. Unless it is `thorough`, it looks in the scripts that load
    /// this one only if the name is not defined otherwise.
    fn uses(&mut self, path: &Path, place: usize, thorough: bool) -> Option<Uses> {
        let analysis = self.analysis(path)?;
        let mention = analysis.names.mention_at(&analysis.script, place)?;
        let own = Scripts::from([(path.into(), analysis.clone())]);
        if analysis.names.symbols[mention.symbol].scope != FILE {
            let all = analysis.names.mentions.iter().filter(|it| it.symbol == mention.symbol);
            let certain = all.map(|mention| place_of(path, &analysis, mention)).collect();
            return Some(Uses { certain, doubtful: Vec::new(), scripts: own });
        }
        let name = analysis.script.at(&mention.range);
        let mut scripts = self.program(path);
        let targets = globals(&scripts, name).into_iter().filter(|(place, _)| place.is_target);
        let mut homes: BTreeSet<PathBuf> = targets.map(|(place, _)| place.path).collect();
        if thorough || homes.is_empty() && !analysis.names.symbols[mention.symbol].is_supplied {
            homes.insert(path.into());
            let others = self.programs_with(&homes);
            scripts.extend(others);
        }
        let all = globals(&scripts, name);
        let defined: BTreeSet<&str> =
            all.iter().filter(|it| it.0.is_target).filter_map(|it| it.1).collect();
        // A name that is not in its own locale is in `z`, or else is inherited from somewhere.
        let home = |locale: Option<&str>| {
            let direct = locale.and_then(|locale| defined.get(locale).or(defined.get("z")));
            direct.or(defined.first().filter(|_| defined.len() == 1)).copied()
        };
        let wanted = home(analysis.names.locale_of(&analysis.script, mention));
        let (mut certain, mut doubtful) = (Vec::new(), Vec::new());
        for (place, locale) in &all {
            match home(*locale) {
                found if found == wanted && (found.is_some() || defined.is_empty()) => {
                    certain.push(place.clone())
                }
                found if found.is_none() || wanted.is_none() => doubtful.push(place.clone()),
                _ => {}
            }
        }
        Some(Uses { certain, doubtful, scripts })
    }

    /// Where the name at a place is assigned, or the start of the script that is loaded there.
    pub fn definitions(&mut self, path: &Path, place: usize) -> Vec<Place> {
        let Some(analysis) = self.analysis(path) else { return Vec::new() };
        let mut targets = analysis.names.loads.iter().filter(|target| target.contains(&place));
        if let Some((path, analysis)) =
            targets.find_map(|it| self.find(path, analysis.script.at(it)))
        {
            return vec![Place { path, analysis, range: 0..0, is_target: false }];
        }
        let Some(uses) = self.uses(path, place, false) else { return Vec::new() };
        let mut places = if uses.certain.is_empty() { uses.doubtful } else { uses.certain };
        places.retain(|place| place.is_target);
        places
    }

    /// Everywhere that the name at a place may be meant.
    pub fn references(&mut self, path: &Path, place: usize) -> Vec<Place> {
        self.uses(path, place, true)
            .map(|uses| [uses.certain, uses.doubtful].concat())
            .unwrap_or_default()
    }

    /// What is known of the word at a place.
    pub fn hover(&mut self, path: &Path, place: usize) -> Option<Hover> {
        let analysis = self.analysis(path)?;
        let Some(mention) = analysis.names.mention_at(&analysis.script, place) else {
            return analysis.hover(place);
        };
        let definitions = self.definitions(path, place);
        let latest = analysis.latest_assignment(mention).map(|latest| &latest.range);
        let is_latest = |it: &Place| it.path == path && Some(&it.range) == latest;
        let is_local = analysis.names.symbols[mention.symbol].scope != FILE;
        let Some(Place { analysis: home, range, .. }) =
            definitions.first().filter(|_| !is_local && !definitions.iter().any(is_latest))
        else {
            return analysis.hover(place);
        };
        let target = home.names.mentions.iter().find(|it| it.range == *range)?;
        analysis.hover_with(place, Some(home.definition_note(target)))
    }

    /// The places that must change for the name at a place to become another, or why it cannot.
    pub fn rename(&mut self, path: &Path, place: usize, new: &str) -> Result<Vec<Place>, String> {
        let Uses { certain, doubtful, scripts } =
            self.uses(path, place, true).ok_or("There is no name here.")?;
        let first = certain.first().or(doubtful.first()).ok_or("There is no name here.")?;
        let (home, old) = (&first.analysis, first.analysis.script.at(&first.range));
        let mention = home.names.mentions.iter().find(|it| it.range == first.range);
        let scope = mention.map_or(FILE, |mention| home.names.symbols[mention.symbol].scope);
        let is_given = home.names.signatures[scope].gives(old);
        // Names clash if they are both global, or both in one definition.
        let is_taken = scripts.iter().any(|(path, other)| {
            let Analysis { script, names, .. } = &**other;
            let own = certain.iter().filter(|place| place.path == *path);
            let starts: BTreeSet<usize> = own.map(|place| place.range.start).collect();
            let changing = names.mentions.iter().filter(|it| starts.contains(&it.range.start));
            let scopes: BTreeSet<usize> = changing.map(|it| script.scope_of(it.word)).collect();
            names.mentions.iter().filter(|it| script.at(&it.range) == new).any(|it| {
                scope == FILE && names.symbols[it.symbol].scope == FILE
                    || scopes.contains(&script.scope_of(it.word))
            })
        });
        Err(match () {
            _ if Name::new(new.as_bytes()).is_none_or(|name| name.locative().is_some()) => {
                "A name starts with a letter, and goes on with letters, digits and single underscores.".into()
            }
            _ if is_given => format!("J itself gives `{old}` its name."),
            _ if is_argument(new) => format!("`{new}` names an argument or an operand in a definition."),
            _ if !doubtful.is_empty() => {
                format!("Several locales have a `{old}`, and only running would tell which is meant.")
            }
            _ if !certain.iter().any(|place| place.is_target) => match library::named(old).next() {
                Some(_) => format!("`{old}` belongs to the library."),
                None => format!("None of these scripts assigns `{old}`."),
            },
            _ if is_taken && new != old => format!("`{new}` is in use already."),
            _ => return Ok(certain),
        })
    }
}

fn place_of(path: &Path, analysis: &Rc<Analysis>, mention: &Mention) -> Place {
    let (range, is_target) = (mention.range.clone(), mention.is_target);
    Place { path: path.into(), analysis: analysis.clone(), range, is_target }
}

/// Each mention of a global name, with the locale in which it starts to look.
fn globals<'a>(scripts: &'a Scripts, name: &str) -> Vec<(Place, Option<&'a str>)> {
    let mut found = Vec::new();
    for (path, analysis) in scripts {
        let Analysis { script, names, .. } = &**analysis;
        let symbol =
            names.symbols.iter().position(|it| it.scope == FILE && script.at(&it.name) == name);
        let mentions = names.mentions.iter().filter(|mention| Some(mention.symbol) == symbol);
        found
            .extend(mentions.map(|it| (place_of(path, analysis, it), names.locale_of(script, it))));
    }
    found
}

/// A path with no `.` or `..`, as an editor would name it.
fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => drop(normal.pop()),
            component => normal.push(component),
        }
    }
    normal
}
