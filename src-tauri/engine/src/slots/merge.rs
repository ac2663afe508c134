//! The one merge, by which a save file, a spare or a backup joins the game that is here. It only adds.

use serde::Serialize;
use ts_rs::TS;

use super::Origin;
use super::place::Place;
use super::state::{GamePart, GameState, SlotRound};
use super::summary::RoundSummary;
use crate::basics::game::{Game, Slot};
use crate::progress::{Gain, Record, Records};

/// Two different rounds in play that want the same slot, between which only the player can choose.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Conflict {
    pub game: Game,
    pub slot: Slot,
    /// The round on this device.
    ours: RoundSummary,
    /// The round that has been brought or found.
    theirs: RoundSummary,
}

impl GameState {
    pub fn conflicts_with(&self, backup: &Self) -> Vec<Conflict> {
        let lacking = backup.slots.values().filter(|theirs| self.lacks(theirs));
        lacking.filter_map(|theirs| self.conflict(backup.round_summary(theirs))).collect()
    }

    /// `take` are the slots whose conflicts the backup wins.
    pub fn restore(&mut self, backup: Self, take: &[Slot]) {
        self.is_shown = false;
        self.merge(backup, Some(take));
    }

    /// Gives waiting rounds their slots where those are free, and names the first that needs the player's choice.
    pub fn admit_waiting(&mut self) -> Option<Conflict> {
        self.is_shown = false;
        for theirs in std::mem::take(&mut self.waiting) {
            self.unsaved.insert(GamePart::Round(theirs.origin.slot()));
            self.merge_round(theirs, None);
        }
        self.waiting.iter().find_map(|theirs| self.conflict(self.round_summary(theirs)))
    }

    /// Gives a free slot to a waiting round of `origin`, which the player has just asked for.
    pub(super) fn admit_if_waiting(&mut self, origin: &Origin) {
        let is_free = !self.slots.get(&origin.slot()).is_some_and(SlotRound::is_in_play);
        if let Some(at) = self.waiting.iter().position(|theirs| is_free && theirs.origin == *origin) {
            let theirs = self.waiting.remove(at);
            self.admit(theirs);
        }
    }

    /// Keeps either the first round that waits for `slot`, or the one in it. The other is given up.
    pub fn choose_waiting(&mut self, slot: Slot, take: bool) {
        let Some(at) = self.waiting.iter().position(|theirs| theirs.origin.slot() == slot) else { return };
        let theirs = self.waiting.remove(at);
        if take { self.admit(theirs) } else { self.give_up(&theirs) }
    }

    /// `take` are the slots whose conflicts `other` wins. It is `None` if the player could not be asked.
    pub(super) fn merge(&mut self, other: Self, take: Option<&[Slot]>) {
        self.reconsider_results(&other);
        self.merge_records(other.records);
        for (slot, theirs) in other.slots {
            self.merge_round(theirs, take.map(|take| take.contains(&slot)));
        }
        for theirs in other.waiting {
            self.merge_round(theirs, None);
        }
        for (slot, keys) in other.ended {
            self.hear_of_ends(slot, &keys);
        }
        self.merge_place(other.place);
    }

    fn merge_records(&mut self, theirs: Records) {
        let packs = self.catalogue.packs.iter().map(|&(pack, _)| pack);
        let further: Vec<_> =
            packs.filter(|&pack| theirs.highest_won(pack) > self.records.highest_won(pack)).collect();
        self.records.merge(theirs);
        for pack in further {
            self.advance_to(pack, self.after_highest_won(pack));
        }
        for slot in self.slots.keys().copied().collect::<Vec<_>>() {
            self.raise_best_to_beat(slot);
        }
    }

    /// Whether a round has play in it that this game lacks. Only proof rules that out: the round is here already,
    /// or that very round is known to have ended.
    fn lacks(&self, theirs: &SlotRound) -> bool {
        let mut here = self.slots.values().chain(&self.waiting).filter(|ours| ours.is_in_play());
        let is_same = |ours: &SlotRound| {
            (&ours.origin, &ours.rival) == (&theirs.origin, &theirs.rival)
                && ours.round.position() == theirs.round.position()
        };
        theirs.is_in_play() && !self.has_ended(theirs) && !here.any(is_same)
    }

    fn conflict(&self, theirs: RoundSummary) -> Option<Conflict> {
        let ours = self.slots.get(&theirs.slot).filter(|ours| ours.is_in_play())?;
        Some(Conflict {
            game: self.catalogue.game,
            slot: theirs.slot,
            ours: self.round_summary(ours),
            theirs,
        })
    }

    /// `take` is the player's answer, in case the slot holds another round in play.
    fn merge_round(&mut self, theirs: SlotRound, take: Option<bool>) {
        let slot = theirs.origin.slot();
        let Some(ours) = self.slots.get(&slot) else { return self.admit(theirs) };
        let is_free = !(ours.is_in_play() || self.is_shown && self.place.current == Some(slot));
        match take {
            _ if !self.lacks(&theirs) => self.pass_over(&theirs),
            _ if is_free => self.admit(theirs),
            Some(true) => self.admit(theirs),
            Some(false) => self.pass_over(&theirs),
            None => {
                self.waiting.push(theirs);
                self.unsaved.insert(GamePart::Round(slot));
            }
        }
    }

    fn admit(&mut self, theirs: SlotRound) {
        let slot = theirs.origin.slot();
        self.put(theirs);
        self.raise_best_to_beat(slot);
        self.note_overtaken(slot);
    }

    /// Takes the further level of each pack, and the other choices where none have been made here.
    fn merge_place(&mut self, theirs: Place) {
        let is_idle = !self.is_shown && !self.current().is_some_and(SlotRound::is_in_play);
        let current = theirs.current.filter(|slot| {
            let is_better = |entry: &SlotRound| self.current().is_none() || is_idle && entry.is_in_play();
            self.slots.get(slot).is_some_and(is_better)
        });
        self.change_place(|place| {
            place.current = current.or(place.current);
            if place.levels.is_empty() && !theirs.levels.is_empty() {
                (place.pack, place.climbing) = (theirs.pack, theirs.climbing);
            }
            for (&pack, &level) in &theirs.levels {
                place.levels.entry(pack).or_insert(level);
            }
            place.rules_met.extend(theirs.rules_met);
            if place.last_custom.is_none() {
                (place.last_custom, place.last_picture) = (theirs.last_custom, theirs.last_picture);
            }
        });
        for (pack, level) in theirs.levels {
            self.advance_to(pack, level);
        }
    }

    /// The other side may hold a better record. If so, a result here is no longer a new best.
    fn reconsider_results(&mut self, other: &Self) {
        let ended = self.slots.iter().filter(|(_, entry)| !entry.round.standing().unfinished);
        let news = ended.filter_map(|(&slot, entry)| {
            let (ours, theirs) = (self.best(&entry.origin)?, other.best(&entry.origin)?);
            (ours.best_with(theirs) != ours).then_some((slot, theirs))
        });
        for (slot, theirs) in news.collect::<Vec<_>>() {
            self.slots.entry(slot).and_modify(|entry| {
                entry.best_before = entry.best_before.into_iter().chain([theirs]).reduce(Record::best_with);
            });
            self.unsaved.insert(GamePart::Round(slot));
        }
    }

    /// A round under way is a new best only if it also beats the records that it has just met.
    fn raise_best_to_beat(&mut self, slot: Slot) {
        let Some(best) = self.best(&self.slots[&slot].origin) else { return };
        let beats = |other: Option<Record>| other.is_none_or(|other| Gain::of(best, other).is_some());
        // A Guard run's record is kept while it is played, so the best may be this round's own.
        if let Some(entry) = self.slots.get_mut(&slot)
            && entry.round.standing().unfinished
            && beats(entry.best_before)
            && beats(entry.round.record())
        {
            entry.best_before = Some(best);
            self.unsaved.insert(GamePart::Round(slot));
        }
    }
}
