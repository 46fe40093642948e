//! What coins and dice share of nested brackets: the wrapping, and records that make a table.

use bumpalo::Bump;

use super::fault::Result;
use super::grid::{Cell, Row, Separator, unpadded};
use super::table::HeadedRows;
use super::words;

/// An object with more members is no record.
pub const MOST_FIELDS: usize = 1000;

/// Only so many fields may come in another order in each record, since each is then searched for.
const MOST_REORDERED: usize = 32;

/// The member of an object that has this key, in any letter case.
pub fn member<'a>(object: &Row<'a>, key: &str) -> Option<&'a Row<'a>> {
    object
        .parts()
        .find(|part| part.key().eq_ignore_ascii_case(key))
}

/// The rows within a list. A name or a title beside them is left out.
pub fn rows_within<'a>(list: &Row<'a>, arena: &'a Bump) -> &'a [Row<'a>] {
    let as_row = |cell: &'a Cell<'a>| match cell.as_nested() {
        Some(row) => *row,
        None => Row::new(std::slice::from_ref(cell), cell.at(), Separator::None),
    };
    let is_title = |row: &Row| {
        !row.is_bracketed
            && row.first().is_plain_word()
            && (words::heads_notes(row.key()) || words::heads_names(row.key()))
    };
    let mut rows: Vec<_> = list.cells.iter().map(as_row).collect();
    if !rows.iter().all(is_title) {
        rows.retain(|row| !is_title(row));
    }
    arena.alloc_slice_copy(&rows)
}

/// The rows inside the brackets that stand around them all. `is_whole` says which are not opened.
pub fn opened<'a>(
    mut rows: &'a [Row<'a>],
    is_whole: impl Fn(&Row) -> bool,
    arena: &'a Bump,
) -> &'a [Row<'a>] {
    let mut is_outermost = true;
    while let [only] = rows
        && only.has_parts()
        && (is_outermost || only.label.is_some())
        && !is_whole(only)
    {
        (rows, is_outermost) = (rows_within(only, arena), false);
    }
    rows
}

/// The table that records make, if they all have the same fields and no lists.
/// Records that have names of their own get a first column for them.
pub fn table_of_records<'a>(
    records: &'a [Row<'a>],
    arena: &'a Bump,
) -> Result<Option<HeadedRows<'a>>> {
    let first = &records[0];
    let is_field = |cell: &Cell| {
        cell.as_nested()
            .is_some_and(|x| !x.is_bracketed && !x.key().is_empty())
    };
    let is_record =
        |row: &Row| row.cells.len() == first.cells.len() && row.cells.iter().all(is_field);
    if !(1..=MOST_FIELDS).contains(&first.cells.len()) || !records.iter().all(is_record) {
        return Ok(None);
    }
    let mut rows = Vec::with_capacity(records.len());
    for record in records {
        let mut cells = Vec::from_iter(
            first
                .label
                .map(|_| record.label.map_or(Cell::Blank { at: record.at }, |x| *x)),
        );
        for (field, own) in first.parts().zip(record.parts()) {
            let mut candidates = [own].into_iter().chain(record.parts().take(MOST_REORDERED));
            let Some(value) = candidates.find(|x| x.key() == field.key()).map(Row::first) else {
                return Ok(None);
            };
            cells.push(if value.is_null() {
                Cell::Blank { at: value.at() }
            } else {
                value
            });
        }
        rows.push(Row::new(
            arena.alloc_slice_copy(unpadded(&cells)),
            record.at,
            Separator::Given,
        ));
    }
    let names = first.label.map(|_| Cell::word("name", first.at));
    let heads = names
        .into_iter()
        .chain(first.parts().filter_map(|field| field.label.copied()));
    let header = Row::new(&[], first.at, Separator::Given).with_cells(heads, arena);
    HeadedRows::new(Some(header), arena.alloc_slice_copy(&rows)).map(Some)
}
