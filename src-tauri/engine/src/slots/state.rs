//! What one game holds, and how a round's result reaches its records and its current level.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::earning::Brought;
use super::{Gate, Header, Heading, Origin, Play, TeaTable};
use crate::basics::custom::Custom;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::{Pack, Slot, Status};
use crate::progress::{Record, Records};

pub struct GameState<R: Play> {
    pub(super) slots: BTreeMap<Slot, SlotRound<R>>,
    pub(super) place: Place,
    pub(super) records: Records<R::Progress>,
    pub(super) unsaved: BTreeSet<GamePart>,
}

/// The pieces of a game that are saved apart, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GamePart {
    /// The records of levels, and the game's own progress.
    Records,
    /// The records of dailies, which grow for ever, and so are written only when one is won or first given up.
    Dailies,
    Round(Slot),
    Place,
}

/// A round, with what its slot knows about it. `R` is the round, or its saved form.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SlotRound<R> {
    pub id: u32,
    pub origin: Origin,
    /// The record that this round has to beat for a new best.
    pub best_before: Option<Record>,
    #[serde(default, skip_serializing_if = "Brought::is_nothing")]
    pub brought: Brought,
    /// True for a daily's round until it is lost, restarted or helped. Format 1 cannot know, and so has false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub clean: bool,
    pub round: R,
}

impl<R: Play> SlotRound<R> {
    /// Whether replacing it would lose play that could go on.
    pub fn is_in_play(&self) -> bool {
        let standing = self.round.standing();
        standing.unfinished && standing.begun
    }
}

/// Where the player is in a game.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// The slot of the current round.
    pub current: Option<Slot>,
    /// The pack of the current level.
    pub pack: Pack,
    /// The current level of each pack that has been entered.
    pub levels: BTreeMap<Pack, u32>,
    /// The pack in which *New game* has the player climb again through levels already won.
    pub climbing: Option<Pack>,
    pub last_custom: Option<Custom>,
    pub last_picture: Option<String>,
}

impl<R: Play> GameState<R> {
    pub fn new() -> Self {
        let place = Place {
            current: None,
            pack: R::PACKS[0].0,
            levels: BTreeMap::new(),
            climbing: None,
            last_custom: None,
            last_picture: None,
        };
        Self { slots: BTreeMap::new(), place, records: Records::default(), unsaved: BTreeSet::new() }
    }

    pub(super) fn level_count(pack: Pack) -> u32 {
        R::PACKS.iter().find(|(other, _)| *other == pack).map_or(0, |(_, count)| *count)
    }

    pub(super) fn has_level(pack: Pack, level: u32) -> bool {
        (1..=Self::level_count(pack)).contains(&level)
    }

    pub(super) fn check_level(pack: Pack, level: u32) -> Result<()> {
        if Self::has_level(pack, level) {
            return Ok(());
        }
        Err(ErrorKind::BadLevel.because(format!("this pack has {} levels", Self::level_count(pack))))
    }

    pub(super) fn current(&self) -> Option<&SlotRound<R>> {
        self.slots.get(&self.place.current?)
    }

    pub(super) fn current_mut(&mut self) -> Result<&mut SlotRound<R>> {
        let current = self.place.current.and_then(|slot| self.slots.get_mut(&slot));
        current.ok_or_else(|| ErrorKind::NoRound.because("open or start a round first"))
    }

    /// A pack's current level.
    pub(super) fn level(&self, pack: Pack) -> u32 {
        self.place.levels.get(&pack).copied().unwrap_or_else(|| self.after_highest_won(pack))
    }

    fn after_highest_won(&self, pack: Pack) -> u32 {
        let highest = self.records.levels(pack).keys().last().filter(|_| R::LADDER);
        highest.map_or(1, |level| Self::level_count(pack).min(level + 1))
    }

    /// What a pack still waits for. One that has been entered stays open.
    pub(super) fn closed_by(&self, pack: Pack) -> Option<Gate> {
        let is_entered = self.place.levels.contains_key(&pack) || !self.records.levels(pack).is_empty();
        R::gate(pack)
            .filter(|gate| !is_entered && self.records.levels(gate.pack).range(gate.level..).next().is_none())
    }

    pub(super) fn unlocked(&self, pack: Pack) -> u32 {
        if self.closed_by(pack).is_some() {
            return 0;
        }
        R::unlocked(pack, self.records.levels(pack)).min(Self::level_count(pack))
    }

    pub(super) fn is_locked(&self, pack: Pack, level: u32) -> bool {
        self.closed_by(pack).is_some() || level > self.unlocked(pack).max(self.level(pack))
    }

    /// The round that `open` resumes, if it need not start the current level.
    pub(super) fn to_resume(&self) -> Option<&SlotRound<R>> {
        // Resume a level that has moves in it, even if it is not the current level: starting the current one
        // would overwrite those moves.
        let level = || self.slots.get(&Slot::Pack(self.place.pack)).filter(|level| level.is_in_play());
        self.current().filter(|current| current.round.standing().unfinished).or_else(level)
    }

    pub(super) fn current_level(&self) -> Origin {
        Origin::Level { pack: self.place.pack, level: self.level(self.place.pack) }
    }

    /// Changes the place, and has it saved if it is really different.
    pub(super) fn change_place(&mut self, change: impl FnOnce(&mut Place)) {
        let before = self.place.clone();
        change(&mut self.place);
        if self.place != before {
            self.unsaved.insert(GamePart::Place);
        }
    }

    /// The level under which a round of `level` keeps its record.
    fn record_level(level: u32) -> u32 {
        if R::LADDER { level } else { 1 }
    }

    pub(super) fn best(&self, origin: &Origin) -> Option<Record> {
        match origin {
            Origin::Level { pack, level } => self.records.levels(*pack).get(&Self::record_level(*level)),
            Origin::Daily(date) => self.records.dailies().get(date),
            Origin::LockedLevel { .. } | Origin::Custom(_) | Origin::Code | Origin::Run(_) => None,
        }
        .copied()
    }

    /// Keeps what the round in `slot` has earned. A win moves the current level on at once, so that
    /// closing the app on the result loses nothing.
    pub(super) fn credit(&mut self, slot: Slot) {
        let SlotRound { origin, round, .. } = &self.slots[&slot];
        let (standing, record, best) = (round.standing(), round.record(), self.best(origin));
        let own_before = self.records.own.clone();
        round.credit(&mut self.records.own);
        if self.records.own != own_before {
            self.unsaved.insert(GamePart::Records);
        }
        self.unsaved.extend(match (origin, record.filter(|_| standing.begun)) {
            (&Origin::Level { pack, level }, Some(record)) => {
                self.records.add_level(pack, Self::record_level(level), record).then_some(GamePart::Records)
            }
            (&Origin::Daily(date), Some(record)) => {
                let record = Record { first_try: self.is_first_try(date).then_some(true), ..record };
                self.records.add_daily(date, record).then_some(GamePart::Dailies)
            }
            _ => None,
        });
        if record.is_none() || !standing.begun {
            self.slots.entry(slot).and_modify(|entry| entry.best_before = best);
        }
        self.move_past_win(slot);
    }

    /// Adds `other` to the records, and names the parts in which something rose.
    pub(super) fn merge_records(
        &mut self,
        other: Records<R::Progress>,
    ) -> impl Iterator<Item = GamePart> + use<R> {
        let before = self.records.clone();
        self.records.merge(other);
        let levels_rose = self.records.all_levels() != before.all_levels() || self.records.own != before.own;
        let dailies_rose =
            self.records.dailies() != before.dailies() || self.records.tried() != before.tried();
        levels_rose.then_some(GamePart::Records).into_iter().chain(dailies_rose.then_some(GamePart::Dailies))
    }

    /// If `slot` holds a won level, makes the level to play next the current one.
    pub(super) fn move_past_win(&mut self, slot: Slot) {
        let won = self.slots.get(&slot).filter(|entry| entry.round.standing().status == Status::Won);
        let Some(&Origin::Level { pack, level }) = won.map(|entry| &entry.origin) else { return };
        let (next, furthest) = (self.level_after_winning(pack, level), self.after_highest_won(pack));
        self.change_place(|place| {
            place.climbing.take_if(|climbed| *climbed == pack && next >= furthest);
            place.levels.insert(pack, next);
        });
    }

    /// The level after the highest one won, unless the player is climbing in order.
    fn level_after_winning(&self, pack: Pack, level: u32) -> u32 {
        let following = Self::level_count(pack).min(level + 1);
        if self.place.climbing == Some(pack) {
            following
        } else {
            following.max(self.after_highest_won(pack))
        }
    }

    pub(super) fn heading(&self, origin: &Origin) -> Heading {
        let next = match *origin {
            Origin::Level { pack, level } => Some(level + 1).filter(|&next| Self::has_level(pack, next)),
            _ => None,
        };
        Heading { best: self.best(origin), next, ..Heading::of(R::GAME, origin) }
    }

    pub(super) fn header(&self, entry: &SlotRound<R>, table: &TeaTable) -> Header {
        let SlotRound { id, origin, round, .. } = entry;
        let heading = self.heading(origin);
        let next_is_current = origin
            .level()
            .is_some_and(|(pack, level)| heading.next == Some(self.level_after_winning(pack, level)));
        Header {
            id: *id,
            heading,
            next_is_current,
            share_code: origin.short_code(R::GAME).or_else(|| round.code()),
            earned: self.earned(entry, table),
        }
    }
}
