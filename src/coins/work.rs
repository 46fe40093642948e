//! Plain passes over a row, metered.

use num_rational::BigRational;

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::int::Int;

/// The work of one addition among these coins, in the units of a [`Budget`].
pub fn addition_cost<T: Int>(coins: &[T]) -> usize {
    coins.iter().map(Int::cost).max().unwrap_or(1)
}

/// The sum of `coins`.
pub fn total<T: Int>(coins: &[T], budget: &mut Budget) -> Result<T> {
    let mut total = T::zero();
    for batch in coins.chunks(1 << 10) {
        batch.iter().for_each(|coin| total += coin);
        budget.spend(batch.len() * total.cost())?;
    }
    Ok(total)
}

/// Collects `items` into a vector of exactly their number, at a cost of `cost` each.
pub fn collect<T>(
    mut items: impl ExactSizeIterator<Item = T>,
    cost: usize,
    budget: &mut Budget,
) -> Result<Vec<T>> {
    let mut all = Vec::with_capacity(items.len());
    let batch = (1 << 14) / cost + 1;
    while items.len() > 0 {
        budget.spend(batch.min(items.len()) * cost)?;
        all.extend(items.by_ref().take(batch));
    }
    Ok(all)
}

/// The sum of the coins before each cut.
pub fn running_totals<T: Int>(
    mut coins: impl ExactSizeIterator<Item = T>,
    cost: usize,
    budget: &mut Budget,
) -> Result<Vec<T>> {
    let mut total = T::zero();
    let totals = (0..coins.len() + 1).map(|_| {
        let before = total.clone();
        if let Some(coin) = coins.next() {
            total += &coin;
        }
        before
    });
    collect(totals, cost, budget)
}

/// Tells the share of a table that is done, unless the table is small.
pub fn report(budget: &mut Budget, done: u64, all: u64) {
    if all > 1 << 18 {
        let share = BigRational::new_raw(done.min(all).into(), all.into());
        budget.report(vec![("done", Some(share))]);
    }
}
