//! The reader: a source and its options in, coins, dice or pairs out.

use std::borrow::Cow;

use num_rational::BigRational;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use super::dice::list::{DiceList, MAX_DICE};
use super::run::{pause, run};
use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::dice::plain::PlainDice;
use crate::dice::sum::rolls::MAX_SET_FACES;
use crate::text::amounts::{Amount, Amounts};
use crate::text::coins::{Cases, Framing, read_cases, read_coins};
use crate::text::dice::{Faces, Layout, Options, WrittenSet, read_dice, read_faces, read_typed};
use crate::text::edges::{HEADERS, read_edges};
use crate::text::limits::{MAX_BYTES, MAX_CELLS};
use crate::text::sheets::given::{Value, Values};
use crate::text::sheets::workbook;
use crate::text::source::Source;
use crate::text::table::Pick;

/// Python objects that are made or read between two pauses.
const OBJECTS_PER_PAUSE: usize = 1 << 14;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("EDGE_HEADERS", HEADERS)?;
    module.add("MAX_BYTES", MAX_BYTES)?;
    module.add("MAX_CELLS", MAX_CELLS)?;
    module.add_class::<PyCases>()?;
    module.add_function(wrap_pyfunction!(is_workbook, module)?)?;
    module.add_function(wrap_pyfunction!(coins, module)?)?;
    module.add_function(wrap_pyfunction!(cases, module)?)?;
    module.add_function(wrap_pyfunction!(dice, module)?)?;
    module.add_function(wrap_pyfunction!(table_dice, module)?)?;
    module.add_function(wrap_pyfunction!(typed_dice, module)?)?;
    module.add_function(wrap_pyfunction!(typed_faces, module)?)?;
    module.add_function(wrap_pyfunction!(edges, module)?)
}

impl FromPyObject<'_, '_> for Pick {
    type Error = PyErr;

    fn extract(pick: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(match pick.cast::<PyString>() {
            Ok(name) => Self::Name(name.to_string_lossy().into()),
            // A place past any table is refused as such, with the names that there are.
            Err(_) => Self::Place(pick.extract().unwrap_or(usize::MAX)),
        })
    }
}

impl FromPyObject<'_, '_> for Layout {
    type Error = PyErr;

    fn extract(word: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match word.extract()? {
            "rows" => Ok(Self::Rows),
            "columns" => Ok(Self::Columns),
            "weights" => Ok(Self::Weights),
            "long" => Ok(Self::Long),
            _ => Err(PyValueError::new_err("no such layout")),
        }
    }
}

impl FromPyObject<'_, '_> for Framing {
    type Error = PyErr;

    fn extract(word: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match word.extract()? {
            "total" => Ok(Self::Total),
            "counted" => Ok(Self::Counted),
            "lines" => Ok(Self::Lines),
            _ => Err(PyValueError::new_err("no such framing")),
        }
    }
}

impl<'py> IntoPyObject<'py> for &Amount {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self {
            Amount::Whole(whole) => whole.into_bound_py_any(py),
            Amount::Exact(value) => int_or_fraction(py, value),
        }
    }
}

fn int_or_fraction<'py>(py: Python<'py>, value: &BigRational) -> PyResult<Bound<'py, PyAny>> {
    py.check_signals()?;
    if value.is_integer() {
        value.numer().into_bound_py_any(py)
    } else {
        value.into_bound_py_any(py)
    }
}

/// A `Source` of _text/source.py: the text or the bytes, its name, whether it was typed into one
/// argument, and a workbook's sheet.
type Given<'py> = (Bound<'py, PyAny>, Bound<'py, PyString>, bool, Option<Pick>);

/// Opens a source and reads it, without the interpreter lock.
fn with_source<T: Send>(
    given: &Given,
    read: impl FnOnce(&Source, &mut Budget) -> Result<T> + Send,
) -> PyResult<T> {
    let (content, name, is_typed, sheet) = given;
    let (py, name) = (content.py(), name.to_str()?);
    if let Ok(bytes) = content.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        return run(py, |budget| {
            read(&Source::file(bytes, name, sheet.as_ref(), budget)?, budget)
        });
    }
    let text = content.cast::<PyString>()?.to_string_lossy();
    let open = if *is_typed {
        Source::typed
    } else {
        Source::text
    };
    run(py, |budget| read(&open(&text, name)?, budget))
}

/// Rows of coins that stay in Rust, so that a solver can take them with no Python object for each.
#[pyclass(frozen, name = "Cases", module = "gamesolve._core.text")]
pub struct PyCases(pub Cases);

#[pymethods]
impl PyCases {
    fn coin_count(&self) -> usize {
        self.0.coins.count()
    }

    fn row<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyTuple>> {
        if index >= self.0.ends.len() {
            return Err(PyIndexError::new_err("no such case"));
        }
        let range = self.0.range(index);
        match &self.0.coins {
            Amounts::Whole(values) => PyTuple::new(py, &values[range]),
            Amounts::Exact(values) => {
                let items = values[range].iter().enumerate().map(|(index, value)| {
                    pause_at(py, index)?;
                    int_or_fraction(py, value)
                });
                PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)
            }
        }
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let rows = (0..self.0.ends.len()).map(|index| {
            pause_at(py, index)?;
            self.row(py, index)
        });
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?)
    }
}

fn pause_at(py: Python<'_>, index: usize) -> PyResult<()> {
    if (index + 1).is_multiple_of(OBJECTS_PER_PAUSE) {
        pause(py)
    } else {
        Ok(())
    }
}

#[pyfunction]
fn is_workbook(bytes: &[u8]) -> bool {
    workbook::is_workbook(bytes)
}

/// One case.
#[pyfunction]
fn coins(source: Given, counted: Option<bool>, column: Option<Pick>) -> PyResult<PyCases> {
    let coins = with_source(&source, |source, budget| {
        read_coins(source, counted, column.as_ref(), budget)
    })?;
    Ok(PyCases(Cases {
        ends: vec![coins.count()],
        coins,
    }))
}

#[pyfunction]
fn cases(source: Given, framing: Option<Framing>) -> PyResult<PyCases> {
    with_source(&source, |source, budget| {
        read_cases(source, framing, budget)
    })
    .map(PyCases)
}

#[pyfunction]
fn edges(source: Given) -> PyResult<Vec<(String, String)>> {
    with_source(&source, read_edges)
}

/// The layout, the columns and the column of names.
type Stated = (Option<Layout>, Vec<Pick>, Option<Pick>);

fn options((layout, columns, name_column): Stated) -> Options {
    Options {
        layout,
        columns,
        name_column,
        most_dice: MAX_DICE,
    }
}

#[pyfunction]
fn dice<'py>(source: Given<'py>, stated: Stated) -> PyResult<Bound<'py, PyAny>> {
    let options = options(stated);
    written(
        source.0.py(),
        with_source(&source, |source, budget| {
            read_dice(source, &options, budget)
        })?,
    )
}

#[pyfunction]
fn typed_dice<'py>(
    py: Python<'py>,
    arguments: Vec<Bound<'py, PyString>>,
) -> PyResult<Bound<'py, PyAny>> {
    let named = |(text, number): (_, usize)| {
        (
            Bound::<PyString>::to_string_lossy(text),
            format!("die {number}"),
        )
    };
    let texts: Vec<(Cow<str>, String)> = arguments.iter().zip(1..).map(named).collect();
    let set = run(py, |budget| {
        let sources = texts.iter().map(|(text, name)| Source::typed(text, name));
        read_typed(&sources.collect::<Result<Vec<_>>>()?, budget)
    })?;
    written(py, set)
}

#[pyfunction]
fn typed_faces<'py>(source: Given<'py>) -> PyResult<Bound<'py, PyAny>> {
    written(source.0.py(), with_source(&source, read_faces)?)
}

/// The dice of a frame or an array. `columns` are lists of one length, each after its header if
/// they have any. `convert` turns an unusual cell into a number, a text or a die's counts.
#[pyfunction]
fn table_dice<'py>(
    columns: Vec<Bound<'py, PyList>>,
    has_header: bool,
    name: &str,
    stated: Stated,
    convert: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, width, options) = (convert.py(), columns.len(), options(stated));
    let mut values = Vec::new();
    for row in 0..columns.first().map_or(0, |column| column.len()) {
        for column in &columns {
            pause_at(py, values.len())?;
            let cell = column.get_item(row)?;
            values.push(
                plain_value(&cell).map_or_else(|| converted_value(&convert.call1((cell,))?), Ok)?,
            );
        }
    }
    let source = Source::frame(Values { values, width }, has_header, name);
    written(py, run(py, |budget| read_dice(&source, &options, budget))?)
}

fn plain_value(cell: &Bound<'_, PyAny>) -> Option<Value> {
    if cell.is_none() {
        Some(Value::Blank)
    } else if cell.is_instance_of::<PyInt>() && !cell.is_instance_of::<PyBool>() {
        cell.extract()
            .ok()
            .map(|whole| Value::Number(Amount::Whole(whole)))
    } else if let Ok(float) = cell.cast::<PyFloat>() {
        Some(Value::of_float(float.value()))
    } else {
        cell.cast::<PyString>()
            .ok()
            .map(|text| Value::Text(text.to_string_lossy().into()))
    }
}

fn converted_value(cell: &Bound<'_, PyAny>) -> PyResult<Value> {
    let amount = |number: &Bound<'_, PyAny>| number.extract::<BigRational>().map(Amount::from);
    if let Ok(counts) = cell.cast::<PyDict>() {
        let pairs = counts
            .iter()
            .map(|(face, count)| Ok((amount(&face)?, amount(&count)?)));
        return pairs.collect::<PyResult<_>>().map(Value::Die);
    }
    plain_value(cell).map_or_else(|| amount(cell).map(Value::Number), Ok)
}

/// The names, the dice and any saved rules. The dice are a `DiceList` if they fit one, and
/// otherwise each is its faces, their weights, the rolls that are summed and what is added.
fn written(py: Python<'_>, set: WrittenSet) -> PyResult<Bound<'_, PyAny>> {
    let dice = match plain_dice(&set.dice) {
        Some(plain) => DiceList::from(plain).into_bound_py_any(py)?,
        None => {
            let parts = set.dice.iter().map(|die| {
                let (rolls, shift) = die
                    .sum
                    .as_deref()
                    .map_or((1, &Amount::Whole(0)), |(rolls, shift)| (*rolls, shift));
                (&die.values, &die.weights, rolls, shift)
            });
            PyList::new(py, parts)?.into_any()
        }
    };
    let rules = set.rules.as_ref().map(|rules| (&rules.rolls, rules.ties));
    (PyTuple::new(py, &set.names)?, dice, rules).into_bound_py_any(py)
}

fn plain_dice(dice: &[Faces]) -> Option<PlainDice> {
    let count = dice.iter().map(|die| die.values.len()).sum();
    if count > MAX_SET_FACES
        || dice
            .iter()
            .any(|die| die.weights.is_some() || die.sum.is_some())
    {
        return None;
    }
    let (mut faces, mut bounds) = (Vec::with_capacity(count), vec![0]);
    for die in dice {
        for face in &die.values {
            faces.push(face.whole()?);
        }
        bounds.push(faces.len());
    }
    PlainDice::new(faces, bounds)
}
