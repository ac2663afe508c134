//! The three copies of a save file, and the steps by which a write replaces them. Wherever a kill stops those
//! steps, one copy holds the last whole write.

use std::path::PathBuf;
use std::{fs, io};

use dimsum_engine::{PartKind, Salvage};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::durable::{sync_file, sync_folder_of, unless_absent};
use super::store::{self, LoadError, Reader};

/// The extensions of the copies, in the order in which they are loaded.
const CURRENT: &str = "json";
const DRAFT: &str = "tmp";
const PREVIOUS: &str = "bak";
const COPIES: [&str; 3] = [CURRENT, DRAFT, PREVIOUS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    WriteDraft,
    SyncDraft,
    SetAsideDamaged,
    KeepPrevious,
    Promote,
    SyncFolder,
}

const WRITE: [Step; 6] = [
    Step::WriteDraft,
    Step::SyncDraft,
    Step::SetAsideDamaged,
    Step::KeepPrevious,
    Step::Promote,
    Step::SyncFolder,
];

/// What loading the copies found.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "these facts are independent")]
pub struct Found {
    /// What the last copy that was needed had lost. `None` if no copy was usable.
    pub loaded: Option<Salvage>,
    /// A copy that should have been the best was damaged, unreadable or gone.
    pub fell_back: bool,
    /// A copy could not be read, and must not be written over.
    pub unreadable: bool,
    /// The unreadable copy may hold more than was loaded.
    pub incomplete: bool,
    pub newer: bool,
    /// A write would mend the copies.
    pub needs_write: bool,
}

pub struct Copies {
    /// The path without an extension.
    stem: PathBuf,
    /// Copies that the next write sets aside.
    damaged: Vec<&'static str>,
    /// A kill left a whole draft, which the next write must put in place before it makes its own.
    has_loaded_draft: bool,
}

impl Copies {
    /// Gives copies to `load` until one is whole. Records merge, so all of theirs are given. Nothing is written.
    pub fn load<R: Runtime>(
        stem: PathBuf,
        kind: PartKind,
        reader: &Reader<R>,
        mut load: impl FnMut(Value) -> Result<Salvage, LoadError>,
    ) -> (Self, Found) {
        let mut copies = Self { stem, damaged: Vec::new(), has_loaded_draft: false };
        let (mut found, mut contents) = (Found::default(), Vec::new());
        for copy in COPIES {
            // An older copy of the settings has nothing to add but choices that were since changed.
            let has_enough =
                found.loaded.as_ref().is_some_and(|lost| lost.is_whole() || kind == PartKind::Settings);
            if has_enough && kind != PartKind::Records {
                break;
            }
            let loaded = reader.read(&copies.path(copy)).and_then(|json| {
                contents.push(json.clone());
                load(json)
            });
            match loaded {
                Ok(lost) => {
                    if copy == DRAFT {
                        copies.has_loaded_draft = true;
                    } else if !lost.is_whole() {
                        copies.damaged.push(copy);
                    }
                    if !has_enough {
                        found.fell_back |= copy == PREVIOUS;
                        found.loaded = Some(lost);
                    }
                }
                Err(LoadError::Absent) => {}
                // Half a draft is what a kill in mid-write leaves, and was never the save.
                Err(LoadError::Damaged) if copy == DRAFT => {}
                Err(LoadError::Damaged) => {
                    copies.damaged.push(copy);
                    found.fell_back |= !has_enough;
                }
                Err(LoadError::Unreadable) => {
                    found.unreadable = true;
                    found.incomplete |= !has_enough;
                    found.fell_back |= !has_enough;
                }
                Err(LoadError::Newer) => {
                    found.newer = true;
                    break;
                }
            }
        }
        let lacks_twin = kind == PartKind::Records
            && found.loaded.is_some()
            && !matches!(&contents[..], [one, other] if one == other);
        found.needs_write |=
            found.fell_back || lacks_twin || copies.has_loaded_draft || !copies.damaged.is_empty();
        (copies, found)
    }

    /// The steps of writing so many times. A second write makes the previous copy equal to the current one.
    pub fn steps(&self, times: usize) -> Vec<Step> {
        let interrupted = if self.has_loaded_draft { &WRITE[1..] } else { &[] };
        [interrupted, &WRITE.repeat(times)].concat()
    }

    pub fn take<R: Runtime>(&mut self, step: Step, handle: &AppHandle<R>, json: &Value) -> io::Result<()> {
        let [current, draft, previous] = COPIES.map(|copy| self.path(copy));
        match step {
            Step::WriteDraft => store::write(handle, &draft, json),
            Step::SyncDraft => unless_absent(sync_file(&draft)),
            Step::SetAsideDamaged => self.set_aside_damaged(),
            Step::KeepPrevious => unless_absent(fs::rename(current, previous)),
            Step::Promote => {
                let promoted = fs::rename(&draft, current);
                // A loaded draft that is gone, whether moved here or deleted by another, needs no second try.
                self.has_loaded_draft &= draft.exists();
                promoted
            }
            Step::SyncFolder => sync_folder_of(&current),
        }
    }

    /// Deletes the copies, once what they held is safe elsewhere.
    pub fn remove(&mut self) -> io::Result<()> {
        self.set_aside_damaged()?;
        // The oldest goes first, so that a kill never leaves it as the best.
        COPIES.iter().rev().try_for_each(|copy| unless_absent(fs::remove_file(self.path(copy))))
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.stem.with_added_extension(extension)
    }

    /// Gives each damaged copy a name that no file has, and that no write will use.
    fn set_aside_damaged(&mut self) -> io::Result<()> {
        while let Some(&copy) = self.damaged.last() {
            let mut names = (1..=u32::MAX).map(|number| self.path(&format!("damaged-{number}.{copy}")));
            let free =
                names.find(|name| name.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
            unless_absent(fs::rename(self.path(copy), free))?;
            self.damaged.pop();
        }
        Ok(())
    }
}
