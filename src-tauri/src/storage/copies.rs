//! The three copies of a save file, and the steps by which a write replaces them. Wherever a kill stops those
//! steps, one copy holds the last whole write.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use dimsum_engine::{PartKind, Salvage};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::durable::{rename, sync_file, sync_folder_of, unless_absent};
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
    /// A copy is from a newer release.
    pub newer: bool,
    /// How many copies claim a newer format, and are otherwise in this one. They are passed over as damaged.
    pub renumbered: usize,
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
    /// How the current and the previous copy were when this last read or wrote them.
    stamps: [Option<Stamp>; 2],
    /// The hashes of the contents that were last loaded or written. Merging those again would set an earlier
    /// position of a round against the present one.
    known: Vec<u64>,
}

/// A file's length, and when it was last changed.
type Stamp = (u64, Option<SystemTime>);

impl Copies {
    pub fn new(stem: PathBuf) -> Self {
        Self { stem, damaged: Vec::new(), has_loaded_draft: false, stamps: [None; 2], known: Vec::new() }
    }

    /// Whether something else has written, replaced or deleted a copy.
    pub fn have_changed(&self) -> bool {
        self.stamps != self.stamps_now()
    }

    /// Gives copies to `load` until one is whole. Records merge, so all of theirs are given. Nothing is written.
    pub fn load<R: Runtime>(
        &mut self,
        kind: PartKind,
        has_spare: bool,
        reader: &Reader<R>,
        load: impl Fn(Value) -> Result<Salvage, LoadError>,
    ) -> Found {
        (self.stamps, self.damaged, self.has_loaded_draft) = (self.stamps_now(), Vec::new(), false);
        let (mut found, mut contents) = (Found::default(), Vec::new());
        for copy in COPIES {
            // An older copy of the settings has nothing to add but choices that were since changed.
            let has_enough =
                found.loaded.as_ref().is_some_and(|lost| lost.is_whole() || kind == PartKind::Settings);
            // A spare round was played on from the copy that could be read, which so has nothing to add.
            let is_played_on = has_spare && found.unreadable && kind == PartKind::Round;
            if has_enough && kind != PartKind::Records || is_played_on {
                break;
            }
            let loaded = reader.read(&self.path(copy)).and_then(|json| {
                let hash = hash_of(&json);
                contents.push(hash);
                let lost = if self.known.contains(&hash) { Salvage::default() } else { load(json)? };
                if lost.is_whole() {
                    self.know(hash);
                }
                Ok(lost)
            });
            found.renumbered += usize::from(loaded == Err(LoadError::Renumbered));
            match loaded {
                Ok(lost) => {
                    if copy == DRAFT {
                        self.has_loaded_draft = true;
                    } else if !lost.is_whole() {
                        self.damaged.push(copy);
                    }
                    if !has_enough {
                        found.fell_back |= copy == PREVIOUS;
                        found.loaded = Some(lost);
                    }
                }
                Err(LoadError::Absent) => {}
                // Half a draft is what a kill in mid-write leaves, and was never the save.
                Err(LoadError::Damaged) if copy == DRAFT => {}
                Err(LoadError::Damaged | LoadError::Renumbered) => {
                    self.damaged.push(copy);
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
        found.needs_write =
            found.fell_back || lacks_twin || self.has_loaded_draft || !self.damaged.is_empty();
        found
    }

    /// Gives way to a copy that has arrived while the draft was being written, which must be merged first.
    pub fn write<R: Runtime>(&mut self, times: usize, handle: &AppHandle<R>, json: &Value) -> io::Result<()> {
        self.know(hash_of(json));
        for step in self.steps(times) {
            // This is the first step that moves a copy.
            if step == Step::SetAsideDamaged && self.have_changed() {
                if !self.has_loaded_draft {
                    unless_absent(fs::remove_file(self.path(DRAFT)))?;
                }
                return Err(io::Error::other("its files have changed"));
            }
            self.take(step, handle, json)?;
            if step == Step::Promote {
                self.stamps = self.stamps_now();
            }
        }
        Ok(())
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
            Step::KeepPrevious => unless_absent(rename(&current, &previous)),
            Step::Promote => {
                let promoted = rename(&draft, &current);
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
        COPIES.iter().rev().try_for_each(|copy| unless_absent(fs::remove_file(self.path(copy))))?;
        self.stamps = [None; 2];
        Ok(())
    }

    fn stamps_now(&self) -> [Option<Stamp>; 2] {
        [CURRENT, PREVIOUS]
            .map(|copy| fs::metadata(self.path(copy)).ok().map(|file| (file.len(), file.modified().ok())))
    }

    /// Keeps a hash for each copy, and one for a write that failed.
    fn know(&mut self, hash: u64) {
        self.known.retain(|&other| other != hash);
        self.known.insert(0, hash);
        self.known.truncate(COPIES.len() + 1);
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
            unless_absent(rename(&self.path(copy), &free))?;
            self.damaged.pop();
        }
        Ok(())
    }
}

fn hash_of(json: &Value) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(json)
}
