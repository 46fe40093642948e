//! Why a text was refused: the place, the cause and the remedy.

use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use crate::base::error::{Error, argument, with_commas};

/// Where a cell stands. Only the `Source` that made it can turn it into words.
pub type Place = u32;

pub type Result<T> = std::result::Result<T, Fault>;

#[derive(Debug)]
pub enum Fault {
    /// One problem, or several bad cells.
    Input(Vec<Problem>),
    /// What there is too much of, and the remedy.
    Limit(String),
    Stopped(Box<Error>),
}

#[derive(Debug)]
pub struct Problem {
    pub at: Place,
    pub cause: String,
    /// Arguments stand between backticks, as Python writes them.
    pub remedy: &'static str,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Stopped(Box::new(error))
    }
}

impl Fault {
    pub fn at(at: Place, cause: impl Into<String>, remedy: &'static str) -> Self {
        let cause = cause.into();
        Self::Input(vec![Problem { at, cause, remedy }])
    }
}

/// Refuses a `count` of `what` that is past `most`.
#[inline]
pub fn check_limit(count: usize, most: usize, what: &str) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Fault::Limit(format!(
        "has more than {} {what}, the limit; split it, or load it with NumPy and pass the array",
        with_commas(most)
    )))
}

/// A remedy with its arguments marked, so that each front end can spell them.
pub fn with_arguments(remedy: &str) -> String {
    let pieces = remedy.split('`').enumerate();
    let marked = pieces.map(|(index, piece)| match index % 2 {
        0 => piece.to_owned(),
        _ => argument(piece),
    });
    marked.collect()
}

/// Users' text in quotes, short and safe for a terminal.
pub fn quoted(text: &str) -> String {
    const MOST_SHOWN: usize = 40;
    let mut shown = String::from("'");
    for letter in text.chars().take(MOST_SHOWN) {
        match letter.general_category_group() {
            Group::Other | Group::Separator if letter != ' ' => {
                shown.extend(letter.escape_default())
            }
            _ => shown.push(letter),
        }
    }
    if text.chars().nth(MOST_SHOWN).is_some() {
        shown.push('…');
    }
    shown + "'"
}

/// The first few of some items, joined by commas.
pub fn abridged(items: impl Iterator<Item = String>) -> String {
    const MOST_SHOWN: usize = 12;
    let mut shown: Vec<_> = items.take(MOST_SHOWN + 1).collect();
    if shown.len() > MOST_SHOWN {
        shown[MOST_SHOWN] = "...".into();
    }
    shown.join(", ")
}
