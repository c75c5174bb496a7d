//! The course as lines of text.

use unicode_width::UnicodeWidthStr;

use super::markdown::Screen;
use super::{Terminal, corner};
use crate::report::{Passage, Stage, Standing, Teaching};
use crate::text::{padded, wrap};

const GUIDE: &str = "Type any sentence to try it. `)hint` helps, `)skip` shows \
    an answer, `)explain` takes your last sentence apart, \
    `)again` repeats the task, and `)quit` leaves.";

const LAB_GUIDE: &str = "Press Enter to go on, or type any sentence to try it. `)back` goes \
    back, `)again` repeats a section, `)chapters` lists the chapters, `)chapter 2` jumps to one, \
    and `)quit` leaves.";

pub fn render(teaching: &Teaching, terminal: Terminal) -> String {
    let screen = Screen::of(terminal);
    let text: String = teaching.passages.iter().map(|each| passage(each, screen)).collect();
    match teaching.stage {
        Stage::Reading | Stage::Task => text,
        Stage::Section => format!("\n{}\n\n", text.trim()),
        Stage::Right | Stage::Skipped => text + "\n",
        Stage::Hint | Stage::Wrong => format!("{}\n", text.trim_end()),
        Stage::Left => "\nRun the same command to go on from here.\n".into(),
        Stage::End { next } => {
            let next = next.map(|name| format!(" `jlite learn` goes on with the lesson `{name}`."));
            screen.prose(&format!("That is the end of the lesson.{}", next.unwrap_or_default()))
        }
        Stage::Practised => "`jlite learn practice` gives the next problem.\n".into(),
        Stage::Graduation => "You have finished the course. `jlite learn --list` \
            shows the lessons, and `jlite learn practice` has problems.\n"
            .into(),
    }
}

fn passage(passage: &Passage, screen: Screen) -> String {
    match passage {
        Passage::Title(text) | Passage::Heading(text) => screen.heading(text),
        Passage::Prose(prose) => screen.show(prose),
        Passage::Line(text) => format!("{text}\n"),
        Passage::Code(lines) => lines.iter().map(|line| format!("       {line}\n")).collect(),
        Passage::Comparison(sides, settings) => {
            side_by_side(sides.each_ref().map(|(caption, noun)| {
                [vec![caption.clone()], corner::preview(noun, settings, screen.width / 2 - 4)]
                    .concat()
            }))
        }
        Passage::Session(lines) => lines.iter().map(|line| format!("    {line}\n")).collect(),
        Passage::Shown(report) => report.to_text(),
        Passage::Folded(label, inside) => {
            format!("{label}:\n")
                + &inside.iter().map(|each| self::passage(each, screen)).collect::<String>()
        }
        Passage::Guide => screen.prose(GUIDE) + "\n",
        Passage::LabGuide => screen.prose(LAB_GUIDE) + "\n",
        Passage::Plain(lines) => {
            let fitted = |line: &String| match line.width() > screen.width {
                true => wrap(line, screen.width).join("\n") + "\n",
                false => format!("{line}\n"),
            };
            lines.iter().map(fitted).collect()
        }
        Passage::Chapters(titles) => {
            let lines = (1..).zip(titles).map(|(number, title)| format!("{number:3}  {title}\n"));
            lines.collect::<String>() + &screen.prose("`)chapter 1` jumps to the first.")
        }
    }
}

fn side_by_side([left, right]: [Vec<String>; 2]) -> String {
    let widest = left.iter().map(|line| line.width()).max().unwrap_or(0);
    let line = |row: usize| {
        let [left, right] =
            [&left, &right].map(|column| column.get(row).map_or("", String::as_str));
        format!("{}\n", format!("  {}    {right}", padded(left, widest)).trim_end())
    };
    (0..left.len().max(right.len())).map(line).collect()
}

pub fn list(lessons: &[Standing]) -> String {
    let line = |lesson: &Standing| {
        let state = match (lesson.done, lesson.skipped, lesson.exercises) {
            (0, 0, _) => String::new(),
            (0, _, 1) => "skipped".into(),
            (done, _, all) if done >= all => "done".into(),
            (done, 0, all) => format!("{done} of {all}"),
            (done, skipped, all) => format!("{done} of {all}, {skipped} skipped"),
        };
        let line = match lesson.name.split_once('/').filter(|_| !lesson.tags.is_empty()) {
            Some((_, name)) => format!("{:2}  {name:26}{:40}{state}", lesson.number, lesson.tags),
            None => format!("{:2}  {:13}{:43}{state}", lesson.number, lesson.name, lesson.title),
        };
        format!("{}\n", line.trim_end())
    };
    lessons.iter().map(line).collect()
}
