//! What every source becomes: rows of cells. A list in brackets is a row, and may hold others.

use std::borrow::Cow;

use bumpalo::Bump;

use super::amounts::Amount;
use super::fault::{Place, quoted};
use super::numeral::{is_broken_number, is_numeral, is_stamp, plain_whole};

pub struct Grid<'a> {
    /// Every row but the blank ones and the comments.
    pub rows: Vec<Row<'a>>,
    /// The comments near the top, each with the index of the row below it. One may be a header.
    pub comments: Vec<(usize, Row<'a>)>,
    /// Where the cells live, and where a form may put rows of its own.
    pub arena: &'a Bump,
}

/// What parts the cells of a row, from the weakest mark to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    /// Nothing, since the row is one cell.
    None,
    /// Any run of white space.
    Space,
    Comma,
    Tab,
    Semicolon,
    Bar,
    /// The cells came apart, from JSON, a workbook or a frame.
    Given,
}

impl Separator {
    pub fn mark(self) -> u8 {
        match self {
            Self::None | Self::Space => b' ',
            Self::Comma | Self::Given => b',',
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
        }
    }

    /// Whether it shows where each cell ends, as spaces do not.
    pub fn delimits(self) -> bool {
        self > Self::Space
    }

    /// Whether rows with these two separators can belong to one list or table.
    pub fn goes_with(self, other: Self) -> bool {
        let is_white = |separator| matches!(separator, Self::Space | Self::Tab);
        self == other || self.min(other) == Self::None || (is_white(self) && is_white(other))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    Blank {
        at: Place,
    },
    Whole {
        at: Place,
        value: i64,
    },
    /// Any other number of a workbook or a frame.
    Exact {
        at: Place,
        value: &'a Amount,
    },
    /// Any other number of a text. Beside semicolons, a point may part thousands.
    Numeral {
        at: Place,
        text: &'a str,
        is_by_semicolons: bool,
    },
    Word {
        at: Place,
        text: &'a str,
        is_quoted: bool,
    },
    /// A formula whose value the workbook does not hold.
    Formula {
        at: Place,
    },
    /// A list, or a named value, within a list.
    Nested {
        at: Place,
        row: &'a Row<'a>,
    },
}

impl<'a> Cell<'a> {
    /// The cell that holds just this text.
    #[inline]
    pub fn of(text: &'a str, at: Place) -> Self {
        if let Some(value) = plain_whole(text) {
            Self::Whole { at, value }
        } else if text.is_empty() {
            Self::Blank { at }
        } else if !text.as_bytes()[0].is_ascii_alphabetic() && is_numeral(text) {
            Self::Numeral {
                at,
                text,
                is_by_semicolons: false,
            }
        } else {
            Self::word(text, at)
        }
    }

    pub fn word(text: &'a str, at: Place) -> Self {
        Self::Word {
            at,
            text,
            is_quoted: false,
        }
    }

    pub fn at(self) -> Place {
        match self {
            Self::Blank { at }
            | Self::Whole { at, .. }
            | Self::Exact { at, .. }
            | Self::Numeral { at, .. }
            | Self::Word { at, .. }
            | Self::Formula { at }
            | Self::Nested { at, .. } => at,
        }
    }

    /// Where its text ends, if it is unquoted and in a text.
    pub fn end(self) -> Place {
        self.at() + self.text().len() as Place
    }

    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Blank { .. } => "".into(),
            Self::Whole { value, .. } => value.to_string().into(),
            Self::Exact { value, .. } => value.rational().to_string().into(),
            Self::Numeral { text, .. } | Self::Word { text, .. } => text.into(),
            Self::Formula { .. } => "=".into(),
            Self::Nested { .. } => "[...]".into(),
        }
    }

    /// The text, for a message.
    pub fn shown(self) -> String {
        quoted(&self.text())
    }

    pub fn as_word(self) -> Option<&'a str> {
        match self {
            Self::Word { text, .. } => Some(text),
            _ => None,
        }
    }

    /// A whole number, which may be written as `01` or `1.0`.
    pub fn as_whole(self) -> Option<i64> {
        match self {
            Self::Whole { value, .. } => Some(value),
            Self::Numeral { text, .. } => {
                let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
                whole
                    .parse()
                    .ok()
                    .filter(|_| decimals.bytes().all(|digit| digit == b'0'))
            }
            _ => None,
        }
    }

    pub fn as_nested(self) -> Option<&'a Row<'a>> {
        match self {
            Self::Nested { row, .. } => Some(row),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank { .. })
    }

    /// Whether it is how JSON or Python writes a missing value.
    pub fn is_null(self) -> bool {
        matches!(self.as_word(), Some("null" | "None"))
    }

    pub fn is_quoted(self) -> bool {
        matches!(self, Self::Word { is_quoted, .. } if is_quoted)
    }

    pub fn is_number(self) -> bool {
        matches!(
            self,
            Self::Whole { .. } | Self::Exact { .. } | Self::Numeral { .. }
        )
    }

    /// Whether it was meant to hold numbers, well written or not.
    pub fn is_data(self) -> bool {
        match self {
            Self::Blank { .. } => false,
            Self::Word { text, .. } => is_broken_number(text),
            _ => true,
        }
    }

    /// Whether it can only be a name or a remark.
    pub fn is_plain_word(self) -> bool {
        self.as_word()
            .is_some_and(|word| !is_broken_number(word) && !is_stamp(word))
    }
}

/// A line, a list in brackets, or a named value within one.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The name before the cells, where punctuation ends it.
    pub label: Option<&'a Cell<'a>>,
    /// A line's cells stop at the last that is not blank.
    pub cells: &'a [Cell<'a>],
    pub at: Place,
    pub separator: Separator,
    pub is_bracketed: bool,
    /// Whether a blank line or a rule follows.
    pub has_gap_below: bool,
    /// Whether a space follows its first separator, as in `6, 9`.
    pub is_padded: bool,
}

impl<'a> Row<'a> {
    pub fn new(cells: &'a [Cell<'a>], at: Place, separator: Separator) -> Self {
        Self {
            label: None,
            cells,
            at,
            separator,
            is_bracketed: false,
            has_gap_below: false,
            is_padded: false,
        }
    }

    /// A list whose cells came apart.
    pub fn list(cells: &'a [Cell<'a>], at: Place) -> Self {
        Self {
            is_bracketed: true,
            ..Self::new(cells, at, Separator::Given)
        }
    }

    /// The same row with other cells, which are put in the arena.
    pub fn with_cells(self, cells: impl IntoIterator<Item = Cell<'a>>, arena: &'a Bump) -> Self {
        let cells = arena.alloc_slice_copy(&cells.into_iter().collect::<Vec<_>>());
        Self { cells, ..self }
    }

    /// The row as a cell of a list.
    pub fn nested(self, arena: &'a Bump) -> Cell<'a> {
        Cell::Nested {
            at: self.at,
            row: arena.alloc(self),
        }
    }

    /// Whether it has neither a label nor brackets.
    pub fn is_bare(&self) -> bool {
        self.label.is_none() && !self.is_bracketed
    }

    /// The cell at `index`, which is blank past the end.
    #[inline]
    pub fn cell(&self, index: usize) -> Cell<'a> {
        self.cells
            .get(index)
            .copied()
            .unwrap_or_else(|| Cell::Blank {
                at: match self.cells.last() {
                    _ if self.separator == Separator::Given && !self.is_bracketed => {
                        self.at + index as Place
                    }
                    Some(last) => last.end() + 1,
                    None => self.at,
                },
            })
    }

    /// The cells from the first that is not blank: a table need not start in the first column.
    #[inline]
    pub fn filled(&self) -> &'a [Cell<'a>] {
        let first = self.cells.iter().position(|cell| !cell.is_blank());
        &self.cells[first.filter(|_| !self.is_bracketed).unwrap_or(0)..]
    }

    pub fn first(&self) -> Cell<'a> {
        self.filled()
            .first()
            .copied()
            .unwrap_or(Cell::Blank { at: self.at })
    }

    /// The lists and named values that it holds.
    pub fn parts(&self) -> impl Iterator<Item = &'a Row<'a>> + Clone + use<'a> {
        self.cells.iter().filter_map(|cell| cell.as_nested())
    }

    pub fn has_parts(&self) -> bool {
        self.is_bracketed && self.parts().next().is_some()
    }

    /// The label's text, if it is a word.
    pub fn key(&self) -> &'a str {
        self.label.and_then(|label| label.as_word()).unwrap_or("")
    }

    /// The first cells, joined as they were written.
    pub fn text(&self) -> String {
        let padding = if self.is_padded { " " } else { "" };
        let cells: Vec<_> = self.cells.iter().take(40).map(|cell| cell.text()).collect();
        cells.join(&format!("{}{padding}", self.separator.mark() as char))
    }

    pub fn shown(&self) -> String {
        quoted(&self.text())
    }
}

/// The cells without the blanks at their end.
pub fn unpadded<'c, 'a>(cells: &'c [Cell<'a>]) -> &'c [Cell<'a>] {
    let last = cells.iter().rposition(|cell| !cell.is_blank());
    &cells[..last.map_or(0, |last| last + 1)]
}

/// The 0 or 1 from which the cells count up, if they do.
pub fn counts_from<'a>(cells: impl IntoIterator<Item = Cell<'a>>) -> Option<i64> {
    let mut wholes = cells.into_iter().map(Cell::as_whole);
    let start = wholes.next()?.filter(|start| matches!(start, 0 | 1))?;
    wholes
        .zip(start + 1..)
        .all(|(whole, due)| whole == Some(due))
        .then_some(start)
}
