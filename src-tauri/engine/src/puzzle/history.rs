//! Every position of a round, for undo and redo without limit, and the ways to win known from them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Puzzle, Solution, Trail};
use crate::basics::cancel::CancelOnDrop;

/// The solutions that a round keeps besides its deal's. Each is rewritten at every save, and the solver
/// can find an old one again.
const MOST_SOLUTIONS: usize = 3;

/// What led to a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step<M> {
    #[serde(skip)]
    Deal,
    Restart,
    #[serde(untagged)]
    Move(M),
}

/// A way to win. The positions along it share one list, so following it costs nothing.
#[derive(Clone, Debug)]
pub struct Plan<M> {
    all: Arc<[M]>,
    done: usize,
    pub optimal: bool,
}

impl<M: Clone> Plan<M> {
    pub fn moves(&self) -> &[M] {
        &self.all[self.done..]
    }

    pub fn to_solution(&self) -> Solution<M> {
        Solution { moves: self.moves().to_vec(), optimal: self.optimal }
    }
}

/// A position, with everything that undo takes back.
#[derive(Clone, Debug)]
pub struct Frame<P: Puzzle> {
    pub step: Step<P::Move>,
    pub board: P,
    pub plan: Option<Plan<P::Move>>,
    pub moves: u32,
    /// Whether the step before forced this one.
    pub forced: bool,
    /// How many restarts came before it.
    pub attempt: usize,
}

#[derive(Debug)]
pub struct History<P: Puzzle> {
    /// Never empty: the first is the deal.
    frames: Vec<Frame<P>>,
    at: usize,
    /// The frames whose plans came from a solver. Every other plan follows from one of theirs.
    solved: BTreeSet<usize>,
    /// Renewed whenever the position changes, which cancels the searches of the old one.
    position: CancelOnDrop,
}

impl<P: Puzzle> History<P> {
    pub fn new(board: P) -> Self {
        let deal = Frame { step: Step::Deal, board, plan: None, moves: 0, forced: false, attempt: 0 };
        Self { frames: vec![deal], at: 0, solved: BTreeSet::new(), position: CancelOnDrop::default() }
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

    pub fn position(&self) -> &CancelOnDrop {
        &self.position
    }

    pub fn go_to(&mut self, at: usize) {
        self.at = at;
        self.position = CancelOnDrop::default();
    }

    /// Makes a move if it is legal, and says what it did.
    pub fn play(&mut self, mv: P::Move) -> Option<Vec<P::Event>> {
        let &Frame { moves, attempt, ref board, .. } = self.now();
        let played = board.play(&mv)?;
        let (board, moves, forced) = (played.board, moves + played.count, played.forced);
        self.push(Frame { step: Step::Move(mv), board, plan: None, moves, forced, attempt });
        Some(played.events)
    }

    pub fn restart(&mut self) {
        let attempt = self.now().attempt + 1;
        self.push(Frame { step: Step::Restart, attempt, ..self.frames[0].clone() });
    }

    fn push(&mut self, frame: Frame<P>) {
        self.frames.truncate(self.at + 1);
        self.solved.split_off(&(self.at + 1));
        self.frames.push(frame);
        self.go_to(self.at + 1);
        self.inherit_plan(self.at);
    }

    /// The frames that hold a solver's own answer, with those answers.
    pub fn solutions(&self) -> impl Iterator<Item = (usize, &Plan<P::Move>)> {
        self.solved.iter().filter_map(|&at| Some((at, self.frames[at].plan.as_ref()?)))
    }

    /// Notes a way to win from the position at `at`, and from the later ones that follow it.
    pub fn learn(&mut self, at: usize, solution: Solution<P::Move>) {
        self.frames[at].plan = Some(Plan { all: solution.moves.into(), done: 0, optimal: solution.optimal });
        self.solved.insert(at);
        let kept = most_useful(self.solved.iter().copied(), at);
        let first_changed = self.solved.difference(&kept).next().map_or(at, |&forgotten| forgotten.min(at));
        self.solved = kept;
        for later in first_changed..self.frames.len() {
            self.inherit_plan(later);
        }
    }

    fn inherit_plan(&mut self, at: usize) {
        if self.solved.contains(&at) {
            return;
        }
        self.frames[at].plan = match &self.frames[at].step {
            Step::Move(mv) => {
                let follows =
                    |plan: &Plan<_>| plan.moves().first().is_some_and(|next| P::taps(next) == P::taps(mv));
                let before = self.frames[at - 1].plan.clone().filter(follows);
                before.map(|plan| Plan { done: plan.done + 1, ..plan })
            }
            Step::Restart => self.frames[0].plan.clone(),
            Step::Deal => None,
        };
    }

    /// The latest position of this attempt, up to the current one, that is known to be winnable.
    pub fn last_winnable(&self) -> Option<usize> {
        let attempt = (0..=self.at).rev().take_while(|&at| self.frames[at].attempt == self.now().attempt);
        attempt.into_iter().find(|&at| self.frames[at].plan.is_some())
    }

    /// The last known solution, and the moves from it to here.
    pub fn trail(&self) -> Option<Trail<P>> {
        let known = self.last_winnable()?;
        let strayed = self.frames[known + 1..=self.at].iter().filter_map(|frame| match &frame.step {
            Step::Move(mv) => Some(mv.clone()),
            Step::Deal | Step::Restart => None,
        });
        Some(Trail {
            from: self.frames[known].board.clone(),
            solution: self.frames[known].plan.as_ref()?.moves().to_vec(),
            strayed: strayed.collect(),
        })
    }
}

/// Of the frames that have a solution, those worth keeping for a player who is at `at`: the deal, then the
/// nearest behind, then the nearest ahead.
pub fn most_useful(solved: impl Iterator<Item = usize>, at: usize) -> BTreeSet<usize> {
    let (deal, mut others): (Vec<usize>, Vec<usize>) = solved.partition(|&frame| frame == 0);
    others.sort_by_key(|&frame| (frame > at, frame.abs_diff(at)));
    others.into_iter().take(MOST_SOLUTIONS).chain(deal).collect()
}
