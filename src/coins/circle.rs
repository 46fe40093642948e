//! Coins in a circle. The first move takes any coin, and leaves a line under the default rules.

use super::stacks::LEFT;
use super::window::Window;
use crate::budget::Budget;
use crate::error::Result;
use crate::int::Int;

/// The margin that each opening leads to, in O(n log n): a window slides over the doubled row.
pub fn openings<T: Int>(coins: &[T], budget: &mut Budget) -> Result<Vec<T>> {
    if coins.len() < 2 {
        return Ok(coins.to_vec());
    }
    let mut window = Window::new(coins, 2, [1, coins.len()], budget)?;
    let mut margins = Vec::with_capacity(coins.len());
    for coin in coins {
        window.shrink(LEFT, budget)?;
        margins.push(coin.minus(&window.margin_with(LEFT, budget)?));
        window.grow_right();
    }
    Ok(margins)
}

/// The best opening: by margin, then by the coin's value, then the lowest index.
pub fn best_opening<T: Int>(coins: &[T], margins: &[T]) -> Option<usize> {
    (0..coins.len())
        .rev()
        .max_by_key(|&index| (&margins[index], &coins[index]))
}
