//! Hints for a name that has no value.

use super::foreign_names::in_j;
use crate::error::{Cause, Class, Crumb};
use crate::machine::runtime::{Form, Runtime, Value};
use crate::name::Name;
use crate::source::Origin;
use crate::syntax::{Lexeme, decode, lex, split_lines};
use crate::tools::messages::definitions::{locals, made_a_modifier, operand_mentioned, targets};
use crate::tools::messages::scene::Scene;
use crate::tools::messages::words::words_of;
use crate::vocabulary::{Control, Primitive};

/// A script is searched for a name's assignment only this far.
const LONGEST_SCRIPT: u64 = 1 << 20;

pub fn hint(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    let name = match scene.facts.cause {
        Cause::Undefined(name) => name,
        Cause::Shadowed(name) => {
            return Some(format!(
                "Write `{name} =.` to change the local name, or give the global one another name."
            ));
        }
        // A name with no value counts as a verb, so it often shows as a fault of grammar.
        Cause::Syntax { .. } | Cause::NounRequired { .. } => {
            let name = unknown_last_word(scene)?;
            let advice = advice(runtime, scene, name).unwrap_or_default();
            return Some(
                format!("`{name}` has no value, so it was taken for a verb. {advice}")
                    .trim_end()
                    .into(),
            );
        }
        _ => return None,
    };
    advice(runtime, scene, name)
}

/// A `{{ }}` that was meant as a verb, and is used as one.
pub fn accidental_modifier(runtime: &mut Runtime, scene: &Scene) -> Option<String> {
    if !matches!(scene.facts.cause.class(), Class::Syntax | Class::Valence | Class::NounRequired) {
        return None;
    }
    let outer = scene.facts.trail.iter().find_map(|crumb| match crumb {
        Crumb::Sentence(span) => Some(span),
        Crumb::Call { .. } => None,
    })?;
    words_of(runtime, outer).iter().enumerate().find_map(|(place, word)| {
        let value = runtime
            .lookup(Name::new(word.text.as_bytes()).filter(|_| word.part.is_some())?)
            .ok()??;
        let (operand, is_sure) = operand_mentioned(&value)?;
        (is_sure || place == 0)
            .then(|| made_a_modifier(operand, &format!("`{}`", word.text), &value))
    })
}

fn unknown_last_word(scene: &Scene) -> Option<Name> {
    let end = scene.word.as_ref()?.range().end;
    let last = scene
        .words
        .iter()
        .find(|word| word.span.range().end == end)
        .filter(|word| word.is_unknown_name())?;
    Name::new(last.text.as_bytes())
}

fn advice(runtime: &mut Runtime, scene: &Scene, name: Name) -> Option<String> {
    let text = name.text();
    let locals = &scene.locals;
    let is_number = |offset| scene.near(offset).is_some_and(|word| word.lexeme == Lexeme::Numbers);
    if text == "x" && is_number(-1) && is_number(1) {
        return Some(format!("Times is `*`: write `{} * {}`.", scene.text(-1), scene.text(1)));
    }
    if let Some(hint) = super::keywords::loop_name(scene, name)
        .filter(|_| text.len() == 1 && !locals.contains(&text.into()))
    {
        return Some(hint);
    }
    if name.is_argument() && !locals.iter().any(|local| local == text) {
        let caller = scene.calls().map(|(caller, _)| caller).find(|&caller| caller != name);
        let is_tacit = |caller: &Name| {
            runtime.named_verb(*caller).is_ok_and(|verb| matches!(verb.form(), Form::Train(_)))
        };
        return match caller.filter(is_tacit) {
            Some(verb) => Some(format!(
                "`{verb}` is a train, so it has no `{text}`. To name \
                 the arguments, put its body in `{{{{ }}}}`."
            )),
            None => argument(text, caller.is_some()),
        };
    }
    if locals.iter().any(|local| local == text) {
        return Some(format!(
            "This definition assigns `{text}`, but had not done so by this point."
        ));
    }
    super::library::hint(runtime, name)
        .map(|hint| in_j(text).into_iter().fold(hint, |hint, j| format!("{j} {hint}")))
        .or_else(|| in_script(runtime, scene, text))
        .or_else(|| local_elsewhere(runtime, text))
        .or_else(|| in_another_locale(runtime, name))
        .or_else(|| undotted(scene, text))
        .or_else(|| nearest(text, locals.iter().cloned().chain(visible_names(runtime))))
        .or_else(|| in_j(text))
        .or_else(|| super::keywords::loop_name(scene, name))
        .or_else(|| {
            let is_command = matches!(text, "help" | "explain" | "doc");
            is_command.then(|| format!("jlite's own commands start with a parenthesis: `){text}`."))
        })
        .or_else(|| {
            let is_alike = |other: &String| other.get(..1) == text.get(..1) && text.len() > 3;
            nearest(text, super::library::names().filter(is_alike))
        })
}

fn argument(text: &str, is_in_verb: bool) -> Option<String> {
    Some(match (text, is_in_verb) {
        ("x", true) => {
            "`x` is the left argument, and this verb was given none. The right argument is `y`."
                .into()
        }
        ("m" | "n", true) => format!(
            "`{text}` names an operand of a modifier, and only if \
             that is a noun. `u` and `v` take verbs too."
        ),
        ("x" | "y", false) => format!(
            "`{text}` names an argument only inside a definition, such as `{{{{ {text} + 1 }}}}`."
        ),
        _ => return None,
    })
}

/// The name is assigned further down the script, or in a comment that has swallowed some lines.
fn in_script(runtime: &mut Runtime, scene: &Scene, name: &str) -> Option<String> {
    let line = &scene.word.as_ref()?.line;
    let Origin::File(path) = &line.origin else { return None };
    // A pipe has no size, and to read it again would wait for another writer.
    if runtime.host.inspect(path).is_ok_and(|entry| entry.size == 0) {
        return None;
    }
    let script = runtime.host.read_file(path, 0, LONGEST_SCRIPT).ok()?;
    let assigns = |text: &[u8]| targets(text, b"=:").iter().any(|target| target == name);
    (1..).zip(split_lines(&decode(&script))).find_map(|(number, text)| {
        let comment = lex(text)
            .find(|(lexeme, _)| *lexeme == Lexeme::Comment)
            .map(|(_, range)| String::from_utf8_lossy(&text[range]).into_owned());
        if comment.is_some_and(|comment| comment.split("NB.").any(|part| assigns(part.as_bytes())))
        {
            return Some(format!(
                "`{name}` is assigned on line {number}, but after `NB.`, \
                 which makes a comment of the rest of a line. If lines were \
                 run together in copying, break them apart again."
            ));
        }
        (number > line.number && scene.calls().next().is_none() && assigns(text)).then(|| {
            format!(
                "`{name}` is not assigned until line \
                 {number}. A script runs from the top down."
            )
        })
    })
}

fn local_elsewhere(runtime: &Runtime, name: &str) -> Option<String> {
    let assigns = |value: &Value| match value.form() {
        Some(Form::Explicit(definition)) => {
            locals(&definition.lines).iter().any(|local| local == name)
        }
        _ => false,
    };
    let names = runtime.locales[runtime.locales.current()].names();
    let owner =
        names.iter().filter(|(_, value)| assigns(value)).map(|(owner, _)| owner.text()).min()?;
    Some(format!(
        "`{owner}` assigns `{name}` with `=.`, which lasts only for that \
         call and is seen nowhere else. `=:` makes a global name."
    ))
}

fn in_another_locale(runtime: &Runtime, name: Name) -> Option<String> {
    let homes = runtime.locales.living().map(|locale| &runtime.locales[locale]);
    let is_users = |value: &Value| {
        value
            .as_verb()
            .and_then(|verb| verb.span())
            .is_none_or(|span| span.line.origin != Origin::Library)
    };
    let home = homes
        .filter(|home| {
            !home.is_numbered()
                && !home.name.starts_with('j')
                && home.names().get(&name).is_some_and(is_users)
        })
        .map(|home| &home.name)
        .min()?;
    Some(format!("There is a `{name}` in the locale `{home}`: write `{name}_{home}_`."))
}

/// A word of J without its dot.
fn undotted(scene: &Scene, name: &str) -> Option<String> {
    let dotted = format!("{name}.");
    if name == "NB" {
        Some("A comment starts with `NB.`, with its dot.".into())
    } else if name == "return" {
        Some(
            "A verb gives the value of the last sentence that it runs. \
             To leave early, the value comes first: `y return.`"
                .into(),
        )
    } else if name == "then" {
        Some("Inside `{{ }}`, write `if. test do. ... else. ... end.`".into())
    } else if name == "in" && scene.words.iter().any(|word| word.text == "for.") {
        Some("The form is `for_item. list do. ... end.`".into())
    } else if Control::from_spelling(dotted.as_bytes()).is_some() {
        let is_outside = scene.calls().all(|(caller, _)| caller.text() == name);
        let place =
            if is_outside { ", and it works inside a definition such as `{{ }}`" } else { "" };
        Some(format!("The control word is `{dotted}`, with its dot{place}."))
    } else {
        // Other letters are more often verbs that were never defined.
        let is_meant =
            scene.text(1) == "." || matches!(name, "i" | "I" | "o") && scene.near(1)?.is_literal();
        let primitive = Primitive::from_spelling(dotted.as_bytes()).filter(|_| is_meant)?;
        Some(format!("The primitive is `{}`, with its dot.", primitive.spelling()))
    }
}

fn visible_names(runtime: &Runtime) -> impl Iterator<Item = String> {
    runtime.locales[runtime.locales.current()].names().keys().map(|name| name.text().into())
}

/// The known name that is a slip of the finger away. Short names are all near each other, so they
/// may differ only in case.
fn nearest(name: &str, known: impl Iterator<Item = String>) -> Option<String> {
    let lower = name.to_lowercase();
    let allowed = [0, 0, 0, 1, 1, 1, 1, 1].get(name.len()).copied().unwrap_or(2);
    let close = known.filter(|other| other != name && other.len().abs_diff(name.len()) <= allowed);
    let (distance, other) = close
        .map(|other| (strsim::damerau_levenshtein(&lower, &other.to_lowercase()), other))
        .min()?;
    (distance <= allowed).then(|| {
        format!("Did you mean `{other}`?{}", if distance == 0 { " Case matters." } else { "" })
    })
}
