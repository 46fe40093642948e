//! Who beats whom in a set, kept in Rust.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::table::check_positions;
use crate::dice::cycles;
use crate::python::run::run;

#[pyclass(frozen, module = "gamesolve._core.dice")]
pub struct Graph(pub cycles::Graph);

#[pymethods]
impl Graph {
    fn losers(&self, winner: usize) -> PyResult<Vec<usize>> {
        check_positions(&[winner], self.0.size())?;
        Ok(self.0.losers(winner))
    }

    fn count_wins(&self) -> u64 {
        self.0.count_wins()
    }

    fn largest_component(&self) -> usize {
        self.0.largest_component()
    }

    fn cycles(
        &self,
        py: Python<'_>,
        length: usize,
        after: Vec<usize>,
    ) -> PyResult<Vec<Vec<usize>>> {
        check_positions(&after, self.0.size())?;
        if !after.is_empty() && after.len() != length {
            return Err(PyValueError::new_err("after is not a cycle of that length"));
        }
        run(py, |budget| self.0.cycles(length, &after, budget))
    }

    fn count_cycles(&self, py: Python<'_>, length: usize) -> PyResult<u128> {
        run(py, |budget| self.0.count_cycles(length, budget))
    }
}
