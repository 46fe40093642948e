//! A budget that calamine feeds as it reads, so that opening a workbook can be stopped.

use std::cell::{OnceCell, RefCell};
use std::io::{self, Read, Seek, SeekFrom};

use crate::base::budget::Budget;
use crate::base::error;
use crate::text::fault::Result;

/// A budget that several readers hold at once.
#[derive(Clone, Copy)]
pub struct Meter<'a>(&'a dyn Fn(usize) -> error::Result<()>);

/// Runs `work` with a meter of `budget`. If the budget stops it, that is the error, whatever a
/// library has made of the read that failed.
pub fn with_meter<T>(budget: &mut Budget, work: impl FnOnce(Meter) -> Result<T>) -> Result<T> {
    let (budget, stop) = (RefCell::new(budget), OnceCell::new());
    let result = work(Meter(&|steps| {
        if let Err(error) = budget.borrow_mut().spend(steps) {
            stop.get_or_init(|| error);
        }
        stop.get().cloned().map_or(Ok(()), Err)
    }));
    stop.into_inner().map_or(result, |error| Err(error.into()))
}

impl<'a> Meter<'a> {
    pub fn spend(self, steps: usize) -> Result<()> {
        Ok(self.0(steps)?)
    }

    pub fn on<File>(self, file: File) -> Metered<'a, File> {
        Metered { file, meter: self }
    }
}

/// A file whose reads spend a budget.
#[derive(Clone)]
pub struct Metered<'a, File> {
    file: File,
    meter: Meter<'a>,
}

impl<File: Read> Read for Metered<'_, File> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        /// The bytes of one read, so that a long one is heard from too.
        const MOST: usize = 1 << 16;
        let end = bytes.len().min(MOST);
        let count = self.file.read(&mut bytes[..end])?;
        (self.meter.spend(10 * count)).map_err(|_| io::ErrorKind::Other)?;
        Ok(count)
    }
}

impl<File: Seek> Seek for Metered<'_, File> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}
