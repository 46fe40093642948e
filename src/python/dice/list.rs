//! Dice by position, read once from lists or an array and kept in Rust.

use std::sync::Arc;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use super::die::Die;
use super::items::{Items, append_sides};
use crate::coins::margin::stream::Source;
use crate::dice::list;
use crate::dice::margins::{of_lists, of_rows};
use crate::dice::plain::PlainDice;
use crate::dice::sum::rolls::MAX_SET_FACES;
use crate::python::buffer::Array;
use crate::python::convert::Converter;
use crate::python::run::run;

/// The most dice in a set.
pub const MAX_DICE: usize = 250_000;

#[pyclass(frozen, module = "gamesolve._core.dice")]
pub struct DiceList(pub Arc<list::DiceList>);

impl From<PlainDice> for DiceList {
    fn from(dice: PlainDice) -> Self {
        Self(Arc::new(list::DiceList::Plain(dice)))
    }
}

pub fn check_positions(positions: &[usize], size: usize) -> PyResult<()> {
    if positions.iter().all(|&position| position < size) {
        return Ok(());
    }
    Err(PyIndexError::new_err("no die has that position"))
}

fn no_dice() -> PyErr {
    PyValueError::new_err("a list needs at least one die")
}

/// `None` unless `dice` are lists or tuples of 64-bit `int`s, within the limits of a set. Python
/// reads everything else, and says what is wrong.
#[pyfunction]
pub fn dice_of_lists(dice: &Bound<'_, PyAny>) -> PyResult<Option<DiceList>> {
    let Some((listed, count)) = Items::of(dice, MAX_DICE) else {
        return Ok(None);
    };
    let (mut faces, mut bounds) = (Vec::with_capacity(32), Vec::with_capacity(count + 1));
    bounds.push(0);
    for position in 0..count {
        match listed.item(position) {
            Some(die) if append_sides(&die, MAX_SET_FACES - faces.len(), &mut faces)? => {
                bounds.push(faces.len());
            }
            _ => return Ok(None),
        }
    }
    Ok(PlainDice::new(faces, bounds).map(DiceList::from))
}

/// The same for the values of a plain `dict` whose keys are `str`s, after those names.
#[pyfunction]
pub fn dice_of_dict<'py>(
    dice: &Bound<'py, PyAny>,
) -> PyResult<Option<(Bound<'py, PyTuple>, DiceList)>> {
    let Some(dice) = (dice.cast_exact::<PyDict>().ok()).filter(|dice| dice.len() <= MAX_DICE)
    else {
        return Ok(None);
    };
    // Another thread could change it between the names and the dice.
    let dice = dice.copy()?;
    let names = dice.keys().to_tuple();
    if !(names.iter()).all(|name| name.is_exact_instance_of::<PyString>()) {
        return Ok(None);
    }
    Ok(dice_of_lists(&dice.values())?.map(|listed| (names, listed)))
}

/// The same for a flat array of integers below 2⁶³, `sides` to a die.
#[pyfunction]
pub fn dice_of_array(faces: &Bound<'_, PyAny>, sides: usize) -> Option<DiceList> {
    let array = Array::of(faces).filter(|array| array.count() <= MAX_SET_FACES)?;
    faces.py().detach(|| {
        let mut faces = vec![0_i64; array.count()];
        array.read(0, &mut faces);
        PlainDice::of_equal_rows(faces, sides).map(DiceList::from)
    })
}

/// The margin of each die of `ours` against the one at its position in `theirs`.
#[pyfunction]
pub fn margins<'py>(
    py: Python<'py>,
    ours: &DiceList,
    theirs: &DiceList,
) -> PyResult<Bound<'py, PyAny>> {
    use list::DiceList::Plain;
    match (&*ours.0, &*theirs.0) {
        (Plain(ours), Plain(theirs)) => {
            run(py, |budget| of_rows(ours, theirs, budget))?.into_pyobject(py)
        }
        (ours, theirs) => {
            Converter::new(py).list(run(py, |budget| of_lists(ours, theirs, budget))?)
        }
    }
}

#[pymethods]
impl DiceList {
    #[new]
    fn new(dice: Vec<PyRef<'_, Die>>) -> PyResult<Self> {
        if dice.is_empty() {
            return Err(no_dice());
        }
        let dice = dice.iter().map(|die| die.0.clone()).collect();
        Ok(Self(Arc::new(list::DiceList::of_dice(dice))))
    }

    fn __len__(&self) -> usize {
        self.0.size()
    }

    fn die(&self, py: Python<'_>, position: usize) -> PyResult<Die> {
        check_positions(&[position], self.0.size())?;
        run(py, |budget| self.0.die(position, budget)).map(Die)
    }

    /// The dice from `start` up to `stop`, or up to the end.
    fn part(&self, py: Python<'_>, start: usize, stop: usize) -> PyResult<Self> {
        self.select(py, (start..stop.min(self.0.size())).collect())
    }

    /// The dice at some positions, in that order.
    fn select(&self, py: Python<'_>, positions: Vec<usize>) -> PyResult<Self> {
        check_positions(&positions, self.0.size())?;
        let dice = py
            .detach(|| self.0.select(&positions))
            .ok_or_else(no_dice)?;
        Ok(Self(Arc::new(dice)))
    }
}
