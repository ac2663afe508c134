//! Three treats on the field, of which the hero takes one by running into it.

use serde::{Deserialize, Serialize};

use super::rules::Family;
use super::{CAP, Treat};
use crate::games::guard::dice::Aside;
use crate::games::guard::event::{Event, Events};
use crate::games::guard::field::{CORNER, STEPS_PER_SECOND, to_page};
use crate::games::guard::hero::{self, Sweep};
use crate::games::guard::pickups;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::Run;
use crate::games::guard::waves::{BOSS_EVERY, FIRST_WAVES};

pub const RADIUS: i64 = 60 * UNIT;
pub const LYING_STEPS: u32 = 8 * STEPS_PER_SECOND;
pub const MOST_OWED: u32 = FIRST_WAVES;
/// A treat cannot be taken before the player could have seen it.
const LANDING_STEPS: u32 = 20;
const TEA_HEALING: u32 = 50;
const SPACING: i64 = 320 * UNIT;
/// Where an offer may lie, beyond the friend's stroll. The top comes first, since a hand hides the bottom.
const ROWS: [i64; 2] = [-500 * UNIT, 500 * UNIT];
/// The least gap between the hero and the row of a new offer.
const ELBOW_ROOM: i64 = 240 * UNIT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    treats: [Treat; 3],
    /// Where the middle one lies.
    at: Point,
    /// The steps until it is gone.
    pub left: u32,
    /// Whether it is one that a start from a later wave has skipped. The first wave waits for such an offer.
    pub belated: bool,
}

impl Offer {
    pub fn places(self) -> impl Iterator<Item = (Treat, Point)> {
        self.treats.into_iter().zip(row_at(self.at))
    }

    pub fn is_sound(self) -> bool {
        self.at.fits(CORNER)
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
        self.treats.offer.is_some_and(|offer| offer.belated)
    }

    pub fn make_offer(&mut self, belated: bool, events: &mut Events) {
        let (treats, at) = (self.draw_treats(), self.free_row());
        self.treats.offer = Some(Offer { treats, at, left: LYING_STEPS, belated });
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

    /// A row that the hero will not blunder into, and if possible one that covers no pick-up.
    fn free_row(&self) -> Point {
        let covers_pickup = |middle: &Point| {
            let covers =
                |at: Point| row_at(*middle).iter().any(|&it| (it - at).is_within(RADIUS + pickups::RADIUS));
            self.pickups.lying.iter().any(|pickup| covers(pickup.at))
        };
        let rows = ROWS.into_iter().map(|y| Point(0, y));
        let roomy = rows.filter(|row| (row.1 - self.hero.1).abs() >= ELBOW_ROOM);
        roomy.min_by_key(covers_pickup).expect("the hero cannot be at both ends of the field")
    }

    /// Runs the offer's clock. Only the hero's body takes a treat, so a wide spin cannot snatch the wrong one.
    pub fn choose(&mut self, sweep: Sweep, events: &mut Events) {
        let Some(offer) = &mut self.treats.offer else { return };
        offer.left = offer.left.saturating_sub(1);
        let has_landed = offer.left <= LYING_STEPS - LANDING_STEPS;
        let met = offer.places().find(|&(_, at)| has_landed && sweep.meets(at, at, hero::RADIUS + RADIUS));
        if let Some((kind, at)) = met {
            let healed = self.take(kind);
            events.push(Event::TreatTaken { kind, at: to_page(at), healed });
        } else if offer.left == 0 {
            events.push(Event::TreatsGone);
        } else {
            return;
        }
        self.close_offer(events);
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
            self.make_offer(true, events);
        }
    }
}
