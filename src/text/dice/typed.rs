//! Dice that are typed one at a time, as arguments or into a field.

use bumpalo::Bump;

use super::die::Die;
use super::found::Found;
use super::line_doubts::name_ends_in_a_number;
use super::lines::{dice_of_lines, with_names_joined};
use super::options::Layout;
use super::read::WrittenSet;
use crate::base::budget::Budget;
use crate::base::error::{self, Error};
use crate::text::fault::{Fault, quoted};
use crate::text::numbers::Numbers;
use crate::text::source::Source;

/// The die that is all of a typed text, and any notation. `check` may refuse it, given its line.
fn typed_die(
    source: &Source,
    check: impl Fn(&Found) -> Option<Fault>,
    budget: &mut Budget,
) -> error::Result<(Die<'static>, Option<String>)> {
    let arena = Bump::new();
    let read = |budget: &mut Budget| {
        let grid = source.grid(&arena, budget)?;
        let lines = with_names_joined(&grid.rows, &arena);
        if lines.len() != 1 {
            let found = if lines.is_empty() {
                "no faces"
            } else {
                "several"
            };
            return Err(Fault::at(
                0,
                format!("expected one die, and found {found}"),
                "write its faces as in 2,4,9",
            ));
        }
        let numbers = &mut Numbers::new(budget);
        let mut dice = dice_of_lines(lines, None, numbers)?;
        numbers.finish()?;
        check(&Found {
            dice: &dice,
            lines,
            layout: Layout::Rows,
        })
        .map_or(Ok(()), Err)?;
        let Die {
            name,
            at,
            faces,
            notation,
            is_loose,
        } = dice.swap_remove(0);
        let name = name.map(|name| name.into_owned().into());
        Ok((
            Die {
                name,
                at,
                faces,
                notation: None,
                is_loose,
            },
            notation.map(Into::into),
        ))
    };
    read(budget).map_err(|fault| source.explain(fault))
}

/// A set with a die from each argument of a command.
pub fn read_typed(sources: &[Source], budget: &mut Budget) -> error::Result<WrittenSet> {
    let read = sources
        .iter()
        .map(|source| typed_die(source, name_ends_in_a_number, budget));
    let (dice, notations): (Vec<_>, Vec<_>) = read.collect::<error::Result<_>>()?;
    let dice: Vec<_> = dice
        .into_iter()
        .zip(&notations)
        .map(|(die, text)| Die {
            notation: text.as_deref(),
            ..die
        })
        .collect();
    if dice.len() > 1
        && dice
            .iter()
            .all(|die| die.is_loose && die.faces.values.len() == 1)
    {
        return Err(Error::Input(
            "these numbers could be the faces of one die or dice of one face each; write a die as 2,4,9, or as [2] if it has one face".into(),
        ));
    }
    let mut seen = rustc_hash::FxHashSet::default();
    if let Some(name) = dice
        .iter()
        .filter_map(|die| die.name.as_deref())
        .find(|name| !seen.insert(*name))
    {
        return Err(Error::Input(format!(
            "two dice are named {}; rename one",
            quoted(name)
        )));
    }
    Ok(WrittenSet::of(dice))
}

/// One die from a field that holds only its faces, so that a mistyped first face is no name.
pub fn read_faces(source: &Source, budget: &mut Budget) -> error::Result<WrittenSet> {
    let has_name = |found: &Found| {
        let words = found.dice[0].name.as_ref().and(source.as_text())?;
        let name = words
            .split([' ', ',', ';'])
            .find(|word| !word.is_empty())
            .unwrap_or(words);
        Some(Fault::at(
            0,
            format!("{} is not a number", quoted(name)),
            "correct it or delete it",
        ))
    };
    Ok(WrittenSet::of(vec![typed_die(source, has_name, budget)?.0]))
}
