//! Moves from the left end whose limit doubles: O(n²) time and memory.
//!
//! The table has a *column* for each size x of move, with the mover's total from each cut on when
//! the limit is 2x. A column holds only the cuts that play can reach with that limit, and at which
//! the limit is below the coins left. That is an eighth of n² for a small first limit.

use std::ops::Range;
use std::slice;

use multiversion::multiversion;

use crate::base::budget::Budget;
use crate::base::error::{Error, Result, with_commas};
use crate::base::int::Int;
use crate::coins::rules::{Doubling, Rules, Stage};
use crate::coins::solver::{Best, Solver};
use crate::coins::step::Step;
use crate::coins::totals::{
    MAX_TABLE_BYTES, Sums, Total, bound, convert, lane_bytes, lower, with_lane,
};
use crate::coins::words::Player;
use crate::coins::work::{addition_cost, report};

/// Under `Doubling::Last`, so many neighbouring cuts are filled together on vector lanes.
const GROUP: usize = 64;

struct Columns<'a, L> {
    rules: &'a Rules,
    count: usize,
    /// The first limit.
    take: usize,
    sums: Sums<L>,
    /// The sum of the coins from each cut on.
    rests: Vec<L>,
    /// The totals when the limit is no less than the coins left.
    free: Vec<L>,
    columns: Vec<Vec<L>>,
    /// More than any total.
    above: L,
    cost: usize,
}

/// The cuts that column `size` holds. No limit passes the first by more than the coins taken.
fn cuts_of(size: usize, count: usize, take: usize) -> Range<usize> {
    let first = (2 * size).saturating_sub(take);
    first..count.saturating_sub(2 * size).max(first)
}

pub fn solver<'a, T: Int>(
    coins: &[T],
    rules: &'a Rules,
    budget: &mut Budget,
) -> Result<Box<dyn Solver<T> + 'a>> {
    let (count, take, above) = (
        coins.len(),
        rules.take.limit().min(coins.len()),
        bound(coins),
    );
    let is_last = rules.doubling == Some(Doubling::Last);
    let sizes = if is_last { 1 } else { take / 2 }..count / 2 + 1;
    let entries: f64 = (sizes.map(|size| cuts_of(size, count, take).len() as f64)).sum();
    // The sliding minimum of the largest move needs up to half as much again.
    if entries * lane_bytes(above.bits()) * if is_last { 1.0 } else { 1.5 } > MAX_TABLE_BYTES {
        return Err(Error::Limit(format!(
            "doubling on {} coins of this size needs a table past the limit of {} MiB; use fewer \
             or smaller coins",
            with_commas(count),
            MAX_TABLE_BYTES as usize >> 20
        )));
    }
    with_lane!(above.bits(), |L| {
        let sums = Sums::<L>::of(coins, budget)?;
        let cost = addition_cost(&sums.0);
        Ok(Box::new(Columns::filled(
            sums,
            convert(&above),
            rules,
            cost,
            budget,
        )?))
    })
}

/// The first player's total on a short row. `above` is more than any total.
pub fn first_total<L: Total>(
    coins: &[L],
    above: &L,
    rules: &Rules,
    budget: &mut Budget,
) -> Result<L> {
    let table = Columns::filled(Sums::of_short(coins), above.clone(), rules, 1, budget)?;
    let first = Stage {
        span: 0..table.count,
        limit: table.take,
        mover: Player::First,
    };
    let mut least = above.clone();
    for size in 1..=table.take {
        least = least.lesser(table.left_by(&first, Step::left(size)));
    }
    Ok(table.rests[0].minus(&least))
}

impl<'a, L: Total> Columns<'a, L> {
    fn filled(
        sums: Sums<L>,
        above: L,
        rules: &'a Rules,
        cost: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let count = sums.0.len() - 1;
        let mut table = Self {
            rules,
            count,
            take: rules.take.limit().min(count),
            rests: (0..=count).map(|cut| sums.over(&(cut..count))).collect(),
            sums,
            free: vec![L::default(); count + 1],
            columns: vec![Vec::new(); count / 2 + 1],
            above,
            cost,
        };
        match rules.doubling {
            Some(Doubling::Last) => fill_last(&mut table, budget)?,
            _ => fill_largest(&mut table, budget)?,
        }
        Ok(table)
    }

    /// The opponent's total after a legal move.
    fn left_by(&self, stage: &Stage, step: Step) -> &L {
        let limit = self
            .rules
            .limit_after(stage.limit, step)
            .min(2 * self.count);
        self.after(limit / 2, stage.span.start + step.count())
    }

    fn cuts(&self, size: usize) -> Range<usize> {
        cuts_of(size, self.count, self.take)
    }

    /// The mover's total at `cut`, which a move of `size` has reached.
    #[inline(always)]
    fn after(&self, size: usize, cut: usize) -> &L {
        if cut + 2 * size >= self.count {
            &self.free[cut]
        } else {
            &self.columns[size][cut - self.cuts(size).start]
        }
    }

    /// Lowers `least`, which runs over the cuts from `first` on, by what a move of `size` leaves.
    /// It passes over the cuts at which play cannot make that move.
    #[inline(always)]
    fn lower_by_move(&self, least: &mut [L], first: usize, size: usize) {
        let (held, reached) = (self.cuts(size).start, first + size);
        let free = self.count.saturating_sub(2 * size).max(reached);
        let (bound, unbound) = least.split_at_mut((free - reached).min(least.len()));
        if let Some(bound) = bound.get_mut(held.saturating_sub(reached)..) {
            let column = self.columns.get(size).map_or(&[][..], Vec::as_slice);
            let totals = column.get(reached.saturating_sub(held)..);
            lower(bound, totals.unwrap_or_default());
        }
        lower(unbound, self.free.get(free..).unwrap_or_default());
    }

    /// Writes what column `size` holds of the cuts from `first` on. `least` has, for each of them,
    /// the least total that a move within the column's limit leaves.
    #[inline(always)]
    fn store(&mut self, size: usize, first: usize, least: &[L]) {
        let held = self.cuts(size);
        let cuts = first.max(held.start)..(first + least.len()).min(held.end);
        if !cuts.is_empty() {
            let slots = &mut self.columns[size][cuts.start - held.start..];
            let terms = self.rests[cuts.clone()]
                .iter()
                .zip(&least[cuts.start - first..]);
            for (slot, (rest, least)) in slots.iter_mut().zip(terms) {
                *slot = rest.minus(least);
            }
        }
    }

    /// The longest move that play can make at `cut`.
    fn longest_move(&self, cut: usize) -> usize {
        (self.count - cut).min(self.take + cut)
    }
}

/// A limit of 2x allows what 2x − 2 does and two moves more, so each cut is a running minimum.
///
/// A move of up to a group may end inside the group, where it needs limits of up to two groups. So
/// the moves of up to two groups are tried a cut at a time, and the longer ones for all cuts at once.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn fill_last<L: Total>(table: &mut Columns<L>, budget: &mut Budget) -> Result<()> {
    let count = table.count;
    for size in 1..table.columns.len() {
        table.columns[size] = vec![L::default(); table.cuts(size).len()];
        budget.spend(table.cost * table.columns[size].len() / 16)?;
    }
    for first in (0..count).step_by(GROUP).rev() {
        let group = first..count.min(first + GROUP);
        let longest = (count - first).min(table.take + group.end);
        report(
            budget,
            (count - first) as u64 * count as u64,
            (count as u64).pow(2),
        );
        budget.spend(table.cost * longest * GROUP)?;
        let mut least = vec![table.above.clone(); group.len()];
        for (cut, least) in group.clone().zip(&mut least).rev() {
            for size in 1..=table.longest_move(cut).min(2 * GROUP) {
                *least = least.lesser(table.after(size, cut + size));
                if size % 2 == 0 {
                    table.store(size / 2, cut, slice::from_ref(least));
                }
            }
            // This is final if at most two groups of coins are left. Only then is it read in here.
            table.free[cut] = table.rests[cut].minus(least);
        }
        for size in 2 * GROUP + 1..=longest {
            table.lower_by_move(&mut least, first, size);
            if size % 2 == 0 {
                table.store(size / 2, first, &least);
            }
        }
        for (cut, least) in group.zip(&least) {
            table.free[cut] = table.rests[cut].minus(least);
        }
    }
    Ok(())
}

/// Under a limit of 2x, a move of up to x stays in the column, and a longer one goes to its own.
/// Both are sliding minima: along the column, and across the columns as x falls.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn fill_largest<L: Total>(table: &mut Columns<L>, budget: &mut Budget) -> Result<()> {
    let (count, take) = (table.count, table.take);
    let mut least = L::default();
    for cut in (0..count).rev() {
        table.free[cut] = table.rests[cut].minus(&least);
        least = least.lesser(&table.free[cut]);
    }
    // Over the cuts in `span`, the minima by the moves from x + 1 to `pivot`, and by those from
    // there to each limit that is still to come.
    let (mut pivot, mut span, mut near, mut far) = (usize::MAX, 0..0, Vec::new(), Vec::new());
    for size in (take / 2..count.div_ceil(2)).rev() {
        let (limit, held) = (take.max(2 * size), table.cuts(size));
        let cuts = held.start..count - 2 * size;
        if cuts.is_empty() {
            continue;
        }
        budget.spend(4 * table.cost * count)?;
        report(budget, (cuts.len() as u64).pow(2), (count as u64).pow(2));
        if limit <= pivot {
            let widest = (size / 2).max(take / 2);
            (pivot, span) = (size, table.cuts(widest).start..count - 2 * widest);
            near = vec![table.above.clone(); span.len()];
            far.clear();
            let mut least = near.clone();
            for longer in size + 1..=limit {
                budget.spend(table.cost * span.len())?;
                table.lower_by_move(&mut least, span.start, longer);
                if longer >= take && (longer % 2 == 0 || longer == take) {
                    far.push(least.clone());
                }
            }
        } else {
            table.lower_by_move(&mut near, span.start, size + 1);
        }
        let mut column = far.pop().unwrap_or_else(|| near.clone());
        lower(&mut column, &near);
        column.truncate(cuts.end - span.start);
        column.drain(..cuts.start - span.start);
        column.reserve_exact(size);
        column.extend_from_slice(&table.free[cuts.end..cuts.end + size]);
        slide(&mut column, &table.rests[cuts.clone()], size, &table.above);
        column.truncate(cuts.len());
        column.shrink_to_fit();
        table.columns[size] = column;
    }
    Ok(())
}

/// Turns each entry that has a rest, from the last, into that rest less the least of the entry
/// itself and the `reach` entries after it. In blocks of `reach`, those are two running minima.
#[inline(always)]
fn slide<L: Total>(column: &mut [L], rests: &[L], reach: usize, above: &L) {
    let mut ahead = vec![above.clone(); reach.max(1)];
    for end in (1..=rests.len()).rev().step_by(ahead.len()) {
        let mut least = above.clone();
        for (slot, total) in ahead.iter_mut().zip(&column[end..end + reach]) {
            least = least.lesser(total);
            slot.clone_from(&least);
        }
        let block = end.saturating_sub(ahead.len())..end;
        let entries = column[block.clone()].iter_mut().zip(&rests[block]).rev();
        least = above.clone();
        for ((entry, rest), ahead) in entries.zip(ahead.iter().rev()) {
            *entry = rest.minus(&entry.lesser(ahead).lesser(&least));
            least = least.lesser(entry);
        }
    }
}

impl<T: Int, L: Int> Solver<T> for Columns<'_, L> {
    fn best(&mut self, stage: &Stage, budget: &mut Budget) -> Result<Best<T>> {
        let legal = self.rules.legal(stage, |_| &());
        budget.spend(8 * self.cost * legal.most)?;
        let after = |step, _: &_| self.left_by(stage, step).clone();
        let found = self.sums.try_each(&stage.span, legal.moves(), after);
        Ok(self.sums.best(&stage.span, &found))
    }

    fn margin(&mut self, stage: &Stage, budget: &mut Budget) -> Result<T> {
        if stage.span.start == 0 {
            return Ok(self.best(stage, budget)?.margin);
        }
        let total = self.after(stage.limit.min(2 * self.count) / 2, stage.span.start);
        Ok(self.sums.margin(&stage.span, total))
    }
}
