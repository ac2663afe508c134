//! What one game holds, and how a round's result reaches its records.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::earning::Brought;
use super::pace::Pace;
use super::place::Place;
use super::{Catalogue, CommonFields, Origin, Outline, Round, RoundName, TeaTable};
use crate::basics::challenge::Challenge;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::Slot;
use crate::progress::{Record, Records};

pub struct GameState {
    pub catalogue: &'static Catalogue,
    pub(super) slots: BTreeMap<Slot, SlotRound>,
    /// Rounds in play that a merge found when their slot was taken and nobody could be asked.
    pub(super) waiting: Vec<SlotRound>,
    /// For each slot, the keys of the rounds that are known to have ended, oldest first.
    pub(super) ended: BTreeMap<Slot, Vec<u32>>,
    pub(super) place: Place,
    pub(super) records: Records,
    pub(super) unsaved: BTreeSet<GamePart>,
    /// Whether the current round may be on screen, so that a merge must leave it in place.
    pub(super) is_shown: bool,
}

/// The pieces of a game that are saved apart, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GamePart {
    /// The records of levels, and the game's own progress.
    Records,
    /// The records of Endless. They and those of the other levels are both large, so a win writes only its own.
    EndlessRecords,
    /// The records of dailies, which grow for ever, and so are written only when one is won or first given up.
    Dailies,
    Round(Slot),
    Place,
}

/// A round, with what its slot knows about it. `R` is the round, or its saved form.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SlotRound<R = Box<dyn Round>> {
    pub id: u32,
    /// A new key, for a round that an undo or a restart has put back in play after its end.
    pub revived: Option<u32>,
    pub origin: Origin,
    /// The record that this round has to beat for a new best.
    pub best_before: Option<Record>,
    #[serde(default, skip_serializing_if = "Brought::is_nothing")]
    pub brought: Brought,
    /// True for a daily's round until it is lost, restarted or helped. Format 1 cannot know, and so has false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clean: bool,
    /// True for a level that a merge has left behind the current one. Playing it does not set the player back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overtaken: bool,
    #[serde(default, skip_serializing_if = "Pace::is_empty")]
    pub pace: Pace,
    pub rival: Option<Challenge>,
    pub round: R,
}

impl<R> SlotRound<R> {
    /// Names the round in every copy of the save.
    pub fn key(&self) -> u32 {
        self.revived.unwrap_or(self.id)
    }

    /// The same entry around another form of its round.
    pub fn with<S>(&self, round: S) -> SlotRound<S> {
        let Self { id, revived, best_before, clean, overtaken, .. } = *self;
        let (origin, brought) = (self.origin.clone(), self.brought.clone());
        let (pace, rival) = (self.pace.clone(), self.rival.clone());
        SlotRound { id, revived, origin, best_before, brought, clean, overtaken, pace, rival, round }
    }
}

impl SlotRound {
    /// Whether replacing it would lose play that could go on.
    pub fn is_in_play(&self) -> bool {
        let standing = self.round.standing();
        standing.unfinished && standing.begun
    }
}

impl GameState {
    pub fn new(catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            slots: BTreeMap::new(),
            waiting: Vec::new(),
            ended: BTreeMap::new(),
            place: Place { pack: catalogue.packs[0].0, ..Place::default() },
            records: (catalogue.new_records)(),
            unsaved: BTreeSet::new(),
            is_shown: false,
        }
    }

    pub(super) fn current(&self) -> Option<&SlotRound> {
        self.slots.get(&self.place.current?)
    }

    pub(super) fn current_mut(&mut self) -> Result<&mut SlotRound> {
        let current = self.place.current.and_then(|slot| self.slots.get_mut(&slot));
        current.ok_or_else(|| ErrorKind::NoRound.because("open or start a round first"))
    }

    /// The level under which a round of `level` keeps its record.
    fn record_level(&self, level: u32) -> u32 {
        if self.catalogue.ladder { level } else { 1 }
    }

    pub(super) fn best(&self, origin: &Origin) -> Option<Record> {
        match origin {
            Origin::Level { pack, level, .. } => self.records.levels(*pack).get(&self.record_level(*level)),
            Origin::Daily(date) => self.records.dailies().get(date),
            Origin::LockedLevel { .. } | Origin::Custom(_) | Origin::Code | Origin::Run(_) => None,
        }
        .copied()
    }

    /// Keeps the record that the round in `slot` has earned. A win moves the current level on at once, so that
    /// closing the app on the result loses nothing.
    pub(super) fn keep_record(&mut self, slot: Slot) {
        let SlotRound { origin, round, .. } = &self.slots[&slot];
        let (standing, record, best) = (round.standing(), round.record(), self.best(origin));
        match (origin, record.filter(|_| standing.begun)) {
            (&Origin::Level { pack, level, .. }, Some(record)) => {
                self.records.add_level(pack, self.record_level(level), record);
            }
            (&Origin::Daily(date), Some(record)) => {
                let first_try = self.is_first_try(&self.slots[&slot]).then_some(true);
                self.records.add_daily(date, Record { first_try, ..record });
            }
            _ => {}
        }
        if record.is_none() || !standing.begun {
            self.slots.entry(slot).and_modify(|entry| entry.best_before = best);
        }
        self.move_past_win(slot);
    }

    pub(super) fn name_of(&self, origin: &Origin) -> RoundName {
        let next = match *origin {
            Origin::Level { pack, level, .. } => {
                Some(level + 1).filter(|&next| self.catalogue.has_level(pack, next))
            }
            _ => None,
        };
        RoundName { best: self.best(origin), next, ..RoundName::of(self.catalogue.game, origin) }
    }

    pub(super) fn share_code(&self, entry: &SlotRound) -> Option<String> {
        entry.origin.short_code(self.catalogue.game).or_else(|| entry.round.code())
    }

    pub(super) fn common_fields(&self, entry: &SlotRound, table: &TeaTable) -> CommonFields {
        let SlotRound { id, origin, round, .. } = entry;
        let (mut name, way_on) = (self.name_of(origin), self.level_after(entry));
        // A race stops at its result, even where a win would go straight on.
        let next_is_current = name.next.is_some() && name.next == way_on && entry.rival.is_none();
        if entry.overtaken {
            name.next = name.next.and(way_on);
        }
        CommonFields {
            id: *id,
            name,
            next_is_current,
            outline: origin
                .level()
                .map_or(Outline::PLAIN, |(pack, level)| (self.catalogue.outline)(pack, level)),
            share_code: self.share_code(entry),
            first_try: self.is_first_try(entry),
            new_rules: self.new_rules(entry),
            earned: self.earned(entry, table),
            can_challenge: round.effort().is_some_and(|effort| effort.has_result),
            rival: self.rival(entry),
        }
    }
}
