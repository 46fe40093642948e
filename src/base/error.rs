//! Why a solver stopped without an answer.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// A wrong value. The message names the argument and the remedy.
    Input(String),
    /// Work past a documented limit.
    Limit(String),
    /// The watcher of the [`Budget`](crate::base::budget::Budget) asked to stop.
    Interrupted,
    /// A search had to give up. It catches this if it has an answer to fall back on.
    OutOf(Resource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Time,
    /// What the search allows itself, which is far less than the machine has.
    Memory,
}

pub type Result<T> = std::result::Result<T, Error>;

/// Brackets an argument within a message. `GameSolveError` in _base/errors.py takes it out again.
const MARK: char = '\u{fdd0}';

/// An argument for an error's message, written as in Python: `time_limit`, `rolls=2` or
/// `layout="rows"`. The command line shows it as its flag.
pub fn argument(written: impl fmt::Display) -> String {
    format!("{MARK}{written}{MARK}")
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) | Self::Limit(message) => out.write_str(message),
            Self::Interrupted => out.write_str("interrupted"),
            Self::OutOf(Resource::Time) => write!(
                out,
                "time ran out before any answer was found; raise {}",
                argument("time_limit")
            ),
            Self::OutOf(Resource::Memory) => out.write_str(
                "the search reached its limit of memory before any answer was found; ask for less",
            ),
        }
    }
}

impl std::error::Error for Error {}

/// A count as a message writes it: `25,000`.
pub fn with_commas(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", with_commas(count / 1000), count % 1000),
    }
}
