//! What the player should be told about their saves.

use std::collections::BTreeSet;

use dimsum_engine::{File, Part};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Notice {
    id: u32,
    kind: NoticeKind,
    #[ts(type = r#"Game | "settings""#)]
    file: File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum NoticeKind {
    /// A file was damaged or unreadable, and its other copy was used.
    Recovered,
    /// All of a game's save, or all the settings, were damaged in every copy.
    Reset,
    /// A round was damaged in every copy. The records are safe.
    RoundLost,
    RecordsLost,
    SettingLost,
    /// No copy of a file could be read. It is left alone, and merged once it can be read.
    Unreadable,
    /// A file is from a newer release. All of its game's files are left alone, so play in it is not saved.
    Newer,
    SaveFailed,
    /// The app closed before all of a restore was on disk. Its `file` is the settings.
    RestoreInterrupted,
    /// The last backup lacks some photos, which could not be read. Its `file` is Slide.
    PhotosNotBackedUp,
    /// The same of faces. Its `file` is Link.
    FacesNotBackedUp,
}

/// Where the disk may hold more than the engine does.
#[derive(Default)]
pub struct NotLoaded {
    /// These are never written.
    pub newer: BTreeSet<File>,
    pub unreadable: BTreeSet<Part>,
}

#[derive(Default)]
pub struct Notices {
    pub not_loaded: NotLoaded,
    shown: Vec<Notice>,
    last_id: u32,
    /// Kept apart from `shown`, so that a dismissed failure does not come back with every retry.
    failing: BTreeSet<File>,
}

impl Notices {
    pub fn list(&self) -> Vec<Notice> {
        self.shown.clone()
    }

    /// Adds a notice, unless one that says the same is shown.
    pub fn add(&mut self, kind: NoticeKind, file: File) {
        if !self.shown.iter().any(|notice| (notice.kind, notice.file) == (kind, file)) {
            self.last_id += 1;
            self.shown.push(Notice { id: self.last_id, kind, file });
        }
    }

    /// Gives the kind of the notice that has gone.
    pub fn dismiss(&mut self, id: u32) -> Option<NoticeKind> {
        let at = self.shown.iter().position(|notice| notice.id == id)?;
        Some(self.shown.remove(at).kind)
    }

    /// Takes back the notices of a kind, which no longer hold.
    pub fn withdraw(&mut self, kind: NoticeKind) {
        self.shown.retain(|notice| notice.kind != kind);
    }

    /// Notes that a part has been loaded, which may have been the last of its game that could not be read.
    pub fn read_at_last(&mut self, part: Part) {
        let unreadable = &mut self.not_loaded.unreadable;
        if unreadable.remove(&part) && !unreadable.iter().any(|other| other.file() == part.file()) {
            self.shown.retain(|notice| (notice.kind, notice.file) != (NoticeKind::Unreadable, part.file()));
        }
    }

    /// The games, or the settings, whose last write failed.
    pub fn failing(&self) -> &BTreeSet<File> {
        &self.failing
    }

    pub fn set_failing(&mut self, failing: BTreeSet<File>) {
        self.shown.retain(|notice| notice.kind != NoticeKind::SaveFailed || failing.contains(&notice.file));
        for file in &failing - &self.failing {
            self.add(NoticeKind::SaveFailed, file);
        }
        self.failing = failing;
    }
}
