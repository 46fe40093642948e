//! How many sets of dice there are of some kind, without holding them.
//!
//! [`cycles`] and [`go_first`] are the entries. docs/methods/counting.md has the methods.

mod census;
pub mod cycles;
mod estimate;
mod gaps;
pub mod go_first;
mod moves;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
