//! Where the lines of words end and the data begins.

use bumpalo::Bump;

use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, Grid, Row, Separator};
use crate::text::notation::{Notation, starts_as_die};
use crate::text::numeral::{is_missing, is_numeral};
use crate::text::table::width_of;
use crate::text::words;

/// Lines of words past this many are taken for data, and so refused.
const MOST_HEADINGS: usize = 1000;
/// The most lines with a number each, such as `Rows,3`, that may stand above a header.
const LONGEST_PREAMBLE: usize = 30;
/// A longer line is not searched for names of two words.
const LONGEST_TITLE: usize = 1000;

pub struct Parted<'a> {
    pub headings: &'a [Row<'a>],
    /// The comment just above the data.
    pub comment: Option<Row<'a>>,
    pub data: &'a [Row<'a>],
    pub arena: &'a Bump,
}

/// Parts a grid. Only an empty one has no data. `example` is the remedy if there are only words.
pub fn parted<'a>(grid: &'a Grid<'a>, example: &'static str) -> Result<Parted<'a>> {
    let rows = &grid.rows[..];
    let mut count = 0;
    while count < rows.len().min(MOST_HEADINGS) {
        match usize::from(is_heading(&rows[count..]))
            .max(numbered_titles(&rows[..count], &rows[count..]))
        {
            0 => break,
            more => count += more,
        }
    }
    if let Some(last) = rows.last().filter(|_| count == rows.len()) {
        let word = last
            .filled()
            .first()
            .or(last.label)
            .map_or(last.first(), |word| *word);
        let cause = format!("{} is not a number, and no numbers follow", word.shown());
        return Err(Fault::at(word.at(), cause, example));
    }
    let (headings, data) =
        rows.split_at(earlier_header(rows, count).map_or(count, |index| index + 1));
    let comment = grid
        .comments
        .iter()
        .find(|(below, _)| *below == headings.len());
    Ok(Parted {
        headings,
        comment: comment.map(|(_, row)| *row),
        data,
        arena: grid.arena,
    })
}

/// The cells of a spaced line, in runs that each make one name: `Die 1` and `Side #` stay whole.
pub fn spaced_names<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a [Cell<'a>]> + use<'a> {
    let is_spaced = row.separator == Separator::Space && row.cells.len() <= LONGEST_TITLE;
    row.cells.chunk_by(move |word, mark| {
        let is_stem = |word| {
            words::heads_dice(word) || (words::heads_faces(word) && words::heads_row_numbers(word))
        };
        let is_mark = |mark: &str| {
            matches!(mark.as_bytes(), [b'A'..=b'Z' | b'#']) || mark.eq_ignore_ascii_case("no")
        };
        is_spaced
            && word.as_word().is_some_and(is_stem)
            && (mark.as_whole().is_some() || mark.as_word().is_some_and(is_mark))
    })
}

/// Whether a line has words alone.
pub fn is_words(row: &Row) -> bool {
    let is_word =
        |name: &[Cell]| !name[0].is_data() && !name[0].as_word().is_some_and(ends_in_numbers);
    !row.is_bracketed && spaced_names(row).all(is_word)
}

/// As in `red 2 4 9`: a stray separator must not hide a die in one cell.
fn ends_in_numbers(word: &str) -> bool {
    let pieces = word
        .rsplit([',', ';', ' ', '\t', '|'])
        .filter(|piece| !piece.is_empty());
    pieces.take(2).filter(|piece| is_numeral(piece)).count() == 2
}

/// Whether the first of these rows is a title or a header without numbers.
fn is_heading(rows: &[Row]) -> bool {
    let (row, below) = (&rows[0], rows.get(1));
    if row.is_bare() && row.cells.iter().all(|cell| cell.is_blank()) {
        return below.is_some_and(|below| is_words(below) && !below.first().is_blank());
    }
    // Names such as `d6` and `4x` are clear above a line of numbers, and only there.
    let is_name = |cell: &Cell| {
        cell.is_blank()
            || cell.as_word().is_some_and(|word| {
                word.contains(char::is_alphabetic) || !cell.is_data() || is_missing(word)
            })
    };
    let is_column = |row: &Row| row.is_bare() && matches!(row.cells, [only] if only.is_number());
    let is_amount = |cell: &Cell| cell.is_data() && !cell.as_word().is_some_and(starts_as_die);
    let are_amounts = row.separator == Separator::Space && row.cells.iter().all(is_amount);
    let heads_numbers = row.is_bare()
        && !are_amounts
        && row.cells.iter().all(is_name)
        && match row.cells {
            [only] => {
                only.as_word()
                    .is_some_and(|x| Notation::parse(x).is_some() && !x.contains('{'))
                    && rows.len() > 2
                    && rows[1..3].iter().all(is_column)
            }
            _ => {
                row.cells
                    .iter()
                    .any(|x| x.as_word().is_some_and(|x| !is_missing(x)))
                    && below.is_some_and(|x| {
                        x.is_bare()
                            && x.separator == row.separator
                            && x.first().is_number()
                            && x.cells.len() <= row.cells.len()
                    })
            }
        };
    let ends = [
        row.first(),
        row.cell(1),
        row.cell(row.cells.len().saturating_sub(1)),
    ];
    let has_die = ends
        .iter()
        .any(|cell| cell.as_word().is_some_and(starts_as_die));
    let heads_names =
        row.separator.delimits() && row.first().as_word().is_some_and(words::heads_names);
    heads_numbers || (is_words(row) && (!has_die || heads_names))
}

/// How many of these rows are titles with a number in them, such as `Lesson 3` or `Rows: 6`.
/// Something in their shape must set them apart from the data.
fn numbered_titles(above: &[Row], rows: &[Row]) -> usize {
    let is_at_top = above.is_empty();
    let is_prose = |row: &Row| {
        let start = row.label.map_or(row.first(), |label| *label);
        let is_wordy = row.cells.iter().filter(|cell| cell.is_plain_word()).count() > 1;
        let is_item = |cell: &Cell| {
            if is_wordy {
                cell.is_number()
            } else {
                cell.is_data()
            }
        };
        let has_list = row.cells.windows(2).any(|pair| pair.iter().all(is_item));
        let has_die = row.cells.iter().any(|cell| {
            cell.as_word()
                .is_some_and(|x| starts_as_die(x) || ends_in_numbers(x))
        });
        let has_few = row.separator == Separator::Space || row.is_padded || row.cells.len() <= 2;
        !row.is_bracketed && start.is_plain_word() && has_few && !has_list && !has_die
    };
    let [row, below, ..] = rows else {
        return 0;
    };
    if !is_prose(row) || is_words(row) {
        return 0;
    }
    let block = rows
        .iter()
        .take(LONGEST_PREAMBLE)
        .take_while(|row| is_prose(row));
    let preamble = block
        .zip(&rows[1..])
        .position(|(row, below)| row.has_gap_below && is_words(below));
    // Below a header, they are the rows of a table.
    let is_header = |row: &Row| {
        row.separator.delimits() && row.cells.iter().filter(|cell| cell.is_plain_word()).count() > 1
    };
    if let Some(last) = preamble.filter(|_| !above.last().is_some_and(is_header)) {
        return last + 1;
    }
    let is_spaced = row.separator == Separator::Space && row.first().is_plain_word();
    let is_like_below = below.is_bare()
        && !below.separator.delimits()
        && below.first().is_plain_word()
        && !is_words(below);
    let ends_in_number = row.cells.last().is_some_and(|cell| cell.is_number());
    let is_apart = if is_like_below {
        (row.has_gap_below && !is_prose(below))
            || (!ends_in_number && row.cells.len() > below.cells.len())
    } else {
        row.has_gap_below || !ends_in_number || !below.is_bare() || below.separator.delimits()
    };
    let is_sentence =
        row.is_padded && row.separator == Separator::Comma && row.has_gap_below && !is_prose(below);
    let is_title =
        (is_spaced && (is_words(below) || (is_at_top && is_apart))) || (is_at_top && is_sentence);
    usize::from(
        is_title
            && (row.label.is_none() || row.cells.iter().filter(|x| x.is_plain_word()).count() > 1),
    )
}

/// The index of a header above the last heading. The lines of words below it are bad rows of its
/// table, and must not pass for titles.
fn earlier_header(rows: &[Row], count: usize) -> Option<usize> {
    let (headings, data) = rows.split_at(count);
    let (last, earlier) = headings.split_last()?;
    let data = &data[..data.len().min(100)];
    let width = width_of(data);
    let fits = |row: &Row| {
        let is_alike = row.separator.delimits()
            && row.separator == data[0].separator
            && row.is_padded == data[0].is_padded;
        row.is_bare() && is_alike && row.cells.len() >= width && row.filled().len() > 1
    };
    let is_apart = |row: &Row| row.has_gap_below && row.separator != Separator::Bar;
    let after_last_gap = earlier
        .iter()
        .rposition(is_apart)
        .filter(|_| fits(last))
        .map_or(0, |gap| gap + 1);
    let has_own_header = data[0].first().as_word().is_some_and(words::heads_names);
    (after_last_gap..earlier.len())
        .find(|&index| fits(&earlier[index]))
        .filter(|_| !has_own_header)
}
