//! An .ods workbook, made fit for calamine.

use std::io::{Cursor, copy};

use quick_xml::events::{BytesStart, Event};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::meter::Meter;
use crate::text::fault::Result;
use crate::text::limits::{MAX_SHEET_CELLS, too_many_cells};

/// The part that holds the cells.
pub const CONTENT: &str = "content.xml";
/// The attribute that calamine reads as a number, and the one that it reads as a text.
const NUMBER: &str = "office:value=";
const TEXT: &str = "office:string-value=";

/// Where the content has a [`NUMBER`] that is none. It is refused if it has too many cells.
pub fn false_numbers(xml: &[u8], meter: Meter) -> Result<Vec<usize>> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let (mut span, mut places) = (Span::default(), Vec::new());
    loop {
        meter.spend(100)?;
        let start = reader.buffer_position() as usize;
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                span.add(&tag)?;
                if has_false_number(&tag) {
                    let whole_tag = &xml[start..reader.buffer_position() as usize];
                    let place = memchr::memmem::find(whole_tag, NUMBER.as_bytes());
                    places.extend(place.map(|place| start + place));
                }
            }
            Ok(Event::Eof) | Err(_) => return Ok(places),
            Ok(_) => {}
        }
    }
}

/// pandas 2.1 writes its texts, blanks and truth values where only a number belongs.
fn has_false_number(tag: &BytesStart) -> bool {
    let attribute = |name| Some(tag.try_get_attribute(name).ok()??.value);
    attribute("office:value").is_some_and(|value| {
        attribute("office:value-type").as_deref() == Some("string") || value.parse::<f64>().is_err()
    })
}

/// A copy of a workbook whose content, `xml`, has a text at each place of its [`false_numbers`].
pub fn mended(workbook: &[u8], xml: &[u8], places: &[usize], meter: Meter) -> ZipResult<Vec<u8>> {
    let mut parts = ZipArchive::new(Cursor::new(workbook))?;
    let mut mended = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["mimetype", "META-INF/manifest.xml"] {
        mended.raw_copy_file(parts.by_name(name)?)?;
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    mended.start_file(CONTENT, stored)?;
    let mut write = |bytes: &[u8]| copy(&mut meter.on(bytes), &mut mended);
    let mut written = 0;
    for &place in places {
        write(&xml[written..place])?;
        write(TEXT.as_bytes())?;
        written = place + NUMBER.len();
    }
    write(&xml[written..])?;
    Ok(mended.finish()?.into_inner())
}

/// The cells so far. calamine makes every one between the furthest two of a sheet, and a few bytes
/// can repeat a cell a billion times.
#[derive(Default)]
struct Span {
    in_earlier_sheets: usize,
    /// The row and the column that have been reached.
    rows: usize,
    columns: usize,
    /// As far as the sheet has values.
    width: usize,
    area: usize,
}

impl Span {
    fn add(&mut self, tag: &BytesStart) -> Result<()> {
        let repeats = |name: &str| {
            let attribute = tag.try_get_attribute(name).ok().flatten();
            attribute
                .and_then(|x| x.value.trim().parse().ok())
                .unwrap_or(1)
        };
        match tag.name().as_ref() {
            "table:table" => {
                *self = Self {
                    in_earlier_sheets: self.in_earlier_sheets + self.area,
                    ..Self::default()
                }
            }
            "table:table-row" => {
                let rows = repeats("table:number-rows-repeated");
                (self.rows, self.columns) = (self.rows.saturating_add(rows), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = repeats("table:number-columns-repeated");
                self.columns = self.columns.saturating_add(columns);
                if holds_value(tag) {
                    self.width = self.width.max(self.columns);
                    self.area = self.rows.saturating_mul(self.width);
                }
            }
            _ => {}
        }
        match self.in_earlier_sheets.saturating_add(self.area) {
            ..=MAX_SHEET_CELLS => Ok(()),
            _ => Err(too_many_cells()),
        }
    }
}

fn holds_value(tag: &BytesStart) -> bool {
    let mut keys = tag.attributes().flatten().map(|attribute| attribute.key);
    keys.any(|key| key.as_ref().starts_with("office:") || key.as_ref() == "table:formula")
}
