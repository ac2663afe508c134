//! Plays a wave's plan: a rest, each cue in turn, and the clearing of the field.
//!
//! Only cues throw the dice, so one seed sends the same walkers from the same sides, however it is played.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::dice::Throw;
use super::event::{Event, Events};
use super::field::{self, PERIMETER, WIDTH};
use super::kinds::Kind;
use super::mode::Mode;
use super::point::UNIT;
use super::run::Run;
use super::treats::offer;
use super::walker::Walker;
use super::waves::{self, Cue, Formation, HIGHEST_WAVE, Plan};

const REST_STEPS: u32 = 150;
/// The rest before wave 1 is short, since the page has just counted in.
const FIRST_REST_STEPS: u32 = 30;
/// The longest wait for a group when no walker is left.
const LULL_STEPS: u32 = 20;
/// A walker is announced at the edge this long before it enters.
pub const WARNING_STEPS: i64 = 60;
/// The units between neighbours in a file or a row.
const SPACING: i64 = 125;
const CLEAR_POINTS: u32 = 50;
const PERFECT_POINTS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave {
    pub number: u32,
    pub phase: Phase,
    /// The cues played so far. In a rest, which lasts once for each newcomer, those already introduced.
    pub cue: usize,
    /// The steps until the rest ends or the next cue is due.
    pub wait: u32,
    /// Whether the ward has lost no life in this wave.
    pub perfect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Resting,
    Attacking,
    /// The daily's last wave is cleared.
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GuardVictory")]
pub enum Victory {
    /// The run still waits at the offer that follows its last wave.
    Fresh,
    /// It has gone on.
    Past,
}

impl Wave {
    pub fn before(number: u32) -> Self {
        let wait = if number == 1 { FIRST_REST_STEPS } else { REST_STEPS };
        Self { number, phase: Phase::Resting, cue: 0, wait, perfect: true }
    }
}

impl Run {
    pub fn direct(&mut self, mut wave: Wave, events: &mut Events) -> Wave {
        let plan = self.mode.plan(wave.number);
        let cleared = self.crowd.hungry().next().is_none();
        wave.wait = wave.wait.saturating_sub(1);
        match (wave.phase, plan.cues().nth(wave.cue)) {
            (Phase::Resting, _) if wave.wait == 0 && wave.cue < self.newcomers().len().saturating_sub(1) => {
                Wave { cue: wave.cue + 1, wait: REST_STEPS, ..wave }
            }
            (Phase::Resting, _) if wave.wait == 0 => {
                events.push(Event::WaveStarted { wave: wave.number, boss: plan.boss().is_some() });
                Wave { phase: Phase::Attacking, cue: 0, perfect: true, ..wave }
            }
            (Phase::Attacking, Some(cue)) if wave.wait == 0 => {
                Wave { cue: wave.cue + 1, wait: self.play_cue(cue, plan, events), ..wave }
            }
            (Phase::Attacking, Some(_)) if cleared => Wave { wait: wave.wait.min(LULL_STEPS), ..wave },
            (Phase::Attacking, None) if cleared => self.clear(wave, events),
            _ => wave,
        }
    }

    /// Gives the steps until the next cue.
    fn play_cue(&mut self, cue: Cue, plan: Plan, events: &mut Events) -> u32 {
        let mut throw = self.dice.throw();
        match cue {
            Cue::Drop(gift) => {
                self.pickups.drop(gift, throw, events);
                0
            }
            Cue::Send(count, kind, formation) => {
                for (along, behind) in places(formation, count.into(), &mut throw) {
                    self.crowd.add(walker_outside(kind, plan, along, behind));
                }
                if kind.is_boss() {
                    events.push(Event::BossArrived { kind });
                }
                plan.gap(count, kind, formation)
            }
        }
    }

    fn clear(&mut self, wave: Wave, events: &mut Events) -> Wave {
        let points = if wave.perfect { PERFECT_POINTS } else { CLEAR_POINTS };
        self.score = self.score.saturating_add(points);
        let opens = self.open_start(wave.number + 1);
        events.push(Event::WaveCleared { wave: wave.number, points, perfect: wave.perfect, opens });
        if self.mode.last_wave() == Some(wave.number) {
            if let Mode::Daily(_) = self.mode {
                return Wave { phase: Phase::Won, ..wave };
            }
            events.push(Event::Victory);
        }
        if offer::follows(wave.number) {
            self.make_offer(events);
        }
        Wave::before(HIGHEST_WAVE.min(wave.number + 1))
    }

    /// None until a Feast is won.
    pub fn victory(&self) -> Option<Victory> {
        let since = self.wave?.number.checked_sub(self.mode.last_wave()? + 1)?;
        Some(if since == 0 && self.is_waiting() { Victory::Fresh } else { Victory::Past })
    }

    /// Gives the wave that has been reached, if it is a start that was not open before.
    fn open_start(&mut self, reached: u32) -> Option<u32> {
        let career = self.career.as_mut().filter(|_| matches!(self.mode, Mode::Feast { .. }))?;
        (waves::checkpoint(reached) == reached && reached > career.start).then(|| {
            career.start = reached;
            reached
        })
    }
}

/// For each of a group: how far round the edge it enters, and how far behind the first it is.
fn places(formation: Formation, count: i64, throw: &mut Throw) -> Vec<(i64, i64)> {
    let side = throw.roll(0..=PERIMETER - 1);
    let end = side / (PERIMETER / 2) * (PERIMETER / 2) + side % WIDTH;
    let place = |nth| match formation {
        Formation::Scatter => (throw.roll(0..=PERIMETER - 1), nth * SPACING),
        Formation::File => (end, nth * SPACING),
        Formation::Row => (side + nth * SPACING, 0),
        Formation::Around => (side + nth * PERIMETER / count, nth * SPACING / 2),
    };
    (0..count).map(place).collect()
}

/// A walker far enough out that its warning shows in full.
fn walker_outside(kind: Kind, plan: Plan, along: i64, behind: i64) -> Walker {
    let (door, speed) = (field::edge(along, kind.traits().radius), kind.speed(plan.pace()));
    let at = door + door.with_length(speed * WARNING_STEPS + behind * UNIT);
    Walker { health: plan.health(kind), ..Walker::new(kind, at, (-at).with_length(speed)) }
}
