//! What Slide keeps besides the records of its levels and dailies.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pictures::{self, PICTURES};
use super::speed::{SIDES, Times};
use crate::progress::{OwnProgress, Records};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The bundled pictures that have been put together, on any board.
    pub(super) album: BTreeSet<String>,
    /// Speed's times, by the side of the board.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) speed: BTreeMap<usize, Times>,
}

impl Progress {
    /// A photo is left out.
    pub fn add_picture(&mut self, picture: &str) {
        if PICTURES.contains(&picture) {
            self.album.insert(picture.to_owned());
        }
    }
}

impl OwnProgress for Progress {
    fn merge(&mut self, other: Self) {
        other.album.iter().for_each(|picture| self.add_picture(picture));
        for (side, times) in other.speed.into_iter().filter(|(side, _)| SIDES.contains(side)) {
            self.speed.entry(side).or_default().merge(times);
        }
    }

    fn of_format_1(records: &Records<Self>) -> Self {
        Self { album: pictures::won_in_format_1(records), ..Self::default() }
    }
}
