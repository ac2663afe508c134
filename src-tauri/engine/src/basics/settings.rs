//! The player's preferences.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use crate::basics::error::{ErrorKind, Result};
use crate::basics::name::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    language: Language,
    theme: Theme,
    sound: bool,
    music: bool,
    haptics: bool,
    reduced_motion: bool,
    /// Larger text and art, on plain backdrops.
    large_print: bool,
    /// Link has no time bar.
    pub(crate) relaxed: bool,
    /// The pictures on Link's tiles.
    tiles: TileChoice,
    /// Slide's pieces show their numbers.
    numbers: bool,
    /// Slide's Endless shows the player's photos in turn.
    endless_photos: bool,
    /// Flip marks the cells that have been tapped an odd number of times.
    dots: bool,
    /// Guard's hero follows the finger's movement, wherever the finger is.
    drag_anywhere: bool,
    /// The name on this player's challenges. It is null until they have been asked, and empty if they want none.
    pub(crate) name: Option<Name>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::System,
            theme: Theme::System,
            sound: true,
            music: false,
            haptics: true,
            reduced_motion: false,
            large_print: false,
            relaxed: false,
            tiles: TileChoice::Level,
            numbers: true,
            endless_photos: false,
            dots: false,
            drag_anywhere: false,
            name: None,
        }
    }
}

impl Settings {
    /// These settings with the named ones changed.
    fn with(&self, changes: Map<String, Value>) -> Result<Self> {
        let mut all = json!(self);
        for (name, value) in changes {
            all[name] = value;
        }
        serde_json::from_value(all).map_err(|error| ErrorKind::BadArgument.because(error.to_string()))
    }
}

/// The settings, and which of them the player chose. A restore brings choices, and never defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Preferences {
    pub settings: Settings,
    chosen: BTreeSet<String>,
}

impl Preferences {
    /// Makes all of `changes`, or none.
    pub fn choose(&mut self, changes: Map<String, Value>) -> Result<()> {
        let names: Vec<String> = changes.keys().cloned().collect();
        self.settings = self.settings.with(changes)?;
        self.chosen.extend(names);
        Ok(())
    }

    /// Takes the saved settings that this release knows, and counts the rest.
    pub fn salvage(saved: Map<String, Value>, chosen: &[String]) -> (Self, usize) {
        let (mut preferences, defaults, mut lost) = (Self::default(), json!(Settings::default()), 0);
        for (name, value) in saved {
            if chosen.contains(&name) || defaults.get(&name) != Some(&value) {
                lost += usize::from(preferences.choose(Map::from_iter([(name, value)])).is_err());
            }
        }
        (preferences, lost)
    }

    /// Takes the choices in `other` that have not been made here.
    pub fn merge(&mut self, other: &Self) {
        let theirs = json!(other.settings);
        let new = other.chosen.difference(&self.chosen).map(|name| (name.clone(), theirs[name].clone()));
        self.choose(new.collect()).expect("only settings that exist can have been chosen");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Language {
    System,
    En,
    Zh,
    #[serde(rename = "zh-Hant")]
    ZhHant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum TileChoice {
    /// Each board has its own set.
    Level,
    Fruit,
    Tea,
    /// The player's own faces, and fruit for the kinds that are left over.
    Faces,
}
