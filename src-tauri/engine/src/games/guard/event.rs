//! What happened in a tick, so that the page animates without knowing a rule.

use serde::Serialize;
use ts_rs::TS;

use super::bosses::moves::Move;
use super::kinds::Kind;
use super::missions::progress::GuardMission;
use super::pickups::Gift;
use super::treats::Treat;

/// More knocks, splits or bites in one tick would only be drawn over each other.
const MOST_OF_A_SORT: usize = 6;

/// Positions are `[x, y]` from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "GuardEvent")]
pub enum Event {
    /// The hero, a treat or the gong hit a walker.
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
    /// The multiplier rose, or fell.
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
        /// The start that this has opened, if it was not open before.
        opens: Option<u32>,
    },
    BossArrived {
        kind: Kind,
    },
    /// A boss has begun to announce a move.
    BossWarned {
        kind: Kind,
        r#move: Move,
    },
    /// It has begun to make it.
    BossMoved {
        kind: Kind,
        r#move: Move,
        at: [i32; 2],
    },
    BossDazed {
        kind: Kind,
        at: [i32; 2],
        /// Whether the player stopped its move.
        foiled: bool,
    },
    /// The hero's spin bounced off a boss.
    Clang {
        kind: Kind,
        at: [i32; 2],
    },
    BossBeaten {
        kind: Kind,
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
    TreatsOffered,
    TreatTaken {
        kind: Treat,
        at: [i32; 2],
        healed: u32,
    },
    /// A held treat went off.
    TreatFired {
        kind: Treat,
        at: [i32; 2],
        radius: i32,
    },
    /// Circling the ward has made the hero giddy.
    Giddy,
    MissionDone {
        mission: GuardMission,
    },
    /// Feast's last wave is cleared. The run is not over, and waits at its offer.
    Victory,
    Won,
    Lost,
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
    /// The treat that dealt it.
    pub by: Option<Treat>,
    /// Whether the rolling pin made it count as two.
    pub heavy: bool,
}

#[derive(Default)]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    /// Those that the page is told of.
    pub fn listed(mut self) -> Vec<Event> {
        let (mut knocks, mut splits, mut bites) = (0, 0, 0);
        self.0.retain(|event| {
            let seen = match event {
                Event::Hit(_) | Event::Chain(_) => &mut knocks,
                Event::Split { .. } => &mut splits,
                Event::Bite { .. } => &mut bites,
                _ => return true,
            };
            *seen += 1;
            *seen <= MOST_OF_A_SORT
        });
        self.0
    }
}
