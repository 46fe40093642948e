//! Sorts the rows of a batch into packs and single games, and shares them among threads.

use std::ops::Range;

use super::pack;
use crate::base::budget::Budget;
use crate::base::error::{Error, Result, argument, with_commas};
use crate::base::threads;
use crate::coins::margin::stream::Source;
use crate::coins::outcome::Outcome;
use crate::coins::position::state::Position;
use crate::coins::row::coins::Coins;
use crate::coins::row::numbers::{Numbers, Purpose};
use crate::coins::rules::Rules;
use crate::coins::totals::convert;

/// The most rows in a batch.
pub const MAX_ROWS: usize = 10_000_000;
/// The most coins in a *short* row. Past this, the default rules' own solver overtakes a pack.
const SHORT: usize = 128;
/// Rows that a thread takes on at a time. Rows of one length are sought only among these.
const BLOCK: usize = 1024;
/// A pack costs as much as a few single games, so it is not made for fewer rows than this.
const FEWEST_PACKED: usize = 4;
const MAX_THREADS: usize = 8;
/// A thread is started for each so many rows.
const ROWS_PER_THREAD: usize = 4 * BLOCK;

/// Where the rows lie among the coins.
#[derive(Clone, Copy)]
pub enum Cuts<'a> {
    Even {
        rows: usize,
        length: usize,
    },
    /// Where each row ends, and the next begins.
    Ends(&'a [usize]),
}

impl Cuts<'_> {
    fn rows(self) -> usize {
        match self {
            Self::Even { rows, .. } => rows,
            Self::Ends(ends) => ends.len(),
        }
    }

    fn places(self, row: usize) -> Range<usize> {
        match self {
            Self::Even { length, .. } => row * length..(row + 1) * length,
            Self::Ends(ends) => row.checked_sub(1).map_or(0, |before| ends[before])..ends[row],
        }
    }
}

/// Refuses too many rows.
pub fn check_rows(rows: usize) -> Result<()> {
    if rows > MAX_ROWS {
        let most = with_commas(MAX_ROWS);
        return Err(Error::Limit(format!(
            "there are more than {most} rows, the limit; pass fewer"
        )));
    }
    Ok(())
}

/// The same error, with the row in which it arose.
pub fn in_row(row: usize, error: Error) -> Error {
    match error {
        Error::Limit(message) => {
            Error::Limit(format!("{}: {message}", argument(format!("rows[{row}]"))))
        }
        other => other,
    }
}

/// Rows of 64-bit integers.
pub struct Batch<'a> {
    pub coins: &'a dyn Source<i64>,
    pub cuts: Cuts<'a>,
    pub rules: &'a Rules,
    /// The number of the first row, in messages.
    pub first_row: usize,
}

impl Batch<'_> {
    pub fn solve(&self, budget: &mut Budget) -> Result<Vec<Outcome<i128>>> {
        let rows = self.cuts.rows();
        check_rows(self.first_row + rows)?;
        let mut outcomes = vec![Outcome::default(); rows];
        let threads = threads::available((rows / ROWS_PER_THREAD).min(MAX_THREADS));
        let blocks = outcomes.chunks_mut(BLOCK).enumerate();
        threads::share(blocks, threads, budget, |(block, outcomes), budget| {
            self.solve_short_rows(block * BLOCK, outcomes, budget)
        })?;
        // Only this thread hears Ctrl-C, and a long row may start threads of its own.
        for row in (0..rows).filter(|&row| self.length(row) > SHORT) {
            outcomes[row] = self.solve_alone(row, budget)?;
        }
        Ok(outcomes)
    }

    fn length(&self, row: usize) -> usize {
        self.cuts.places(row).len()
    }

    /// Fills the outcomes of the short rows among those from `first` on. No limit refuses one.
    fn solve_short_rows(
        &self,
        first: usize,
        outcomes: &mut [Outcome<i128>],
        budget: &mut Budget,
    ) -> Result<()> {
        let rows = (first..first + outcomes.len()).map(|row| (self.length(row), row));
        let mut rows: Vec<_> = rows
            .filter(|(length, _)| (1..=SHORT).contains(length))
            .collect();
        rows.sort_by_key(|&(length, _)| length);
        let alike = rows.chunk_by(|one, other| one.0 == other.0);
        let mut coins = Vec::new();
        for group in alike.flat_map(|rows| rows.chunks(pack::ROWS)) {
            let mut packed = None;
            if group.len() >= FEWEST_PACKED {
                self.read_pack(group, &mut coins);
                packed = pack::solve(&coins, self.rules, budget)?;
            }
            for (number, &(_, row)) in group.iter().enumerate() {
                outcomes[row - first] = match &packed {
                    Some(packed) => packed[number].clone(),
                    None => self.solve_alone(row, budget)?,
                };
            }
        }
        Ok(())
    }

    /// Copies rows of one length to `coins`, end to end, and fills up the pack with zeros.
    fn read_pack(&self, group: &[(usize, usize)], coins: &mut Vec<i64>) {
        let (length, mut filled) = (group[0].0, 0);
        coins.resize(pack::ROWS * length, 0);
        for neighbours in group.chunk_by(|one, next| one.1 + 1 == next.1) {
            let slots = &mut coins[filled..][..neighbours.len() * length];
            self.coins
                .read(self.cuts.places(neighbours[0].1).start, slots);
            filled += slots.len();
        }
        coins[filled..].fill(0);
    }

    fn solve_alone(&self, row: usize, budget: &mut Budget) -> Result<Outcome<i128>> {
        let (places, named) = (self.cuts.places(row), |error| {
            in_row(self.first_row + row, error)
        });
        Purpose::Position.check(places.len(), 64).map_err(named)?;
        let mut coins = vec![0; places.len()];
        self.coins.read(places.start, &mut coins);
        budget.spend(256 + coins.len())?;
        let coins = Coins::in_decimals(Numbers::from_narrow(coins, budget)?, 0);
        let solution = Position::line(coins, self.rules.clone())
            .solve(budget)
            .map_err(named)?;
        let Outcome { margin, total } = solution.outcome(budget)?;
        Ok(Outcome {
            margin: convert(&margin),
            total: convert(&total),
        })
    }
}
