//! How a game from a backup joins the one that is here. A restore only adds.

use std::any::Any;

use serde::Serialize;
use ts_rs::TS;

use super::state::{GamePart, GameState, SlotRound};
use super::summary::RoundSummary;
use super::{Origin, Play};
use crate::basics::game::{Game, Slot};
use crate::progress::{Gain, Record};

/// Two different rounds in play that want the same slot, between which only the player can choose.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Conflict {
    pub game: Game,
    pub slot: Slot,
    /// The round on this device.
    ours: RoundSummary,
    /// The round in the backup.
    theirs: RoundSummary,
}

/// In both methods, `backup` is the state of the same game.
pub trait Restore: Any {
    fn conflicts_with(&self, backup: &dyn Restore) -> Vec<Conflict>;
    /// `take` are the slots whose conflicts the backup wins.
    fn restore(&mut self, backup: Box<dyn Restore>, take: &[Slot]);
}

impl<R: Play> Restore for GameState<R> {
    fn conflicts_with(&self, backup: &dyn Restore) -> Vec<Conflict> {
        let backup: &Self = (backup as &dyn Any).downcast_ref().expect("a backup of the same game");
        let conflict = |(&slot, theirs)| {
            let ours =
                self.slots.get(&slot).filter(|ours| ours.is_in_play() && self.wants(theirs, backup))?;
            let (ours, theirs) = (self.round_summary(ours), backup.round_summary(theirs));
            Some(Conflict { game: R::GAME, slot, ours, theirs })
        };
        backup.slots.iter().filter_map(conflict).collect()
    }

    fn restore(&mut self, backup: Box<dyn Restore>, take: &[Slot]) {
        let mut backup: Self = *(backup as Box<dyn Any>).downcast().expect("a backup of the same game");
        let is_free = |slot| take.contains(slot) || !self.slots.get(slot).is_some_and(SlotRound::is_in_play);
        let arriving =
            backup.slots.iter().filter(|(slot, theirs)| is_free(slot) && self.wants(theirs, &backup));
        let arriving: Vec<Slot> = arriving.map(|(&slot, _)| slot).collect();
        let was_idle = !self.current().is_some_and(SlotRound::is_in_play);

        self.restore_levels(&backup);
        for slot in arriving {
            let replaced = backup.slots.remove(&slot).and_then(|theirs| self.slots.insert(slot, theirs));
            self.note_dropped(replaced);
            self.unsaved.insert(GamePart::Round(slot));
        }
        self.reconsider_results(&backup);
        self.note_dropped(backup.slots.remove(&Slot::Daily));
        let risen = self.merge_records(backup.records);
        self.unsaved.extend(risen);
        for slot in self.slots.keys().copied().collect::<Vec<_>>() {
            if self.raise_best_to_beat(slot) {
                self.unsaved.insert(GamePart::Round(slot));
            }
        }
        if was_idle {
            // A level that was only opened here must not hide the further one that has just been restored.
            let is_stale = |entry: &SlotRound<R>| {
                matches!(entry.origin, Origin::Level { .. })
                    && !entry.is_in_play()
                    && entry.origin != self.current_level()
            };
            let ours = self.place.current.filter(|_| !self.current().is_some_and(is_stale));
            let theirs =
                backup.place.current.filter(|slot| self.slots.get(slot).is_some_and(SlotRound::is_in_play));
            self.change_place(|place| place.current = theirs.or(ours));
        }
    }
}

impl<R: Play> GameState<R> {
    /// Whether a backup's round is worth having: in play, not here already, and not one that has been left behind.
    fn wants(&self, theirs: &SlotRound<R>, backup: &Self) -> bool {
        let ours = self.slots.get(&theirs.origin.slot());
        let is_here = ours.filter(|ours| ours.origin == theirs.origin).is_some_and(|ours| {
            let has_ended = ours.id == theirs.id && !ours.round.standing().unfinished;
            has_ended || ours.is_in_play() && ours.round.is_same_position(&theirs.round)
        });
        let can_be_won = R::LADDER || matches!(theirs.origin, Origin::Daily(_));
        let is_won_here = can_be_won && self.best(&theirs.origin).is_some();
        let is_left_behind = if ours.is_some_and(SlotRound::is_in_play) {
            is_won_here && backup.best(&theirs.origin).is_none()
        } else {
            // With no round in play here, the backup's round arrives without a question. So leave it out if it
            // is already won here, or is a level that the player has gone past.
            let is_passed = |(pack, level)| {
                R::LADDER
                    && level < self.level(pack)
                    && self.records.levels(pack).range(level..).next().is_some()
            };
            is_won_here || matches!(theirs.origin, Origin::Level { pack, level } if is_passed((pack, level)))
        };
        theirs.is_in_play() && !is_here && !is_left_behind
    }

    /// Takes the further level of each pack, and the backup's choices where none have been made here.
    fn restore_levels(&mut self, backup: &Self) {
        let entered = R::PACKS.iter().map(|&(pack, _)| pack).filter(|pack| {
            backup.place.levels.contains_key(pack) || !backup.records.levels(*pack).is_empty()
        });
        let levels: Vec<_> = entered.map(|pack| (pack, self.level(pack).max(backup.level(pack)))).collect();
        self.change_place(|place| {
            if place.levels.is_empty() {
                (place.pack, place.climbing) = (backup.place.pack, backup.place.climbing);
            }
            place.levels.extend(levels);
            if place.last_custom.is_none() {
                place.last_custom.clone_from(&backup.place.last_custom);
                place.last_picture.clone_from(&backup.place.last_picture);
            }
        });
    }

    /// A result stays a new best only if it also beats the backup's record, where that is news here.
    fn reconsider_results(&mut self, backup: &Self) {
        let ended = self.slots.iter().filter(|(_, entry)| !entry.round.standing().unfinished);
        let news = ended.filter_map(|(&slot, entry)| {
            let (ours, theirs) = (self.best(&entry.origin)?, backup.best(&entry.origin)?);
            (ours.best_with(theirs) != ours).then_some((slot, theirs))
        });
        for (slot, theirs) in news.collect::<Vec<_>>() {
            self.slots.entry(slot).and_modify(|entry| {
                entry.best_before = entry.best_before.into_iter().chain([theirs]).reduce(Record::best_with);
            });
            self.unsaved.insert(GamePart::Round(slot));
        }
    }

    /// A round under way is a new best only if it also beats the records that have just arrived. Says whether
    /// those changed what it has to beat.
    pub(super) fn raise_best_to_beat(&mut self, slot: Slot) -> bool {
        let best = self.best(&self.slots[&slot].origin);
        let Some(entry) = self.slots.get_mut(&slot) else { return false };
        // A Guard run's record is kept while it is played, so the best may be this round's own.
        let is_its_own =
            entry.round.record().zip(best).is_some_and(|(own, best)| Gain::of(best, own).is_none());
        let is_raised = entry.round.standing().unfinished && !is_its_own && entry.best_before != best;
        if is_raised {
            entry.best_before = best;
        }
        is_raised
    }
}
