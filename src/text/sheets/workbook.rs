//! One sheet of an .xlsx, .xls or .ods workbook, as exact values.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{
    Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx,
};

use super::given::{Value, Values};
use super::meter::{Meter, Metered, with_meter};
use super::packed::{Packed, inspect};
use crate::base::budget::Budget;
use crate::base::error::{Error, argument};
use crate::text::amounts::Amount;
use crate::text::fault::{Fault, Result, abridged, quoted};
use crate::text::limits::{MAX_SHEET_CELLS, too_many_cells};
use crate::text::numeral::Numeral;
use crate::text::table::Pick;

const ZIPPED: &[u8] = b"PK\x03\x04";
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

/// The cells that hold something, each after its row and column.
type Filled = Vec<((u32, u32), Value)>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIPPED) || bytes.starts_with(COMPOUND)
}

/// The title and the values of the wanted sheet, or else of the only visible one with data.
pub(crate) fn sheet_of(
    bytes: &[u8],
    name: &str,
    wanted: Option<&Pick>,
    budget: &mut Budget,
) -> Result<(String, Values)> {
    with_meter(budget, |meter| {
        let read = AssertUnwindSafe(|| {
            let (title, filled) = Workbook::open(bytes, name, meter)?.choose(wanted)?;
            Ok((title, spread(filled)?))
        });
        // calamine indexes by numbers that it finds in the file.
        catch_unwind(read).unwrap_or_else(|_| Err(damaged(name, "it cannot be read")))
    })
}

fn refusal(message: String) -> Fault {
    Error::Input(message).into()
}

fn encrypted(name: &str) -> Fault {
    refusal(format!(
        "{name} is an encrypted workbook; save it without a password"
    ))
}

fn damaged(name: &str, cause: impl Display) -> Fault {
    let cause = cause.to_string();
    if cause.contains("password") {
        return encrypted(name);
    }
    refusal(format!(
        "{name} is a damaged workbook, or none ({}); save it again as .xlsx or CSV",
        quoted(&cause)
    ))
}

struct Workbook<'a> {
    sheets: Sheets<Metered<'a, Cursor<Cow<'a, [u8]>>>>,
    meter: Meter<'a>,
    name: &'a str,
    is_stale: bool,
}

impl<'a> Workbook<'a> {
    fn open(bytes: &'a [u8], name: &'a str, meter: Meter<'a>) -> Result<Self> {
        let (file, mut is_stale) = (meter.on(Cursor::new(Cow::from(bytes))), false);
        let sheets = if bytes.starts_with(COMPOUND) {
            let mut options = XlsOptions::default();
            options.max_cells = MAX_SHEET_CELLS;
            Sheets::Xls(Xls::new_with_options(file.clone(), options).map_err(
                |error| match error {
                    XlsError::CellLimitExceeded { .. } => too_many_cells(),
                    // An encrypted .xlsx lies in the same kind of file as an .xls.
                    _ if matches!(Xlsx::new(file), Err(calamine::XlsxError::Password)) => {
                        encrypted(name)
                    }
                    error => damaged(name, error),
                },
            )?)
        } else {
            match inspect(bytes, meter)?
                .ok_or_else(|| damaged(name, "its sheets were not found"))?
            {
                Packed::Ods { mended } => {
                    let file = mended.map_or(file, |copy| meter.on(Cursor::new(copy.into())));
                    Sheets::Ods(Ods::new(file).map_err(|error| damaged(name, error))?)
                }
                Packed::Xlsx { is_stale: asks } => {
                    is_stale = asks;
                    Sheets::Xlsx(Xlsx::new(file).map_err(|error| damaged(name, error))?)
                }
            }
        };
        Ok(Self {
            sheets,
            meter,
            name,
            is_stale,
        })
    }

    fn choose(&mut self, wanted: Option<&Pick>) -> Result<(String, Filled)> {
        let (name, mut titles) = (self.name, self.sheets.sheet_names());
        let choices = |titles: &[String]| {
            format!(
                "pass {} for {}",
                argument("sheet="),
                abridged(titles.iter().map(|x| quoted(x)))
            )
        };
        if let Some(wanted) = wanted {
            let Some(place) = wanted.among(&titles) else {
                return Err(refusal(format!(
                    "{name} has no sheet {wanted}; {}",
                    choices(&titles)
                )));
            };
            return Ok((
                titles[place].clone(),
                self.filled(&titles[place], usize::MAX)?,
            ));
        }
        let all = self.sheets.sheets_metadata().iter();
        let shown =
            all.filter(|x| x.visible == SheetVisible::Visible && x.typ == SheetType::WorkSheet);
        let shown: Vec<_> = shown.map(|sheet| sheet.name.clone()).collect();
        titles.clear();
        for title in &shown {
            // A lone sheet is not read twice.
            if shown.len() == 1 || !self.filled(title, 1)?.is_empty() {
                titles.push(title.clone());
            }
        }
        let no_data = || refusal(format!("{name} has no sheet with data; add some"));
        match &titles[..] {
            [] => Err(no_data()),
            [title] => match self.filled(title, usize::MAX)? {
                filled if filled.is_empty() => Err(no_data()),
                filled => Ok((title.clone(), filled)),
            },
            _ => Err(refusal(format!(
                "{name} has several sheets with data; {}",
                choices(&titles)
            ))),
        }
    }

    /// The cells of a sheet that hold something. It may stop once it has `enough`.
    fn filled(&mut self, title: &str, enough: usize) -> Result<Filled> {
        let name = self.name;
        let Sheets::Xlsx(book) = &mut self.sheets else {
            return self.filled_from_ranges(title);
        };
        let mut cells = book
            .worksheet_cells_reader(title)
            .map_err(|error| damaged(name, error))?;
        let mut filled = Filled::new();
        while filled.len() < enough
            && let Some(cell) = cells
                .next_cell_with_formula_metadata()
                .map_err(|error| damaged(name, error))?
        {
            self.meter.spend(500)?;
            let data = Data::from(cell.value);
            // XlsxWriter stores 0 for each formula, and asks for a calculation.
            let is_unworked = data == Data::Empty || (self.is_stale && data == Data::Float(0.0));
            let value = if is_unworked && cell.formula.is_some() {
                Value::Formula
            } else {
                value_of(&data)
            };
            if value != Value::Blank {
                filled.push((cell.pos, value));
            }
            if filled.len() > MAX_SHEET_CELLS {
                return Err(too_many_cells());
            }
        }
        Ok(filled)
    }

    /// The same for .xls and .ods, which calamine has read whole.
    fn filled_from_ranges(&mut self, title: &str) -> Result<Filled> {
        let values = self
            .sheets
            .worksheet_range(title)
            .map_err(|error| damaged(self.name, error))?;
        let formulas = self
            .sheets
            .worksheet_formula(title)
            .map_err(|error| damaged(self.name, error))?;
        let position = |start: Option<(u32, u32)>, row: usize, column: usize| {
            let (top, left) = start.unwrap_or_default();
            (top + row as u32, left + column as u32)
        };
        let mut filled = Filled::new();
        for (row, column, data) in values.used_cells() {
            self.meter.spend(500)?;
            filled.push((position(values.start(), row, column), value_of(data)));
        }
        // A program that writes .xls gives each formula an empty text as its value.
        let is_xls = matches!(self.sheets, Sheets::Xls(_));
        for (row, column, _) in formulas.used_cells() {
            let at = position(formulas.start(), row, column);
            match values.get_value(at) {
                None | Some(Data::Empty) => filled.push((at, Value::Formula)),
                Some(Data::String(text)) if is_xls && text.is_empty() => {
                    filled.push((at, Value::Formula))
                }
                _ => {}
            }
        }
        filled.retain(|(_, value)| *value != Value::Blank);
        Ok(filled)
    }
}

/// All the cells from A1 to the furthest value.
fn spread(filled: Filled) -> Result<Values> {
    let size = |of: fn(&(u32, u32)) -> u32| {
        filled
            .iter()
            .map(|(at, _)| (of(at) as usize).saturating_add(1))
            .max()
            .unwrap_or(0)
    };
    let (height, width) = (size(|at| at.0), size(|at| at.1));
    if height.saturating_mul(width) > MAX_SHEET_CELLS {
        return Err(too_many_cells());
    }
    let mut values = vec![Value::Blank; height * width];
    for ((row, column), value) in filled {
        values[row as usize * width + column as usize] = value;
    }
    Ok(Values { values, width })
}

fn value_of(data: &Data) -> Value {
    match data {
        Data::Empty => Value::Blank,
        Data::String(text) if text.trim().is_empty() => Value::Blank,
        Data::Int(whole) => Value::Number(Amount::Whole(*whole)),
        Data::Float(float) => number_of(*float).map_or(Value::Text("NaN".into()), Value::Number),
        Data::DateTime(stamp) => {
            let (year, month, day, hour, minute, ..) = stamp.to_ymd_hms_milli();
            Value::Text(format!("{year}-{month:02}-{day:02} {hour}:{minute:02}").into())
        }
        other => Value::Text(other.to_string().replace(['\t', '\r', '\n'], " ").into()),
    }
}

/// A number to the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3. One that fills
/// those digits, and agrees in all of them with a simple fraction, is that fraction.
fn number_of(value: f64) -> Option<Amount> {
    const MAX_DENOMINATOR: i64 = 1000;
    /// A larger number has too few decimals to tell a fraction from a coincidence.
    const MAX_FRACTION: f64 = 1e6;
    if value.fract() == 0.0 && value.abs() <= 2_f64.powi(53) {
        return Some(Amount::Whole(value as i64));
    }
    let kept = |value: f64| format!("{value:.14e}");
    let digits = kept(value);
    if !digits.contains("000e") && value.abs() < MAX_FRACTION {
        for bottom in 2..=MAX_DENOMINATOR {
            let top = (value * bottom as f64).round();
            let fraction = top / bottom as f64;
            if (fraction - value).abs() <= value.abs() * 1e-14 && kept(fraction) == digits {
                return Some(Amount::ratio(top as i64, bottom));
            }
        }
    }
    Numeral::parse(&digits)?.value()
}
