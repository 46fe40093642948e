//! The margin of machine integers that lie elsewhere in memory, at about the speed of reading them.
//!
//! One pass, on vector instructions and several threads, summarises every chunk. The record scan
//! then reads again only the chunks that hold a switch.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use multiversion::multiversion;

use super::grouped;
use super::scan::{CHUNK, Chunks, Row, Summary, chunk_places};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::int::Int;

/// The most coins in a stream. Their summaries take 70 MB.
pub const MAX_STREAMED: usize = 1_000_000_000;
/// Chunks that a thread takes on at a time.
const BATCH: usize = 128;
/// A thread is started for each so many coins.
const COINS_PER_THREAD: usize = 1 << 19;
/// A few threads use up the bandwidth of memory.
const MAX_THREADS: usize = 4;
/// No level within a chunk overflows `i64` if its coins are in `-SMALL..SMALL`.
const SMALL: i64 = 1 << 52;
/// The scan fits in `i64` if all coins are small and every chunk's lowest levels are within this.
const NARROW_LEVEL: u128 = 1 << 59;

/// Numbers that are copied out a piece at a time.
pub trait Source<T>: Sync {
    fn count(&self) -> usize;

    /// Fills `out` with the numbers from place `start` on, all of which exist.
    fn read(&self, start: usize, out: &mut [T]);
}

impl<T: Copy + Sync> Source<T> for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn read(&self, start: usize, out: &mut [T]) {
        out.copy_from_slice(&self[start..start + out.len()]);
    }
}

/// Shows `visit` each chunk of `source` in turn, with the place of its first number, until it
/// returns false. Tells whether it saw them all.
pub fn all_chunks<T: Copy + Default>(
    source: &dyn Source<T>,
    budget: &mut Budget,
    mut visit: impl FnMut(usize, &[T]) -> Result<bool>,
) -> Result<bool> {
    let mut buffer = [T::default(); CHUNK];
    for index in 0..source.count().div_ceil(CHUNK) {
        let places = chunk_places(index, source.count());
        budget.spend(8 * places.len())?;
        let chunk = &mut buffer[..places.len()];
        source.read(places.start, chunk);
        if !visit(places.start, chunk)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Refuses a stream that is too long.
pub fn check_length(count: usize) -> Result<()> {
    if count > MAX_STREAMED {
        return Err(Error::Limit(format!(
            "values has {} coins, past the limit of {} for an array; pass fewer",
            grouped(count),
            grouped(MAX_STREAMED)
        )));
    }
    Ok(())
}

/// The threads that [`margin`] uses for `count` coins.
pub fn threads_for(count: usize) -> usize {
    match (count / COINS_PER_THREAD).min(MAX_THREADS) {
        0 | 1 => 1,
        wanted => thread::available_parallelism().map_or(1, |cores| wanted.min(cores.get())),
    }
}

/// The margin under the default rules, in O(n) time and O(n / 1024) memory.
pub fn margin(source: &dyn Source<i64>, budget: &mut Budget) -> Result<i128> {
    let count = source.count();
    check_length(count)?;
    let (mut summaries, all_small) = summarise_all(source, threads_for(count), budget)?;
    let mut level = 0;
    let mut farthest = 0;
    for (index, summary) in summaries.iter_mut().enumerate() {
        summary.shift(&level, chunk_places(index, count).len());
        level = summary.last;
        let [even, odd] = summary.lowest.map(i128::unsigned_abs);
        farthest = farthest.max(even).max(odd);
    }
    if !all_small || farthest > NARROW_LEVEL {
        return scan(source, &summaries, budget);
    }
    let narrow = summaries.iter().map(|summary| Summary {
        lowest: summary.lowest.map(|level| level as i64),
        last: summary.last as i64,
    });
    scan(source, &narrow.collect::<Vec<_>>(), budget).map(i128::from)
}

fn scan<T: Int>(
    source: &dyn Source<i64>,
    summaries: &[Summary<T>],
    budget: &mut Budget,
) -> Result<T>
where
    for<'a> Reader<'a>: Chunks<T>,
{
    let row = Row {
        chunks: Reader::new(source),
        count: source.count(),
        summaries,
        cost: 1,
    };
    row.margin(budget)
}

/// Summarises each chunk from level 0, and tells whether all coins are small.
fn summarise_all(
    source: &dyn Source<i64>,
    threads: usize,
    budget: &mut Budget,
) -> Result<(Vec<Summary<i128>>, bool)> {
    let mut summaries = vec![Summary::default(); source.count().div_ceil(CHUNK)];
    let batches = Mutex::new(summaries.chunks_mut(BATCH).enumerate());
    let claim = || batches.lock().ok()?.next();
    let all_small = AtomicBool::new(true);
    let work = |budget: &mut Budget| {
        let mut reader = Reader::new(source);
        while let Some((batch, slots)) = claim() {
            budget.spend(slots.len() * CHUNK)?;
            for (index, slot) in (batch * BATCH..).zip(slots) {
                let coins = reader.read(chunk_places(index, source.count()));
                *slot = summarise_small(coins).unwrap_or_else(|| {
                    all_small.store(false, Ordering::Relaxed);
                    reader.summarise_wide()
                });
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If a thread cannot be started, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(&mut Budget::unlimited()));
        }
        // Once this thread is stopped, it leaves the others nothing to claim.
        work(budget).inspect_err(|_| while claim().is_some() {})
    })?;
    Ok((summaries, all_small.into_inner()))
}

/// The summary of a chunk, unless one of its coins is not small.
///
/// Levels depend on each other, so they do not fit vector lanes. Summaries of neighbouring groups
/// of four coins do; the serial pass that joins them is a quarter as long.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq", "x86_64+avx2"))]
fn summarise_small(coins: &[i64]) -> Option<Summary<i128>> {
    let (groups, rest) = coins.as_chunks::<4>();
    let [mut evens, mut odds, mut lasts] = [[0; CHUNK / 4]; 3];
    let mut bits = 0;
    let slots = evens.iter_mut().zip(&mut odds).zip(&mut lasts);
    for (&[first, second, third, fourth], ((even, odd), last)) in groups.iter().zip(slots) {
        let after_second = second.wrapping_sub(first);
        let after_third = third.wrapping_sub(after_second);
        *last = fourth.wrapping_sub(after_third);
        *even = after_second.min(*last);
        *odd = first.min(after_third);
        for coin in [first, second, third, fourth] {
            bits |= coin.wrapping_add(SMALL);
        }
    }
    for coin in rest {
        bits |= coin.wrapping_add(SMALL);
    }
    if !(0..2 * SMALL).contains(&bits) {
        return None;
    }
    let (mut even, mut odd, mut level) = (0, i64::MAX, 0);
    for group in 0..groups.len().min(CHUNK / 4) {
        even = even.min(evens[group] + level);
        odd = odd.min(odds[group] - level);
        level += lasts[group];
    }
    if !rest.is_empty() {
        let mut tail = Summary::of(rest);
        tail.shift(&level, rest.len());
        (even, odd, level) = (even.min(tail.lowest[0]), odd.min(tail.lowest[1]), tail.last);
    }
    Some(Summary {
        lowest: [even.into(), odd.into()],
        last: level.into(),
    })
}

/// A private copy of one chunk of a source.
struct Reader<'a> {
    source: &'a dyn Source<i64>,
    narrow: Vec<i64>,
    wide: Vec<i128>,
}

impl<'a> Reader<'a> {
    fn new(source: &'a dyn Source<i64>) -> Self {
        Self {
            source,
            narrow: Vec::new(),
            wide: Vec::new(),
        }
    }

    fn widen(&mut self) -> &[i128] {
        self.wide.clear();
        self.wide
            .extend(self.narrow.iter().copied().map(i128::from));
        &self.wide
    }

    /// The summary of the chunk that was read last, whatever its coins.
    fn summarise_wide(&mut self) -> Summary<i128> {
        Summary::of(self.widen())
    }
}

impl Chunks<i64> for Reader<'_> {
    fn read(&mut self, places: Range<usize>) -> &[i64] {
        self.narrow.resize(places.len(), 0);
        self.source.read(places.start, &mut self.narrow);
        &self.narrow
    }
}

impl Chunks<i128> for Reader<'_> {
    fn read(&mut self, places: Range<usize>) -> &[i128] {
        Chunks::<i64>::read(self, places);
        self.widen()
    }
}
