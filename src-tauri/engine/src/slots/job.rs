//! Slow work: a deal, a search or a rehearsal. It owns a copy of what it needs, so it runs with no lock held.

use super::commands::Replace;
use super::{NewRound, Outcome, Round, View};
use crate::basics::error::Result;
use crate::basics::game::Game;

pub struct Job(Box<dyn FnOnce() -> JobResult + Send>);

impl Job {
    pub(crate) fn new(work: impl FnOnce() -> JobResult + Send + 'static) -> Self {
        Self(Box::new(work))
    }

    pub fn run(self) -> JobResult {
        self.0()
    }
}

/// What a job hands back to `Engine::resume`, which goes on with its command.
pub enum JobResult {
    Dealt(Game, Result<Box<Dealt>>),
    /// The rest of a round's command. It is given whichever round is current by then.
    Searched(Game, Continuation),
    Rehearsed(Result<View>),
}

pub type Continuation = Box<dyn FnOnce(&mut dyn Round) -> Outcome + Send>;

/// A new round, with what `start` needs to put it in its slot.
pub struct Dealt {
    pub(super) round: Box<dyn Round>,
    pub(super) request: NewRound,
    pub(super) replace: Replace,
    pub(super) id: u32,
}
