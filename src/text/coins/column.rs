//! One column of a table as coins.

use bumpalo::Bump;

use super::list::has_only_decimal_commas;
use crate::base::budget::Budget;
use crate::text::amounts::Amounts;
use crate::text::commas::one_or_several;
use crate::text::fault::{Fault, Result, abridged};
use crate::text::grid::{Cell, Row, counts_from};
use crate::text::headings::header::{SpacedWords, header_of};
use crate::text::headings::titles::Parted;
use crate::text::numbers::Numbers;
use crate::text::numeral::{is_currency, is_digit};
use crate::text::table::{Column, HeadedRows, Pick};
use crate::text::tree::table_of_records;
use crate::text::words;

/// The table that the data makes, unless it is a list.
pub fn table_of<'a>(
    parted: &Parted<'a>,
    data: &'a [Row<'a>],
    wanted: Option<&Pick>,
) -> Result<Option<HeadedRows<'a>>> {
    if let Some(table) = table_of_records(data, parted.arena)? {
        return Ok(Some(table));
    }
    let spaced = match wanted {
        Some(_) => SpacedWords::Header,
        None => SpacedWords::InDoubt("pick a `column`, or end a title with ':'"),
    };
    let header = header_of(parted, data, spaced)?;
    let is_headed = header.is_some_and(|header| header.cells.len() > 1);
    if !is_headed && has_header_of_numbers(data, wanted)? {
        return HeadedRows::new(Some(data[0]), &data[1..]).map(Some);
    }
    let Some(pick) = wanted else {
        return is_headed.then(|| HeadedRows::new(header, data)).transpose();
    };
    // The header of a lone column shows that its commas are decimal.
    let lone_header = parted.headings.last().filter(|row| row.cells.len() == 1);
    if let Some(lone) = lone_header.filter(|_| has_only_decimal_commas(data))
        && pick.among(&[lone.first().text()]).is_some()
    {
        if !matches!(pick, Pick::Name(name) if name != "0") {
            let split = data
                .iter()
                .find(|row| row.cells.len() > 1)
                .unwrap_or(&data[0]);
            return Err(one_or_several(split.at, &split.text()));
        }
        return HeadedRows::new(Some(*lone), with_decimal_commas(data, parted.arena)).map(Some);
    }
    HeadedRows::new(header, data).map(Some)
}

/// Whether the first line of the data is a header, as pandas' `,0` and `name,2023,2024` are.
fn has_header_of_numbers(data: &[Row], wanted: Option<&Pick>) -> Result<bool> {
    let [first, second, ..] = data else {
        return Ok(false);
    };
    if !first.is_bare() || first.cells.len() < 2 || first.cells.len() < second.cells.len() {
        return Ok(false);
    }
    let has_blank_corner = first.cells[0].is_blank() && !second.cell(0).is_blank();
    if has_blank_corner
        && wanted.is_none()
        && counts_from(first.filled().iter().copied()) != Some(0)
    {
        let cause = format!(
            "{} could be a coin or a column's name",
            first.first().shown()
        );
        return Err(Fault::at(
            first.first().at(),
            cause,
            "pass `column=1`, or name the column with a word",
        ));
    }
    Ok(has_blank_corner
        || first.cells[0].as_word().is_some_and(words::heads_names)
        || wanted.is_some_and(|pick| pick.is_header_in(first)))
}

fn with_decimal_commas<'a>(data: &[Row<'a>], arena: &'a Bump) -> &'a [Row<'a>] {
    arena.alloc_slice_fill_iter(
        data.iter()
            .map(|row| row.with_cells([Cell::of(arena.alloc_str(&row.text()), row.at)], arena)),
    )
}

/// The coins in the column that is wanted, or in the only one of numbers.
pub fn coins_in(table: &HeadedRows, wanted: Option<&Pick>, budget: &mut Budget) -> Result<Amounts> {
    table.check_alignment()?;
    let mut columns = table.columns();
    columns.retain(|column| !column.is_headed(words::heads_notes));
    let mut cells = columns.iter().flat_map(Column::cells);
    if let Some(total) = cells.find(|cell| cell.as_word().is_some_and(words::is_summary)) {
        let cause = format!("{} could name one more coin or sum them up", total.shown());
        return Err(Fault::at(total.at(), cause, "delete the line or rename it"));
    }
    let column = match wanted {
        Some(pick) => table.pick(pick)?,
        None => only_column(table, &columns)?,
    };
    let (mut numbers, mut coins) = (Numbers::new(budget), Amounts::default());
    for cell in column.cells() {
        numbers.push(cell, &mut coins)?;
    }
    numbers.finish()?;
    Ok(coins)
}

fn only_column<'a>(table: &HeadedRows<'a>, columns: &[Column<'a>]) -> Result<Column<'a>> {
    // A Series keeps its index, however it was filtered, under a blank header.
    let is_index = |column: &Column| {
        column.is_row_numbers()
            || (column.place == 0 && column.is_headed(|x| x.is_empty() || x == "index"))
    };
    let others = || columns.iter().filter(|column| !is_index(column));
    let mut found: Vec<_> = others()
        .filter(|column| column.cells().any(Cell::is_data) || has_units(column))
        .collect();
    if matches!(found[..], [only] if only.counts_rows()) {
        // Perhaps the coins are missing beside it.
        found.extend(others().filter(|column| column.is_empty()));
    }
    match found[..] {
        [] => Ok(table.column(table.width.saturating_sub(1))),
        [only] => Ok(*only),
        [first, ..] => {
            let names = abridged(found.iter().map(|column| column.head.shown()));
            let cause = format!("each of the columns {names} could be the coins");
            Err(Fault::at(first.head.at(), cause, "pick one with `column=`"))
        }
    }
}

/// Whether a column of words could be amounts after their unit, as `R$5` or `kr 5` are.
fn has_units(column: &Column) -> bool {
    let is_amount = |word: &str| {
        word.ends_with(is_digit)
            && (word.contains(is_currency) || column.is_headed(words::heads_amounts))
    };
    let mut filled = column.cells().filter(|cell| !cell.is_blank());
    !column.is_empty() && filled.all(|cell| cell.is_plain_word() && is_amount(&cell.text()))
}
