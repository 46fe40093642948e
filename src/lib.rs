//! Exact solvers for two-player coin and dice games.
//!
//! This crate is the private core of the `gamesolve` Python package. Only the `python` module
//! knows of Python; everything else builds and tests without it.

pub mod budget;
pub mod coins;
pub mod dice;
pub mod error;
pub mod int;
#[cfg(feature = "python")]
mod python;
pub mod zerosum;
