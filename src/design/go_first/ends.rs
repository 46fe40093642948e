//! A permutation-fair word, by one beam over what is still [`owed`](super::owed).
//!
//! The beam keeps the states whose scarcest order has the most rolls left, since those are furthest
//! from a dead end. If it dies out without having dropped a state, there is no word.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::owed::{Ledger, Owed, Step, for_dice};
use super::triples::Triples;
use super::word::Word;
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::design::search::outcome::Verdict;
use crate::design::search::random::Random;

/// The steps by which the test of triples may overrun a beam's work. Its cost is not known ahead.
const SPARE_WORK: f64 = 3e8;

/// What a search is for.
pub enum Aim<'a> {
    /// A word or a proof. The random numbers make each beam lean its own way.
    Find(&'a mut Random),
    /// A proof alone, so the search ends as soon as it would drop a state.
    Refute,
}

/// How a state was reached: its parent's place in the layer before, and the step from there.
type Origin<'a> = (usize, &'a Step);
type Reached<'a, const N: usize> = (Owed<N>, Origin<'a>);

/// A fair word, in about `work` steps. The sides must suit a [`Ledger`].
pub fn search(sides: &[usize], work: f64, aim: Aim, budget: &mut Budget) -> Result<Verdict<Word>> {
    for_dice!(beam(sides, work, aim, budget))
}

fn beam<const N: usize>(
    sides: &[usize],
    work: f64,
    mut aim: Aim,
    budget: &mut Budget,
) -> Result<Verdict<Word>> {
    let length: usize = sides.iter().sum();
    let width = (work / (length * Ledger::<N>::STATE_WORK) as f64) as usize;
    if width == 0 {
        return Ok(Verdict::Unfinished);
    }
    let ledger = Ledger::<N>::new(sides, budget)?;
    let mut triples = Triples::new(sides, budget)?;
    let (mut layer, mut history) = (vec![ledger.start], Vec::new());
    let (mut verdict_if_empty, mut weights) = (Verdict::Refuted, None);
    let last_step = budget.spent() + (2.0 * work + SPARE_WORK) as u64;
    for _ in 0..length {
        let Some(mut next) = following(&ledger, &mut triples, &layer, last_step, budget)? else {
            return Ok(Verdict::Unfinished);
        };
        if next.is_empty() {
            return Ok(verdict_if_empty);
        }
        if next.len() > width {
            let Aim::Find(random) = &mut aim else {
                return Ok(Verdict::Unfinished);
            };
            let weights: &[usize; N] =
                weights.get_or_insert_with(|| std::array::from_fn(|_| 256 + random.below(16)));
            next.sort_by_cached_key(|(owed, _)| {
                let rolls = ledger.complete(owed).iter().zip(weights);
                Reverse((rolls.map(|(&rolls, weight)| usize::from(rolls) * weight)).min())
            });
            next.truncate(width);
            verdict_if_empty = Verdict::Unfinished;
        }
        let origins: Vec<Origin>;
        (layer, origins) = next.into_iter().unzip();
        history.push(origins);
    }
    Ok(Verdict::Found(word_of(&history)))
}

/// The states one face on, with one of each set of images. `None` if the budget passes `last_step`.
fn following<'a, const N: usize>(
    ledger: &'a Ledger<N>,
    triples: &mut Triples,
    layer: &[Owed<N>],
    last_step: u64,
    budget: &mut Budget,
) -> Result<Option<Vec<Reached<'a, N>>>> {
    let (mut next, mut seen) = (Vec::new(), FxHashSet::default());
    for (parent, owed) in layer.iter().enumerate() {
        budget.spend(Ledger::<N>::STATE_WORK)?;
        if budget.spent() > last_step {
            return Ok(None);
        }
        for (step, after) in ledger.branches(owed) {
            if seen.insert(ledger.standard(&after)) && triples.allow(&after, budget)? {
                next.push((after, (parent, step)));
            }
        }
    }
    Ok(Some(next))
}

/// The word that leads to the first state of the last layer, read from its middle outwards.
fn word_of(history: &[Vec<Origin>]) -> Word {
    let (mut low, mut high, mut place) = (Word::new(), Word::new(), 0);
    for origins in history.iter().rev() {
        let (parent, step) = origins[place];
        if step.is_high { &mut high } else { &mut low }.push(step.die);
        place = parent;
    }
    low.into_iter().rev().chain(high).collect()
}
