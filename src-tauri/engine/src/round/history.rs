//! Every position of a round, for undo and redo without limit, and the ways to win known from them.

use std::sync::Arc;

use crate::puzzle::{Puzzle, Solution, Trail};
use crate::view::Event;

/// What led to a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<M> {
    Deal,
    Move {
        mv: M,
        combo: u32,
    },
    /// A `free` one was forced by a dead end.
    Shuffle {
        free: bool,
    },
    /// A shuffle was needed, and no winnable board exists.
    Hopeless,
    Restart,
}

/// A way to win. The positions along it share one list, so following it costs nothing.
#[derive(Clone, Debug)]
pub struct Plan<M> {
    all: Arc<[M]>,
    done: usize,
    /// Whether it follows from an earlier position's plan, and so needs no saving.
    pub inherited: bool,
    pub optimal: bool,
}

impl<M> Plan<M> {
    pub fn moves(&self) -> &[M] {
        &self.all[self.done..]
    }

    fn after(&self, moves: usize) -> Self {
        Self { all: self.all.clone(), done: self.done + moves, inherited: true, optimal: self.optimal }
    }
}

impl<M> From<Solution<M>> for Plan<M> {
    fn from(solution: Solution<M>) -> Self {
        Self { all: solution.moves.into(), done: 0, inherited: false, optimal: solution.optimal }
    }
}

/// A position, with everything that undo takes back.
#[derive(Clone, Debug)]
pub struct Frame<P: Puzzle> {
    pub step: Step<P::Move>,
    pub board: P,
    pub plan: Option<Plan<P::Move>>,
    pub moves: u32,
    pub score: u32,
    pub shuffled: bool,
    /// How many restarts came before it.
    pub attempt: usize,
}

#[derive(Clone, Debug)]
pub struct History<P: Puzzle> {
    /// Never empty: the first is the deal.
    frames: Vec<Frame<P>>,
    at: usize,
    /// Changes whenever the position does.
    stamp: u64,
}

impl<P: Puzzle> History<P> {
    pub fn new(board: P, proof: Option<Solution<P::Move>>) -> Self {
        let plan = proof.map(Plan::from);
        let deal = Frame { step: Step::Deal, board, plan, moves: 0, score: 0, shuffled: false, attempt: 0 };
        Self { frames: vec![deal], at: 0, stamp: 0 }
    }

    pub fn frames(&self) -> &[Frame<P>] {
        &self.frames
    }

    pub fn deal(&self) -> &P {
        &self.frames[0].board
    }

    pub fn now(&self) -> &Frame<P> {
        &self.frames[self.at]
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn stamp(&self) -> u64 {
        self.stamp
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.frames.len()
    }

    pub fn go_to(&mut self, at: usize) {
        self.at = at;
        self.stamp += 1;
    }

    /// Makes a move if it is legal, and says what it did.
    pub fn play(&mut self, mv: P::Move, combo: u32) -> Option<Vec<Event>> {
        let now = self.now();
        let mut played = now.board.play(mv)?;
        let points = P::SCORING.map_or(0, |scoring| scoring.points * combo);
        if points > 0 {
            played.events.push(Event::Scored { points, combo });
        }
        let (moves, score) = (now.moves + played.count, now.score + points);
        self.push(Frame { moves, score, ..self.next(Step::Move { mv, combo }, played.board) });
        Some(played.events)
    }

    pub fn shuffle(&mut self, board: P, free: bool) {
        self.push(Frame { shuffled: true, ..self.next(Step::Shuffle { free }, board) });
    }

    pub fn give_up(&mut self) {
        self.push(self.next(Step::Hopeless, self.now().board.clone()));
    }

    pub fn restart(&mut self) {
        let attempt = self.now().attempt + 1;
        self.push(Frame { step: Step::Restart, plan: None, attempt, ..self.frames[0].clone() });
    }

    fn next(&self, step: Step<P::Move>, board: P) -> Frame<P> {
        Frame { step, board, plan: None, ..*self.now() }
    }

    fn push(&mut self, frame: Frame<P>) {
        self.frames.truncate(self.at + 1);
        self.frames.push(frame);
        self.go_to(self.at + 1);
        self.inherit_plan(self.at);
    }

    /// Whether the step to `at` came by itself after a move. Undo and redo treat the two as one,
    /// so that they never stop at a dead end.
    pub fn was_forced(&self, at: usize) -> bool {
        let forced = |frame: &Frame<P>| matches!(frame.step, Step::Shuffle { free: true } | Step::Hopeless);
        self.frames.get(at).is_some_and(forced)
            && matches!(self.frames[at - 1].step, Step::Move { .. })
            && self.frames[at - 1].board.is_stuck()
    }

    /// Notes a way to win from the position at `at`, and from the later ones that follow it.
    pub fn learn(&mut self, at: usize, solution: Solution<P::Move>) {
        self.frames[at].plan = Some(solution.into());
        for later in at + 1..self.frames.len() {
            self.inherit_plan(later);
        }
    }

    fn inherit_plan(&mut self, at: usize) {
        if self.frames[at].plan.as_ref().is_some_and(|plan| !plan.inherited) {
            return;
        }
        self.frames[at].plan = match self.frames[at].step {
            Step::Move { mv, .. } => {
                let before = self.frames[at - 1].plan.as_ref();
                before.filter(|plan| plan.moves().first() == Some(&mv)).map(|plan| plan.after(1))
            }
            Step::Restart => self.frames[0].plan.as_ref().map(|plan| plan.after(0)),
            _ => None,
        };
    }

    /// The latest position, up to this one, that is known to be winnable.
    pub fn last_winnable(&self) -> Option<usize> {
        self.frames[..=self.at].iter().rposition(|frame| frame.plan.is_some())
    }

    /// The moves from the last known solution to here, unless something else came between.
    pub fn trail(&self) -> Option<Trail<P>> {
        let known = self.last_winnable()?;
        let strayed = self.frames[known + 1..=self.at].iter().filter(|frame| frame.step != Step::Hopeless);
        let strayed = strayed.map(|frame| match frame.step {
            Step::Move { mv, .. } => Some(mv),
            _ => None,
        });
        Some(Trail {
            from: self.frames[known].board.clone(),
            solution: self.frames[known].plan.as_ref()?.moves().to_vec(),
            strayed: strayed.collect::<Option<_>>()?,
        })
    }
}
