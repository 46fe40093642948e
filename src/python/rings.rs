//! `gamesolve._core.rings`.

use pyo3::prelude::*;

use super::design::search_ties;
use super::run::{run, run_search};
use crate::dice::design::odds::Chance;
use crate::dice::design::{cycle, realize as realizing};

/// The attributes of `gamesolve.dice._design.ring.Request`; see [`cycle::Problem`].
#[derive(FromPyObject)]
struct Request {
    count: usize,
    new: usize,
    sides: usize,
    ties: String,
    pips: Vec<i64>,
    total: Option<i64>,
    distinct: bool,
    balanced: bool,
    given: Vec<Vec<u32>>,
    cap: Option<(i64, i64)>,
    ceiling: (i64, i64),
}

type Cycle = (Vec<Vec<usize>>, (i64, i64));

/// The new dice as indices into the labels, and the bound. `None` if there is no such ring.
#[pyfunction]
fn best_cycle(
    py: Python<'_>,
    request: Request,
    time_limit: Option<f64>,
    show: Option<Py<PyAny>>,
) -> PyResult<Option<Cycle>> {
    let problem = cycle::Problem {
        count: request.count,
        new: request.new,
        sides: request.sides,
        ties: search_ties(&request.ties)?,
        pips: request.pips,
        total: request.total,
        distinct: request.distinct,
        balanced: request.balanced,
        given: request.given,
        cap: request.cap.map(|(top, bottom)| Chance::new(top, bottom)),
        ceiling: Chance::new(request.ceiling.0, request.ceiling.1),
    };
    let found = run_search(py, time_limit, show, |budget| {
        cycle::best_cycle(&problem, budget)
    })?;
    Ok(found.map(|cycle| (cycle.dice, (cycle.bound.top, cycle.bound.bottom))))
}

/// Faces for each of `count` names, from `(winner, loser)` pairs of their indices.
#[pyfunction]
fn realize(py: Python<'_>, count: usize, pairs: Vec<(usize, usize)>) -> PyResult<Vec<Vec<u64>>> {
    run(py, |budget| realizing::realize(count, &pairs, budget))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(best_cycle, module)?)?;
    module.add_function(wrap_pyfunction!(realize, module)?)
}
