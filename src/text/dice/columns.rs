//! What each column of a table holds: names, numbers, or nothing that is read.
//!
//! A column is left out only if it is empty, has words and no numbers, numbers the rows, or is not
//! among those picked.

use super::die::is_die_cell;
use super::options::{Layout, Options};
use crate::text::fault::{Fault, Result};
use crate::text::grid::Cell;
use crate::text::numeral::is_stamp;
use crate::text::table::{Column, HeadedRows};
use crate::text::words;

pub struct Columns<'a> {
    pub table: HeadedRows<'a>,
    pub names: Option<Column<'a>>,
    /// The faces, or their weights. There is at least one.
    pub numbers: Vec<Column<'a>>,
    /// The last column that was left out as row numbers. Beside weights, it is the faces after all.
    pub row_numbers: Option<Column<'a>>,
}

impl<'a> Columns<'a> {
    pub fn of(table: HeadedRows<'a>, options: &Options) -> Result<Self> {
        let all = table.columns();
        let mut picked: Vec<Column> = Vec::new();
        for pick in &options.columns {
            let column = table.pick(pick)?;
            if picked.iter().all(|other| other.place != column.place) {
                picked.push(column);
            }
        }
        let is_text: Vec<bool> = (0..all.len()).map(|index| is_text(&all, index)).collect();
        let names = match (&options.name_column, options.layout) {
            (Some(_), Some(Layout::Columns)) => {
                return Err(Fault::at(
                    table.at(),
                    "dice in columns are named by their headers",
                    "leave out `name_column`",
                ));
            }
            (Some(pick), _) => Some(table.pick(pick)?),
            (None, Some(Layout::Columns)) => None,
            (None, _) => find_names(&all, &is_text, &picked, options),
        };
        let is_picked = !picked.is_empty();
        let unpicked = all
            .iter()
            .zip(is_text)
            .filter(|(_, is_text)| !is_text)
            .map(|(column, _)| *column);
        let mut numbers = if is_picked {
            picked
        } else {
            unpicked.collect()
        };
        numbers.retain(|column| names.is_none_or(|names| names.place != column.place));
        let mut row_numbers = None;
        if !is_picked && table.header.is_some() {
            // With the layout stated, a blank header is pandas' index, however that was filtered.
            let is_blank_index = |column: &Column| {
                options.layout.is_some() && column.place == 0 && column.head.is_blank()
            };
            let (indexes, others): (Vec<_>, Vec<_>) = numbers
                .iter()
                .partition(|x| x.is_row_numbers() || is_blank_index(x));
            row_numbers = indexes.last().copied();
            // The only column of numbers is the faces, however it counts.
            numbers = if others.is_empty() {
                Vec::from_iter(row_numbers.take())
            } else {
                others
            };
        }
        if numbers.is_empty() {
            return Err(Fault::at(
                table.at(),
                "there are no faces below this header",
                "add some",
            ));
        }
        Ok(Self {
            table,
            names,
            numbers,
            row_numbers,
        })
    }

    /// The columns of numbers, and a column headed `face` that was taken for row numbers, if no
    /// other is headed so.
    pub fn with_counting_faces(&self) -> impl Iterator<Item = Column<'a>> {
        let has_faces = self
            .numbers
            .iter()
            .any(|column| column.is_headed(words::heads_faces));
        let counting = self
            .row_numbers
            .filter(|column| !has_faces && column.is_headed(words::heads_faces));
        counting.into_iter().chain(self.numbers.iter().copied())
    }

    /// The column that would be the faces if the others were their weights, and those others.
    pub fn first_and_others(&self) -> (Column<'a>, &[Column<'a>]) {
        match self.row_numbers {
            Some(counting) if !self.numbers[0].is_headed(words::heads_faces) => {
                (counting, &self.numbers)
            }
            _ => (self.numbers[0], &self.numbers[1..]),
        }
    }

    /// Whether the headers number the faces, as `face1,face2` do.
    pub fn has_numbered_faces(&self) -> bool {
        self.numbers
            .iter()
            .any(|column| column.is_headed(words::is_numbered_face))
    }
}

/// Whether a column holds names, remarks or dates. Words under `face3`, or under `C` after `B`, are
/// mistakes instead.
fn is_text(all: &[Column], index: usize) -> bool {
    let column = &all[index];
    let is_followed = || all.get(index + 1).is_some_and(|next| next.follows(column));
    let is_in_family = index > 0 && (column.follows(&all[index - 1]) || is_followed());
    let is_die =
        |cell: Cell| index > 0 && is_die_cell(cell) && !column.is_headed(words::heads_names);
    let is_numeric = |cell: Cell| (cell.is_data() && cell.as_word().is_none()) || is_die(cell);
    if column.cells().any(is_numeric) || is_in_family || column.is_headed(words::may_number_a_face)
    {
        return false;
    }
    column.is_headed(words::heads_notes)
        || column
            .cells()
            .any(|cell| cell.is_plain_word() || cell.as_word().is_some_and(is_stamp))
}

/// The column of names: the one whose header says so, or else the first of words.
fn find_names<'a>(
    all: &[Column<'a>],
    is_text: &[bool],
    picked: &[Column],
    options: &Options,
) -> Option<Column<'a>> {
    let is_picked = |column: &Column| picked.iter().any(|other| other.place == column.place);
    let worded = || {
        let text = all
            .iter()
            .zip(is_text)
            .filter(|(_, is_text)| **is_text)
            .map(|(column, _)| column);
        text.filter(|column| {
            !column.is_headed(words::heads_notes) && column.cells().any(Cell::is_plain_word)
        })
    };
    let first = all
        .iter()
        .find(|column| !(column.is_row_numbers() && column.cell(0).is_number()))?;
    // Names may be numbers too, where the header or the other names show what they are.
    let is_mostly_words =
        2 * first.cells().filter(|cell| cell.is_plain_word()).count() >= first.cells().len();
    let is_by_row =
        options.layout.is_some() || all.iter().any(|x| x.is_headed(words::is_numbered_face));
    let is_first_named = all.len() > 1
        && !first.is_headed(words::may_number_a_face)
        && !(first.is_headed(words::heads_notes) && worded().next().is_some())
        && (first.is_headed(words::heads_dice) || (is_by_row && is_mostly_words));
    let has_no_prose = |column: &&Column| {
        column
            .cells()
            .all(|cell| !cell.is_blank() && cell.text().split(' ').count() < 4)
    };
    let has_numbers_before = |column: &Column| {
        all.iter()
            .zip(is_text)
            .any(|(other, is_text)| !is_text && (first.place..column.place).contains(&other.place))
    };
    let found = worded()
        .find(|column| is_picked(column))
        .or_else(|| worded().find(|column| column.is_headed(words::heads_names)))
        .or_else(|| {
            all.iter()
                .find(|column| column.is_headed(words::heads_names) && !is_picked(column))
        })
        .or(Some(first).filter(|first| is_first_named && !is_picked(first)))
        .or_else(|| worded().find(|column| !has_numbers_before(column) || has_no_prose(column)))?;
    // Cells such as `face 1` only number the rows.
    let numbers_faces = found
        .cells()
        .all(|cell| cell.as_word().is_some_and(words::is_numbered_face));
    Some(*found).filter(|_| !numbers_faces || options.layout.is_some())
}
