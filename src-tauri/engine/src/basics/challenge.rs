//! A challenge's code: a round's own code, `=vs=`, the sender's result in base 32, and `=`.
//!
//! "Challenges" in `docs/api.md` has the format. Codes that have been sent must stay readable, so a later release
//! may only add fields at the end, which this one passes over.

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::game::Game;
use super::name::Name;
use super::run_setup::RunSetup;

const OPENING: &str = "=vs=";
const CLOSING: char = '=';
/// Every result takes more digits than this, and ordinary words take fewer.
const FEWEST_DIGITS: usize = 32;

/// A pace divides the sender's time into this many equal parts.
pub const PARTS: usize = 12;

/// What a challenge adds to its round's own code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub name: Name,
    pub result: Figures,
    /// The sender's progress, out of 255, at the end of each part of their time but the last.
    pub pace: [u8; PARTS - 1],
    /// The kind of run, since no round's own code names one.
    pub run: Option<RunSetup>,
    /// Which of a generator's tunings made the boards or waves. None if the round's own code fixes them.
    pub tuning: Option<u8>,
    pub seed: Option<u64>,
}

/// One player's side of a race. A figure that the game does not have is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RaceFigures")]
pub struct Figures {
    pub ms: u32,
    pub moves: u32,
    pub score: u32,
    /// Whether the player had help of a kind that caps the stars.
    pub helped: bool,
}

pub enum Found {
    /// The game, the round's own code, and the rest.
    Sound(Game, String, Challenge),
    /// What may be the round's own code, the likeliest first.
    Damaged(Vec<String>),
}

impl Challenge {
    pub fn write(&self, own_code: &str) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("every field has a known length");
        bytes.extend(checksum(own_code, &bytes));
        format!("{own_code}{OPENING}{}{CLOSING}", BASE32_DNSSEC.encode(&bytes))
    }
}

/// The first sound challenge in normalized text, or else the signs of a damaged one.
pub fn find(text: &str) -> Option<Found> {
    let squeezed = squeeze(text);
    let parts: Vec<&str> = squeezed.split(OPENING).collect();
    if parts.len() > 1 {
        let sound = parts.windows(2).find_map(|pair| read(pair[0], pair[1]));
        return sound.or_else(|| Some(damaged(&parts[..parts.len() - 1])));
    }
    Some(damaged(&[&squeeze(before_remains(text)?)]))
}

/// A code has no spaces, so this undoes any wrapping. It also undoes two habits of keyboards.
fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<String>().replace('。', ".").replace('*', "x")
}

fn read(before: &str, after: &str) -> Option<Found> {
    let (game, own_code) = last_code(before)?;
    let digits = after.split(|char| !is_digit(char)).next()?;
    let bytes = BASE32_DNSSEC.decode(digits.as_bytes()).ok()?;
    let (bytes, _) = bytes.split_last_chunk().filter(|(bytes, sum)| checksum(own_code, bytes) == **sum)?;
    Some(Found::Sound(game, own_code.into(), postcard::from_bytes(bytes).ok()?))
}

fn damaged(befores: &[&str]) -> Found {
    Found::Damaged(befores.iter().filter_map(|before| Some(last_code(before)?.1.into())).collect())
}

/// The last code in `text`, as far as any `=`. Words before it, such as the sender's name, may resemble one.
fn last_code(text: &str) -> Option<(Game, &str)> {
    let start = |&game: &Game| Some((text.rfind(&format!("{}:", game.name()))?, game));
    let (start, game) = Game::VARIANTS.iter().filter_map(start).max()?;
    Some((game, text[start..].split(CLOSING).next()?))
}

/// With no whole opening, a challenge still shows by a result before a `=`, or by a code, a `=` and some of the
/// rest. Gives the text up to that `=`.
fn before_remains(text: &str) -> Option<&str> {
    let is_remains = |&(at, _): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let word = before.rsplit(|char: char| char == CLOSING || char.is_whitespace()).next();
        let rest = after.strip_prefix("vs").or_else(|| after.strip_prefix('v'));
        let is_cut = rest.is_some_and(|rest| !rest.starts_with(|char: char| char.is_ascii_graphic()));
        is_result(before.chars().rev())
            || word.and_then(last_code).is_some() && (is_cut || is_result(after.chars()))
    };
    text.match_indices(CLOSING).find(is_remains).map(|(at, _)| &text[..at])
}

/// Whether `chars` begin with as many digits as a result has, among which a few `=` may have strayed.
fn is_result(chars: impl Iterator<Item = char>) -> bool {
    let strayless = chars.take(FEWEST_DIGITS + OPENING.len()).filter(|&char| char != CLOSING);
    strayless.take_while(|&char| is_digit(char)).count() >= FEWEST_DIGITS
}

fn is_digit(char: char) -> bool {
    char.is_digit(32)
}

fn checksum(own_code: &str, bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[own_code.as_bytes(), bytes].concat()).to_le_bytes()
}
