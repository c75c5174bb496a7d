//! A file's tree, regrouped as scopes of flat sentences, which is how the parse table wants it.

use std::ops::Range;

use crate::source::{Origin, Span};
use crate::syntax::tree::{Branch, Fault, Node, NodeKind, Tree, defined_part};
use crate::vocabulary::{Part, Primitive};

/// The scope of what is in no definition, and of global names.
pub const FILE: usize = 0;

pub struct Script {
    pub text: Vec<u8>,
    /// Where each line starts.
    lines: Vec<usize>,
    /// Those of a scope lie together, in order.
    pub words: Vec<Word>,
    /// The file, and then its definitions.
    pub scopes: Vec<Scope>,
    /// The comments, the lines of nouns and the delimiters of definitions.
    pub others: Vec<Node>,
    pub faults: Vec<Fault>,
}

/// A word, or a whole `{{ }}`.
pub struct Word {
    pub kind: NodeKind,
    pub range: Range<usize>,
    /// The names in it, as places in `Names::mentions`.
    pub mentions: Range<usize>,
    /// The definition that it is, or whose body it gives or asks for; or that a name stands for.
    pub definition: Option<usize>,
    /// Its likeliest part of speech.
    pub part: Option<Part>,
    pub is_sure: bool,
}

pub struct Scope {
    pub form: Form,
    /// For a definition, the word `m` of `m : n`, or else the `{{` with its letter.
    pub opener: Range<usize>,
    pub range: Range<usize>,
    pub words: Range<usize>,
    /// Places in `words`. A control word counts as one by itself.
    pub statements: Vec<Range<usize>>,
    /// The first of the statements after a line that has only a colon.
    pub colon: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    File,
    Direct,
    /// `3 : 0`
    Lines,
    /// `3 : 'y'`
    Quoted,
}

impl Script {
    pub fn read(text: &[u8]) -> Script {
        let tree = Tree::parse(text);
        let is_whole = |end: &usize| !text[*end..].starts_with(b"\r\n");
        let ends = memchr::memchr2_iter(b'\n', b'\r', text).filter(is_whole);
        let mut reader = Reader {
            script: Script {
                text: text.into(),
                lines: [0].into_iter().chain(ends.map(|end| end + 1)).collect(),
                words: Vec::new(),
                scopes: Vec::new(),
                others: Vec::new(),
                faults: Vec::new(),
            },
            bodies: Vec::new(),
            unknown: Vec::new(),
        };
        reader.add_scope(Form::File, 0..0, 0..text.len(), Some(tree.root()));
        let mut scope = FILE;
        while scope < reader.bodies.len() {
            reader.read_scope(scope);
            scope += 1;
        }
        let Reader { mut script, unknown, .. } = reader;
        let is_code = |fault: &&Fault| {
            let next = unknown.partition_point(|body| body.end < fault.start());
            unknown.get(next).is_none_or(|body| body.start > fault.start())
        };
        script.faults = tree.faults.iter().filter(is_code).cloned().collect();
        script
    }

    /// Nothing, unless it is UTF-8.
    pub fn at(&self, range: &Range<usize>) -> &str {
        str::from_utf8(&self.text[range.clone()]).unwrap_or_default()
    }

    /// The text of the word at a place in `words`.
    pub fn spelling(&self, word: usize) -> &str {
        self.at(&self.words[word].range)
    }

    /// The bytes that some words cover.
    pub fn extent(&self, words: &Range<usize>) -> Range<usize> {
        self.words[words.start].range.start..self.words[words.end - 1].range.end
    }

    /// Counted from 0.
    pub fn line_of(&self, place: usize) -> usize {
        self.lines.partition_point(|&start| start <= place) - 1
    }

    /// A line without its ending. Past the last, it is the end of the text.
    pub fn line(&self, number: usize) -> Range<usize> {
        let start_of = |number: usize| self.lines.get(number).copied().unwrap_or(self.text.len());
        let line = &self.text[start_of(number)..start_of(number + 1)];
        let ending = line.iter().rev().take_while(|byte| b"\r\n".contains(byte)).count();
        start_of(number)..start_of(number + 1) - ending
    }

    /// A line without the blanks at its ends.
    pub fn trimmed_line(&self, number: usize) -> Range<usize> {
        let line = self.line(number);
        let start = line.end - self.text[line.clone()].trim_ascii_start().len();
        start..start + self.text[line].trim_ascii().len()
    }

    /// What ends the first line.
    pub fn line_ending(&self) -> &str {
        let ending = self.at(&(self.line(0).end..self.line(1).start));
        if ending.is_empty() { "\n" } else { ending }
    }

    /// As much of a range as is on its first line.
    pub fn span(&self, range: &Range<usize>) -> Span {
        let number = self.line_of(range.start);
        let line = self.line(number);
        let within = |place: usize| place.min(line.end) - line.start;
        Span::line(self.text[line.clone()].into(), Origin::Text, number + 1)
            .part(within(range.start)..within(range.end))
    }

    /// The innermost scope that a cursor is in or touches.
    pub fn scope_at(&self, place: usize) -> usize {
        let holds = |scope: &Scope| (scope.range.start..=scope.range.end).contains(&place);
        self.scopes.iter().rposition(holds).unwrap_or(FILE)
    }

    pub fn scope_of(&self, word: usize) -> usize {
        self.scopes.partition_point(|scope| scope.words.end <= word)
    }

    /// The statement that holds a word.
    pub fn statement_of(&self, word: usize) -> Range<usize> {
        let scope = &self.scopes[self.scope_of(word)];
        let place = scope.statements.partition_point(|statement| statement.end <= word);
        scope.statements[place].clone()
    }

    /// The word under a cursor, or else the one that ends there.
    pub fn word_at(&self, place: usize) -> Option<usize> {
        let find = |place: usize| {
            let holds = |word: &Word| word.kind != NodeKind::Direct && word.range.contains(&place);
            self.words.iter().rposition(holds)
        };
        find(place).or_else(|| find(place.checked_sub(1)?))
    }
}

struct Reader<'a> {
    script: Script,
    /// For each scope, its branch, unless it is in quotes.
    bodies: Vec<Option<Branch<'a>>>,
    /// The bodies that may be text, since what they make is not known.
    unknown: Vec<Range<usize>>,
}

impl<'a> Reader<'a> {
    fn add_scope(
        &mut self,
        form: Form,
        opener: Range<usize>,
        range: Range<usize>,
        body: Option<Branch<'a>>,
    ) -> usize {
        let (words, statements) = (0..0, Vec::new());
        self.script.scopes.push(Scope { form, opener, range, words, statements, colon: None });
        self.bodies.push(body);
        self.bodies.len() - 1
    }

    fn read_scope(&mut self, scope: usize) {
        let first = self.script.words.len();
        match self.bodies[scope] {
            Some(body) => body.children().for_each(|child| match child.node().kind {
                NodeKind::Sentence => self.read_line(scope, child),
                _ => self.keep_other(child.node()),
            }),
            None => self.read_quoted(scope),
        }
        self.script.scopes[scope].words = first..self.script.words.len();
    }

    fn keep_other(&mut self, node: &Node) {
        if matches!(node.kind, NodeKind::Comment | NodeKind::Text | NodeKind::Delimiter) {
            self.script.others.push(node.clone());
        }
    }

    fn add_word(&mut self, kind: NodeKind, range: Range<usize>, definition: Option<usize>) {
        let part = match kind {
            NodeKind::Numbers | NodeKind::Quoted | NodeKind::Text => Some(Part::Noun),
            NodeKind::Primitive(primitive) => Some(primitive.description().part),
            _ => None,
        };
        // Either may stand for a noun.
        let is_sure =
            !matches!(kind, NodeKind::Primitive(Primitive::CallersU | Primitive::CallersV));
        self.script.words.push(Word { kind, range, mentions: 0..0, definition, part, is_sure });
    }

    fn read_line(&mut self, scope: usize, line: Branch<'a>) {
        let (first, mut bodies) = (self.script.words.len(), Vec::new());
        for branch in line.flattened() {
            let Node { kind, range, .. } = branch.node();
            match kind {
                NodeKind::Blank | NodeKind::LineEnd => {}
                NodeKind::Comment => self.keep_other(branch.node()),
                NodeKind::Body(_) => bodies.push(branch),
                NodeKind::Direct if self.script.text[range.clone()].starts_with(b"{{)n") => {
                    branch.leaves().for_each(|leaf| self.keep_other(leaf));
                    self.add_word(NodeKind::Text, range.clone(), None);
                }
                NodeKind::Direct => {
                    let opener = branch.leaves().next().map_or(0..0, |leaf| leaf.range.clone());
                    let inner = self.add_scope(Form::Direct, opener, range.clone(), Some(branch));
                    self.add_word(*kind, range.clone(), Some(inner));
                }
                _ => self.add_word(*kind, range.clone(), None),
            }
        }
        self.add_definitions(first, bodies);
        self.add_statements(scope, first);
    }

    /// Finds each `m : n` among the latest words. The bodies are read from the right.
    fn add_definitions(&mut self, first: usize, bodies: Vec<Branch<'a>>) {
        let mut unread = bodies.iter();
        for word in (first + 1..self.script.words.len()).rev() {
            let script = &self.script;
            let Word { kind, ref range, .. } = script.words[word];
            let opener = match kind {
                NodeKind::Name if &script.text[range.clone()] == b"define" => word - 1,
                NodeKind::Numbers | NodeKind::Quoted
                    if word > first + 1 && matches!(script.spelling(word - 1), ":" | "def") =>
                {
                    word - 2
                }
                _ => continue,
            };
            let (opener, range) = (script.words[opener].range.clone(), range.clone());
            let is_code =
                defined_part(&script.text[opener.clone()]).is_some_and(|it| it != Part::Noun);
            let body = matches!(script.at(&range), "0" | "define").then(|| unread.next()).flatten();
            self.script.words[word].definition = match body {
                Some(&body) if is_code => {
                    Some(self.add_scope(Form::Lines, opener, body.node().range.clone(), Some(body)))
                }
                None if is_code && kind == NodeKind::Quoted => {
                    Some(self.add_scope(Form::Quoted, opener, range.start + 1..range.end - 1, None))
                }
                _ => None,
            };
        }
        for body in bodies {
            match body.node().kind {
                NodeKind::Body(None) => self.unknown.push(body.node().range.clone()),
                NodeKind::Body(Some(Part::Noun)) => {
                    body.leaves().for_each(|leaf| self.keep_other(leaf))
                }
                _ => {}
            }
        }
    }

    fn read_quoted(&mut self, scope: usize) {
        let range = self.script.scopes[scope].range.clone();
        let (mut text, mut places, mut place) = (Vec::new(), Vec::new(), range.start);
        while place < range.end {
            let byte = self.script.text[place];
            text.push(byte);
            places.push(place);
            place += if byte == b'\'' { 2 } else { 1 };
        }
        places.push(range.end);
        let first = self.script.words.len();
        for leaf in Tree::parse(&text).root().leaves().filter(|leaf| !leaf.kind.is_trivia()) {
            self.add_word(leaf.kind, places[leaf.range.start]..places[leaf.range.end], None);
        }
        self.add_statements(scope, first);
    }

    /// Splits the latest line's words at its control words.
    fn add_statements(&mut self, scope: usize, first: usize) {
        let (words, scope) = (&self.script.words[first..], &mut self.script.scopes[scope]);
        let is_control = |word: &Word| matches!(word.kind, NodeKind::Control);
        let mut start = first;
        for statement in words.chunk_by(|one, next| !is_control(one) && !is_control(next)) {
            scope.statements.push(start..start + statement.len());
            start += statement.len();
        }
        if let [Word { kind: NodeKind::Primitive(Primitive::Define), .. }] = words {
            scope.colon.get_or_insert(scope.statements.len());
        }
    }
}
