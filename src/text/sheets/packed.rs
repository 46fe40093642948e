//! What must be known of a zipped workbook before calamine opens it.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::meter::Meter;
use super::ods;
use crate::text::fault::{Fault, Result};
use crate::text::limits::MAX_UNPACKED;

pub enum Packed {
    /// `is_stale` if its writer asks for every formula to be worked out on opening.
    Xlsx { is_stale: bool },
    /// `mended` is a copy to read in its place, if calamine would misread it.
    Ods { mended: Option<Vec<u8>> },
}

/// The kind of workbook, if it is one. It is refused if it would take too much memory.
pub fn inspect(bytes: &[u8], meter: Meter) -> Result<Option<Packed>> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else {
        return Ok(None);
    };
    let (mut unpacked, mut kind) = (0, None);
    for index in 0..archive.len() {
        let Ok(mut part) = archive.by_index(index) else {
            return Ok(None);
        };
        let mut xml = Vec::new();
        // The size that a part declares may be false, so it is read to be measured.
        let is_small = part.size() <= MAX_UNPACKED - unpacked;
        if is_small
            && meter
                .on(&mut part)
                .take(MAX_UNPACKED - unpacked + 1)
                .read_to_end(&mut xml)
                .is_err()
        {
            return Ok(None);
        }
        unpacked += xml.len() as u64;
        if !is_small || unpacked > MAX_UNPACKED {
            return Err(Fault::Limit(
                "unpacks to more than 256 MiB, the limit; save the sheet as CSV".into(),
            ));
        }
        match part.name_raw() {
            b"xl/workbook.xml" => {
                kind = Some(Packed::Xlsx {
                    is_stale: asks_for_calculation(&xml),
                })
            }
            name if name.eq_ignore_ascii_case(ods::CONTENT.as_bytes()) => {
                let places = ods::false_numbers(&xml, meter)?;
                let mended = (!places.is_empty()).then(|| ods::mended(bytes, &xml, &places, meter));
                kind = Some(Packed::Ods {
                    mended: mended.and_then(|copy| copy.ok()),
                });
            }
            _ => {}
        }
    }
    Ok(kind)
}

fn asks_for_calculation(xml: &[u8]) -> bool {
    let has = |attribute: &[u8]| memchr::memmem::find(xml, attribute).is_some();
    has(b"fullCalcOnLoad=\"1\"") || has(b"fullCalcOnLoad=\"true\"")
}
