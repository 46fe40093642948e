//! A test of what four dice owe, for sets of two small dice and two large ones.
//!
//! The faces of the small dice cut a word into a few gaps. Most of its states differ only in how
//! the large dice alternate within a gap, and that changes no order in which they are apart. So
//! those orders are settled first, by a search that asks only how many faces of each a gap has.

use rustc_hash::FxHashMap;

use crate::base::budget::Budget;
use crate::base::error::{Error, Result};
use crate::design::go_first::owed::{Ledger, Owed, Step};
use crate::design::go_first::triples::{self, Triples};

/// The orders of four dice, with the empty one.
const ORDERS: usize = 65;
/// With fewer rolls of the two large dice, the test costs more than it saves.
const MIN_ROLLS: usize = 300;
/// So many answers take 70 MB. Then they are forgotten, which costs only time.
const MAX_KNOWN: usize = 450_000;

/// Whether [`Gaps`] suits these ascending sides.
pub fn apply_to(sides: &[usize]) -> bool {
    matches!(*sides, [_, _, third, fourth] if third * fourth >= MIN_ROLLS)
        && triples::apply_to(sides)
        && sides[1] < sides[2]
}

pub struct Gaps {
    /// It keeps the orders in which the large dice are apart.
    pub ledger: Ledger<ORDERS>,
    known: FxHashMap<Owed<ORDERS>, bool>,
    /// It fails once the budget has spent more.
    most_work: f64,
}

impl Gaps {
    /// It must [apply to](apply_to) the sides.
    pub fn new(sides: &[usize], most_work: f64, budget: &mut Budget) -> Result<Self> {
        let are_apart = |order: &[usize]| order.windows(2).all(|pair| pair[0].min(pair[1]) < 2);
        Ok(Self {
            ledger: Ledger::keeping(sides, are_apart, budget)?,
            known: FxHashMap::default(),
            most_work,
        })
    }

    /// False only if no word pays `owed`, which has all the orders.
    pub fn allow(
        &mut self,
        owed: &[u16],
        triples: &mut Triples,
        budget: &mut Budget,
    ) -> Result<bool> {
        let owed = self.ledger.standard(&self.ledger.kept(owed));
        self.is_payable(&owed, triples, budget)
    }

    fn is_payable(
        &mut self,
        owed: &Owed<ORDERS>,
        triples: &mut Triples,
        budget: &mut Budget,
    ) -> Result<bool> {
        if let Some(&answer) = self.known.get(owed) {
            return Ok(answer);
        }
        // The first five are the empty order and the faces of each die.
        let mut answer = owed[5..].iter().all(|&rolls| rolls == 0);
        for after in self.branches(owed, triples, budget)? {
            answer = answer || self.is_payable(&after, triples, budget)?;
        }
        if self.known.len() >= MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(*owed, answer);
        Ok(answer)
    }

    /// The states one gap on, at the end that has fewer.
    pub fn branches(
        &self,
        owed: &Owed<ORDERS>,
        triples: &mut Triples,
        budget: &mut Budget,
    ) -> Result<Vec<Owed<ORDERS>>> {
        let [low, high] = &self.ledger.ends;
        let mut states = self.past_a_gap(owed, low, triples, budget)?;
        if states.len() > 1 {
            let at_high = self.past_a_gap(owed, high, triples, budget)?;
            states = std::cmp::min_by_key(states, at_high, Vec::len);
        }
        Ok(Vec::from_iter(
            states.iter().map(|state| self.ledger.standard(state)),
        ))
    }

    /// The states after a run of the third die, a run of the fourth, and one face of a small die.
    /// `steps` has one for each die. Either run may be empty.
    fn past_a_gap(
        &self,
        owed: &Owed<ORDERS>,
        steps: &[Step],
        triples: &mut Triples,
        budget: &mut Budget,
    ) -> Result<Vec<Owed<ORDERS>>> {
        let mut write = |die: usize, owed: &Owed<ORDERS>| -> Result<_> {
            budget.spend(100)?;
            if budget.spent() as f64 > self.most_work {
                return Err(Error::Limit(
                    "this count outgrew its estimate and then its limit; use fewer sides".into(),
                ));
            }
            Ok(match steps[die].take(owed) {
                Some(after) if triples.allow(&after, budget)? => Some(after),
                _ => None,
            })
        };
        let (mut states, mut after_thirds) = (Vec::new(), Some(*owed));
        while let Some(thirds) = after_thirds {
            let mut after_fourths = Some(thirds);
            while let Some(fourths) = after_fourths {
                states.extend(write(0, &fourths)?);
                states.extend(write(1, &fourths)?);
                after_fourths = write(3, &fourths)?;
            }
            after_thirds = write(2, &thirds)?;
        }
        Ok(states)
    }
}
