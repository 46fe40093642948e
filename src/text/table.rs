//! Rows seen as columns below a header.

use std::fmt;

use super::commas::check_separators;
use super::fault::{Fault, Place, Result, abridged, check_limit, quoted};
use super::grid::{Cell, Row, Separator};
use super::limits::MAX_CELLS;
use super::words;

/// A column or a sheet that the user asks for.
#[derive(Clone, Debug)]
pub enum Pick {
    /// Digits that name nothing are taken as a place, since the command line has only text.
    Name(String),
    Place(usize),
}

impl fmt::Display for Pick {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => out.write_str(&quoted(name)),
            Self::Place(place) => write!(out, "{place}"),
        }
    }
}

impl Pick {
    /// The place of the only one that has this name, in any letter case, or else this place.
    pub fn among(&self, names: &[impl AsRef<str>]) -> Option<usize> {
        let only = |test: &dyn Fn(&str) -> bool| {
            let mut places = (0..names.len()).filter(|&place| test(names[place].as_ref()));
            places.next().filter(|_| places.next().is_none())
        };
        let place = match self {
            Self::Place(place) => Some(*place),
            Self::Name(wanted) => only(&|name| name == wanted)
                .or_else(|| only(&|name| name.to_lowercase() == wanted.to_lowercase()))
                .or_else(|| wanted.parse().ok()),
        };
        place.filter(|&place| place < names.len())
    }

    /// As `among`, with a fault that lists the names.
    pub(super) fn find(&self, names: &[impl AsRef<str>], at: Place) -> Result<usize> {
        self.among(names).ok_or_else(|| {
            let shown = names
                .iter()
                .enumerate()
                .map(|(place, name)| format!("{place} {}", quoted(name.as_ref())));
            let cause = format!(
                "{self} is not one column's name or place; these are {}",
                abridged(shown)
            );
            Fault::at(at, cause, "pick one of them")
        })
    }

    /// The row that has this label. Named lists are how JSON writes columns.
    pub(super) fn find_row<'a>(&self, rows: &[Row<'a>]) -> Result<Row<'a>> {
        let labels: Vec<_> = rows
            .iter()
            .map(|row| row.label.map(|label| label.text()).unwrap_or_default())
            .collect();
        Ok(rows[self.find(&labels, rows[0].at)?])
    }

    /// Whether it can only mean a header in this row of numbers, as `"2024"` does.
    pub(super) fn is_header_in(&self, row: &Row) -> bool {
        let Self::Name(name) = self else {
            return false;
        };
        let is_place = name
            .parse()
            .is_ok_and(|place: usize| place < row.cells.len());
        !is_place
            && row
                .cells
                .iter()
                .any(|cell| cell.is_number() && cell.text() == *name)
    }
}

/// At least one row, and perhaps a header.
#[derive(Clone, Copy)]
pub(super) struct HeadedRows<'a> {
    pub header: Option<Row<'a>>,
    pub rows: &'a [Row<'a>],
    pub width: usize,
}

pub(super) fn width_of(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

impl<'a> HeadedRows<'a> {
    pub fn new(header: Option<Row<'a>>, rows: &'a [Row<'a>]) -> Result<Self> {
        let width = header.map_or_else(|| width_of(rows), |header| header.cells.len());
        check_limit(
            width.saturating_mul(rows.len()),
            MAX_CELLS,
            "cells, empty ones included",
        )?;
        Ok(Self {
            header,
            rows,
            width,
        })
    }

    pub fn at(&self) -> Place {
        self.header.map_or(self.rows[0].at, |header| header.at)
    }

    pub fn column(&self, place: usize) -> Column<'a> {
        let unheaded = Cell::Blank {
            at: self.rows[0].cell(place).at(),
        };
        let head = self.header.map_or(unheaded, |header| header.cell(place));
        Column {
            place,
            head,
            rows: self.rows,
        }
    }

    /// The columns that have a header or a cell.
    pub fn columns(&self) -> Vec<Column<'a>> {
        let all = (0..self.width).map(|place| self.column(place));
        all.filter(|column| !column.head.is_blank() || !column.is_empty())
            .collect()
    }

    pub fn pick(&self, pick: &Pick) -> Result<Column<'a>> {
        let names: Vec<_> = (0..self.width)
            .map(|place| self.column(place).head.text())
            .collect();
        Ok(self.column(pick.find(&names, self.at())?))
    }

    /// Refuses rows whose cells may stand under the wrong header.
    pub fn check_alignment(&self) -> Result<()> {
        check_separators(self.rows)?;
        let is_spaced = self
            .rows
            .iter()
            .any(|row| row.separator == Separator::Space);
        for row in self.rows {
            if row.cells.len() > self.width {
                let cause = format!(
                    "this cell has no header, since the line has {} cells below a header of {}",
                    row.cells.len(),
                    self.width
                );
                return Err(Fault::at(
                    row.cells[self.width].at(),
                    cause,
                    "name each column, with no commas in numbers",
                ));
            }
            if is_spaced && row.cells.len() < self.width && !row.separator.delimits() {
                let cause = "spaces do not show which column lacks a number";
                return Err(Fault::at(
                    row.first().at(),
                    cause,
                    "part the cells with commas",
                ));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    pub place: usize,
    pub head: Cell<'a>,
    rows: &'a [Row<'a>],
}

impl<'a> Column<'a> {
    /// Whether its header is a word, or a blank, that passes the test.
    pub fn is_headed(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.head.is_number() && test(self.head.as_word().unwrap_or(""))
    }

    /// Whether its header goes on from that of `before`, as `C` does from `B`.
    pub fn follows(&self, before: &Column) -> bool {
        self.is_headed(|head| before.is_headed(|other| words::are_alike(other, head)))
    }

    pub fn cell(&self, row: usize) -> Cell<'a> {
        self.rows[row].cell(self.place)
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell<'a>> + Clone + use<'a> {
        let place = self.place;
        self.rows.iter().map(move |row| row.cell(place))
    }

    pub fn is_empty(&self) -> bool {
        self.cells().all(Cell::is_blank)
    }

    /// Whether it holds each row's number once, from 0 or 1. The table may have been sorted since.
    pub fn counts_rows(&self) -> bool {
        let mut is_seen = vec![false; self.rows.len() + 1];
        let is_new = |cell: Cell| {
            let number = cell
                .as_whole()
                .and_then(|whole| usize::try_from(whole).ok());
            number
                .and_then(|number| is_seen.get_mut(number))
                .is_some_and(|seen| !std::mem::replace(seen, true))
        };
        self.cells().all(is_new) && !(is_seen[0] && is_seen[self.rows.len()])
    }

    /// Whether it only numbers the rows, by its header and its cells.
    pub fn is_row_numbers(&self) -> bool {
        self.is_headed(words::is_program_index)
            || (self.is_headed(words::heads_row_numbers) && self.counts_rows())
    }
}
