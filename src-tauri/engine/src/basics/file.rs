//! Save files as JSON values. The engine says what they hold; the shell puts them on disk.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::error::{ErrorKind, Result, broken_save};
use super::game::File;

/// The format that this release writes. A change to it needs a migration like `format_1.rs`, and a fixture.
pub const VERSION: u64 = 2;

/// A copy of what a file should hold. It is quick to take, and turned into JSON with no lock held.
pub struct Snapshot {
    file: File,
    json: Box<dyn FnOnce() -> Value + Send>,
}

impl Snapshot {
    pub(crate) fn of(file: File, contents: impl Serialize + Send + 'static) -> Self {
        let json = move || {
            let mut json = json!(contents);
            json["version"] = VERSION.into();
            if let File::Game(game) = file {
                json["game"] = game.name().into();
            }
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

/// The format of a save, if it is one that this release reads and it belongs to `file`.
pub fn version_of(file: File, json: &Value) -> Result<u64> {
    match json.get("version").and_then(Value::as_u64) {
        Some(newer) if newer > VERSION => Err(ErrorKind::SaveNewer
            .because(format!("the save has format {newer}; this release reads {VERSION}"))),
        None | Some(0) => Err(broken_save("a save has a version")),
        Some(_) if file != File::Settings && json["game"] != file.name() => {
            Err(broken_save("the file is of this game"))
        }
        Some(version) => Ok(version),
    }
}

pub fn read<T: DeserializeOwned>(json: Value) -> Result<T> {
    serde_json::from_value(json).map_err(|error| broken_save(&error.to_string()))
}

/// The entries of an object that can be read and pass `is_sound`. The others are counted in `lost`.
pub fn sound_entries<K: DeserializeOwned + Ord, V: DeserializeOwned>(
    object: Value,
    lost: &mut usize,
    is_sound: impl Fn(&K, &V) -> bool,
) -> BTreeMap<K, V> {
    let Value::Object(object) = object else {
        *lost += 1;
        return BTreeMap::new();
    };
    let count = object.len();
    let read_entry = |entry| read::<BTreeMap<K, V>>(Map::from_iter([entry]).into()).unwrap_or_default();
    let sound: BTreeMap<K, V> =
        object.into_iter().flat_map(read_entry).filter(|(key, value)| is_sound(key, value)).collect();
    *lost += count - sound.len();
    sound
}

/// What had to be left out of a save so that the rest could be loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Salvage {
    pub lost_rounds: usize,
    pub lost_records: usize,
    pub lost_settings: usize,
    /// Which level or round is current. It is worked out again from the records.
    pub lost_place: bool,
}

impl Salvage {
    pub fn is_whole(&self) -> bool {
        *self == Self::default()
    }
}
