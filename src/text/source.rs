//! What is being read, and how a message points into it.

use std::borrow::Cow;

use bumpalo::Bump;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::fault::{self, Fault, Place, Problem, check_limit, quoted, with_arguments};
use super::grid::Grid;
use super::limits::MAX_BYTES;
use super::numeral::{is_digit, is_sign};
use super::scan::lines::grid_of;
use super::scan::margins::comment_in;
use super::sheets::given::Values;
use super::sheets::workbook::{is_workbook, sheet_of};
use super::table::Pick;
use crate::base::budget::Budget;
use crate::base::error::{Error, Result, argument};

pub struct Source<'a> {
    /// What messages call it, if anything. It is safe to show.
    name: Cow<'a, str>,
    content: Content<'a>,
}

enum Content<'a> {
    Text(Cow<'a, str>),
    /// Text that was typed into one argument or field, and so has no lines to count.
    Typed(Cow<'a, str>),
    Sheet(Values),
    /// `first_row` is the index of the row that its user calls 0. Any above it is the header.
    Frame {
        values: Values,
        first_row: usize,
    },
}

impl<'a> Source<'a> {
    pub fn text(text: &'a str, name: &'a str) -> Result<Self> {
        let text = tidied(text.into()).map_err(|fault| unplaced(fault, name))?;
        Ok(Self {
            name: name.into(),
            content: Content::Text(text),
        })
    }

    pub fn typed(text: &'a str, name: &'a str) -> Result<Self> {
        let text = tidied(text.into()).map_err(|fault| unplaced(fault, name))?;
        Ok(Self {
            name: name.into(),
            content: Content::Typed(text),
        })
    }

    /// A text file in any common encoding, or a workbook.
    pub fn file(
        bytes: &'a [u8],
        name: &'a str,
        sheet: Option<&Pick>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let refuse = |fault| unplaced(fault, name);
        check_limit(bytes.len(), MAX_BYTES, "bytes (256 MiB)").map_err(refuse)?;
        if is_workbook(bytes) {
            let (title, values) = sheet_of(bytes, name, sheet, budget).map_err(refuse)?;
            let content = match values.as_pasted_text() {
                Some(text) => Content::Text(tidied(text.into()).map_err(refuse)?),
                None => Content::Sheet(values),
            };
            return Ok(Self {
                name: format!("{name}, sheet {}", quoted(&title)).into(),
                content,
            });
        }
        if sheet.is_some() {
            return Err(Error::Input(format!(
                "{name} is not a workbook, so it has no sheets; leave out {}",
                argument("sheet=")
            )));
        }
        let text = decoded(bytes).ok_or_else(|| {
            Error::Input(format!(
                "{name} is not text in a known encoding; save it as UTF-8, or pass its encoding, such as {} or {}",
                argument("encoding=\"utf-16-le\""),
                argument("encoding=\"utf-32\"")
            ))
        })?;
        Ok(Self {
            name: name.into(),
            content: Content::Text(tidied(text).map_err(refuse)?),
        })
    }

    pub fn frame(values: Values, has_header: bool, name: &'a str) -> Self {
        let first_row = usize::from(has_header);
        Self {
            name: name.into(),
            content: Content::Frame { values, first_row },
        }
    }

    pub(super) fn as_text(&self) -> Option<&str> {
        match &self.content {
            Content::Text(text) | Content::Typed(text) => Some(text),
            _ => None,
        }
    }

    /// The place at which a frame's header ends. A frame has no titles, and says if it has one.
    pub(super) fn frame_header(&self) -> Option<(Place, usize)> {
        match &self.content {
            Content::Frame { values, first_row } => {
                Some(((first_row * values.width) as Place, values.width))
            }
            _ => None,
        }
    }

    pub(super) fn grid<'g>(
        &'g self,
        arena: &'g Bump,
        budget: &mut Budget,
    ) -> fault::Result<Grid<'g>> {
        match &self.content {
            Content::Text(text) | Content::Typed(text) => grid_of(text, arena, budget),
            Content::Frame { values, .. } => values.grid(arena, budget),
            Content::Sheet(values) => {
                let mut grid = values.grid(arena, budget)?;
                let is_comment = |word| comment_in(word).is_some_and(|rest| !rest.is_empty());
                grid.rows
                    .retain(|row| !row.first().as_word().is_some_and(is_comment));
                Ok(grid)
            }
        }
    }

    /// The error that users see for a fault in this source.
    pub(super) fn explain(&self, fault: Fault) -> Error {
        let Fault::Input(problems) = fault else {
            return unplaced(fault, &self.name);
        };
        let mut sentences = Vec::new();
        for (index, Problem { at, cause, remedy }) in problems.iter().enumerate() {
            sentences.push(format!("{}: {cause}", self.place(*at as usize)));
            if problems
                .get(index + 1)
                .is_none_or(|next| next.remedy != *remedy)
            {
                sentences.push(with_arguments(remedy));
            }
        }
        let comma = if self.name.is_empty() { "" } else { ", " };
        Error::Input(format!("{}{comma}{}", self.name, sentences.join("; ")))
    }

    fn place(&self, at: usize) -> String {
        let letters = |bytes: &[u8]| String::from_utf8_lossy(bytes).chars().count() + 1;
        match &self.content {
            Content::Text(text) => {
                let before = &text.as_bytes()[..at.min(text.len())];
                let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
                let line = memchr::memchr_iter(b'\n', before).count() + 1;
                format!("line {line}, column {}", letters(&before[start..]))
            }
            Content::Typed(text) if self.name.is_empty() => {
                format!(
                    "at character {}",
                    letters(&text.as_bytes()[..at.min(text.len())])
                )
            }
            Content::Typed(text) => {
                format!("column {}", letters(&text.as_bytes()[..at.min(text.len())]))
            }
            Content::Sheet(Values { width, .. }) => {
                format!("cell {}{}", column_letters(at % width), at / width + 1)
            }
            Content::Frame { values, first_row } => {
                let width = values.width.max(1);
                match (at / width).checked_sub(*first_row) {
                    Some(row) => format!("row {row}, column {}", at % width),
                    None => format!("column {}", at % width),
                }
            }
        }
    }
}

/// The error for a fault of a whole source.
fn unplaced(fault: Fault, name: &str) -> Error {
    let name = if name.is_empty() { "the text" } else { name };
    match fault {
        Fault::Limit(cause) => Error::Limit(format!("{name} {cause}")),
        Fault::Stopped(error) => *error,
        Fault::Input(problems) => {
            Error::Input(problems.into_iter().map(|problem| problem.cause).collect())
        }
    }
}

/// A, B, ..., Z, AA, AB, ...
fn column_letters(index: usize) -> String {
    let before = (index / 26)
        .checked_sub(1)
        .map(column_letters)
        .unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}

/// The text of a file. UTF-32, and UTF-16 with no byte-order mark, show as zero bytes.
fn decoded(bytes: &[u8]) -> Option<Cow<'_, str>> {
    /// Detection is slow, and this much settles it.
    const BYTES_ASKED: usize = 1 << 18;
    let text = str::from_utf8(bytes).map(Cow::from).ok().or_else(|| {
        let asked = bytes
            .len()
            .min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + BYTES_ASKED);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        for word in words_of(&bytes[..asked]) {
            detector.feed(word, false);
        }
        // The domain is a hint that Windows-1252 is the likeliest of the Latin encodings.
        let (text, _, is_malformed) = detector
            .guess(Some(b"uk"), Utf8Detection::Deny)
            .decode(bytes);
        (!is_malformed).then_some(text)
    })?;
    memchr::memchr(0, text.as_bytes()).is_none().then_some(text)
}

/// The words that show a file's language, each with the byte that ends it. The signs around its
/// numbers do not: a column of `£` passes for Polish or Japanese.
fn words_of(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    /// In Windows-1252: `€ – ¢ £ ¥ ° ¼ ½ ¾` and a no-break space.
    const SIGNS: &[u8] = b"\x80\x96\xa2\xa3\xa5\xb0\xbc\xbd\xbe\xa0";
    // No byte below `@` is part of a letter, even in Shift-JIS or GBK.
    let words = bytes.split_inclusive(|byte| *byte < b'@');
    words.filter(|word| word.iter().any(|x| !x.is_ascii() && !SIGNS.contains(x)))
}

/// A text with `\n` for each line end, plain separators between its numbers, and no marks of a
/// file's start or end.
fn tidied(mut text: Cow<'_, str>) -> fault::Result<Cow<'_, str>> {
    check_limit(text.len(), MAX_BYTES, "bytes (256 MiB)")?;
    if text.starts_with('\u{feff}') || text.ends_with('\x1a') {
        text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches('\x1a')
            .to_owned()
            .into();
    }
    if memchr::memchr3(b'\r', b'\x0b', b'\x0c', text.as_bytes()).is_some() {
        text = with_plain_line_ends(&text).into();
    }
    if !text.is_ascii() {
        for (other, plain) in [
            ("\u{85}", "\n"),
            ("\u{2028}", "\n"),
            ("\u{2029}", "\n"),
            ("，", ","),
            ("、", ","),
            ("،", ","),
            ("；", ";"),
            ("؛", ";"),
        ] {
            let is_by_number = |(at, _): (usize, &str)| {
                text[at + other.len()..]
                    .trim_start_matches(|x| x == ' ' || is_sign(x))
                    .starts_with(is_digit)
            };
            if text.contains(other)
                && (plain == "\n" || text.match_indices(other).any(is_by_number))
            {
                text = text.replace(other, plain).into();
            }
        }
    }
    Ok(text)
}

/// Python's `csv` on Windows can even end a line with `\r\r\n`.
fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut start = 0;
    for end in memchr::memchr3_iter(b'\r', b'\x0b', b'\x0c', text.as_bytes()) {
        plain.push_str(&text[start..end]);
        start = end + 1;
        if !matches!(
            text.as_bytes()[end..],
            [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]
        ) {
            plain.push('\n');
        }
    }
    plain + &text[start..]
}
