//! Help for the player: hints, coaching, and the way back to a winnable position.

use super::Round;
use crate::grid::Cell;
use crate::play::{Outcome, Urgency};
use crate::puzzle::{Puzzle, Solution, Trail};
use crate::view::{Event, Heading, Hint};

/// How many moves of a first level are shown to a new player.
const COACHED_MOVES: u32 = 3;

impl<P: Puzzle> Round<P> {
    pub(super) fn hint(&mut self) -> Outcome<Self> {
        let planned = self.history.now().plan.is_some();
        if planned && self.par.get().is_some() {
            return self.show_hint();
        }
        let (board, trail) = (self.board().clone(), self.history.trail());
        self.later(
            move || if planned { None } else { board.solve(trail.as_ref()) },
            |round, solution, _| {
                if let Some(solution) = solution {
                    round.history.learn(round.history.at(), solution);
                }
                round.show_hint()
            },
        )
    }

    fn show_hint(&mut self) -> Outcome<Self> {
        self.hinted = true;
        self.assisted = true;
        self.selected = None;
        Outcome::Done(Vec::new(), Urgency::Now)
    }

    pub(super) fn shown_hint(&self) -> Option<Hint> {
        let plan = self.history.now().plan.as_ref();
        self.hinted.then(|| Hint {
            cells: self.planned_taps(),
            remaining: plan.map_or(0, |plan| plan.moves().len()),
            optimal: plan.is_some_and(|plan| plan.optimal),
            can_rewind: plan.is_none() && self.history.last_winnable().is_some(),
        })
    }

    pub(super) fn coaching(&self, heading: &Heading) -> Vec<Cell> {
        let is_new = heading.level == Some(1) && heading.best.is_none();
        if is_new && self.history.now().moves < COACHED_MOVES { self.planned_taps() } else { Vec::new() }
    }

    fn planned_taps(&self) -> Vec<Cell> {
        let next = self.history.now().plan.as_ref().and_then(|plan| plan.moves().first());
        next.map_or_else(Vec::new, |&mv| P::taps(mv))
    }

    /// Goes back to the latest position that can be shown to be winnable.
    pub(super) fn rewind(&mut self) -> Outcome<Self> {
        let Some(known) = self.history.last_winnable().filter(|&known| known < self.history.at()) else {
            return Outcome::unchanged();
        };
        let trail = self.history.trail();
        self.later(
            move || trail.and_then(|trail| last_solved(&trail)),
            move |round, found, _| {
                let to = known + found.as_ref().map_or(0, |(moves, _)| *moves);
                if let Some((_, solution)) = found {
                    round.history.learn(to, solution);
                }
                let events = if to < round.history.at() { vec![Event::Undone] } else { Vec::new() };
                round.history.go_to(to);
                round.assisted = true;
                round.moved(events)
            },
        )
    }
}

/// How many of the stray moves can stand, and a solution after them.
///
/// A lost board stays lost, so halving finds the fatal move in a few searches, and the player
/// keeps all the play before it.
fn last_solved<P: Puzzle>(trail: &Trail<P>) -> Option<(usize, Solution<P::Move>)> {
    let (mut found, mut good, mut bad) = (None, 0, trail.strayed.len() + 1);
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        let part = Trail { strayed: trail.strayed[..middle].to_vec(), ..trail.clone() };
        let board =
            part.strayed.iter().try_fold(part.from.clone(), |board, &mv| Some(board.play(mv)?.board))?;
        match board.solve(Some(&part)) {
            Some(solution) => (found, good) = (Some((middle, solution)), middle),
            None => bad = middle,
        }
    }
    found
}
