//! Where the player is in a game: the current level of each pack, the locks, and the way on.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::state::{GamePart, GameState, SlotRound};
use super::{Gate, Origin};
use crate::basics::custom::Custom;
use crate::basics::endless::Portion;
use crate::basics::game::{Pack, Slot, Status};

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// The slot of the round that commands act on.
    pub current: Option<Slot>,
    /// The pack in which a level was last played.
    pub pack: Pack,
    /// The level that the player has got to in each pack that has been entered.
    pub levels: BTreeMap<Pack, u32>,
    /// The pack in which *New game* has the player climb again through levels already won.
    pub climbing: Option<Pack>,
    pub last_custom: Option<Custom>,
    pub last_picture: Option<String>,
    /// The rules of every round that has been played in.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub rules_met: BTreeSet<String>,
}

impl GameState {
    /// A pack's current level. It is behind the highest one won only while it is played, or in a climb.
    pub(super) fn level(&self, pack: Pack) -> u32 {
        let furthest = self.after_highest_won(pack);
        let Some(&level) = self.place.levels.get(&pack) else { return furthest };
        let is_played = self
            .slots
            .get(&Slot::Pack(pack))
            .is_some_and(|entry| entry.origin.level() == Some((pack, level)) && self.can_be_resumed(entry));
        if is_played || self.place.climbing == Some(pack) { level } else { level.max(furthest) }
    }

    /// The pack last played, until it has no next level. Then it is the first that has one, and in the end Endless.
    pub(super) fn current_pack(&self) -> Pack {
        let has_next = |&pack: &Pack| {
            let is_won = self.records.levels(pack).contains_key(&self.catalogue.level_count(pack));
            let is_replayed = self.place.climbing == Some(pack)
                || self.slots.get(&Slot::Pack(pack)).is_some_and(|entry| self.can_be_resumed(entry));
            (!is_won || is_replayed) && self.closed_by(pack).is_none()
        };
        let packs = self.catalogue.packs.iter().map(|&(pack, _)| pack);
        let next = [self.place.pack].into_iter().chain(packs).find(has_next);
        next.filter(|_| self.catalogue.ladder).unwrap_or(self.place.pack)
    }

    pub(super) fn current_level(&self) -> Origin {
        let pack = self.current_pack();
        Origin::Level { pack, level: self.level(pack), portion: self.last_portion(pack) }
    }

    /// None in a pack that has no portions.
    pub(super) fn last_portion(&self, pack: Pack) -> Option<Portion> {
        let last = self.slots.get(&Slot::Pack(pack)).and_then(|entry| entry.origin.portion());
        (pack == Pack::Endless).then(|| last.unwrap_or_default())
    }

    pub(super) fn after_highest_won(&self, pack: Pack) -> u32 {
        let highest = self.records.highest_won(pack).filter(|_| self.catalogue.ladder);
        highest.map_or(1, |level| self.catalogue.level_count(pack).min(level + 1))
    }

    /// What a pack still waits for. One that has been entered stays open.
    pub(super) fn closed_by(&self, pack: Pack) -> Option<Gate> {
        let is_entered = self.place.levels.contains_key(&pack) || !self.records.levels(pack).is_empty();
        (self.catalogue.gate)(pack)
            .filter(|gate| !is_entered && self.records.highest_won(gate.pack) < Some(gate.level))
    }

    pub(super) fn highest_open(&self, pack: Pack) -> u32 {
        if self.closed_by(pack).is_some() {
            return 0;
        }
        let unlocked = (self.catalogue.unlocked)(self.records.levels(pack));
        unlocked.min(self.catalogue.level_count(pack)).max(self.level(pack))
    }

    pub(super) fn is_locked(&self, pack: Pack, level: u32) -> bool {
        level > self.highest_open(pack)
    }

    /// An untouched level that is already won, or that a merge has overtaken, is only a look. It can be played,
    /// but it moves the player's place only with its first move.
    fn is_look(&self, entry: &SlotRound) -> bool {
        let Origin::Level { pack, level, .. } = entry.origin else { return false };
        let is_climbed = self.place.climbing == Some(pack) && self.place.levels.get(&pack) == Some(&level);
        let is_behind = entry.overtaken || self.best(&entry.origin).is_some() && !is_climbed;
        self.catalogue.ladder && is_behind && !entry.round.standing().begun
    }

    fn can_be_resumed(&self, entry: &SlotRound) -> bool {
        entry.round.standing().unfinished && (entry.rival.is_some() || !self.is_look(entry))
    }

    /// The round last started, if it is unfinished and more than a look.
    pub(super) fn left_off_in(&self) -> Option<&SlotRound> {
        self.current().filter(|current| self.can_be_resumed(current))
    }

    /// The round that `open` resumes. With none, it starts the current level.
    pub(super) fn to_resume(&self) -> Option<&SlotRound> {
        self.left_off_in().or_else(|| self.under_way())
    }

    /// A round in play, by choice the current pack's. A practice never ends, so it would be the way on for ever.
    pub(super) fn under_way(&self) -> Option<&SlotRound> {
        let is_practice =
            |entry: &SlotRound| !self.catalogue.ladder && matches!(entry.origin, Origin::Custom(_));
        let mut rounds = self.slots.get(&Slot::Pack(self.place.pack)).into_iter().chain(self.slots.values());
        rounds.find(|entry| entry.is_in_play() && !is_practice(entry))
    }

    /// Changes the place, and has it saved if it is really different.
    pub(super) fn change_place(&mut self, change: impl FnOnce(&mut Place)) {
        let before = self.place.clone();
        change(&mut self.place);
        if self.place != before {
            self.unsaved.insert(GamePart::Place);
        }
    }

    /// Makes the level in `slot` the current one, unless it is only a look.
    pub(super) fn move_to(&mut self, slot: Slot) {
        let entry = &self.slots[&slot];
        let (Origin::Level { pack, level, .. }, false) = (entry.origin.clone(), self.is_look(entry)) else {
            return;
        };
        let overtaken = entry.overtaken;
        // A climb goes on through its own level, and through a replay of the one before.
        let leaves_climb = !(level..=level + 1).contains(&self.level(pack));
        self.change_place(|place| {
            place.pack = pack;
            if !overtaken {
                place.climbing.take_if(|climbed| *climbed == pack && leaves_climb);
                place.levels.insert(pack, level);
            }
        });
    }

    /// If `slot` holds a won level, makes the level to play next the current one.
    pub(super) fn move_past_win(&mut self, slot: Slot) {
        let won = self.slots.get(&slot).filter(|entry| entry.round.standing().status == Status::Won);
        let Some((entry, &Origin::Level { pack, .. })) = won.map(|entry| (entry, &entry.origin)) else {
            return;
        };
        let (Some(next), furthest) = (self.level_after(entry), self.after_highest_won(pack)) else { return };
        self.change_place(|place| {
            place.climbing.take_if(|climbed| *climbed == pack && next >= furthest);
            place.levels.insert(pack, next);
        });
    }

    /// The current level once a round is won: the one after the highest won, unless the player is climbing in order.
    pub(super) fn level_after(&self, entry: &SlotRound) -> Option<u32> {
        let (pack, level) = entry.origin.level()?;
        let following = self.catalogue.level_count(pack).min(level + 1);
        Some(match self.place.climbing {
            _ if entry.overtaken => following.max(self.level(pack)),
            Some(climbed) if climbed == pack => following,
            _ => following.max(self.after_highest_won(pack)),
        })
    }

    /// Moves on to a further level that a merge has brought. A pack that has not been entered follows its records,
    /// and a climb is the player's own choice, so neither moves.
    pub(super) fn advance_to(&mut self, pack: Pack, level: u32) {
        if self.place.levels.get(&pack).is_some_and(|&ours| ours < level) && self.place.climbing != Some(pack)
        {
            self.change_place(|place| _ = place.levels.insert(pack, level));
            self.note_overtaken(Slot::Pack(pack));
        }
    }

    /// Marks an unfinished level that a merge has left behind the current one.
    pub(super) fn note_overtaken(&mut self, slot: Slot) {
        if let Some(entry) = self.slots.get_mut(&slot)
            && let Origin::Level { pack, level, .. } = entry.origin
            && self.place.levels.get(&pack) > Some(&level)
            && self.catalogue.ladder
            && entry.round.standing().unfinished
            && !std::mem::replace(&mut entry.overtaken, true)
        {
            self.unsaved.insert(GamePart::Round(slot));
        }
    }
}
