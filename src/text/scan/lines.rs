//! A text as a grid, line by line.
//!
//! ```text
//! line    = comment | rule | "sep=" separator | [bullet] content
//! content = lists | "output" die ["named" name] | group group {group} | [label] cells
//! group   = [word "="] number "," number "," number {"," number}
//! ```

use bumpalo::Bump;

use super::cut::Cutter;
use super::json::json_in;
use super::labels::label_in;
use super::lists::{Lists, holds_list};
use super::margins::{
    after_bullet, after_number, comment_in, has_loose_dash, is_numbered_list, is_rule,
};
use super::separators::{Style, declared_in, starts_as_number};
use crate::base::budget::Budget;
use crate::text::fault::{Fault, Place, Result};
use crate::text::grid::{Cell, Grid, Row, Separator};
use crate::text::notation::{find_die, starts_as_die};
use crate::text::numeral::{is_grouped, is_numeral, plain_whole};

/// A comment further down than this many rows is no header.
const ROWS_NEAR_TOP: usize = 40;
/// The most bytes in a quoted cell that holds line ends.
const LONGEST_BROKEN_CELL: usize = 5000;

/// The grid of a text whose lines end in `\n`.
pub fn grid_of<'a>(text: &'a str, arena: &'a Bump, budget: &mut Budget) -> Result<Grid<'a>> {
    let mut grid = Grid {
        rows: Vec::new(),
        comments: Vec::new(),
        arena,
    };
    if let Some(row) = json_in(text, &mut Cutter::new(arena, budget))? {
        grid.rows.push(row);
        return Ok(grid);
    }
    let cutter = Cutter::new(arena, budget);
    let mut lines = Lines {
        text,
        style: Style::of(text),
        cutter,
        grid,
        is_boxed: None,
        is_numbered: None,
    };
    let mut start = 0;
    while start < text.len() {
        start = lines.read(start)? + 1;
    }
    match lines.grid.comments.last() {
        Some((_, comment)) if lines.grid.rows.is_empty() => Err(Fault::at(
            comment.at,
            "there are only comments, and no numbers",
            "add some",
        )),
        _ => Ok(lines.grid),
    }
}

struct Lines<'a, 'b, 'w> {
    text: &'a str,
    style: Style,
    cutter: Cutter<'a, 'b, 'w>,
    grid: Grid<'a>,
    /// Whether its table has bars at both edges, as in Markdown.
    is_boxed: Option<bool>,
    is_numbered: Option<bool>,
}

impl<'a> Lines<'a, '_, '_> {
    /// Where a slice of the text starts.
    fn place(&self, slice: &str) -> Place {
        (slice.as_ptr().addr() - self.text.as_ptr().addr()) as Place
    }

    fn line_end(&self, from: usize) -> usize {
        memchr::memchr(b'\n', &self.text.as_bytes()[from..])
            .map_or(self.text.len(), |end| from + end)
    }

    /// Reads the line at `start`, and any that continue it. Returns where the last one ends.
    fn read(&mut self, start: usize) -> Result<usize> {
        let mut end = self.line_end(start);
        let line = &self.text[start..end];
        self.cutter.spend(20 + line.len())?;
        if let Some(value) = plain_whole(line) {
            let row = self.cutter.single(Cell::Whole {
                at: start as Place,
                value,
            })?;
            self.grid.rows.push(row);
        } else if is_only_cells(line) {
            self.add_cells(line, None)?;
        } else if let Some(comment) = comment_in(line) {
            self.add_comment(comment);
        } else if is_rule(line) || declared_in(line).is_some() {
            self.add_gap();
        } else {
            end = self.end_of_broken_cell(start, end).unwrap_or(end);
            let content = self.without_bullet(&self.text[start..end])?;
            if !self.add_output(content)? && !self.add_groups(content)? {
                if holds_list(content) {
                    return self.add_lists(content);
                }
                self.add_labelled(content)?;
            }
        }
        Ok(end)
    }

    fn add_gap(&mut self) {
        let count = self.grid.rows.len();
        let comment = self
            .grid
            .comments
            .last_mut()
            .filter(|(below, _)| *below == count);
        if let Some(above) = comment.map(|(_, row)| row).or(self.grid.rows.last_mut()) {
            above.has_gap_below = true;
        }
    }

    fn add_comment(&mut self, comment: &'a str) {
        let below = self.grid.rows.len();
        if below < ROWS_NEAR_TOP {
            // A comment may use quotes as it likes.
            let text = if comment.contains('"') {
                &comment[..0]
            } else {
                comment.trim_start()
            };
            let at = self.place(text);
            let row = self
                .cutter
                .cut(text, at)
                .unwrap_or(Row::new(&[], at, Separator::None));
            self.grid.comments.pop_if(|(earlier, _)| *earlier == below);
            self.grid.comments.push((below, row));
        }
    }

    /// CSV lets a cell in quotes hold line ends. Returns where the line of its last quote ends.
    fn end_of_broken_cell(&self, start: usize, mut end: usize) -> Option<usize> {
        let line = &self.text[start..end];
        let is_open = |text: &str| !text.matches('"').count().is_multiple_of(2);
        let opens_cell = line.starts_with('"')
            || [",\"", ";\"", "\t\"", "|\""]
                .iter()
                .any(|x| line.contains(x));
        if !opens_cell || !is_open(line) {
            return None;
        }
        let last = self.text.len().min(end + LONGEST_BROKEN_CELL);
        while end < last {
            let next = end + 1;
            end = self.line_end(next);
            if is_open(&self.text[next..end]) {
                return Some(end);
            }
        }
        None
    }

    fn without_bullet(&mut self, line: &'a str) -> Result<&'a str> {
        let at = self.place(line.trim_start());
        if has_loose_dash(line) {
            let cause = "this dash could be a minus sign or a list's bullet";
            return Err(Fault::at(
                at,
                cause,
                "join a minus to its number, or delete the dash",
            ));
        }
        let Some((_, item)) = after_number(line) else {
            return Ok(after_bullet(line).unwrap_or(line));
        };
        if !starts_as_number(item)
            || *self
                .is_numbered
                .get_or_insert_with(|| is_numbered_list(self.text))
        {
            return Ok(item);
        }
        let cause = "the first number could be an item's number or one of the others";
        Err(Fault::at(
            at,
            cause,
            "number the items from 1, or delete the mark after it",
        ))
    }

    /// AnyDice's `output d6 named "plain"`.
    fn add_output(&mut self, line: &'a str) -> Result<bool> {
        let Some((word, rest)) = line.trim().split_at_checked("output ".len()) else {
            return Ok(false);
        };
        if !word.eq_ignore_ascii_case("output ") {
            return Ok(false);
        }
        let named = rest
            .to_ascii_lowercase()
            .find(" named \"")
            .filter(|_| rest.ends_with('"'));
        let name = named.and_then(|at| rest.get(at + " named \"".len()..rest.len() - 1));
        let die = rest[..named.unwrap_or(rest.len())].trim();
        if name.is_none()
            && !starts_as_die(die)
            && !(die.starts_with('[') && find_die(die).is_some())
        {
            return Ok(false);
        }
        let row = self.cutter.single(Cell::of(die, self.place(die)))?;
        self.add_die(name, row);
        Ok(true)
    }

    /// Several dice typed on one line, as on the command line: `2,4,9 1,6,8`.
    fn add_groups(&mut self, line: &'a str) -> Result<bool> {
        let words = line.split([' ', ';']).filter(|word| !word.is_empty());
        let groups = words.map(|word| {
            word.split_once('=')
                .map_or((None, word), |(name, faces)| (Some(name), faces))
        });
        let is_group = |faces: &str| {
            faces.split(',').count() > 2 && faces.split(',').all(is_numeral) && !is_grouped(faces)
        };
        // Among other lines with commas, it would be a slip in a table.
        let is_alone = || self.text.matches(',').count() == line.matches(',').count();
        if !groups.clone().all(|(_, faces)| is_group(faces))
            || groups.clone().count() < 2
            || self.grid.rows.len() >= ROWS_NEAR_TOP
            || !is_alone()
        {
            return Ok(false);
        }
        for (name, faces) in groups {
            let row = self.cutter.cut(faces, self.place(faces))?;
            self.add_die(name, row);
        }
        Ok(true)
    }

    /// Adds a row whose form shows where it ends, as brackets would.
    fn add_die(&mut self, name: Option<&'a str>, row: Row<'a>) {
        self.grid.rows.push(Row {
            label: name.map(|name| self.label(name)),
            is_bracketed: true,
            ..row
        });
    }

    fn add_lists(&mut self, line: &'a str) -> Result<usize> {
        let mut lists = Lists {
            text: self.text,
            at: self.place(line) as usize,
            cutter: &mut self.cutter,
        };
        lists.read_line(&mut self.grid.rows)?;
        Ok(lists.at)
    }

    fn label(&self, name: &'a str) -> &'a Cell<'a> {
        self.grid.arena.alloc(Cell::of(name, self.place(name)))
    }

    fn add_labelled(&mut self, mut line: &'a str) -> Result<()> {
        if line.contains('|') && *self.is_boxed.get_or_insert(line.trim_end().ends_with('|')) {
            line = line.trim_start().strip_prefix('|').unwrap_or(line);
        }
        // In a table, `Team: red,2,4,9` has a colon in its first cell.
        let is_in_cell = |rest: &str| {
            self.style.is_table
                && self.style.delimits(rest)
                && !starts_as_number(rest.trim_start_matches([',', ';']))
                && !starts_as_die(rest)
        };
        match label_in(line).filter(|label| !is_in_cell(&line[label.end..])) {
            Some(label) => self.add_cells(&line[label.end..], Some(self.label(label.name))),
            None => self.add_cells(line, None),
        }
    }

    fn add_cells(&mut self, text: &'a str, label: Option<&'a Cell<'a>>) -> Result<()> {
        let (at, style) = (self.place(text), self.style);
        let mut row = self
            .cutter
            .cut_by(text, at, |text| style.separator_for(text))?;
        // That is how CSV writes a gap in a single column.
        if text == "\"\"" {
            row = self.cutter.single(Cell::Blank { at })?;
        }
        if row.cells.is_empty() && label.is_none() {
            self.add_gap();
        } else {
            self.grid.rows.push(Row { label, ..row });
        }
        Ok(())
    }
}

/// Whether a line has none of the marks that make it more than cells, as most lines have not.
fn is_only_cells(line: &str) -> bool {
    line.bytes().all(|byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b',' | b'\t' | b'_' | b'.' | b'-')
    }) && !line.contains("---")
}
