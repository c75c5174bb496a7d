//! Runs every transcript, and every J example in the manual, with `jlite check`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// Each file gets a process and an empty folder of its own.
fn check(files: &[PathBuf], options: &[&str]) {
    assert!(!files.is_empty());
    let mut report = String::new();
    for file in files {
        let scratch = tempfile::tempdir().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_jlite"));
        command.arg("check").args(options).arg(file).current_dir(&scratch);
        let output = command.output().unwrap();
        if !output.status.success() {
            report += &String::from_utf8_lossy(&[output.stdout, output.stderr].concat());
            report += &format!("{}: {}\n\n", file.display(), output.status);
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

fn transcripts() -> Vec<PathBuf> {
    files_under(&root().join("tests/transcripts"), "ijt")
}

#[test]
fn transcripts_hold_when_optimised() {
    check(&transcripts(), &["--exact"]);
}

#[test]
fn transcripts_hold_by_the_parse_table_alone() {
    check(&transcripts(), &["--exact", "--literal"]);
}

#[test]
fn the_manual_is_true() {
    let mut pages = files_under(&root().join("docs"), "md");
    pages.push(root().join("README.md"));
    check(&pages, &[]);
}
