//! What happened in a tick, so that the page animates without knowing a rule.

use serde::Serialize;
use ts_rs::TS;

use super::kinds::Kind;
use super::pickups::Gift;

/// A tick reports no more hits, chains and bites than this. Only a large practice has more.
const MOST_CROWD_EVENTS: usize = 64;

/// Positions are `[x, y]` from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "GuardEvent")]
pub enum Event {
    /// The hero or the gong hit a walker.
    Hit(Knock),
    /// A flying walker hit another.
    Chain(Knock),
    /// A hit shook pups loose.
    Split {
        at: [i32; 2],
    },
    Bite {
        id: i32,
        at: [i32; 2],
        damage: u32,
    },
    FriendHit {
        at: [i32; 2],
        damage: u32,
    },
    /// The multiplier rose, or fell back to 1.
    Multiplier {
        multiplier: u32,
    },
    Star {
        stars: u8,
    },
    WaveStarted {
        wave: u32,
        boss: bool,
    },
    WaveCleared {
        wave: u32,
        points: u32,
        perfect: bool,
    },
    BossArrived {
        kind: Kind,
    },
    BossBeaten {
        at: [i32; 2],
    },
    Dropped {
        kind: Gift,
        at: [i32; 2],
    },
    PickedUp {
        kind: Gift,
        at: [i32; 2],
        healed: u32,
    },
    WoreOff {
        kind: Gift,
    },
    Won,
    Lost,
    Restarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "GuardKnock")]
pub struct Knock {
    pub id: i32,
    pub kind: Kind,
    pub at: [i32; 2],
    /// The way that the walker is thrown and its splat points, in degrees clockwise from the right.
    pub heading: i32,
    pub points: u32,
    /// How many flying walkers passed the hit on.
    pub chain: u8,
    /// Whether it is knocked out, rather than left reeling.
    pub out: bool,
}

#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        let of_crowd = matches!(event, Event::Hit(_) | Event::Chain(_) | Event::Bite { .. });
        if !of_crowd || self.0.len() < MOST_CROWD_EVENTS {
            self.0.push(event);
        }
    }
}
