//! Sets of dice as bits, and square matrices of them.

use crate::budget::Budget;
use crate::error::Result;

/// A row of bits for each die. Bits past the last die are 0.
#[derive(Clone, Debug)]
pub struct BitMatrix {
    size: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    pub fn empty(size: usize) -> Self {
        Self {
            size,
            words: vec![0; size * size.div_ceil(64)],
        }
    }

    /// Each call of `bit(row, column)` costs `work`.
    pub fn from_fn(
        size: usize,
        bit: impl Fn(usize, usize) -> bool,
        work: usize,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut matrix = Self::empty(size);
        let width = size.div_ceil(64);
        // A word at a time down the rows, so that a table read both ways stays in cache.
        for word in 0..width {
            for row in 0..size {
                let columns = word * 64..size.min(word * 64 + 64);
                budget.spend(work * columns.len())?;
                let bits = columns.map(|column| u64::from(bit(row, column)) << (column % 64));
                matrix.words[row * width + word] = bits.sum();
            }
        }
        Ok(matrix)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        let width = self.size.div_ceil(64);
        &self.words[row * width..][..width]
    }
}

/// Whether two sets share a member.
#[inline]
pub fn meet(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}
