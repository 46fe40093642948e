//! Dice under one set of rules, with their table of odds once it has been worked out.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use num_bigint::BigInt;

use super::cycles::graph::{Graph, has_cycle};
use super::list::DiceList;
use super::pair::Pair;
use super::table::build::{self, OddsTable};
use super::table::guarantee::{best_of, best_reply_in_rows};
use super::ties::Ties;
use crate::base::bits::BitMatrix;
use crate::base::budget::Budget;
use crate::base::error::{Error, Result};

/// Replies are seldom asked for singly. So one makes the whole table, if that costs no more than
/// the replies before it and this many more do without it.
const REPLIES_PER_TABLE: f64 = 16.0;
/// Past this estimate of a table's work, the rest of its dice are not looked at.
const LONG_TO_MAKE: f64 = 1e9;
/// The most faces in a tiny set.
const TINY: usize = 100;

/// Dice are given by position, which must be in range.
pub struct DiceSet {
    pub dice: Arc<DiceList>,
    /// At least 1.
    pub rolls: usize,
    pub ties: Ties,
    table: OnceLock<Box<dyn OddsTable>>,
    beats: OnceLock<BitMatrix>,
    graph: OnceLock<Box<Graph>>,
    /// The replies that were found without the table.
    replies: AtomicUsize,
}

/// The value of `cell`, which is made on first use. No lock is held meanwhile, so Ctrl-C and a
/// fork leave nothing waiting. Two threads may both make it, which is harmless.
pub fn kept<T, E>(
    cell: &OnceLock<T>,
    make: impl FnOnce() -> std::result::Result<T, E>,
) -> std::result::Result<&T, E> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

impl DiceSet {
    pub fn new(dice: Arc<DiceList>, rolls: usize, ties: Ties) -> Self {
        Self {
            dice,
            rolls,
            ties,
            table: OnceLock::new(),
            beats: OnceLock::new(),
            graph: OnceLock::new(),
            replies: AtomicUsize::new(0),
        }
    }

    pub fn pair(&self, a: usize, b: usize, budget: &mut Budget) -> Result<Pair> {
        Ok(Pair {
            dice: [self.dice.die(a, budget)?, self.dice.die(b, budget)?],
            rolls: [self.rolls; 2],
        })
    }

    /// The probability that `a` prevails against `b`, not reduced: from the table if that has been
    /// made, and otherwise by one duel.
    pub fn probability(&self, a: usize, b: usize, budget: &mut Budget) -> Result<(BigInt, BigInt)> {
        if let Some(table) = self.table.get() {
            return Ok(table.probability(a, b));
        }
        let ways = self.pair(a, b, budget)?.ways(budget)?;
        Ok(self.ties.odds(ways.wins, ways.ties, ways.losses))
    }

    /// See [`build::of_dice`].
    pub fn table(&self, budget: &mut Budget) -> Result<&dyn OddsTable> {
        let make = || match &*self.dice {
            DiceList::Plain(dice) if self.rolls == 1 => build::of_rows(dice, self.ties, budget),
            dice => build::of_dice(
                &dice.whole(self.rolls, budget)?,
                self.rolls,
                self.ties,
                budget,
            ),
        };
        kept(&self.table, make).map(Box::as_ref)
    }

    /// About how many steps [`Self::table`] still needs. Each die's duel with itself stands for
    /// the work of summing it.
    pub fn table_work(&self, budget: &mut Budget) -> Result<f64> {
        if self.table.get().is_some() {
            return Ok(0.0);
        }
        let mut work = self.sweep_work();
        for die in 0..self.dice.size() {
            if work > LONG_TO_MAKE {
                break;
            }
            work += self.pair(die, die, budget)?.work(budget)?;
        }
        Ok(work)
    }

    /// The steps to sort the faces, sweep them and fill a table, for single rolls of small dice.
    fn sweep_work(&self) -> f64 {
        let (size, faces) = (self.dice.size() as f64, self.dice.face_count() as f64);
        faces * (30.0 + size / 12.0) + 2.0 * size * size
    }

    /// Whether every question of single duels or of the table takes a few microseconds at most.
    pub fn is_tiny(&self) -> bool {
        self.rolls == 1 && matches!(&*self.dice, DiceList::Plain(dice) if dice.face_count() <= TINY)
    }

    /// For each die, the dice that it beats.
    pub fn beats(&self, budget: &mut Budget) -> Result<&BitMatrix> {
        kept(&self.beats, || self.table(budget)?.beats(budget))
    }

    pub fn has_cycle(&self, budget: &mut Budget) -> Result<bool> {
        Ok(has_cycle(self.beats(budget)?))
    }

    pub fn graph(&self, budget: &mut Budget) -> Result<&Graph> {
        let make = || Graph::new(self.beats(budget)?.clone(), budget).map(Box::new);
        kept(&self.graph, make).map(Box::as_ref)
    }

    /// The other die whose worst duel with `opponents` is best, the earliest on a tie, and the
    /// opponent in that duel. It needs no table, so it works on a set of any size.
    pub fn best_reply(&self, opponents: &[usize], budget: &mut Budget) -> Result<(usize, usize)> {
        if self.table.get().is_some() || self.is_table_worth_making() {
            match self.table(budget) {
                Err(Error::Limit(_)) => {}
                table => return table?.best_reply(opponents, budget),
            }
        }
        self.replies.fetch_add(1, Ordering::Relaxed);
        match &*self.dice {
            DiceList::Plain(dice) if self.rolls == 1 => {
                best_reply_in_rows(dice, opponents, self.ties, budget)
            }
            dice => best_of(dice.size(), opponents, |reply, place| {
                self.probability(reply, opponents[place], budget)
            }),
        }
    }

    fn is_table_worth_making(&self) -> bool {
        let work_per_face = match &*self.dice {
            _ if self.rolls > 1 => return false,
            DiceList::Plain(_) => 10.0,
            // Longer counts are swept as big integers, far more slowly.
            DiceList::Given(dice) if dice.iter().any(|die| die.sides().bits() > 31) => {
                return false;
            }
            DiceList::Given(_) => 30.0,
        };
        let replies = self.replies.load(Ordering::Relaxed) as f64 + REPLIES_PER_TABLE;
        self.sweep_work() <= replies * work_per_face * self.dice.face_count() as f64
    }
}
