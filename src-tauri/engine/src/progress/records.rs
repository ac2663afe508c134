//! One game's records. They only ever rise, so any two copies can be merged in any order.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::own::{AnyProgress, OwnProgress};
use super::star_rows;
use crate::basics::date::Date;
use crate::basics::file::read_sound;
use crate::basics::game::Pack;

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
    /// True for a daily that was won at the first try with no help, and otherwise absent.
    pub first_try: Option<bool>,
}

impl Record {
    pub fn best_with(self, other: Self) -> Self {
        let least = |a: Option<u32>, b| a.into_iter().chain(b).min();
        Self {
            stars: self.stars.max(other.stars),
            moves: least(self.moves, other.moves),
            ms: least(self.ms, other.ms),
            score: self.score.max(other.score),
            wave: self.wave.max(other.wave),
            on_par: self.on_par.max(other.on_par),
            first_try: self.first_try.max(other.first_try),
        }
    }
}

/// A pack's records, by level.
pub type LevelRecords = BTreeMap<u32, Record>;

pub struct Records {
    levels: BTreeMap<Pack, LevelRecords>,
    dailies: BTreeMap<Date, Record>,
    /// The dailies not yet won at which an attempt has been given up.
    tried: BTreeSet<Date>,
    pub own: Box<dyn AnyProgress>,
    /// What has risen since the last save. The game's own progress counts with the levels, and Endless does not.
    pub levels_unsaved: bool,
    pub endless_unsaved: bool,
    pub dailies_unsaved: bool,
}

impl Records {
    /// `T` is the game's own progress.
    pub fn new<T: OwnProgress>() -> Self {
        let (levels, dailies, tried) = Default::default();
        Self {
            levels,
            dailies,
            tried,
            own: Box::new(T::default()),
            levels_unsaved: false,
            endless_unsaved: false,
            dailies_unsaved: false,
        }
    }

    /// `T` is the type that these records were made with.
    pub fn own<T: OwnProgress>(&self) -> &T {
        (self.own.as_ref() as &dyn Any).downcast_ref().expect("a game asks only for its own progress")
    }

    pub fn change_own<T: OwnProgress>(&mut self, change: impl FnOnce(&mut T)) {
        let mut own = self.own::<T>().clone();
        change(&mut own);
        if own != *self.own() {
            (self.own, self.levels_unsaved) = (Box::new(own), true);
        }
    }

    pub fn levels(&self, pack: Pack) -> &LevelRecords {
        static NONE: LevelRecords = LevelRecords::new();
        self.levels.get(&pack).unwrap_or(&NONE)
    }

    pub fn highest_won(&self, pack: Pack) -> Option<u32> {
        self.levels(pack).keys().last().copied()
    }

    pub fn all_levels(&self) -> &BTreeMap<Pack, LevelRecords> {
        &self.levels
    }

    pub fn saved_pack(&self, pack: Pack) -> Value {
        let records = self.levels(pack);
        if pack == Pack::Endless { json!(star_rows::write(records)) } else { json!(records) }
    }

    /// Every pack but Endless, which has a file of its own.
    pub fn saved_levels(&self) -> BTreeMap<&Pack, &LevelRecords> {
        self.levels.iter().filter(|(pack, _)| **pack != Pack::Endless).collect()
    }

    pub fn dailies(&self) -> &BTreeMap<Date, Record> {
        &self.dailies
    }

    /// The dailies whose day has come. With no `today`, that is all of them.
    pub fn dailies_until(&self, today: Option<Date>) -> impl Iterator<Item = &Record> {
        self.dailies.iter().filter(move |(date, _)| !date.is_after(today)).map(|(_, record)| record)
    }

    pub fn tried(&self) -> &BTreeSet<Date> {
        &self.tried
    }

    /// Whether a daily has been neither won nor given up.
    pub fn is_untried(&self, date: Date) -> bool {
        !self.dailies.contains_key(&date) && !self.tried.contains(&date)
    }

    /// Notes that an attempt at a daily was given up.
    pub fn add_tried(&mut self, date: Date) {
        self.dailies_unsaved |= self.is_untried(date) && self.tried.insert(date);
    }

    pub fn add_level(&mut self, pack: Pack, level: u32, record: Record) {
        let records = self.levels.entry(pack).or_default();
        if pack == Pack::Endless {
            // Its portions are different boards, whose other figures do not compare.
            self.endless_unsaved |=
                keep_best(records, level, Record { stars: record.stars, ..Record::default() });
        } else {
            self.levels_unsaved |= keep_best(records, level, record);
        }
    }

    pub fn add_daily(&mut self, date: Date, record: Record) {
        self.tried.remove(&date);
        self.dailies_unsaved |= keep_best(&mut self.dailies, date, record);
    }

    pub fn merge(&mut self, other: Self) {
        for (pack, records) in other.levels {
            for (level, record) in records {
                self.add_level(pack, level, record);
            }
        }
        for (date, record) in other.dailies {
            self.add_daily(date, record);
        }
        for date in other.tried {
            self.add_tried(date);
        }
        let before = self.own.to_saved();
        self.own.merge_saved(other.own.to_saved(), &mut 0);
        self.levels_unsaved |= self.own.to_saved() != before;
    }

    /// Fills new records from a save. A damaged one costs only itself, and the number of those is the answer.
    pub fn load(&mut self, mut saved: SavedRecords, exists: impl Fn(Pack, u32) -> bool) -> usize {
        let mut lost = 0;
        let endless = saved.levels.as_object_mut().and_then(|packs| packs.remove("endless"));
        let endless = endless.map(|rows| read_sound(rows, &mut lost)).unwrap_or_default();
        self.levels = read_sound::<Option<_>>(saved.levels, &mut lost).unwrap_or_default();
        self.levels.insert(Pack::Endless, star_rows::read(&endless, &mut lost));
        self.dailies = read_sound::<Option<_>>(saved.dailies, &mut lost).unwrap_or_default();
        self.tried = read_sound::<Option<_>>(saved.tried, &mut lost).unwrap_or_default();
        self.own.merge_saved(saved.own, &mut lost);
        let mut keeps = |is_sound: bool| {
            lost += usize::from(!is_sound);
            is_sound
        };
        self.dailies.retain(|_, record| keeps(record.stars <= 3));
        self.levels.retain(|&pack, records| {
            // Formats 1 and 2 gave a record to a run that had scored nothing.
            records.retain(|&level, record| {
                keeps(exists(pack, level) && record.stars <= 3)
                    && (record.stars, record.score) != (0, Some(0))
            });
            !records.is_empty()
        });
        lost
    }
}

/// The JSON of each field of [`Records`], as a save has it. A file may have only some of them.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SavedRecords {
    pub levels: Value,
    pub dailies: Value,
    pub tried: Value,
    pub own: Value,
}

fn keep_best<K: Ord>(records: &mut BTreeMap<K, Record>, key: K, record: Record) -> bool {
    let best = records.get(&key).map_or(record, |best| best.best_with(record));
    records.insert(key, best) != Some(best)
}
