//! Work shared among scoped threads. A global pool would hang a forked child.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use super::budget::Budget;
use super::error::Result;

/// As many threads as are `wanted` and can run at once.
pub fn available(wanted: usize) -> usize {
    match wanted {
        0 | 1 => 1,
        _ => thread::available_parallelism().map_or(1, |cores| wanted.min(cores.get())),
    }
}

/// Does `work` on each item, which must be short: only this thread hears the budget.
/// Tells how much longer this thread then waited for the others than it had worked, if at all.
pub fn share<Item>(
    items: impl Iterator<Item = Item> + Send,
    threads: usize,
    budget: &mut Budget,
    work: impl Fn(Item, &mut Budget) -> Result<()> + Sync,
) -> Result<Duration> {
    let (start, items) = (Instant::now(), Mutex::new(items));
    let claim = || items.lock().ok()?.next();
    let run =
        |budget: &mut Budget| std::iter::from_fn(claim).try_for_each(|item| work(item, budget));
    let worked = thread::scope(|scope| {
        // If a thread cannot be started, the others do its share.
        let spawn =
            |_| thread::Builder::new().spawn_scoped(scope, || run(&mut Budget::unlimited()));
        let others: Vec<_> = (1..threads).flat_map(spawn).collect();
        // Once this thread is stopped, it leaves the others nothing to claim.
        let done = run(budget).inspect_err(|_| while claim().is_some() {});
        let worked = start.elapsed();
        // Left to the scope, this thread would park, which crashes a forked child on macOS.
        let join = |other: ScopedJoinHandle<_>| other.join().unwrap_or_else(|x| resume_unwind(x));
        let results: Vec<_> = others.into_iter().map(join).collect();
        done.and(results.into_iter().collect()).map(|()| worked)
    })?;
    Ok(start.elapsed().saturating_sub(2 * worked))
}
