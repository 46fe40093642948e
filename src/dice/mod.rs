//! Odds between dice, and dice made to order.

pub mod cycles;
pub mod design;
pub mod die;
pub mod duel;
pub mod fairness;
pub mod order;
pub mod sum;
pub mod table;

mod bits;
mod cost;
mod guarantee;
mod product;
mod recurrence;
mod shape;
mod sweep;
#[cfg(test)]
mod testing;

pub use shape::MAX_FACES;
