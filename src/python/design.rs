//! `gamesolve._core.design`: the search for one new die.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Zero};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use super::convert::Converter;
use super::run::run_search;
use crate::dice::design::new_die::{self, Effort, Given, GivenFace, Goal, Request};
use crate::dice::design::odds::{Chance, Ties};

/// Labels are numbered from zero: label `origin + step * number`.
struct Scale {
    origin: BigInt,
    step: BigInt,
}

impl Scale {
    fn measure<'py>(
        &self,
        face: &Bound<'py, PyAny>,
        count: i64,
        converter: &mut Converter<'py>,
    ) -> PyResult<GivenFace> {
        let (ceiling, is_label) = if self.step.is_one() && face.is_exact_instance_of::<PyInt>() {
            (converter.read(face)? - &self.origin, true)
        } else {
            let top = converter.read(&face.getattr(intern!(face.py(), "numerator"))?)?;
            let bottom = converter.read(&face.getattr(intern!(face.py(), "denominator"))?)?;
            let (floor, rest) =
                (top - &self.origin * &bottom).div_mod_floor(&(bottom * &self.step));
            (floor + u8::from(!rest.is_zero()), rest.is_zero())
        };
        Ok(GivenFace {
            ceiling,
            is_label,
            count,
        })
    }
}

/// The searches' tie rule of this name.
pub fn search_ties(name: &str) -> PyResult<Ties> {
    match name {
        "reroll" => Ok(Ties::Reroll),
        "half" => Ok(Ties::Half),
        _ => Err(PyValueError::new_err("no such rule for ties")),
    }
}

type Found = (Vec<(BigInt, usize)>, BigRational, BigRational, bool);

/// Returns the die as pairs of label and count, its value, a bound, and whether it is proved.
/// `runs` and `total` are in label numbers. Without `best_replies`, the goal is a counter.
#[pyfunction]
#[expect(clippy::too_many_arguments)]
fn best_die<'py>(
    py: Python<'py>,
    given: Vec<(Vec<Bound<'py, PyAny>>, Vec<i64>)>,
    best_replies: Option<Vec<(i64, i64)>>,
    ties: &str,
    sides: usize,
    origin: BigInt,
    step: BigInt,
    runs: Vec<(BigInt, BigInt)>,
    total: Option<BigInt>,
    time_limit: Option<f64>,
    show: Option<Py<PyAny>>,
) -> PyResult<Option<Found>> {
    let scale = Scale { origin, step };
    let mut converter = Converter::new(py);
    let given = given.into_iter().map(|(faces, counts)| {
        let faces = faces.iter().zip(counts);
        let faces = faces.map(|(face, count)| scale.measure(face, count, &mut converter));
        faces.collect::<PyResult<_>>().map(|faces| Given { faces })
    });
    let request = Request {
        given: given.collect::<PyResult<_>>()?,
        goal: best_replies.map_or(Goal::Counter, |replies| Goal::Guarantee {
            best_replies: (replies.into_iter())
                .map(|(top, bottom)| Chance::new(top, bottom))
                .collect(),
        }),
        ties: search_ties(ties)?,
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
