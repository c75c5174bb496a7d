//! An error, put into words.

use crate::source::Span;

/// What failed and where, why, and how to mend it. In its prose, J stands between backquotes.
#[derive(Clone)]
pub struct Diagnostic {
    /// J's name for the kind of error.
    pub class: &'static str,
    /// It starts as J's message does.
    pub headline: String,
    /// The word at fault.
    pub span: Option<Span>,
    pub cause: String,
    /// A label such as `left`, and what the verb was given there.
    pub arguments: Vec<(&'static str, String)>,
    /// Another place that bears on the fault, and how it does.
    pub related: Option<(String, Span)>,
    pub hints: Vec<String>,
    /// The named verbs that led to the fault, innermost first.
    pub trail: Vec<Call>,
    /// The sentence that started it all, in backquotes, unless the word at fault is in it.
    pub sentence: Option<(String, Span)>,
}

/// A named verb that an error came out of.
#[derive(Clone)]
pub struct Call {
    pub name: &'static str,
    pub span: Option<Span>,
    /// How many such calls stand in a row, unless they were too many to count.
    pub times: Option<usize>,
}

/// A message names this many of the verbs that led to the fault.
const MOST_CALLS: usize = 6;

impl Diagnostic {
    /// All that can be said if even the search for words fails.
    pub fn bare(class: &'static str) -> Diagnostic {
        Diagnostic {
            class,
            headline: class.into(),
            span: None,
            cause: String::new(),
            arguments: Vec::new(),
            related: None,
            hints: Vec::new(),
            trail: Vec::new(),
            sentence: None,
        }
    }

    /// The trail and the sentence, as a phrase each.
    pub fn history(&self) -> Vec<String> {
        let at = |word, span: Option<&Span>| {
            span.and_then(Span::place).map(|place| format!("{word} {place}")).unwrap_or_default()
        };
        let call = |Call { name, span, times }: &Call| {
            let times = match times {
                Some(1) => String::new(),
                Some(times) => format!(", {times} times over"),
                None => ", many times over".into(),
            };
            format!("in {name}{}{times}", at(", called at", span.as_ref()))
        };
        let more = (self.trail.len() > MOST_CALLS).then(|| "and in more verbs".into());
        let sentence = (self.sentence.as_ref())
            .map(|(text, span)| format!("from the sentence {text}{}", at(" at", Some(span))));
        self.trail.iter().take(MOST_CALLS).map(call).chain(more).chain(sentence).collect()
    }
}
