//! Reports as JSON, in the form that `docs/reports.md` describes.

use serde_json::{Value, json};

use super::terminal::corner;
use crate::display::{self, Settings};
use crate::markdown::Prose;
use crate::noun::{Kind, Noun};
use crate::report::explanation::*;
use crate::report::marks::{Attempt, Marks, Question};
use crate::report::{
    Call, Chart, Content, Diagnostic, Help, HelpPage, Passage, Report, Stage, Term,
};
use crate::source::{Origin, Span};

/// It rises only if a field is removed or changes its meaning.
const VERSION: u32 = 1;
/// How many atoms of a noun are given, those in its boxes included, and how many boxes deep.
const MOST_ATOMS: usize = 1000;
const DEEPEST: usize = 16;

pub fn render(report: &Report) -> Value {
    let mut object = match &report.0 {
        Content::Diagnostic(found) => diagnostic(found),
        Content::Explanation(found) => explanation(found),
        Content::Help(found) => help(found),
        Content::Teaching(teaching) => json!({
            "stage": teaching.stage.name(),
            "next": if let Stage::End { next } = teaching.stage { next } else { None },
            "passages": all(&teaching.passages, passage),
        }),
        Content::Lessons(lessons) => json!({ "lessons": all(lessons, |lesson| json!({
            "name": lesson.name, "title": lesson.title, "tags": lesson.tags,
            "done": lesson.done, "skipped": lesson.skipped, "exercises": lesson.exercises,
        }))}),
        Content::Stop(stop) => json!({
            "headline": stop.headline,
            "span": span(&stop.span),
            "locals": all(&stop.locals, |(name, text)| json!({ "name": name, "text": text })),
            "failed": stop.has_failed,
        }),
        Content::Chart(found) => chart(found),
        Content::Image(image) => json!({
            "title": image.title,
            "rows": image.rows(),
            "columns": image.columns,
            "pixels": image.pixels,
        }),
    };
    (object["kind"], object["version"]) = (report.kind().into(), VERSION.into());
    object
}

/// The marks of one submission, as `docs/teaching.md` describes them.
pub fn marks(marks: &Marks) -> Value {
    let settings = &Settings::default();
    let attempt = |attempt: &Attempt| {
        json!({
            "sentence": attempt.sentence,
            "passed": attempt.is_right,
            "given": attempt.given.as_ref().map(|given| noun(given, settings)),
            "wanted": noun(&attempt.wanted, settings),
            "error": attempt.fault.as_ref().map(diagnostic),
            "reason": attempt.reason,
        })
    };
    let question = |question: &Question| {
        let (total, most) = (question.total(), question.attempts.len());
        json!({ "title": question.title, "name": question.name, "total": total, "out_of": most, "tries": all(&question.attempts, attempt) })
    };
    let (total, most) = marks.score();
    json!({ "total": total, "out_of": most, "errors": all(&marks.faults, diagnostic), "exercises": all(&marks.questions, question) })
}

fn all<T>(items: &[T], each: impl Fn(&T) -> Value) -> Value {
    items.iter().map(each).collect()
}

fn diagnostic(diagnostic: &Diagnostic) -> Value {
    let call = |Call { name, span: place, times }: &Call| json!({ "name": name, "span": place.as_ref().map(span), "times": times });
    let related = |(text, place): &(String, Span)| json!({ "text": text, "span": span(place) });
    json!({
        "class": diagnostic.class,
        "headline": diagnostic.headline,
        "span": diagnostic.span.as_ref().map(span),
        "cause": diagnostic.cause,
        "arguments": all(&diagnostic.arguments, |(label, text)| json!({ "label": label, "text": text })),
        "related": diagnostic.related.as_ref().map(related),
        "hints": diagnostic.hints,
        "trail": all(&diagnostic.trail, call),
        "sentence": diagnostic.sentence.as_ref().map(|(_, place)| span(place)),
    })
}

fn span(span: &Span) -> Value {
    let file = if let Origin::File(file) = &span.line.origin { Some(file) } else { None };
    json!({
        "file": file.map(|file| file.to_string_lossy()),
        "line": span.line.number,
        "start": span.characters_before(span.range().start),
        "end": span.characters_before(span.range().end),
        "source": String::from_utf8_lossy(&span.line.text),
    })
}

fn explanation(explanation: &Explanation) -> Value {
    let settings = &explanation.settings;
    let gloss = |Gloss { word, part, meaning }: &Gloss| json!({ "word": word, "part": part, "meaning": meaning });
    let group = |Group { words, title, role, step }: &Group| json!({ "words": [words.start, words.end], "title": title, "role": role.name(), "step": step });
    let grouping =
        |all_of: &Grouping| json!({ "text": all_of.text, "groups": all(&all_of.groups, group) });
    let (result, outline, error) = match &explanation.conclusion {
        Conclusion::Nothing => Default::default(),
        Conclusion::Noun { noun: result, .. } => (Some(noun(result, settings)), None, None),
        Conclusion::Outline(found) => (None, Some(outline(found)), None),
        Conclusion::Failure(found) => (None, None, Some(diagnostic(found))),
    };
    json!({
        "sentence": explanation.sentence(),
        "words": all(&explanation.words, |word| json!({ "text": word.text, "role": word.role.name() })),
        "glossary": all(&[&explanation.glossary[..], &explanation.inner_glossary].concat(), gloss),
        "grouping": explanation.grouping.as_ref().map(grouping),
        "steps": items(&explanation.steps, settings),
        "result": result,
        "outline": outline,
        "error": error,
        "notes": explanation.notes,
    })
}

fn items(items: &[Item], settings: &Settings) -> Value {
    all(items, |item| match item {
        Item::Step(found) => step(found, settings),
        Item::Remark { text, .. } => json!({ "kind": "remark", "text": text }),
        Item::Assignment(text) => json!({ "kind": "assignment", "text": text }),
        Item::Derivation { text, lines } => {
            json!({ "kind": "derivation", "text": text, "lines": lines })
        }
    })
}

fn step(step: &Step, settings: &Settings) -> Value {
    let argument = |argument: &Argument| {
        let mut object = noun(&argument.noun, settings);
        object["frame"] = argument.noun.shape()[..argument.frame].into();
        object
    };
    let (number, cell) = match step.position {
        Position::Numbered(number) => (Some(number), None),
        Position::Cell(cell) => (None, Some(cell)),
        Position::Part => (None, None),
    };
    json!({
        "kind": "step",
        "number": number,
        "cell": cell,
        "omitted_before": step.omitted_before,
        "title": step.title,
        "action": step.action,
        "verb": step.verb,
        "words": step.words.as_ref().map(|words| [words.start, words.end]),
        "x": step.x.as_ref().map(argument),
        "y": step.y.as_ref().map(argument),
        "result": match &step.result {
            Product::Noun { noun: result, .. } => noun(result, settings),
            Product::Other(text) => json!({ "text": text }),
            Product::Failure => Value::Null,
        },
        "train": step.train.as_ref().map(tine),
        "steps": items(&step.inside, settings),
    })
}

fn tine(Tine { text, title, value, arguments, .. }: &Tine) -> Value {
    json!({ "text": text, "title": title, "value": value, "arguments": all(arguments, tine) })
}

fn outline(outline: &Outline) -> Value {
    fn structure(Structure { text, about, parts }: &Structure) -> Value {
        json!({ "text": text, "about": about, "parts": all(parts, structure) })
    }
    let valence = |valence: &Valence| {
        json!({
            "heading": valence.heading,
            "formula": valence.formula,
            "train": valence.train.as_ref().map(tine),
            "structure": valence.structure.as_ref().map(structure),
        })
    };
    json!({
        "part": outline.part,
        "lines": outline.lines,
        "remark": outline.remark,
        "valences": all(&outline.valences, valence),
    })
}

fn noun(noun: &Noun, settings: &Settings) -> Value {
    let mut allowance = MOST_ATOMS;
    let mut object = contents(noun, settings, DEEPEST, &mut allowance);
    object["text"] = corner::preview(noun, settings, 78).join("\n").into();
    object
}

fn contents(noun: &Noun, settings: &Settings, depth: usize, allowance: &mut usize) -> Value {
    let count = if noun.is_sparse() || depth == 0 { 0 } else { noun.len().min(*allowance) };
    *allowance -= count;
    let atom = |index: usize| match (noun.slice::<Noun>(), noun.slice::<f64>(), noun.atom_at(index))
    {
        (Some(boxes), ..) => contents(&boxes[index], settings, depth - 1, allowance),
        (_, Some(floats), _) if floats[index].is_finite() => floats[index].into(),
        (.., Ok(atom)) if let Some(integer) = atom.as_integer() => integer.into(),
        (.., Ok(atom))
            if atom.kind().is_text()
                && let Ok(code) = atom.scalar::<u32>() =>
        {
            char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER).to_string().into()
        }
        _ => display::atom(noun, index, settings).into(),
    };
    let atoms: Value = (0..count).map(atom).collect();
    let kind = match noun.kind() {
        Kind::Boolean => "boolean",
        Kind::Character => "character",
        Kind::Wide | Kind::Unicode => "unicode",
        Kind::Integer => "integer",
        Kind::Boxed => "boxed",
        Kind::Extended => "extended",
        Kind::Rational => "rational",
        Kind::Symbol => "symbol",
        Kind::Float => "float",
        Kind::Complex => "complex",
    };
    json!({ "type": kind, "shape": noun.shape(), "atoms": atoms })
}

fn markdown(blocks: &[Prose]) -> String {
    blocks.iter().map(|block| block.markdown.trim_end()).collect::<Vec<_>>().join("\n\n")
}

fn help(help: &Help) -> Value {
    let term = |Term { spelling, name, monad, dyad }: &Term| json!({ "spelling": spelling, "name": name, "monad": monad, "dyad": dyad });
    let page = |HelpPage { words, title, text }: &HelpPage| json!({ "words": words, "title": title, "markdown": markdown(text) });
    json!({
        "found": !help.is_missing,
        "vocabulary": all(&help.vocabulary, |(title, terms)| json!({ "title": title, "terms": all(terms, term) })),
        "advice": markdown(&help.advice),
        "pages": all(&help.pages, page),
        "listing": all(&help.listing, page),
    })
}

fn passage(passage: &Passage) -> Value {
    match passage {
        Passage::Title(text) => json!({ "title": text }),
        Passage::Heading(text) => json!({ "heading": text }),
        Passage::Prose(prose) => json!({ "markdown": prose.markdown }),
        Passage::Line(text) => json!({ "text": text }),
        Passage::Code(lines) => json!({ "code": lines }),
        Passage::Comparison([(_, given), (_, wanted)], settings) => {
            json!({ "given": noun(given, settings), "wanted": noun(wanted, settings) })
        }
        Passage::Session(lines) => json!({ "code": lines }),
        Passage::Shown(report) => json!({ "report": render(report) }),
        Passage::Folded(label, inside) => {
            json!({ "heading": label, "passages": all(inside, self::passage) })
        }
        Passage::Guide | Passage::LabGuide => json!({ "guide": true }),
        Passage::Plain(lines) => json!({ "plain": lines }),
        Passage::Chapters(titles) => json!({ "chapters": titles }),
    }
}

fn chart(chart: &Chart) -> Value {
    let series = chart.series.iter().enumerate().map(|(number, series)| {
        json!({
            "mark": format!("{:?}", series.mark).to_lowercase(),
            "colour": chart.colour(number),
            "points": series.points,
        })
    });
    json!({
        "title": chart.title,
        "captions": chart.captions,
        "labels": chart.labels,
        "key": chart.key,
        "series": series.collect::<Value>(),
    })
}
