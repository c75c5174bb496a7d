//! Which line of which named definition a sentence is on.

use crate::machine::runtime::Runtime;
use crate::name::Name;
use crate::source::Span;
use crate::text::{clipped, printable};

const WIDEST_LINE: usize = 100;

pub fn holds(line: &Span, sentence: &Span) -> bool {
    line.shares_line(sentence) && line.range().contains(&sentence.range().start)
}

/// Where a sentence stands.
pub struct Place {
    pub name: Option<Name>,
    /// Counted from 1, in the body.
    number: Option<usize>,
    line: Span,
}

impl Place {
    pub fn of(runtime: &Runtime, sentence: &Span) -> Place {
        let names = runtime.locales.living().flat_map(|locale| runtime.locales[locale].names());
        let places = names.filter_map(|(&name, value)| {
            let lines = value.definitions().into_iter().flat_map(|it| (1..).zip(it.body()));
            let (number, line) = lines.into_iter().find(|(_, line)| holds(line, sentence))?;
            Some(Place { name: Some(name), number: Some(number), line: line.clone() })
        });
        let nameless = || Place { name: None, number: None, line: sentence.clone() };
        places.min_by_key(|place| place.name.map(Name::text)).unwrap_or_else(nameless)
    }

    /// "line 3 of mean"
    pub fn title(&self) -> String {
        let place = match self.name.zip(self.number) {
            Some((name, number)) => format!("line {number} of {name}"),
            None => "a line of a definition that has no name".into(),
        };
        match self.line.place().as_deref().and_then(|place| place.rsplit_once(':')) {
            Some((file_and_line, _)) => format!("{place} ({file_and_line})"),
            None => place,
        }
    }

    pub fn text(&self) -> String {
        clipped(&printable(self.line.text().trim_ascii()), WIDEST_LINE)
    }
}
