//! How far each mission has ever got, which is all the progress that Guard keeps of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::ON_OFFER;
use super::list::{MISSIONS, Mission};
use crate::progress::OwnProgress;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The highest count of any run, by id. A mission is done when that has reached its goal.
    missions: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardMission {
    #[serde(flatten)]
    mission: Mission,
    /// How near the goal it is in this run, and the nearest that it has been in any.
    count: u32,
    best: u32,
}

/// Guard's `own` in a summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GuardProgress {
    /// Those on offer.
    missions: Vec<GuardMission>,
    /// How many are done, each for a star.
    done: u32,
    total: u32,
}

impl GuardMission {
    pub fn done(mission: &Mission) -> Self {
        Self { mission: *mission, count: mission.goal, best: mission.goal }
    }
}

impl Progress {
    fn best(&self, mission: &Mission) -> u32 {
        self.missions.get(mission.id).map_or(0, |&best| best.min(mission.goal))
    }

    pub fn is_done(&self, mission: &Mission) -> bool {
        self.best(mission) == mission.goal
    }

    pub fn raise(&mut self, id: &str, count: u32) {
        if count > self.missions.get(id).copied().unwrap_or(0) {
            self.missions.insert(id.to_owned(), count);
        }
    }

    pub fn show(&self, mission: &Mission, count: u32) -> GuardMission {
        let count = count.min(mission.goal);
        GuardMission { mission: *mission, count, best: self.best(mission).max(count) }
    }
}

impl OwnProgress for Progress {
    fn merge(&mut self, other: Self) {
        for (id, count) in other.missions {
            self.raise(&id, count);
        }
    }

    fn stars(&self) -> u32 {
        MISSIONS.iter().filter(|mission| self.is_done(mission)).count() as u32
    }

    fn summary(&self) -> Value {
        let offered = MISSIONS.iter().filter(|mission| !self.is_done(mission)).take(ON_OFFER);
        json!(GuardProgress {
            missions: offered.map(|mission| self.show(mission, 0)).collect(),
            done: self.stars(),
            total: MISSIONS.len() as u32,
        })
    }
}
