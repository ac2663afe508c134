//! The kinds of walker, as data.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::bosses::{self, Boss};
use super::point::UNIT;

/// A kind's number in a view's `walkers` is its place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "WalkerKind")]
pub enum Kind {
    Mouse,
    Dash,
    Pot,
    Weave,
    Stack,
    Pup,
    King,
    Trolley,
    Wok,
}

pub struct Traits {
    pub radius: i64,
    /// How far it walks in a step, at a pace of 100%.
    pub speed: i64,
    /// Its greatest speed from side to side.
    pub sway: i64,
    /// The hits that knock it out.
    pub health: u32,
    /// The life that one bite takes.
    pub bite: u32,
    pub points: u32,
    /// The pups that each hit shakes loose.
    pub pups: i64,
    /// The time that a wave allows for it, where a mouse has 10.
    pub effort: u32,
    /// A boss comes alone, has moves, and is tougher in later waves.
    pub boss: Option<&'static Boss>,
}

const MOUSE: Traits = Traits {
    radius: 50 * UNIT,
    speed: tenths(24),
    sway: 0,
    health: 1,
    bite: 10,
    points: 10,
    pups: 0,
    effort: 10,
    boss: None,
};
const DASH: Traits = Traits { radius: 44 * UNIT, speed: tenths(50), points: 20, ..MOUSE };
const POT: Traits =
    Traits { radius: 54 * UNIT, speed: tenths(22), health: 2, points: 15, effort: 15, ..MOUSE };
const WEAVE: Traits = Traits { radius: 46 * UNIT, sway: tenths(80), points: 20, ..MOUSE };
const STACK: Traits = Traits { radius: 58 * UNIT, speed: tenths(20), pups: 3, effort: 20, ..MOUSE };
const PUP: Traits = Traits { radius: 32 * UNIT, speed: tenths(30), bite: 5, points: 5, ..MOUSE };
const KING: Traits = Traits {
    radius: 95 * UNIT,
    speed: tenths(34),
    sway: tenths(40),
    health: 10,
    bite: 20,
    points: 30,
    pups: 1,
    effort: 100,
    boss: Some(&bosses::KING),
};
const TROLLEY: Traits = Traits {
    radius: 90 * UNIT,
    sway: 0,
    health: 4,
    points: 50,
    pups: 0,
    boss: Some(&bosses::TROLLEY),
    ..KING
};
const WOK: Traits = Traits { speed: tenths(26), health: 4, boss: Some(&bosses::WOK), ..TROLLEY };

const fn tenths(count: i64) -> i64 {
    count * UNIT / 10
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Mouse,
        Self::Dash,
        Self::Pot,
        Self::Weave,
        Self::Stack,
        Self::Pup,
        Self::King,
        Self::Trolley,
        Self::Wok,
    ];

    pub fn traits(self) -> &'static Traits {
        &[MOUSE, DASH, POT, WEAVE, STACK, PUP, KING, TROLLEY, WOK][self as usize]
    }

    pub fn is_boss(self) -> bool {
        self.traits().boss.is_some()
    }

    /// Its speed at `pace` percent.
    pub fn speed(self, pace: i64) -> i64 {
        self.traits().speed * pace / 100
    }
}
