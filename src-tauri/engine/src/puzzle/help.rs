//! The solver's part in a round: par, hints and coaching.

use std::any::Any;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::history::Plan;
use super::{Goal, Puzzle, PuzzleRound, Solution, Verdict};
use crate::basics::cancel::CancelToken;
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::slots::{Job, JobResult, Outcome, Round, RoundName, Urgency};

/// How many moves of a first level are shown to a new player.
const COACHED_MOVES: u32 = 3;

/// A [`Verdict`] without its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Verdict")]
pub enum Finding {
    Won,
    Lost,
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Whether the board is proven winnable, proven lost, or neither.
    pub verdict: Finding,
    /// The taps of one move. There are none where no solution was found.
    pub cells: Vec<Cell>,
    /// The moves left, this one included.
    pub remaining: usize,
    pub optimal: bool,
    /// Whether `rewind` has a winnable position to go back to.
    pub can_rewind: bool,
}

impl<P: Puzzle> PuzzleRound<P> {
    /// Makes sure that the position has a plan if the solver can find one, and goes on with `then`.
    pub(super) fn look_for_win(
        &mut self,
        then: impl FnOnce(&mut Self, Finding) -> Outcome + Send + 'static,
    ) -> Outcome {
        if self.hint_needs_deal_search() {
            return self.after_deal_search(|round| round.look_for_win(then));
        }
        if let Some(solution) = self.deal_solution().filter(|_| self.history.frames()[0].plan.is_none()) {
            self.history.learn(0, solution);
        }
        if self.history.now().plan.is_some() {
            return then(self, Finding::Won);
        }
        let (board, trail) = (self.board().clone(), self.history.trail());
        self.later(
            move |cancel| board.solve(trail.as_ref(), cancel),
            |round, verdict| match verdict {
                Verdict::Won(solution) => {
                    round.history.learn(round.history.at(), solution);
                    then(round, Finding::Won)
                }
                Verdict::Lost => then(round, Finding::Lost),
                Verdict::Undecided => then(round, Finding::Undecided),
            },
        )
    }

    pub(super) fn show_hint(&mut self, finding: Finding) -> Outcome {
        self.tip = None;
        self.hint = Some(finding);
        // A hint that shows no move costs no star.
        self.assisted |= finding == Finding::Won;
        P::make_way_for_hint(&mut self.controls);
        Outcome::quiet(Urgency::Now)
    }

    pub(super) fn shown_hint(&self) -> Option<Hint> {
        let plan = self.history.now().plan.as_ref();
        self.hint.map(|verdict| Hint {
            verdict,
            cells: plan.and_then(|plan| plan.moves().first()).map(P::taps).unwrap_or_default(),
            remaining: plan.map_or(0, |plan| plan.moves().len()),
            optimal: plan.is_some_and(|plan| plan.optimal),
            can_rewind: plan.is_none() && self.history.last_winnable().is_some(),
        })
    }

    /// The taps that a new player is shown in a first level, which is small enough to solve at every view.
    pub(super) fn coaching(&self, name: &RoundName) -> Vec<Cell> {
        let level = name.pack.zip(name.level).filter(|_| name.portion.is_none());
        let is_new = level.is_some_and(|(pack, level)| P::is_coached(pack, level)) && name.best.is_none();
        if !is_new || !self.is_playing() || self.history.now().moves >= COACHED_MOVES {
            return Vec::new();
        }
        let known = self.history.now().plan.as_ref().map(Plan::to_solution);
        let solution = known.or_else(|| self.board().solution());
        solution.and_then(|solution| solution.moves.first().map(P::taps)).unwrap_or_default()
    }

    /// Does `work` with no lock held, and goes on with `then` if the position is still this one.
    pub fn later<T: Send + 'static>(
        &self,
        work: impl FnOnce(&CancelToken) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) -> Outcome + Send + 'static,
    ) -> Outcome {
        let position = self.history.position().token();
        Outcome::Later(Job::new(move || {
            let result = work(&position);
            let go_on = move |current: &mut dyn Round| {
                let round = (current as &mut dyn Any).downcast_mut::<Self>();
                let round = round.filter(|round| round.history.position().gave(&position));
                round.map_or_else(Outcome::unchanged, |round| then(round, result))
            };
            JobResult::Searched(P::GAME, Box::new(go_on))
        }))
    }
}

/// The deal is searched at most once. That gives par, and a solution that hints can never do worse than.
impl<P: Puzzle> PuzzleRound<P> {
    pub fn goal(&self) -> Goal {
        match (self.goal, self.deal_search.get()) {
            (Goal::Moves(None), Some(Some((_, with_par)))) => *with_par,
            (goal, _) => goal,
        }
    }

    pub(super) fn deal_solution(&self) -> Option<Solution<P::Move>> {
        let known = self.history.frames()[0].plan.as_ref().map(Plan::to_solution);
        known.or_else(|| Some(self.deal_search.get()?.as_ref()?.0.clone()))
    }

    /// The taps of the best known way to win a deal whose goal counts moves, once it has been won.
    pub(super) fn best_way(&self) -> Option<Vec<Cell>> {
        if self.status() != Status::Won || self.par().is_none() {
            return None;
        }
        let known = self.deal_solution()?.moves;
        let is_beaten = (self.history.now().moves as usize) < known.len();
        Some(if is_beaten { self.moves_of_attempt() } else { known }.iter().flat_map(P::taps).collect())
    }

    /// Whether the goal counts moves, and the deal is still to be searched.
    pub(super) fn lacks_best_way(&self) -> bool {
        let lacks_plan = self.goal == Goal::Moves(None) || self.history.frames()[0].plan.is_none();
        matches!(self.goal, Goal::Moves(_)) && lacks_plan && self.deal_search.get().is_none()
    }

    /// Whether a hint must wait for the deal to be searched. It need not after a move in a round whose par is
    /// proven: a search from the current position then finds a shortest solution too.
    fn hint_needs_deal_search(&self) -> bool {
        let is_proven = matches!(self.goal, Goal::Moves(Some(par)) if par.optimal);
        self.lacks_best_way() && (!is_proven || self.history.at() == 0)
    }

    /// Work that searches the deal, if that is still needed.
    pub(super) fn search_deal(&self) -> impl FnOnce() + Send + use<P> {
        let needed = self.lacks_best_way().then(|| (self.deal_search.clone(), self.history.deal().clone()));
        let cancel = self.alive.token();
        move || {
            if let Some((search, deal)) = needed {
                search.get_or_init(|| {
                    let best = deal.solve(None, &cancel).solution()?;
                    let goal = Goal::Moves(Some(deal.par(&best)));
                    Some((best, goal))
                });
            }
        }
    }

    pub(super) fn after_deal_search(
        &self,
        then: impl FnOnce(&mut Self) -> Outcome + Send + 'static,
    ) -> Outcome {
        let search = self.search_deal();
        self.later(|_| search(), |round, ()| then(round))
    }
}
