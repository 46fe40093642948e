//! Searches for the best new dice.

pub mod cycle;
pub mod odds;
pub mod realize;
