//! `;:`, which finds the words of J, or those that a state machine describes.

use super::join::raze;
use super::search::member;
use super::shape::itemize;
use crate::array::{collect, filled, list, repeated, reserve, try_collect};
use crate::error::{Argument, Cause, Error, Result};
use crate::limits;
use crate::noun::{Kind, Noun};
use crate::syntax::{Lexeme, lex};

pub fn words(y: &Noun) -> Result<Noun> {
    let text = y.atoms::<u8>().map_err(|_| Error::domain(Argument::Right, "text"))?;
    let mut words = Vec::new();
    for (lexeme, word) in lex(&text) {
        limits::poll()?;
        reserve(&mut words, 2)?;
        match (lexeme, &text[word]) {
            (Lexeme::OpenQuote, _) => return Err(Cause::OpenQuote.into()),
            // The end of a line takes no inflection.
            (_, [b'\n', rest @ ..]) if !rest.is_empty() => {
                words.extend([Noun::text("\n"), Noun::text(rest)]);
            }
            (_, word) => words.push(list(word.iter().copied())?),
        }
    }
    Ok(Noun::list(words))
}

/// `(result ; table ; classes ; start) ;: y`
pub fn sequential_machine(x: &Noun, y: &Noun) -> Result<Noun> {
    const PARTS: &str =
        "two to four boxes: the kind of result, the table, the classes and the start";
    if x.rank() != 1 {
        return Err(Error::rank(Argument::Left, PARTS));
    }
    let parts = x.atoms::<Noun>().map_err(|_| Error::domain(Argument::Left, PARTS))?;
    let [form, table, rest @ ..] = &parts[..] else {
        return Err(Error::length(Argument::Left, PARTS));
    };
    if rest.len() > 2 {
        return Err(Error::length(Argument::Left, PARTS));
    }
    let form = form.integer()?;
    if !(0..=5).contains(&form) {
        return Err(Error::index(Argument::Left, "a machine whose kind of result is from 0 to 5"));
    }
    let y = y.clone().reshaped(&y.shape_with_tally(y.tally()))?;
    let mut machine = Machine::new(table, y.tally(), rest.get(1))?;
    let columns = classify(rest.first(), &y)?;
    if form == 5 {
        let mut steps = Vec::new();
        machine.run(&columns, Some(&mut steps))?;
        return Ok(Noun::new(&[steps.len() / 6, 6], steps));
    }
    machine.run(&columns, None)?;
    let words = machine.words.iter();
    let boxes =
        || try_collect(words.clone().map(|word| y.items(word.start..word.end)?.compacted()));
    let numbers = |fields: std::ops::Range<usize>, shape: &[usize]| {
        let row = |word: &Found| [word.start, word.end - word.start, word.entry];
        let rows = words
            .clone()
            .flat_map(|word| row(word).into_iter().take(fields.end).skip(fields.start));
        Noun::new(shape, rows.map(|number| number as i64).collect())
    };
    Ok(match form {
        0 => Noun::list(boxes()?),
        1 if words.len() == 0 => y.items(0..0)?,
        1 => raze(&Noun::list(boxes()?))?,
        2 => numbers(0..2, &[words.len(), 2]),
        3 => numbers(2..3, &[words.len()]),
        _ => numbers(0..3, &[words.len(), 3]),
    })
}

/// The column of the table for each item.
fn classify(classes: Option<&Noun>, y: &Noun) -> Result<Vec<i64>> {
    let Some(classes) = classes.filter(|classes| !classes.is_empty()) else {
        let columns = y.atoms::<i64>().ok().filter(|_| y.rank() == 1);
        let wanted = "a list of column numbers, since the machine has no classes";
        return Ok(columns.ok_or_else(|| Error::domain(Argument::Right, wanted))?.into_owned());
    };
    if let Some(classes) = classes.slice::<Noun>() {
        let mut columns = filled(y.tally(), classes.len() as i64)?;
        for (column, class) in classes.iter().enumerate().rev() {
            let is_member = member(y, &as_items(class, y)?)?;
            for (place, &is_member) in columns.iter_mut().zip(&*is_member.atoms::<bool>()?) {
                *place = if is_member { column as i64 } else { *place };
            }
        }
        return Ok(columns);
    }
    if y.rank() != 1 || y.kind() != Kind::Character && !y.is_empty() {
        return Err(Error::domain(
            Argument::Right,
            "a list of bytes, unless the classes are boxed",
        ));
    }
    if classes.shape() != [256] {
        return Err(Error::length(
            Argument::Left,
            "a machine with a class for each of the 256 bytes",
        ));
    }
    let classes = classes.atoms::<i64>()?;
    collect(y.atoms::<u8>()?.iter().map(|&byte| classes[usize::from(byte)]))
}

/// A class as a list of items like those of `y`. It may be given as one item, or as an atom.
fn as_items(class: &Noun, y: &Noun) -> Result<Noun> {
    match class.rank() {
        0 => repeated(&y.shape_with_tally(1), class),
        rank if rank < y.rank() => itemize(class.clone()),
        _ => Ok(class.clone()),
    }
}

/// A word, and the entry of the table that ended it.
struct Found {
    start: usize,
    end: usize,
    entry: usize,
}

struct Machine {
    /// The next state and the action, for each state and each column.
    table: Vec<i64>,
    columns: usize,
    position: usize,
    word_start: Option<usize>,
    state: usize,
    /// The column that the end of the input belongs to.
    last_column: Option<usize>,
    words: Vec<Found>,
    /// The state in which the latest word ended, if the next may be joined to it.
    joinable: Option<usize>,
}

fn below(number: i64, bound: usize, wanted: &'static str) -> Result<usize> {
    let index = usize::try_from(number).ok().filter(|&index| index < bound);
    index.ok_or_else(|| Error::index(Argument::Left, wanted))
}

impl Machine {
    fn new(table: &Noun, length: usize, start: Option<&Noun>) -> Result<Machine> {
        const TABLE: &str = "a machine whose table has a row for each state, a column for each class, and two numbers in each place";
        const STATES: &str = "a machine that goes only to states which its table has";
        const START: &str = "a machine that starts within its input and its table";
        let (states, columns) = match *table.shape() {
            [states, columns, 2] => (states, columns),
            [_, _, _] => return Err(Error::length(Argument::Left, TABLE)),
            _ => return Err(Error::rank(Argument::Left, TABLE)),
        };
        let table = table.atoms::<i64>()?.into_owned();
        for entry in table.chunks(2) {
            below(entry[0], states, STATES)?;
            below(entry[1], 11, "a machine whose actions are from 0 to 10")?;
        }
        let mut settings = [0, -1, 0, -1];
        if let Some(start) = start {
            let given = start.atoms::<i64>()?;
            let places = settings.get_mut(..given.len());
            places.ok_or_else(|| Error::length(Argument::Left, START))?.copy_from_slice(&given);
        }
        let position = below(settings[0], length + 1, START)?;
        let optional =
            |number, bound| (number != -1).then(|| below(number, bound, START)).transpose();
        Ok(Machine {
            table,
            columns,
            position,
            word_start: optional(settings[1], position + 1)?,
            state: below(settings[2], states, STATES)?,
            last_column: optional(settings[3], columns)?,
            words: Vec::new(),
            joinable: None,
        })
    }

    fn run(&mut self, input: &[i64], mut trace: Option<&mut Vec<i64>>) -> Result<()> {
        const COLUMNS: &str = "a machine whose table has a column for the class of every item";
        let mut column = 0;
        loop {
            limits::poll()?;
            column = match (input.get(self.position), self.last_column) {
                (Some(&class), _) => below(class, self.columns, COLUMNS)?,
                (None, Some(last)) if self.position == input.len() => last,
                (None, None) if self.word_start.is_some() => return self.emit(column, true),
                (None, _) => return Ok(()),
            };
            let entry = 2 * (self.state * self.columns + column);
            let (next, action) = (self.table[entry], self.table[entry + 1]);
            if let Some(steps) = &mut trace {
                reserve(steps, 6)?;
                let start = self.word_start.map_or(-1, |start| start as i64);
                steps.extend([
                    self.position as i64,
                    start,
                    self.state as i64,
                    column as i64,
                    next,
                    action,
                ]);
            }
            match action {
                // A trace ends at the step that went wrong, since it is for finding such steps.
                2..=5 | 9 | 10 if self.word_start.is_none() && trace.is_some() => return Ok(()),
                2..=5 | 9 | 10 => self.emit(column, matches!(action, 4 | 5 | 10))?,
                6 => return Ok(()),
                _ => {}
            }
            match action {
                1 | 2 | 4 => self.word_start = Some(self.position),
                3 | 5 => self.word_start = None,
                8..=10 => self.word_start = Some(self.position + 1),
                _ => {}
            }
            self.state = next as usize;
            self.position = match action {
                7 => self.position.saturating_sub(1),
                _ => self.position + 1,
            };
        }
    }

    fn emit(&mut self, column: usize, may_join: bool) -> Result<()> {
        let end = self.position;
        let start = self.word_start.filter(|&start| start <= end).ok_or_else(|| {
            Error::index(Argument::Left, "a machine that starts a word before it ends one")
        })?;
        match self.words.last_mut() {
            Some(last) if may_join && self.joinable == Some(self.state) => {
                last.end = end.max(last.start)
            }
            _ => {
                reserve(&mut self.words, 1)?;
                self.words.push(Found { start, end, entry: self.state * self.columns + column });
            }
        }
        self.joinable = may_join.then_some(self.state);
        Ok(())
    }
}
