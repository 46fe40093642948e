//! The most that is read. docs/limits.md states each of these.

use super::fault::Fault;
use crate::base::error::with_commas;

/// Bytes in a file, or in a text as UTF-8. So every place in a text fits a `u32`.
pub const MAX_BYTES: usize = 1 << 28;
/// Cells in a text or a frame.
pub const MAX_CELLS: usize = 25_000_000;
/// Lines and lists in a text that holds more than whole numbers and white space.
pub const MAX_ROWS: usize = 12_000_000;
/// Numbers in a text, once any of them is a fraction or needs more than 64 bits.
pub const MAX_EXACT_NUMBERS: usize = 4_000_000;
/// Digits in one number when it is written out: `1e999999999` is short to write.
pub const MAX_DIGITS: usize = 20_000;
/// Digits in all such numbers of one text.
pub const MAX_TOTAL_DIGITS: usize = 300_000_000;
/// Brackets within brackets.
pub const MAX_DEPTH: usize = 16;
/// Cells of a sheet, from A1 to the furthest value.
pub const MAX_SHEET_CELLS: usize = 1 << 23;
/// Bytes in a workbook once it is unpacked.
pub const MAX_UNPACKED: u64 = 1 << 28;

/// The refusal of a sheet past [`MAX_SHEET_CELLS`].
pub fn too_many_cells() -> Fault {
    Fault::Limit(format!(
        "spans more than {} cells, the limit; copy the data to a new workbook, without far-off cells",
        with_commas(MAX_SHEET_CELLS)
    ))
}
