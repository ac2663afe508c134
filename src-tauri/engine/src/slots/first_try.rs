//! Whether a daily is won at the first try with no help.
//!
//! The round in the daily slot has a flag, `clean`, and the records list the dates whose attempts were given
//! up. Keeping the flag in the round lets a move rewrite only the round's file. Keeping the dates in the
//! records stops an old copy of the round, from a backup, from bringing a first try back.

use super::state::{GamePart, GameState, SlotRound};
use super::{Origin, Play};
use crate::basics::date::Date;
use crate::basics::game::{Slot, Status};

impl<R: Play> GameState<R> {
    /// Whether a win by the round in the daily slot would be a first try.
    pub(super) fn is_first_try(&self, date: Date) -> bool {
        self.slots[&Slot::Daily].clean && self.records.is_untried(date)
    }

    /// Ends the first try of the round in `slot` if it is lost or has had help, or if `unseen` reports a
    /// setback that leaves no trace in the round, such as a restart. An undo does not bring the first try back.
    pub(super) fn note_setback(&mut self, slot: Slot, unseen: bool) {
        let Some(entry) = self.slots.get_mut(&slot).filter(|entry| entry.clean) else { return };
        if unseen || entry.round.is_assisted() || entry.round.standing().status == Status::Lost {
            entry.clean = false;
            self.unsaved.insert(GamePart::Round(slot));
        }
    }

    /// Notes a round that a new one has replaced.
    pub(super) fn note_given_up(&mut self, old: Option<SlotRound<R>>) {
        if let Some(SlotRound { origin: Origin::Daily(date), clean, round, .. }) = old
            && (round.standing().begun || !clean)
            && self.records.add_tried(date)
        {
            self.unsaved.insert(GamePart::Dailies);
        }
    }

    /// Notes the round that loses its slot when two saves are merged. It may be a copy of the attempt that stays,
    /// as when that moves between devices.
    pub(super) fn note_dropped(&mut self, dropped: Option<SlotRound<R>>) {
        let kept = self.slots.get(&Slot::Daily);
        match dropped {
            Some(copy) if kept.is_some_and(|kept| kept.id == copy.id && kept.origin == copy.origin) => {
                self.note_setback(Slot::Daily, !copy.clean);
            }
            other => self.note_given_up(other),
        }
    }
}
