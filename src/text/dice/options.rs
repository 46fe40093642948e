//! What the user says of a table of dice.

use crate::text::fault::{Fault, Result};
use crate::text::table::Pick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Rows,
    Columns,
    Weights,
    Long,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub layout: Option<Layout>,
    /// The columns of numbers. If empty, they are found by their shape.
    pub columns: Vec<Pick>,
    pub name_column: Option<Pick>,
    /// The most dice that a set holds.
    pub most_dice: usize,
}

/// The arguments after which a doubt is not asked.
#[derive(Clone, Copy)]
pub(super) enum SettledBy {
    Layout,
    Columns,
    LayoutOrColumns,
    /// Only a change to the text.
    Nothing,
}

impl Options {
    /// Asks each doubt that these options leave open, and fails with the first that refuses.
    pub(super) fn ask<Found>(
        &self,
        doubts: &[(impl Fn(&Found) -> Option<Fault>, SettledBy)],
        found: &Found,
    ) -> Result<()> {
        let mut open = doubts.iter().filter(|(_, by)| !self.settles(*by));
        open.find_map(|(test, _)| test(found)).map_or(Ok(()), Err)
    }

    fn settles(&self, settled_by: SettledBy) -> bool {
        let (has_layout, has_columns) = (self.layout.is_some(), !self.columns.is_empty());
        match settled_by {
            SettledBy::Layout => has_layout,
            SettledBy::Columns => has_columns,
            SettledBy::LayoutOrColumns => has_layout || has_columns,
            SettledBy::Nothing => false,
        }
    }

    pub(super) fn picks_any(&self) -> bool {
        !self.columns.is_empty() || self.name_column.is_some()
    }
}
