//! Whether the last line of words names the columns below it.

use bumpalo::Bump;

use super::titles::{Parted, is_words, spaced_names};
use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, Row, Separator, counts_from};
use crate::text::numeral::is_stamp;
use crate::text::table::width_of;
use crate::text::words;

/// How to take spaced words above as many columns, which shape cannot tell.
#[derive(Clone, Copy)]
pub enum SpacedWords {
    Title,
    Header,
    /// Refuse them, with this remedy.
    InDoubt(&'static str),
}

/// The header of the data, with a cell for each name, if there is one.
pub fn header_of<'a>(
    parted: &Parted<'a>,
    data: &[Row<'a>],
    spaced: SpacedWords,
) -> Result<Option<Row<'a>>> {
    if (parted.headings.is_empty() && parted.comment.is_none()) || !data.iter().all(Row::is_bare) {
        return Ok(None);
    }
    let below = Below {
        data,
        width: width_of(data),
        spaced,
        arena: parted.arena,
    };
    if let Some(last) = parted.headings.last()
        && let Some(header) = below.header(last)?
    {
        check_single_column(parted.headings, below.width)?;
        return Ok(Some(header));
    }
    // That is how `numpy.savetxt` writes a header.
    let fits = |row: &Row| match row.separator {
        Separator::Space => below.width == 1 || !is_sentence(row),
        _ => row.cells.len() == below.width,
    };
    let comment = parted
        .comment
        .filter(|row| is_words(row) && fits(row) && data[0].first().is_number());
    comment.map_or(Ok(None), |comment| below.header(&comment))
}

/// Of two lone words above one column, the second could be its first cell, mistyped.
fn check_single_column(headings: &[Row], width: usize) -> Result<()> {
    let is_lone = |row: &Row| {
        let is_one = |text: &str| !text.contains(' ') || is_stamp(text);
        row.is_bare() && matches!(row.cells, [Cell::Word { text, .. }] if is_one(text))
    };
    let word = headings
        .last()
        .filter(|last| width == 1 && is_lone(last))
        .map(Row::first);
    let Some(Cell::Word { at, text, .. }) = word else {
        return Ok(());
    };
    let is_second = matches!(headings, [.., above, _] if is_lone(above) && !above.has_gap_below);
    // A spreadsheet turns a typed 1/2 into a date.
    let is_date = is_stamp(text) && matches!(headings, [.., last] if !last.has_gap_below);
    if is_date
        || words::is_number_word(text)
        || (is_second && !words::heads_a_column(text) && !words::is_serial(text))
    {
        let cause = format!(
            "{} is not a number, and could be a header or stray words",
            Cell::word(text, at).shown()
        );
        return Err(Fault::at(
            at,
            cause,
            "correct it, or put '# ' before any title",
        ));
    }
    Ok(())
}

/// Whether spaced words are written as a sentence is, with a capital only at the start.
fn is_sentence(row: &Row) -> bool {
    let starts = |index, test: fn(char) -> bool| {
        row.cell(index)
            .as_word()
            .is_some_and(|word| word.starts_with(test))
    };
    starts(0, char::is_uppercase) && starts(1, char::is_lowercase)
}

fn ends_as_title(row: &Row) -> bool {
    let last = row.cells.last().and_then(|cell| cell.as_word());
    last.is_some_and(|word| word.ends_with(['.', '!', '?', ':', '。']))
}

/// The data that a line of words may head.
struct Below<'d, 'a> {
    data: &'d [Row<'a>],
    width: usize,
    spaced: SpacedWords,
    arena: &'a Bump,
}

impl<'a> Below<'_, 'a> {
    fn header(&self, row: &Row<'a>) -> Result<Option<Row<'a>>> {
        let is_tight_list = row.separator.delimits() && row.cells.len() > 1 && !row.is_padded;
        if row.label.is_some() {
            let fits = row.cells.len() == self.width && self.width > 1 && self.data.len() > 1;
            let names = Row {
                label: None,
                ..*row
            };
            return if fits && self.data[0].first().is_number() {
                self.settled(row, names)
            } else {
                Ok(None)
            };
        }
        if self.width == 1 && !is_tight_list {
            let name = Cell::word(self.arena.alloc_str(&row.text()), row.first().at());
            return Ok(Some(row.with_cells([name], self.arena)).filter(|_| !row.first().is_blank()));
        }
        match row.separator {
            Separator::None | Separator::Space => self.spaced_header(row),
            _ => Ok(Some(*row).filter(|row| self.is_delimited_header(row))),
        }
    }

    fn is_delimited_header(&self, row: &Row) -> bool {
        let first = &self.data[0];
        let has_prose_commas = row.separator == Separator::Comma && row.is_padded;
        let is_apart =
            row.has_gap_below && !(first.is_padded && first.separator == Separator::Comma);
        if has_prose_commas && (is_apart || ends_as_title(row)) {
            return false;
        }
        // A spreadsheet pads a title with separators, so one name alone is a title.
        let has_names = row.filled().len() > 1;
        let is_prose = has_prose_commas
            && row
                .cells
                .iter()
                .any(|cell| cell.text().split(' ').count() > 2);
        row.cells.len() == self.width
            || (self.width == 1 && !is_prose)
            || (has_names && !is_prose && row.separator.goes_with(first.separator))
    }

    fn spaced_header(&self, row: &Row<'a>) -> Result<Option<Row<'a>>> {
        if ends_as_title(row) {
            return Ok(None);
        }
        let names = self.names_in(row);
        let header = row.with_cells(names.iter().copied(), self.arena);
        let first = &self.data[0];
        let indent = |row: &Row| row.first().at().saturating_sub(row.at);
        if names.len() + 1 == self.width
            && self.data.len() > 1
            && first.separator == Separator::Space
        {
            // pandas and R print no name above an index.
            let blank = Cell::Blank { at: row.at };
            let indexed = row.with_cells([blank].into_iter().chain(names), self.arena);
            let is_counted =
                self.width > 2 && counts_from(self.data.iter().map(Row::first)).is_some();
            return match (indent(row) > indent(first), is_counted && !is_sentence(row)) {
                (true, _) => Ok(Some(indexed)),
                (false, true) => self.settled(row, indexed),
                (false, false) => Ok(None),
            };
        }
        if names.len() != self.width {
            let heads_index = row.first().as_word().is_some_and(words::heads_row_numbers);
            if heads_index
                && self.data.len() > 1
                && counts_from(self.data.iter().map(Row::first)).is_some()
            {
                let cause = format!(
                    "{} could be a title, or names that do not fit the columns",
                    row.shown()
                );
                return Err(Fault::at(
                    row.at,
                    cause,
                    "put '# ' before a title, or part the names with commas",
                ));
            }
            return Ok(None);
        }
        let is_named =
            |index: usize, test: fn(&str) -> bool| names[index].as_word().is_some_and(test);
        let is_aligned = row
            .cells
            .windows(2)
            .any(|pair| pair[1].at() > pair[0].end() + 1);
        let is_clear = is_aligned
            || (0..self.width).all(|index| is_named(index, words::is_serial))
            || is_named(0, words::heads_row_numbers)
            || (is_named(0, words::may_head_names) && !first.first().is_number())
            || is_named(self.width - 1, words::may_number_a_face);
        let is_title = (is_sentence(row) && is_named(self.width - 1, words::ends_a_title))
            || (self.data.len() == 1 && !matches!(self.spaced, SpacedWords::Header))
            || (is_sentence(row)
                && first.separator.delimits()
                && first.separator != Separator::Tab);
        match (is_clear, is_title) {
            (true, _) => Ok(Some(header)),
            (false, true) => Ok(None),
            (false, false) => self.settled(row, header),
        }
    }

    /// The names in a spaced line: its words, unless only names of several words fit the columns.
    fn names_in(&self, row: &Row<'a>) -> Vec<Cell<'a>> {
        let joined = |run: &[Cell<'a>]| match run {
            [only] => *only,
            _ => Cell::word(
                self.arena.alloc_str(&Row { cells: run, ..*row }.text()),
                run[0].at(),
            ),
        };
        let aligned = row
            .cells
            .chunk_by(|left, right| left.end() + 1 == right.at());
        let readings: [Vec<_>; 3] = [
            spaced_names(row).map(joined).collect(),
            row.cells.to_vec(),
            aligned.map(joined).collect(),
        ];
        let fitting = |missing| {
            readings.iter().find(|names| {
                names.len() > 1
                    && names.len() + missing == self.width
                    && !names.iter().any(|x| x.is_number())
            })
        };
        fitting(0).or(fitting(1)).unwrap_or(&readings[0]).clone()
    }

    fn settled(&self, row: &Row, header: Row<'a>) -> Result<Option<Row<'a>>> {
        match self.spaced {
            SpacedWords::Title => Ok(None),
            SpacedWords::Header => Ok(Some(header)),
            SpacedWords::InDoubt(remedy) => {
                let cause = format!(
                    "{} could be the names of the columns or a title",
                    row.shown()
                );
                Err(Fault::at(row.at, cause, remedy))
            }
        }
    }
}
