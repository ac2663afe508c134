//! Three treats on the field, of which the hero takes one by running into it. The next wave waits for that.

use serde::{Deserialize, Serialize};

use super::rules::Family;
use super::{CAP, Treat};
use crate::games::guard::dice::Aside;
use crate::games::guard::event::{Event, Events};
use crate::games::guard::field::to_page;
use crate::games::guard::hero::{self, Sweep};
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::Run;
use crate::games::guard::waves::{BOSS_EVERY, FIRST_WAVES};

pub const RADIUS: i64 = 60 * UNIT;
pub const MOST_OWED: u32 = FIRST_WAVES;
/// A treat cannot be taken before the player could have seen it.
const LANDING_STEPS: u32 = 45;
const TEA_HEALING: u32 = 50;
const SPACING: i64 = 320 * UNIT;
/// Where an offer may lie, with room for its words beyond it. The top comes first, since a hand hides the bottom.
const ROWS: [Point; 2] = [Point::units(0, -380), Point::units(0, 380)];
/// The hero is at least this far short of the row of a new offer, and so is not under its words either.
const ELBOW_ROOM: i64 = 240 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    treats: [Treat; 3],
    /// Where the middle one lies.
    at: Point,
    /// The steps until one can be taken.
    #[serde(default)]
    landing: u32,
}

impl Offer {
    pub fn places(self) -> impl Iterator<Item = (Treat, Point)> {
        self.treats.into_iter().zip(row_at(self.at))
    }
}

fn row_at(middle: Point) -> [Point; 3] {
    [-1, 0, 1].map(|nth| middle + Point(nth * SPACING, 0))
}

/// Whether clearing a wave brings an offer.
pub fn follows(wave: u32) -> bool {
    matches!(wave, 1 | 3) || wave.is_multiple_of(BOSS_EVERY)
}

impl Run {
    /// Begins on the offers that a start at wave `first` has skipped.
    pub fn owe_offers(&mut self, first: u32) {
        self.treats.owed = (1..first).filter(|&wave| follows(wave)).count() as u32;
        self.close_offer(&mut Events::default());
    }

    pub fn is_waiting(&self) -> bool {
        self.treats.offer.is_some()
    }

    /// Moves an offer that another release has laid elsewhere to one of today's rows.
    pub fn settle_offer(&mut self) {
        if let Some(offer) = self.treats.offer {
            let at = if ROWS.contains(&offer.at) { offer.at } else { self.free_row() };
            self.treats.offer = Some(Offer { at, landing: offer.landing.min(LANDING_STEPS), ..offer });
        }
    }

    pub fn make_offer(&mut self, events: &mut Events) {
        let (treats, at) = (self.draw_treats(), self.free_row());
        self.treats.offer = Some(Offer { treats, at, landing: LANDING_STEPS });
        self.treats.offers = self.treats.offers.wrapping_add(1);
        events.push(Event::TreatsOffered);
    }

    /// The draw depends on the seed and the offer's number alone. Only a cap changes what it gives.
    fn draw_treats(&self) -> [Treat; 3] {
        let mut throw = self.dice.aside(Aside::Offer, self.treats.offers);
        let mut treats = [Family::Spin, Family::Score, Family::Guard].map(|family| {
            let members: Vec<_> = Treat::lasting().filter(|treat| treat.rule().family == family).collect();
            members[throw.roll(0..=members.len() as i64 - 1) as usize]
        });
        let has_room = |treat: Treat| self.treats.helpings(treat) < CAP;
        for nth in 0..treats.len() {
            if !has_room(treats[nth]) {
                // A second cup of tea would be no choice, so it gives way to any treat that has room.
                let spare = Treat::lasting().find(|&other| has_room(other) && !treats.contains(&other));
                treats[nth] = spare.filter(|_| treats.contains(&Treat::Tea)).unwrap_or(Treat::Tea);
            }
        }
        treats
    }

    /// A row that the hero will not blunder into, and if possible at an end where no pick-up lies.
    fn free_row(&self) -> Point {
        let hides_pickup = |row: &Point| self.pickups.lying.iter().any(|pickup| pickup.at.dot(*row) > 0);
        let roomy = ROWS.into_iter().filter(|row| (row.1 - self.hero.1) * row.1.signum() >= ELBOW_ROOM);
        roomy.min_by_key(hides_pickup).expect("the hero cannot be at both ends of the field")
    }

    /// Only the hero's body takes a treat, so a wide spin cannot snatch the wrong one.
    pub fn choose(&mut self, sweep: Sweep, events: &mut Events) {
        let Some(offer) = &mut self.treats.offer else { return };
        offer.landing = offer.landing.saturating_sub(1);
        let is_met = |&(_, at): &(Treat, Point)| sweep.meets(at, at, hero::RADIUS + RADIUS);
        if let Some((kind, at)) = offer.places().find(is_met).filter(|_| offer.landing == 0) {
            let healed = self.take(kind);
            events.push(Event::TreatTaken { kind, at: to_page(at), healed });
            self.close_offer(events);
        }
    }

    /// Gives the life that it brought back.
    pub fn take(&mut self, treat: Treat) -> u32 {
        if treat == Treat::Tea || self.treats.helpings(treat) >= CAP {
            return self.heal(TEA_HEALING);
        }
        self.treats.held.push(treat);
        self.treats.spent.remove(&treat);
        0
    }

    fn close_offer(&mut self, events: &mut Events) {
        self.treats.offer = None;
        if self.treats.owed > 0 {
            self.treats.owed -= 1;
            self.make_offer(events);
        }
    }
}
