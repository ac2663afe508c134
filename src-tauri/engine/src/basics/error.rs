//! The one error type. The page words it by its kind; the message is for programmers.

use serde::Serialize;
use ts_rs::TS;

use super::game::{File, Slot};

/// Why a command was refused. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(rename = "Refusal")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    /// The games, or the settings, that the refusal is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, type = r#"(Game | "settings")[]"#)]
    files: Vec<File>,
    /// The slot of the round that is in the way.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    slot: Option<Slot>,
    /// The round's own code, where that can be read from a damaged challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    plain: Option<String>,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    #[must_use]
    pub fn about(self, files: impl IntoIterator<Item = File>) -> Self {
        Self { files: files.into_iter().collect(), ..self }
    }

    pub(crate) fn in_slot(self, slot: Slot) -> Self {
        Self { slot: Some(slot), ..self }
    }

    pub(crate) fn offering(self, plain: Option<String>) -> Self {
        Self { plain, ..self }
    }
}

/// The cause of an [`Error`]. `docs/api.md` lists what each one means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ErrorKind {
    BadArgument,
    Unsupported,
    NoRound,
    NoResult,
    WouldReplace,
    BadCell,
    BadTime,
    BadLevel,
    BadDate,
    BadSize,
    OddCells,
    BadKinds,
    BadWalkers,

    CodeTooLong,
    CodeMissing,
    CodeWrongGame,
    CodeBadDrift,
    CodeShort,
    CodeExtra,
    CodeBadCell,
    CodeOddKind,
    CodeUnsolvable,
    CodeAllHoles,
    ChallengeDamaged,

    SaveDamaged,
    SaveNewer,
    SaveUnreadable,
    BackupWrongFile,
    BackupDamaged,
    BackupNewer,
    BackupTooLarge,

    PhotoEmpty,
    PhotoNotAPicture,
    PhotoTruncated,
    PhotoUnsupported,
    PhotoBlank,
    PhotoTooLarge,
    PhotoTooManyPixels,
    PhotoShelfFull,
    PhotoMissing,

    Disk,
    Internal,
}

impl ErrorKind {
    /// An error of this kind.
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into(), files: Vec::new(), slot: None, plain: None }
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// Refuses a save in which `rule` does not hold.
pub fn check_saved(holds: bool, rule: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(broken_save(rule)) }
}

pub fn broken_save(rule: &str) -> Error {
    ErrorKind::SaveDamaged.because(format!("the save breaks a rule: {rule}"))
}
