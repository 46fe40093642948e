//! Searches for the best new dice.

pub mod cycle;
pub mod new_die;
pub mod odds;
pub mod realize;
mod sums;
