//! The doubts about dice that have been read. Each can only refuse.

use rustc_hash::FxHashSet;

use super::die::Die;
use super::found::Found;
use super::line_doubts::{
    first_column_counts_the_lines, first_line_could_be_a_header, first_line_could_be_a_title,
    first_line_gives_the_size, lines_could_be_thousands, lines_start_with_their_count,
    name_ends_in_a_number, name_starts_a_comment, one_number_on_each_line, some_lines_have_no_name,
};
use super::options::{Layout, Options, SettledBy};
use crate::base::error::with_commas;
use crate::text::amounts::Amount;
use crate::text::fault::{Fault, Result, quoted};
use crate::text::words;

type Doubt = (fn(&Found) -> Option<Fault>, SettledBy);

const DOUBTS: [Doubt; 15] = [
    (first_line_gives_the_size, SettledBy::Layout),
    (lines_start_with_their_count, SettledBy::Layout),
    (one_number_on_each_line, SettledBy::Layout),
    (lines_could_be_thousands, SettledBy::Layout),
    (name_ends_in_a_number, SettledBy::Layout),
    (two_dice_have_one_name, SettledBy::Nothing),
    (name_starts_a_comment, SettledBy::Layout),
    (first_line_could_be_a_title, SettledBy::Layout),
    (some_lines_have_no_name, SettledBy::Nothing),
    (die_of_one_face, SettledBy::Layout),
    (first_line_could_be_a_header, SettledBy::Layout),
    (first_column_counts_the_lines, SettledBy::Layout),
    (last_faces_are_totals, SettledBy::LayoutOrColumns),
    (last_die_could_be_totals, SettledBy::LayoutOrColumns),
    (last_die_is_totals_by_name_too, SettledBy::Columns),
];

pub fn check_dice(found: &Found, options: &Options) -> Result<()> {
    options.ask(&DOUBTS, found)
}

pub fn check_count(dice: usize, options: &Options) -> Result<()> {
    if dice <= options.most_dice {
        return Ok(());
    }
    Err(Fault::Limit(format!(
        "has more than {} dice, the limit; pass fewer",
        with_commas(options.most_dice)
    )))
}

/// `version: 3`, or `red,6` under `name,sides`. A column may be short, since its header names it.
fn die_of_one_face(found: &Found) -> Option<Fault> {
    let die = found
        .dice
        .iter()
        .find(|die| die.is_loose && die.faces.values.len() == 1)
        .filter(|_| found.layout != Layout::Columns)?;
    let cause = "this lone number could be a die of one face, a count of sides or a note";
    Some(Fault::at(
        die.at,
        cause,
        "write a die of one face in brackets, as [3], or a standard die as d6; or pass `layout=\"rows\"`",
    ))
}

fn last_faces_are_totals(found: &Found) -> Option<Fault> {
    let ends_in_total = |die: &Die| match &die.faces.values[..] {
        [others @ .., last] if die.is_loose && others.len() > 1 => {
            Amount::sum(others).as_ref() == Some(last)
        }
        _ => false,
    };
    let remedy = match found.layout {
        Layout::Columns => "delete the line of totals, or pass `layout=\"columns\"` for faces",
        _ => "pick the faces with `columns=`, or pass `layout=\"rows\"` if all are faces",
    };
    (found.dice.len() > 1 && found.dice.iter().all(ends_in_total)).then(|| {
        Fault::at(
            found.dice[0].at,
            "the last number of each die could be a face or the total of the others",
            remedy,
        )
    })
}

/// Whether the last die is the sum of two or more others, face by face.
fn sums_the_others(dice: &[Die]) -> bool {
    let [others @ .., last] = dice else {
        return false;
    };
    let is_alike = |die: &Die| die.is_loose && die.faces.values.len() == last.faces.values.len();
    let is_sum = |(side, total)| {
        Amount::sum(others.iter().map(|die| &die.faces.values[side])).as_ref() == Some(total)
    };
    others.len() > 1
        && last.faces.values.len() > 1
        && dice.iter().all(is_alike)
        && last.faces.values.iter().enumerate().all(is_sum)
}

fn last_die_could_be_totals(found: &Found) -> Option<Fault> {
    let last = found.dice.last().filter(|_| found.dice.len() > 1)?;
    let is_named_so =
        words::is_summary(last.name()) && found.lines.last().is_none_or(|line| !line.is_bracketed);
    let remedy = match found.layout {
        Layout::Columns => {
            "pick the dice with `columns=`, or pass `layout=\"columns\"` if all are dice"
        }
        Layout::Rows => "delete a line of totals, or pass `layout=\"rows\"` for a die",
        Layout::Weights => "delete the totals, or pass `layout=\"weights\"` for a die",
        Layout::Long => "delete a line of totals, or pass `layout=\"long\"` for a die",
    };
    (is_named_so || sums_the_others(found.dice)).then(|| {
        Fault::at(
            last.at,
            "the last die could be one more or sum them up",
            remedy,
        )
    })
}

/// A layout says which way the dice run, and not that `Total` is one of them.
fn last_die_is_totals_by_name_too(found: &Found) -> Option<Fault> {
    let last = found
        .dice
        .last()
        .filter(|last| words::is_summary(last.name()) && sums_the_others(found.dice))?;
    Some(Fault::at(
        last.at,
        format!("{} is there to sum them up", quoted(last.name())),
        "delete it, or rename it if it is a die",
    ))
}

fn two_dice_have_one_name(found: &Found) -> Option<Fault> {
    let mut seen = FxHashSet::with_capacity_and_hasher(found.dice.len(), Default::default());
    let die = found
        .dice
        .iter()
        .find(|die| die.name.as_deref().is_some_and(|name| !seen.insert(name)))?;
    let may_be_long = found.layout == Layout::Rows
        && found
            .dice
            .iter()
            .all(|die| die.is_loose && die.faces.values.len() <= 2);
    let remedy = if may_be_long {
        "rename one, or pass `layout=\"long\"` for a face on each line"
    } else {
        "rename one"
    };
    Some(Fault::at(
        die.at,
        format!("two dice are named {}", quoted(die.name())),
        remedy,
    ))
}
