//! Missions: three on offer at a time, each worth a star. `list.rs` has them, and `progress.rs` what is kept.
//!
//! They only listen to a step's events, so they never change how a run goes.

pub mod list;
pub mod progress;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::list::{MISSIONS, Mission};
use self::progress::{GuardMission, Progress};
use super::event::{Event, Events};
use super::run::Run;

const ON_OFFER: usize = 3;

/// A run's copy of the player's missions and open starts, with what the run has added to them.
///
/// Missions are held by id, and one that a later release lacks is passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// The latest wave that is open as a start.
    pub start: u32,
    /// The missions that other runs have finished.
    before: BTreeSet<String>,
    /// Those that this run has, in order.
    finished: Vec<String>,
    /// How far those on offer have got since they were offered.
    counts: BTreeMap<String, u32>,
}

impl Career {
    fn is_done(&self, mission: &Mission) -> bool {
        self.before.contains(mission.id) || self.finished.iter().any(|id| id == mission.id)
    }

    /// Each mission on offer, with its count.
    pub fn offered(&self) -> impl Iterator<Item = (&'static Mission, u32)> {
        let offered = MISSIONS.iter().filter(|mission| !self.is_done(mission)).take(ON_OFFER);
        offered.map(|mission| (mission, self.counts.get(mission.id).copied().unwrap_or(0)))
    }

    pub fn finished(&self) -> impl Iterator<Item = &'static Mission> {
        self.finished.iter().filter_map(|id| Mission::named(id))
    }

    /// Learns of what other runs and restores have done, and says whether any of it was news.
    pub fn catch_up(&mut self, start: u32, progress: &Progress) -> bool {
        let is_news = |mission: &&Mission| progress.is_done(mission) && !self.is_done(mission);
        let news: Vec<_> = MISSIONS.iter().filter(is_news).map(|mission| mission.id.to_owned()).collect();
        let changed = start > self.start || !news.is_empty();
        self.start = self.start.max(start);
        self.before.extend(news);
        changed
    }

    pub fn credit(&self, progress: &mut Progress) {
        for mission in self.finished() {
            progress.raise(mission.id, mission.goal);
        }
        for (mission, count) in self.offered() {
            // A damaged save may hold a count at the goal. Only a mission that was finished in play counts as
            // done.
            progress.raise(mission.id, count.min(mission.goal - 1));
        }
    }

    /// Counts one step's events, and gives the missions that they finished.
    fn count(&mut self, events: &[Event], run: &Run) -> Vec<&'static Mission> {
        let mut done = Vec::new();
        for (mission, before) in self.offered().collect::<Vec<_>>() {
            let counts = events.iter().scan(before, |count, event| {
                *count = mission.count(*count, event, run);
                Some(*count)
            });
            let (last, most) = counts.fold((before, 0), |(_, most), count| (count, count.max(most)));
            if most >= mission.goal {
                self.counts.remove(mission.id);
                self.finished.push(mission.id.to_owned());
                done.push(mission);
            } else if last != before {
                self.counts.insert(mission.id.to_owned(), last);
            }
        }
        done
    }
}

impl Run {
    /// Counts the events from `first` on, which are this step's.
    pub fn follow_missions(&mut self, first: usize, events: &mut Events) {
        let Some(mut career) = self.career.take_if(|_| events.0.len() > first) else { return };
        for mission in career.count(&events.0[first..], self) {
            events.push(Event::MissionDone { mission: GuardMission::done(mission) });
        }
        self.career = Some(career);
    }
}
