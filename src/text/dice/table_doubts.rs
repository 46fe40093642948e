//! The doubts about a table's header. Each can only refuse.

use super::columns::Columns;
use super::die::is_die_cell;
use super::found::{AS_WEIGHTS, could_be_counts, die_or_header};
use super::options::{Options, SettledBy};
use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, counts_from};
use crate::text::table::Column;
use crate::text::words;

type Doubt = (fn(&Columns) -> Option<Fault>, SettledBy);

const OTHER_NUMBERS: &str = "could hold faces or other numbers";

const BY_ROW: [Doubt; 5] = [
    (two_tables_side_by_side, SettledBy::Columns),
    (other_numbers_beside_faces, SettledBy::Columns),
    (header_breaks_a_series, SettledBy::Columns),
    (first_row_numbers_the_faces, SettledBy::Layout),
    (faces_in_the_header, SettledBy::LayoutOrColumns),
];

const BY_COLUMN: [Doubt; 5] = [
    (numbered_headers, SettledBy::LayoutOrColumns),
    (faces_in_the_first_column, SettledBy::LayoutOrColumns),
    (column_counts_the_rows, SettledBy::LayoutOrColumns),
    (other_numbers_beside_dice, SettledBy::LayoutOrColumns),
    (words_beside_one_die, SettledBy::LayoutOrColumns),
];

pub fn check_by_row(found: &Columns, options: &Options) -> Result<()> {
    options.ask(&BY_ROW, found)?;
    // Whoever names the column of names has said that the dice are rows.
    if options.name_column.is_some() {
        return Ok(());
    }
    options.ask(&[(names_on_both_edges, SettledBy::Layout)], found)
}

pub fn check_by_column(found: &Columns, options: &Options) -> Result<()> {
    options.ask(&BY_COLUMN, found)
}

fn which_way(found: &Columns) -> Fault {
    let remedy = "pass `layout=\"rows\"` for a die on each line, `layout=\"columns\"`, or `layout=\"long\"` for a face on each line";
    Fault::at(
        found.table.at(),
        "a die could be a row or a column of this table",
        remedy,
    )
}

fn about(column: &Column, cause: &str, remedy: &'static str) -> Fault {
    let subject = if column.head.is_blank() {
        "the column with no name".into()
    } else {
        column.head.shown()
    };
    Fault::at(column.head.at(), format!("{subject} {cause}"), remedy)
}

/// `name,f1,f2,name,f1,f2`.
fn two_tables_side_by_side(found: &Columns) -> Option<Fault> {
    let names = found.names.filter(|names| !names.head.is_blank())?;
    let is_again =
        |column: &Column| column.place > names.place && column.head.text() == names.head.text();
    let second = found.table.columns().into_iter().find(is_again)?;
    let remedy = "put its dice below the first, or pick the faces with `columns=`";
    Some(about(&second, "could start a second table", remedy))
}

/// `Pupil,1,2,3`, where picking columns has made a table of lines with no header.
fn first_row_numbers_the_faces(found: &Columns) -> Option<Fault> {
    let name = found.names?.cell(0).as_word()?;
    let is_in_doubt = found.table.header.is_none()
        && found.table.rows.len() > 1
        && found.numbers.len() > 1
        && counts_from(found.numbers.iter().map(|column| column.cell(0))).is_some()
        && !words::is_surely_a_die(name);
    is_in_doubt.then(|| die_or_header(&found.table.rows[0]))
}

/// `name,face1,face2,total`, or two families such as `step_1,step_2,bonus_1,bonus_2`.
fn other_numbers_beside_faces(found: &Columns) -> Option<Fault> {
    let stem = |column: &Column| match column.head {
        Cell::Word { text, .. } => words::numbered(text).map(|(stem, _)| stem.to_lowercase()),
        head => head.is_number().then(String::new),
    };
    let stems: Vec<_> = found.numbers.iter().map(stem).collect();
    let family = stems.iter().flatten().next();
    let is_family = stems.iter().filter(|stem| stem.as_ref() == family).count() > 1
        || found.has_numbered_faces();
    let (other, _) = found.numbers.iter().zip(&stems).find(|(column, stem)| {
        let is_stranger = family.is_some() && is_family && stem.as_ref() != family;
        let is_index = column.is_headed(words::may_head_row_numbers) && column.counts_rows();
        let is_headed_so = column.is_headed(words::heads_other_numbers)
            || column.is_headed(words::heads_an_extreme);
        found.table.header.is_some() && (is_stranger || is_index || is_headed_so)
    })?;
    let remedy = match found.names {
        None => "pick the faces with `columns=`, and any names with `name_column=`",
        Some(_) => "pick the faces with `columns=`",
    };
    Some(about(other, OTHER_NUMBERS, remedy))
}

/// `name,a,b,c,cost`.
fn header_breaks_a_series(found: &Columns) -> Option<Fault> {
    let is_word = |column: &Column| column.is_headed(|head| head.len() > 1);
    let three = found.numbers.windows(3).find(|three| {
        three[1].follows(&three[0]) && !three[2].follows(&three[1]) && is_word(&three[2])
    })?;
    Some(about(
        &three[2],
        OTHER_NUMBERS,
        "pick the faces with `columns=`",
    ))
}

/// `Hero,a,b,c` above `fox,0,5,7`: the dice could be the heroes or the letters.
fn names_on_both_edges(found: &Columns) -> Option<Fault> {
    let (names, first) = (found.names?, found.numbers[0]);
    let is_clear = found.table.header.is_none()
        || (names.is_headed(words::may_head_names) && !names.cells().all(Cell::is_number))
        || names
            .cells()
            .all(|name| name.as_word().is_some_and(words::is_serial))
        || first.head.is_number()
        || first.is_headed(words::may_number_a_face)
        || (found.numbers.len() == 1
            && (first.is_headed(words::heads_faces) || is_die_cell(first.cell(0))));
    (!is_clear).then(|| which_way(found))
}

/// `name,1,2,6` could number the faces, or list them above their counts.
fn faces_in_the_header(found: &Columns) -> Option<Fault> {
    let heads = || found.numbers.iter().map(|column| column.head);
    let is_chance = |head: &str| {
        words::numbered(head).is_some_and(|(stem, _)| {
            head.contains('(') && ["p", "pr"].contains(&&*stem.to_lowercase())
        })
    };
    let lines = found
        .table
        .rows
        .iter()
        .map(|row| found.numbers.iter().map(|column| row.cell(column.place)));
    let is_in_doubt = heads().all(Cell::is_number)
        && found.numbers.len() > 1
        && match counts_from(heads()) {
            Some(0) if found.names.is_none_or(|names| names.head.is_blank()) => false,
            Some(_) => {
                could_be_counts(lines).is_some_and(|counts| counts.are_small || counts.have_one_sum)
            }
            None => true,
        };
    (is_in_doubt || found.numbers[0].is_headed(is_chance)).then(|| {
        Fault::at(found.table.at(), "this line could be a die or a header above faces, or the faces that the lines below count", AS_WEIGHTS)
    })
}

/// `,0,1` or `f1,f2` could number the dice or their faces.
fn numbered_headers(found: &Columns) -> Option<Fault> {
    let is_numbered =
        |column: &Column| column.head.is_number() || column.is_headed(words::may_number_a_face);
    let is_long = found
        .numbers
        .iter()
        .any(|column| column.is_headed(words::heads_dice));
    (found.numbers.iter().all(is_numbered) || is_long).then(|| which_way(found))
}

/// `face,low,high` could list the faces beside their counts.
fn faces_in_the_first_column(found: &Columns) -> Option<Fault> {
    let (faces, others) = found.first_and_others();
    let is_edge = faces.is_headed(|head| words::heads_faces(head) || head.is_empty());
    let numbers_the_rows = found.row_numbers.is_some_and(|x| x.place == faces.place);
    let are_headed_counts = others.iter().any(|x| x.is_headed(words::heads_weights));
    let look_like_counts = || {
        faces.is_headed(|head| !head.is_empty() && !head.eq_ignore_ascii_case("side"))
            && could_be_counts(others.iter().map(Column::cells))
                .is_some_and(|counts| counts.are_small || counts.have_one_sum && counts.have_zero)
    };
    let is_in_doubt = is_edge
        && !others.is_empty()
        && (!numbers_the_rows || are_headed_counts || look_like_counts());
    let remedy =
        "pass `layout=\"columns\"` if the other columns list faces, or `layout=\"weights\"`";
    is_in_doubt.then(|| {
        about(
            &faces,
            "could be an index, a die, or faces that the other columns count",
            remedy,
        )
    })
}

/// `cara,rojo,azul`, where `cara` goes 1, 2, 3 and could be any language's word for that.
fn column_counts_the_rows(found: &Columns) -> Option<Fault> {
    let has_row_numbers = found.row_numbers.is_some_and(|column| {
        column.is_headed(|head| !head.is_empty() && !words::is_program_index(head))
    });
    let may_be_index = |head: &str| {
        words::may_head_row_numbers(head)
            || (words::heads_row_numbers(head) && found.numbers.len() > 2)
    };
    let is_index = |(index, column): &(usize, &Column)| {
        let is_first = *index == 0 && !has_row_numbers && !column.is_headed(words::is_surely_a_die);
        let is_in_order = counts_from(column.cells()).is_some() && column.cells().len() > 1;
        (is_first && is_in_order)
            || (column.is_headed(may_be_index) && (*index == 0 || column.counts_rows()))
    };
    let (_, column) = found
        .numbers
        .iter()
        .enumerate()
        .find(is_index)
        .filter(|_| found.numbers.len() > 1)?;
    Some(about(
        column,
        "could be a die or an index",
        "pass `layout=\"columns\"` for a die, or pick the dice with `columns=`",
    ))
}

/// A column headed `total`, `count` or `id`.
fn other_numbers_beside_dice(found: &Columns) -> Option<Fault> {
    let is_other = |head: &str| {
        words::heads_other_numbers(head)
            || (head.eq_ignore_ascii_case("sides") && found.numbers.len() > 1)
    };
    let column = found
        .numbers
        .iter()
        .find(|column| column.is_headed(is_other))?;
    Some(about(
        column,
        "could be a die or other numbers",
        "pass `layout=\"columns\"` for a die, or pick the dice with `columns=`",
    ))
}

/// Beside a single die, a column of words is likelier a second die, mistyped, than remarks.
fn words_beside_one_die(found: &Columns) -> Option<Fault> {
    let [only] = found.numbers[..] else {
        return None;
    };
    let is_after = |column: &Column| {
        column.place > only.place
            && !column.is_headed(words::heads_notes)
            && !column.is_row_numbers()
    };
    let word = found
        .table
        .columns()
        .into_iter()
        .filter(is_after)
        .flat_map(|column| column.cells())
        .find(|cell| !cell.is_blank())?;
    Some(Fault::at(
        word.at(),
        format!("{} is not a number", word.shown()),
        "correct it, or pass `layout=\"columns\"` if it is a remark",
    ))
}
