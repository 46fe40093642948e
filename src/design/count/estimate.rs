//! How large the sweep of a census would be, from a model of its layer halfway through the labels.
//!
//! The factors are fitted to measured sweeps. Most estimates are within a factor of ten, and the
//! sweep guards its own limits too.

use super::census::{Census, Supply};
use crate::base::cost::{HUGE, approximate, binomial};

/// The most memory for two layers of the sweep.
pub const MAX_BYTES: f64 = 1.2e9;
/// The largest die that is swept. Far smaller ones are refused unless they have very few labels.
const MAX_SIDES: usize = 100;

/// A rough number of steps for the sweep, or [`HUGE`] if it would not fit in memory.
pub fn work(census: &Census) -> f64 {
    let &Census {
        count,
        sides,
        distinct,
        ..
    } = census;
    if sides > MAX_SIDES || count * census.bits() > 64 {
        return HUGE;
    }
    let has_total = matches!(census.supply, Supply::Pips { .. });
    let (dice, faces) = (count as f64, (count * sides) as f64);
    let by_faces = |value: &dyn Fn(usize) -> f64| Vec::from_iter((0..=sides).map(value));
    let (labels, totals) = match &census.supply {
        Supply::Ranks(labels) => (approximate(labels).min(faces), None),
        Supply::Pips { labels, total } => (
            labels.len() as f64,
            Some(by_faces(&|placed| totals(census, labels, *total, placed))),
        ),
    };
    let prefixes = by_faces(&|placed| {
        binomial(
            labels / 2.0 + if distinct { 0.0 } else { placed as f64 },
            placed as f64,
        )
    });
    let pips = |placed: usize| {
        totals
            .as_ref()
            .map_or(1.0, |totals| totals[placed].min(prefixes[placed]))
    };
    let states = |ours: usize, theirs: usize| {
        // The pips of two dice tell most of how they compare.
        let left_open = 1.0 + census.points(1, 0, 1) as f64 * ((ours * theirs) as f64).sqrt() / 2.0;
        let needs = needs(census, ours, theirs).min(if has_total { left_open } else { HUGE });
        (pips(ours) * needs).min(prefixes[ours])
    };
    let moves = |placed: usize| {
        if distinct {
            1.0
        } else {
            (sides - placed + 1) as f64
        }
    };
    // With few labels to spare, the faces of the dice add up to about the labels so far, and so do their pips.
    let spare = (labels - faces).max(0.0);
    let share = match &totals {
        _ if !distinct => 1.0,
        None => 3.0 * (spare + 1.0) / labels,
        Some(totals) => {
            let widest = totals.iter().fold(1.0, |most, &range| range.max(most));
            ((spare * faces / 4.0 + 1.0) / (widest * dice)).min(1.0)
                * ((spare + 1.0) / dice).min(1.0)
        }
    };
    let twins = if count >= 6 && !distinct { dice } else { 1.0 };
    let around = |weight: &dyn Fn(usize, usize) -> f64| {
        share * twins * trace(sides + 1, count, weight) / dice
    };
    let arrivals = around(&|ours, _| pips(ours) * moves(ours));
    let (bytes, per_label) = match totals {
        Some(_) => (
            50.0 * around(&states),
            5.0 * arrivals + 30.0 * around(&states),
        ),
        None => {
            let steps = around(&|ours, theirs| states(ours, theirs) * moves(ours));
            let bytes = 500.0 * around(&|_, _| 1.0) + 32.0 * arrivals + 48.0 * around(&states);
            (
                bytes,
                (50.0 * arrivals + 5.0 * steps) * if distinct { dice } else { 1.0 },
            )
        }
    };
    if bytes > MAX_BYTES {
        HUGE
    } else {
        (labels * per_label).min(HUGE)
    }
}

/// How many different needs a link can have when its dice have so many faces.
fn needs(census: &Census, ours: usize, theirs: usize) -> f64 {
    let points = |a: usize, b: usize| census.points(a as u32, 0, b as u32) as f64;
    let (sides, needed) = (census.sides, census.points_needed() as f64);
    let least = (needed - points(sides, theirs)).max(0.0);
    let most = (needed - points(sides - ours, theirs)).max(0.0);
    (most.min(points(sides - ours, sides - theirs)) - least + 1.0).max(0.0)
}

/// How many different pips a die can have on `placed` faces from the lower half of the labels.
fn totals(census: &Census, labels: &[u64], total: u64, placed: usize) -> f64 {
    let (lower, upper) = labels.split_at(labels.len() / 2);
    let lows = census.reach(lower, placed);
    let Some((lows, highs)) = lows.zip(census.reach(upper, census.sides - placed)) else {
        return 0.0;
    };
    let least = total.saturating_sub(*highs.end()).max(*lows.start());
    let most = total
        .checked_sub(*highs.start())
        .map(|most| most.min(*lows.end()));
    most.and_then(|most| most.checked_sub(least))
        .map_or(0.0, |span| span as f64 + 1.0)
}

/// The sum, over all cycles of `length` numbers below `size`, of the product of their links' weights.
fn trace(size: usize, length: usize, weight: &dyn Fn(usize, usize) -> f64) -> f64 {
    let rows = Vec::from_iter((0..size).map(|a| Vec::from_iter((0..size).map(|b| weight(a, b)))));
    let closed = |start: usize| {
        let step = |paths: Vec<f64>, _| {
            let into = |to: usize| {
                paths
                    .iter()
                    .zip(&rows)
                    .map(|(ways, row)| ways * row[to])
                    .sum::<f64>()
            };
            (0..size).map(|to| into(to).min(HUGE)).collect()
        };
        (1..length).fold(rows[start].clone(), step)[start]
    };
    (0..size).map(closed).sum()
}
