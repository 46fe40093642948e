//! The number of cycles of dice: by the [`sweep`], or from a [`table`] if the dice are few.

use num_bigint::BigInt;
use num_traits::Zero;

use super::census::{Census, Supply};
use super::sweep::sweep;
use super::{estimate, table};
use crate::base::budget::Budget;
use crate::base::cost::{HUGE, MAX_WORK, approximate, binomial, check_work};
use crate::base::error::{Error, Result};
use crate::dice::enumerate::{AllDice, Faces};
use crate::dice::labels::Labels;
use crate::dice::ties::Ties;

/// Cycles of `count` different dice, each of which beats the next. `count` is from 3 to 255.
pub struct Request<'a> {
    pub count: usize,
    pub sides: usize,
    pub labels: &'a Labels,
    pub total: Option<BigInt>,
    /// No number is used twice in the cycle.
    pub distinct: bool,
    /// Not [`Ties::Win`], under which two dice can beat each other.
    pub ties: Ties,
}

/// How many cycles there are, one for each rotation. Work past the limit is refused.
pub fn count_cycles(request: &Request, budget: &mut Budget) -> Result<BigInt> {
    let &Request {
        count,
        sides,
        labels,
        distinct,
        ties,
        ..
    } = request;
    // A die of two sides beats only one whose faces are both as low or lower.
    if sides < 3 || (distinct && labels.count() < (count * sides).into()) {
        return Ok(BigInt::zero());
    }
    budget.report(Vec::new());
    let census = match Supply::new(labels, sides, request.total.as_ref(), budget)? {
        Some(Supply::Ranks(labels)) if labels < 3.into() => return Ok(BigInt::zero()),
        supply => supply.map(|supply| Census {
            count,
            sides,
            supply,
            distinct,
            ties,
        }),
    };
    let work = census.as_ref().map_or(HUGE, estimate::work);
    if !distinct
        && let Some(dice) = all_dice(request, work, budget)?
        && suits_table(request, dice.len() as f64, work)
    {
        match table::count_cycles(&dice, (count, sides), ties, budget) {
            Err(Error::Limit(_)) => {}
            cycles => return cycles.map(BigInt::from),
        }
    }
    check_work(
        work,
        "counting these cycles",
        "use fewer dice, sides or labels",
    )?;
    sweep(&census.expect("without one the work is huge"), budget)
}

/// Whether a table holds so many dice, and is likely to be quicker than a sweep of `sweep_work`.
fn suits_table(request: &Request, dice: f64, sweep_work: f64) -> bool {
    let work = table::work(dice, request.count, request.sides);
    work.is_some_and(|work| work.min(MAX_WORK) < sweep_work)
}

/// `None` if they are too many for any table, or are known not to suit one.
fn all_dice(request: &Request, sweep_work: f64, budget: &mut Budget) -> Result<Option<Vec<Faces>>> {
    let &Request { sides, labels, .. } = request;
    let choices = approximate(&(labels.count() + sides - 1u8));
    if request.total.is_none() && !suits_table(request, binomial(choices, sides as f64), sweep_work)
    {
        return Ok(None);
    }
    let mut all = AllDice::new(labels.clone(), sides, request.total.clone());
    let mut dice = Vec::new();
    while dice.len() <= table::MAX_DICE {
        let batch = all.after(dice.last().cloned().unwrap_or_default(), budget)?;
        if batch.is_empty() {
            return Ok(Some(dice));
        }
        dice.extend(batch);
    }
    Ok(None)
}
