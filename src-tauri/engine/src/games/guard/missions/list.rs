//! The missions, as data: what each one counts, and how many of it it wants.

use serde::Serialize;
use ts_rs::TS;

use crate::games::guard::event::Event;
use crate::games::guard::kinds::Kind::{self, Dash, King, Pot, Pup, Stack, Trolley, Weave, Wok};
use crate::games::guard::run::Run;
use Aim::{
    Boss, Chain, Chains, Flawless, Foil, Hits, KnockOut, Multiplier, Perfect, Pickups, Score, Streak, Treats,
    Wave,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MissionKind")]
pub enum Aim {
    Hits,
    /// Walkers of one kind knocked out.
    KnockOut,
    /// The walkers in one chain.
    Chain,
    /// The hits of all chains.
    Chains,
    /// The number of a wave cleared.
    Wave,
    /// Waves cleared with no life lost.
    Perfect,
    /// Hits in a row with no life lost.
    Streak,
    Multiplier,
    Score,
    /// The helpings held.
    Treats,
    Pickups,
    Boss,
    /// Bosses' moves foiled.
    Foil,
    /// A boss's wave cleared with no life lost.
    Flawless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mission {
    /// Its name in saves. A mission whose goal changes needs a new id.
    pub id: &'static str,
    pub kind: Aim,
    pub goal: u32,
    /// The kind of walker that it is about.
    pub of: Option<Kind>,
}

const fn reach(id: &'static str, kind: Aim, goal: u32) -> Mission {
    Mission { id, kind, goal, of: None }
}

const fn against(id: &'static str, kind: Aim, goal: u32, of: Kind) -> Mission {
    Mission { id, kind, goal, of: Some(of) }
}

/// In the order of their offer, which is roughly that of their difficulty.
pub static MISSIONS: [Mission; 36] = [
    reach("hits-10", Hits, 10),
    reach("treats-1", Treats, 1),
    reach("chain-2", Chain, 2),
    reach("wave-2", Wave, 2),
    reach("pickups-1", Pickups, 1),
    reach("multiplier-2", Multiplier, 2),
    against("dash-6", KnockOut, 6, Dash),
    reach("perfect-1", Perfect, 1),
    reach("chain-4", Chain, 4),
    against("pot-5", KnockOut, 5, Pot),
    reach("score-2500", Score, 2500),
    against("weave-8", KnockOut, 8, Weave),
    reach("foil-1", Foil, 1),
    against("king", Boss, 1, King),
    reach("streak-40", Streak, 40),
    reach("pickups-5", Pickups, 5),
    reach("chains-40", Chains, 40),
    against("stack-6", KnockOut, 6, Stack),
    reach("perfect-4", Perfect, 4),
    reach("hits-250", Hits, 250),
    reach("score-12000", Score, 12_000),
    against("trolley", Boss, 1, Trolley),
    reach("chain-6", Chain, 6),
    against("king-flawless", Flawless, 1, King),
    against("pup-50", KnockOut, 50, Pup),
    reach("treats-5", Treats, 5),
    reach("foil-5", Foil, 5),
    against("wok", Boss, 1, Wok),
    reach("multiplier-5", Multiplier, 5),
    reach("streak-150", Streak, 150),
    against("trolley-flawless", Flawless, 1, Trolley),
    reach("chains-200", Chains, 200),
    reach("perfect-10", Perfect, 10),
    reach("wave-20", Wave, 20),
    against("wok-flawless", Flawless, 1, Wok),
    reach("score-60000", Score, 60_000),
];

impl Mission {
    pub fn named(id: &str) -> Option<&'static Self> {
        MISSIONS.iter().find(|mission| mission.id == id)
    }

    /// What `count` becomes with an event of a step that has left the run as `run`.
    pub fn count(&self, count: u32, event: &Event, run: &Run) -> u32 {
        let one_if = |holds: bool| count.saturating_add(holds.into());
        match (self.kind, *event) {
            (Hits | Streak, Event::Hit(_) | Event::Chain(_))
            | (Chains, Event::Chain(_))
            | (Pickups, Event::PickedUp { .. }) => one_if(true),
            (Streak, Event::Bite { .. } | Event::FriendHit { .. }) => 0,
            (KnockOut | Boss, Event::Hit(knock) | Event::Chain(knock)) => {
                one_if(knock.out && self.of == Some(knock.kind))
            }
            (Chain, Event::Chain(knock)) => count.max(u32::from(knock.chain) + 1),
            (Wave, Event::WaveCleared { wave, .. }) => count.max(wave),
            (Perfect, Event::WaveCleared { perfect, .. }) => one_if(perfect),
            (Flawless, Event::WaveCleared { wave, perfect, .. }) => {
                one_if(perfect && run.mode.plan(wave).boss() == self.of)
            }
            (Foil, Event::BossDazed { foiled, .. }) => one_if(foiled),
            (Multiplier, _) => count.max(run.multiplier()),
            (Score, _) => run.score,
            (Treats, _) => run.treats.held.len() as u32,
            _ => count,
        }
    }
}
