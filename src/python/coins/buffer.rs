//! Arrays of machine numbers, read through the buffer protocol in any layout and byte order.

use std::ptr;

use pyo3::buffer::{ElementType, PyUntypedBuffer};
use pyo3::prelude::*;

use crate::coins::stream::Source;

/// A one-dimensional array that Python keeps alive and in place for as long as this exists.
pub struct Array {
    buffer: PyUntypedBuffer,
    pub element: ElementType,
    is_swapped: bool,
}

impl Array {
    /// `None` unless `values` exports a row of integers, singles or doubles.
    pub fn of(values: &Bound<'_, PyAny>) -> Option<Self> {
        let buffer = PyUntypedBuffer::get(values).ok()?;
        let element = ElementType::from_format(buffer.format());
        let size = match element {
            ElementType::SignedInteger { bytes } | ElementType::UnsignedInteger { bytes } => bytes,
            ElementType::Float { bytes } if bytes >= 4 => bytes,
            _ => return None,
        };
        let is_swapped = match buffer.format().to_bytes() {
            [.., b'c'] => return None,
            [b'<', ..] => cfg!(target_endian = "big"),
            [b'>' | b'!', ..] => cfg!(target_endian = "little"),
            _ => false,
        };
        let is_plain = buffer.dimensions() == 1
            && buffer.suboffsets().is_none()
            && buffer.item_size() == size
            && [1, 2, 4, 8].contains(&size);
        is_plain.then_some(Self {
            buffer,
            element,
            is_swapped,
        })
    }

    pub fn count(&self) -> usize {
        self.buffer.shape()[0]
    }

    /// Fills `out` with the items from place `start` on, converted from their native bytes.
    ///
    /// This is the crate's only unsafe code. PyO3's safe access needs the interpreter lock, which
    /// rules out threads, and takes contiguous arrays only.
    #[allow(unsafe_code)]
    #[inline]
    fn decode<const SIZE: usize, T>(
        &self,
        start: usize,
        out: &mut [T],
        convert: impl Fn([u8; SIZE]) -> T,
    ) {
        assert!(SIZE == self.buffer.item_size() && start + out.len() <= self.count());
        let base = self.buffer.buf_ptr().cast::<u8>().cast_const();
        let stride = self.buffer.strides()[0];
        let item = |place: usize, stride: isize| -> [u8; SIZE] {
            // SAFETY: `place` is within the shape, so the buffer protocol promises SIZE readable
            // bytes at this offset until the buffer is released, which `self` prevents. They are
            // copied out as plain bytes, and no reference to them is formed. If another thread
            // writes to the array meanwhile, the copy may be of old or new bytes, as in NumPy's
            // own loops; every pattern is a valid number, and only safe code sees it.
            unsafe { ptr::read_unaligned(base.offset(place as isize * stride).cast()) }
        };
        let slots = out.iter_mut().zip(start..);
        if self.is_swapped {
            for (slot, place) in slots {
                let mut bytes = item(place, stride);
                bytes.reverse();
                *slot = convert(bytes);
            }
        } else if stride == SIZE as isize {
            // With a constant stride this loop compiles to a block copy or to vector instructions.
            slots.for_each(|(slot, place)| *slot = convert(item(place, SIZE as isize)));
        } else {
            slots.for_each(|(slot, place)| *slot = convert(item(place, stride)));
        }
    }
}

/// For arrays of integers. Unsigned ones from 2⁶³ up come out negative, less 2⁶⁴.
impl Source<i64> for Array {
    fn count(&self) -> usize {
        self.count()
    }

    fn read(&self, start: usize, out: &mut [i64]) {
        let is_signed = matches!(self.element, ElementType::SignedInteger { .. });
        match (self.buffer.item_size(), is_signed) {
            (1, true) => self.decode(start, out, |bytes| i8::from_ne_bytes(bytes).into()),
            (2, true) => self.decode(start, out, |bytes| i16::from_ne_bytes(bytes).into()),
            (4, true) => self.decode(start, out, |bytes| i32::from_ne_bytes(bytes).into()),
            (1, false) => self.decode(start, out, |bytes| u8::from_ne_bytes(bytes).into()),
            (2, false) => self.decode(start, out, |bytes| u16::from_ne_bytes(bytes).into()),
            (4, false) => self.decode(start, out, |bytes| u32::from_ne_bytes(bytes).into()),
            _ => self.decode(start, out, i64::from_ne_bytes),
        }
    }
}

/// For arrays of floats.
impl Source<f64> for Array {
    fn count(&self) -> usize {
        self.count()
    }

    fn read(&self, start: usize, out: &mut [f64]) {
        match self.buffer.item_size() {
            4 => self.decode(start, out, |bytes| f32::from_ne_bytes(bytes).into()),
            _ => self.decode(start, out, f64::from_ne_bytes),
        }
    }
}
