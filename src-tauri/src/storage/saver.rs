//! The one task that writes saves. It always writes the newest state, so a stream of taps never queues up.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dimsum_engine::{Engine, File, Urgency};
use tauri::{Runtime, async_runtime};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use super::Disk;
use crate::notices::Notices;
use crate::{Result, blocking, disk_error, lock};

/// The wait before writing a real-time game, which leaves half of the promised second for the write.
const SOON: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(1);
/// The longest that anything waits for the disk. One that takes longer counts as failing.
const PATIENCE: Duration = Duration::from_secs(3);

enum Request {
    WriteBy(Instant),
    Flush { done: oneshot::Sender<Result<()>>, then_stop: bool },
}

pub struct Saver {
    requests: mpsc::UnboundedSender<Request>,
    books: Arc<Books>,
}

/// What the task shares with the commands. No lock here is held during a write.
struct Books {
    engine: Arc<Mutex<Engine>>,
    notices: Arc<Mutex<Notices>>,
    /// The changed files that have been taken from the engine and are not yet on disk.
    backlog: Mutex<BTreeSet<File>>,
}

impl Saver {
    pub fn start<R: Runtime>(
        disk: Disk<R>,
        engine: Arc<Mutex<Engine>>,
        notices: Arc<Mutex<Notices>>,
    ) -> Self {
        let books = Arc::new(Books { engine, notices, backlog: Mutex::new(disk.damaged()) });
        let (requests, inbox) = mpsc::unbounded_channel();
        async_runtime::spawn(serve(inbox, disk, books.clone()));
        Self { requests, books }
    }

    pub fn is_failing(&self) -> bool {
        lock(&self.books.notices).is_failing()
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
        let Ok(answer) = timeout(PATIENCE, written).await else {
            for &file in lock(&self.books.backlog).iter() {
                lock(&self.books.notices).write_failed(file);
            }
            return Err(disk_error("the disk does not answer"));
        };
        answer.unwrap_or_else(|_| Err(disk_error("saving has stopped")))
    }
}

async fn serve<R: Runtime>(mut inbox: mpsc::UnboundedReceiver<Request>, disk: Disk<R>, books: Arc<Books>) {
    let disk = Arc::new(Mutex::new(disk));
    let mut due = (!lock(&books.backlog).is_empty()).then(Instant::now);
    let mut stopping = false;
    while !stopping {
        let first = match due {
            Some(due) => timeout_at(due, inbox.recv()).await,
            None => Ok(inbox.recv().await),
        };
        stopping = matches!(first, Ok(None));
        // One write answers every request that came in during the last one.
        let mut waiting = Vec::new();
        for request in first.ok().flatten().into_iter().chain(std::iter::from_fn(|| inbox.try_recv().ok())) {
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
        let (disk, books) = (disk.clone(), books.clone());
        let result = blocking(move || books.write_changes(&mut lock(&disk))).await;
        due = result.is_err().then(|| Instant::now() + RETRY);
        for done in waiting {
            let _ = done.send(result.clone());
        }
    }
}

impl Books {
    /// Tries every changed file, since one that fails should not hold up the others.
    fn write_changes<R: Runtime>(&self, disk: &mut Disk<R>) -> Result<()> {
        let snapshots: Vec<_> = {
            let (mut engine, mut backlog) = (lock(&self.engine), lock(&self.backlog));
            backlog.extend(engine.take_unsaved());
            backlog.iter().map(|&file| engine.snapshot(file)).collect()
        };
        let mut result = Ok(());
        for snapshot in snapshots {
            let file = snapshot.file();
            match disk.write(file, &snapshot.into_json()) {
                Ok(()) => {
                    lock(&self.backlog).remove(&file);
                    lock(&self.notices).write_succeeded(file);
                }
                Err(error) => {
                    lock(&self.notices).write_failed(file);
                    result = Err(disk_error(format!("{}: {error}", file.name())));
                }
            }
        }
        result
    }
}
