//! The player's preferences.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::error::{ErrorKind, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    language: Language,
    theme: Theme,
    sound: bool,
    haptics: bool,
    reduced_motion: bool,
    /// Link has no time bar.
    pub(crate) relaxed: bool,
    /// Slide's pieces show their numbers.
    numbers: bool,
    /// Guard's hero follows the finger's movement, wherever the finger is.
    drag_anywhere: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::System,
            theme: Theme::System,
            sound: true,
            haptics: true,
            reduced_motion: false,
            relaxed: false,
            numbers: true,
            drag_anywhere: false,
        }
    }
}

impl Settings {
    /// These settings with the named ones changed.
    pub(crate) fn with(self, changes: Map<String, Value>) -> Result<Self> {
        let mut all = serde_json::json!(self);
        for (name, value) in changes {
            all[name] = value;
        }
        serde_json::from_value(all).map_err(|error| ErrorKind::BadArgument.because(error.to_string()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Language {
    System,
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Theme {
    System,
    Light,
    Dark,
}
