//! The depth-first search with tables, which takes a batch of positions a move deeper at a time.
//!
//! With one position at a time, the processor waits for each look-up and often guesses its outcome wrong.
//! The look-ups of a batch are independent and decide no branch, so they overlap. Batches keep their
//! positions in order, so the first solution is the one that a plain search would find.

use super::Patterns;
use super::packed::{Packed, Slide};
use super::routes::{Route, Routes};
use super::split::Group;
use super::table::{Entry, Placement, moves_after};
use crate::games::slide::board::Board;
use crate::games::slide::solve::shortest::{Searched, Tally, deepen};

/// The most positions that are taken deeper together. A byte tells them apart.
const BATCH: usize = 256;
/// The most moves of a batch.
const MOST_MOVES: usize = 4 * BATCH;

#[derive(Clone, Copy)]
struct Position {
    pieces: Packed,
    /// Where each group lies, by split and group.
    placements: [[Placement; 3]; 2],
    /// The moves that each group needs, by split and group.
    needs: [[u8; 3]; 2],
    /// Each split's lower bound, which is the sum of its groups' needs.
    bounds: [u8; 2],
    route: Route,
    /// Which position of the batch before led here, and by what slide.
    parent: u8,
    slide: Slide,
}

/// What a move does to the one group of a split that it changes.
#[derive(Clone, Copy, Default)]
struct Change {
    group: Group,
    placement: Placement,
    entry: Entry,
    /// What the table has at `entry`.
    bit: u8,
    /// The group's need, which is the one before the move until `entry` has been looked up.
    need: u8,
    /// The sum of the other groups' needs.
    others: u8,
}

pub fn search(patterns: &Patterns, board: &Board, most_nodes: u64) -> Searched {
    let groups = patterns.splits.each_ref().map(|split| split.place(board));
    let needs = groups.map(|groups| groups.map(|(_, need)| need));
    let start = Position {
        pieces: Packed::of(board),
        placements: groups.map(|groups| groups.map(|(placement, _)| placement)),
        needs,
        bounds: needs.map(|needs| needs.iter().sum()),
        route: Routes::start(board.gap),
        parent: 0,
        slide: Slide::default(),
    };
    let mut search = Search {
        patterns,
        parents: [0; MOST_MOVES],
        slides: [Slide::default(); MOST_MOVES],
        routes: [0; MOST_MOVES],
        changes: std::array::from_fn(|_| [Change::default(); MOST_MOVES]),
        kept: [0; MOST_MOVES],
    };
    deepen(start.bounds[0].max(start.bounds[1]).into(), most_nodes, |limit, tally| {
        search.first_winner(&[start], limit, tally).is_some()
    })
}

/// A search's tables, and its room for working on one batch.
struct Search<'a> {
    patterns: &'a Patterns,
    /// By move: the position that it is made from, its slide, and the route after it.
    parents: [u8; MOST_MOVES],
    slides: [Slide; MOST_MOVES],
    routes: [Route; MOST_MOVES],
    /// By split and move.
    changes: [[Change; MOST_MOVES]; 2],
    /// The numbers of the moves that no bound has ruled out.
    kept: [u16; MOST_MOVES],
}

impl Search<'_> {
    /// The first of `positions` that can be won in `limit` moves. None of their bounds is above that.
    fn first_winner(&mut self, positions: &[Position], limit: usize, tally: &mut Tally) -> Option<usize> {
        if limit == 0 {
            return (!positions.is_empty()).then_some(0);
        }
        for (number, batch) in positions.chunks(BATCH).enumerate() {
            if tally.is_spent() {
                break;
            }
            let next = self.expand(batch, limit - 1, tally);
            if let Some(winner) = self.first_winner(&next, limit - 1, tally) {
                let Position { parent, slide, .. } = next[winner];
                tally.steps.push(slide.from());
                return Some(number * BATCH + usize::from(parent));
            }
        }
        None
    }

    /// The positions one move on from `batch` whose bounds are within `limit`.
    fn expand(&mut self, batch: &[Position], limit: usize, tally: &mut Tally) -> Vec<Position> {
        let count = self.list_moves(batch);
        tally.nodes += count as u64;
        self.find_entries::<0>(batch, count);
        let count = self.keep_within::<0>(count, limit);
        self.find_entries::<1>(batch, count);
        let count = self.keep_within::<1>(count, limit);
        self.play(batch, count)
    }

    /// Lists the moves that are worth trying, and counts them.
    fn list_moves(&mut self, batch: &[Position]) -> usize {
        let mut count = 0;
        for (parent, position) in batch.iter().enumerate() {
            let onward = self.patterns.routes.onward(position.route);
            // Writing all four, and later over the unused ones, is quicker than a loop of unknown length.
            self.parents[count..count + 4].fill(parent as u8);
            self.slides[count..count + 4].copy_from_slice(&onward.slides);
            self.routes[count..count + 4].copy_from_slice(&onward.routes);
            count += usize::from(onward.count);
        }
        self.kept[..count].iter_mut().zip(0..).for_each(|(kept, number)| *kept = number);
        count
    }

    /// Works out the changes of the first `count` kept moves, as far as that needs no table's bits.
    fn find_entries<const SPLIT: usize>(&mut self, batch: &[Position], count: usize) {
        let split = &self.patterns.splits[SPLIT];
        for &number in &self.kept[..count] {
            let number = usize::from(number);
            let (position, slide) = (&batch[usize::from(self.parents[number])], self.slides[number]);
            let group = split.group(position.pieces.at(slide.from()));
            let (placement, entry) = split.tables[group as usize]
                .slide(position.placements[SPLIT][group as usize], split.edge(slide));
            let need = position.needs[SPLIT][group as usize];
            self.changes[SPLIT][number] =
                Change { group, placement, entry, bit: 0, need, others: position.bounds[SPLIT] - need };
        }
    }

    /// Looks up the first `count` kept moves, and keeps and counts those whose bound is within `limit`.
    fn keep_within<const SPLIT: usize>(&mut self, count: usize, limit: usize) -> usize {
        let (tables, kept) = (&self.patterns.splits[SPLIT].tables, &mut self.kept[..count]);
        // The look-ups have a loop to themselves, so that as many as possible wait for memory at once.
        for &number in &*kept {
            let change = &mut self.changes[SPLIT][usize::from(number)];
            change.bit = tables[change.group as usize].bit(change.entry);
        }
        let mut within = 0;
        for at in 0..count {
            let change = &mut self.changes[SPLIT][usize::from(kept[at])];
            change.need = moves_after(change.need, change.bit);
            // A move that is ruled out is written too, and then written over, so that nothing branches.
            kept[within] = kept[at];
            within += usize::from(usize::from(change.need + change.others) <= limit);
        }
        within
    }

    /// The positions after the first `count` kept moves.
    fn play(&self, batch: &[Position], count: usize) -> Vec<Position> {
        let kept = self.kept[..count].iter().map(|&number| usize::from(number));
        let parent = |number: usize| batch[usize::from(self.parents[number])];
        let mut next: Vec<Position> = kept.clone().map(parent).collect();
        for (position, number) in next.iter_mut().zip(kept) {
            for (split, changes) in self.changes.iter().enumerate() {
                let Change { group, placement, need, others, .. } = changes[number];
                position.placements[split][group as usize] = placement;
                position.needs[split][group as usize] = need;
                position.bounds[split] = need + others;
            }
            (position.parent, position.slide) = (self.parents[number], self.slides[number]);
            position.route = self.routes[number];
            position.pieces = position.pieces.after(position.slide);
        }
        next
    }
}
