//! The whole state of a run, and the fixed step that moves it on.

use serde::{Deserialize, Serialize};

use super::bosses::duel::Duel;
use super::classic;
use super::crowd::Crowd;
use super::dice::Dice;
use super::event::{Event, Events};
use super::feast::{Phase, Wave};
use super::field::to_page;
use super::friend::{self, Friend};
use super::hero::{self, Sweep};
use super::knock::Blow;
use super::missions::Career;
use super::mode::Mode;
use super::pickups::{Gift, Pickups};
use super::point::Point;
use super::treats::{Puddle, Treats};
use super::walker::{Gait, Walker};
use super::waves::Plan;
use crate::basics::game::Status;
use crate::basics::random::Rng;

pub const FULL_LIFE: u32 = 150;
const HEALING: u32 = 30;
const FRIEND_DAMAGE: u32 = 10;
/// This many hits with no life lost raise the multiplier by one.
pub const STREAK_PER_RISE: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub mode: Mode,
    pub dice: Dice,
    /// [`TUNING`](super::TUNING) when the run began, or 0 in a save before format 3.
    #[serde(default)]
    pub tuning: u8,
    /// The seed of the challenge that this run answers. Such a run keeps no record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub borrowed: Option<u64>,
    pub step: u32,
    /// Time that has passed but is short of a step, in the parts of `clock.rs`.
    pub carry: u32,
    pub score: u32,
    pub life: u32,
    /// The hits since the ward last lost life.
    pub streak: u32,
    pub hero: Point,
    pub crowd: Crowd,
    pub wave: Option<Wave>,
    pub friend: Option<Friend>,
    pub pickups: Pickups,
    #[serde(default, skip_serializing_if = "Treats::is_nothing")]
    pub treats: Treats,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duel: Option<Duel>,
    /// None in a run that does not count towards missions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub career: Option<Career>,
}

impl Run {
    pub fn new(mode: Mode, rng: &mut Rng) -> Self {
        match mode {
            Mode::Daily(date) => Self::with_dice(mode, Dice::new(&mut date.rng(super::DAILY_SEED))),
            _ => Self::with_dice(mode, Dice::new(rng)),
        }
    }

    pub fn with_dice(mode: Mode, dice: Dice) -> Self {
        let mut run = Self {
            mode,
            dice,
            tuning: super::TUNING,
            borrowed: None,
            step: 0,
            carry: 0,
            score: 0,
            life: FULL_LIFE,
            streak: 0,
            hero: hero::START,
            crowd: Crowd::default(),
            wave: mode.first_wave().map(Wave::before),
            friend: None,
            pickups: Pickups::default(),
            treats: Treats::default(),
            duel: None,
            career: None,
        };
        run.owe_offers(mode.first_wave().unwrap_or(1));
        run.replenish();
        run.welcome_friend();
        run
    }

    /// One sixtieth of a second. With no `target`, the hero stands still.
    pub fn advance(&mut self, target: Option<Point>, events: &mut Events) {
        let (stars, multiplier) = (self.stars(), self.multiplier());
        let (from, first_event) = (self.hero, events.0.len());
        self.step = self.step.saturating_add(1);
        self.hero = target.map_or(from, |target| hero::moved(from, target));
        let sweep = Sweep { from, to: self.hero };

        if !self.is_waiting() {
            self.pickups.age(events);
        }
        self.pick_up(sweep, events);
        self.choose(sweep, events);
        self.march(sweep, events);
        self.work_treats(sweep, events);
        if self.mode.has_chains() {
            for (index, flyer) in self.crowd.collisions(self.treats.perks().flyer_reach) {
                self.knock(index, Blow::Flyer(flyer), events);
            }
        }
        self.meet_friend(sweep, events);
        self.crowd.walkers.retain(|walker| !walker.is_gone());
        self.replenish();
        if let Some(wave) = self.wave.filter(|_| self.life > 0 && !self.is_waiting()) {
            self.wave = Some(self.direct(wave, events));
        }
        self.meet_boss();
        self.welcome_friend();
        self.follow_missions(first_event, events);

        if self.multiplier() != multiplier {
            events.push(Event::Multiplier { multiplier: self.multiplier() });
        }
        if self.stars() > stars {
            events.push(Event::Star { stars: self.stars() });
        }
        match self.status() {
            Status::Playing => {}
            Status::Won => events.push(Event::Won),
            Status::Lost => events.push(Event::Lost),
        }
    }

    fn pick_up(&mut self, sweep: Sweep, events: &mut Events) {
        for pickup in self.pickups.take(sweep, self.reach()) {
            let healed = if pickup.gift == Gift::Heal { self.heal(HEALING) } else { 0 };
            events.push(Event::PickedUp { kind: pickup.gift, at: to_page(pickup.at), healed });
            if pickup.gift == Gift::Gong {
                self.sound_gong(events);
            }
        }
    }

    /// Moves every walker. One that is hit in the step of its bite does not bite.
    fn march(&mut self, sweep: Sweep, events: &mut Events) {
        let (gait_at, reach) = (self.gaits(), self.reach());
        for index in 0..self.crowd.walkers.len() {
            let walker = &mut self.crowd.walkers[index];
            let (from, gait) = (walker.at, gait_at(walker));
            let bites = match self.duel {
                Some(ref duel) if duel.id == walker.id => self.lead_boss(*duel, index, gait, events),
                _ => walker.advance(gait),
            };
            let walker = &self.crowd.walkers[index];
            let is_hit = walker.can_be_hit()
                && sweep.meets(from, walker.at, reach + walker.radius())
                && self.knock(index, Blow::Hero { from: sweep.from }, events);
            if bites && !is_hit && !self.stops_bite(index, events) {
                let walker = &self.crowd.walkers[index];
                let (id, at, bite) = (walker.id, to_page(walker.at), walker.kind.traits().bite);
                let damage = self.hurt(bite, events);
                events.push(Event::Bite { id, at, damage });
            }
        }
    }

    fn welcome_friend(&mut self) {
        if self.friend.is_none() && self.wave.is_some_and(|wave| wave.number >= friend::FIRST_WAVE) {
            self.friend = Some(Friend::arriving(self.hero));
        }
    }

    fn meet_friend(&mut self, sweep: Sweep, events: &mut Events) {
        // Between waves the player is reading or fetching a treat, and cannot hit the friend.
        let is_resting = self.wave.is_some_and(|wave| wave.phase == Phase::Resting);
        let sweep = if is_resting { Sweep { from: sweep.to, ..sweep } } else { sweep };
        if let Some(friend) = &mut self.friend
            && friend.advance(sweep)
        {
            let at = to_page(friend.at);
            let damage = self.hurt(FRIEND_DAMAGE, events);
            events.push(Event::FriendHit { at, damage });
        }
    }

    /// Gives the life that really came back.
    pub fn heal(&mut self, life: u32) -> u32 {
        let healed = life.min(FULL_LIFE - self.life);
        self.life += healed;
        healed
    }

    /// Gives the life that was really lost.
    fn hurt(&mut self, damage: u32, events: &mut Events) -> u32 {
        let multiplier = self.multiplier();
        let lost = if self.mode.is_practice() { 0 } else { damage.min(self.life) };
        self.life -= lost;
        self.streak = 0;
        self.console(multiplier, events);
        if let Some(wave) = &mut self.wave {
            wave.perfect = false;
        }
        lost
    }

    /// The number of walkers that a mode without waves keeps up, and the fewest steps that a new one takes to reach the centre.
    pub fn quota(&self) -> Option<(usize, i64)> {
        match self.mode {
            Mode::Classic => Some((classic::walkers(self.score), classic::base(self.score))),
            Mode::Practice { walkers } => Some((walkers, classic::base(0))),
            Mode::Feast { .. } | Mode::Daily(_) => None,
        }
    }

    fn replenish(&mut self) {
        let Some((count, base)) = self.quota() else { return };
        while self.crowd.walkers.len() < count {
            self.crowd.add(classic::walker(base, self.dice.throw()));
        }
    }

    pub fn plan(&self) -> Option<Plan> {
        self.wave.map(|wave| self.mode.plan(wave.number))
    }

    pub fn gait(&self) -> Gait {
        let drag = if self.pickups.is_active(Gift::Slow) { 2 } else { 1 };
        Gait { pace: self.plan().map_or(100, Plan::pace), drag }
    }

    /// Each walker's gait, which is slower in a puddle.
    pub fn gaits(&self) -> impl Fn(&Walker) -> Gait + use<> {
        let (gait, puddles, radius) = (self.gait(), self.treats.puddles.clone(), self.puddle_radius());
        let stuck = Gait { drag: gait.drag * self.treats.perks().stickiness, ..gait };
        move |walker| {
            let is_in = |puddle: &Puddle| (puddle.at - walker.at).is_within(radius + walker.radius() / 2);
            if !puddles.is_empty() && walker.is_on_field() && puddles.iter().any(is_in) {
                stuck
            } else {
                gait
            }
        }
    }

    /// The radius of the hero's spin.
    pub fn reach(&self) -> i64 {
        self.treats.perks().reach + if self.pickups.is_active(Gift::Big) { hero::RADIUS } else { 0 }
    }

    pub fn multiplier(&self) -> u32 {
        self.wave.map_or(1, |_| (1 + self.streak / STREAK_PER_RISE).min(self.treats.perks().top_multiplier))
    }

    /// A daily has stars only once it is won.
    pub fn stars(&self) -> u8 {
        if matches!(self.mode, Mode::Daily(_)) && self.status() != Status::Won {
            return 0;
        }
        self.mode.star_scores().into_iter().flatten().filter(|&score| self.score >= score).count() as u8
    }

    pub fn status(&self) -> Status {
        match self.wave {
            _ if self.life == 0 => Status::Lost,
            Some(Wave { phase: Phase::Won, .. }) => Status::Won,
            _ => Status::Playing,
        }
    }
}
