//! What every kind of round supplies, so that slots, records and saving are written once.

use std::any::Any;

use serde::{Serialize, Serializer};
use serde_json::Value;
use ts_rs::TS;

use super::{CommonFields, Effort, Job};
use crate::basics::date::Date;
use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::file::Json;
use crate::basics::game::{Game, Status};
use crate::basics::random::Rng;
use crate::basics::settings::Settings;
use crate::progress::{NextStar, Record, Records};

/// One round of some kind: a puzzle, a Rush, a solve in Speed, or a run of Guard. Nothing here may be slow.
pub trait Round: Any + Send {
    /// Carries out a command whose numbers are in range. An error leaves the round as it was.
    fn act(&mut self, action: Action, rng: &mut Rng) -> Result<Outcome>;
    fn view(&self, common: CommonFields, events: Events, records: &Records) -> View;
    fn standing(&self) -> Standing;
    /// A fresh attempt at the same round, with no history. A run on a friend's seed begins again on that seed.
    fn retry(&self, rng: &mut Rng) -> Box<dyn Round>;
    /// A copy for the save file, which the game's catalogue can `load`.
    fn save(&self) -> Json;
    /// What a player sees of it, but for its clock. A merge takes two rounds that agree in this for one.
    fn position(&self) -> Value;

    /// The answer to a tick, which may leave out what an earlier view has told.
    fn frame(&self, common: CommonFields, events: Events, records: &Records) -> View {
        self.view(common, events, records)
    }
    /// The code of the round's start, if a friend can play that.
    fn code(&self) -> Option<String> {
        None
    }
    /// How far it has come against its clock, if it can be raced.
    fn effort(&self) -> Option<Effort> {
        None
    }
    /// The rules that a player must know before playing it, the most basic first. Each is a key to the page's
    /// words, and the `intro` of the level that teaches it.
    fn rules(&self) -> Vec<&'static str> {
        Vec::new()
    }
    /// Work that is worth doing in the background once the round is on screen.
    fn prefetch(&self) -> Option<Box<dyn FnOnce() + Send>> {
        None
    }

    /// The record that it has earned so far. Only a level or a daily keeps it.
    fn record(&self) -> Option<Record> {
        None
    }
    /// What one more star would take, once the round has ended with fewer than it could have.
    fn next_star(&self) -> Option<NextStar> {
        None
    }
    /// Adds what it has earned to the game's own progress, and names a picture that this has newly put in the
    /// album. It may be called many times for one result.
    fn credit(&self, _records: &mut Records) -> Option<&'static str> {
        None
    }
    /// Notes in the game's own progress that the player has left this round unfinished for a new one.
    fn give_up(&self, _records: &mut Records) {}

    /// Takes in whatever the settings change about a round under way, and says whether they did.
    fn apply_settings(&mut self, _settings: &Settings) -> bool {
        false
    }
    /// Takes in what the records say that bears on a level or a daily, and says whether any of it was news.
    fn catch_up(&mut self, _records: &Records) -> bool {
        false
    }
    /// Tells a round whose result is dated that a move has just been made in it.
    fn played_on(&mut self, _today: Date) {}
    /// Tells the round that its clock has stopped, by a pause or because the app was `killed`. Says whether that
    /// changed it.
    fn stop_clock(&mut self, _killed: bool) -> bool {
        false
    }
}

/// A round as it stands after a command. `docs/api.md` describes its JSON.
#[derive(Serialize)]
pub struct View(Json);

impl View {
    pub(crate) fn of(view: impl Serialize + Send + 'static) -> Self {
        Self(Box::new(view))
    }
}

/// What a command did, in order, so that the page animates without knowing a rule.
#[derive(Default)]
pub struct Events(Option<Json>);

impl Events {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }
}

impl<E: Serialize + Send + 'static> From<Vec<E>> for Events {
    fn from(events: Vec<E>) -> Self {
        Self(if events.is_empty() { None } else { Some(Box::new(events)) })
    }
}

impl Serialize for Events {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        match &self.0 {
            Some(events) => events.serialize(serializer),
            None => serializer.collect_seq([(); 0]),
        }
    }
}

pub enum Outcome {
    Done(Events, Urgency),
    Later(Job),
}

impl Outcome {
    /// A command that shows no event.
    pub fn quiet(urgency: Urgency) -> Self {
        Self::Done(Events::default(), urgency)
    }

    pub fn unchanged() -> Self {
        Self::quiet(Urgency::Unchanged)
    }
}

pub fn unsupported(game: Game, what: &str) -> Error {
    ErrorKind::Unsupported.because(format!("{} has no {what}", game.name()))
}

/// A command for a game's current round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tap(usize),
    Undo,
    Redo,
    Restart,
    Hint,
    /// Asks for the next step of the game's method. `reveal` adds its taps, which caps the stars.
    Advise {
        reveal: bool,
    },
    /// Takes a hint or advice off the board.
    PutAway,
    Shuffle,
    Rewind,
    /// Goes on without the clock after it has run out.
    Untimed,
    /// Lights a firecracker, which the next tap sets off, or puts it out.
    Firecracker,
    Tick {
        ms: f64,
        target: Option<[f64; 2]>,
    },
}

/// How soon a change should be on disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    #[default]
    Unchanged,
    /// With the next write, or on leaving: only a puzzle's clock moved.
    Whenever,
    /// Within a second: a real-time game or a time bar moved on.
    Soon,
    Now,
    /// Before the command answers: a win.
    Awaited,
}

impl Urgency {
    /// How soon to save a running clock that has gone from `before_ms` to `after_ms`. It is saved at a fixed
    /// interval of play, which bounds the time that a kill gives back.
    pub(crate) fn of_running_clock(before_ms: f64, after_ms: f64) -> Self {
        const SAVE_EVERY_MS: f64 = 2000.0;
        let is_due = (before_ms / SAVE_EVERY_MS).floor() < (after_ms / SAVE_EVERY_MS).floor();
        if is_due { Self::Soon } else { Self::Whenever }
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
    /// The tiles, pieces or cells left in a puzzle, and the moves made in it.
    pub left: Option<usize>,
    pub moves: Option<u32>,
    pub score: u32,
    pub wave: Option<u32>,
    /// True for a run whose result will count nowhere, and otherwise absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub unranked: Option<bool>,
    /// Whether help has capped its stars.
    #[serde(skip)]
    pub assisted: bool,
    /// The stars that it has added to the game's own progress.
    #[serde(skip)]
    pub bonus_stars: u32,
}

impl Standing {
    /// A round with no figure to report, which can be played on until it is won or lost.
    pub fn new(status: Status, begun: bool) -> Self {
        let unfinished = status == Status::Playing;
        Self {
            status,
            unfinished,
            begun,
            left: None,
            moves: None,
            score: 0,
            wave: None,
            unranked: None,
            assisted: false,
            bonus_stars: 0,
        }
    }
}
