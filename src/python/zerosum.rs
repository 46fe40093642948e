//! `gamesolve._core.zerosum`.

use num_bigint::BigInt;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::convert::Converter;
use super::run::run;
use crate::zerosum::{self, Entry, MAX_ENTRIES, Mix, check_size};

type SparseMix = (Vec<(usize, BigInt)>, BigInt);

/// Solves a game given as pairs of lists, numerators and denominators, a pair for each row or for
/// each column. Returns the value, both mixes and whether they are unique.
#[pyfunction]
fn solve(
    lines: &Bound<'_, PyAny>,
    by_column: bool,
) -> PyResult<(Entry, SparseMix, SparseMix, bool)> {
    let py = lines.py();
    let (mut converter, mut bits) = (Converter::new(py), 0);
    let mut read = |number| -> PyResult<BigInt> {
        let number = converter.read(&number)?;
        check_size(&number, &mut bits)?;
        Ok(number)
    };
    let mut payoffs: Vec<Vec<Entry>> = Vec::new();
    for (line, lists) in lines.try_iter()?.enumerate() {
        let (numerators, denominators): (Bound<PyList>, Bound<PyList>) = lists?.extract()?;
        let (height, width) = match by_column {
            true => (numerators.len(), 1),
            false => (line + 1, numerators.len()),
        };
        payoffs.resize_with(height, || Vec::with_capacity(width));
        for (at, (numerator, denominator)) in numerators.iter().zip(denominators).enumerate() {
            let row = if by_column { at } else { line };
            payoffs[row].push((read(numerator)?, read(denominator)?));
        }
    }
    let answer = run(py, |budget| zerosum::solve(payoffs, budget))?;
    let sparse = |mix: Mix| (mix.weights, mix.total);
    Ok((
        answer.value,
        sparse(answer.row),
        sparse(answer.column),
        answer.unique,
    ))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_ENTRIES", MAX_ENTRIES)?;
    module.add_function(wrap_pyfunction!(solve, module)?)
}
