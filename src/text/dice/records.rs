//! Dice in nested brackets, as JSON has them or a program prints them.
//!
//! ```text
//! die    = faces | {face: count} | record | [name, die] | {name: die}
//! record = {"name": name, "faces": die, "weights": counts}
//! faces  = [face {"," face}] | [{"value": face} {"," {"value": face}}]
//! ```
//!
//! A record's other fields are left out.

use super::die::{Die, is_die_cell};
use super::options::Layout;
use crate::text::amounts::Amount;
use crate::text::commas::check_list;
use crate::text::fault::{Fault, Result};
use crate::text::grid::{Cell, Row, counts_from};
use crate::text::numbers::Numbers;
use crate::text::tree::{MOST_FIELDS, member};
use crate::text::words;

/// The rules of a set that this package saved.
#[derive(Debug, PartialEq)]
pub struct Rules {
    pub rolls: Amount,
    pub ties: &'static str,
}

/// The member `dice` of an object that also says other things, as our own JSON does.
pub fn dice_member<'a>(object: &Row<'a>) -> Option<&'a Row<'a>> {
    let is_set =
        |dice: &&Row| dice.has_parts() && (tie_rule(object).is_some() || !is_one_die(dice));
    member(object, "dice").filter(is_set)
}

/// Whether an object with no set is our JSON of a count or a refutation, whose `sides` are no faces.
pub fn is_saved_without_dice(object: &Row) -> bool {
    let has = |key| member(object, key).is_some();
    has("players") && has("sides") && (has("count") || has("reason"))
}

fn tie_rule(object: &Row) -> Option<&'static str> {
    let written = member(object, "ties")?.first().as_word()?;
    ["reroll", "half", "lose"]
        .into_iter()
        .find(|&rule| rule == written)
}

/// The rules beside the dice, if this is our own JSON. In another's, `rolls` could mean anything.
pub fn saved_rules(object: &Row, numbers: &mut Numbers) -> Result<Option<Rules>> {
    let Some(ties) = tie_rule(object) else {
        return Ok(None);
    };
    let rolls = member(object, "rolls")
        .map_or(Ok(Amount::Whole(1)), |rolls| numbers.amount(rolls.first()))?;
    Ok(Some(Rules { rolls, ties }))
}

/// Whether brackets that stand around everything are one die, and not a set.
pub fn is_one_die(list: &Row) -> bool {
    let is_named = |record: Record| {
        record.is_keyed
            && list.parts().filter(|x| x.is_bracketed).count()
                == 1 + usize::from(record.weights.is_some())
    };
    is_counts(list) || as_pair(list).is_some() || Record::of(list).is_some_and(is_named)
}

fn is_counts(list: &Row) -> bool {
    let is_count = |part: &Row| {
        !part.is_bracketed
            && part.label.is_some_and(|face| face.is_number())
            && !is_die_cell(part.first())
    };
    list.cells
        .iter()
        .all(|cell| cell.as_nested().is_some_and(is_count))
}

/// The name and the die of `["red", [4, 4, 9]]`.
fn as_pair<'a>(list: &Row<'a>) -> Option<(Cell<'a>, &'a Row<'a>)> {
    match *list.cells {
        [name @ Cell::Word { .. }, Cell::Nested { row, .. }]
            if row.label.is_none() && !is_die_cell(name) =>
        {
            Some((name, row))
        }
        _ => None,
    }
}

struct Record<'a> {
    name: Option<Cell<'a>>,
    faces: &'a Row<'a>,
    weights: Option<&'a Row<'a>>,
    /// Whether a key says which is the name or the faces.
    is_keyed: bool,
}

impl<'a> Record<'a> {
    /// The faces are its only list, or the one under a key such as `faces`.
    fn of(object: &Row<'a>) -> Option<Self> {
        if object.cells.len() > MOST_FIELDS
            || !object
                .cells
                .iter()
                .all(|cell| cell.as_nested().is_some_and(|x| x.label.is_some()))
        {
            return None;
        }
        let lists = || object.parts().filter(|part| part.is_bracketed);
        let values = || {
            object
                .parts()
                .filter(|part| !part.is_bracketed && !part.first().is_null())
        };
        let weights = lists()
            .find(|list| words::heads_weights(list.key()))
            .filter(|_| lists().count() > 1);
        let others = || lists().filter(|list| weights.is_none_or(|weights| weights.at != list.at));
        let keyed_faces = only(others().filter(|list| words::heads_faces(list.key())));
        let faces = keyed_faces.or(only(others()))?;
        let keyed_name = values()
            .find(|x| x.key().eq_ignore_ascii_case("name"))
            .or(values().find(|x| words::heads_names(x.key())));
        let is_word = |part: &&Row| {
            part.first().is_plain_word()
                && !is_die_cell(part.first())
                && !words::heads_notes(part.key())
        };
        let word = values()
            .filter(is_word)
            .min_by_key(|part| !words::may_head_names(part.key()));
        let own = object
            .label
            .copied()
            .filter(|label| !words::heads_dice(&label.text()));
        let name = keyed_name.map(Row::first).or(own).or(word.map(Row::first));
        let is_keyed = keyed_faces.is_some() || keyed_name.is_some();
        (is_keyed || word.is_some()).then_some(Self {
            name,
            faces,
            weights,
            is_keyed,
        })
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The die after a label or in brackets.
pub fn die_of_list<'a>(
    list: &Row<'a>,
    layout: Option<Layout>,
    numbers: &mut Numbers,
) -> Result<Die<'a>> {
    let label = list.label.copied();
    if !list.has_parts() {
        check_list(list)?;
        return Ok(Die::in_cells(list.filled(), list, numbers)?.named(label));
    }
    if is_counts(list) {
        return Ok(die_of_counts(list, layout, numbers)?.named(label));
    }
    if let Some((name, faces)) = as_pair(list) {
        return Ok(die_of_list(faces, layout, numbers)?.named(Some(name)));
    }
    if let Some(record) = Record::of(list) {
        return Ok(die_of_record(&record, layout, numbers)?.named(record.name));
    }
    if let Some(die) = die_of_face_objects(list, numbers)? {
        return Ok(die.named(label));
    }
    match list.cells {
        [Cell::Nested { row, .. }] if label.is_none() && row.label.is_some() => {
            die_of_list(row, layout, numbers)
        }
        _ => Err(Fault::at(
            list.at,
            "these lists are nested deeper than a die",
            "give each one list of faces",
        )),
    }
}

fn die_of_counts<'a>(
    object: &Row<'a>,
    layout: Option<Layout>,
    numbers: &mut Numbers,
) -> Result<Die<'a>> {
    // pandas saves a column with its row numbers as keys.
    if matches!(layout, Some(Layout::Rows | Layout::Columns)) {
        let faces = object
            .parts()
            .map(Row::first)
            .filter(|face| !face.is_null());
        return Ok(Die {
            is_loose: false,
            ..Die::listed(faces, object.at, numbers)?
        });
    }
    let keys = object.parts().filter_map(|part| part.label.copied());
    if layout.is_none() && object.cells.len() > 1 && counts_from(keys) == Some(0) {
        let cause = "the keys 0, 1 and so on could be faces or row numbers";
        return Err(Fault::at(
            object.at,
            cause,
            "pass `layout=\"weights\"` for faces, or else `layout=\"columns\"`",
        ));
    }
    Die::counted(object, numbers)
}

fn die_of_record<'a>(
    record: &Record<'a>,
    layout: Option<Layout>,
    numbers: &mut Numbers,
) -> Result<Die<'a>> {
    let Some(weights) = record.weights else {
        return die_of_list(
            &Row {
                label: None,
                ..*record.faces
            },
            layout,
            numbers,
        );
    };
    if weights.cells.len() != record.faces.cells.len() {
        return Err(Fault::at(
            weights.at,
            "faces and weights differ in number",
            "give each face one weight",
        ));
    }
    let pairs = record
        .faces
        .cells
        .iter()
        .copied()
        .zip(weights.cells.iter().copied());
    Die::weighted(pairs, record.faces.at, numbers)
}

/// The die of `[{"value": 2, "icon": "pip"}, ...]`. A face is under the key `value`, or is
/// its object's only number.
fn die_of_face_objects<'a>(list: &Row<'a>, numbers: &mut Numbers) -> Result<Option<Die<'a>>> {
    let pair = |cell: &Cell<'a>| {
        let object = cell
            .as_nested()
            .filter(|object| object.label.is_none() && object.has_parts())?;
        let fields = || {
            object
                .parts()
                .filter(|field| !field.is_bracketed && field.label.is_some())
        };
        let keyed = |key: &str| fields().find(|field| field.key().eq_ignore_ascii_case(key));
        let is_other =
            |field: &Row| words::heads_weights(field.key()) || words::heads_ids(field.key());
        let face = keyed("value").or(only(
            fields().filter(|field| field.first().is_number() && !is_other(field)),
        ))?;
        let weight = fields().find(|field| words::heads_weights(field.key()));
        Some((
            face.first(),
            weight.map_or(
                Cell::Whole {
                    at: face.at,
                    value: 1,
                },
                Row::first,
            ),
        ))
    };
    let pairs: Option<Vec<_>> = list.cells.iter().map(pair).collect();
    pairs
        .map(|pairs| Die::weighted(pairs.into_iter(), list.at, numbers))
        .transpose()
}
