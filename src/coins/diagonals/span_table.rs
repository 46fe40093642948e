//! Any position of a game, from a table that is never held whole.
//!
//! Play goes from long spans to short ones, against the order of filling. So a stack of diagonals
//! is kept, each halfway from the one before to the position, and only as wide as the position
//! needs. The stack is about as large as one diagonal, and a whole game fills half as many spans
//! again as the table has.

use std::ops::Range;

use super::diagonal::{Diagonal, Recurrence};
use super::sweep::{BAND, Edges, MOST_TILED_LANES, Sweep, walk};
use crate::base::budget::Budget;
use crate::base::error::{Error, Result, with_commas};
use crate::base::int::Int;
use crate::coins::rules::Stage;
use crate::coins::solver::{Best, Need, Solver};
use crate::coins::step::Step;
use crate::coins::totals::MAX_TABLE_BYTES;

/// The most coins, with totals of up to 127 bits and with longer ones.
const MAX_COINS: [usize; 2] = [200_000, 20_000];

/// Refuses too many coins, or a table whose largest diagonal has `entries` of `bytes` each.
pub fn check(count: usize, is_big: bool, entries: f64, bytes: f64) -> Result<()> {
    let most = MAX_COINS[usize::from(is_big)];
    let limit = if count > most {
        let size = if is_big { " of this size" } else { "" };
        format!("{} coins{size}; use fewer", with_commas(most))
    } else if entries * bytes > MAX_TABLE_BYTES {
        format!(
            "{} MiB; use fewer coins, or smaller moves",
            MAX_TABLE_BYTES as usize >> 20
        )
    } else {
        return Ok(());
    };
    Err(Error::Limit(format!(
        "these rules need a table of every span, and {} coins are past its limit of {limit}",
        with_commas(count)
    )))
}

/// The entries held at once, when a diagonal has `depth` lanes that each reach one further.
pub fn entries_held(count: usize, depth: usize) -> f64 {
    let halvings = (count as f64 / peak_height(depth) as f64).log2().max(0.0);
    let copies = if depth <= MOST_TILED_LANES { 3.0 } else { 1.0 };
    depth as f64 * (copies * count as f64 + halvings * depth as f64 / 2.0)
}

/// The lengths under a position that are listed in full. A deep diagonal is slow to copy.
fn peak_height(depth: usize) -> usize {
    (BAND / 4).max(depth / 8).min(512)
}

pub struct SpanTable<R: Recurrence> {
    sweep: Sweep<R>,
    /// The most coins in a move.
    reach: usize,
    /// Those of the last few lengths, up to the whole row.
    edges: Vec<Edges<R::Lane>>,
    /// Ascending by length. Each holds every span of its length within the latest position.
    stack: Vec<Diagonal<R::Lane>>,
    /// The total and best move of each span within a recent position, for a few lengths.
    peak: Vec<Vec<(R::Lane, Step)>>,
    /// The first span of the peak.
    foot: Range<usize>,
}

impl<R: Recurrence> SpanTable<R> {
    pub fn new(recurrence: R, reach: usize, need: Need) -> Self {
        let count = recurrence.sums().0.len() as u64;
        let quarters = if need == Need::Moves { 3 } else { 2 };
        Self {
            sweep: Sweep::new(recurrence, count * count * quarters / 4),
            reach,
            edges: Vec::new(),
            stack: Vec::new(),
            peak: Vec::new(),
            foot: usize::MAX..usize::MAX,
        }
    }

    fn fill_peak(&mut self, span: &Range<usize>, budget: &mut Budget) -> Result<()> {
        self.stack.retain(|diagonal| diagonal.length < span.len());
        let mut diagonal = loop {
            let first;
            let top = match self.stack.last() {
                Some(top) => top,
                None => {
                    first = self.sweep.first();
                    &first
                }
            };
            let (offset, gap) = (span.start - top.start, span.len() - top.length);
            let mut diagonal = top.part(offset..offset + gap + 1);
            if gap <= peak_height(self.sweep.recurrence.depth()) {
                break diagonal;
            }
            let halfway = diagonal.length + gap / 2;
            (self.sweep).advance(&mut diagonal, halfway, usize::MAX, budget)?;
            diagonal.lanes.iter_mut().for_each(Vec::shrink_to_fit);
            self.stack.push(diagonal);
        };
        let recurrence = &self.sweep.recurrence;
        self.foot = diagonal.longer(0);
        self.peak.clear();
        while diagonal.width > 1 {
            budget.spend(16 * diagonal.width * recurrence.cost())?;
            let spans = (0..diagonal.width - 1).map(|index| diagonal.longer(index));
            (self.peak).push(
                spans
                    .map(|span| recurrence.best(&diagonal, &span))
                    .collect(),
            );
            let next = diagonal.length + 1;
            walk(recurrence, &mut diagonal, next, usize::MAX, budget)?;
        }
        Ok(())
    }
}

impl<T: Int, R: Recurrence> Solver<T> for SpanTable<R> {
    fn best(&mut self, Stage { span, .. }: &Stage, budget: &mut Budget) -> Result<Best<T>> {
        if self.peak.is_empty() || span.len() < self.foot.len() {
            self.fill_peak(span, budget)?;
        }
        let found = &self.peak[span.len() - self.foot.len()][span.start - self.foot.start];
        Ok(self.sweep.recurrence.sums().best(span, found))
    }

    fn margin(&mut self, Stage { span, .. }: &Stage, budget: &mut Budget) -> Result<T> {
        let count = self.sweep.recurrence.sums().0.len() - 1;
        let taken = count - span.len();
        if taken >= self.edges.len() {
            let from = count.saturating_sub(if taken == 0 { 0 } else { self.reach });
            let mut diagonal = self.sweep.first();
            self.edges = self.sweep.advance(&mut diagonal, count, from, budget)?;
        }
        let total = &self.edges[self.edges.len() - 1 - taken][usize::from(span.start > 0)];
        Ok(self.sweep.recurrence.sums().margin(span, total))
    }
}
