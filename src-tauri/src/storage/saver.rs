//! The one task that writes saves. It always writes the newest state, so a stream of taps never queues up.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;

use dimsum_engine::{Engine, Error, File, Part, PartKind, Snapshot, Urgency};
use tauri::{AppHandle, Runtime, async_runtime};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::part_file::PartFile;
use crate::notices::Notices;
use crate::{Result, blocking, catch_panic, disk_error, lock};

/// The wait before writing a real-time game, which leaves half of the promised second for the write.
const SOON: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(1);
/// A file that takes longer than this to write counts as failing.
const WRITE_TIMEOUT: Duration = Duration::from_secs(3);

enum Request {
    WriteBy(Instant),
    Flush { done: oneshot::Sender<Result<()>>, then_stop: bool },
}

/// The commands' handle on the task.
#[derive(Clone)]
pub struct Saver {
    requests: mpsc::UnboundedSender<Request>,
    notices: Arc<Mutex<Notices>>,
}

/// The state of the task. It holds neither the engine's lock nor the notices' during a write.
struct Writer<R: Runtime> {
    handle: AppHandle<R>,
    engine: Arc<Mutex<Engine>>,
    notices: Arc<Mutex<Notices>>,
    /// Each has a lock of its own, so that a write that never returns holds up only its own part.
    files: BTreeMap<Part, Arc<Mutex<PartFile>>>,
    /// The changed parts that have been taken from the engine and are not yet on disk.
    unsaved: BTreeSet<Part>,
}

impl Saver {
    /// Starts the task, which first writes the `unsaved` parts. It never writes a part that `files` lacks.
    pub fn start<R: Runtime>(
        handle: AppHandle<R>,
        files: BTreeMap<Part, PartFile>,
        unsaved: BTreeSet<Part>,
        engine: Arc<Mutex<Engine>>,
        notices: Arc<Mutex<Notices>>,
    ) -> Self {
        let files = files.into_iter().map(|(part, file)| (part, Arc::new(Mutex::new(file)))).collect();
        let (requests, inbox) = mpsc::unbounded_channel();
        async_runtime::spawn(
            Writer { handle, engine, notices: notices.clone(), files, unsaved }.serve(inbox),
        );
        Self { requests, notices }
    }

    pub fn is_failing(&self) -> bool {
        !lock(&self.notices).failing().is_empty()
    }

    /// Has the engine's changes written. Only a win waits for that, and never on a failing disk.
    pub async fn save(&self, urgency: Urgency) {
        let wait = match urgency {
            Urgency::Unchanged | Urgency::Whenever => return,
            // A failure is told through the notices: the win itself stands.
            Urgency::Awaited if !self.is_failing() => return drop(self.flush().await),
            Urgency::Now | Urgency::Awaited => Duration::ZERO,
            Urgency::Soon => SOON,
        };
        let _ = self.requests.send(Request::WriteBy(Instant::now() + wait));
    }

    /// Answers when everything is on disk, or with why it is not.
    pub async fn flush(&self) -> Result<()> {
        self.wait_for_write(false).await
    }

    /// Waits for as long as writes fail. False if saving stops first.
    pub async fn wait_until_saved(&self) -> bool {
        while self.flush().await.is_err() {
            if self.requests.is_closed() {
                return false;
            }
            sleep(RETRY).await;
        }
        true
    }

    /// Flushes on the main thread, because a phone may freeze the app as soon as that returns.
    #[cfg(mobile)]
    pub fn flush_here(&self) {
        let _ = async_runtime::block_on(self.flush());
    }

    /// Writes everything, and then nothing more.
    pub fn stop(&self) {
        if let Err(error) = async_runtime::block_on(self.wait_for_write(true)) {
            eprintln!("dimsum: the last moves could not be saved: {error}");
        }
    }

    async fn wait_for_write(&self, then_stop: bool) -> Result<()> {
        let (done, written) = oneshot::channel();
        let _ = self.requests.send(Request::Flush { done, then_stop });
        written.await.unwrap_or_else(|_| Err(disk_error("saving has stopped")))
    }
}

impl<R: Runtime> Writer<R> {
    async fn serve(mut self, mut inbox: mpsc::UnboundedReceiver<Request>) {
        let mut due = (!self.unsaved.is_empty()).then(Instant::now);
        let mut stopping = false;
        while !stopping {
            let first = match due {
                Some(due) => timeout_at(due, inbox.recv()).await,
                None => Ok(inbox.recv().await),
            };
            stopping = matches!(first, Ok(None));
            // One write answers every request that came in during the last one.
            let mut waiting = Vec::new();
            for request in
                first.ok().flatten().into_iter().chain(std::iter::from_fn(|| inbox.try_recv().ok()))
            {
                match request {
                    Request::WriteBy(time) => due = Some(due.map_or(time, |due| due.min(time))),
                    Request::Flush { done, then_stop } => {
                        waiting.push(done);
                        stopping |= then_stop;
                    }
                }
            }
            if waiting.is_empty() && due.is_none_or(|due| due > Instant::now()) {
                continue;
            }
            let result = self.write_changes().await;
            due = result.is_err().then(|| Instant::now() + RETRY);
            for done in waiting {
                let _ = done.send(result.clone());
            }
        }
    }

    /// Tries every changed part, since one that fails should not hold up the others.
    async fn write_changes(&mut self) -> Result<()> {
        let mut failures = BTreeMap::<File, Error>::new();
        let mut timed_out = false;
        for (part, snapshot) in self.take_snapshots() {
            // A main file of format 1 holds the whole game, so it stays until the other parts are on disk.
            if part.kind() == PartKind::Main && failures.contains_key(&part.file()) {
                continue;
            }
            // After one timeout the rest wait for the retry, so that a dead disk costs one timeout and not many.
            let written =
                if timed_out { None } else { timeout(WRITE_TIMEOUT, self.write(part, snapshot)).await.ok() };
            timed_out = written.is_none();
            match written.unwrap_or_else(|| Err(no_answer())) {
                Ok(()) => drop(self.unsaved.remove(&part)),
                Err(error) => drop(
                    failures.insert(part.file(), error.kind().because(format!("{}: {error}", part.name()))),
                ),
            }
        }
        let failing: BTreeSet<File> = failures.keys().copied().collect();
        lock(&self.notices).set_failing(failing.clone());
        failures.into_values().next().map_or(Ok(()), |error| Err(error.about(failing)))
    }

    /// Copies all unsaved parts under one lock, so that they are of one moment.
    fn take_snapshots(&mut self) -> Vec<(Part, Result<Snapshot>)> {
        let mut engine = lock(&self.engine);
        self.unsaved.extend(engine.take_unsaved_parts());
        self.unsaved.retain(|part| self.files.contains_key(part));
        self.unsaved.iter().map(|&part| (part, catch_panic(|| Ok(engine.snapshot_part(part))))).collect()
    }

    fn write(&self, part: Part, snapshot: Result<Snapshot>) -> impl Future<Output = Result<()>> + use<R> {
        let (file, handle) = (self.files[&part].clone(), self.handle.clone());
        blocking(move || {
            let mut file = match file.try_lock() {
                Ok(file) => file,
                Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => return Err(no_answer()),
            };
            file.write(&handle, &snapshot?.into_json()).map_err(disk_error)
        })
    }
}

fn no_answer() -> Error {
    disk_error("the disk does not answer")
}
