//! What the page draws of a run. Lengths are whole field units, from the top left, and times are steps.

mod boss;
mod treats;

use serde::Serialize;
use ts_rs::TS;

use self::boss::GuardBoss;
use self::treats::GuardTreats;
use super::bosses::Table;
use super::clock::{LONGEST_MS, PARTS};
use super::event::Event;
use super::feast::{Phase, Victory, WARNING_STEPS, Wave};
use super::field::{self, CORNER, to_page, to_units};
use super::hero;
use super::kinds::Kind;
use super::missions::Career;
use super::missions::progress::{GuardMission, Progress};
use super::mode::Mode;
use super::newcomers::Newcomer;
use super::pickups::{self, Gift, LYING_STEPS};
use super::run::{FULL_LIFE, Run, STREAK_PER_RISE};
use super::walker::{Gait, State, Walker};
use super::waves::{self, Plan};
use crate::basics::game::Status;
use crate::progress::{Earned, Record};
use crate::slots::{CommonFields, Events, Rival};

const STRIDE: usize = 7;
/// More would only hide the edge.
const MOST_WARNINGS: usize = 24;
const SHAKE_MS: u32 = 120;
/// In units: no part of a walker's art shows while it is further than this outside the field.
const MARGIN: i32 = 200;

/// The whole view, which `open`, `start` and `retry` give.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardView {
    #[ts(type = r#""guard""#)]
    r#type: &'static str,
    #[serde(flatten)]
    common: CommonFields,
    #[serde(flatten)]
    scene: GuardScene,
    /// The scores that earn one, two and three stars. Practice has none.
    star_scores: Option<[u32; 3]>,
    max_life: u32,
    stride: usize,
    /// The missions on offer, and those that this run has finished. A run that keeps no record has none.
    missions: Vec<GuardMission>,
    missions_done: Vec<GuardMission>,
    field: GuardField,
}

/// The answer to a tick. Laid over an earlier view of the same run, it brings that view up to date.
///
/// Android sends an answer of 8,192 bytes or more in a second round trip, and every byte is garbage for the page.
#[serde_with::skip_serializing_none]
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct GuardFrame {
    #[serde(flatten)]
    scene: GuardScene,
    /// Only with an event or once the run is over, since no count moves without an event.
    missions: Option<Vec<GuardMission>>,
    /// This and the next two come only once the run is over.
    missions_done: Option<Vec<GuardMission>>,
    best: Option<Record>,
    earned: Option<Earned>,
    can_challenge: bool,
    /// Only in a race.
    rival: Option<Rival>,
}

/// The part of a view that any tick may change.
#[derive(Serialize, TS)]
struct GuardScene {
    status: Status,
    step: u32,
    /// The fraction of the next step that has already passed.
    carry: f64,
    score: u32,
    /// What a hit's points are multiplied by.
    multiplier: u32,
    /// How near the multiplier is to rising, from 0 to 1. It is 1 at the top, and 0 where there is none.
    charge: f64,
    stars: u8,
    life: u32,
    hero: [i32; 2],
    /// The radius of the hero's spin, which a pick-up and a treat enlarge.
    reach: i32,
    /// For each walker: `x, y, state, id, kind, health, heading`. `state` and `kind` are places in the
    /// lists of `field`, and `heading` is in degrees clockwise from the right.
    walkers: Vec<i32>,
    warnings: Vec<GuardWarning>,
    wave: Option<GuardWave>,
    /// Null until a Feast is won.
    victory: Option<Victory>,
    /// The level of Feast that follows the last boss ever beaten.
    checkpoint: Option<u32>,
    table: Table,
    boss: Option<GuardBoss>,
    treats: GuardTreats,
    friend: Option<GuardFriend>,
    pickups: Vec<GuardPickup>,
    effects: Vec<GuardEffect>,
    #[ts(as = "Vec<Event>")]
    events: Events,
}

/// What never changes. The ward is in the middle.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GuardField {
    width: i32,
    height: i32,
    ring: i32,
    hero_radius: i32,
    /// The most that the hero moves in a step, on each axis.
    hero_stride: i32,
    /// The hero's least distance from the middle.
    keep_out: i32,
    pickup_radius: i32,
    steps_per_second: u32,
    /// The most that one tick counts.
    longest_tick_ms: f64,
    warning_steps: u32,
    /// How long a hit shakes the screen.
    shake_ms: u32,
    kinds: Vec<GuardKind>,
    states: Vec<State>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardKind {
    name: Kind,
    radius: i32,
    /// Its health when unhurt. A boss has more in later waves.
    health: u32,
}

/// A walker that will enter at `at`, on the edge, in `left` steps.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardWarning {
    id: i32,
    kind: Kind,
    at: [i32; 2],
    heading: i32,
    left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GuardWave {
    /// During a rest, the wave that comes next.
    number: u32,
    /// The wave that wins the run, until it is passed.
    last: Option<u32>,
    /// The steps of rest left, which are 0 once the wave has started.
    rest: u32,
    boss: bool,
    boss_kind: Option<Kind>,
    /// Who is new in this wave. If several are, the rest lasts once for each, and this names them in turn.
    #[ts(type = r#"WalkerKind | "friend" | null"#)]
    intro: Option<Newcomer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardFriend {
    at: [i32; 2],
    heading: i32,
    dizzy: bool,
}

/// A pick-up on the field, with `left` of its `steps` to go.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardPickup {
    kind: Gift,
    at: [i32; 2],
    left: u32,
    steps: u32,
}

/// A pick-up at work, with `left` of its `steps` to go.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardEffect {
    kind: Gift,
    left: u32,
    steps: u32,
}

impl GuardView {
    pub fn of(run: &Run, common: CommonFields, progress: &Progress) -> Self {
        Self {
            r#type: "guard",
            scene: GuardScene::of(run, &common, Events::default(), |_| true),
            common,
            star_scores: run.mode.star_scores(),
            max_life: FULL_LIFE,
            stride: STRIDE,
            missions: missions(run, progress),
            missions_done: missions_done(run),
            field: GuardField::new(),
        }
    }
}

impl GuardFrame {
    pub fn of(run: &Run, common: CommonFields, events: Events, progress: &Progress) -> Self {
        let over = run.status() != Status::Playing;
        let is_shown =
            |walker: &&Walker| is_near_field(walker) || run.duel.is_some_and(|duel| duel.id == walker.id);
        Self {
            missions: (over || !events.is_empty()).then(|| missions(run, progress)),
            missions_done: over.then(|| missions_done(run)),
            scene: GuardScene::of(run, &common, events, is_shown),
            best: common.name.best.filter(|_| over),
            earned: common.earned,
            can_challenge: common.can_challenge,
            rival: common.rival,
        }
    }
}

fn missions(run: &Run, progress: &Progress) -> Vec<GuardMission> {
    run.career
        .iter()
        .flat_map(Career::offered)
        .map(|(mission, count)| progress.show(mission, count))
        .collect()
}

fn missions_done(run: &Run) -> Vec<GuardMission> {
    run.career.iter().flat_map(Career::finished).map(GuardMission::done).collect()
}

impl GuardScene {
    fn of(run: &Run, common: &CommonFields, events: Events, is_shown: impl Fn(&&Walker) -> bool) -> Self {
        let (walkers, gait) = (&run.crowd.walkers, run.gait());
        let best_wave = common.name.best.and_then(|best| best.wave).unwrap_or(1);
        let warnings = walkers.iter().filter_map(|walker| warning(walker, gait));
        let feast = run.wave.filter(|_| matches!(run.mode, Mode::Feast { .. }));
        // A friend's seed opens no start.
        let reached =
            |wave: Wave| if run.borrowed.is_some() { best_wave } else { wave.number.max(best_wave) };
        let (lying, active) = (run.pickups.lying.iter(), run.pickups.active.iter());
        Self {
            status: run.status(),
            step: run.step,
            carry: f64::from(run.carry) / f64::from(PARTS),
            score: run.score,
            multiplier: run.multiplier(),
            charge: charge(run),
            stars: run.stars(),
            life: run.life,
            hero: to_page(run.hero),
            reach: to_units(run.reach()),
            walkers: walkers.iter().filter(is_shown).flat_map(row).collect(),
            warnings: warnings
                .take(if run.status() == Status::Playing { MOST_WARNINGS } else { 0 })
                .collect(),
            wave: run.wave.map(|wave| GuardWave::of(run, wave)),
            victory: run.victory(),
            checkpoint: feast.map(|wave| waves::checkpoint(reached(wave))),
            table: run.plan().map(Plan::table).unwrap_or_default(),
            boss: GuardBoss::of(run),
            treats: GuardTreats::of(run),
            friend: run.friend.map(|friend| GuardFriend {
                at: to_page(friend.at),
                heading: friend.velocity().heading(),
                dizzy: friend.dizzy > 0,
            }),
            pickups: lying
                .map(|it| GuardPickup {
                    kind: it.gift,
                    at: to_page(it.at),
                    left: it.left,
                    steps: LYING_STEPS.max(it.left),
                })
                .collect(),
            effects: active
                .map(|(&kind, &left)| GuardEffect { kind, left, steps: kind.steps().max(left) })
                .collect(),
            events,
        }
    }
}

impl GuardField {
    fn new() -> Self {
        let kind = |name: Kind| GuardKind {
            name,
            radius: to_units(name.traits().radius),
            health: name.traits().health,
        };
        Self {
            width: field::WIDTH as i32,
            height: field::HEIGHT as i32,
            ring: to_units(field::RING),
            hero_radius: to_units(hero::RADIUS),
            hero_stride: to_units(hero::STRIDE.0),
            keep_out: to_units(hero::KEEP_OUT),
            pickup_radius: to_units(pickups::RADIUS),
            steps_per_second: field::STEPS_PER_SECOND,
            longest_tick_ms: LONGEST_MS,
            warning_steps: WARNING_STEPS as u32,
            shake_ms: SHAKE_MS,
            kinds: Kind::ALL.map(kind).into(),
            states: State::ALL.into(),
        }
    }
}

impl GuardWave {
    fn of(run: &Run, wave: Wave) -> Self {
        let boss_kind = run.mode.plan(wave.number).boss();
        Self {
            number: wave.number,
            last: run.mode.last_wave().filter(|&last| wave.number <= last),
            rest: if wave.phase == Phase::Resting { wave.wait } else { 0 },
            boss: boss_kind.is_some(),
            boss_kind,
            intro: run.introduced(),
        }
    }
}

fn is_near_field(walker: &Walker) -> bool {
    let is_near = |at: i32, side: i64| (-MARGIN..=side as i32 + MARGIN).contains(&at);
    let [x, y] = to_page(walker.at);
    is_near(x, field::WIDTH) && is_near(y, field::HEIGHT)
}

fn row(walker: &Walker) -> [i32; STRIDE] {
    let [x, y] = to_page(walker.at);
    [x, y, walker.state as i32, walker.id, walker.kind as i32, walker.health as i32, walker.heading()]
}

fn warning(walker: &Walker, gait: Gait) -> Option<GuardWarning> {
    if walker.state != State::Walking || walker.is_on_field() {
        return None;
    }
    // A weaver's swings cancel out, so only the part of its stride towards the centre counts.
    let inward = (-walker.at).with_length(-walker.stride(gait).dot(walker.at) / walker.at.length());
    let outside = walker.at - walker.at.clamped(field::corner(walker.radius()));
    let steps = |gap: i64, speed: i64| gap.abs() / speed.abs().max(1);
    let left = steps(outside.0, inward.0).max(steps(outside.1, inward.1));
    (left <= WARNING_STEPS).then(|| GuardWarning {
        id: walker.id,
        kind: walker.kind,
        at: to_page((walker.at + inward * left).clamped(CORNER)),
        heading: inward.heading(),
        left: left as u32,
    })
}

fn charge(run: &Run) -> f64 {
    match run.wave {
        None => 0.0,
        Some(_) if run.multiplier() == run.treats.perks().top_multiplier => 1.0,
        Some(_) => f64::from(run.streak % STREAK_PER_RISE) / f64::from(STREAK_PER_RISE),
    }
}
