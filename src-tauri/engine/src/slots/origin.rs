//! Which round a player asks for, which slot it takes, and how views name it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Outline, Rival};
use crate::basics::challenge::Challenge;
use crate::basics::code::BoardCode;
use crate::basics::custom::Custom;
use crate::basics::date::Date;
use crate::basics::endless::Portion;
use crate::basics::game::{Game, Pack, Slot};
use crate::basics::run_setup::RunSetup;
use crate::progress::{Earned, Record};

/// Where a round came from. A level has a `portion` if it is of Endless.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Level {
        pack: Pack,
        level: u32,
        portion: Option<Portion>,
    },
    /// A level that a short code opened before the player had unlocked it. It earns no record.
    LockedLevel {
        pack: Pack,
        level: u32,
        portion: Option<Portion>,
    },
    Daily(Date),
    Custom(Custom),
    Code,
    Run(RunSetup),
}

impl Origin {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Level { pack, .. } => Slot::Pack(*pack),
            Self::Daily(_) => Slot::Daily,
            Self::LockedLevel { .. } | Self::Custom(_) | Self::Code => Slot::Custom,
            Self::Run(setup) => setup.slot(),
        }
    }

    /// Whether its rounds can earn a record.
    pub fn keeps_record(&self) -> bool {
        matches!(self, Self::Level { .. } | Self::Daily(_))
    }

    /// The pack and number of a level, locked or not.
    pub fn level(&self) -> Option<(Pack, u32)> {
        match *self {
            Self::Level { pack, level, .. } | Self::LockedLevel { pack, level, .. } => Some((pack, level)),
            _ => None,
        }
    }

    pub fn portion(&self) -> Option<Portion> {
        match *self {
            Self::Level { portion, .. } | Self::LockedLevel { portion, .. } => portion,
            _ => None,
        }
    }

    /// The code that names a level or a daily without spelling out its board.
    pub fn short_code(&self, game: Game) -> Option<String> {
        if let Self::Daily(date) = self {
            return Some(format!("{}:daily:{date}", game.name()));
        }
        let (pack, level) = self.level()?;
        let portion = self.portion().map(|portion| format!(":{}", portion.name())).unwrap_or_default();
        Some(format!("{}:{}:{level}{portion}", game.name(), pack.code_word()))
    }
}

/// All that a game needs to begin a round. A level's number has been checked.
#[derive(Clone, Debug)]
pub struct NewRound {
    pub origin: Origin,
    /// Present when the origin is a code, and for a friend's scramble in Speed.
    pub code: Option<BoardCode>,
    pub picture: Option<String>,
    /// The player's date, which a run keeps beside its result.
    pub today: Option<Date>,
    pub rival: Option<Challenge>,
    /// The rival's seed, for a run that is to be dealt as theirs was. Such a run keeps no record.
    pub seed: Option<u64>,
}

impl From<Origin> for NewRound {
    fn from(origin: Origin) -> Self {
        Self { origin, code: None, picture: None, today: None, rival: None, seed: None }
    }
}

/// Which level, daily, custom setup or run a round is of.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundName {
    pub game: Game,
    pub pack: Option<Pack>,
    pub level: Option<u32>,
    /// Null outside Endless.
    pub portion: Option<Portion>,
    /// Whether a short code opened the level while it was locked, so that it earns no record.
    pub locked: bool,
    pub daily: Option<Date>,
    pub custom: Option<Custom>,
    pub run_setup: Option<RunSetup>,
    /// The level that follows, if there is one.
    pub next: Option<u32>,
    /// The record of this level or daily, this round included.
    pub best: Option<Record>,
}

impl RoundName {
    pub fn of(game: Game, origin: &Origin) -> Self {
        let (pack, level) = origin.level().unzip();
        Self {
            game,
            pack,
            level,
            portion: origin.portion(),
            locked: matches!(origin, Origin::LockedLevel { .. }),
            daily: if let Origin::Daily(date) = origin { Some(*date) } else { None },
            custom: if let Origin::Custom(custom) = origin { Some(custom.clone()) } else { None },
            run_setup: if let Origin::Run(setup) = origin { Some(*setup) } else { None },
            next: None,
            best: None,
        }
    }
}

/// The fields that every game's view begins with.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CommonFields {
    /// Tells this round from every other, across launches too.
    pub id: u32,
    #[serde(flatten)]
    pub name: RoundName,
    /// Whether a win makes `next` the current level, which replaying an old level does not.
    #[serde(skip)]
    pub next_is_current: bool,
    /// What the catalogue says of its level.
    #[serde(skip)]
    pub outline: Outline,
    /// The code to give a friend: a short one for a level or a daily, or else the deal's.
    pub share_code: Option<String>,
    /// Whether this is a daily that can still be won at the first try.
    pub first_try: bool,
    /// The rules to show before play, since the player has not met them.
    pub new_rules: Vec<&'static str>,
    /// Null until the round has ended.
    pub earned: Option<Earned>,
    /// Whether it has a result that `challenge` can send.
    pub can_challenge: bool,
    /// Null unless a challenge opened it.
    pub rival: Option<Rival>,
}

impl CommonFields {
    /// For a round that is in no slot, such as a lesson's.
    pub fn unsaved(game: Game) -> Self {
        Self {
            id: 0,
            name: RoundName::of(game, &Origin::Code),
            next_is_current: false,
            outline: Outline::PLAIN,
            share_code: None,
            first_try: false,
            new_rules: Vec::new(),
            earned: None,
            can_challenge: false,
            rival: None,
        }
    }
}
