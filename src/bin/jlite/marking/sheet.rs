//! The marks of a class, as a table, as CSV or as JSON.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::arguments::Sheet;

/// It rises only if a field is removed or changes its meaning.
const VERSION: u32 = 1;

pub fn write(marks: &[Value], format: Sheet) -> Vec<u8> {
    match format {
        Sheet::Table => table(&rows(marks)).into_bytes(),
        Sheet::Csv => {
            let mut writer = csv::Writer::from_writer(Vec::new());
            for row in rows(marks) {
                writer
                    .write_record(row.iter().map(|cell| inert(cell)))
                    .expect("a vector takes whatever is written");
            }
            writer.into_inner().expect("a vector takes whatever is written")
        }
        Sheet::Json => {
            format!("{}\n", json!({ "kind": "marks", "version": VERSION, "submissions": marks }))
                .into_bytes()
        }
    }
}

/// A row of headings, and then one for each submission.
fn rows(marks: &[Value]) -> Vec<Vec<String>> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let row = |first: [String; 3], sheet: &Value, field: &str| {
        let exercises =
            sheet["exercises"].as_array().into_iter().flatten().filter(|it| !it["name"].is_null());
        first.into_iter().chain(exercises.map(|exercise| text(&exercise[field]))).collect()
    };
    let columns = ["submission", "total", "out_of"];
    let own =
        marks.iter().map(|sheet| row(columns.map(|column| text(&sheet[column])), sheet, "total"));
    let mut headings: Vec<String> = row(columns.map(String::from), &marks[0], "name");
    // A program finds a column by its heading, so no two may be alike.
    for place in 0..headings.len() {
        let (name, earlier) = (headings[place].clone(), &headings[..place]);
        let mut choices =
            [name.clone()].into_iter().chain((2..).map(|number| format!("{name}_{number}")));
        headings[place] = choices.find(|choice| !earlier.contains(choice)).unwrap_or(name.clone());
    }
    [headings].into_iter().chain(own).collect()
}

/// A spreadsheet takes a cell that starts so for a formula, as it may one that follows a `;`.
fn inert(cell: &str) -> String {
    let guarded =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.into(),
        };
    cell.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let numbers =
            row.iter().zip(&widths).skip(1).map(|(cell, &width)| format!("  {cell:>width$}"));
        format!(
            "{}{}{}\n",
            row[0],
            " ".repeat(widths[0] - row[0].width()),
            numbers.collect::<String>()
        )
    };
    rows.iter().map(line).collect()
}
