//! `gamesolve._core.design`: the search for one new die.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Zero};
use pyo3::intern;
use pyo3::prelude::*;

use super::run::run_search;
use crate::dice::design::new_die::{self, Effort, Given, GivenFace, Goal, Request};
use crate::dice::design::odds::{Chance, Ties};

/// Labels are numbered from zero: label `origin + step * number`.
struct Scale {
    origin: BigInt,
    step: BigInt,
}

impl Scale {
    fn measure(&self, face: &Bound<'_, PyAny>, count: i64) -> PyResult<GivenFace> {
        let (above, unit) = match face.extract::<i64>() {
            Ok(face) if self.step.is_one() => {
                return Ok(GivenFace {
                    ceiling: face - &self.origin,
                    is_label: true,
                    count,
                });
            }
            _ => {
                let py = face.py();
                py.check_signals()?;
                let top: BigInt = face.getattr(intern!(py, "numerator"))?.extract()?;
                let bottom: BigInt = face.getattr(intern!(py, "denominator"))?.extract()?;
                (top - &self.origin * &bottom, bottom * &self.step)
            }
        };
        let (floor, rest) = above.div_mod_floor(&unit);
        let is_label = rest.is_zero();
        Ok(GivenFace {
            ceiling: floor + u8::from(!is_label),
            is_label,
            count,
        })
    }
}

type Found = (Vec<(BigInt, usize)>, BigRational, BigRational, bool);

/// Returns the die as pairs of label and count, its value, a bound, and whether it is proved.
/// `runs` and `total` are in label numbers. Without `best_replies`, the goal is a counter.
#[pyfunction]
#[expect(clippy::too_many_arguments)]
fn best_die(
    py: Python<'_>,
    given: Vec<(Vec<Bound<'_, PyAny>>, Vec<i64>)>,
    best_replies: Option<Vec<(i64, i64)>>,
    ties_count_half: bool,
    sides: usize,
    origin: BigInt,
    step: BigInt,
    runs: Vec<(BigInt, BigInt)>,
    total: Option<BigInt>,
    time_limit: Option<f64>,
    show: Option<Py<PyAny>>,
) -> PyResult<Option<Found>> {
    let scale = Scale { origin, step };
    let given = given.into_iter().map(|(faces, counts)| {
        py.check_signals()?;
        let faces = faces.iter().zip(counts);
        let faces = faces.map(|(face, count)| scale.measure(face, count));
        faces.collect::<PyResult<_>>().map(|faces| Given { faces })
    });
    let request = Request {
        given: given.collect::<PyResult<_>>()?,
        goal: best_replies.map_or(Goal::Counter, |replies| Goal::Guarantee {
            best_replies: (replies.into_iter())
                .map(|(top, bottom)| Chance::new(top, bottom))
                .collect(),
        }),
        ties: if ties_count_half {
            Ties::Half
        } else {
            Ties::Reroll
        },
        sides,
        labels: runs,
        total,
    };
    let design = run_search(py, time_limit, show, |budget| {
        new_die::design(&request, Effort::default(), budget)
    })?;
    Ok(design.map(|design| {
        let die = design.die.into_iter();
        let die = die.map(|(number, count)| (&scale.origin + number * &scale.step, count));
        let (value, bound) = (design.value.into(), design.bound.into());
        (die.collect(), value, bound, design.optimal)
    }))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(best_die, module)?)
}
