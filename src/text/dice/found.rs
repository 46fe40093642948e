//! What the doubts look at.

use super::die::Die;
use super::options::Layout;
use crate::text::fault::Fault;
use crate::text::grid::{Cell, Row};

pub const AS_WEIGHTS: &str =
    "pass `layout=\"weights\"` for counts or chances, or `layout=\"rows\"` for faces";

/// The fault of a first line such as `Pupil,1,2,3`.
pub fn die_or_header(line: &Row) -> Fault {
    let cause = format!(
        "{} could be a die or a header of column numbers",
        line.shown()
    );
    let remedy = "pass `layout=\"rows\"` for a die; for a header, delete it or pass its word as \
        `name_column=`; or pass `layout=\"weights\"` if the lines below are counts";
    Fault::at(line.at, cause, remedy)
}

/// The dice of a text, of which there is at least one.
pub struct Found<'f, 'a> {
    pub dice: &'f [Die<'a>],
    /// The line of each die, if they have no header and are not columns.
    pub lines: &'f [Row<'a>],
    pub layout: Layout,
}

impl<'f, 'a> Found<'f, 'a> {
    /// Each die that has a line with no label and no brackets, and that line.
    pub fn bare(&self) -> impl Iterator<Item = (&'f Die<'a>, &'f Row<'a>)> + Clone + use<'f, 'a> {
        self.dice
            .iter()
            .zip(self.lines)
            .filter(|(_, line)| line.is_bare())
    }

    /// Whether these are several lines of plain faces.
    pub fn are_loose_lines(&self) -> bool {
        self.lines.len() > 1 && self.dice.iter().all(|die| die.is_loose)
    }

    pub fn are_unnamed_lines(&self) -> bool {
        self.are_loose_lines() && self.dice.iter().all(|die| die.name.is_none())
    }
}

/// What speaks for some whole numbers being counts of sides.
pub struct Counts {
    /// Whether they average at most 2 for each die, or are percentages.
    pub are_small: bool,
    /// Whether there are several dice, and all would have as many sides.
    pub have_one_sum: bool,
    pub have_zero: bool,
}

/// `None` unless each die's cells are blank or whole numbers from 0 up.
pub fn could_be_counts<'a>(
    dice: impl Iterator<Item = impl Iterator<Item = Cell<'a>>>,
) -> Option<Counts> {
    let mut counts = Counts {
        are_small: true,
        have_one_sum: true,
        have_zero: false,
    };
    let (mut first_sum, mut dice_count) = (None, 0);
    for cells in dice {
        let (mut sum, mut length) = (0_i64, 0);
        for cell in cells {
            let count = if cell.is_blank() {
                0
            } else {
                cell.as_whole().filter(|&count| count >= 0)?
            };
            counts.have_zero |= count == 0;
            (sum, length) = (sum.checked_add(count)?, length + 1);
        }
        counts.are_small &= sum <= 2 * length || sum == 100;
        counts.have_one_sum &= sum == *first_sum.get_or_insert(sum);
        dice_count += 1;
    }
    counts.have_one_sum &= dice_count > 1;
    Some(counts)
}
