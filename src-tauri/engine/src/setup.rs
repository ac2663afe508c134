//! What a player asks to play, and which slot the round then takes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::code::Code;
use crate::date::Date;
use crate::error::{ErrorKind, Result};
use crate::game::Pack;
use crate::grid::Size;
use crate::link::Drift;

/// The argument of `start`, read from JSON. It has one of `level`, `daily`, `custom`, `code` and `slot`.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Setup {
    level: Option<u32>,
    pack: Option<Pack>,
    daily: Option<String>,
    custom: Option<Custom>,
    pub(crate) code: Option<String>,
    /// Goes back to the round in a slot, which is the only way back to a custom one.
    slot: Option<Slot>,
    /// Slide's picture: the name of a bundled one, or the id of a photo.
    pub(crate) picture: Option<String>,
    /// Begins again, even if the same level or daily is under way.
    pub(crate) fresh: Option<bool>,
    /// Refuses with `wouldReplace` rather than discard a round that has been played in.
    pub(crate) keep: Option<bool>,
}

impl Setup {
    /// The slot to go back to, if that is all that is asked for.
    pub(crate) fn slot(&self) -> Option<Slot> {
        let deals =
            self.level.is_some() || self.daily.is_some() || self.custom.is_some() || self.code.is_some();
        self.slot.filter(|_| !deals)
    }

    pub(crate) fn origin(&self) -> Result<Origin> {
        if self.picture.as_deref().is_some_and(|name| !is_picture_name(name)) {
            return Err(ErrorKind::BadArgument.because("a picture's name is 1 to 40 of a-z, 0-9 and -"));
        }
        match (self.level, &self.daily, self.custom, &self.code) {
            _ if self.slot.is_some() => {
                Err(ErrorKind::BadArgument.because("a slot needs a game, and no more"))
            }
            (Some(level), None, None, None) => {
                Ok(Origin::Level { pack: self.pack.unwrap_or_default(), level })
            }
            (None, Some(date), None, None) => Date::parse(date).map(Origin::Daily),
            (None, None, Some(custom), None) => Ok(Origin::Custom(custom)),
            (None, None, None, Some(_)) => Ok(Origin::Code),
            _ => Err(ErrorKind::BadArgument.because("a setup has one of level, daily, custom and code")),
        }
    }
}

pub fn is_picture_name(name: &str) -> bool {
    (1..=40).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// A board of the player's choice. Each game reads the fields that it knows, and has defaults for them.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Custom {
    pub cols: Option<usize>,
    pub rows: Option<usize>,
    pub kinds: Option<usize>,
    pub drift: Option<Drift>,
    pub difficulty: Option<Difficulty>,
    pub walkers: Option<usize>,
}

impl Custom {
    /// The size asked for, not yet checked against a game's limits.
    pub fn size_or(&self, default: Size) -> Size {
        Size::new(self.cols.unwrap_or(default.cols), self.rows.unwrap_or(default.rows))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// Where a round came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Level { pack: Pack, level: u32 },
    Daily(Date),
    Custom(Custom),
    Code,
}

impl Origin {
    pub fn slot(self) -> Slot {
        match self {
            Self::Level { pack, .. } => Slot::Pack(pack),
            Self::Daily(_) => Slot::Daily,
            Self::Custom(_) | Self::Code => Slot::Custom,
        }
    }
}

/// A game keeps one round in each slot, so trying one kind of round never discards another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Daily,
    Custom,
    #[serde(untagged)]
    Pack(Pack),
}

/// All that a game needs to begin a round. A level's number has been checked.
#[derive(Clone, Debug)]
pub struct Request {
    pub origin: Origin,
    /// Present when the origin is a code.
    pub code: Option<Code>,
    pub picture: Option<String>,
}

impl From<Origin> for Request {
    fn from(origin: Origin) -> Self {
        Self { origin, code: None, picture: None }
    }
}
