//! The names that every layer shares: games, packs of levels, slots, save files, and how a round stands.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Game {
    Link,
    Slide,
    Flip,
    Guard,
}

impl Game {
    /// The name in codes, commands and save files.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    TS,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Pack {
    #[default]
    Classic,
    Puzzles,
    Feast,
    Specials,
    Shapes,
    Endless,
}

impl Pack {
    /// The word before a level's number in a short code.
    pub(crate) fn code_word(self) -> &'static str {
        if self == Self::Classic { "level" } else { self.into() }
    }
}

/// A game keeps one round in each slot, so trying one kind of round never discards another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Daily,
    Custom,
    Rush,
    Speed,
    #[serde(untagged)]
    Pack(Pack),
}

impl Slot {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Custom => "custom",
            Self::Rush => "rush",
            Self::Speed => "speed",
            Self::Pack(pack) => pack.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// One game's progress, or the settings. Damage to one leaves the others whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    Game(Game),
    Settings,
}

impl File {
    pub fn all() -> impl Iterator<Item = Self> {
        Game::VARIANTS.iter().copied().map(Self::Game).chain([Self::Settings])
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
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
