//! 1 to `take` coins from either end, for coins too large for vector lanes: O(n²) time, two bytes
//! for each span, and only as many numbers as may yet be the best.

use std::ops::Range;

use super::queue::{self, Queue};
use crate::base::budget::Budget;
use crate::base::error::{Error, Result, argument, with_commas};
use crate::base::int::Int;
use crate::coins::rules::Stage;
use crate::coins::solver::{Best, Solver};
use crate::coins::step::Step;
use crate::coins::work::{addition_cost, report, running_totals};

const MAX_COINS: usize = 10_000;
/// The most memory for the queues.
const MAX_QUEUE_BYTES: usize = 768 << 20;

pub struct HugeCoins<T> {
    totals: Vec<T>,
    /// The best move of each span, by descending start and then ascending end.
    steps: Vec<i16>,
}

impl<T: Int> HugeCoins<T> {
    /// One queue for each end holds the moves on the left; one
    /// for the current start holds those on the right.
    pub fn new(coins: &[T], take: usize, budget: &mut Budget) -> Result<Self> {
        let (count, cost) = (coins.len(), addition_cost(coins));
        if count > MAX_COINS {
            let (count, most) = (with_commas(count), with_commas(MAX_COINS));
            return Err(Error::Limit(format!(
                "the line has {count} coins, past the limit of {most} for taking several of this \
                 size from either end; use fewer or rounder coins, or {} or {}",
                argument("take=1"),
                argument("ends=\"left\"")
            )));
        }
        let cuts: usize = (1..=count).map(|end| queue::longest(end, take)).sum();
        // The cost of an addition is about the number of words that a sum takes up.
        if cuts.saturating_mul(size_of::<(T, u32)>() + 8 * cost) > MAX_QUEUE_BYTES {
            return Err(Error::Limit(format!(
                "moves of up to {take} coins on {} of this size need more than {} MiB, the limit; \
                 use fewer or rounder coins, or a smaller {}",
                with_commas(count),
                MAX_QUEUE_BYTES >> 20,
                argument("take"),
            )));
        }
        let totals = running_totals(coins.iter().cloned(), cost, budget)?;
        let from_right = running_totals(coins.iter().rev().cloned(), cost, budget)?;
        let mut steps = Vec::with_capacity(count * (count + 1) / 2);
        let mut left_queues: Vec<_> = (0..=count).map(|_| Queue::new()).collect();
        // By end: the margin from `start` once that end is visited, and from `start + 1` until then.
        let mut margins = vec![T::zero(); count + 1];
        for start in (0..count).rev() {
            report(budget, steps.len() as u64, steps.capacity() as u64);
            let mut right_queue = Queue::new();
            for end in start + 1..=count {
                budget.spend(8 * cost)?;
                let from = count - end;
                let (by_left, left) = left_queues[end].step(start, &margins[end], take, &totals);
                let (by_right, right) =
                    right_queue.step(from, &margins[end - 1], take, &from_right);
                let is_left = by_left.cmp(&by_right).then_with(|| {
                    let left_value = totals[left].minus(&totals[start]);
                    left_value.cmp(&from_right[right].minus(&from_right[from]))
                });
                let step;
                (margins[end], step) = if is_left.is_ge() {
                    (by_left, Step::left(left - start))
                } else {
                    (by_right, Step::right(right - from))
                };
                steps.push(step.0 as i16);
            }
        }
        Ok(Self { totals, steps })
    }

    fn step(&self, span: &Range<usize>) -> Step {
        let shorter_rows = self.totals.len() - 2 - span.start;
        Step(self.steps[shorter_rows * (shorter_rows + 1) / 2 + span.len() - 1].into())
    }
}

impl<T: Int> Solver<T> for HugeCoins<T> {
    /// Plays the game out for its margin, in O(n).
    fn best(&mut self, Stage { span, .. }: &Stage, budget: &mut Budget) -> Result<Best<T>> {
        let (mut rest, mut taken) = (span.clone(), [T::zero(), T::zero()]);
        for mover in [0, 1].into_iter().cycle() {
            if rest.is_empty() {
                break;
            }
            let lifted = self.step(&rest).lift(&mut rest);
            taken[mover] += &self.totals[lifted.end].minus(&self.totals[lifted.start]);
            budget.spend(8 * taken[mover].cost())?;
        }
        let (margin, step) = (taken[0].minus(&taken[1]), self.step(span));
        Ok(Best { margin, step })
    }
}
