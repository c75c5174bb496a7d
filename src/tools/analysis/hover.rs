//! What to say of the word under the pointer.

use std::ops::Range;

use super::Analysis;
use super::grammar::Parse;
use super::names::{Mention, is_argument};
use super::script::FILE;
use super::trains::{self, Valence};
use crate::markdown::{BlockKind, Prose};
use crate::report::{Content, Help, Report};
use crate::syntax::tree::NodeKind;
use crate::text::clipped;
use crate::tools::help;
use crate::tools::messages::phrases::part;
use crate::vocabulary::{Part, Primitive};

/// A longer definition is cut short.
const MOST_LINES: usize = 12;

/// What is known of a word. The prose is Markdown, in which the user's text is always code.
#[derive(Clone, Debug)]
pub struct Hover {
    /// Where the word is.
    pub range: Range<usize>,
    /// What it is here: its valence or its definition, and its train.
    pub notes: Vec<String>,
    /// What the manual says of it, in that valence.
    pub manual: Option<String>,
}

impl Hover {
    /// The notes alone, as HTML.
    pub fn notes_to_html(&self) -> String {
        let advice = Prose::read(&self.notes.join("\n\n"));
        Report(Content::Help(Box::new(Help { advice, ..Help::default() }))).to_html()
    }
}

impl Analysis {
    /// For a name that other scripts define, see `Project::hover`.
    pub fn hover(&self, place: usize) -> Option<Hover> {
        let mention = self.names.mention_at(&self.script, place);
        let target = mention.and_then(|mention| self.latest_assignment(mention));
        self.hover_with(place, target.map(|target| self.definition_note(target)))
    }

    pub(super) fn hover_with(&self, place: usize, definition: Option<String>) -> Option<Hover> {
        let (script, place_of_word) = (&self.script, self.script.word_at(place)?);
        let word = &script.words[place_of_word];
        let parse = Parse::of(script, &self.names, &script.statement_of(place_of_word));
        let phrase = parse.as_ref().and_then(|parse| {
            let leaf = parse.phrases.iter().position(|it| it.words.start == place_of_word)?;
            Some((parse, leaf, trains::valences(parse)))
        });
        let valence = phrase.as_ref().and_then(|(_, leaf, valences)| valences[*leaf]);
        let (mut notes, mut subject) = (Vec::new(), Some(script.at(&word.range).to_owned()));
        match (word.kind, &self.names.mentions[word.mentions.clone()]) {
            (_, [mention, ..]) if word.kind != NodeKind::Control => {
                let is_local = self.names.symbols[mention.symbol].scope != FILE;
                subject.take_if(|_| is_local || definition.is_some());
                notes.extend(
                    definition.or_else(|| argument(script.at(&mention.range)).filter(|_| is_local)),
                );
            }
            (NodeKind::Primitive(Primitive::Foreign), _) => {
                let around =
                    place_of_word.saturating_sub(1)..script.words.len().min(place_of_word + 2);
                let foreign: String = around.map(|word| script.spelling(word)).collect();
                subject = help::page(&foreign).map(|_| foreign).or(subject);
            }
            (NodeKind::Primitive(primitive), _) => {
                notes.extend(valence.and_then(|it| caption(primitive, it)))
            }
            (NodeKind::Control | NodeKind::Copula, _) => {}
            _ => subject = None,
        }
        if let Some((parse, leaf, valences)) = &phrase {
            let train = trains::train_around(parse, *leaf);
            notes.extend(train.map(|train| train_note(parse, train, valences[train])));
        }
        let manual = subject.and_then(|subject| manual(&subject, valence));
        (manual.is_some() || !notes.is_empty()).then(|| Hover {
            range: word.range.clone(),
            notes,
            manual,
        })
    }

    /// The assignment that a mention likeliest sees: the nearest above it, or else the first.
    pub(super) fn latest_assignment<'a>(&'a self, mention: &'a Mention) -> Option<&'a Mention> {
        let targets =
            self.names.mentions.iter().filter(|it| it.is_target && it.symbol == mention.symbol);
        let sentence = self.script.statement_of(mention.word);
        let is_above = |target: &&Mention| {
            target.range == mention.range
                || target.range.start < mention.range.start && !sentence.contains(&target.word)
        };
        let first = targets.clone().next().filter(|_| !is_argument(self.script.at(&mention.range)));
        let end = self.script.scopes[self.names.symbols[mention.symbol].scope].words.end;
        targets.filter(|it| it.word < end).rfind(is_above).or(first)
    }

    /// An assignment as it is written, with the comment above it.
    pub(super) fn definition_note(&self, target: &Mention) -> String {
        let (script, sentence) = (&self.script, self.sentence_of(target));
        let (first, last) =
            (script.line_of(sentence.start), script.line_of(sentence.end.max(1) - 1));
        let is_comment = |&line: &usize| script.text[script.trimmed_line(line)].starts_with(b"NB.");
        let top = (0..first).rev().take(MOST_LINES).take_while(is_comment).last().unwrap_or(first);
        let margin = script.trimmed_line(first).start - script.line(first).start;
        let line = |number: usize| {
            let line = script.line(number);
            let start = script.trimmed_line(number).start.min(line.start + margin);
            clipped(&String::from_utf8_lossy(&script.text[start..line.end]), 200)
        };
        let mut lines: Vec<String> = (top..=last.min(first + MOST_LINES)).map(line).collect();
        lines.extend((last > first + MOST_LINES).then(|| "...".into()));
        let text = lines.join("\n");
        let fence = "`".repeat(3.max(most_backquotes(&text) + 1));
        let kind = self
            .part_of(target)
            .map(|known| format!("{} is {}.\n\n", code(script.at(&target.range)), part(known)));
        format!("{}{fence}\n{text}\n{fence}", kind.unwrap_or_default())
    }
}

fn most_backquotes(text: &str) -> usize {
    text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0)
}

fn code(text: &str) -> String {
    match "`".repeat(most_backquotes(text) + 1) {
        mark if mark.len() == 1 => format!("`{text}`"),
        marks => format!("{marks} {text} {marks}"),
    }
}

fn argument(name: &str) -> Option<String> {
    let meaning = match name {
        "x" => "left argument",
        "y" => "right argument",
        "u" | "m" => "left operand",
        "v" | "n" => "right operand",
        _ => return None,
    };
    Some(format!("`{name}` is the {meaning}."))
}

fn caption(primitive: Primitive, valence: Valence) -> Option<String> {
    let names = primitive.description();
    let verb = match names.part {
        Part::Verb => names.spelling.into(),
        Part::Adverb => format!("u {}", names.spelling),
        Part::Conjunction => format!("u {} v", names.spelling),
        Part::Noun => return None,
    };
    let (x, name) = if valence == Valence::Dyad { ("x ", names.dyad) } else { ("", names.monad) };
    (!name.is_empty()).then(|| format!("Here it is {}, **{name}**.", code(&format!("{x}{verb} y"))))
}

fn train_note(parse: &Parse, train: usize, valence: Option<Valence>) -> String {
    let kind = if parse.phrases[train].children().len() == 2 { "hook" } else { "fork" };
    let mut note = format!("{} is a {kind}.", code(&trains::written(parse, train)));
    for (each, arguments) in [(Valence::Monad, "`y`"), (Valence::Dyad, "`x` and `y`")] {
        if valence.is_none_or(|known| known == each) {
            note +=
                &format!(" On {arguments} it is {}.", code(&trains::spelt_out(parse, train, each)));
        }
    }
    note
}

fn manual(word: &str, valence: Option<Valence>) -> Option<String> {
    let blocks = help::page(word)?.iter().map(|block| match (block.kind, valence) {
        (BlockKind::Paragraph, Some(valence)) => in_valence(block.markdown.trim(), valence),
        _ => block.markdown.trim().into(),
    });
    Some(blocks.filter(|block| !block.is_empty()).collect::<Vec<String>>().join("\n\n"))
}

/// A paragraph without what it says of the other valence. The manual takes up each with a sentence
/// that starts with its form, such as `x - y`.
fn in_valence(paragraph: &str, valence: Valence) -> String {
    let paragraph = paragraph.replace('\n', " ");
    let starts = paragraph.match_indices(". `").map(|(place, _)| place + 2);
    let starts = starts.filter(|&start| paragraph[..start].matches('`').count().is_multiple_of(2));
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([paragraph.len()]).collect();
    let mut is_wanted = true;
    let passages = bounds.windows(2).map(|pair| &paragraph[pair[0]..pair[1]]).filter(|passage| {
        let form = passage.strip_prefix('`').and_then(|rest| rest.split('`').next());
        if let Some(form) = form.filter(|form| form.ends_with(" y")) {
            is_wanted = form.starts_with("x ") == (valence == Valence::Dyad);
        }
        is_wanted
    });
    passages.collect::<String>().trim_end().into()
}
