//! What a round's result has earned, beyond its record: a new best, a dish, the end of a chapter.

use serde::{Deserialize, Serialize};

use super::Origin;
use super::state::{GameState, SlotRound};
use crate::basics::custom::is_picture_name;
use crate::basics::date::Date;
use crate::basics::game::{Pack, Slot, Status};
use crate::progress::{Closes, ClosesKind, Dishes, Earned, Gain, NextDish, Usual};

/// The tea table, which all the games fill together.
pub struct TeaTable<'a> {
    /// Counts the stars of the other games, which takes too long to do for every tick.
    pub stars_elsewhere: &'a dyn Fn() -> u32,
    /// The dishes that play has brought, and that the player has not yet seen served.
    pub unseen: &'a mut Dishes,
    /// The player's date, if the page has told it. A later daily's stars do not count yet.
    pub today: Option<Date>,
}

/// What a round was the first to bring. It is saved with the round, since later records cannot tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Brought {
    dishes: Dishes,
    picture: Option<String>,
}

impl Brought {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl GameState {
    /// Credits the round in `slot`, and notes what that brings.
    pub(super) fn reward(&mut self, slot: Slot, table: &mut TeaTable) {
        let origin = self.slots[&slot].origin.clone();
        let is_early = matches!(origin, Origin::Daily(date) if date.is_after(table.today));
        let stars_at_stake = |state: &Self| {
            let best = state.best(&origin).filter(|_| !is_early);
            best.map_or(0, |best| u32::from(best.stars)) + state.records.own.bonus_stars()
        };
        let (round, stars_before) = (&self.slots[&slot].round, stars_at_stake(self));
        let (standing, picture) = (round.standing(), round.credit(&mut self.records));
        self.keep_record(slot);

        let gained = stars_at_stake(self) - stars_before;
        let stars = (gained > 0).then(|| self.stars(table.today) + (table.stars_elsewhere)());
        let dishes = stars.map(|stars| Dishes::between(stars - gained, stars)).unwrap_or_default();
        table.unseen.add(&dishes);

        let Some(SlotRound { round, brought, .. }) = self.slots.get_mut(&slot) else { return };
        // An undo or a restart has taken the result back, and winning again brings none of this a second time.
        if (round.record().is_none() && standing.bonus_stars == 0) || !standing.begun {
            *brought = Brought::default();
        }
        brought.dishes.add(&dishes);
        brought.picture = picture.map(String::from).or(brought.picture.take());
    }

    /// None until the round has ended.
    pub(super) fn earned(&self, entry: &SlotRound, table: &TeaTable) -> Option<Earned> {
        let SlotRound { origin, best_before, brought, round, .. } = entry;
        if round.standing().status == Status::Playing {
            return None;
        }
        let record = round.record().filter(|_| origin.keeps_record());
        let bonus_stars = Some(round.standing().bonus_stars).filter(|&stars| stars > 0);
        let gain = record.zip(*best_before).and_then(|(record, before)| Gain::of(record, before));
        let stars = self.stars(table.today) + (table.stars_elsewhere)();
        let unserved = table.unseen.within(stars);
        Some(Earned {
            new_best: gain.is_some(),
            gain,
            usual: match *origin {
                Origin::Daily(day) => record.and_then(|record| Usual::beside(record, day, self.dailies())),
                _ => None,
            },
            recorded: record.is_some(),
            next_star: round.next_star(),
            bonus_stars,
            dishes: brought.dishes.clone().into(),
            to_serve: unserved.last().copied(),
            unserved,
            next_dish: NextDish::after(stars).filter(|_| record.is_some() || bonus_stars.is_some()),
            closes: match *origin {
                // Endless has no chapters, only backdrops.
                Origin::Level { pack, level, portion: None } if self.catalogue.ladder && record.is_some() => {
                    self.closes(pack, level)
                }
                _ => None,
            },
            picture: brought.picture.clone().filter(|name| is_picture_name(name)),
        })
    }

    fn closes(&self, pack: Pack, level: u32) -> Option<Closes> {
        let chapter_of = |level| (self.catalogue.outline)(pack, level).chapter;
        let chapter = chapter_of(level);
        let (kind, first) = if level == self.catalogue.level_count(pack) {
            (ClosesKind::Pack, 1)
        } else if chapter_of(level + 1) != chapter {
            (ClosesKind::Chapter, (1..=level).rev().take_while(|&other| chapter_of(other) == chapter).last()?)
        } else {
            return None;
        };
        let stars =
            self.records.levels(pack).range(first..=level).map(|(_, best)| u32::from(best.stars)).sum();
        Some(Closes { kind, chapter, stars, most: 3 * (level + 1 - first) })
    }
}
