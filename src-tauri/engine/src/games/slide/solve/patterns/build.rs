//! Works out a table's bits by a breadth-first search from the goal, a block of orders at a time.

use std::collections::BTreeMap;

use super::layout::{Layout, Slot};
use super::orders::{BLOCK, Order, Orders, Shift};

/// A set of the orders of one block, one bit each.
type Block = u32;

/// The bytes that a block takes in a table.
const BLOCK_BYTES: usize = BLOCK / 8;

/// What building needs to know of a layout. The tables that share the layout share this too.
pub struct Builder {
    blocks: usize,
    /// The steps that are open from each slot.
    steps: Vec<Vec<(Slot, Shift)>>,
    /// By shift and block: the block that it becomes, and which of `shuffles` moves its bits.
    targets: Vec<Vec<(u8, u8)>>,
    shuffles: Vec<Shuffle>,
}

/// Moves a block's bits about, with one look-up for each of its bytes.
struct Shuffle([[Block; 256]; BLOCK_BYTES]);

impl Shuffle {
    /// Bit `n` goes to bit `targets[n]`.
    fn new(targets: &[usize]) -> Self {
        Self(std::array::from_fn(|byte| {
            std::array::from_fn(|bits| {
                let targets = targets.iter().skip(8 * byte).take(8).enumerate();
                targets
                    .map(|(bit, target)| (bits as Block >> bit & 1) << target)
                    .fold(0, |all, bit| all | bit)
            })
        }))
    }

    fn apply(&self, block: Block) -> Block {
        self.0.iter().zip(block.to_le_bytes()).fold(0, |all, (bits, byte)| all | bits[usize::from(byte)])
    }
}

impl Builder {
    pub fn new(layout: &Layout) -> Self {
        let steps_from = |slot| layout.steps(slot as Slot).map(|step| (step.slot, step.shift)).collect();
        let (targets, shuffles) = block_targets(&layout.orders);
        let steps = (0..layout.slots.len()).map(steps_from).collect();
        Self { blocks: layout.orders.blocks(), steps, targets, shuffles }
    }

    /// For each slot and order, the second bit of its distance from order 0 of `goal`.
    pub fn bits(&self, goal: Slot) -> Vec<u8> {
        let (slots, blocks) = (self.steps.len(), self.blocks);
        let mut bits = vec![0; slots * blocks * BLOCK_BYTES];
        // A step changes the parity of a slot's cells, so the slots that one round reads are not those that it
        // writes, and both fit in `reached`.
        let [mut reached, mut seen] = [(); 2].map(|()| vec![0; slots * blocks]);
        let [mut is_due, mut is_due_next] = [(); 2].map(|()| vec![false; slots]);
        let mut new: Vec<Block> = vec![0; blocks];
        reached[usize::from(goal) * blocks] = 1;
        is_due[usize::from(goal)] = true;
        let mut moves = 0;
        while is_due.contains(&true) {
            for slot in (0..slots).filter(|&slot| std::mem::take(&mut is_due[slot])) {
                let at = slot * blocks;
                if !take_new(&reached[at..at + blocks], &mut seen[at..at + blocks], &mut new) {
                    continue;
                }
                if moves & 2 != 0 {
                    record(&new, &mut bits[at * BLOCK_BYTES..]);
                }
                for &(target, shift) in &self.steps[slot] {
                    is_due_next[usize::from(target)] = true;
                    self.spread(&new, shift, &mut reached[usize::from(target) * blocks..][..blocks]);
                }
            }
            std::mem::swap(&mut is_due, &mut is_due_next);
            moves += 1;
        }
        bits
    }

    /// Adds to `reached` what `shift` makes of the orders in `new`.
    fn spread(&self, new: &[Block], shift: Shift, reached: &mut [Block]) {
        if shift == Shift::NONE {
            reached.iter_mut().zip(new).for_each(|(reached, new)| *reached |= new);
            return;
        }
        for (&block, &(target, shuffle)) in new.iter().zip(&self.targets[shift.number()]) {
            reached[usize::from(target)] |= self.shuffles[usize::from(shuffle)].apply(block);
        }
    }
}

/// What each shift does to each block, and the few different ways in which that moves a block's bits.
fn block_targets(orders: &Orders) -> (Vec<Vec<(u8, u8)>>, Vec<Shuffle>) {
    let (mut numbers, mut shuffles) = (BTreeMap::new(), Vec::new());
    let mut target = |shift: Shift, block: usize| {
        let after = |order| usize::from(orders.after(order as Order, shift));
        let bits = (block * BLOCK..orders.count).take(BLOCK).map(|order| after(order) % BLOCK);
        let shuffle = *numbers.entry(bits.collect::<Vec<_>>()).or_insert_with_key(|bits| {
            shuffles.push(Shuffle::new(bits));
            shuffles.len() - 1
        });
        ((after(block * BLOCK) / BLOCK) as u8, shuffle as u8)
    };
    let targets = Shift::all().map(|shift| (0..orders.blocks()).map(|block| target(shift, block)).collect());
    (targets.collect(), shuffles)
}

/// Puts in `new` the orders that are reached but not yet seen, and says whether there are any.
fn take_new(reached: &[Block], seen: &mut [Block], new: &mut [Block]) -> bool {
    let mut any = 0;
    for ((reached, seen), new) in reached.iter().zip(seen).zip(new) {
        *new = reached & !*seen;
        *seen = *reached;
        any |= *new;
    }
    any != 0
}

fn record(new: &[Block], bits: &mut [u8]) {
    for (block, bytes) in new.iter().zip(bits.chunks_exact_mut(BLOCK_BYTES)) {
        bytes.iter_mut().zip(block.to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
    }
}
