//! The commands about what is kept: settings, notices and backups.

use dimsum_engine::{ErrorKind, File, Game, Settings};
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime, State};
use ts_rs::TS;

use super::arg::Arg;
use crate::app::App;
use crate::backup::{self, Backup};
use crate::notices::Notice;
use crate::{Result, blocking, lock};

#[derive(Serialize, TS)]
pub struct Restore {
    outcome: RestoreOutcome,
    /// After a clash, the games in which the backup would replace a round in play.
    games: Vec<Game>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum RestoreOutcome {
    Cancelled,
    Restored,
    Clash,
}

#[tauri::command]
pub async fn configure(changes: Arg<Map<String, Value>>, app: State<'_, App>) -> Result<Settings> {
    app.change(|engine| engine.configure(changes.0)).await
}

#[tauri::command]
pub async fn flush(app: State<'_, App>) -> Result<()> {
    app.saver.flush().await
}

#[tauri::command]
pub async fn dismiss(id: Arg<u32>, app: State<'_, App>) -> Result<Vec<Notice>> {
    let mut notices = lock(&app.notices);
    notices.dismiss(id.0);
    Ok(notices.list())
}

#[tauri::command]
pub async fn back_up<R: Runtime>(handle: AppHandle<R>, app: State<'_, App>) -> Result<bool> {
    let snapshots = app.read(|engine| File::all().map(|file| engine.snapshot(file)).collect());
    let shelf = app.shelf.clone();
    blocking(move || backup::save_as(&handle, &backup::encode(snapshots, &shelf.all()?)?)).await
}

#[tauri::command]
pub async fn restore<R: Runtime>(handle: AppHandle<R>, app: State<'_, App>) -> Result<Restore> {
    *lock(&app.restoring) = None;
    let Some(backup) = blocking(move || backup::pick(&handle)).await? else {
        return Ok(Restore { outcome: RestoreOutcome::Cancelled, games: Vec::new() });
    };
    let games = app.read(|engine| engine.clashes_with(&backup.engine));
    if games.is_empty() {
        return merge(&app, backup, false).await;
    }
    *lock(&app.restoring) = Some(backup);
    Ok(Restore { outcome: RestoreOutcome::Clash, games })
}

#[tauri::command]
pub async fn finish_restore(replace: Arg<bool>, app: State<'_, App>) -> Result<Restore> {
    let backup = lock(&app.restoring).take();
    let backup = backup.ok_or_else(|| ErrorKind::BadArgument.because("no restore is waiting"))?;
    merge(&app, backup, replace.0).await
}

/// The photos go first, because only they can be refused.
async fn merge(app: &App, backup: Backup, replace: bool) -> Result<Restore> {
    let (Backup { engine: theirs, photos }, shelf) = (backup, app.shelf.clone());
    blocking(move || shelf.restore(&photos)).await?;
    app.change(|ours| {
        ours.merge(theirs, replace);
        Ok(Restore { outcome: RestoreOutcome::Restored, games: Vec::new() })
    })
    .await
}
