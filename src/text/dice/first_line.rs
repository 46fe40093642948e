//! Whether the data is a table, and whether its first line is a header though it holds numbers.

use bumpalo::Bump;

use super::found::AS_WEIGHTS;
use super::lines::with_labels_as_cells;
use super::options::{Layout, Options};
use super::weights::{Chances, chances_in};
use crate::base::budget::Budget;
use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, Row, counts_from};
use crate::text::headings::header::{SpacedWords, header_of};
use crate::text::headings::titles::Parted;
use crate::text::notation::starts_as_die;
use crate::text::table::{HeadedRows, Pick, width_of};
use crate::text::words;

/// The table that the data makes, unless each line is a die by itself.
pub fn table_of<'a>(
    parted: &Parted<'a>,
    mut data: &'a [Row<'a>],
    options: &Options,
    budget: &mut Budget,
) -> Result<Option<HeadedRows<'a>>> {
    let has_other_layout = options.layout.is_some_and(|layout| layout != Layout::Rows);
    let is_whole_die = |row: &Row| {
        row.has_parts() || matches!(row.cells, [Cell::Word { text, .. }] if starts_as_die(text))
    };
    if data.iter().any(is_whole_die) {
        return Ok(None);
    }
    if matches!(options.layout, Some(Layout::Weights | Layout::Long))
        || (options.picks_any() && data.iter().all(|row| row.label.is_none()))
    {
        data = with_labels_as_cells(data, parted.arena);
    }
    if data.iter().any(|row| row.label.is_some()) {
        return Ok(None);
    }
    let spaced = match options.layout {
        Some(Layout::Weights) if !data[0].first().is_number() => SpacedWords::Title,
        _ if has_other_layout || options.picks_any() => SpacedWords::Header,
        Some(_) => SpacedWords::Title,
        None => SpacedWords::InDoubt(
            "pass `layout=\"columns\"` for names, or `layout=\"rows\"` for a title",
        ),
    };
    if let Some(header) = header_of(parted, data, spaced)? {
        return HeadedRows::new(Some(header), data).map(Some);
    }
    if let Some(header) = header_of_numbers(data, options, parted.arena, budget)? {
        return HeadedRows::new(Some(header), &data[1..]).map(Some);
    }
    let is_table = has_other_layout || options.picks_any() || ends_in_words(data);
    is_table.then(|| HeadedRows::new(None, data)).transpose()
}

/// Whether the last column holds names or remarks, as in `0,5,7,fox`.
fn ends_in_words(data: &[Row]) -> bool {
    let width = width_of(data);
    let is_word = |cell: Cell| cell.is_plain_word() && !cell.text().contains(char::is_numeric);
    let fits = |row: &Row| {
        row.is_bare()
            && row.separator.delimits()
            && row.cells.len() == width
            && row.cells[width - 2].is_number()
            && is_word(row.cells[width - 1])
    };
    data.len() > 1 && width > 2 && data.iter().all(fits)
}

/// The first line, if it numbers the faces or lists them, as `name,1,2,3` does.
fn header_of_numbers<'a>(
    data: &[Row<'a>],
    options: &Options,
    arena: &'a Bump,
    budget: &mut Budget,
) -> Result<Option<Row<'a>>> {
    let [first, second, ..] = data else {
        return Ok(None);
    };
    // The faces may stand above the numbers with no cell above the names.
    let lacks_corner = first.cell(0).is_number() && second.cell(0).is_plain_word();
    let header = if lacks_corner {
        let blank = Cell::Blank { at: first.at };
        first.with_cells(
            [blank].into_iter().chain(first.cells.iter().copied()),
            arena,
        )
    } else {
        *first
    };
    let Some(start) = header.cells.iter().position(|cell| cell.is_number()) else {
        return Ok(None);
    };
    let end = start
        + header.cells[start..]
            .iter()
            .take_while(|cell| cell.is_number())
            .count();
    let faces = &header.cells[start..end];
    let beside = start.checked_sub(1).unwrap_or(end);
    let corner = header.cell(beside).as_word();
    let is_reserved = match corner {
        Some(word) => {
            words::heads_names(word)
                || words::heads_dice(word)
                || (words::heads_row_numbers(word) && counts_from(faces.iter().copied()).is_some())
        }
        None => start > 0 && !lacks_corner && !second.cell(beside).is_blank(),
    };
    if options.layout == Some(Layout::Weights) {
        let is_named_like_a_die = corner.is_some_and(|word| {
            !is_reserved && !words::heads_faces(word) && !words::may_head_names(word)
        });
        if is_named_like_a_die && !is_in_order(faces) {
            let cause = format!(
                "{} could be the faces or the first die's weights",
                first.shown()
            );
            return Err(Fault::at(
                first.at,
                cause,
                "add a first line of faces, as in name,1,2,6, or start this one with 'name'",
            ));
        }
        return Ok(Some(header));
    }
    if !first.is_bare() || (faces.len() < 2 && (corner.is_some() || !first.separator.delimits())) {
        return Ok(None);
    }
    let is_corner = |pick: &Pick| match (pick, corner) {
        (Pick::Name(name), Some(word)) => name.to_lowercase() == word.to_lowercase(),
        _ => false,
    };
    let is_picked = options.columns.iter().any(|pick| pick.is_header_in(first))
        || options.name_column.as_ref().is_some_and(is_corner);
    // `Die 1 4 4 9` starts with a name, since the lines below do too.
    if (is_reserved && corner.is_none_or(|word| second.cell(beside).as_word() != Some(word)))
        || is_picked
    {
        return Ok(Some(header));
    }
    let mut chances = |rows: &[Row<'a>]| {
        chances_in(
            rows.iter()
                .map(|row| (start..end).map(|place| row.cell(place))),
            budget,
        )
    };
    if options.layout.is_some()
        || chances(&data[1..]) == Chances::No
        || chances(&[header]) != Chances::No
    {
        return Ok(None);
    }
    if corner.is_some_and(words::is_surely_a_die) || !is_distinct(faces) {
        let cause = format!(
            "{} could be a die or the faces whose chances follow",
            first.shown()
        );
        return Err(Fault::at(first.at, cause, AS_WEIGHTS));
    }
    Ok(Some(header))
}

/// Whether whole numbers rise or fall throughout. Other numbers are seldom counts.
fn is_in_order(faces: &[Cell]) -> bool {
    let wholes: Option<Vec<_>> = faces.iter().map(|face| face.as_whole()).collect();
    wholes.map_or_else(
        || {
            is_distinct(faces)
                && !faces
                    .iter()
                    .all(|face| face.text().starts_with(['0', '.']) || face.text().ends_with('%'))
        },
        |wholes| wholes.is_sorted_by(|a, b| a < b) || wholes.is_sorted_by(|a, b| a > b),
    )
}

fn is_distinct(faces: &[Cell]) -> bool {
    let texts: rustc_hash::FxHashSet<_> = faces.iter().map(|face| face.text()).collect();
    texts.len() == faces.len()
}
