//! Cells read as exact numbers.

use super::amounts::{Amount, Amounts};
use super::fault::{Fault, Place, Problem, Result, check_limit, quoted};
use super::grid::Cell;
use super::limits::{MAX_DIGITS, MAX_EXACT_NUMBERS, MAX_TOTAL_DIGITS};
use super::notation::find_die;
use super::numeral::{Numeral, is_grouped, is_missing, is_numeral};
use crate::base::budget::Budget;
use crate::base::error::with_commas;

const MOST_BAD_CELLS: usize = 10;
pub const PLAINLY: &str =
    "write decimal points, no thousands separators, and one kind of separator such as ', '";
pub const USE_ICEPOOL: &str = "list its faces, or build it with icepool and pass that";

/// Reads the numbers of one text, which must agree on a currency and a decimal mark.
///
/// A bad cell is noted and read as 0, so that one message can list them all. Nothing that was read
/// may be used until `finish` has passed.
pub struct Numbers<'b, 'w> {
    pub budget: &'b mut Budget<'w>,
    bad: Vec<Problem>,
    currency: Option<char>,
    mark: Option<char>,
    /// A number such as `1,250`, which is clear only if another shows the mark to be decimal.
    unclear: Option<Fault>,
    is_mark_decimal: bool,
    digits: usize,
    exact_count: usize,
    /// The faces that dice in notation have come to, which take no room in the text.
    pub notated_faces: usize,
}

impl<'b, 'w> Numbers<'b, 'w> {
    pub fn new(budget: &'b mut Budget<'w>) -> Self {
        Self {
            budget,
            bad: Vec::new(),
            currency: None,
            mark: None,
            unclear: None,
            is_mark_decimal: false,
            digits: 0,
            exact_count: 0,
            notated_faces: 0,
        }
    }

    /// A coin or a face.
    #[inline]
    pub fn amount(&mut self, cell: Cell) -> Result<Amount> {
        self.budget.spend(8)?;
        match cell {
            Cell::Whole { value, .. } => Ok(Amount::Whole(value)),
            _ => self.read(cell, false),
        }
    }

    /// A count or a chance, which may be a percentage. A blank counts nothing.
    pub fn weight(&mut self, cell: Cell) -> Result<Amount> {
        if cell.is_blank() {
            return Ok(Amount::Whole(0));
        }
        let weight = self.read(cell, true)?;
        if weight.is_negative() {
            let cause = format!("{} is a count or a chance", cell.shown());
            return self.note(cell.at(), cause, "use 0 or more");
        }
        Ok(weight)
    }

    /// Adds a coin to the others.
    #[inline]
    pub fn push(&mut self, cell: Cell, amounts: &mut Amounts) -> Result<()> {
        let amount = self.amount(cell)?;
        if self.exact_count > 0 {
            check_exact_count(amounts.count() + 1)?;
        }
        amounts.push(amount);
        Ok(())
    }

    /// Notes a bad cell.
    pub fn note(&mut self, at: Place, cause: String, remedy: &'static str) -> Result<Amount> {
        self.bad.push(Problem { at, cause, remedy });
        if self.bad.len() == MOST_BAD_CELLS {
            self.check_cells()?;
        }
        Ok(Amount::Whole(0))
    }

    /// Fails if any cell so far was bad.
    pub fn check_cells(&mut self) -> Result<()> {
        if self.bad.is_empty() {
            return Ok(());
        }
        self.bad.sort_by_key(|problem| problem.at);
        Err(Fault::Input(std::mem::take(&mut self.bad)))
    }

    /// Fails if any cell was bad or is still unclear.
    pub fn finish(&mut self) -> Result<()> {
        self.check_cells()?;
        self.unclear
            .take()
            .filter(|_| !self.is_mark_decimal)
            .map_or(Ok(()), Err)
    }

    fn read(&mut self, cell: Cell, may_be_percent: bool) -> Result<Amount> {
        let amount = match cell {
            Cell::Whole { value, .. } => return Ok(Amount::Whole(value)),
            Cell::Exact { value, .. } => Some(value.clone()),
            Cell::Numeral { text, .. } => match Numeral::parse(text) {
                Some(numeral) if may_be_percent || !numeral.is_percent => {
                    self.check_size(&numeral)?;
                    self.check_agreement(&numeral, cell)?;
                    numeral.value()
                }
                _ => None,
            },
            _ => None,
        };
        let Some(amount) = amount else {
            let (cause, remedy) = why_no_number(cell);
            return self.note(cell.at(), cause, remedy);
        };
        self.exact_count += usize::from(amount.whole().is_none());
        check_exact_count(self.exact_count)?;
        Ok(amount)
    }

    fn check_size(&mut self, numeral: &Numeral) -> Result<()> {
        let length = numeral.length();
        self.digits = self.digits.saturating_add(length);
        if length > MAX_DIGITS || self.digits > MAX_TOTAL_DIGITS {
            return Err(Fault::Limit(format!(
                "is past the limits of {} digits in a number and {} in all; scale the numbers down",
                with_commas(MAX_DIGITS),
                with_commas(MAX_TOTAL_DIGITS)
            )));
        }
        Ok(self.budget.spend(100 + length * length / 16)?)
    }

    fn check_agreement(&mut self, numeral: &Numeral, cell: Cell) -> Result<()> {
        if let Some(currency) = numeral.currency {
            let first = *self.currency.get_or_insert(currency);
            if currency != first {
                return Err(Fault::at(
                    cell.at(),
                    format!("{currency} follows {first}"),
                    "convert to one currency",
                ));
            }
        }
        let Some(mark) = numeral.mark else {
            return Ok(());
        };
        if mark != *self.mark.get_or_insert(mark) {
            return Err(Fault::at(
                cell.at(),
                "these numbers mix points and commas",
                PLAINLY,
            ));
        }
        let may_part_thousands = mark == ','
            || matches!(
                cell,
                Cell::Numeral {
                    is_by_semicolons: true,
                    ..
                }
            );
        if !may_part_thousands || !is_grouped(&cell.text()) {
            self.is_mark_decimal = true;
        } else if self.unclear.is_none() {
            let cause = format!(
                "{} could have a thousands separator or a decimal mark",
                cell.shown()
            );
            self.unclear = Some(Fault::at(
                cell.at(),
                cause,
                "delete the mark, or add a last 0",
            ));
        }
        Ok(())
    }
}

fn check_exact_count(count: usize) -> Result<()> {
    check_limit(
        count,
        MAX_EXACT_NUMBERS,
        "numbers, with fractions or long numbers among them",
    )
}

/// The cause and the remedy for a cell that gives no number.
fn why_no_number(cell: Cell) -> (String, &'static str) {
    let (text, shown) = (cell.text(), cell.shown());
    let mut pieces = text
        .split([' ', '\t', ',', ';'])
        .filter(|piece| !piece.is_empty())
        .take(20);
    let in_parentheses = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    match cell {
        Cell::Blank { .. } => (
            "an empty cell could be a zero or no number at all".into(),
            "write 0 or delete it",
        ),
        Cell::Formula { .. } => (
            "this formula was never worked out".into(),
            "open the workbook in a spreadsheet program and save it",
        ),
        Cell::Nested { .. } => (
            "this list is nested where a number belongs".into(),
            "give plain lists of numbers",
        ),
        Cell::Numeral { .. } if text.contains(['/', '⁄']) => {
            (format!("{shown} divides by zero"), "use a finite number")
        }
        Cell::Numeral { .. } => (
            format!("{shown} is not a number, but a chance"),
            "delete the %, or for dice pass `layout=\"weights\"`",
        ),
        _ if is_grouped(&text) => (
            format!("{shown} could be one number with a thousands separator or separate numbers"),
            PLAINLY,
        ),
        _ if is_missing(&text) => (
            format!("{shown} is not a finite number"),
            "correct it or delete it",
        ),
        _ if text.starts_with("...") || text.starts_with('…') => (
            format!("{shown} stands for numbers left out"),
            "write them all",
        ),
        _ if in_parentheses.is_some_and(is_numeral) => (
            format!("{shown} could be negative, as in accounts, or positive"),
            "use a sign instead",
        ),
        _ if pieces.clone().count() > 1 && pieces.all(is_numeral) => (
            format!("{shown} mixes separators, or holds a decimal comma or a thousands separator"),
            PLAINLY,
        ),
        _ if find_die(&text).is_some() => (not_a_plain_die(&text), USE_ICEPOOL),
        _ => (
            format!("{shown} is not a number"),
            "correct it or delete it",
        ),
    }
}

pub fn not_a_plain_die(text: &str) -> String {
    format!(
        "{} is not one plain die such as d6, 2d4+1 or d{{1,1,6}}, on a line of its own",
        quoted(text)
    )
}
