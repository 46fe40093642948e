//! The margin of machine integers that lie elsewhere in memory, at about the speed of reading them.
//!
//! One pass, on vector instructions and several threads, summarises every chunk. The record scan
//! then reads again only the chunks that hold a switch.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::scan::{Chunks, Summarised};
use super::summary::{self, CHUNK, Summary, chunk_places};
use crate::base::budget::Budget;
use crate::base::error::{Error, Result, with_commas};
use crate::base::int::Int;
use crate::base::threads;

/// The most coins in a stream. Their summaries take 70 MB.
pub const MAX_STREAMED: usize = 1_000_000_000;
/// Chunks that a thread takes on at a time.
const BATCH: usize = 128;
/// A thread is started for each so many coins.
const COINS_PER_THREAD: usize = 1 << 19;
/// A few threads use up the bandwidth of memory.
const MAX_THREADS: usize = 4;
/// The scan fits in `i64` if all coins are small and every chunk's lowest levels are within this.
const NARROW_LEVEL: u128 = 1 << 59;

/// Numbers that are copied out a piece at a time.
pub trait Source<T>: Sync {
    fn count(&self) -> usize;

    /// Fills `out` with the numbers from place `start` on, all of which exist.
    fn read(&self, start: usize, out: &mut [T]);

    /// [`summary::of_small`] for the whole chunk at `start`, if that can be had without a copy.
    /// Waiting for memory then overlaps the arithmetic.
    fn summarise_in_place(&self, _start: usize) -> Option<Summary<i64>> {
        None
    }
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

/// Copies `source` to the end of `coins`.
pub fn append(source: &dyn Source<i64>, coins: &mut Vec<i64>, budget: &mut Budget) -> Result<()> {
    for start in (0..source.count()).step_by(CHUNK) {
        let filled = coins.len();
        coins.resize(filled + CHUNK.min(source.count() - start), 0);
        source.read(start, &mut coins[filled..]);
        budget.spend(4 * (coins.len() - filled))?;
    }
    Ok(())
}

/// Refuses a stream that is too long.
pub fn check_length(count: usize) -> Result<()> {
    if count > MAX_STREAMED {
        return Err(Error::Limit(format!(
            "there are {} coins, past the limit of {} for an array; pass fewer",
            with_commas(count),
            with_commas(MAX_STREAMED)
        )));
    }
    Ok(())
}

/// The threads that [`margin`] uses for `count` coins.
pub fn threads_for(count: usize) -> usize {
    threads::available((count / COINS_PER_THREAD).min(MAX_THREADS))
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
    let narrow = summaries
        .iter()
        .map(|summary| summary.clone().map(|level| level as i64));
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
    let row = Summarised {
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
    let all_small = AtomicBool::new(true);
    let batches = summaries.chunks_mut(BATCH).enumerate();
    threads::share(batches, threads, budget, |(batch, slots), budget| {
        let mut reader = Reader::new(source);
        budget.spend(slots.len() * CHUNK)?;
        for (index, slot) in (batch * BATCH..).zip(slots) {
            let places = chunk_places(index, source.count());
            let in_place = (places.len() == CHUNK).then(|| source.summarise_in_place(places.start));
            let small = in_place
                .flatten()
                .or_else(|| summary::of_slice(reader.read(places)));
            *slot = match small {
                Some(summary) => summary.map(i128::from),
                None => {
                    all_small.store(false, Ordering::Relaxed);
                    Summary::of(reader.widen())
                }
            };
        }
        Ok(())
    })?;
    Ok((summaries, all_small.into_inner()))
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

    /// The chunk that was read last, in the wider type.
    fn widen(&mut self) -> &[i128] {
        self.wide.clear();
        self.wide
            .extend(self.narrow.iter().copied().map(i128::from));
        &self.wide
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coins::naive;

    fn check(coins: Vec<i64>) {
        let found = margin(&coins, &mut Budget::unlimited()).unwrap();
        assert_eq!(found, naive::fused_margin(&coins));
    }

    #[test]
    fn agrees_with_fusion() {
        let near_edge = naive::seeded_rows(200, 2 * CHUNK - 5..2 * CHUNK + 6);
        let long = naive::seeded_rows(200, 0..12 * CHUNK);
        naive::all_rows(6)
            .chain(near_edge)
            .chain(long)
            .for_each(check);
    }

    #[test]
    fn is_exact_at_every_width() {
        for bits in 48..64 {
            let (least, most) = (-1_i64 << bits, !(-1_i64 << bits));
            for count in [1, 2, 3, 5, CHUNK, CHUNK + 1, 9 * CHUNK + 2] {
                for pattern in [[least, most], [most, least], [most, most], [least, least]] {
                    check(pattern.into_iter().cycle().take(count).collect());
                }
            }
            for row in naive::seeded_rows(10, 0..5 * CHUNK) {
                let largest = row.iter().map(|coin| coin.abs()).max().unwrap_or(1).max(1);
                check(row.iter().map(|coin| coin * (most / largest)).collect());
            }
        }
    }

    #[test]
    fn one_huge_coin_is_noticed_wherever_it_lies() {
        for place in (0..8).chain(CHUNK - 4..CHUNK + 7) {
            for huge in [i64::MIN, i64::MAX] {
                let mut coins = [5, -3].repeat(CHUNK)[..CHUNK + 7].to_vec();
                coins[place] = huge;
                check(coins);
            }
        }
    }

    #[test]
    fn threads_give_the_same_summaries() {
        let coins = naive::mixed_row(&mut fastrand::Rng::with_seed(1), 5 * BATCH * CHUNK + 3);
        let summarise = |threads| summarise_all(&coins, threads, &mut Budget::unlimited());
        assert_eq!(summarise(3), summarise(1));
        check(coins);
    }

    #[test]
    fn threads_are_started_only_for_long_rows() {
        let cores = std::thread::available_parallelism().unwrap().get();
        assert_eq!(threads_for(0), 1);
        assert_eq!(threads_for(1_000_000), 1);
        assert_eq!(threads_for(2 * COINS_PER_THREAD - 1), 1);
        assert_eq!(threads_for(2 * COINS_PER_THREAD), cores.min(2));
        assert_eq!(threads_for(MAX_STREAMED), cores.min(MAX_THREADS));
    }

    #[test]
    fn all_chunks_are_visited_in_order_until_one_is_refused() {
        let coins: Vec<i64> = (0..2 * CHUNK as i64 + 5).collect();
        let (mut seen, mut budget) = (Vec::new(), Budget::unlimited());
        let finished = all_chunks(&coins, &mut budget, |start, chunk| {
            assert_eq!(start, seen.len());
            seen.extend_from_slice(chunk);
            Ok(true)
        });
        assert_eq!((finished, &seen), (Ok(true), &coins));
        assert!(budget.spent() as usize > 2 * coins.len());
        let stopped = all_chunks(&coins, &mut budget, |start, _| Ok(start < CHUNK));
        assert_eq!(stopped, Ok(false));
    }

    #[test]
    fn summaries_are_paid_for_by_the_coin() {
        let mut budget = Budget::unlimited();
        assert_eq!(margin(&Ones(64 * CHUNK + 1), &mut budget), Ok(1));
        assert!(budget.spent() as usize > 64 * CHUNK);
    }

    /// So many coins of 1, which take no memory.
    struct Ones(usize);

    impl Source<i64> for Ones {
        fn count(&self) -> usize {
            self.0
        }

        fn read(&self, _: usize, out: &mut [i64]) {
            out.fill(1);
        }

        fn summarise_in_place(&self, start: usize) -> Option<Summary<i64>> {
            assert!(start + CHUNK <= self.0);
            summary::of_slice(&[1; CHUNK])
        }
    }

    #[test]
    fn the_longest_stream_can_be_stopped_and_a_longer_one_is_refused() {
        let mut budget = Budget::unlimited();
        budget.set_time_limit(Some(std::time::Duration::ZERO));
        let stopped = margin(&Ones(MAX_STREAMED), &mut budget);
        assert_eq!(
            stopped,
            Err(Error::OutOf(crate::base::error::Resource::Time))
        );
        let refused = margin(&Ones(MAX_STREAMED + 1), &mut budget).unwrap_err();
        assert!(refused.to_string().contains("1,000,000,001 coins"));
    }
}
