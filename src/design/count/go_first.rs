//! The number of permutation-fair words. Dice are told apart here, even those of one size.
//!
//! Three dice or more are counted a face at a time, by what is still [`owed`]. States that owe the
//! same are merged, with the number of ways to reach them.

use num_bigint::BigInt;
use num_traits::Zero;
use rustc_hash::{FxHashMap, FxHashSet};

use super::gaps::{self, Gaps};
use crate::base::budget::Budget;
use crate::base::cost::{HUGE, MAX_WORK};
use crate::base::error::{Error, Result};
use crate::base::int::Int;
use crate::design::go_first::owed::{self, Ledger, Owed, for_dice};
use crate::design::go_first::triples::{self, Triples};

/// The steps of a share: about half a second.
const SHARE_WORK: f64 = 5e8;
/// Dice with no more sides than this on average fit in one share, and need no estimate.
const FEW_FACES_A_DIE: usize = 12;
/// A layer is cut between shares once it has so many states, which keeps the shares about even.
const CUT_AT: usize = 512;
/// A layer of more bytes than this is finished in two halves, one after the other.
const LAYER_BYTES: usize = 1 << 26;
/// The states of each layer that an estimate follows.
const SAMPLE: usize = 256;
/// If even the sample of the gaps takes more steps, their count is taken to be out of reach.
const MAX_SAMPLE_WORK: f64 = 1e9;
/// Three dice, or more of which two are small, have about this many times fewer states than an
/// estimate finds, because its sample is too thin to merge. Shares would lose most of that gain.
const MERGING: f64 = 8.0;

/// What is owed, and the ways to get there.
type Layer<const N: usize> = Vec<(Owed<N>, u64)>;

/// For two or more ascending sides with no obstacle: rough steps, and the shares to cut them into,
/// which are a power of two. The steps are [`HUGE`] if it cannot be done.
pub fn shares(sides: &[usize], budget: &mut Budget) -> Result<(f64, u64)> {
    if let [small, large] = *sides {
        // With the limit on faces, the limit on the work also keeps the terms under 1 GB.
        let [small, large] = [small as f64, large as f64];
        let work = 2.0 * small * small * large * (20.0 + small / 8.0);
        return Ok((if work > MAX_WORK { HUGE } else { work }, 1));
    }
    if !owed::fits(sides) {
        return Ok((HUGE, 1));
    }
    if sides.iter().sum::<usize>() <= FEW_FACES_A_DIE * sides.len() {
        return Ok((SHARE_WORK, 1));
    }
    if gaps::apply_to(sides) {
        match estimate_with_gaps(sides, budget) {
            Ok(work @ ..=MAX_WORK) => return Ok((work, 1)),
            Ok(_) | Err(Error::Limit(_)) => {}
            Err(stop) => return Err(stop),
        }
    }
    let work = for_dice!(estimate(sides, budget))?;
    let merges = sides.len() == 3 || (triples::apply_to(sides) && !gaps::apply_to(sides));
    if merges && work / MERGING <= MAX_WORK {
        return Ok((work / MERGING, 1));
    }
    Ok((
        work,
        1 << (work / SHARE_WORK).log2().clamp(0.0, 62.0) as u32,
    ))
}

/// The count in one of those shares, given as its number and the number of them.
pub fn of_share(sides: &[usize], share: (u64, u64), budget: &mut Budget) -> Result<BigInt> {
    match *sides {
        [small, large] => of_two(small, large, budget),
        _ => for_dice!(count(sides, share, LAYER_BYTES, budget)),
    }
}

/// The steps of a count that does not test its [`gaps`].
fn estimate<const N: usize>(sides: &[usize], budget: &mut Budget) -> Result<f64> {
    let mut rules = Rules::<N>::new(sides, None, budget)?;
    sampled((rules.ledger.start, 0), HUGE, |layer| {
        let work = layer.len() * Ledger::<N>::STATE_WORK;
        Ok((rules.advance(layer, budget)?, work as u64))
    })
}

/// The steps to test the [`gaps`], which are most of such a count unless it finds very many words.
fn estimate_with_gaps(sides: &[usize], budget: &mut Budget) -> Result<f64> {
    let gaps = Gaps::new(sides, MAX_SAMPLE_WORK, budget)?;
    let mut triples = Triples::new(sides, budget)?;
    sampled(gaps.ledger.start, MAX_WORK, |layer| {
        let (mut next, before) = (FxHashSet::default(), budget.spent());
        for owed in layer {
            next.extend(gaps.branches(&owed, &mut triples, budget)?);
        }
        Ok((Vec::from_iter(next), budget.spent() - before))
    })
}

/// The steps of all the layers from `start`, by a sample of each, or [`HUGE`] once they pass `most`.
/// `advance` gives the next layer and the steps that it took.
fn sampled<State>(
    start: State,
    most: f64,
    mut advance: impl FnMut(Vec<State>) -> Result<(Vec<State>, u64)>,
) -> Result<f64> {
    let (mut layer, mut stands_for, mut work) = (vec![start], 1.0, 0.0);
    while !layer.is_empty() {
        let steps;
        (layer, steps) = advance(layer)?;
        work += stands_for * steps as f64;
        if work > most {
            return Ok(HUGE);
        }
        // A layer comes in the order of its hashes, so its first states are as good as any.
        stands_for *= (layer.len() as f64 / SAMPLE as f64).max(1.0);
        layer.truncate(SAMPLE);
    }
    Ok(work)
}

pub(super) fn count<const N: usize>(
    sides: &[usize],
    (mut share, mut shares): (u64, u64),
    layer_bytes: usize,
    budget: &mut Budget,
) -> Result<BigInt> {
    // Each of several shares would repeat the whole test of the gaps.
    let gaps =
        (shares == 1 && gaps::apply_to(sides)).then(|| Gaps::new(sides, 2.0 * MAX_WORK, budget));
    let mut rules = Rules::<N>::new(sides, gaps.transpose()?, budget)?;
    let mut unfinished = vec![(vec![(rules.ledger.start, 1)], sides.iter().sum::<usize>())];
    let mut words = BigInt::zero();
    while let Some((mut layer, faces_left)) = unfinished.pop() {
        // Each cut uses one bit of the share's number. Sorting makes it the same on every machine.
        while shares > 1 && (layer.len() >= CUT_AT || size_of_val(&layer[..]) > layer_bytes) {
            layer.sort_unstable();
            layer = Vec::from_iter(layer.into_iter().skip(share as usize % 2).step_by(2));
            (share, shares) = (share / 2, shares / 2);
        }
        if faces_left == 0 {
            // Of shares that were never parted, the first takes all.
            if share == 0 {
                words += layer.iter().map(|&(_, ways)| ways).sum::<u64>();
            }
        } else if size_of_val(&layer[..]) > layer_bytes {
            // Sorting keeps together the states that are likely to merge later.
            layer.sort_unstable();
            unfinished.push((layer.split_off(layer.len() / 2), faces_left));
            layer.shrink_to_fit();
            unfinished.push((layer, faces_left));
        } else if !layer.is_empty() {
            unfinished.push((rules.advance(layer, budget)?, faces_left - 1));
        }
    }
    Ok(words)
}

/// The steps that a state may take, and the tests that it must pass.
struct Rules<const N: usize> {
    ledger: Ledger<N>,
    triples: Triples,
    gaps: Option<Gaps>,
}

impl<const N: usize> Rules<N> {
    fn new(sides: &[usize], gaps: Option<Gaps>, budget: &mut Budget) -> Result<Self> {
        Ok(Self {
            ledger: Ledger::new(sides, budget)?,
            triples: Triples::new(sides, budget)?,
            gaps,
        })
    }

    /// The layer one face on.
    fn advance(&mut self, layer: Layer<N>, budget: &mut Budget) -> Result<Layer<N>> {
        let mut next = FxHashMap::with_capacity_and_hasher(layer.len(), Default::default());
        for (owed, ways) in layer {
            budget.spend(Ledger::<N>::STATE_WORK)?;
            if !self.allow(&owed, budget)? {
                continue;
            }
            for (_, after) in self.ledger.branches(&owed) {
                let sum: &mut u64 = next.entry(self.ledger.standard(&after)).or_default();
                *sum = sum.checked_add(ways).ok_or_else(|| {
                    Error::Limit("this count outgrew 64 bits, the limit; use fewer sides".into())
                })?;
            }
        }
        Ok(next.into_iter().collect())
    }

    /// False only if no word pays `owed`.
    #[inline]
    fn allow(&mut self, owed: &Owed<N>, budget: &mut Budget) -> Result<bool> {
        let is_allowed = self.triples.allow(owed, budget)?;
        match &mut self.gaps {
            Some(gaps) if is_allowed => gaps.allow(owed, &mut self.triples, budget),
            _ => Ok(is_allowed),
        }
    }
}

/// The middle coefficient of a Gaussian binomial. O(small² × large) additions.
fn of_two(small: usize, large: usize, budget: &mut Budget) -> Result<BigInt> {
    let half = small * large / 2;
    let mut ways = vec![BigInt::zero(); half + 1];
    ways[0] = 1.into();
    // Each face multiplies by (1 - q^(large + face)) / (1 - q^face).
    for face in 1..=small {
        for at in (large + face..=half).rev() {
            let (lower, rest) = ways.split_at_mut(at);
            rest[0] -= &lower[at - large - face];
            budget.spend(rest[0].cost())?;
        }
        for at in face..=half {
            let (lower, rest) = ways.split_at_mut(at);
            rest[0] += &lower[at - face];
            budget.spend(rest[0].cost())?;
        }
    }
    Ok(ways.swap_remove(half))
}
