//! Probabilities with small terms, as the searches compare them millions of times.

use std::cmp::Ordering;

use num_integer::Integer;
use num_rational::BigRational;

/// The tie rules under which P(a, b) + P(b, a) = 1, which the searches rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Reroll,
    Half,
}

impl Ties {
    /// The points for and against, whose ratio is the odds. Both are linear in the counts.
    pub fn points(self, wins: i64, ties: i64, losses: i64) -> (i64, i64) {
        match self {
            Self::Reroll => (wins, losses),
            Self::Half => (2 * wins + ties, 2 * losses + ties),
        }
    }

    /// The probability of prevailing, from counts of pairs of faces.
    pub fn chance(self, wins: i64, ties: i64, losses: i64) -> Chance {
        match self.points(wins, ties, losses) {
            (0, 0) => Chance::HALF,
            (ours, theirs) => Chance::new(ours, ours + theirs),
        }
    }
}

/// A fraction from 0 to 1, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chance {
    pub top: i64,
    pub bottom: i64,
}

impl Chance {
    pub const ZERO: Self = Self { top: 0, bottom: 1 };
    pub const HALF: Self = Self { top: 1, bottom: 2 };
    pub const ONE: Self = Self { top: 1, bottom: 1 };

    pub fn new(top: i64, bottom: i64) -> Self {
        let common = top.gcd(&bottom);
        Self {
            top: top / common,
            bottom: bottom / common,
        }
    }

    /// One minus this.
    pub fn complement(self) -> Self {
        Self {
            top: self.bottom - self.top,
            bottom: self.bottom,
        }
    }

    /// A sum that is at least zero when `ours` points against `theirs` reach this probability.
    /// No points at all give zero too, though they are worth one half.
    pub fn surplus(self, ours: i64, theirs: i64) -> i64 {
        (self.bottom - self.top) * ours - self.top * theirs
    }

    /// The least fraction above this one with a denominator up to `finest`. This must be below 1.
    pub fn next_above(self, finest: i64) -> Self {
        neighbours(self.top.into(), self.bottom.into(), finest).1
    }

    /// The greatest fraction below this one with a denominator up to `finest`. This must be
    /// above 0.
    pub fn next_below(self, finest: i64) -> Self {
        self.complement().next_above(finest).complement()
    }

    /// A fraction near the middle of `self < higher`, with a denominator up to `finest`. It is
    /// above `self`, and not above `higher` if that has such a denominator too.
    pub fn toward(self, higher: Self, finest: i64) -> Self {
        let top = i128::from(self.top) * i128::from(higher.bottom)
            + i128::from(higher.top) * i128::from(self.bottom);
        let bottom = 2 * i128::from(self.bottom) * i128::from(higher.bottom);
        neighbours(top, bottom, finest).1
    }
}

/// The neighbours `low <= top / bottom < high` among fractions with denominators up to `finest`,
/// by descending the Stern-Brocot tree many steps at a time.
fn neighbours(top: i128, bottom: i128, finest: i64) -> (Chance, Chance) {
    let (mut low, mut high) = (Chance::ZERO, Chance::ONE);
    // The distances from `low` up to the target and from there up to `high`, times denominators.
    let (mut under, mut over) = (top, bottom - top);
    while low.bottom + high.bottom <= finest {
        let (moving, fixed, gap, stride, reach) = if under >= over {
            let reach = under / over;
            (&mut low, high, &mut under, over, reach)
        } else {
            let reach = (over - 1).checked_div(under).unwrap_or(i128::MAX);
            (&mut high, low, &mut over, under, reach)
        };
        let steps = reach.min(((finest - moving.bottom) / fixed.bottom).into()) as i64;
        moving.top += steps * fixed.top;
        moving.bottom += steps * fixed.bottom;
        *gap -= i128::from(steps) * stride;
    }
    (low, high)
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        (i128::from(self.top) * i128::from(other.bottom))
            .cmp(&(i128::from(other.top) * i128::from(self.bottom)))
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<Chance> for BigRational {
    fn from(chance: Chance) -> Self {
        Self::new_raw(chance.top.into(), chance.bottom.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fractions(finest: i64) -> Vec<Chance> {
        let mut all: Vec<_> = (1..=finest)
            .flat_map(|bottom| (0..=bottom).map(move |top| Chance::new(top, bottom)))
            .collect();
        all.sort();
        all.dedup();
        all
    }

    #[test]
    fn neighbours_agree_with_listing_all_fractions() {
        for finest in 1..=12 {
            let grid = fractions(finest);
            for chance in fractions(20) {
                if let Some(&above) = grid.iter().find(|&&other| other > chance) {
                    assert_eq!(chance.next_above(finest), above);
                }
                if let Some(&below) = grid.iter().rfind(|&&other| other < chance) {
                    assert_eq!(chance.next_below(finest), below);
                }
            }
            for (at, &low) in grid.iter().enumerate() {
                for &high in &grid[at + 1..] {
                    let middle = low.toward(high, finest);
                    assert!(low < middle && middle <= high && middle.bottom <= finest);
                }
            }
        }
        assert_eq!(Chance::ZERO.toward(Chance::ONE, 101), Chance::new(51, 101));
    }

    #[test]
    fn ties_count_as_the_rule_says() {
        assert_eq!(Ties::Reroll.chance(4, 2, 3), Chance::new(4, 7));
        assert_eq!(Ties::Half.chance(4, 2, 3), Chance::new(5, 9));
        assert_eq!(Ties::Reroll.chance(0, 9, 0), Chance::HALF);
    }
}
