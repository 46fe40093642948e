//! The ring of dice whose weakest link is strongest.
//!
//! A [`Standing`] holds the best ring found and a proved bound, and several methods take turns to
//! close the gap, on a quota of work that grows each round:
//!
//! - [`helix`] solves the ring with no constraints, which bounds every other and seeds it;
//! - [`seeds`] and [`anneal`] find good rings, and prove nothing;
//! - [`sweep`] decides a threshold under any constraints;
//! - [`listing`] takes over from it when few dice are possible.
//!
//! docs/cycle-methods.md has the proofs.

mod anneal;
mod helix;
mod ledger;
mod listing;
mod memo;
mod problem;
mod seeds;
mod standing;
mod sweep;
#[cfg(test)]
mod tests;

use super::odds::Chance;
use crate::budget::Budget;
use crate::error::{Error, Result};
use anneal::Annealer;
use listing::Listing;
pub use problem::Problem;
use standing::{Goal, Standing, Verdict};

const FIRST_QUOTA: u64 = 1 << 16;

/// The new dice, as ascending indices into the labels, and a bound on any ring's weakest link.
/// The ring is optimal if it reaches the bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub dice: Vec<Vec<usize>>,
    pub bound: Chance,
}

/// The best ring, or the best found in time. `None` if no ring meets the constraints.
pub fn best_cycle(problem: &Problem, budget: &mut Budget) -> Result<Option<Cycle>> {
    let mut standing = Standing::new(problem);
    standing.shown = true;
    match search(&mut standing, budget) {
        Err(Error::OutOfTime) if standing.best.is_some() => {}
        outcome => outcome?,
    }
    Ok(standing.best.map(|(_, ring)| Cycle {
        dice: problem.new_dice(&ring),
        bound: standing.bound,
    }))
}

fn search(standing: &mut Standing, budget: &mut Budget) -> Result<()> {
    let problem = standing.problem;
    let free_problem = problem.without_constraints();
    let mut free = Standing::new(&free_problem);
    free.offer(&seeds::two_valued(&free_problem));
    let mut annealer = Annealer::new(seeds::plain(problem));
    standing.offer(&annealer.start);

    let mut listing = None;
    let mut seeded = None;
    let mut quota = FIRST_QUOTA;
    loop {
        if problem.given.is_empty() {
            standing.lower_bound_to(free.bound);
            if let Some((value, pattern)) = &free.best
                && seeded.replace(*value) != Some(*value)
            {
                annealer.start = seeds::fit(pattern, standing, budget)?;
            }
            if !standing.is_settled() && !free.is_settled() {
                let before = (free.value(), free.bound);
                standing.report(budget);
                let share = if problem.is_free() { quota } else { quota / 4 };
                free.narrow(share, budget, |goal, quota, budget| {
                    helix::decide(&free_problem, goal.chance, quota, budget)
                })?;
                if (free.value(), free.bound) != before {
                    continue;
                }
            }
        }
        if standing.is_settled() {
            return Ok(());
        }
        if !problem.is_free() {
            annealer.improve(standing, quota, budget)?;
            if listing.is_none() {
                listing = Listing::within(problem, quota, budget)?;
            }
            let decide = |goal: Goal, quota, budget: &mut Budget| -> Result<Verdict> {
                match &listing {
                    Some(listing) => listing.decide(goal, budget),
                    None => sweep::decide(problem, goal, quota, budget),
                }
            };
            standing.narrow(quota, budget, decide)?;
        }
        quota = quota.saturating_mul(3);
    }
}
