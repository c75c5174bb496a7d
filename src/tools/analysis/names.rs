//! Where each name is mentioned, and which mentions mean the same.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::script::{FILE, Script};
use crate::syntax::direct_part;
use crate::syntax::tree::{NodeKind, defined_part};
use crate::vocabulary::{Part, Primitive};

#[derive(Default)]
pub struct Names {
    pub symbols: Vec<Symbol>,
    /// In the order of the words.
    pub mentions: Vec<Mention>,
    /// For each scope, what it makes.
    pub signatures: Vec<Signature>,
    /// The scripts and add-ons that are loaded by name.
    pub loads: Vec<Range<usize>>,
    /// Where the file changes its locale, and to which.
    locales: Vec<Range<usize>>,
    /// Whether names may come or go by some way other than the assignments that can be seen.
    pub is_open: bool,
}

/// A name local to one definition, or a global name in whatever locale.
pub struct Symbol {
    /// Where it is first spelt.
    pub name: Range<usize>,
    pub scope: usize,
    pub assignments: usize,
    pub uses: usize,
    /// Whether the library or another script has it.
    pub is_supplied: bool,
    /// Its likeliest part of speech.
    pub part: Option<Part>,
}

pub struct Mention {
    /// The simple name, without any locative or the rest of a `for_name.`
    pub range: Range<usize>,
    pub word: usize,
    pub symbol: usize,
    pub is_target: bool,
    pub locale: Locale,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Locale {
    Current,
    Named(Range<usize>),
    /// That of an object, which only running would tell.
    Object,
}

/// What a definition makes.
#[derive(Clone, Copy)]
pub struct Signature {
    pub part: Part,
    pub has_monad: bool,
    pub has_dyad: bool,
}

impl Signature {
    /// The letters that have values when it starts.
    pub fn arguments(self) -> &'static [u8] {
        match self.part {
            Part::Noun => b"",
            Part::Verb if self.has_dyad => b"yx",
            Part::Verb => b"y",
            Part::Adverb => b"yxum",
            Part::Conjunction => b"yxumvn",
        }
    }

    pub fn gives(self, name: &str) -> bool {
        matches!(name.as_bytes(), [letter] if self.arguments().contains(letter))
    }
}

pub fn is_argument(name: &str) -> bool {
    matches!(name.as_bytes(), [b'x' | b'y' | b'u' | b'v' | b'm' | b'n'])
}

impl Names {
    pub fn find(script: &mut Script) -> Names {
        let mut finder = Finder { script, names: Names::default(), globals: FxHashMap::default() };
        (0..script.scopes.len()).for_each(|scope| finder.read_scope(scope));
        let names = finder.names;
        for (place, mention) in names.mentions.iter().enumerate() {
            let mentions = &mut script.words[mention.word].mentions;
            *mentions = if mentions.end == 0 { place } else { mentions.start }..place + 1;
        }
        names
    }

    pub fn loaded<'a>(&self, script: &'a Script) -> Vec<&'a str> {
        self.loads.iter().map(|target| script.at(target)).collect()
    }

    pub fn has_locales(&self) -> bool {
        !self.locales.is_empty()
    }

    /// Where a mention looks for a global name first, if that can be told.
    pub fn locale_of<'a>(&self, script: &'a Script, mention: &Mention) -> Option<&'a str> {
        let name = match &mention.locale {
            Locale::Object => return None,
            Locale::Named(name) => Some(name),
            Locale::Current => {
                let earlier = self.locales.partition_point(|it| it.start < mention.range.start);
                self.locales[..earlier].last()
            }
        };
        Some(name.filter(|name| !name.is_empty()).map_or("base", |name| script.at(name)))
    }

    /// The mention under a cursor, or else the one that ends there.
    pub fn mention_at(&self, script: &Script, place: usize) -> Option<&Mention> {
        let touches = |mention: &&Mention| {
            let word = &script.words[mention.word];
            let range = if word.mentions.len() == 1 { &word.range } else { &mention.range };
            (range.start..=range.end).contains(&place)
        };
        self.mentions.iter().rfind(touches)
    }
}

struct Finder<'a> {
    script: &'a Script,
    names: Names,
    globals: FxHashMap<&'a [u8], usize>,
}

impl<'a> Finder<'a> {
    fn read_scope(&mut self, scope: usize) {
        let (script, first) = (self.script, self.names.mentions.len());
        // A name is local all through a definition, so those are found before the rest are tied.
        let mut locals: FxHashMap<&[u8], Option<usize>> = FxHashMap::default();
        for statement in &script.scopes[scope].statements {
            for word in statement.clone() {
                let next = script.words[word + 1..statement.end].first();
                let copula = next.filter(|next| matches!(next.kind, NodeKind::Copula));
                let earlier = self.names.mentions.len();
                self.read_word(word, copula.is_some());
                let is_local = copula.is_none_or(|it| script.text[it.range.end - 1] == b'.');
                for mention in &self.names.mentions[earlier..] {
                    let is_simple = matches!(mention.locale, Locale::Current);
                    if mention.is_target && is_local && is_simple && scope != FILE {
                        locals.insert(&script.text[mention.range.clone()], None);
                    }
                }
                self.note_effect(scope, word, statement);
            }
        }
        let signature = self.signature(scope, first);
        locals.extend(signature.arguments().chunks(1).map(|name| (name, None)));
        self.names.signatures.push(signature);
        for place in first..self.names.mentions.len() {
            self.tie(scope, place, &mut locals);
        }
    }

    fn tie(&mut self, scope: usize, place: usize, locals: &mut FxHashMap<&[u8], Option<usize>>) {
        let (text, Names { mentions, symbols, .. }) = (&self.script.text, &mut self.names);
        let mention = &mut mentions[place];
        let mut name = &text[mention.range.clone()];
        if let Some(item) = name.strip_suffix(b"_index")
            && !locals.contains_key(name)
            && locals.contains_key(item)
        {
            (name, mention.range.end) = (item, mention.range.start + item.len());
        }
        let mut add = |scope| {
            let (name, part) = (mention.range.clone(), None);
            symbols.push(Symbol { name, scope, assignments: 0, uses: 0, is_supplied: false, part });
            symbols.len() - 1
        };
        mention.symbol = match locals.get_mut(name) {
            Some(symbol) if matches!(mention.locale, Locale::Current) => {
                *symbol.get_or_insert_with(|| add(scope))
            }
            _ => *self.globals.entry(name).or_insert_with(|| add(FILE)),
        };
        let symbol = &mut symbols[mention.symbol];
        *if mention.is_target { &mut symbol.assignments } else { &mut symbol.uses } += 1;
    }

    fn read_word(&mut self, word: usize, is_target: bool) {
        let script = self.script;
        let range = &script.words[word].range;
        match script.words[word].kind {
            NodeKind::Name if script.text[range.end - 1] == b':' => {
                self.names.is_open = true;
                self.read_name(word, range.start..range.end - 2, false)
            }
            NodeKind::Name => self.read_name(word, range.clone(), is_target),
            NodeKind::Quoted if is_target => {
                for name in pieces(script, range, |byte| b"'` \t".contains(&byte)) {
                    self.read_name(word, name, true);
                }
            }
            NodeKind::Control if script.text[range.clone()].starts_with(b"for_") => {
                self.read_name(word, range.start + 4..range.end - 1, true)
            }
            NodeKind::Parenthesis if is_target => self.names.is_open = true,
            _ => {}
        }
    }

    fn read_name(&mut self, word: usize, range: Range<usize>, mut is_target: bool) {
        let (script, mut start) = (self.script, range.start);
        let mut add = |range: Range<usize>, is_target, locale| {
            if !range.is_empty() {
                self.names.mentions.push(Mention { range, word, symbol: 0, is_target, locale })
            }
        };
        if script.text[range.clone()].contains(&b'_') {
            let name = script.at(&range);
            if let Some((stem, _)) = name.strip_suffix('_').and_then(|it| it.rsplit_once('_')) {
                let end = start + stem.len();
                return add(start..end, is_target, Locale::Named(end + 1..range.end - 1));
            }
            for (end, _) in name.match_indices("__") {
                add(start..range.start + end, is_target, Locale::Object);
                (start, is_target) = (range.start + end + 2, false);
            }
        }
        add(start..range.end, is_target, Locale::Current);
    }

    /// Notes a word that loads, changes the locale, or deals in names that are computed.
    fn note_effect(&mut self, scope: usize, word: usize, statement: &Range<usize>) {
        let script = self.script;
        let argument = || {
            let is_near = |next: &usize| matches!(script.spelling(*next), "<" | "(" | "jpath");
            let next = &script.words[(word + 1..statement.end).find(|next| !is_near(next))?];
            (next.kind == NodeKind::Quoted).then(|| next.range.start + 1..next.range.end - 1)
        };
        self.names.is_open |= match script.words[word].kind {
            NodeKind::Primitive(Primitive::Do) => true,
            NodeKind::Primitive(Primitive::Foreign) if word > statement.start => {
                matches!(script.spelling(word - 1), "0" | "4" | "18")
            }
            NodeKind::Name => match script.spelling(word) {
                "load" | "loadd" | "require" => {
                    self.names.loads.extend(argument().iter().flat_map(|it| targets(script, it)));
                    true
                }
                "cocurrent" | "coclass" => {
                    self.names.locales.extend(argument().filter(|_| scope == FILE));
                    true
                }
                name => {
                    matches!(name, "coinsert" | "do" | "erase" | "nc" | "nameclass" | "script")
                        && word + 1 < statement.end
                }
            },
            _ => false,
        };
    }

    /// That of a scope whose mentions start at `first`.
    fn signature(&self, scope: usize, first: usize) -> Signature {
        let (script, own) = (self.script, &self.script.scopes[scope]);
        let reads = |names: &[&str]| {
            let is_read = |mention: &Mention| {
                !mention.is_target
                    && mention.range.len() == 1
                    && mention.locale == Locale::Current
                    && names.contains(&script.at(&mention.range))
            };
            self.names.mentions[first..].iter().any(is_read)
                || script.words[own.words.clone()].iter().any(|word| match word.kind {
                    NodeKind::Primitive(Primitive::CallersU) => names.contains(&"u"),
                    NodeKind::Primitive(Primitive::CallersV) => names.contains(&"v"),
                    _ => false,
                })
        };
        let opener = &script.text[own.opener.clone()];
        let part = match opener {
            [b'{', b'{', letter @ ..] => direct_part(letter.last().copied(), reads),
            _ => defined_part(opener).unwrap_or(Part::Noun),
        };
        let (has_monad, has_dyad) = match opener {
            b"4" | b"dyad" | b"{{)d" => (false, true),
            _ if own.colon.is_some() || opener == b"13" => (true, true),
            b"{{" | b"{{)v" | b"{{)*" if reads(&["x"]) => (false, true),
            _ => (true, false),
        };
        Signature { part, has_monad, has_dyad }
    }
}

/// What lies between the separators of some text.
fn pieces(script: &Script, range: &Range<usize>, separates: fn(u8) -> bool) -> Vec<Range<usize>> {
    let mut start = range.start;
    let ranges = script.text[range.clone()].split(|&byte| separates(byte)).map(|piece| {
        start += piece.len() + 1;
        start - piece.len() - 1..start - 1
    });
    ranges.filter(|piece| !piece.is_empty()).collect()
}

/// What `load` may take some text for: one file, several in `"`, or several with blanks between.
fn targets(script: &Script, text: &Range<usize>) -> Vec<Range<usize>> {
    let mut targets = pieces(script, text, |byte| byte == b'"');
    targets.extend(pieces(script, text, |byte| byte == b' ').into_iter().filter(|it| it != text));
    targets
}
