//! The margin under the default rules in O(n), by the record scan.
//!
//! Fusion (Tomasz Idziaszek, the problem Termites, Potyczki Algorytmiczne 2010) reduces a row to
//! a valley of blocks with the same margin: their alternating sum, largest first. The scan finds
//! each arm of that valley without a stack. It walks inward and keeps the lowest level of each
//! kind. When a new record is of the other kind than the latest (a *switch*), the two old records
//! add up to the arm's next block. Chunks that hold no switch are passed over unread.

use std::ops::Range;

use super::addition_cost;
use crate::budget::Budget;
use crate::error::Result;
use crate::int::Int;

/// Coins in a chunk. It is even, so every chunk starts at an even cut.
pub(super) const CHUNK: usize = 1024;

/// What the scan needs to know of a chunk that it does not read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary<T> {
    /// The lowest level at an even cut and at an odd cut, both ends included.
    pub lowest: [T; 2],
    /// The level at the chunk's last cut.
    pub last: T,
}

impl<T: Int> Summary<T> {
    /// Summarises at least one coin, taking the level before them as 0.
    pub fn of(coins: &[T]) -> Self {
        let (mut even, mut odd) = (T::zero(), coins[0].clone());
        let mut level = T::zero();
        let (pairs, rest) = coins.as_chunks();
        for [first, second] in pairs {
            level = first.minus(&level);
            lower(&mut odd, &level);
            level = second.minus(&level);
            lower(&mut even, &level);
        }
        if let [coin] = rest {
            level = coin.minus(&level);
            lower(&mut odd, &level);
        }
        Self {
            lowest: [even, odd],
            last: level,
        }
    }

    /// Raises the level before the chunk's `count` coins from 0 to `level`.
    pub fn shift(&mut self, level: &T, count: usize) {
        self.lowest[0] += level;
        self.lowest[1] -= level;
        if count.is_multiple_of(2) {
            self.last += level;
        } else {
            self.last -= level;
        }
    }
}

#[inline]
fn lower<T: Int>(record: &mut T, level: &T) {
    if level < record {
        record.clone_from(level);
    }
}

/// The coins of a row, a chunk at a time.
pub(super) trait Chunks<T> {
    fn read(&mut self, places: Range<usize>) -> &[T];
}

impl<T> Chunks<T> for &[T] {
    fn read(&mut self, places: Range<usize>) -> &[T] {
        &self[places]
    }
}

/// The places of chunk `index` among `count` coins.
pub(super) fn chunk_places(index: usize, count: usize) -> Range<usize> {
    index * CHUNK..count.min((index + 1) * CHUNK)
}

/// The margin of `coins`, in O(n) time and O(n / 1024) memory.
pub fn margin<T: Int>(coins: &[T], budget: &mut Budget) -> Result<T> {
    let cost = addition_cost(coins);
    let mut summaries: Vec<Summary<T>> = Vec::with_capacity(coins.len().div_ceil(CHUNK));
    for chunk in coins.chunks(CHUNK) {
        budget.spend(chunk.len() * cost)?;
        let mut summary = Summary::of(chunk);
        if let Some(previous) = summaries.last() {
            summary.shift(&previous.last, chunk.len());
        }
        summaries.push(summary);
    }
    let row = Row {
        chunks: coins,
        count: coins.len(),
        summaries: &summaries,
        cost,
    };
    row.margin(budget)
}

/// A row whose chunks have been summarised, with levels counted from the start of the row.
pub(super) struct Row<'a, T, C> {
    pub chunks: C,
    pub count: usize,
    pub summaries: &'a [Summary<T>],
    /// The work of one addition.
    pub cost: usize,
}

impl<T: Int, C: Chunks<T>> Row<'_, T, C> {
    /// Merges the two arms as they are found, so neither is ever held whole.
    pub fn margin(mut self, budget: &mut Budget) -> Result<T> {
        if self.count == 0 {
            return Ok(T::zero());
        }
        let (mut left, mut right) = (self.arm(true), self.arm(false));
        let mut sum = AlternatingSum {
            signed: T::zero(),
            terms: 0,
        };
        loop {
            self.refill(&mut left, budget)?;
            self.refill(&mut right, budget)?;
            let (from_left, from_right) = match (left.waiting(), right.waiting()) {
                ([], []) => break,
                (blocks, []) => (sum.add_all(blocks), 0),
                ([], blocks) => (0, sum.add_all(blocks)),
                (left, right) => sum.add_merged(left, right),
            };
            left.used += from_left;
            right.used += from_right;
        }
        if sum.terms % 2 != self.count % 2 {
            let [even, odd] = &left.records.lowest;
            sum.add_all(&[even.plus(odd)]);
        }
        Ok(sum.total())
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
            blocks: Vec::new(),
            used: 0,
        }
    }

    /// Makes sure that `arm` has blocks waiting, unless it has ended.
    fn refill(&mut self, arm: &mut Arm<T>, budget: &mut Budget) -> Result<()> {
        while arm.waiting().is_empty() {
            let Some(index) = arm.next_chunk() else {
                break;
            };
            budget.spend(self.cost)?;
            let summary = &self.summaries[index];
            if arm.records.pass_over(summary) {
                continue;
            }
            let places = chunk_places(index, self.count);
            budget.spend(2 * places.len() * self.cost)?;
            let last_kind = places.end % 2;
            let coins = self.chunks.read(places).iter();
            arm.blocks.resize(coins.len(), T::zero());
            let found = if arm.is_left {
                let before = index.checked_sub(1).map(|index| &self.summaries[index]);
                let level = before.map_or_else(T::zero, |summary| summary.last.clone());
                arm.records.walk(level, 0, coins, &mut arm.blocks)
            } else {
                let level = summary.last.clone();
                arm.records
                    .walk(level, last_kind, coins.rev(), &mut arm.blocks)
            };
            arm.blocks.truncate(found);
            arm.used = 0;
        }
        Ok(())
    }
}

/// One side of the valley, found a chunk at a time. Its blocks strictly descend.
struct Arm<T> {
    is_left: bool,
    unseen: Range<usize>,
    records: Records<T>,
    blocks: Vec<T>,
    used: usize,
}

impl<T> Arm<T> {
    fn waiting(&self) -> &[T] {
        &self.blocks[self.used..]
    }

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

/// First term minus second plus third, and so on.
struct AlternatingSum<T> {
    /// The sum, signed so that the latest term counts as positive.
    signed: T,
    terms: usize,
}

impl<T: Int> AlternatingSum<T> {
    /// Adds all of `blocks`, and returns their number.
    fn add_all(&mut self, blocks: &[T]) -> usize {
        self.signed = blocks
            .iter()
            .fold(self.signed.clone(), |signed, block| block.minus(&signed));
        self.terms += blocks.len();
        blocks.len()
    }

    /// Adds from two descending runs, largest first, until one ends. Returns how many of each.
    fn add_merged(&mut self, left: &[T], right: &[T]) -> (usize, usize) {
        let (mut from_left, mut from_right) = (0, 0);
        let mut signed = self.signed.clone();
        while let (Some(left), Some(right)) = (left.get(from_left), right.get(from_right)) {
            let is_left = left >= right;
            signed = left.max(right).minus(&signed);
            from_left += usize::from(is_left);
            from_right += usize::from(!is_left);
        }
        self.signed = signed;
        self.terms += from_left + from_right;
        (from_left, from_right)
    }

    fn total(self) -> T {
        if self.terms.is_multiple_of(2) {
            -self.signed
        } else {
            self.signed
        }
    }
}
