//! What the player should be told about their saves.

use std::collections::BTreeSet;

use dimsum_engine::File;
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
    /// The file was damaged, and its backup was used.
    Recovered,
    /// The file was damaged, and had no usable backup.
    Reset,
    /// The file is from a newer release. It is left alone, so play in that game is not saved.
    Newer,
    SaveFailed,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    last_id: u32,
    /// Kept apart from `shown`, so that a dismissed failure does not come back with every retry.
    failing: BTreeSet<File>,
}

impl Notices {
    pub fn list(&self) -> Vec<Notice> {
        self.shown.clone()
    }

    pub fn add(&mut self, kind: NoticeKind, file: File) {
        self.last_id += 1;
        self.shown.push(Notice { id: self.last_id, kind, file });
    }

    pub fn dismiss(&mut self, id: u32) {
        self.shown.retain(|notice| notice.id != id);
    }

    pub fn is_failing(&self) -> bool {
        !self.failing.is_empty()
    }

    pub fn write_failed(&mut self, file: File) {
        if self.failing.insert(file) {
            self.add(NoticeKind::SaveFailed, file);
        }
    }

    pub fn write_succeeded(&mut self, file: File) {
        self.failing.remove(&file);
        self.shown.retain(|notice| (notice.kind, notice.file) != (NoticeKind::SaveFailed, file));
    }
}
