//! Odds between dice, and dice made to order.

pub mod design;
pub mod die;
pub mod duel;
pub mod guarantee;
pub mod sum;
pub mod table;

mod bits;
mod cost;
mod product;
mod recurrence;
mod shape;
pub mod sweep;
#[cfg(test)]
mod testing;

pub use shape::MAX_FACES;
