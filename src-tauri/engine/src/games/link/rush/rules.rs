//! What taps, firecrackers and time do to a run.

use super::view::{Event, RushEvent};
use super::{Rush, chance, stages};
use crate::basics::grid::Cell;
use crate::games::link::blocked::blocked;
use crate::games::link::board::{EMPTY, Pair};
use crate::games::link::position::{Move, POINTS};
use crate::games::link::shuffle::shuffle;
use crate::games::link::{self, Position, combo};
use crate::puzzle::{Countdown, Puzzle};
use crate::slots::Urgency;

/// Each time that a combo has run for this many more links, it earns a firecracker.
pub const FUSE_LINKS: u32 = 12;
pub const MOST_FIRECRACKERS: u32 = 3;
/// What the first cleared board earns. The second earns twice this, and so on.
const CLEARING_POINTS: u32 = 100;

impl Rush {
    pub(super) fn left_ms(&self) -> f64 {
        let left = f64::from(self.granted_ms) - self.elapsed_ms;
        // Sums of fractional ticks can stop a hair short of the end.
        if left < 1e-3 { 0.0 } else { left }
    }

    pub(super) fn is_over(&self) -> bool {
        self.left_ms() == 0.0
    }

    pub(super) fn is_tile(&self, cell: Cell) -> bool {
        self.board.grid().get(cell).is_some_and(|&kind| kind > EMPTY)
    }

    pub(super) fn combo_time(&self) -> Option<Countdown> {
        combo::time_left(self.elapsed_ms - self.combo_from_ms, stages::combo_wait_ms(self.boards))
            .filter(|_| self.streak > 0)
    }

    /// The multiplier of the combo under way, or 0.
    pub(super) fn combo(&self) -> u32 {
        self.streak.min(combo::LONGEST)
    }

    pub(super) fn tick(&mut self, ms: f64) -> Urgency {
        let before = self.elapsed_ms;
        self.elapsed_ms += ms.min(self.left_ms());
        if self.combo_time().is_none() {
            self.streak = 0;
        }
        if self.is_over() {
            (self.elapsed_ms, self.streak) = (f64::from(self.granted_ms), 0);
            (self.selected, self.lit) = (None, false);
            Urgency::Awaited
        } else {
            Urgency::of_running_clock(before, self.elapsed_ms)
        }
    }

    /// Lights a firecracker, so that the next tile tapped takes its whole kind with it, or puts it out again.
    pub(super) fn light(&mut self) -> Vec<Event> {
        if self.firecrackers == 0 {
            return Vec::new();
        }
        (self.selected, self.lit) = (None, !self.lit);
        vec![if self.lit { RushEvent::Lit } else { RushEvent::PutOut }.into()]
    }

    pub(super) fn tap(&mut self, cell: Cell) -> Vec<Event> {
        let (selected, event) = match self.selected {
            _ if !self.is_tile(cell) => return Vec::new(),
            _ if self.lit => return self.blast(cell),
            None => (Some(cell), link::Event::Selected { cell }),
            Some(first) if first == cell => (None, link::Event::Deselected { cell }),
            Some(first) => {
                if let Some(events) = self.link(Pair::new(first, cell)) {
                    return events;
                }
                let blocked = blocked(&self.board, first, cell);
                (Some(cell), link::Event::Mismatched { cells: [first, cell], blocked })
            }
        };
        self.selected = selected;
        vec![event.into()]
    }

    fn link(&mut self, pair: Pair) -> Option<Vec<Event>> {
        let played = Position::from(self.board.clone()).play(&Move::Link(pair))?;
        let mut events: Vec<Event> = played.events.into_iter().map(Event::from).collect();
        self.board = played.board.board;
        self.streak = self.streak.saturating_add(1);
        if self.streak.is_multiple_of(FUSE_LINKS) && self.firecrackers < MOST_FIRECRACKERS {
            self.firecrackers += 1;
            events.push(RushEvent::Awarded.into());
        }
        let points = self.reward(1, &mut events);
        events.push(link::Event::Scored { points, combo: self.combo() }.into());
        self.go_on(&mut events);
        Some(events)
    }

    /// Each pair of the kind pays as a link would. The combo stays alive, but gets no nearer to another firecracker.
    fn blast(&mut self, cell: Cell) -> Vec<Event> {
        let kind = self.board.grid()[cell];
        let others = self.board.tiles().filter(|&other| other != cell && self.board.grid()[other] == kind);
        let cells: Vec<Cell> = [cell].into_iter().chain(others).collect();
        (self.firecrackers, self.lit) = (self.firecrackers - 1, false);
        for &cell in &cells {
            self.board.set(cell, EMPTY);
        }
        let mut homes: Vec<Cell> = (0..self.board.size.cells()).collect();
        self.board.settle(|from, to| homes[to] = homes[from]);
        let moved = link::Event::moved(self.board.tiles().map(|cell| [homes[cell], cell]));

        let mut events = Vec::new();
        let points = self.reward(cells.len() as u32 / 2, &mut events);
        events.insert(0, RushEvent::Blasted { cells, points }.into());
        events.extend(moved.map(Event::Link));
        self.go_on(&mut events);
        events
    }

    /// Pays for pairs that have gone, and gives their points.
    fn reward(&mut self, pairs: u32, events: &mut Vec<Event>) -> u32 {
        let points = pairs * POINTS * self.combo().max(1);
        self.score = self.score.saturating_add(points);
        self.moves = self.moves.saturating_add(1);
        (self.selected, self.combo_from_ms) = (None, self.elapsed_ms);
        self.add_time(pairs * stages::link_ms(self.boards), events);
        points
    }

    fn add_time(&mut self, ms: u32, events: &mut Vec<Event>) {
        self.granted_ms = self.granted_ms.saturating_add(ms);
        self.fullest_ms = self.fullest_ms.max(self.left_ms().ceil() as u32);
        events.extend((ms > 0).then_some(Event::Rush(RushEvent::Gained { ms })));
    }

    /// Leaves a board that has a move: the next one after a clearing, and a shuffled one at a dead end.
    fn go_on(&mut self, events: &mut Vec<Event>) {
        if self.board.tile_count() == 0 {
            self.add_time(stages::clearing_ms(self.boards), events);
            self.boards = self.boards.saturating_add(1);
            let points = CLEARING_POINTS.saturating_mul(self.boards);
            self.score = self.score.saturating_add(points);
            self.board = stages::board(self.boards, &mut chance(self.seed, self.boards, 0));
            self.kinds = self.board.distinct_kinds();
            events.push(RushEvent::Cleared { points }.into());
        } else if self.board.is_stuck() {
            let rng = &mut chance(self.seed, self.boards, self.board.tile_count());
            // Only stones can defeat a shuffle, and a run has none.
            let board =
                shuffle(&self.board, rng).map_or_else(|| stages::board(self.boards, rng), |found| found.0);
            let moved = link::Event::rearranged(&self.board, &board);
            events.extend([link::Event::Stuck, link::Event::Shuffled, moved].map(Event::from));
            self.board = board;
        }
    }
}
