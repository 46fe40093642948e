//! One die as a text gives it: a list of faces, faces with weights, or notation.

use std::borrow::Cow;

use bumpalo::Bump;

use crate::base::error::with_commas;
use crate::dice::sum::rolls::MAX_SET_FACES;
use crate::text::amounts::Amount;
use crate::text::commas::check_list;
use crate::text::fault::{Fault, Place, Result, quoted};
use crate::text::grid::{Cell, Row};
use crate::text::notation::{Notation, Sides, find_die};
use crate::text::numbers::{Numbers, USE_ICEPOOL, not_a_plain_die};
use crate::text::numeral::{is_grouped, plain_whole};
use crate::text::scan::cut::Cutter;

#[derive(Debug, Default, PartialEq)]
pub struct Faces {
    pub values: Vec<Amount>,
    /// The count or the chance of each value, unless each is one side.
    pub weights: Option<Vec<Amount>>,
    /// For notation such as `2d4+1`: how many rolls are summed, and what is then added.
    pub sum: Option<Box<(i64, Amount)>>,
}

pub struct Die<'a> {
    pub name: Option<Cow<'a, str>>,
    pub at: Place,
    pub faces: Faces,
    /// Such as `2d6`, which may serve as its name.
    pub notation: Option<&'a str>,
    /// Whether it is plain faces that no brackets enclose. Only such dice are doubted.
    pub is_loose: bool,
}

/// Whether one cell holds a whole die, as `d6` and `4, 4, 9` do.
pub fn is_die_cell(cell: Cell) -> bool {
    match cell {
        Cell::Word { text, .. } => {
            Notation::parse(text).is_some()
                || (cell.is_data() && text.contains([',', ';', ' ', '[']))
        }
        Cell::Nested { .. } => true,
        _ => false,
    }
}

impl<'a> Die<'a> {
    pub fn new(at: Place, faces: Faces) -> Self {
        Self {
            name: None,
            at,
            faces,
            notation: None,
            is_loose: false,
        }
    }

    pub fn named(self, name: Option<Cell<'a>>) -> Self {
        Self {
            name: name.map(Cell::text),
            at: name.map_or(self.at, Cell::at),
            ..self
        }
    }

    /// In a table that has names, every die needs one.
    pub fn named_in_table(self, name: Option<Cell<'a>>, numbers: &mut Numbers) -> Result<Self> {
        match name {
            Some(Cell::Blank { at }) => {
                numbers.note(at, "this die has no name".into(), "name it or delete it")?
            }
            Some(formula @ Cell::Formula { .. }) => numbers.amount(formula)?,
            _ => return Ok(self.named(name)),
        };
        Ok(self)
    }

    /// The die that has a side for each cell.
    pub fn listed(
        cells: impl Iterator<Item = Cell<'a>>,
        at: Place,
        numbers: &mut Numbers,
    ) -> Result<Self> {
        let mut values = Vec::with_capacity(cells.size_hint().0);
        for cell in cells {
            values.push(numbers.amount(cell)?);
        }
        if values.is_empty() {
            values.push(numbers.note(
                at,
                "this die has no faces".into(),
                "give it at least one",
            )?);
        }
        Ok(Self {
            is_loose: true,
            ..Self::new(
                at,
                Faces {
                    values,
                    ..Faces::default()
                },
            )
        })
    }

    /// The die of some faces, each with the cell of its count or chance.
    pub fn weighted(
        pairs: impl Iterator<Item = (Cell<'a>, Cell<'a>)>,
        at: Place,
        numbers: &mut Numbers,
    ) -> Result<Self> {
        let (mut values, mut weights) = (Vec::new(), Vec::new());
        for (face, weight) in pairs {
            values.push(numbers.amount(face)?);
            weights.push(numbers.weight(weight)?);
        }
        Ok(Self::new(
            at,
            Faces {
                values,
                weights: Some(weights),
                sum: None,
            },
        ))
    }

    /// The die in some cells of a row: its faces, or one cell that holds it all.
    pub fn in_cells(cells: &[Cell<'a>], row: &Row, numbers: &mut Numbers) -> Result<Self> {
        let at = cells.first().map_or(row.at, |cell| cell.at());
        if let [Cell::Word { text, .. }] = *cells {
            if let Some(notation) = Notation::parse(text) {
                return notated(text, &notation, at, numbers);
            }
            if is_die_cell(cells[0]) && !is_grouped(text) && find_die(text).is_none() {
                let inside = text
                    .trim_start_matches(['[', '(', '{'])
                    .trim_end_matches([']', ')', '}']);
                return listed_in(inside, at, numbers).map(|faces| Self::new(at, faces));
            }
        }
        if let [Cell::Nested { row: counts, .. }] = *cells {
            return Self::counted(counts, numbers);
        }
        if cells
            .iter()
            .any(|cell| cell.as_word().and_then(find_die).is_some())
        {
            return Err(too_rich(&Row { cells, ..*row }.text(), at));
        }
        let die = Self::listed(cells.iter().copied(), at, numbers)?;
        Ok(Self {
            is_loose: !row.is_bracketed,
            ..die
        })
    }

    /// The die of an object such as `{4: 2, 9: 1}`.
    pub fn counted(object: &Row<'a>, numbers: &mut Numbers) -> Result<Self> {
        let pairs = object
            .parts()
            .map(|part| (part.label.map_or(part.first(), |face| *face), part.first()));
        Self::weighted(pairs, object.at, numbers)
    }

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("")
    }
}

pub fn too_rich(text: &str, at: Place) -> Fault {
    let is_zero = |digits: &str| !digits.is_empty() && digits.bytes().all(|digit| digit == b'0');
    match text.split_once(['d', 'D']) {
        Some((_, sides)) if is_zero(sides) => Fault::at(
            at,
            format!("{} would have no sides", quoted(text)),
            "write d6 for a plain die with the faces 1 to 6",
        ),
        Some((rolls, _)) if is_zero(rolls) => Fault::at(
            at,
            format!("{} would roll no dice", quoted(text)),
            "write d6 for one plain die, or 2d6 for the sum of two",
        ),
        _ => Fault::at(at, not_a_plain_die(text), USE_ICEPOOL),
    }
}

/// The faces that are listed within one cell. Any fault is placed at that cell.
fn listed_in(text: &str, at: Place, numbers: &mut Numbers) -> Result<Faces> {
    let arena = Bump::new();
    let in_cell = |_| {
        Fault::at(
            at,
            format!("{} is not a clear list of numbers", quoted(text)),
            "part them with ', ', and write no thousands separators",
        )
    };
    let row = Cutter::new(&arena, numbers.budget)
        .cut(text, 0)
        .map_err(|fault| match fault {
            Fault::Input(problems) => in_cell(problems),
            other => other,
        })?;
    check_list(&row).map_err(|_| in_cell(Vec::new()))?;
    let placed = row
        .cells
        .iter()
        .map(|cell| Cell::of(arena.alloc_str(&cell.text()), at));
    Ok(Die::listed(placed, at, numbers)?.faces)
}

/// `d1000000` is short to write, so its faces are counted before they are made.
fn make_room(count: i64, numbers: &mut Numbers) -> Result<()> {
    numbers.notated_faces = numbers
        .notated_faces
        .saturating_add(count.try_into().unwrap_or(usize::MAX));
    if numbers.notated_faces > MAX_SET_FACES {
        let most = with_commas(MAX_SET_FACES);
        return Err(Fault::Limit(format!(
            "has more than {most} faces in all, the limit; pass fewer or smaller dice"
        )));
    }
    Ok(numbers.budget.spend(count as usize)?)
}

fn notated<'a>(
    text: &'a str,
    notation: &Notation,
    at: Place,
    numbers: &mut Numbers,
) -> Result<Die<'a>> {
    let mut faces = match notation.sides {
        Sides::Standard(sides) => {
            make_room(sides, numbers)?;
            Faces {
                values: (1..=sides).map(Amount::Whole).collect(),
                ..Faces::default()
            }
        }
        Sides::Items(items) if items.contains("..") || items.contains(':') => {
            faces_of_items(items, at, numbers)?.ok_or_else(|| too_rich(text, at))?
        }
        Sides::Items(items) => listed_in(items, at, numbers)?,
    };
    make_room(
        (notation.rolls - 1).saturating_mul(faces.values.len() as i64 - 1),
        numbers,
    )?;
    let shift = match notation.shift {
        None => Amount::Whole(0),
        Some((false, size)) => numbers.amount(Cell::of(size, at))?,
        Some((true, size)) => (-numbers.amount(Cell::of(size, at))?.rational()).into(),
    };
    if notation.rolls > 1 || shift != Amount::Whole(0) {
        faces.sum = Some(Box::new((notation.rolls, shift)));
    }
    let notation = matches!(notation.sides, Sides::Standard(_)).then_some(text);
    Ok(Die {
        notation,
        ..Die::new(at, faces)
    })
}

/// The faces of `0, 1..2:3`, unless an item is none of those that AnyDice has.
fn faces_of_items(items: &str, at: Place, numbers: &mut Numbers) -> Result<Option<Faces>> {
    let (mut values, mut weights) = (Vec::new(), Vec::new());
    for item in items.split(',') {
        let (faces, count) = item.split_once(':').unwrap_or((item, "1"));
        match faces
            .split_once("..")
            .map(|(low, high)| plain_whole(low.trim()).zip(plain_whole(high.trim())))
        {
            None => values.push(numbers.amount(Cell::of(faces.trim(), at))?),
            Some(Some((low, high))) if low <= high => {
                make_room(high - low + 1, numbers)?;
                values.extend((low..=high).map(Amount::Whole));
            }
            Some(_) => return Ok(None),
        }
        let Some(count) = plain_whole(count.trim()).filter(|&count| count >= 0) else {
            return Ok(None);
        };
        weights.resize(values.len(), Amount::Whole(count));
    }
    Ok(Some(Faces {
        values,
        weights: Some(weights),
        sum: None,
    }))
}
