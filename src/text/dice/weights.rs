//! A table with faces along one edge, and their counts or chances in the cells.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::columns::Columns;
use super::die::Die;
use crate::base::budget::Budget;
use crate::text::amounts::Amount;
use crate::text::fault::Result;
use crate::text::grid::Cell;
use crate::text::numbers::Numbers;
use crate::text::table::Column;
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chances {
    No,
    /// Some dice sum to about 1, or are in percent, but not all sum to exactly 1.
    Nearly,
    Yes,
}

pub struct Weights<'a> {
    faces: Vec<Cell<'a>>,
    columns: Vec<Column<'a>>,
    /// Whether a die is a row, under a header of faces. Otherwise it is a column.
    is_across: bool,
    names: Option<Column<'a>>,
}

impl<'a> Weights<'a> {
    /// The table, if every header of its numbers is a face, as `6` and `P(6)` are.
    pub fn across(found: &Columns<'a>) -> Option<Self> {
        let face = |column: &Column<'a>| match column.head {
            Cell::Word { text, at, .. } if !words::is_serial(text) => {
                Some(Cell::of(words::numbered(text)?.1, at))
            }
            head => Some(head).filter(|head| head.is_number()),
        };
        let faces = found.numbers.iter().map(face).collect::<Option<_>>()?;
        Some(Self {
            faces,
            columns: found.numbers.clone(),
            is_across: true,
            names: found.names,
        })
    }

    /// The table, if its first column can be the faces of the others.
    pub fn down(found: &Columns<'a>) -> Option<Self> {
        let (faces, columns) = found.first_and_others();
        let fits = found.names.is_none() && found.table.header.is_some() && !columns.is_empty();
        fits.then(|| Self {
            faces: faces.cells().collect(),
            columns: columns.to_vec(),
            is_across: false,
            names: None,
        })
    }

    /// The table, if it holds chances or nearly does, and which.
    pub fn of_chances(found: &Columns<'a>, budget: &mut Budget) -> Option<(Self, Chances)> {
        let is_chance =
            |cell: Cell| !matches!(cell, Cell::Whole { value: ..0 | 2.., .. } | Cell::Word { .. });
        if !found.numbers.last()?.cells().all(is_chance) {
            return None;
        }
        // A first column that is a die, or pandas' index, is no edge of faces.
        let edge = found.row_numbers.unwrap_or(found.numbers[0]);
        let is_edge = edge.is_headed(words::heads_faces)
            || found.numbers[0].is_headed(words::heads_faces)
            || !(edge.is_headed(|x| words::is_serial(x) || words::numbered(x).is_some())
                || edge.cell(0).as_whole() == Some(0));
        let candidates = [Self::across(found), Self::down(found).filter(|_| is_edge)];
        candidates.into_iter().flatten().find_map(|table| {
            let chances = chances_in((0..table.count()).map(|die| table.weights(die)), budget);
            (chances != Chances::No).then_some((table, chances))
        })
    }

    pub fn count(&self) -> usize {
        if self.is_across {
            self.columns[0].cells().len()
        } else {
            self.columns.len()
        }
    }

    fn weights(&self, die: usize) -> impl Iterator<Item = Cell<'a>> {
        let cell = move |face: usize| {
            if self.is_across {
                self.columns[face].cell(die)
            } else {
                self.columns[die].cell(face)
            }
        };
        (0..self.faces.len()).map(cell)
    }

    pub fn dice(&self, numbers: &mut Numbers) -> Result<Vec<Die<'a>>> {
        // A bad face is reported once, and not for each die.
        for &face in &self.faces {
            numbers.amount(face)?;
        }
        numbers.check_cells()?;
        let die = |index: usize| {
            let name = if self.is_across {
                self.names.map(|names| names.cell(index))
            } else {
                Some(self.columns[index].head)
            };
            let at = self.weights(index).next().map_or(0, Cell::at);
            let pairs = self.faces.iter().copied().zip(self.weights(index));
            Die::weighted(pairs, at, numbers)?.named_in_table(name, numbers)
        };
        (0..self.count()).map(die).collect()
    }
}

/// Whether the cells of each die are chances that sum to 1 or 100%.
pub fn chances_in<'a>(
    dice: impl Iterator<Item = impl Iterator<Item = Cell<'a>>>,
    budget: &mut Budget,
) -> Chances {
    let mut numbers = Numbers::new(budget);
    let (mut has_fraction, mut has_percent, mut is_any_near, mut are_all_one) =
        (false, false, false, true);
    for cells in dice {
        let mut weights = Vec::new();
        for cell in cells {
            let is_readable = cell.is_number() || cell.is_blank();
            match is_readable.then(|| numbers.weight(cell).ok()).flatten() {
                Some(weight @ Amount::Whole(0 | 1)) => weights.push(weight),
                Some(Amount::Exact(weight)) if weight.numer() < weight.denom() => {
                    has_fraction = true;
                    weights.push(Amount::Exact(weight));
                }
                _ => return Chances::No,
            }
            has_percent |= matches!(cell, Cell::Numeral { text, .. } if text.ends_with('%'));
        }
        let Some(total) = Amount::sum(&weights).filter(|_| numbers.check_cells().is_ok()) else {
            return Chances::No;
        };
        are_all_one &= total == Amount::Whole(1);
        is_any_near |=
            (total.rational() - BigRational::one()).abs() <= Amount::ratio(1, 50).rational();
    }
    match (has_percent || (has_fraction && is_any_near), are_all_one) {
        (false, _) => Chances::No,
        (true, false) => Chances::Nearly,
        (true, true) => Chances::Yes,
    }
}
