//! The coins left in a line, with its rules.

use num_bigint::BigInt;
use pyo3::prelude::*;

use super::big;
use super::lists::{PyMoves, PyNumbers, out_of_range};
use crate::coins::numbers::arc;
use crate::coins::rules::Rules;
use crate::coins::{game, scan};
use crate::python::run::run;
use crate::with_numbers;

/// Under `least` the coins are negated, and so is every amount that comes back but a loss.
#[pyclass(frozen, module = "gamesolve._core.coins")]
pub struct Game {
    row: Py<PyNumbers>,
    start: usize,
    count: usize,
    rules: Rules,
    least: bool,
}

/// Runs `$body` without the interpreter lock, on the coins left.
macro_rules! solving {
    ($game:expr, $py:expr, |$coins:ident, $budget:ident| $body:expr) => {
        run($py, |$budget| {
            with_numbers!(&$game.row.get().0, |row| {
                let $coins = &*arc(row, $game.start, $game.count, $game.least, $budget)?;
                Ok($body)
            })
        })
    };
}

#[pymethods]
impl Game {
    /// `count` coins from place `start` on, going round the end of `row`.
    #[new]
    #[pyo3(signature = (row, start, count, *, take=1, one_end=false, greedy_parity=None, least=false))]
    fn new(
        row: Py<PyNumbers>,
        start: usize,
        count: usize,
        take: usize,
        one_end: bool,
        greedy_parity: Option<usize>,
        least: bool,
    ) -> PyResult<Self> {
        if start.max(count) > row.get().0.count() || take == 0 {
            return Err(out_of_range());
        }
        let rules = match (greedy_parity, one_end, take) {
            (Some(parity), ..) => Rules::Greedy { parity },
            (None, true, _) => Rules::OneEnd { take },
            (None, false, 1) => Rules::Single,
            (None, false, _) => Rules::Several { take },
        };
        Ok(Self {
            row,
            start,
            count,
            rules,
            least,
        })
    }

    /// The most coins that the mover may take from the left and from the right, in O(1).
    fn reach(&self, py: Python<'_>) -> PyResult<(usize, usize)> {
        // A greedy opponent goes with no rule that makes a copy of the coins.
        Ok(match self.rules {
            Rules::Greedy { .. } => solving!(self, py, |coins, budget| self.rules.reach(coins))?,
            _ => self.rules.free_reach(self.count),
        }
        .into())
    }

    fn total(&self, py: Python<'_>) -> PyResult<BigInt> {
        solving!(self, py, |coins, budget| big(game::total(coins, budget)?))
    }

    /// The margin as if one coin were taken from either end, whatever the rules.
    fn single_margin(&self, py: Python<'_>) -> PyResult<BigInt> {
        solving!(self, py, |coins, budget| big(scan::margin(coins, budget)?))
    }

    fn solve(&self, py: Python<'_>) -> PyResult<(BigInt, PyMoves)> {
        solving!(self, py, |coins, budget| {
            let (margin, moves) = game::solve(coins, self.rules, budget)?;
            (big(margin), moves.into())
        })
    }

    fn options(&self, py: Python<'_>) -> PyResult<PyNumbers> {
        solving!(self, py, |coins, budget| {
            PyNumbers(game::options(coins, self.rules, budget)?.into())
        })
    }

    /// How many moves are legal, the start and count of the coins left after those, and what the
    /// mover and the opponent took.
    fn replay(
        &self,
        py: Python<'_>,
        moves: &PyMoves,
    ) -> PyResult<(usize, usize, usize, BigInt, BigInt)> {
        solving!(self, py, |coins, budget| {
            let replay = game::replay(coins, self.rules, &moves.moves, budget)?;
            let [mover, opponent] = replay.totals.map(big);
            let start = self.start + replay.span.start;
            (replay.legal, start, replay.span.len(), mover, opponent)
        })
    }

    /// The loss of each move, and the best move in its place.
    fn review(&self, py: Python<'_>, moves: &PyMoves) -> PyResult<(PyNumbers, PyMoves)> {
        solving!(self, py, |coins, budget| {
            let (losses, bests) = game::review(coins, self.rules, &moves.moves, budget)?;
            (PyNumbers(losses.into()), bests.into())
        })
    }

    fn greedy_moves(&self, py: Python<'_>) -> PyResult<PyMoves> {
        solving!(self, py, |coins, budget| {
            game::greedy_moves(coins, budget)?.into()
        })
    }
}
