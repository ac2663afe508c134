//! The names of photos.

use std::fmt;
use std::time::UNIX_EPOCH;

use dimsum_engine::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

use crate::Result;

const LIMIT: u64 = 1 << 63;

/// The microsecond at which a photo was added, which orders photos and keeps those of two devices apart.
/// Being a number, it cannot name a file outside the photos' folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PhotoId(u64);

impl PhotoId {
    /// An id that comes after `newest`, even if that came from a clock that was ahead.
    pub fn after(newest: Option<Self>) -> Self {
        let now = UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
        // The step is random, since another device may have the same newest photo.
        let ahead = newest.filter(|id| id.0 >= now).map(|id| id.0 + rand::random_range(1..1 << 32));
        Self(ahead.filter(|&number| number < LIMIT).unwrap_or(now))
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % LIMIT)
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "photo-{}", self.0)
    }
}

impl From<PhotoId> for String {
    fn from(id: PhotoId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for PhotoId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let id = text.strip_prefix("photo-").and_then(|number| number.parse().ok()).map(Self);
        id.filter(|id| id.0 < LIMIT && id.to_string() == text).ok_or_else(missing)
    }
}

pub fn missing() -> Error {
    ErrorKind::PhotoMissing.because("there is no such photo")
}
