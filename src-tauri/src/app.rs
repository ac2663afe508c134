//! The state behind the commands, and the one way in which a command changes it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex};

use dimsum_engine::{Answer, Engine, ErrorKind, View};
use serde::Serialize;
use tauri::{AppHandle, Runtime};

use crate::backup::Backup;
use crate::notices::Notices;
use crate::photos::Shelf;
use crate::storage::{Disk, Saver};
use crate::{Result, blocking, lock};

pub struct App {
    engine: Arc<Mutex<Engine>>,
    pub notices: Arc<Mutex<Notices>>,
    pub saver: Saver,
    pub shelf: Arc<Shelf>,
    /// A checked backup that waits for the player to settle a clash.
    pub restoring: Mutex<Option<Backup>>,
}

/// The engine's view, with what only the shell knows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    #[serde(flatten)]
    view: View,
    save_failed: bool,
}

impl App {
    pub fn load<R: Runtime>(handle: &AppHandle<R>, folder: &Path) -> Self {
        let (mut engine, mut notices) = (Engine::new(rand::random()), Notices::default());
        let disk = Disk::load(handle.clone(), folder, &mut engine, &mut notices);
        let (engine, notices) = (Arc::new(Mutex::new(engine)), Arc::new(Mutex::new(notices)));
        let saver = Saver::start(disk, engine.clone(), notices.clone());
        let shelf = Arc::new(Shelf::new(folder.join("photos")));
        Self { engine, notices, saver, shelf, restoring: Mutex::default() }
    }

    pub fn read<T>(&self, report: impl FnOnce(&Engine) -> T) -> T {
        report(&lock(&self.engine))
    }

    /// Changes the engine, and has the change saved as soon as the engine asks.
    pub async fn change<T>(&self, command: impl FnOnce(&mut Engine) -> Result<T>) -> Result<T> {
        let (result, urgency) = {
            let mut engine = lock(&self.engine);
            // Were a bug to panic, the page would wait for this answer for ever, and queue the rest behind it.
            (catch_unwind(AssertUnwindSafe(|| command(&mut engine))), engine.take_urgency())
        };
        self.saver.save(urgency).await;
        result.unwrap_or_else(|_| Err(ErrorKind::Internal.because("the engine panicked")))
    }

    /// Takes a command through to its view. Its slow work is done with no lock held.
    pub async fn play(&self, command: impl FnOnce(&mut Engine) -> Result<Answer>) -> Result<Shown> {
        let mut answer = self.change(command).await?;
        loop {
            let sequel = match answer {
                Answer::Ready(view) => return Ok(Shown { view, save_failed: self.saver.is_failing() }),
                Answer::Pending(job) => blocking(|| Ok(job.run())).await?,
            };
            answer = self.change(|engine| engine.resume(sequel)).await?;
        }
    }

    /// Like [`Self::play`], for a command that brings a round on screen.
    pub async fn enter(&self, command: impl FnOnce(&mut Engine) -> Result<Answer>) -> Result<Shown> {
        let shown = self.play(command).await?;
        if let Some(chore) = self.read(Engine::chore) {
            tauri::async_runtime::spawn_blocking(chore);
        }
        Ok(shown)
    }
}
