//! Adds a backup to what is on the device, and reports whatever did not reach the disk.

use dimsum_engine::{Conflict, ErrorKind, File, Game, Slot};
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Runtime, async_runtime};
use ts_rs::TS;

use super::dialogs;
use super::reading::{self, Backup, EncodedPhotos};
use crate::app::App;
use crate::notices::NoticeKind;
use crate::photos::{PhotoFolder, Shelf};
use crate::{Result, blocking, disk_error, lock};

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Restore {
    outcome: RestoreOutcome,
    /// After a clash, each pair of rounds to choose between.
    conflicts: Vec<Conflict>,
    /// After a restore, what of the backup is not on this device's disk.
    left_out: Vec<LeftOut>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum RestoreOutcome {
    #[default]
    Cancelled,
    Restored,
    Clash,
}

#[derive(Serialize, TS)]
pub struct LeftOut {
    kind: LeftOutKind,
    #[ts(type = r#"Game | "settings""#)]
    file: File,
    /// How many records, rounds, settings, photos or faces. It is 1 where the kind is of a whole file.
    count: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LeftOutKind {
    /// The backup lacks the file.
    Missing,
    /// Nothing of the file in the backup is usable.
    Damaged,
    DamagedRecords,
    DamagedRounds,
    DamagedSettings,
    DamagedPhotos,
    /// The device already keeps as many photos as it may.
    PhotosNoRoom,
    PhotosNotSaved,
    DamagedFaces,
    FacesNoRoom,
    FacesNotSaved,
    /// It is restored in memory alone, because the device's file is from a newer release.
    Newer,
    /// It is restored in memory, and writing it is still being tried.
    NotSaved,
}

impl LeftOut {
    /// `None` if `count` is 0.
    pub fn some(kind: LeftOutKind, file: File, count: usize) -> Option<Self> {
        (count > 0).then_some(Self { kind, file, count })
    }
}

/// Names one of a clash's conflicts.
#[derive(Deserialize)]
pub struct RoundKey {
    game: Game,
    slot: Slot,
}

/// Asks for a backup and restores it, unless the player must first settle a clash.
pub async fn begin<R: Runtime>(handle: AppHandle<R>, app: &App) -> Result<Restore> {
    *lock(&app.pending_restore) = None;
    let picked = blocking(move || {
        let read = |file: &std::fs::File| reading::read(file, file.metadata().map_or(0, |about| about.len()));
        dialogs::open(&handle, read).map_err(disk_error)?.transpose()
    });
    let Some(backup) = picked.await? else { return Ok(Restore::default()) };
    let conflicts = app.read(|engine| Ok(engine.conflicts_with(&backup.engine)))?;
    if conflicts.is_empty() {
        return apply(app, backup, &[]).await;
    }
    *lock(&app.pending_restore) = Some(backup);
    Ok(Restore { outcome: RestoreOutcome::Clash, conflicts, ..Restore::default() })
}

/// Restores the backup that clashed. Its round wins in the conflicts of `take`.
pub async fn finish(app: &App, take: &[RoundKey]) -> Result<Restore> {
    let backup = lock(&app.pending_restore).take();
    let backup = backup.ok_or_else(|| ErrorKind::BadArgument.because("no restore is waiting"))?;
    apply(app, backup, take).await
}

async fn apply(app: &App, backup: Backup, take: &[RoundKey]) -> Result<Restore> {
    let Backup { engine: theirs, mut left_out, photos } = backup;
    let journal = app.journal.clone();
    let entry = blocking(move || Ok(journal.begin())).await?;

    // The progress goes before the photos, which could use up the last of the disk.
    let take: Vec<_> = take.iter().map(|key| (key.game, key.slot)).collect();
    app.change(|ours| {
        ours.restore(theirs, &take);
        Ok(())
    })
    .await?;
    let is_saved = app.saver.flush().await.is_ok();
    let folder = app.photos.clone();
    let shelves =
        blocking(move || Ok(Shelf::ALL.map(|shelf| restore_shelf(&photos, shelf, &folder)))).await?;
    left_out.extend(shelves.into_iter().flatten());

    if is_saved {
        blocking(move || {
            entry.end();
            Ok(())
        })
        .await?;
    } else {
        let saver = app.saver.clone();
        async_runtime::spawn(async move { saver.wait_until_saved().await.then(|| entry.end()) });
    }
    let mut notices = lock(&app.notices);
    notices.withdraw(NoticeKind::RestoreInterrupted);
    for (kind, files) in
        [(LeftOutKind::Newer, &notices.not_loaded.newer), (LeftOutKind::NotSaved, notices.failing())]
    {
        left_out.extend(files.iter().map(|&file| LeftOut { kind, file, count: 1 }));
    }
    Ok(Restore { outcome: RestoreOutcome::Restored, left_out, ..Restore::default() })
}

/// Adds as many as will fit, the newest first.
fn restore_shelf(photos: &EncodedPhotos, shelf: Shelf, folder: &PhotoFolder) -> Vec<LeftOut> {
    let kinds @ [damaged, no_room, not_saved] = match shelf {
        Shelf::Photos => [LeftOutKind::DamagedPhotos, LeftOutKind::PhotosNoRoom, LeftOutKind::PhotosNotSaved],
        Shelf::Faces => [LeftOutKind::DamagedFaces, LeftOutKind::FacesNoRoom, LeftOutKind::FacesNotSaved],
    };
    let failure = |photo: Option<_>| match photo.map(|(id, photo)| folder.restore(id, &photo)) {
        None => Some(damaged),
        Some(Ok(())) => None,
        Some(Err(error)) if error.kind() == ErrorKind::PhotoShelfFull => Some(no_room),
        Some(Err(_)) => Some(not_saved),
    };
    let failures: Vec<_> = photos.decode(shelf).filter_map(failure).collect();
    let tally =
        |kind| LeftOut::some(kind, shelf.owner(), failures.iter().filter(|&&other| other == kind).count());
    kinds.into_iter().filter_map(tally).collect()
}
