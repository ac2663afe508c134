//! Whether a daily is won at the first try with no help.
//!
//! The round in the daily slot has a flag, `clean`, and the records list the dates whose attempts were given
//! up. Keeping the flag in the round lets a move rewrite only the round's file. Keeping the dates in the
//! records stops an old copy of the round, from a backup, from bringing a first try back.

use super::Origin;
use super::state::{GamePart, GameState, SlotRound};
use crate::basics::game::{Slot, Status};

impl GameState {
    /// Whether a round is a daily whose win would be a first try.
    pub(super) fn is_first_try(&self, entry: &SlotRound) -> bool {
        entry.clean && matches!(entry.origin, Origin::Daily(date) if self.records.is_untried(date))
    }

    /// Ends the first try of the round in `slot` if it is lost or has had help, or if `unseen` reports a
    /// setback that leaves no trace in the round, such as a restart. An undo does not bring the first try back.
    pub(super) fn note_setback(&mut self, slot: Slot, unseen: bool) {
        let Some(entry) = self.slots.get_mut(&slot).filter(|entry| entry.clean) else { return };
        let standing = entry.round.standing();
        if unseen || standing.assisted || standing.status == Status::Lost {
            entry.clean = false;
            self.unsaved.insert(GamePart::Round(slot));
        }
    }

    /// Notes a daily's round that does not stay here. It was a try if it is `given_up`, or has had a setback.
    pub(super) fn note_try(&mut self, other: &SlotRound, given_up: bool) {
        let Origin::Daily(date) = other.origin else { return };
        let kept = self.slots.get(&Slot::Daily);
        // It may be a copy of the attempt that stays, as when that moves between devices.
        if kept.is_some_and(|kept| kept.id == other.id && kept.origin == other.origin) {
            self.note_setback(Slot::Daily, !other.clean);
        } else if given_up || !other.clean {
            self.records.add_tried(date);
        }
    }
}
