//! The margin of several rows and stacks, in O(n) steps and a sort of their blocks.

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::base::int::Int;
use crate::coins::margin::scan::add_valley;

/// The alternating sum of blocks, the first one first.
fn alternating<'a, T: Int>(blocks: impl DoubleEndedIterator<Item = &'a T>) -> T {
    blocks.rfold(T::zero(), |rest, block| block.minus(&rest))
}

/// `piles` gives the coins of each, and whether it is a stack.
pub fn margin<'a, T: Int>(
    piles: impl Iterator<Item = (&'a [T], bool)>,
    budget: &mut Budget,
) -> Result<T> {
    let (mut blocks, mut tails) = (Vec::new(), T::zero());
    for (coins, is_stack) in piles.filter(|(coins, _)| !coins.is_empty()) {
        budget.spend(16 * coins[0].cost())?;
        let before = blocks.len();
        let level = add_valley(coins, is_stack, &mut blocks, budget)?;
        if is_stack {
            // Fusion keeps the alternating sum, which is the last level but for its sign.
            let chain = alternating(blocks[before..].iter());
            tails += &match coins.len() % 2 {
                0 => -level - chain,
                _ => chain - level,
            };
        }
    }
    sort(&mut blocks, budget)?;
    let sum = alternating(blocks.iter().rev());
    Ok(if blocks.len() % 2 == 0 {
        sum + tails
    } else {
        sum - tails
    })
}

/// Sorts in pieces that are short enough for Ctrl-C.
fn sort<T: Int>(blocks: &mut [T], budget: &mut Budget) -> Result<()> {
    let work = blocks.len() * blocks.first().map_or(0, Int::cost);
    budget.spend(8 * work)?;
    if work <= 1 << 21 || blocks.len() < 2 {
        blocks.sort_unstable();
        return Ok(());
    }
    let (low, _, high) = blocks.select_nth_unstable(blocks.len() / 2);
    sort(low, budget)?;
    sort(high, budget)
}
