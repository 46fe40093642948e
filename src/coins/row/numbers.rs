//! A row of whole numbers, held in the narrowest type in which no solver can overflow.

use std::borrow::Cow;

use num_bigint::BigInt;

use crate::base::budget::Budget;
use crate::base::error::{Error, Result, with_commas};
use crate::base::int::Int;
use crate::coins::margin::stream::{Source, append};
use crate::coins::work::{addition_cost, collect};

/// The most coins that are held.
pub const MAX_HELD: usize = 10_000_000;
/// The most bits in a coin. Converting one cannot be interrupted.
const MAX_COIN_BITS: usize = 1 << 26;
/// Nor can crossing a chunk, so a margin gets more room than a position only up to this size.
const MAX_SCANNED_BITS: usize = 1 << 19;
/// What a big integer takes up beside its digits.
const BIG_OVERHEAD_BYTES: usize = 64;
/// No solver forms a number past 2⁵ times the sum of the coins' sizes. The widest are in a
/// circle's window: blocks reach twice that sum, and offsets six times a block.
const HEADROOM_BITS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Numbers {
    Narrow(Vec<i64>),
    Wide(Vec<i128>),
    Big(Vec<BigInt>),
}

/// Evaluates `$body` with `$values` bound to the vector inside `$numbers`, whatever its type.
#[macro_export]
macro_rules! with_numbers {
    ($numbers:expr, |$values:ident| $body:expr) => {
        match $numbers {
            $crate::coins::row::numbers::Numbers::Narrow($values) => $body,
            $crate::coins::row::numbers::Numbers::Wide($values) => $body,
            $crate::coins::row::numbers::Numbers::Big($values) => $body,
        }
    };
}

/// Wraps a solver's results as they are.
macro_rules! wrap {
    ($($variant:ident($int:ty)),*) => {$(
        impl From<Vec<$int>> for Numbers {
            fn from(values: Vec<$int>) -> Self {
                Self::$variant(values)
            }
        }
    )*};
}
wrap!(Narrow(i64), Wide(i128), Big(BigInt));

impl Default for Numbers {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

/// What a row is held for, which decides how much memory it may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The margin alone, which needs little beside the row.
    Margin,
    /// A position, whose solvers need about eight numbers for each coin.
    Position,
}

impl Purpose {
    /// Refuses `count` coins, the largest of which has `bits` bits, if they are too many to hold.
    pub fn check(self, count: usize, bits: usize) -> Result<()> {
        let mebibytes = match self {
            Self::Margin if bits <= MAX_SCANNED_BITS => 256,
            _ => 80,
        };
        let remedy = match self {
            Self::Margin => "pass fewer, or an array of integers or prices",
            Self::Position => "pass fewer, or use margin() on an array for the result alone",
        };
        let bytes = count.saturating_mul(BIG_OVERHEAD_BYTES + bits / 8);
        let message = if count > MAX_HELD {
            let (count, most) = (with_commas(count), with_commas(MAX_HELD));
            format!("there are {count} coins, past the limit of {most}; {remedy}")
        } else if bits > MAX_COIN_BITS {
            let most = with_commas(MAX_COIN_BITS);
            format!("a coin has more than {most} bits, the limit; scale the coins down")
        } else if !fits_wide(count, bits) && bytes > mebibytes << 20 {
            format!(
                "there are {} coins of up to {} bits over their common denominator, past the \
                 limit of {mebibytes} MiB; use fewer or rounder coins",
                with_commas(count),
                with_commas(bits),
            )
        } else {
            return Ok(());
        };
        Err(Error::Limit(message))
    }
}

/// Whether any `count` coins of at most `bits` bits can be solved in `i128`.
pub fn fits_wide(count: usize, bits: usize) -> bool {
    let count_bits = usize::BITS - count.leading_zeros();
    bits + (count_bits + HEADROOM_BITS) as usize <= 127
}

impl Numbers {
    /// Holds coins, of which there are at most [`MAX_HELD`].
    pub fn from_narrow(coins: Vec<i64>, budget: &mut Budget) -> Result<Self> {
        let fits = |size: u128| size >> (63 - HEADROOM_BITS) == 0;
        // A bound on the largest size is far quicker to find than the sum, and nearly always does.
        let bound = coins.iter().fold(0, |all, coin| all | coin.unsigned_abs());
        if fits(u128::from(bound) * coins.len() as u128)
            || fits(
                coins
                    .iter()
                    .map(|coin| u128::from(coin.unsigned_abs()))
                    .sum(),
            )
        {
            return Ok(Self::Narrow(coins));
        }
        collect(coins.into_iter().map(i128::from), 4, budget).map(Self::Wide)
    }

    /// Holds coins of any size that `i128` has.
    pub fn from_wide(coins: Vec<i128>, budget: &mut Budget) -> Result<Self> {
        let sizes = coins.iter().map(|coin| coin.unsigned_abs());
        let size = sizes.fold(0, u128::saturating_add);
        if size >> (63 - HEADROOM_BITS) == 0 {
            collect(coins.iter().map(|&coin| coin as i64), 4, budget).map(Self::Narrow)
        } else if size >> (127 - HEADROOM_BITS) == 0 {
            Ok(Self::Wide(coins))
        } else {
            collect(coins.into_iter().map(BigInt::from), 32, budget).map(Self::Big)
        }
    }

    /// Copies the coins of `source`.
    pub fn from_source(source: &dyn Source<i64>, budget: &mut Budget) -> Result<Self> {
        Purpose::Position.check(source.count(), 64)?;
        let mut coins = Vec::with_capacity(source.count());
        append(source, &mut coins, budget)?;
        Self::from_narrow(coins, budget)
    }

    pub fn count(&self) -> usize {
        with_numbers!(self, |values| values.len())
    }

    pub fn at(&self, place: usize) -> BigInt {
        match self {
            Self::Narrow(values) => values[place].into(),
            Self::Wide(values) => values[place].into(),
            Self::Big(values) => values[place].clone(),
        }
    }

    /// The greatest number, or 0 if there is none.
    pub fn greatest(&self) -> BigInt {
        with_numbers!(self, |values| values
            .iter()
            .max()
            .cloned()
            .map_or(BigInt::ZERO, Into::into))
    }
}

/// Any of the types as the widest, within [`with_numbers`].
pub fn big(value: impl Int) -> BigInt {
    value.into()
}

/// The coin at a place, which may have gone once round the end of `row`.
pub fn round<T>(row: &[T], place: usize) -> &T {
    &row[place.checked_sub(row.len()).unwrap_or(place)]
}

/// `count` coins from place `start` on, going round the end of `row`, and negated if asked.
/// They are borrowed unless one of those applies.
pub fn arc<'a, T: Int>(
    row: &'a [T],
    start: usize,
    count: usize,
    negate: bool,
    budget: &mut Budget,
) -> Result<Cow<'a, [T]>> {
    if !negate && let Some(coins) = row.get(start..start + count) {
        return Ok(coins.into());
    }
    let coins = (start..start + count).map(|place| {
        let coin = round(row, place).clone();
        if negate { -coin } else { coin }
    });
    collect(coins, 4 * addition_cost(row), budget).map(Cow::Owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::rules::{Rules, Take};
    use crate::coins::solver::Line;
    use crate::coins::words::Player;
    use crate::coins::{circle, naive};

    #[test]
    fn the_type_widens_where_the_headroom_ends() {
        let budget = &mut Budget::unlimited();
        let mut held = |size: i128| Numbers::from_wide(vec![size - 1, -1], budget).unwrap();
        assert!(matches!(held((1 << 58) - 1), Numbers::Narrow(_)));
        assert!(matches!(held(1 << 58), Numbers::Wide(_)));
        assert!(matches!(held((1 << 122) - 1), Numbers::Wide(_)));
        assert!(matches!(held(1 << 122), Numbers::Big(_)));
        let mut held = |size: i64| Numbers::from_narrow(vec![size - 1, -1], budget).unwrap();
        assert!(matches!(held((1 << 58) - 1), Numbers::Narrow(_)));
        assert!(matches!(held(1 << 58), Numbers::Wide(_)));
    }

    /// Tests are built with overflow checks.
    #[test]
    fn no_solver_overflows_at_the_edge_of_the_narrow_type() {
        let budget = &mut Budget::unlimited();
        for row in naive::all_rows(7) {
            let size: i64 = row.iter().map(|coin| coin.abs()).sum();
            let unit = ((1 << (63 - HEADROOM_BITS)) - 1) / size.max(1);
            let coins: Vec<_> = row.iter().map(|coin| coin * unit).collect();
            for take in [1, 3] {
                let rules = &Rules {
                    take: Take::up_to(take),
                    ..Rules::default()
                };
                let [small, large] = [&row, &coins].map(|coins| Line {
                    coins,
                    rules,
                    mover: Player::First,
                });
                assert_eq!(
                    large.margin(budget),
                    Ok(small.margin(budget).unwrap() * unit)
                );
                assert_eq!(large.best_line(9, budget), small.best_line(9, budget));
            }
            let margins = circle::openings(&row, &Rules::default(), budget).unwrap();
            let scaled = margins.iter().map(|margin| margin * unit);
            assert_eq!(
                circle::openings(&coins, &Rules::default(), budget),
                Ok(scaled.collect())
            );
        }
    }

    #[test]
    fn limits_depend_on_the_purpose_and_the_size_of_the_coins() {
        let limits = [
            (Purpose::Position, MAX_HELD, 98),
            (Purpose::Position, 1 << 20, 128),
            (Purpose::Margin, 1 << 21, 512),
            (Purpose::Margin, 9, MAX_COIN_BITS),
        ];
        for (purpose, count, bits) in limits {
            assert_eq!(purpose.check(count, bits), Ok(()));
            assert!(purpose.check(count + 1, bits).is_err());
            assert!(purpose.check(count, bits + 8).is_err());
        }
    }

    #[test]
    fn an_arc_goes_round_the_end() {
        let budget = &mut Budget::unlimited();
        let row = [1_i64, 2, 3, 4];
        assert_eq!(*arc(&row, 3, 3, false, budget).unwrap(), [4, 1, 2]);
        assert_eq!(*arc(&row, 1, 2, true, budget).unwrap(), [-2, -3]);
        assert!(matches!(
            arc(&row, 1, 3, false, budget),
            Ok(Cow::Borrowed(_))
        ));
    }
}
