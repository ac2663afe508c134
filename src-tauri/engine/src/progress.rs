//! What a player has earned in one game, and which level comes next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::date::Date;
use crate::game::Pack;

/// The best of each figure, which need not all come from one round.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Best", optional_fields)]
pub struct Record {
    pub stars: u8,
    pub moves: Option<u32>,
    pub ms: Option<u32>,
    pub score: Option<u32>,
    /// The highest wave reached.
    pub wave: Option<u32>,
    /// Whether it was won in par with no help, in a game that has a par.
    pub on_par: Option<bool>,
}

impl Record {
    fn best_with(self, other: Self) -> Self {
        let least = |a: Option<u32>, b| a.into_iter().chain(b).min();
        Self {
            stars: self.stars.max(other.stars),
            moves: least(self.moves, other.moves),
            ms: least(self.ms, other.ms),
            score: self.score.max(other.score),
            wave: self.wave.max(other.wave),
            on_par: self.on_par.max(other.on_par),
        }
    }
}

/// A pack's records, by level.
pub type Records = BTreeMap<u32, Record>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PackProgress {
    /// The current level.
    pub level: u32,
    pub records: Records,
}

impl Default for PackProgress {
    fn default() -> Self {
        Self { level: 1, records: Records::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// The pack of the current level.
    pub pack: Pack,
    packs: BTreeMap<Pack, PackProgress>,
    pub dailies: BTreeMap<Date, Record>,
}

impl Progress {
    pub fn new(pack: Pack) -> Self {
        Self { pack, packs: BTreeMap::new(), dailies: BTreeMap::new() }
    }

    pub fn of(&self, pack: Pack) -> &PackProgress {
        static UNPLAYED: PackProgress = PackProgress { level: 1, records: Records::new() };
        self.packs.get(&pack).unwrap_or(&UNPLAYED)
    }

    pub fn of_mut(&mut self, pack: Pack) -> &mut PackProgress {
        self.packs.entry(pack).or_default()
    }

    /// Whether every level named here passes `exists`, and every record could have been earned.
    pub fn is_sound(&self, exists: impl Fn(Pack, u32) -> bool) -> bool {
        let levels_exist = self.packs.iter().all(|(&pack, progress)| {
            progress.records.keys().chain([&progress.level]).all(|&level| exists(pack, level))
        });
        let mut records =
            self.packs.values().flat_map(|pack| pack.records.values()).chain(self.dailies.values());
        exists(self.pack, 1) && levels_exist && records.all(|record| record.stars <= 3)
    }

    /// Keeps the better record of each level and daily, and the further current level.
    pub fn merge(&mut self, other: Self) {
        if self.packs.is_empty() {
            self.pack = other.pack;
        }
        for (pack, theirs) in other.packs {
            let ours = self.of_mut(pack);
            ours.level = ours.level.max(theirs.level);
            for (level, record) in theirs.records {
                keep_best(&mut ours.records, level, record);
            }
        }
        for (date, record) in other.dailies {
            keep_best(&mut self.dailies, date, record);
        }
    }
}

pub fn keep_best<K: Ord>(records: &mut BTreeMap<K, Record>, key: K, record: Record) {
    records.entry(key).and_modify(|best| *best = best.best_with(record)).or_insert(record);
}
