//! The names that every layer shares: games, packs of levels, and how a round stands.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Game {
    Link,
    Slide,
    Flip,
    Guard,
}

impl Game {
    pub(crate) const ALL: &[Self] = &[Self::Link, Self::Slide, Self::Flip, Self::Guard];

    /// The name in codes, commands and save files.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Slide => "slide",
            Self::Flip => "flip",
            Self::Guard => "guard",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Pack {
    #[default]
    Classic,
    Puzzles,
    Feast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}
