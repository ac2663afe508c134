//! The names of photos and faces.

use std::fmt;
use std::time::UNIX_EPOCH;

use dimsum_engine::{Error, ErrorKind};
use serde::{Deserialize, Serialize};

use super::Shelf;
use crate::Result;

const LIMIT: u64 = 1 << 63;

/// The microsecond at which a photo was added, which orders photos and keeps those of two devices apart.
/// Being a number, it cannot name a file outside the photos' folder.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PhotoId {
    pub shelf: Shelf,
    number: u64,
}

impl PhotoId {
    /// Reads the id of something on `shelf`.
    pub fn on(shelf: Shelf, text: &str) -> Result<Self> {
        let number = text.strip_prefix(shelf.prefix()).and_then(|number| number.parse().ok());
        let id = number.map(|number| Self { shelf, number });
        id.filter(|id| id.number < LIMIT && id.to_string() == text).ok_or_else(missing)
    }

    /// An id that comes after `newest`, even if that came from a clock that was ahead.
    pub fn after(shelf: Shelf, newest: Option<Self>) -> Self {
        let now = UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
        // The step is random, since another device may have the same newest photo.
        let ahead = newest.filter(|id| id.number >= now).map(|id| id.number + rand::random_range(1..1 << 32));
        Self { shelf, number: ahead.filter(|&number| number < LIMIT).unwrap_or(now) }
    }

    pub fn next(self) -> Self {
        Self { number: (self.number + 1) % LIMIT, ..self }
    }

    pub fn last_digits(self) -> usize {
        (self.number % 100) as usize
    }

    /// A slightly later id, with these [`Self::last_digits`].
    pub fn ending_in(self, digits: usize) -> Self {
        Self { number: ((self.number / 100 + 1) * 100 + digits as u64) % LIMIT, ..self }
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.shelf.prefix(), self.number)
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
        Self::on(Shelf::of(&text), &text)
    }
}

pub fn missing() -> Error {
    ErrorKind::PhotoMissing.because("there is no such photo")
}
