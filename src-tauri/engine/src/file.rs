//! Save files as JSON values. The engine says what they hold; the shell puts them on disk.

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::error::{ErrorKind, Result, broken_save};
use crate::game::Game;

/// The format that this release writes. A change to it needs a migration in `read`, and a fixture.
const VERSION: u64 = 1;

/// One of the files that progress is kept in. Damage to one leaves the others whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum File {
    Game(Game),
    Settings,
}

impl File {
    pub fn all() -> impl Iterator<Item = Self> {
        Game::ALL.iter().copied().map(Self::Game).chain([Self::Settings])
    }

    /// The file's name, without an extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Game(game) => game.name(),
            Self::Settings => "settings",
        }
    }
}

impl Serialize for File {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A copy of what a file should hold. It is quick to take, and turned into JSON with no lock held.
pub struct Snapshot {
    file: File,
    json: Box<dyn FnOnce() -> Value + Send>,
}

impl Snapshot {
    pub(crate) fn of(file: File, contents: impl Serialize + Send + 'static) -> Self {
        let json = move || {
            let mut json = serde_json::json!(contents);
            json["version"] = VERSION.into();
            json
        };
        Self { file, json: Box::new(json) }
    }

    pub fn file(&self) -> File {
        self.file
    }

    /// The file's contents, which are a JSON object.
    pub fn into_json(self) -> Value {
        (self.json)()
    }
}

pub fn read<T: DeserializeOwned>(json: Value) -> Result<T> {
    match json.get("version").and_then(Value::as_u64) {
        Some(VERSION) => serde_json::from_value(json).map_err(|error| broken_save(&error.to_string())),
        Some(newer) if newer > VERSION => Err(ErrorKind::SaveNewer
            .because(format!("the save has format {newer}; this release reads {VERSION}"))),
        _ => Err(broken_save("a save has a version")),
    }
}
