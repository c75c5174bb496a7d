//! A step that an explanation shows as J gives, when it is run, the value that is shown beside it.

use serde_json::Value;

use crate::session::{Console, project_files};

/// What stands in a step for something that is not written out.
const MARKS: [char; 3] = ['‹', '…', '≈'];

#[derive(Default)]
struct Audit {
    checked: usize,
    faults: Vec<String>,
}

impl Audit {
    fn sentence(&mut self, console: &mut Console, option: &str, sentence: &str) {
        let text = console.answer(&format!(")explain {option} {sentence}"));
        let Some(report) = console.world.borrow_mut().latest_report.take() else { return };
        let report: Value = serde_json::from_str(&report.to_json()).unwrap();
        self.items(console, sentence, &text, &report["steps"]);
    }

    fn items(&mut self, console: &mut Console, sentence: &str, text: &str, items: &Value) {
        for step in items.as_array().into_iter().flatten().filter(|item| item["kind"] == "step") {
            self.items(console, sentence, text, &step["steps"]);
            let (action, result) = (step["action"].as_str().unwrap(), &step["result"]);
            let (Some(shape), Some(shown)) = (result["shape"].as_array(), result["text"].as_str())
            else {
                continue;
            };
            let is_applied = step["y"].is_object() && step["verb"] != "";
            if !is_applied || !stands_alone(action) || shown.contains('…') {
                continue;
            }
            let shape: Vec<String> = shape.iter().map(Value::to_string).collect();
            let beside = text.lines().find_map(|line| line.split_once(&format!("  {action} → ")));
            let beside = beside.map(|(_, value)| value);
            let beside = beside
                .filter(|value| shape.len() < 2 && !value.contains(MARKS) && !value.contains('┌'));
            // Numbers and wide characters stand as J displays them, and the rest as it is typed.
            let numbers = beside.filter(|value| {
                !value.starts_with(['(', '\'']) && !["LF", "CR", "TAB"].contains(value)
            });
            if numbers.is_some_and(|numbers| numbers != shown) {
                self.faults.push(format!("{sentence}\n  shows {action} → {numbers:?} for {shown}"));
            }
            for phrase in [action].into_iter().chain(beside.filter(|_| numbers.is_none())) {
                let printed = console.answer(&format!("$ value =: {phrase}\nvalue"));
                let printed: Vec<&str> = printed.lines().map(str::trim_end).collect();
                let is_plain = !shown.contains("\\x") && !printed.concat().contains('\t');
                let is_same = !is_plain || printed[1..].join("\n").trim() == shown.trim();
                if printed[0] != shape.join(" ") || !is_same {
                    self.faults.push(format!(
                        "{sentence}\n  shows {action} → {shown}\n  but {phrase} gives {:?}",
                        &printed[..printed.len().min(3)]
                    ));
                }
                self.checked += 1;
            }
        }
    }

    fn conclude(self, fewest: usize) {
        assert!(self.faults.is_empty(), "{} faults\n{}", self.faults.len(), self.faults.join("\n"));
        assert!(self.checked > fewest, "only {} steps were checked", self.checked);
    }
}

/// Whether some J is all written out, and needs no names, no chance and no verb around it.
fn stands_alone(text: &str) -> bool {
    let unquoted: String = text.split('\'').step_by(2).collect::<Vec<_>>().join(" ");
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && !word.contains(['.', ':'])
            && !matches!(word, "LF" | "CR" | "TAB")
    };
    !text.contains(MARKS)
        && !["$:", "Z:", "?", "=:", "=.", "!:", "\".", "s:", "'~"]
            .iter()
            .any(|word| text.contains(word))
        && !unquoted
            .split(|letter: char| !letter.is_alphanumeric() && !"._:".contains(letter))
            .any(is_name)
}

#[test]
fn the_steps_of_the_transcripts_give_what_they_show() {
    let (mut audit, mut console) = (Audit::default(), Console::new());
    for (_, text) in
        ["core", "full"].map(|part| project_files(&format!("tests/transcripts/{part}"))).concat()
    {
        let sentences = text.lines().filter_map(|line| line.strip_prefix("   "));
        for sentence in sentences.filter(|line| is_one_line(line)) {
            audit.sentence(&mut console, "", sentence);
        }
    }
    audit.conclude(5000);
}

/// Whether a sentence stands alone, and reads no lines after it.
fn is_one_line(sentence: &str) -> bool {
    stands_alone(sentence) && !sentence.contains(" : 0") && !sentence.contains("{{")
}

#[test]
fn the_steps_of_any_verb_on_any_nouns_give_what_they_show() {
    const NOUNS: &str = "0;2;_1;(,3);1 2 3;0 1 1;(0#1);'';(0$a:);(1%3);(%1 3 7);\
        (2.9999999);(4%2);1e20;2x;1r3;\
        (2r4*2);1j2;_;'a';(,'a');'it''s';'`';'a  { /';('a',LF,TAB);\
        (200{a.);(u:945 97);(<1);(<,1);(,<'ab');\
        (<0#1);(2 2$1 2 3 4);(2 0$0);(2 2$'abcd');(1 1$0.1)";
    const VERBS: &str =
        "+ - * % ^ <. = < > # $ , ; ,. ,: { {. }. |. i. e. -: -. ~. /: \": ] [ 0: +: x:";
    const FORMS: &str = "U|U/|U\\|U/.|U~|U\"0|U\"1|U\"_1|U&.>|U@V|U@:V|U&V|U&:V|U&.V|\
        (U V)|(U V U)|([: U V)|\
        (N U V)|(N&U)|(U&N)|(U^:2)|(U^:_1)|(U^:(<3))|(N\"_)|(N})|\
        (U`V@.0:)|(U`V/)|(U`V\\)|(U`0:`]})|(U :: V)|\
        (U;.1)|(U;._3)|(U F.. V)|(U/ . V)|(U L:0)|(U^:(1:`V))";
    let mut state = 1_u64;
    let mut pick = |choices: &'static str, separator| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let choices: Vec<&str> = choices.split(separator).collect();
        choices[(state >> 33) as usize % choices.len()]
    };
    let (mut audit, mut console) = (Audit::default(), Console::new());
    for turn in 0..3000 {
        let mut sentence = String::new();
        for letter in format!("{} {} N", ["", "N"][turn % 2], pick(FORMS, '|')).chars() {
            sentence += &match letter {
                'N' => format!("({})", pick(NOUNS, ';')),
                'U' | 'V' => format!("({} )", pick(VERBS, ' ')),
                other => other.into(),
            };
        }
        audit.sentence(&mut console, ["", "", "--all"][turn % 3], &sentence);
    }
    audit.conclude(4000);
}
