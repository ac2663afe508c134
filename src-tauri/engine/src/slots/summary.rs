//! One game as the home screen, the level picker and the records show it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::state::{GameState, SlotRound};
use super::{Gate, NewRound, Origin, Outline, RoundName, Standing, unsupported};
use crate::basics::code::Code;
use crate::basics::custom::{Custom, Options};
use crate::basics::date::Date;
use crate::basics::endless::Portion;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::{Pack, Slot};
use crate::progress::Record;

/// How many levels of Endless are listed at a time.
const WINDOW: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    /// The current level, and its pack.
    pub pack: Pack,
    pub level: u32,
    /// The stars of its levels.
    pub stars: u32,
    /// The stars of its own progress, such as Guard's missions.
    pub bonus_stars: u32,
    /// Whether levels are won one after another. Otherwise they are places to start a run from.
    pub ladder: bool,
    pub packs: Vec<PackSummary>,
    pub dailies: DailySummary,
    pub unfinished: Vec<RoundSummary>,
    pub opens: WayOn,
    /// The progress that only this game has, if any.
    #[serde(skip_serializing_if = "Value::is_null")]
    #[ts(optional, type = "Partial<LinkProgress & SlideProgress & GuardProgress>")]
    pub own: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PackSummary {
    pub pack: Pack,
    pub levels: u32,
    pub level: u32,
    /// The highest level that is not locked.
    pub highest_open: u32,
    /// In Endless, the one last played.
    pub portion: Option<Portion>,
    /// The level to win first, for as long as the whole pack is locked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opens_after: Option<Gate>,
    pub won: usize,
    pub stars: u32,
    pub on_par: usize,
    pub score: Option<u32>,
    pub wave: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DailySummary {
    pub won: usize,
    pub stars: u32,
    /// How many were won at the first try with no help.
    pub first_try: usize,
    pub score: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoundSummary {
    pub slot: Slot,
    /// Whether this is the round that commands act on.
    pub current: bool,
    /// Whether it is a daily that can still be won at the first try.
    pub first_try: bool,
    /// Whether a challenge opened it.
    pub race: bool,
    #[serde(flatten)]
    pub name: RoundName,
    #[serde(flatten)]
    pub standing: Standing,
}

/// The round that `open` will give.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WayOn {
    #[serde(flatten)]
    pub name: RoundName,
    pub slot: Slot,
    /// Whether it is the unfinished round in `slot`, rather than a new one.
    pub under_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelSummary {
    level: u32,
    #[serde(flatten)]
    outline: Outline,
    locked: bool,
    best: Option<Record>,
}

/// What `open` would give, from the weakest claim on *Continue* to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// The first level of a game whose levels have never been played.
    FirstLevel,
    NextLevel,
    UnderWay,
}

/// Questions about one game, which change nothing.
impl GameState {
    /// Here and in `stars`, a daily that is dated after `today` does not count yet.
    pub fn summary(&self, today: Option<Date>) -> GameSummary {
        let packs: Vec<_> =
            self.catalogue.packs.iter().map(|&(pack, levels)| self.pack_summary(pack, levels)).collect();
        let rounds = self.slots.values().map(|entry| self.round_summary(entry));
        let (pack, resumed) = (self.current_pack(), self.to_resume());
        let dailies = || self.records.dailies_until(today);
        let opened = resumed.map_or_else(|| self.current_level(), |entry| entry.origin.clone());
        GameSummary {
            pack,
            level: self.level(pack),
            stars: packs.iter().map(|pack| pack.stars).sum(),
            bonus_stars: self.records.own.bonus_stars(),
            ladder: self.catalogue.ladder,
            packs,
            dailies: DailySummary {
                won: dailies().count(),
                stars: stars_of(dailies()),
                first_try: dailies().filter(|record| record.first_try == Some(true)).count(),
                score: dailies().filter_map(|record| record.score).max(),
            },
            unfinished: rounds.filter(|round| round.standing.unfinished).collect(),
            opens: WayOn { name: self.name_of(&opened), slot: opened.slot(), under_way: resumed.is_some() },
            own: self.records.own.to_summary(),
        }
    }

    /// The stars of its levels, its dailies and its own progress.
    pub fn stars(&self, today: Option<Date>) -> u32 {
        let levels = self.records.all_levels().values().flat_map(BTreeMap::values);
        stars_of(levels.chain(self.records.dailies_until(today))) + self.records.own.bonus_stars()
    }

    pub fn claim(&self) -> Claim {
        if self.under_way().is_some() {
            Claim::UnderWay
        } else if self.place.levels.is_empty() && self.records.all_levels().is_empty() {
            Claim::FirstLevel
        } else {
            Claim::NextLevel
        }
    }

    /// Whether the way on is the round last started.
    pub fn is_left_in_round(&self) -> bool {
        self.left_off_in().is_some()
    }

    pub fn levels(&self, pack: Pack, around: Option<u32>) -> Result<Vec<LevelSummary>> {
        let (around, count) = (around.unwrap_or(self.level(pack)), self.catalogue.level_count(pack));
        self.catalogue.check_level(pack, around)?;
        let listed = if pack == Pack::Endless { WINDOW } else { count };
        let first = around.saturating_sub(listed / 2).clamp(1, count + 1 - listed);
        let summary = |level| LevelSummary {
            level,
            outline: (self.catalogue.outline)(pack, level),
            locked: self.is_locked(pack, level),
            best: self.records.levels(pack).get(&level).copied(),
        };
        Ok((first..first + listed).map(summary).collect())
    }

    pub fn dailies(&self) -> &BTreeMap<Date, Record> {
        self.records.dailies()
    }

    pub fn is_daily_under_way(&self, day: Date) -> bool {
        self.slots
            .get(&Slot::Daily)
            .is_some_and(|entry| entry.origin == Origin::Daily(day) && entry.is_in_play())
    }

    /// Whether the daily's round is of `day`, which an earlier round had won.
    pub fn is_daily_replayed(&self, day: Date) -> bool {
        let daily = self.slots.get(&Slot::Daily);
        daily.is_some_and(|entry| entry.origin == Origin::Daily(day) && entry.best_before.is_some())
    }

    pub fn options(&self, custom: &Custom) -> Options {
        let (last, last_picture) = (self.place.last_custom.clone(), self.place.last_picture.clone());
        Options { last, last_picture, ..(self.catalogue.options)(custom, &self.records) }
    }

    /// The round that a code asks for, or why it cannot be played.
    pub fn request_of(&self, code: Code) -> Result<NewRound> {
        Ok(match code {
            Code::Daily(date) => Origin::Daily(date?).into(),
            Code::Level { pack, level, portion } => {
                self.catalogue.check_level(pack, level)?;
                if pack == Pack::Endless && portion.is_none() {
                    return Err(ErrorKind::CodeShort.because("this code ends with :small, :medium or :large"));
                }
                let locked = self.is_locked(pack, level);
                if locked {
                    Origin::LockedLevel { pack, level, portion }
                } else {
                    Origin::Level { pack, level, portion }
                }
                .into()
            }
            Code::Board(code) => {
                self.catalogue.check_code.ok_or_else(|| unsupported(self.catalogue.game, "codes"))?(
                    code.clone(),
                )?;
                NewRound { code: Some(code), ..Origin::Code.into() }
            }
        })
    }

    fn pack_summary(&self, pack: Pack, levels: u32) -> PackSummary {
        let records = || self.records.levels(pack).values();
        PackSummary {
            pack,
            levels,
            level: self.level(pack),
            highest_open: self.highest_open(pack),
            portion: self.last_portion(pack),
            opens_after: self.closed_by(pack),
            won: records().count(),
            stars: stars_of(records()),
            on_par: records().filter(|record| record.on_par == Some(true)).count(),
            score: records().filter_map(|record| record.score).max(),
            wave: records().filter_map(|record| record.wave).max(),
        }
    }

    pub(super) fn round_summary(&self, entry: &SlotRound) -> RoundSummary {
        let slot = entry.origin.slot();
        RoundSummary {
            slot,
            current: self.place.current == Some(slot),
            first_try: self.is_first_try(entry),
            race: entry.rival.is_some(),
            name: self.name_of(&entry.origin),
            standing: entry.round.standing(),
        }
    }
}

fn stars_of<'a>(records: impl Iterator<Item = &'a Record>) -> u32 {
    records.map(|record| u32::from(record.stars)).sum()
}
