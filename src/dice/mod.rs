//! Odds between dice, and dice made to order.

pub mod design;
