//! The margin under the default rules in O(n), by the record scan.
//!
//! Fusion (Tomasz Idziaszek, the problem Termites, Potyczki Algorytmiczne 2010) reduces a row to
//! a valley of blocks with the same margin: their alternating sum, largest first. The scan finds
//! each arm of that valley without a stack. It walks inward and keeps the lowest level of each
//! kind. When a new record is of the other kind than the latest (a *switch*), the two old records
//! add up to the arm's next block. Chunks that hold no switch are passed over unread.

use std::ops::Range;

use super::alternating::AlternatingSum;
use super::summary::{CHUNK, Summary, chunk_places, lower};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::int::Int;
use crate::coins::work::addition_cost;

/// The coins of a row, a chunk at a time.
pub(super) trait Chunks<T> {
    fn read(&mut self, places: Range<usize>) -> &[T];
}

impl<T> Chunks<T> for &[T] {
    fn read(&mut self, places: Range<usize>) -> &[T] {
        &self[places]
    }
}

/// The margin of `coins`, in O(n) time and O(n / 1024) memory.
pub fn margin<T: Int>(coins: &[T], budget: &mut Budget) -> Result<T> {
    let cost = addition_cost(coins);
    let summaries = summarise(coins, cost, budget)?;
    Summarised::of(coins, &summaries, cost).margin(budget)
}

/// Adds to `blocks` the valley of at least one coin: its left arm, its right arm unless that end
/// `is_closed`, and its bottom if that counts. Returns the level of the last cut.
pub fn add_valley<T: Int>(
    coins: &[T],
    is_closed: bool,
    blocks: &mut Vec<T>,
    budget: &mut Budget,
) -> Result<T> {
    let (cost, before) = (addition_cost(coins), blocks.len());
    let summaries = summarise(coins, cost, budget)?;
    let mut row = Summarised::of(coins, &summaries, cost);
    let bottom = row.add_arm(true, blocks, budget)?;
    if !is_closed {
        row.add_arm(false, blocks, budget)?;
    }
    if (blocks.len() - before) % 2 != coins.len() % 2 {
        blocks.push(bottom);
    }
    Ok(summaries[summaries.len() - 1].last.clone())
}

fn summarise<T: Int>(coins: &[T], cost: usize, budget: &mut Budget) -> Result<Vec<Summary<T>>> {
    let mut summaries: Vec<Summary<T>> = Vec::with_capacity(coins.len().div_ceil(CHUNK));
    for chunk in coins.chunks(CHUNK) {
        budget.spend(chunk.len() * cost)?;
        let mut summary = Summary::of(chunk);
        if let Some(previous) = summaries.last() {
            summary.shift(&previous.last, chunk.len());
        }
        summaries.push(summary);
    }
    Ok(summaries)
}

/// A row whose chunks have been summarised, with levels counted from the start of the row.
pub(super) struct Summarised<'a, T, C> {
    pub chunks: C,
    pub count: usize,
    pub summaries: &'a [Summary<T>],
    /// The work of one addition.
    pub cost: usize,
}

impl<'a, T: Int> Summarised<'a, T, &'a [T]> {
    fn of(coins: &'a [T], summaries: &'a [Summary<T>], cost: usize) -> Self {
        Self {
            chunks: coins,
            count: coins.len(),
            summaries,
            cost,
        }
    }
}

impl<T: Int, C: Chunks<T>> Summarised<'_, T, C> {
    /// Merges the two arms as they are found, so neither is ever held whole.
    pub fn margin(mut self, budget: &mut Budget) -> Result<T> {
        if self.count == 0 {
            return Ok(T::zero());
        }
        let (mut left_arm, mut right_arm) = (self.arm(true), self.arm(false));
        let (mut left, mut right) = (Waiting::default(), Waiting::default());
        let mut sum = AlternatingSum::new();
        loop {
            self.refill(&mut left_arm, &mut left, budget)?;
            self.refill(&mut right_arm, &mut right, budget)?;
            let (from_left, from_right) = match (left.rest(), right.rest()) {
                ([], []) => break,
                (blocks, []) => (sum.add_all(blocks), 0),
                ([], blocks) => (0, sum.add_all(blocks)),
                (left, right) => sum.add_merged(left, right),
            };
            left.used += from_left;
            right.used += from_right;
        }
        if sum.terms() % 2 != self.count % 2 {
            sum.add_all(&[left_arm.records.bottom()]);
        }
        Ok(sum.total())
    }

    /// Adds a whole arm to `blocks`, and returns the bottom of the row.
    fn add_arm(&mut self, is_left: bool, blocks: &mut Vec<T>, budget: &mut Budget) -> Result<T> {
        let mut arm = self.arm(is_left);
        while self.cross_chunk(&mut arm, blocks, budget)? {}
        Ok(arm.records.bottom())
    }

    /// An arm whose records are the two outermost cuts, the inner one being the latest.
    fn arm(&mut self, is_left: bool) -> Arm<T> {
        let (outer, level, place) = match self.summaries {
            [.., summary] if !is_left => (self.count, summary.last.clone(), self.count - 1),
            _ => (0, T::zero(), 0),
        };
        let inner = self.chunks.read(place..place + 1)[0].minus(&level);
        let mut lowest = [level, inner];
        lowest.rotate_left(outer % 2);
        Arm {
            is_left,
            unseen: 0..self.summaries.len(),
            records: Records {
                lowest,
                latest: 1 - outer % 2,
            },
        }
    }

    /// Makes sure that blocks of `arm` are `waiting`, unless it has ended.
    fn refill(
        &mut self,
        arm: &mut Arm<T>,
        waiting: &mut Waiting<T>,
        budget: &mut Budget,
    ) -> Result<()> {
        if waiting.rest().is_empty() {
            waiting.blocks.clear();
            waiting.used = 0;
            while waiting.blocks.is_empty() && self.cross_chunk(arm, &mut waiting.blocks, budget)? {
            }
        }
        Ok(())
    }

    /// Adds to `blocks` those of the arm's next chunk, and tells whether there was a chunk.
    fn cross_chunk(
        &mut self,
        arm: &mut Arm<T>,
        blocks: &mut Vec<T>,
        budget: &mut Budget,
    ) -> Result<bool> {
        let Some(index) = arm.next_chunk() else {
            return Ok(false);
        };
        budget.spend(self.cost)?;
        let summary = &self.summaries[index];
        if arm.records.pass_over(summary) {
            return Ok(true);
        }
        let places = chunk_places(index, self.count);
        budget.spend(2 * places.len() * self.cost)?;
        let (last_kind, filled) = (places.end % 2, blocks.len());
        let coins = self.chunks.read(places).iter();
        blocks.resize(filled + coins.len(), T::zero());
        let free = &mut blocks[filled..];
        let found = if arm.is_left {
            let before = index.checked_sub(1).map(|index| &self.summaries[index]);
            let level = before.map_or_else(T::zero, |summary| summary.last.clone());
            arm.records.walk(level, 0, coins, free)
        } else {
            arm.records
                .walk(summary.last.clone(), last_kind, coins.rev(), free)
        };
        blocks.truncate(filled + found);
        Ok(true)
    }
}

/// Blocks of an arm that have been found, of which the first few have been summed.
#[derive(Default)]
struct Waiting<T> {
    blocks: Vec<T>,
    used: usize,
}

impl<T> Waiting<T> {
    fn rest(&self) -> &[T] {
        &self.blocks[self.used..]
    }
}

/// One side of the valley, found a chunk at a time. Its blocks strictly descend.
struct Arm<T> {
    is_left: bool,
    unseen: Range<usize>,
    records: Records<T>,
}

impl<T> Arm<T> {
    fn next_chunk(&mut self) -> Option<usize> {
        if self.is_left {
            self.unseen.next()
        } else {
            self.unseen.next_back()
        }
    }
}

/// The lowest level of each kind so far, and the kind of the latest strict record.
struct Records<T> {
    lowest: [T; 2],
    latest: usize,
}

impl<T: Int> Records<T> {
    fn bottom(&self) -> T {
        self.lowest[0].plus(&self.lowest[1])
    }

    /// Takes in a whole chunk if it holds no switch, and tells whether it did.
    fn pass_over(&mut self, summary: &Summary<T>) -> bool {
        let (same, other) = (self.latest, 1 - self.latest);
        let is_quiet = summary.lowest[other] >= self.lowest[other];
        if is_quiet {
            lower(&mut self.lowest[same], &summary.lowest[same]);
        }
        is_quiet
    }

    /// Crosses `coins` from a cut of this `level` and `kind`. Writes a block for each switch, and
    /// returns their number.
    fn walk<'a>(
        &mut self,
        mut level: T,
        kind: usize,
        mut coins: impl Iterator<Item = &'a T>,
        blocks: &mut [T],
    ) -> usize {
        // The loop is unrolled over the two kinds, so that both records stay in registers.
        let (mut same, mut other) = (self.lowest[kind].clone(), self.lowest[1 - kind].clone());
        let mut latest = self.latest;
        let mut found = 0;
        let mut cross = |coin: &T, kind: usize, record: &mut T, opposite: &T| {
            level = coin.minus(&level);
            if level < *record {
                if latest != kind {
                    blocks[found] = record.plus(opposite);
                    found += 1;
                    latest = kind;
                }
                record.clone_from(&level);
            }
        };
        while let Some(coin) = coins.next() {
            cross(coin, 1 - kind, &mut other, &same);
            let Some(coin) = coins.next() else { break };
            cross(coin, kind, &mut same, &other);
        }
        (self.lowest[kind], self.lowest[1 - kind]) = (same, other);
        self.latest = latest;
        found
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;

    use super::*;
    use crate::coins::naive;

    fn scanned(coins: &[i64]) -> i128 {
        margin(coins, &mut Budget::unlimited()).unwrap().into()
    }

    #[test]
    fn agrees_with_the_recurrence() {
        for row in naive::all_rows(9).chain(naive::seeded_rows(3000, 0..100)) {
            let expected = naive::margin(&row);
            assert_eq!(scanned(&row), expected, "{row:?}");
            assert_eq!(naive::fused_margin(&row), expected, "{row:?}");
        }
    }

    #[test]
    fn agrees_with_fusion_across_chunks() {
        let near_edges = (1..4)
            .flat_map(|chunks| naive::seeded_rows(100, chunks * CHUNK - 2..chunks * CHUNK + 3));
        for row in near_edges.chain(naive::seeded_rows(300, 0..12 * CHUNK)) {
            assert_eq!(scanned(&row), naive::fused_margin(&row));
        }
    }

    #[test]
    fn big_integers_scale_the_margin() {
        let unit = BigInt::from(10).pow(40);
        for row in naive::seeded_rows(10, 0..3 * CHUNK) {
            let coins: Vec<_> = row.iter().map(|coin| coin * &unit).collect();
            let mut budget = Budget::unlimited();
            assert_eq!(margin(&coins, &mut budget), Ok(scanned(&row) * &unit));
            assert!(budget.spent() as usize >= coins.len() * addition_cost(&coins));
        }
    }

    #[test]
    fn chunks_that_are_read_again_are_paid_for() {
        let rising: Vec<_> = (1..=10 * CHUNK).map(BigInt::from).collect();
        let mut budget = Budget::unlimited();
        margin(&rising, &mut budget).unwrap();
        let passes = budget.spent() as usize / (rising.len() * addition_cost(&rising));
        assert_eq!(passes, 3);
    }

    #[test]
    fn chunks_without_a_switch_are_not_read_again() {
        for coins in [vec![7_i64; 100 * CHUNK], [1, 100].repeat(50 * CHUNK)] {
            let mut budget = Budget::unlimited();
            margin(&coins, &mut budget).unwrap();
            assert!((100 * CHUNK..105 * CHUNK).contains(&(budget.spent() as usize)));
        }
    }
}
