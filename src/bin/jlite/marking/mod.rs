//! `jlite mark`. Each submission is marked by a process of its own, so that nothing that it does can
//! reach another, and several run side by side.

mod sheet;
mod worker;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, thread};

use jlite::{Ending, printable};
use serde_json::Value;

use crate::arguments::Mark;
use crate::system::{output, status, watchdog};
use worker::Event;

const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY: usize = 500 << 20;

struct Marker<'a> {
    options: &'a Mark,
    time: Duration,
    memory: usize,
}

pub fn mark(options: &Mark, time: Option<Duration>, memory: Option<usize>) -> Ending {
    let marker = Marker {
        options,
        time: time.unwrap_or(USUAL_TIME),
        memory: memory.unwrap_or(USUAL_MEMORY),
    };
    if let Some(skipped) = &options.worker {
        return worker::work(options, marker.time, skipped);
    }
    if let Some((path, Err(problem))) =
        options.submissions.iter().map(|it| (it, fs::symlink_metadata(it))).find(|it| it.1.is_err())
    {
        return status::unreadable(path, &problem);
    }
    match marker.mark_all() {
        _ if watchdog::is_interrupted() => Ending::Interrupted,
        Ok(marked) => marker.publish(marked),
        Err(complaint) => {
            let _ = output::write_error(complaint.as_bytes());
            Ending::MISUSE
        }
    }
}

fn name_of(submission: &Path) -> String {
    printable(submission.as_os_str().as_encoded_bytes())
}

impl Marker<'_> {
    /// The marks and the page of each submission, in order.
    fn mark_all(&self) -> Result<Vec<(Value, String)>, String> {
        let (waiting, done) =
            (Mutex::new(self.options.submissions.iter().enumerate()), Mutex::new(Vec::new()));
        let next = || waiting.lock().ok()?.next().filter(|_| !watchdog::is_interrupted());
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| {
                    while let Some((place, submission)) = next() {
                        let marked = self.mark_one(submission);
                        // What is wrong with the homework is wrong for all.
                        while marked.is_err() && next().is_some() {}
                        done.lock().unwrap_or_else(PoisonError::into_inner).push((place, marked));
                    }
                });
            }
        });
        let mut done = done.into_inner().map_err(|problem| problem.to_string())?;
        done.sort_by_key(|&(place, _)| place);
        done.into_iter().map(|(_, marked)| marked).collect()
    }

    /// If a step cannot be stopped, or ends the process, another starts again without it.
    fn mark_one(&self, submission: &Path) -> Result<(Value, String), String> {
        let mut skipped: Vec<String> = Vec::new();
        loop {
            let printed =
                self.command(submission, &skipped).and_then(|mut command| command.output());
            let printed =
                printed.map_err(|problem| format!("jlite: cannot start marking: {problem}\n"))?;
            let mut running = None;
            for event in printed.stdout.split(|&byte| byte == b'\n').filter_map(Event::read) {
                match event {
                    Event::Started(step) => running = Some(step),
                    Event::Late(step) => skipped.push(step.to_string()),
                    Event::Marked(marks, page) => return Ok((marks, page)),
                }
            }
            match running
                .filter(|_| printed.status.code() != Some(2) && !watchdog::is_interrupted())
            {
                Some(step) => skipped.push(step.to_string()),
                None => return Err(String::from_utf8_lossy(&printed.stderr).into()),
            }
        }
    }

    fn command(&self, submission: &Path, skipped: &[String]) -> std::io::Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        let steps =
            if skipped.is_empty() { String::new() } else { format!("={}", skipped.join(",")) };
        command.args(["mark", &format!("--worker{steps}")]);
        command.args([
            format!("--timeout={}", self.time.as_secs_f64()),
            format!("--max-memory={}", self.memory),
        ]);
        for path in &self.options.data {
            command.arg([OsStr::new("--data="), path.as_os_str()].join(OsStr::new("")));
        }
        command.arg("--").arg(&self.options.homework).arg(submission).stdin(Stdio::null());
        Ok(command)
    }

    fn publish(&self, marked: Vec<(Value, String)>) -> Ending {
        let (sheets, pages): (Vec<Value>, Vec<String>) = marked.into_iter().unzip();
        let exercises = sheets[0]["exercises"].as_array().map_or(&[][..], Vec::as_slice);
        for unnamed in exercises.iter().filter(|exercise| exercise["name"].is_null()) {
            let title = printable(unnamed["title"].as_str().unwrap_or_default().as_bytes());
            output::complain(&format!(
                "{title} is left out: its answer must start with `name =:` to be marked"
            ));
        }
        for sheet in &sheets {
            if let (Some(name), Some(reason)) =
                (sheet["submission"].as_str(), sheet["unread"].as_str())
            {
                output::complain(&format!("{name} gets no marks: {reason}"));
            }
        }
        if sheets[0]["out_of"] == 0 {
            output::complain(&format!(
                "{} has no exercise to mark",
                name_of(&self.options.homework)
            ));
            return Ending::MISUSE;
        }
        match (status::print(&sheet::write(&sheets, self.options.format)), &self.options.feedback) {
            (Ending::Done, Some(folder)) => self.give_feedback(folder, &pages),
            (ending, _) => ending,
        }
    }

    fn give_feedback(&self, folder: &Path, pages: &[String]) -> Ending {
        // If there is still no folder, to write the first page says so.
        let _ = fs::create_dir_all(folder);
        let names = page_names(&self.options.submissions);
        let saved = names
            .iter()
            .zip(pages)
            .map(|(name, page)| status::save(&folder.join(name), page.as_bytes()));
        saved
            .fold(Ending::Done, |worst, ending| if ending == Ending::Done { worst } else { ending })
    }
}

/// A file name for each: the parts of its path that not all share, and a number if two are still alike.
fn page_names(submissions: &[PathBuf]) -> Vec<String> {
    let parts = |path: &PathBuf| -> Vec<String> {
        let path = if path.is_dir() { path.clone() } else { path.with_extension("") };
        path.iter()
            .map(|part| {
                part.to_string_lossy()
                    .replace(|it: char| it.is_control() || "/\\:".contains(it), "")
            })
            .collect()
    };
    let all: Vec<Vec<String>> = submissions.iter().map(parts).collect();
    let is_shared = |place: &usize| {
        all.iter().all(|own| own.len() > place + 1 && own[*place] == all[0][*place])
    };
    let (shared, mut taken) = ((0..).take_while(is_shared).count(), HashSet::new());
    let name = |own: &Vec<String>| {
        let stem = own[shared..].join("-").trim_start_matches(['.', '-']).to_owned();
        let names = (1..).map(|number| {
            if number == 1 { format!("{stem}.html") } else { format!("{stem}-{number}.html") }
        });
        names.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    all.iter().map(name).collect()
}
