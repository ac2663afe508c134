//! A command's answer, and the slow work that may have to come before it.

use serde::Serialize;
use ts_rs::TS;

use super::Engine;
use crate::basics::error::Result;
use crate::games::{AnyTickView, AnyView};

/// A round as it stands after a command. Its JSON is described in `docs/api.md`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View(pub(super) AnyView);

/// The answer to a tick.
#[derive(Serialize)]
pub struct TickView(AnyTickView);

impl View {
    /// With `lean`, it leaves out what a caller who has an earlier view of the round can do without.
    #[doc(hidden)]
    pub fn for_tick(self, lean: bool) -> TickView {
        TickView(if lean { self.0.lean() } else { AnyTickView::Whole(self.0) })
    }
}

/// What a command gives: a view, or slow work to do first.
pub enum Answer {
    Ready(View),
    Pending(Job),
}

/// Slow work on a copy of a position. It needs no [`Engine`], so it can run while other commands are answered.
pub struct Job(Box<dyn FnOnce() -> JobResult + Send>);

/// The rest of a command whose [`Job`] is done. Pass it to [`Engine::resume`].
pub struct JobResult(Box<Continuation>);

type Continuation = dyn FnOnce(&mut Engine) -> Result<Answer> + Send;

impl Job {
    pub(super) fn new<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Engine, T) -> Result<Answer> + Send + 'static,
    ) -> Self {
        Self(Box::new(|| {
            let result = work();
            JobResult(Box::new(|engine| then(engine, result)))
        }))
    }

    pub fn run(self) -> JobResult {
        self.0()
    }
}

impl Engine {
    /// Goes on with a command whose slow work is done.
    pub fn resume(&mut self, result: JobResult) -> Result<Answer> {
        result.0(self)
    }

    /// Finishes a command on this thread, for a caller with nothing else to answer.
    pub fn finish(&mut self, mut answer: Answer) -> Result<View> {
        loop {
            match answer {
                Answer::Ready(view) => return Ok(view),
                Answer::Pending(job) => answer = self.resume(job.run())?,
            }
        }
    }
}
