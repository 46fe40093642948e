//! The integer types over which a solver is written once.

use std::fmt::Debug;
use std::ops::{AddAssign, BitAnd, Shl, Shr, SubAssign};

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

/// `i32`, `i64`, `i128` or `BigInt`. The caller picks the narrowest in which no sum can overflow.
pub trait Int:
    Clone
    + Debug
    + Ord
    + Signed
    + Default
    + From<i32>
    + FromPrimitive
    + ToPrimitive
    + TryFrom<BigInt>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + BitAnd<Output = Self>
    + Into<BigInt>
    + for<'a> AddAssign<&'a Self>
    + for<'a> SubAssign<&'a Self>
    + Send
    + Sync
    + 'static
{
    /// The work of one addition, in the units of [`Budget`](crate::base::budget::Budget).
    #[inline]
    fn cost(&self) -> usize {
        1
    }

    /// The sum, leaving both terms in place.
    #[inline]
    fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        sum += other;
        sum
    }

    /// The difference, leaving both terms in place.
    #[inline]
    fn minus(&self, other: &Self) -> Self {
        let mut difference = self.clone();
        difference -= other;
        difference
    }
}

impl Int for i32 {}
impl Int for i64 {}
impl Int for i128 {}
impl Int for BigInt {
    fn cost(&self) -> usize {
        16 + self.iter_u64_digits().len()
    }
}
