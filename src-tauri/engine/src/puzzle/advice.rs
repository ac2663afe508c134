//! Advice: the next step of the method that a puzzle teaches. A nudge names the step, and *Show me* adds its taps.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::help::Finding;
use super::history::Step;
use super::{Puzzle, PuzzleRound};
use crate::basics::grid::Cell;
use crate::slots::{Outcome, Urgency};

/// The kinds of advice that come from the solver, in a puzzle that teaches no method of its own.
const SOLVER_KINDS: [&str; 3] = ["winnable", "lost", "undecided"];

/// One step of a method.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tip<M, K = &'static str> {
    /// A key to the page's words, and one of [`Puzzle::ADVICE_KINDS`].
    pub kind: K,
    /// Where to look.
    pub cells: Vec<Cell>,
    /// The pieces, rows or columns that the sentence names, counted from 1.
    pub numbers: Vec<usize>,
    pub moves: Vec<M>,
}

impl<M> Tip<M> {
    /// A tip that names no number.
    pub fn new(kind: &'static str, cells: Vec<Cell>, moves: Vec<M>) -> Self {
        Self { kind, cells, numbers: Vec::new(), moves }
    }

    /// Whether this is what is left of `earlier`, rather than another step.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.kind == earlier.kind && self.numbers.iter().all(|number| earlier.numbers.contains(number))
    }
}

/// The tip that is on show. It stays until its step is done or abandoned.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ShownTip<M, K = &'static str> {
    tip: Tip<M, K>,
    revealed: bool,
    /// Whether it answers `advise`, and so is the answer again if the player asks again.
    is_answer: bool,
}

impl<M, K> ShownTip<M, K> {
    /// The same tip with its kind in another form, since a save holds it as a `String`.
    pub fn with_kind<L>(self, convert: impl FnOnce(K) -> Option<L>) -> Option<ShownTip<M, L>> {
        let Self { tip: Tip { kind, cells, numbers, moves }, revealed, is_answer } = self;
        Some(ShownTip { tip: Tip { kind: convert(kind)?, cells, numbers, moves }, revealed, is_answer })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Advice {
    /// A key to the page's words.
    kind: &'static str,
    /// Where to look.
    cells: Vec<Cell>,
    /// The pieces, rows or columns that the sentence names, counted from 1.
    numbers: Vec<usize>,
    /// The taps that are left of this step. There are none until they are asked for.
    taps: Vec<Cell>,
}

impl<P: Puzzle> PuzzleRound<P> {
    pub(super) fn advise(&mut self, reveal: bool) -> Outcome {
        // Asking again costs nothing, and gets the same answer.
        if let Some(shown) = self.tip.take().filter(|shown| shown.is_answer) {
            return self.show_tip(shown.tip, reveal);
        }
        if let Some(tip) = self.board().advise(&self.moves_of_attempt()) {
            return self.show_new_tip(tip, reveal);
        }
        self.look_for_win(move |round, finding| {
            let next = round.history.now().plan.as_ref().and_then(|plan| plan.moves().first());
            if let Some(tip) = next.map(|next| round.board().point_towards(next)) {
                return round.show_new_tip(tip, reveal);
            }
            let outcome = round.show_hint(finding);
            let kind = if finding == Finding::Lost { "lost" } else { "undecided" };
            round.remark(Tip::new(kind, Vec::new(), Vec::new()));
            outcome
        })
    }

    fn show_new_tip(&mut self, tip: Tip<P::Move>, reveal: bool) -> Outcome {
        if !reveal {
            P::nudged(&mut self.controls);
        }
        self.show_tip(tip, reveal)
    }

    fn show_tip(&mut self, tip: Tip<P::Move>, revealed: bool) -> Outcome {
        if revealed {
            self.assisted = true;
            P::make_way_for_hint(&mut self.controls);
        }
        self.hint = None;
        self.tip = Some(ShownTip { tip, revealed, is_answer: true });
        Outcome::quiet(Urgency::Now)
    }

    pub(super) fn put_help_away(&mut self) -> Outcome {
        (self.tip, self.hint) = (None, None);
        Outcome::quiet(Urgency::Now)
    }

    /// Shows a tip, taps and all, that is no step of the method and costs nothing more.
    pub fn remark(&mut self, tip: Tip<P::Move>) {
        self.tip = Some(ShownTip { tip, revealed: true, is_answer: false });
    }

    /// Brings the tip up to date with a new position, or takes it away if its step is over.
    pub(super) fn update_tip(&mut self) {
        self.tip = self.tip.take().filter(|_| self.is_playing()).and_then(|shown| {
            Some(ShownTip { tip: self.board().follow_up(&shown.tip, &self.moves_of_attempt())?, ..shown })
        });
    }

    /// Shows a saved tip again. One that does not fit this release or this position is dropped.
    pub(super) fn restore_tip(&mut self, saved: ShownTip<P::Move, String>) {
        let board = self.board();
        let known =
            |name: String| P::ADVICE_KINDS.iter().copied().chain(SOLVER_KINDS).find(|&kind| kind == name);
        self.tip = saved.with_kind(known).filter(|ShownTip { tip, .. }| {
            tip.cells.iter().all(|&cell| cell < board.size().cells())
                && board.after_moves(&tip.moves).is_some()
        });
    }

    pub(super) fn shown_advice(&self) -> Option<Advice> {
        let ShownTip { tip, revealed, .. } = self.tip.as_ref().filter(|_| self.is_playing())?;
        Some(Advice {
            kind: tip.kind,
            cells: tip.cells.clone(),
            numbers: tip.numbers.clone(),
            taps: tip.moves.iter().filter(|_| *revealed).flat_map(P::taps).collect(),
        })
    }

    /// The moves since the deal or the last restart, oldest first.
    pub fn moves_of_attempt(&self) -> Vec<P::Move> {
        let newest_first = self.history.frames()[..=self.history.at()].iter().rev();
        let mut moves: Vec<_> = newest_first
            .map_while(|frame| if let Step::Move(mv) = &frame.step { Some(mv.clone()) } else { None })
            .collect();
        moves.reverse();
        moves
    }
}
