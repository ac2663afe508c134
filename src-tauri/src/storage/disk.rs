//! Reads and writes the save files through the store plugin, in a way that a kill cannot spoil.
//!
//! The plugin alone writes in place, and loads a damaged file as an empty one. So it only ever writes a
//! draft, which renames then put in place, and every store is closed as soon as it has been used.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use dimsum_engine::{Engine, ErrorKind, File};
use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error as StoreError, Store, StoreExt};

use super::durable::{is_absent, sync_file, sync_folder, unless_absent};
use crate::notices::{NoticeKind, Notices};

/// Millions of moves. Anything larger is not a save of ours, and is not read into memory.
const MOST_SAVE_BYTES: u64 = 256 << 20;
/// A virus scanner or a sync tool may hold a file for a moment.
const READ_TRIES: u32 = 3;
const READ_PAUSE: Duration = Duration::from_millis(30);

/// The extensions of a save's three copies.
const CURRENT: &str = "json";
const DRAFT: &str = "tmp";
const PREVIOUS: &str = "bak";

/// The steps of a write. Wherever it stops, the last whole write is in one of the three copies.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    SetAside,
    Draft,
    SyncDraft,
    KeepPrevious,
    Promote,
    SyncFolder,
}

impl Step {
    pub const ALL: [Self; 6] =
        [Self::SetAside, Self::Draft, Self::SyncDraft, Self::KeepPrevious, Self::Promote, Self::SyncFolder];
}

/// Why a copy was not loaded.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    Absent,
    /// The system would not give its bytes, which may be perfectly good.
    Unreadable,
    Damaged,
    Newer,
}

pub struct Disk<R: Runtime> {
    handle: AppHandle<R>,
    folder: PathBuf,
    /// Files from a newer release, which are never written.
    newer: BTreeSet<File>,
    /// Copies that must be set aside before their file is written again.
    spoilt: Vec<(File, &'static str)>,
    /// Files whose damage a write would mend.
    damaged: BTreeSet<File>,
}

impl<R: Runtime> Disk<R> {
    /// Loads the best copy of each file into `engine`.
    pub fn load(handle: AppHandle<R>, folder: &Path, engine: &mut Engine, notices: &mut Notices) -> Self {
        let folder = folder.to_owned();
        let mut disk =
            Self { handle, folder, newer: BTreeSet::new(), spoilt: Vec::new(), damaged: BTreeSet::new() };
        for file in File::all() {
            if let Some(kind) = disk.load_file(file, engine) {
                notices.add(kind, file);
            }
        }
        disk
    }

    pub fn damaged(&self) -> BTreeSet<File> {
        self.damaged.clone()
    }

    pub fn write(&mut self, file: File, json: &Value) -> io::Result<()> {
        if self.newer.contains(&file) {
            return Ok(());
        }
        Step::ALL.into_iter().try_for_each(|step| self.take(step, file, json))
    }

    pub fn take(&mut self, step: Step, file: File, json: &Value) -> io::Result<()> {
        let [current, draft, previous] = [CURRENT, DRAFT, PREVIOUS].map(|copy| self.path(file, copy));
        match step {
            Step::SetAside => self.set_aside(file),
            Step::Draft => self.write_store(&draft, json).map_err(io::Error::other),
            Step::SyncDraft => sync_file(&draft),
            Step::KeepPrevious => unless_absent(fs::rename(current, previous)),
            Step::Promote => fs::rename(draft, current),
            Step::SyncFolder => sync_folder(&self.folder),
        }
    }

    fn path(&self, file: File, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", file.name()))
    }

    fn load_file(&mut self, file: File, engine: &mut Engine) -> Option<NoticeKind> {
        let mut flaws = Vec::new();
        let mut loaded = None;
        for copy in [CURRENT, DRAFT, PREVIOUS] {
            match self.load_copy(file, copy, engine) {
                Ok(()) => {
                    loaded = Some(copy);
                    break;
                }
                Err(Flaw::Newer) => {
                    self.newer.insert(file);
                    return Some(NoticeKind::Newer);
                }
                Err(Flaw::Absent) => {}
                // Half a draft is what a kill in mid-write leaves, and was never the save.
                Err(Flaw::Damaged) if copy == DRAFT => {}
                Err(flaw) => {
                    self.spoilt.push((file, copy));
                    flaws.push(flaw);
                }
            }
        }
        let is_whole = flaws.is_empty() && loaded != Some(PREVIOUS);
        // An unreadable copy stays where it is until its game is played, since the next launch may read it.
        if !is_whole && !flaws.contains(&Flaw::Unreadable) {
            self.damaged.insert(file);
        }
        if loaded == Some(DRAFT) {
            // Finishes the interrupted write, or the next one would begin by emptying the best copy.
            let _ = self.set_aside(file).and_then(|()| self.take(Step::Promote, file, &Value::Null));
        }
        (!is_whole).then_some(if loaded.is_some() { NoticeKind::Recovered } else { NoticeKind::Reset })
    }

    fn load_copy(&self, file: File, copy: &str, engine: &mut Engine) -> Result<(), Flaw> {
        let path = self.path(file, copy);
        let mut json = self.read_store(&path);
        for _ in 1..READ_TRIES {
            if json == Err(Flaw::Unreadable) {
                thread::sleep(READ_PAUSE);
                json = self.read_store(&path);
            }
        }
        let json = json?;
        // No save should make the engine panic, but one that did would keep the app from ever opening.
        match catch_unwind(AssertUnwindSafe(|| engine.load(file, json))) {
            Ok(Ok(())) => Ok(()),
            Ok(Err(error)) if error.kind() == ErrorKind::SaveNewer => Err(Flaw::Newer),
            _ => Err(Flaw::Damaged),
        }
    }

    fn read_store(&self, path: &Path) -> Result<Value, Flaw> {
        let about = fs::metadata(path)
            .map_err(|error| if is_absent(&error) { Flaw::Absent } else { Flaw::Unreadable })?;
        if !about.is_file() {
            return Err(Flaw::Unreadable);
        }
        if about.len() > MOST_SAVE_BYTES {
            return Err(Flaw::Damaged);
        }
        let read = self.with_store(path, |store| store.reload_ignore_defaults().map(|()| store.entries()));
        match read {
            Ok(entries) => Ok(entries.into_iter().collect()),
            Err(StoreError::Deserialize(_)) => Err(Flaw::Damaged),
            Err(_) => Err(Flaw::Unreadable),
        }
    }

    fn write_store(&self, path: &Path, json: &Value) -> Result<(), StoreError> {
        self.with_store(path, |store| {
            for (key, value) in json.as_object().into_iter().flatten() {
                store.set(key, value.clone());
            }
            store.save()
        })
    }

    fn with_store<T>(
        &self,
        path: &Path,
        work: impl FnOnce(&Store<R>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let store =
            self.handle.store_builder(path).create_new().disable_auto_save().serialize(compact).build()?;
        let result = work(&store);
        store.close_resource();
        result
    }

    /// Gives each spoilt copy of `file` a name that no file has, and that no write will use.
    fn set_aside(&mut self, file: File) -> io::Result<()> {
        while let Some(at) = self.spoilt.iter().position(|(other, _)| *other == file) {
            let copy = self.spoilt[at].1;
            let mut names = (1..=u32::MAX).map(|number| self.path(file, &format!("damaged-{number}.{copy}")));
            let free =
                names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
            unless_absent(fs::rename(self.path(file, copy), free))?;
            self.spoilt.remove(at);
        }
        Ok(())
    }
}

/// The plugin's own format gives every move of a history a line, and its keys a new order each time.
fn compact(entries: &HashMap<String, Value>) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    Ok(serde_json::to_vec(&entries.iter().collect::<BTreeMap<_, _>>())?)
}
