//! A permutation-fair word, written from both ends by what is still owed. The idea is Paul Meyer's.
//!
//! For each order of some of the dice, the unwritten middle of the word owes a number of rolls. A
//! face at one end pays some of them. A branch ends when no word could pay what is left.

use rustc_hash::FxHashMap;

use crate::base::budget::Budget;
use crate::base::error::Result;
use crate::dice::orders::Orders;

/// The rolls owed of each order. `N` is the number of orders, with the empty one.
pub type Owed<const N: usize> = [u16; N];

/// Calls a function that is generic over the number of orders of three, four or five dice.
macro_rules! for_dice {
    ($function:ident($sides:expr $(, $argument:expr)*)) => {
        match $sides.len() {
            3 => $function::<16>($sides $(, $argument)*),
            4 => $function::<65>($sides $(, $argument)*),
            _ => $function::<326>($sides $(, $argument)*),
        }
    };
}
pub(crate) use for_dice;

/// Whether a [`Ledger`] takes these ascending sides: three to five dice, whose counts fit 16 bits.
pub fn fits(sides: &[usize]) -> bool {
    let is_small = |first: usize| fair_rolls(&sides[first..]) <= u16::MAX.into();
    (3..=5).contains(&sides.len()) && (0..sides.len()).all(is_small)
}

/// How often a fair word holds one order of dice with these sides.
fn fair_rolls<'a>(sides: impl IntoIterator<Item = &'a usize>) -> u128 {
    let (mut rolls, mut orders) = (1, 1);
    for (dice, &side) in (1..).zip(sides) {
        (rolls, orders) = (rolls * side as u128, orders * dice);
    }
    rolls / orders
}

/// A different number for each order.
fn code<'a>(order: impl IntoIterator<Item = &'a usize>) -> usize {
    order.into_iter().fold(1, |code, die| 8 * code + die)
}

/// Writing a face of one die at one end.
pub struct Step {
    pub die: u8,
    pub is_high: bool,
    /// Each order that has the die at this end, and the same order without it.
    payments: Vec<[usize; 2]>,
    /// The minors that the step changes: an order, the same without both its ends, and without
    /// each one of them.
    minors: Vec<[usize; 4]>,
}

impl Step {
    /// What is owed afterwards, unless that shows that no word could pay it.
    ///
    /// The counts of the stretches of an order form a matrix whose minors are never negative. For
    /// four dice this says that abcd × bc ≤ abc × bcd, which cuts the search of 4d12 to a fiftieth.
    #[inline]
    pub fn take<const N: usize>(&self, owed: &Owed<N>) -> Option<Owed<N>> {
        let mut after = *owed;
        for &[order, shorter] in &self.payments {
            after[order] = owed[order].checked_sub(owed[shorter])?;
        }
        let product = |one: usize, other: usize| u32::from(after[one]) * u32::from(after[other]);
        let holds =
            |&[whole, inner, head, tail]: &[usize; 4]| product(whole, inner) <= product(head, tail);
        self.minors.iter().all(holds).then_some(after)
    }
}

/// The rules of the search for some sides.
pub struct Ledger<const N: usize> {
    pub start: Owed<N>,
    /// A step for each die at the low end, and one for each at the high end.
    pub ends: [Vec<Step>; 2],
    /// Where each order goes when equal dice are swapped, or the word is mirrored.
    images: Vec<[usize; N]>,
    /// A few orders, whose counts tell nearly all images apart.
    marks: Vec<usize>,
    /// The first order of all the dice. The others follow it.
    first_complete: usize,
}

impl<const N: usize> Ledger<N> {
    /// The steps that it takes to branch from one state and to file what follows.
    pub const STATE_WORK: usize = 200 + 6 * N;

    /// The sides must [fit](fits), and have no [`obstacle`](super::sizes::obstacle).
    pub fn new(sides: &[usize], budget: &mut Budget) -> Result<Self> {
        Self::keeping(sides, |_| true, budget)
    }

    /// A ledger in which the other orders stay at 0. With an order it must keep its stretches and
    /// its images.
    pub fn keeping(
        sides: &[usize],
        is_kept: impl Fn(&[usize]) -> bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let (dice, tree) = (sides.len(), Orders::new(sides.len()));
        let orders: [Vec<usize>; N] = std::array::from_fn(|node| tree.players(node).collect());
        let complete = &orders[tree.complete()];
        let numbers = FxHashMap::from_iter(orders.iter().map(code).zip(0..));
        let number = |order: &[usize]| numbers[&code(order)];
        let mirror = (orders.each_ref()).map(|order| numbers[&code(order.iter().rev())]);
        let kept = || orders.iter().filter(|order| is_kept(order));
        // The minors of shorter orders rule out little more, unless their two ends are not kept.
        let is_bounded = |order: &&Vec<usize>| match order[..] {
            [first, _, .., last] => order.len() == dice || !is_kept(&[first, last]),
            _ => false,
        };
        let bounded = Vec::from_iter(kept().filter(is_bounded));

        let step = |die: usize, is_high: bool| {
            let number = |order: &[usize]| match is_high {
                true => mirror[number(order)],
                false => number(order),
            };
            let minor = |order: &Vec<usize>| {
                let end = order.len();
                [0..end, 1..end - 1, 0..end - 1, 1..end].map(|part| number(&order[part]))
            };
            let paid = kept().filter(|order| order.first() == Some(&die));
            let changed = bounded.iter().copied().filter(|order| order[1] == die);
            Step {
                die: die as u8,
                is_high,
                payments: Vec::from_iter(paid.map(|order| [number(order), number(&order[1..])])),
                minors: Vec::from_iter(changed.map(minor)),
            }
        };

        let mut images = Vec::new();
        for names in complete {
            if (0..dice).all(|die| sides[names[die]] == sides[die]) {
                let renamed = |order: &Vec<usize>| code(order.iter().map(|&die| &names[die]));
                let image = orders.each_ref().map(|order| numbers[&renamed(order)]);
                images.extend([image, image.map(|order| mirror[order])]);
            }
        }
        budget.spend(N * (200 + 5 * images.len()))?;
        let owed = |order: &Vec<usize>| match is_kept(order) {
            true => fair_rolls(order.iter().map(|&die| &sides[die])) as u16,
            false => 0,
        };
        Ok(Self {
            start: orders.each_ref().map(owed),
            ends: [false, true].map(|is_high| (0..dice).map(|die| step(die, is_high)).collect()),
            images,
            marks: Vec::from_iter((1..=dice).map(|end| number(&complete[0][..end]))),
            first_complete: tree.complete().start,
        })
    }

    /// What this ledger keeps of a state of the whole one.
    pub fn kept(&self, owed: &[u16]) -> Owed<N> {
        std::array::from_fn(|order| owed[order].min(self.start[order]))
    }

    /// The legal steps at the end that has fewer, each with what is owed after it.
    #[inline]
    pub fn branches<'a>(&'a self, owed: &Owed<N>) -> impl Iterator<Item = (&'a Step, Owed<N>)> {
        let legal_dice = |steps: &[Step]| -> u8 {
            let legal = steps.iter().filter(|step| step.take(owed).is_some());
            legal.map(|step| 1 << step.die).sum()
        };
        let [low, high] = &self.ends;
        let at_low = legal_dice(low);
        let at_high = if at_low == 0 { 0 } else { legal_dice(high) };
        let (steps, legal) = match at_high.count_ones() < at_low.count_ones() {
            true => (high, at_high),
            false => (low, at_low),
        };
        let steps = steps.iter().filter(move |step| legal >> step.die & 1 == 1);
        steps.filter_map(|step| Some((step, step.take(owed)?)))
    }

    /// One of the images of `owed`, and nearly always the same one for all of them. Images can be
    /// completed in equally many ways.
    #[inline]
    pub fn standard(&self, owed: &Owed<N>) -> Owed<N> {
        let key = |image: &&[usize; N]| {
            let counts = self.marks.iter().map(|&order| owed[image[order]]);
            counts.fold(0u64, |key, count| key << 12 ^ u64::from(count))
        };
        let image = self
            .images
            .iter()
            .min_by_key(key)
            .unwrap_or(&self.images[0]);
        std::array::from_fn(|order| owed[image[order]])
    }

    /// The rolls owed of each order of all the dice.
    pub fn complete<'a>(&self, owed: &'a Owed<N>) -> &'a [u16] {
        &owed[self.first_complete..]
    }
}
