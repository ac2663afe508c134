//! Which rules the player has met, so that a new one is shown before play, wherever it turns up.

use super::state::{GameState, SlotRound};
use crate::basics::game::{Pack, Slot};

impl GameState {
    /// The rules of a round that the player has not played by. There are none once it has begun.
    pub(super) fn new_rules(&self, entry: &SlotRound) -> Vec<&'static str> {
        if entry.round.standing().begun {
            return Vec::new();
        }
        let mut rules = entry.round.rules();
        rules.retain(|&rule| !self.place.rules_met.contains(rule) && !self.has_won_lesson_in(rule));
        rules
    }

    /// Notes the rules of a round that has just had its first move.
    pub(super) fn meet_rules(&mut self, slot: Slot) {
        let rules = self.slots[&slot].round.rules();
        self.change_place(|place| place.rules_met.extend(rules.into_iter().map(String::from)));
    }

    /// Whether the level that teaches a rule is won. Saves before format 3 have nothing else to go by.
    fn has_won_lesson_in(&self, rule: &str) -> bool {
        self.catalogue.packs.iter().filter(|(pack, _)| *pack != Pack::Endless).any(|&(pack, count)| {
            let mut won = self.records.levels(pack).range(1..=count);
            won.any(|(&level, _)| (self.catalogue.outline)(pack, level).intro == Some(rule))
        })
    }
}
