//! The doubts about lines that were each read as a die. `doubts` lists them with the others.

use rustc_hash::FxHashSet;

use super::die::Die;
use super::found::{AS_WEIGHTS, Found, could_be_counts, die_or_header};
use crate::text::amounts::Amount;
use crate::text::commas::one_or_several;
use crate::text::fault::{Fault, quoted};
use crate::text::grid::{Row, Separator, counts_from};
use crate::text::numeral::{is_grouped, is_numeral};
use crate::text::words;

fn is_count(amount: &Amount, count: usize) -> bool {
    *amount == Amount::Whole(count as i64)
}

/// `3 6` above three dice of six faces.
pub fn first_line_gives_the_size(found: &Found) -> Option<Fault> {
    let (first, rest) = found.dice.split_first().filter(|_| found.lines.len() > 1)?;
    let (count, sides) = (rest.len(), rest[0].faces.values.len());
    let is_size = first.is_loose
        && first.name.is_none()
        && match &first.faces.values[..] {
            [only] => sides > 1 && (is_count(only, count) || is_count(only, sides)),
            [_, _] if count == 1 && sides == 2 => false,
            [a, b] => {
                (is_count(a, count) && is_count(b, sides))
                    || (is_count(a, sides) && is_count(b, count))
            }
            _ => false,
        };
    is_size.then(|| {
        Fault::at(
            first.at,
            "the first line could be a die or count the dice and their faces",
            "delete a count, or pass `layout=\"rows\"` for a die",
        )
    })
}

pub fn lines_start_with_their_count(found: &Found) -> Option<Fault> {
    // Beside a name, three faces that start with 2 are too common to doubt.
    let is_counted = |die: &Die| {
        let rest = die.faces.values.len() - 1;
        is_count(&die.faces.values[0], rest) && (die.name.is_none() || rest > 2)
    };
    (found.are_loose_lines() && found.dice.iter().all(is_counted)).then(|| {
        Fault::at(
            found.dice[0].at,
            "the first number of each line could be a face or the count of the faces",
            "delete the counts, or pass `layout=\"rows\"` for faces",
        )
    })
}

pub fn one_number_on_each_line(found: &Found) -> Option<Fault> {
    (found.are_unnamed_lines() && found.dice.iter().all(|die| die.faces.values.len() == 1)).then(
        || {
            Fault::at(
                found.dice[0].at,
                "one number on each line could be one die or many dice of one face",
                "pass `layout=\"columns\"` for one die, or `layout=\"rows\"`",
            )
        },
    )
}

/// `1,500` above `2,500`.
pub fn lines_could_be_thousands(found: &Found) -> Option<Fault> {
    let is_number = |line: &Row| {
        line.cells.len() == 1
            || (line.cells.len() == 2
                && line.separator == Separator::Comma
                && is_grouped(&line.text()))
    };
    let wide = found.lines.iter().find(|line| line.cells.len() == 2)?;
    (found.are_unnamed_lines() && found.lines.iter().all(is_number))
        .then(|| one_or_several(wide.at, &wide.text()))
}

/// `red 4,4,9` and `Die 1 4 4 9`, unless the other lines show where a name ends.
pub fn name_ends_in_a_number(found: &Found) -> Option<Fault> {
    let stem_of = |name: &str| {
        let stem = name
            .trim_end_matches(|letter: char| letter.is_ascii_digit() || "./-−+".contains(letter));
        let is_apart =
            stem.ends_with(|letter: char| !letter.is_alphanumeric() && !"_#№".contains(letter));
        (is_apart && is_numeral(&name[stem.len()..])).then(|| stem.to_owned())
    };
    let named = || found.bare().filter(|(die, _)| die.name.is_some());
    let is_plain_cell = |line: &Row| {
        matches!(line.separator, Separator::Comma | Separator::Semicolon)
            && !line.first().is_quoted()
    };
    let is_unclear = |(die, line): &(&Die, &Row)| {
        is_plain_cell(line) && stem_of(die.name()).is_some() && !words::is_serial(die.name())
    };
    let is_bare_stem = |(die, line): &(&Die, &Row)| {
        line.separator == Separator::Space && words::heads_dice(die.name())
    };
    let (die, line) = named().find(|x| is_unclear(x) || is_bare_stem(x))?;
    let widths: FxHashSet<_> = named()
        .filter(|(die, _)| stem_of(die.name()).is_none())
        .map(|(_, line)| line.cells.len())
        .collect();
    let fits = |line: &Row| {
        widths.contains(&line.cells.len())
            || (!widths.is_empty() && !widths.contains(&(line.cells.len() + 1)))
    };
    let stem = stem_of(die.name());
    let share_a_stem =
        named().nth(1).is_some() && named().all(|(other, _)| stem_of(other.name()) == stem);
    let is_clear = !is_bare_stem(&(die, line))
        && (share_a_stem || named().filter(is_unclear).all(|(_, line)| fits(line)));
    (!is_clear).then(|| {
        let cause = format!(
            "the first number of {} could be part of the name or a face",
            line.shown()
        );
        Fault::at(die.at, cause, "put a colon after the name")
    })
}

/// `#B 4 5 6` among other dice. `#1` beside `#2` is a name.
pub fn name_starts_a_comment(found: &Found) -> Option<Fault> {
    let is_marked = |(die, line): &(&Die, &Row)| {
        let is_quoted = line.is_bare() && line.first().is_quoted();
        !line.is_bracketed
            && !is_quoted
            && ["#", "%", "!", "/*", "<!--"]
                .iter()
                .any(|mark| die.name().starts_with(mark))
    };
    let all = found.dice.iter().zip(found.lines);
    let (die, _) = all
        .clone()
        .find(is_marked)
        .filter(|_| found.dice.len() == 1 || !all.clone().all(|x| is_marked(&x)))?;
    Some(Fault::at(
        die.at,
        format!("{} could name a die or start a comment", quoted(die.name())),
        "put '# ' before a comment, or pass `layout=\"rows\"` for a die",
    ))
}

/// `Class 7 2024` above dice that are written in another way.
pub fn first_line_could_be_a_title(found: &Found) -> Option<Fault> {
    let (first, rest) = found
        .lines
        .split_first()
        .filter(|(_, rest)| !rest.is_empty())?;
    let is_spaced_words = |line: &Row| {
        line.is_bare() && line.separator == Separator::Space && line.first().is_plain_word()
    };
    let is_set_apart = first.has_gap_below
        && rest.len() > 1
        && !rest[0].has_gap_below
        && first.cells.len() != rest[0].cells.len();
    (is_spaced_words(first)
        && (is_set_apart || !rest.iter().any(is_spaced_words))
        && found.dice[1].name.is_some())
    .then(|| {
        Fault::at(
            first.at,
            format!("{} could be a die or a title", first.shown()),
            "put '# ' before a title, or a colon after a die's name",
        )
    })
}

pub fn some_lines_have_no_name(found: &Found) -> Option<Fault> {
    let (die, line) = found
        .bare()
        .find(|(die, _)| die.is_loose && die.name.is_none())?;
    found.dice.iter().any(|die| die.name.is_some()).then(|| {
        let cause = format!("{} could be a new die or more faces of another", line.shown());
        Fault::at(die.at, cause, "name every die, or delete the stray word; if the first line is a header of faces, pass `layout=\"weights\"`")
    })
}

/// `Würfel,1,2,3` could number the faces, and `Würfel,1,2,6` list them above their counts.
pub fn first_line_could_be_a_header(found: &Found) -> Option<Fault> {
    let (first, rest) = found
        .lines
        .split_first()
        .filter(|_| found.are_loose_lines() && found.lines[0].is_bare())?;
    let (die, skipped) = (&found.dice[0], usize::from(found.dice[0].name.is_some()));
    let faces = &first.filled()[skipped..];
    if faces.len() < 2
        || rest
            .iter()
            .any(|line| !line.is_bare() || line.cells.len() > first.cells.len())
    {
        return None;
    }
    let numbers_faces = match (counts_from(faces.iter().copied()), &die.name) {
        (Some(start), None) => start == 0 && first.separator.delimits() && !first.is_padded,
        (Some(_), Some(name)) => {
            !words::is_surely_a_die(name)
                || (first.has_gap_below && first.separator == Separator::Bar)
        }
        (None, _) => false,
    };
    if numbers_faces {
        return Some(die_or_header(first));
    }
    let is_rising = faces
        .windows(2)
        .all(|pair| pair[0].as_whole() < pair[1].as_whole());
    let counts = could_be_counts(
        rest.iter()
            .map(|line| line.filled().iter().skip(skipped).copied()),
    )?;
    let is_in_doubt = is_rising
        && counts.have_one_sum
        && counts.are_small
        && Amount::sum(&die.faces.values) != Amount::sum(&found.dice[1].faces.values);
    is_in_doubt.then(|| {
        Fault::at(
            first.at,
            format!(
                "{} could be a die or the faces that the lines below count",
                first.shown()
            ),
            AS_WEIGHTS,
        )
    })
}

/// pandas' index, saved or printed with no names above the columns.
pub fn first_column_counts_the_lines(found: &Found) -> Option<Fault> {
    let is_indexed = |lines: &[Row]| {
        lines.len() > 1
            && lines
                .iter()
                .all(|line| line.cells.len() == lines[0].cells.len())
            && counts_from(lines.iter().map(Row::first)) == Some(0)
    };
    let (first, rest) = found
        .lines
        .split_first()
        .filter(|_| found.are_unnamed_lines())?;
    let is_saved = rest.len() > 1 && is_indexed(found.lines);
    (is_saved || (first.cells.len() + 1 == rest[0].cells.len() && is_indexed(rest))).then(|| {
        Fault::at(
            first.at,
            "the first column could be an index or faces",
            "pass `layout=\"rows\"` for faces, or pick the faces with `columns=`",
        )
    })
}
