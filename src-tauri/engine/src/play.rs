//! What every game supplies, puzzle or not, so that slots, progress and saving are written once.

use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::code::Code;
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Game, Pack, Status};
use crate::progress::{Record, Records};
use crate::random::Rng;
use crate::settings::Settings;
use crate::setup::Request;
use crate::view::{Heading, View};

/// How many levels past the highest one won are open, so that one hard level stops nobody.
const OPEN_AHEAD: u32 = 3;

/// A round of some game.
pub trait Play: Sized + Send + 'static {
    const GAME: Game;
    /// Each pack with its number of levels. A new player starts in the first.
    const PACKS: &'static [(Pack, u32)];

    /// What a command did, for the page to animate.
    type Event;
    /// The round as a save file holds it.
    type Saved: Serialize + DeserializeOwned + Send + 'static;

    /// Describes a level cheaply, without dealing it.
    fn outline(pack: Pack, level: u32) -> Outline;
    /// Begins a round. It may be slow: no lock is held.
    fn begin(request: Request, rng: &mut Rng) -> Result<Self>;
    /// Refuses, quickly, a code that `begin` would refuse.
    fn check_code(_code: Code) -> Result<()> {
        Err(unsupported(Self::GAME, "codes"))
    }

    /// Carries out a command whose numbers are in range. An error leaves the round as it was.
    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome<Self>>;
    fn view(&self, heading: Heading, settings: &Settings, events: Vec<Self::Event>) -> View;
    fn standing(&self, settings: &Settings) -> Standing;
    /// What the round has earned so far, if anything.
    fn record(&self, settings: &Settings) -> Option<Record>;
    /// Work that is worth doing in the background once the round is on screen.
    fn chore(&self) -> Option<Chore> {
        None
    }

    fn save(&self) -> Self::Saved;
    /// Refuses a round that breaks a rule. No accepted round makes a later command panic.
    fn load(saved: Self::Saved) -> Result<Self>;

    /// The highest level that the picker offers, given a pack's records.
    fn unlocked(_pack: Pack, records: &Records) -> u32 {
        records.keys().last().unwrap_or(&0) + OPEN_AHEAD
    }
    /// The level under which a round of `level` keeps its record.
    fn record_level(level: u32) -> u32 {
        level
    }
}

pub fn unsupported(game: Game, what: &str) -> Error {
    ErrorKind::Unsupported.because(format!("{} has no {what}", game.name()))
}

/// A command for a game's current round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    Tap(usize),
    Undo,
    Redo,
    Restart,
    Hint,
    Shuffle,
    Rewind,
    /// Goes on without the clock after it has run out.
    Untimed,
    Tick {
        ms: f64,
        target: Option<[f64; 2]>,
    },
}

pub struct Context {
    pub settings: Settings,
    pub rng: Rng,
}

/// How soon a change should be on disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    #[default]
    Unchanged,
    /// With the next write, or on leaving: only a puzzle's clock moved.
    Whenever,
    /// Within a second: a real-time game moved on.
    Soon,
    Now,
    /// Before the command answers: a win.
    Awaited,
}

pub type Chore = Box<dyn FnOnce() + Send>;
pub type Finish<R> = Box<dyn FnOnce(&mut R, &mut Context) -> Outcome<R> + Send>;

pub enum Outcome<R: Play> {
    Done(Vec<R::Event>, Urgency),
    /// Slow work on a copy, which gives the rest of the command. By then another round may be current.
    Later(Box<dyn FnOnce() -> Finish<R> + Send>),
}

impl<R: Play> Outcome<R> {
    pub fn unchanged() -> Self {
        Self::Done(Vec::new(), Urgency::Unchanged)
    }
}

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub status: Status,
    /// Whether the round can still be played on. One that is out of time can.
    #[serde(skip)]
    pub unfinished: bool,
    /// Whether replacing the round would lose any play.
    pub begun: bool,
    /// The tiles, pieces or cells left in a puzzle.
    pub left: Option<usize>,
    pub score: u32,
}

/// What a level picker shows of a level. The names are keys to the page's words and pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub cols: usize,
    pub rows: usize,
    pub chapter: Option<&'static str>,
    /// What this level is the first to bring in.
    pub intro: Option<&'static str>,
    pub picture: Option<&'static str>,
}
