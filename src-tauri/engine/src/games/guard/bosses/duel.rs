//! The fight with a boss: it roams, announces a move, makes it, and is sometimes left dazed.

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::{Boss, KING};
use crate::games::guard::dice::Aside;
use crate::games::guard::event::{Event, Events};
use crate::games::guard::field::to_page;
use crate::games::guard::kinds::Kind;
use crate::games::guard::knock::Blow;
use crate::games::guard::point::{Point, UNIT};
use crate::games::guard::run::Run;
use crate::games::guard::walker::{Gait, State, TOP_SPEED, WORLD, Walker};

/// After a hit, only the gong can hurt it for this long.
const SMARTING_STEPS: u32 = 36;
/// After a clang, the hero cannot hurt it for this long, so running through a shield is no way round it.
const BRACED_STEPS: u32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// On its way into the arena, and proof against all but the gong, so that its first move is seen.
    Entering,
    Roaming,
    Warning,
    Acting,
    Dazed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    /// The boss among the walkers.
    pub id: i32,
    kind: Kind,
    /// The moves made or foiled so far.
    moves: u32,
    pub stage: Stage,
    /// The steps left of the stage.
    pub left: u32,
    /// Where the move began, and where it is aimed.
    pub from: Point,
    pub aim: Point,
    /// The way that a shield faces.
    pub facing: Point,
    smarting: u32,
    braced: u32,
}

impl Duel {
    fn new(boss: &Walker) -> Self {
        Self {
            id: boss.id,
            kind: boss.kind,
            moves: 0,
            stage: Stage::Entering,
            left: 0,
            from: boss.at,
            aim: boss.at,
            facing: (-boss.at).with_length(UNIT),
            smarting: 0,
            braced: 0,
        }
    }

    fn boss(&self) -> &'static Boss {
        self.kind.traits().boss.unwrap_or(&KING)
    }

    /// The move that is being announced or made, or else the one to come.
    pub fn next(&self) -> Move {
        self.boss().moves[self.moves as usize % self.boss().moves.len()]
    }

    /// Whether it walks to the ward as any walker does.
    pub fn is_walking(&self) -> bool {
        matches!(self.stage, Stage::Entering | Stage::Roaming)
    }

    fn is_out_of_reach(&self) -> bool {
        self.stage == Stage::Entering || (self.stage == Stage::Acting && self.next().rule().aloft)
    }

    /// Whether the hero's spin could hurt it from some side.
    pub fn is_open(&self) -> bool {
        self.stage == Stage::Dazed || !(self.boss().armoured || self.is_out_of_reach())
    }

    /// The way that its shield faces, while it holds one up.
    pub fn shield(&self) -> Option<Point> {
        (self.boss().shielded && self.stage != Stage::Dazed).then_some(self.facing)
    }

    fn is_weak_to(&self, boss: &Walker, blow: Blow) -> bool {
        !self.is_out_of_reach() && (self.stage == Stage::Dazed || (self.boss().is_weak_to)(self, boss, blow))
    }

    fn enter(&mut self, stage: Stage, steps: u32) {
        (self.stage, self.left) = (stage, steps);
    }

    fn end_move(&mut self, stage: Stage, steps: u32) {
        self.moves = self.moves.wrapping_add(1);
        self.enter(stage, steps);
    }

    pub fn is_sound(&self) -> bool {
        [self.from, self.aim, self.facing].iter().all(|point| point.fits(WORLD))
    }
}

impl Run {
    pub fn boss(&self) -> Option<&Walker> {
        self.wave.and_then(|_| self.crowd.hungry().find(|walker| walker.kind.is_boss()))
    }

    /// Begins a duel when a boss has come, and ends it when the boss has gone.
    pub fn meet_boss(&mut self) {
        let goes_on = |boss: &Walker| self.duel.filter(|duel| (duel.id, duel.kind) == (boss.id, boss.kind));
        self.duel = self.boss().map(|boss| goes_on(boss).unwrap_or_else(|| Duel::new(boss)));
    }

    /// The boss's step, in place of a walker's. Says whether it bites.
    pub fn lead_boss(&mut self, mut duel: Duel, index: usize, gait: Gait, events: &mut Events) -> bool {
        let boss = &mut self.crowd.walkers[index];
        let (from, rule) = (boss.at, duel.next().rule());
        let bites = (duel.is_walking() || boss.state == State::Reeling) && boss.advance(gait);
        duel.left = duel.left.saturating_sub(1);
        if duel.stage == Stage::Acting && rule.travels {
            boss.at = from + (duel.on_the_way(rule.steps, boss.radius()) - from).clamped(TOP_SPEED);
        } else if boss.state == State::Reeling {
            let edge = duel.boss().arena;
            boss.at = boss.at.clamped(Point(edge.0.max(from.0.abs()), edge.1.max(from.1.abs())));
        }
        (duel.smarting, duel.braced) = (duel.smarting.saturating_sub(1), duel.braced.saturating_sub(1));
        let rams = duel.left == 0 && self.next_stage(&mut duel, index, gait, events);
        if (duel.stage, duel.left) == (Stage::Roaming, 0) {
            self.next_stage(&mut duel, index, gait, events);
        }
        self.duel = Some(duel);
        bites || rams
    }

    /// Says whether the stage that has ended did so with a bite.
    fn next_stage(&mut self, duel: &mut Duel, index: usize, gait: Gait, events: &mut Events) -> bool {
        let (boss, next) = (&mut self.crowd.walkers[index], duel.next());
        let (kind, at, rule) = (boss.kind, boss.at, next.rule());
        match duel.stage {
            Stage::Entering | Stage::Roaming if !at.fits(duel.boss().arena) => {}
            Stage::Entering | Stage::Roaming => {
                let wave = self.wave.map_or(0, |wave| wave.number);
                let throw = self.dice.aside(Aside::Boss, (wave << 12).wrapping_add(duel.moves));
                duel.aim = (rule.aim)(boss, self.hero, throw);
                duel.enter(Stage::Warning, rule.warning);
                events.push(Event::BossWarned { kind, r#move: next });
            }
            Stage::Warning => {
                (duel.from, duel.smarting, duel.braced) = (at, 0, 0);
                if rule.travels {
                    boss.enter(State::Walking, (duel.aim - at).with_length(kind.speed(gait.pace)));
                }
                duel.enter(Stage::Acting, rule.steps);
                events.push(Event::BossMoved { kind, r#move: next, at: to_page(at) });
            }
            Stage::Acting => {
                if rule.travels {
                    boss.walk_on(gait);
                }
                self.finish_move(duel, at);
                if let Some(steps) = rule.rams {
                    duel.end_move(Stage::Dazed, steps);
                    events.push(Event::BossDazed { kind, at: to_page(at), foiled: false });
                    return true;
                }
                duel.end_move(Stage::Roaming, duel.boss().roams);
            }
            Stage::Dazed => duel.enter(Stage::Roaming, duel.boss().roams),
        }
        false
    }

    /// Whether a blow would hurt a walker, as it does any but a boss.
    pub fn lands(&self, walker: &Walker, blow: Blow) -> bool {
        let Some(duel) = self.duel.filter(|duel| duel.id == walker.id) else { return true };
        let is_braced = duel.braced > 0 && matches!(blow, Blow::Hero { .. });
        let is_exposed = duel.smarting == 0 && !is_braced;
        matches!(blow, Blow::Gong) || (is_exposed && duel.is_weak_to(walker, blow))
    }

    /// Says whether a blow lands on the walker at `index`. On a boss, a blow may also foil its move or bounce
    /// off.
    pub fn weather(&mut self, index: usize, blow: Blow, events: &mut Events) -> bool {
        let boss = &self.crowd.walkers[index];
        let (lands, kind, at) = (self.lands(boss, blow), boss.kind, to_page(boss.at));
        let Some(duel) = self.duel.as_mut().filter(|duel| duel.id == boss.id) else { return true };
        if lands {
            duel.smarting = SMARTING_STEPS;
            if let Some((_, steps)) = duel.next().rule().foiled.filter(|&(stage, _)| stage == duel.stage) {
                duel.end_move(Stage::Dazed, steps);
                events.push(Event::BossDazed { kind, at, foiled: true });
            }
        } else if matches!(blow, Blow::Hero { .. }) && !duel.is_weak_to(boss, blow) {
            if duel.braced == 0 {
                events.push(Event::Clang { kind, at });
            }
            duel.braced = BRACED_STEPS;
        }
        lands
    }
}
