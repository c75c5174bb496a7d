//! A verb or a modifier as a tree that grows to the right.

use super::phrase::Phrase;
use super::spelling::{FULL_PRECISION, spell};
use crate::array::{atom_count, filled};
use crate::display::Settings;
use crate::display::picture::{BOTTOM, HORIZONTAL, MIDDLE, TOP, VERTICAL};
use crate::error::Result;
use crate::limits;
use crate::machine::runtime::Value;
use crate::noun::Noun;

struct Drawing {
    label: Vec<u8>,
    children: Vec<Drawing>,
    /// Counted from the top of the rows that this node and those under it take.
    row: usize,
    /// Where those rows start among the parent's.
    top: usize,
    height: usize,
}

/// `5!:4`
pub fn tree(value: &Value, settings: &Settings) -> Result<Noun> {
    let root = Drawing::of(&Phrase::of(value)?)?;
    let mut widths = Vec::new();
    root.measure(0, &mut widths);
    let shape = [root.height, widths.iter().sum::<usize>() + widths.len()];
    let mut canvas = Canvas {
        text: filled(atom_count(&shape)?, b' ')?,
        length: shape[1],
        pens: settings.box_characters,
    };
    canvas.text[root.row * shape[1]] = canvas.pens[HORIZONTAL];
    canvas.draw(&root, 0, 1, &widths);
    Ok(Noun::new(&shape, canvas.text))
}

impl Drawing {
    fn of(phrase: &Phrase) -> Result<Drawing> {
        limits::descend()?;
        let all = |parts: &[Phrase]| parts.iter().map(Drawing::of).collect::<Result<Vec<_>>>();
        let leaf =
            |noun: &Noun| spell(noun, FULL_PRECISION).map(|text| Drawing::new(text, Vec::new()));
        Ok(match phrase {
            Phrase::Noun(noun) => leaf(noun)?,
            Phrase::Word(word) => Drawing::new(*word, Vec::new()),
            Phrase::Gerund(parts) | Phrase::Train(parts) | Phrase::ModifierTrain(parts) => {
                Drawing::new("", all(parts)?)
            }
            Phrase::Explicit(script) => {
                let kind = Drawing::new(script.kind.to_string(), Vec::new());
                Drawing::new(":", vec![kind, leaf(&script.table()?)?])
            }
            Phrase::Derived(modifier, operands) => {
                let mut children = all(operands)?;
                if let Phrase::Word(word) = **modifier {
                    return Ok(Drawing::new(word, children));
                }
                children.insert(1, Drawing::of(modifier)?);
                Drawing::new("", children)
            }
        })
    }

    fn new(label: impl Into<Vec<u8>>, mut children: Vec<Drawing>) -> Drawing {
        let (mut height, mut above) = (0, Vec::new());
        for child in &mut children {
            // A blank row parts neighbours in one column that have different parents.
            let touches =
                child.depths_on(0).iter().any(|depth| *depth > 0 && above.contains(depth));
            child.top = height + usize::from(touches);
            height = child.top + child.height;
            above = child.depths_on(child.height - 1);
        }
        let row_of = |child: Option<&Drawing>| child.map_or(0, |child| child.top + child.row);
        let row = (row_of(children.first()) + row_of(children.last())).div_ceil(2);
        Drawing { label: label.into(), children, row, top: 0, height: height.max(1) }
    }

    /// How far below this node each of the nodes on a row is.
    fn depths_on(&self, row: usize) -> Vec<usize> {
        let path = std::iter::successors(Some((self, row)), |&(node, row)| {
            let child = node.children.iter().rfind(|child| child.top <= row)?;
            Some((child, row - child.top))
        });
        path.enumerate()
            .filter(|(_, (node, row))| node.row == *row)
            .map(|(depth, _)| depth)
            .collect()
    }

    /// Widens the column for each depth to hold its labels.
    fn measure(&self, depth: usize, widths: &mut Vec<usize>) {
        let width = match (self.label.len(), self.children.len()) {
            (0, _) => 1,
            (length, 0) => length + 2,
            (length, _) => length + 4,
        };
        widths.resize(widths.len().max(depth + 1), 0);
        widths[depth] = widths[depth].max(width);
        self.children.iter().for_each(|child| child.measure(depth + 1, widths));
    }
}

struct Canvas {
    text: Vec<u8>,
    length: usize,
    pens: [u8; 11],
}

impl Canvas {
    fn draw(&mut self, node: &Drawing, top: usize, left: usize, widths: &[usize]) {
        let line = &mut self.text[(top + node.row) * self.length + left..][..widths[0]];
        let drawn = if node.children.is_empty() { 1 } else { widths[0] };
        line[..drawn].fill(self.pens[HORIZONTAL]);
        if !node.label.is_empty() {
            let label = b" ".iter().chain(&node.label).chain(b" ");
            line[1..].iter_mut().zip(label).for_each(|(place, &byte)| *place = byte);
        }
        let rows: Vec<usize> = node.children.iter().map(|child| child.top + child.row).collect();
        let (Some(&first), Some(&last)) = (rows.first(), rows.last()) else { return };
        let joint = left + widths[0];
        for row in first..=last {
            let is_entered = usize::from(row == node.row);
            let pen = match rows.binary_search(&row) {
                Ok(_) if first == last => HORIZONTAL,
                Ok(0) => TOP + is_entered,
                Ok(_) if row == last => BOTTOM + is_entered,
                Ok(_) => MIDDLE + is_entered,
                Err(_) if row == node.row => MIDDLE + 2,
                Err(_) => VERTICAL,
            };
            self.text[(top + row) * self.length + joint] = self.pens[pen];
        }
        for child in &node.children {
            self.draw(child, top + child.top, joint + 1, &widths[1..]);
        }
    }
}
