//! The lightest of up to 2³² equivalent sets of taps, found without trying them all.
//!
//! A cell's *signature* says which quiet patterns hold it. Cells fall into four classes by the parity of
//! their row and column, and the signatures of a class span only about half of the dimensions. So a class
//! sees a *choice* of quiet patterns as a short *key*, and a table holds its taps under every key.
//!
//! The keys of two classes all but fix the choice. Each half of the classes therefore lists choices,
//! cheapest first by its own count. A choice that neither has listed costs at least what the next of
//! each would, together, and the search ends when that is no better than the best seen.

use std::collections::BTreeMap;

use super::linear::{Basis, Bits, sum, transform};
use super::{Taps, add};
use crate::basics::grid::Size;
use crate::games::flip::board::has;

/// A choice is one vector: the four keys, then a bit for each quiet pattern. Up to 60×60 there are at
/// most 32 patterns, and a key has about half as many bits.
const KEY_BITS: usize = 20;
const PATTERNS_AT: usize = 4 * KEY_BITS;

/// The fewest taps that do what `taps` does.
pub fn equivalent(size: Size, mut taps: Taps, quiet: &[Taps]) -> Taps {
    let classes = classes(size, &taps, quiet);
    let singles: Vec<Bits> = (0..quiet.len())
        .map(|pattern| {
            classes.iter().map(|class| class.key_of(pattern)).sum::<Bits>() | 1 << (PATTERNS_AT + pattern)
        })
        .collect();
    let cost = |choice| classes.iter().map(|class| class.cost(choice)).sum::<usize>();

    let [a, b, c, d] = &classes;
    let mut halves = [Half::new([a, b], &singles), Half::new([c, d], &singles)];
    let (mut best, mut least) = (0, cost(0));
    while halves[0].next + halves[1].next < least {
        // Either half raises the bound by one, so take the one with less to list.
        let quicker = usize::from(halves[1].next_count() < halves[0].next_count());
        halves[quicker].list_next(|choice| {
            if cost(choice) < least {
                (best, least) = (choice, cost(choice));
            }
        });
    }

    for (_, pattern) in quiet.iter().enumerate().filter(|(index, _)| best >> (PATTERNS_AT + index) & 1 == 1) {
        add(&mut taps, pattern);
    }
    taps
}

fn classes(size: Size, taps: &Taps, quiet: &[Taps]) -> [Class; 4] {
    // Cells of one signature turn over together, so they count as one, and drop out if they cancel.
    // Otherwise a board could have billions of choices that tie.
    let mut groups: BTreeMap<Bits, (usize, i16)> = BTreeMap::new();
    for cell in 0..size.cells() {
        let signature =
            quiet.iter().rev().fold(0, |bits, pattern| bits << 1 | Bits::from(has(pattern, size, cell)));
        let (col, row) = size.place(cell);
        let (_, gain) = groups.entry(signature).or_insert((row % 2 * 2 + col % 2, 0));
        *gain += if has(taps, size, cell) { 1 } else { -1 };
    }
    std::array::from_fn(|index| {
        let members = groups.iter().filter(|&(_, &(class, gain))| class == index && gain != 0);
        Class::new(
            index * KEY_BITS,
            &members.map(|(&signature, &(_, gain))| (signature, gain)).collect::<Vec<_>>(),
        )
    })
}

struct Class {
    /// Where its key lies in a choice.
    shift: usize,
    /// The signature behind each bit of the key.
    signatures: Vec<Bits>,
    /// By key, how many more taps fall in this class than under its best key.
    costs: Vec<u16>,
    keys_by_cost: Vec<Vec<u32>>,
}

impl Class {
    /// Each member is a signature, with the taps saved by turning its cells over.
    fn new(shift: usize, members: &[(Bits, i16)]) -> Self {
        let (basis, _) = Basis::of(members.iter().map(|&(signature, _)| signature), Bits::MAX);
        let signatures = basis.vectors();
        debug_assert!(signatures.len() <= KEY_BITS);
        let mut balances = vec![0; 1 << signatures.len()];
        for &(signature, gain) in members {
            balances[basis.coordinates(signature)] = gain;
        }
        // Under each key, this gives the cells tapped less the cells not tapped.
        transform(&mut balances);
        let lowest = balances.iter().copied().min().unwrap_or(0);
        let costs: Vec<u16> = balances.iter().map(|balance| balance.abs_diff(lowest) / 2).collect();

        let mut keys_by_cost = vec![Vec::new(); costs.iter().max().map_or(0, |&most| usize::from(most) + 1)];
        for (key, &cost) in (0..).zip(&costs) {
            keys_by_cost[usize::from(cost)].push(key);
        }
        Self { shift, signatures, costs, keys_by_cost }
    }

    /// The key of a single quiet pattern, in its place in a choice.
    fn key_of(&self, pattern: usize) -> Bits {
        self.signatures.iter().rev().fold(0, |key, signature| key << 1 | signature >> pattern & 1)
            << self.shift
    }

    fn mask(&self) -> Bits {
        (self.costs.len() as Bits - 1) << self.shift
    }

    fn cost(&self, choice: Bits) -> usize {
        self.costs[(choice >> self.shift) as usize & (self.costs.len() - 1)].into()
    }
}

/// Lists choices in the order of what they cost in two of the classes.
struct Half<'a> {
    classes: [&'a Class; 2],
    /// For each class, the choice behind each bit of its key. Where no choice has a pair of keys, their
    /// sum is some other choice, which does no harm.
    lifts: [Vec<Bits>; 2],
    /// The choices that only the other two classes can see.
    unseen: Vec<Bits>,
    /// Every choice that costs less than this here has been listed.
    next: usize,
}

impl<'a> Half<'a> {
    fn new(classes: [&'a Class; 2], singles: &[Bits]) -> Self {
        let (seen, spare) = Basis::of(singles.iter().copied(), classes[0].mask() | classes[1].mask());
        let lift = |bit: Bits| bit ^ seen.reduce(bit);
        let lifts = classes
            .map(|class| (0..class.signatures.len()).map(|bit| lift(1 << (class.shift + bit))).collect());
        let unseen = Basis::of(spare, (1 << PATTERNS_AT) - 1).0.vectors();
        Self { classes, lifts, unseen, next: 0 }
    }

    /// The keys of the two classes, for each way to split the next cost between them.
    fn next_keys(&self) -> impl Iterator<Item = (&'a [u32], &'a [u32])> {
        let [first, second] = self.classes.map(|class| &class.keys_by_cost);
        (0..=self.next)
            .filter_map(|cost| Some((first.get(cost)?.as_slice(), second.get(self.next - cost)?.as_slice())))
            .filter(|(first, second)| !first.is_empty() && !second.is_empty())
    }

    fn next_count(&self) -> u64 {
        self.next_keys().map(|(first, second)| first.len() as u64 * second.len() as u64).sum::<u64>()
            << self.unseen.len()
    }

    fn list_next(&mut self, mut visit: impl FnMut(Bits)) {
        for (first, second) in self.next_keys() {
            let second: Vec<Bits> = second.iter().map(|&key| sum(&self.lifts[1], key as usize)).collect();
            for &key in first {
                let mut choice = sum(&self.lifts[0], key as usize);
                // A Gray code runs through the unseen choices.
                for step in 1..=1_u64 << self.unseen.len() {
                    for other in &second {
                        visit(choice ^ other);
                    }
                    choice ^= self.unseen.get(step.trailing_zeros() as usize).unwrap_or(&0);
                }
            }
        }
        self.next += 1;
    }
}
