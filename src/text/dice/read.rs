//! The forms of a set of dice, in the order in which they are tried.

use bumpalo::Bump;
use rustc_hash::FxHashMap;

use super::die::{Die, Faces};
use super::doubts::{check_count, check_dice};
use super::first_line::table_of;
use super::found::Found;
use super::lines::{dice_of_lines, stacked, with_labels_freed, with_names_joined};
use super::options::{Layout, Options};
use super::records::{Rules, dice_member, is_one_die, is_saved_without_dice, saved_rules};
use super::tables::dice_of_table;
use crate::base::budget::Budget;
use crate::base::error;
use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, Grid, Row, Separator};
use crate::text::headings::titles::{Parted, parted};
use crate::text::numbers::Numbers;
use crate::text::numeral::is_digit;
use crate::text::source::Source;
use crate::text::table::HeadedRows;
use crate::text::tree::{opened, rows_within, table_of_records};
use crate::text::words;

const EXAMPLE: &str = "write a die on each line, as in A: 2, 4, 9";

/// At least one die.
#[derive(Debug, Default, PartialEq)]
pub struct WrittenSet {
    /// Each die's own name, or its notation if only it is `d6` or so. They differ.
    pub names: Vec<Option<String>>,
    pub dice: Vec<Faces>,
    pub rules: Option<Rules>,
}

impl WrittenSet {
    pub(super) fn of(dice: Vec<Die>) -> Self {
        let notation = |die: &Die| {
            die.notation
                .filter(|_| die.name.is_none())
                .map(|text| text.to_lowercase().replace(' ', ""))
        };
        let mut uses = FxHashMap::<String, usize>::default();
        for name in dice.iter().filter_map(notation) {
            *uses.entry(name).or_default() += 1;
        }
        for die in &dice {
            if !uses.is_empty() {
                uses.remove(die.name());
            }
        }
        let parts = dice.into_iter().map(|die| {
            let free = notation(&die).filter(|name| uses.get(name) == Some(&1));
            (die.name.map(Into::into).or(free), die.faces)
        });
        let (names, dice) = parts.unzip();
        Self {
            names,
            dice,
            rules: None,
        }
    }
}

/// The dice of a text, a sheet or a frame.
pub fn read_dice(
    source: &Source,
    options: &Options,
    budget: &mut Budget,
) -> error::Result<WrittenSet> {
    let arena = Bump::new();
    let read = |budget: &mut Budget| {
        let grid = source.grid(&arena, budget)?;
        let numbers = &mut Numbers::new(budget);
        match source.frame_header() {
            Some((header_end, width)) => set_of_table(
                table_of_frame(&grid, header_end, width, options)?,
                options,
                numbers,
            ),
            None => set_of_grid(&grid, options, numbers),
        }
    };
    read(budget).map_err(|fault| source.explain(fault))
}

fn set_of_grid(grid: &Grid, options: &Options, numbers: &mut Numbers) -> Result<WrittenSet> {
    let (parted, arena) = (parted(grid, EXAMPLE)?, grid.arena);
    let data = match parted.data {
        [] => return Err(Fault::at(0, "there are no dice", EXAMPLE)),
        [object] if dice_member(object).is_some() => {
            let dice = rows_within(dice_member(object).unwrap_or(object), arena);
            if let Some(rules) = saved_rules(object, numbers)? {
                // Our own keys are faces, even if they count from 0.
                let saved = Options {
                    layout: Some(Layout::Weights),
                    ..options.clone()
                };
                return Ok(WrittenSet {
                    rules: Some(rules),
                    ..set_of_lines(dice, &saved, numbers)?
                });
            }
            dice
        }
        [object] if is_saved_without_dice(object) => {
            return Err(Fault::at(
                object.at,
                "this saved answer has no dice",
                EXAMPLE,
            ));
        }
        data => stacked(&parted).unwrap_or_else(|| opened(data, is_one_die, arena)),
    };
    if let Some(table) = table_of_records(data, arena)? {
        return set_of_table(table, options, numbers);
    }
    let data = with_names_joined(data, arena);
    if let Some(table) = table_of(&parted, data, options, numbers.budget)? {
        return set_of_table(table, options, numbers);
    }
    let data = if options.layout.is_none() {
        with_labels_freed(data, arena)
    } else {
        data
    };
    check_no_die_in_words(&parted, data)?;
    check_no_die_in_title(&parted, data)?;
    set_of_lines(data, options, numbers)
}

/// A labelled line of words above labelled dice could be a die whose faces are mistyped.
fn check_no_die_in_words(parted: &Parted, data: &[Row]) -> Result<()> {
    let mut above = parted
        .headings
        .iter()
        .rev()
        .take_while(|row| row.label.is_some());
    let is_die = |row: &&Row| {
        let is_prose = row.separator == Separator::Space
            && (row.cells.len(), row.separator) != (data[0].cells.len(), data[0].separator);
        let is_apart = row.has_gap_below && !data[0].has_gap_below;
        let is_numbered =
            |row: &Row| row.key().contains(' ') && words::numbered(row.key()).is_some();
        let is_title = (is_numbered(row) && !is_numbered(&data[0]))
            || row.cells.is_empty()
            || is_prose
            || is_apart
            || words::heads_notes(row.key())
            || words::may_head_names(row.key());
        data[0].label.is_some()
            && (!is_title || (words::is_serial(row.key()) && words::is_serial(data[0].key())))
    };
    match above.find(is_die).map(Row::first) {
        Some(Cell::Blank { at }) => Err(Fault::at(
            at,
            "this die has no faces",
            "give it at least one",
        )),
        Some(word) => Err(Fault::at(
            word.at(),
            format!("{} is not a number", word.shown()),
            "correct it, or put '# ' before a title",
        )),
        None => Ok(()),
    }
}

/// `Ada 116` or `B 3` above named dice could be one more, typed in another way.
fn check_no_die_in_title(parted: &Parted, data: &[Row]) -> Result<()> {
    let Some(title) = parted.headings.last().filter(|row| !row.has_gap_below) else {
        return Ok(());
    };
    let [Cell::Word { text: name, .. }, faces] = title.cells else {
        return Ok(());
    };
    let sides = data[0].cells.iter().filter(|cell| cell.is_number()).count();
    let runs = faces
        .text()
        .split(|x| !is_digit(x))
        .filter(|run| !run.is_empty())
        .count();
    let digits = faces.text().matches(is_digit).count();
    let has_as_many = sides > 2 && (digits == sides || runs == sides);
    if faces.is_data() && (has_as_many || words::is_serial(name)) {
        let cause = format!("{} could be a die or a title", title.shown());
        let remedy = "put '# ' before a title, or write a die as the others are";
        return Err(Fault::at(title.at, cause, remedy));
    }
    Ok(())
}

fn set_of_lines(lines: &[Row], options: &Options, numbers: &mut Numbers) -> Result<WrittenSet> {
    let picked = options
        .columns
        .iter()
        .map(|pick| pick.find_row(lines))
        .collect::<Result<Vec<_>>>()?;
    let lines = if picked.is_empty() { lines } else { &picked };
    if options.name_column.is_some() {
        return Err(Fault::at(
            lines[0].at,
            "these dice are not a table, so they have no column of names",
            "leave out `name_column`",
        ));
    }
    check_count(lines.len(), options)?;
    let dice = dice_of_lines(lines, options.layout, numbers)?;
    numbers.finish()?;
    check_dice(
        &Found {
            dice: &dice,
            lines,
            layout: Layout::Rows,
        },
        options,
    )?;
    Ok(WrittenSet::of(dice))
}

fn set_of_table(table: HeadedRows, options: &Options, numbers: &mut Numbers) -> Result<WrittenSet> {
    let (dice, layout) = dice_of_table(table, options, numbers)?;
    numbers.finish()?;
    check_dice(
        &Found {
            dice: &dice,
            lines: &[],
            layout,
        },
        options,
    )?;
    Ok(WrittenSet::of(dice))
}

/// A frame has no titles. Its header is its first row, unless that row is blank or it has none.
fn table_of_frame<'a>(
    grid: &'a Grid<'a>,
    header_end: u32,
    width: usize,
    options: &Options,
) -> Result<HeadedRows<'a>> {
    let (header, rows) = grid.rows.split_at(usize::from(
        grid.rows.first().is_some_and(|row| row.at < header_end),
    ));
    if rows.is_empty() {
        return Err(Fault::at(
            0,
            "the table is empty",
            "a set needs at least one die",
        ));
    }
    let is_die_a_column = options
        .layout
        .is_none_or(|layout| layout == Layout::Columns);
    let skipped = rows
        .iter()
        .zip((header_end..).step_by(width))
        .find(|(row, due)| row.at != *due);
    if let Some((_, at)) = skipped.filter(|_| width == 1 && is_die_a_column) {
        return Err(Fault::at(
            at,
            "this cell is blank, with faces below it",
            "fill it in, since only blanks at the foot are padding",
        ));
    }
    let padded = |header: &Row<'a>| {
        header.with_cells((0..width).map(|place| header.cell(place)), grid.arena)
    };
    HeadedRows::new(header.first().map(padded), rows)
}
