//! Who beats whom: a table with a winner and a loser on each line.
//!
//! A header may name the two columns. The lines above it and the other columns are then left out.

use bumpalo::Bump;
use rustc_hash::{FxHashMap, FxHashSet};

use super::fault::{Fault, Result, quoted};
use super::grid::{Cell, Row};
use super::source::Source;
use super::tree::rows_within;
use super::words::folded;
use crate::base::budget::Budget;
use crate::base::error;

/// The headers of the winners and the losers, in any letter case.
pub const HEADERS: [(&str, &str); 4] = [
    ("winner", "loser"),
    ("winners", "losers"),
    ("source", "target"),
    ("from", "to"),
];
const REMEDY: &str =
    "write a pair on each line, as in fox,hen, or head two columns winner and loser";

type Pair = (String, String);

/// The winner and the loser of each pair, of which there is at least one.
pub fn read_edges(source: &Source, budget: &mut Budget) -> error::Result<Vec<Pair>> {
    edges(source, budget).map_err(|fault| source.explain(fault))
}

fn edges(source: &Source, budget: &mut Budget) -> Result<Vec<Pair>> {
    let arena = Bump::new();
    let grid = source.grid(&arena, budget)?;
    let mut rows = match &grid.rows[..] {
        [list] if list.has_parts() => rows_within(list, &arena).to_vec(),
        rows => rows.to_vec(),
    };
    let header = rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, columns_in(row)?)));
    if let Some((index, _)) = header {
        rows.drain(..index);
        rows.retain(|row| columns_in(row).is_none());
    }
    if rows.is_empty() {
        return Err(Fault::at(0, "this holds no pairs", REMEDY));
    }
    let mut pairs = Vec::with_capacity(rows.len());
    for row in &rows {
        budget.spend(200)?;
        pairs.push(pair_in(row, header.map(|(_, columns)| columns))?);
    }
    if let Some(odd) = rows.iter().find(|row| row.separator != rows[0].separator) {
        return Err(Fault::at(
            odd.at,
            "the lines above have another separator",
            REMEDY,
        ));
    }
    if header.is_none() && may_be_heading(&pairs) {
        let cause = format!("{} could be a heading or a pair", rows[0].shown());
        return Err(Fault::at(
            rows[0].at,
            cause,
            "put winner,loser on the line above the first pair",
        ));
    }
    check_spellings(&rows, &pairs, budget)?;
    Ok(pairs)
}

/// The places of the winner and the loser, if the row is a header.
fn columns_in(row: &Row) -> Option<(usize, usize)> {
    let place = |name: &str| {
        row.cells.iter().position(|cell| {
            cell.as_word()
                .is_some_and(|word| word.eq_ignore_ascii_case(name))
        })
    };
    HEADERS
        .iter()
        .find_map(|(winner, loser)| place(winner).zip(place(loser)))
}

fn pair_in(row: &Row, columns: Option<(usize, usize)>) -> Result<Pair> {
    let cells = columns.map(|(winner, loser)| [row.cell(winner), row.cell(loser)]);
    let is_name = |cell: &Cell| cell.is_number() || cell.as_word().is_some();
    match cells.or(row.filled().try_into().ok()) {
        Some([winner, loser]) if row.label.is_none() && is_name(&winner) && is_name(&loser) => {
            Ok((winner.text().into(), loser.text().into()))
        }
        _ => Err(Fault::at(row.at, "expected a winner and a loser", REMEDY)),
    }
}

/// Whether no other line has the first one's names, or they count the names and the pairs below.
fn may_be_heading(pairs: &[Pair]) -> bool {
    let ((first, second), rest) = (&pairs[0], &pairs[1..]);
    let names: FxHashSet<_> = rest
        .iter()
        .flat_map(|(winner, loser)| [winner, loser])
        .collect();
    let are_sizes = *first == names.len().to_string() && *second == rest.len().to_string();
    !rest.is_empty() && (are_sizes || !(names.contains(first) || names.contains(second)))
}

fn check_spellings(rows: &[Row], pairs: &[Pair], budget: &mut Budget) -> Result<()> {
    let mut spellings = FxHashMap::default();
    for (row, (winner, loser)) in rows.iter().zip(pairs) {
        for name in [winner, loser] {
            budget.spend(200 + name.len())?;
            let plain = if name.contains(char::is_alphabetic) {
                folded(name)
            } else {
                name.clone()
            };
            let first = *spellings.entry(plain).or_insert(name);
            if first != name {
                let cause = format!(
                    "{} and {} could be one die or two",
                    quoted(name),
                    quoted(first)
                );
                return Err(Fault::at(row.at, cause, "spell them alike, or rename one"));
            }
        }
    }
    Ok(())
}
