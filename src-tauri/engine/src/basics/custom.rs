//! A round of the player's own choosing, and the choices that a game offers.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::album::AlbumPicture;
use super::error::{ErrorKind, Result};
use super::grid::Size;

/// Every game accepts and echoes every field. Each reads those that it knows, and has defaults for them.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Custom {
    pub cols: Option<usize>,
    pub rows: Option<usize>,
    pub kinds: Option<usize>,
    #[ts(optional, type = "Drift")]
    pub drift: Option<String>,
    #[ts(optional, type = "Difficulty")]
    pub difficulty: Option<String>,
    pub walkers: Option<usize>,
    #[ts(optional, type = r#""slide" | "swap""#)]
    pub rule: Option<String>,
    #[ts(optional, type = r#""full" | "light""#)]
    pub shuffle: Option<String>,
}

impl Custom {
    pub fn of_size(size: Size) -> Self {
        Self { cols: Some(size.cols), rows: Some(size.rows), ..Self::default() }
    }

    /// The size asked for, not yet checked against a game's limits.
    pub fn size_or(&self, default: Size) -> Size {
        Size::new(self.cols.unwrap_or(default.cols), self.rows.unwrap_or(default.rows))
    }
}

/// Turns the name in a field of [`Custom`] into the game's own type.
pub fn parse_choice<T: FromStr>(name: Option<&str>, default: T) -> Result<T> {
    let parse =
        |name: &str| name.parse().map_err(|_| ErrorKind::BadArgument.because("no game has this choice"));
    name.map_or(Ok(default), parse)
}

/// What a form for a custom round may offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    pub(crate) defaults: Custom,
    /// The least and the most of each number in a custom setup, given its other fields.
    #[ts(type = "Record<string, [number, number]>")]
    pub(crate) limits: BTreeMap<&'static str, [usize; 2]>,
    /// The names that each of its other fields may hold.
    #[ts(type = "Record<string, string[]>")]
    pub(crate) choices: BTreeMap<&'static str, Vec<&'static str>>,
    /// The bundled pictures.
    pub(crate) pictures: Vec<&'static str>,
    /// The same pictures, with what the player has won.
    pub(crate) album: Vec<AlbumPicture>,
    /// The setup of the last custom round, and the picture that it asked for.
    pub(crate) last: Option<Custom>,
    pub(crate) last_picture: Option<String>,
}

impl Options {
    /// A board whose sides are from `least` to `most` cells long.
    pub(crate) fn of_board(default: Size, least: usize, most: usize) -> Self {
        let limits = [("cols", [least, most]), ("rows", [least, most])].into();
        Self { defaults: Custom::of_size(default), limits, ..Self::default() }
    }
}

pub fn is_picture_name(name: &str) -> bool {
    (1..=40).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
