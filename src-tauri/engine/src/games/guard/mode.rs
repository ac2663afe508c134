//! The four ways to play, and what sets them apart.

use serde::{Deserialize, Serialize};

use super::waves::{DAILY_WAVES, FEAST_WAVES, FIRST_WAVES, Plan};
use crate::basics::custom::{Custom, Options};
use crate::basics::date::Date;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::{Game, Pack};
use crate::slots::Origin;
use crate::slots::unsupported;

const MOST_PRACTICE_WALKERS: usize = 1000;
const USUAL_PRACTICE_WALKERS: usize = 10;

pub fn practice_options() -> Options {
    Options {
        defaults: Custom { walkers: Some(USUAL_PRACTICE_WALKERS), ..Custom::default() },
        limits: [("walkers", [1, MOST_PRACTICE_WALKERS])].into(),
        ..Options::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Classic,
    Feast { first: u32 },
    Daily(Date),
    Practice { walkers: usize },
}

impl Mode {
    pub fn of(origin: &Origin) -> Result<Self> {
        match *origin {
            Origin::Level { pack: Pack::Feast, level, .. }
            | Origin::LockedLevel { pack: Pack::Feast, level, .. } => Self::Feast { first: level },
            Origin::Level { .. } | Origin::LockedLevel { .. } => Self::Classic,
            Origin::Daily(date) => Self::Daily(date),
            Origin::Custom(ref custom) => {
                Self::Practice { walkers: custom.walkers.unwrap_or(USUAL_PRACTICE_WALKERS) }
            }
            Origin::Run(setup) => return Err(unsupported(Game::Guard, setup.slot().name())),
            Origin::Code => return Err(unsupported(Game::Guard, "codes")),
        }
        .checked()
    }

    pub fn checked(self) -> Result<Self> {
        match self {
            Self::Practice { walkers } if !(1..=MOST_PRACTICE_WALKERS).contains(&walkers) => {
                Err(ErrorKind::BadWalkers
                    .because(format!("practice has 1 to {MOST_PRACTICE_WALKERS} walkers")))
            }
            Self::Feast { first } if !(1..=FIRST_WAVES).contains(&first) => {
                Err(ErrorKind::BadLevel.because(format!("a Feast begins at wave 1 to {FIRST_WAVES}")))
            }
            _ => Ok(self),
        }
    }

    /// A mode with waves also has the friend, pick-ups and the multiplier.
    pub fn first_wave(self) -> Option<u32> {
        match self {
            Self::Feast { first } => Some(first),
            Self::Daily(_) => Some(1),
            Self::Classic | Self::Practice { .. } => None,
        }
    }

    /// The wave whose clearing wins. A Feast that begins beyond it has none.
    pub fn last_wave(self) -> Option<u32> {
        match self {
            Self::Feast { first } if first <= FEAST_WAVES => Some(FEAST_WAVES),
            Self::Daily(_) => Some(DAILY_WAVES),
            _ => None,
        }
    }

    pub fn plan(self, wave: u32) -> Plan {
        match self {
            Self::Daily(date) => Plan::daily(date, wave),
            _ => Plan::feast(wave),
        }
    }

    /// Whether hits can be aimed, and flying walkers knock out others.
    pub fn has_chains(self) -> bool {
        self != Self::Classic
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice { .. })
    }

    /// The scores that earn one, two and three stars.
    pub fn star_scores(self) -> Option<[u32; 3]> {
        match self {
            Self::Classic => Some([800, 1300, 1800]),
            Self::Feast { .. } => Some([1500, 12_000, 40_000]),
            Self::Daily(_) => Some([0, 10_000, 13_500]),
            Self::Practice { .. } => None,
        }
    }
}
