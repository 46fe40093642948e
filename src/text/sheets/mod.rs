//! Workbooks and frames, whose cells come already apart.

pub mod given;
mod meter;
mod ods;
mod packed;
pub mod workbook;
