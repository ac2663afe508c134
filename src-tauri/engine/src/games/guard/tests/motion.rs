//! Geometry against slow, obvious twins, and the same run at every refresh rate.

use super::*;
use crate::games::guard::crowd::Crowd;
use crate::games::guard::dice::Throw;
use crate::games::guard::point::passes_within;
use crate::games::guard::walker::State;
use crate::games::guard::{field, hero};
use crate::progress::Records;
use crate::slots::Round;
use crate::testing::guard_players::{Pilot, Script, every_treat};

fn throw() -> Throw {
    begin(FEAST, 9).dice.throw()
}

fn anywhere(throw: &mut Throw, x: i64, y: i64) -> Point {
    Point::units(throw.roll(-x..=x), throw.roll(-y..=y))
}

#[test]
fn the_hero_keeps_its_limits_and_always_gets_round_the_ward() {
    let (mut throw, mut at) = (throw(), hero::START);
    for trip in 0..6000 {
        let target = match trip % 4 {
            0 => anywhere(&mut throw, 500, 800),
            1 => anywhere(&mut throw, 170, 170),
            2 => -at,
            _ => anywhere(&mut throw, 1, 1),
        };
        for _ in 0..100 {
            let to = hero::moved(at, target);
            assert!(
                (to - at).fits(Point::units(20, 20)) && to.fits(Point::units(450, 750)),
                "{at:?} to {to:?}"
            );
            assert!(to.length() >= 150 * UNIT, "{to:?}");
            at = to;
        }
        assert_eq!(hero::moved(at, target), at, "it comes to rest for {target:?}");
        let goal = target.clamped(Point::units(450, 750));
        let shortfall = if hero::may_stand_at(goal) { 0 } else { 152 * UNIT - goal.length() };
        assert!((at - goal).is_within(shortfall), "{at:?} stuck short of {goal:?}");
    }
}

#[test]
fn a_sweep_agrees_with_many_small_moves() {
    let mut throw = throw();
    for _ in 0..3000 {
        let from = anywhere(&mut throw, 150, 150);
        let to = from + anywhere(&mut throw, 60, 60);
        let nearest = (0..=256).map(|part| (from + (to - from) * part / 256).length()).min().unwrap();
        assert!(passes_within(from, to, nearest + 4));
        assert!(nearest < UNIT || !passes_within(from, to, nearest - UNIT / 4));
    }
}

#[test]
fn headings_agree_with_the_arc_tangent() {
    for degrees in 0..360 {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        assert_eq!(Point((cos * 1e5) as i64, (sin * 1e5) as i64).heading(), degrees);
    }
}

#[test]
fn a_point_towards_a_heading_agrees_with_the_sine() {
    for degrees in -360..720 {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let exact = Point((cos * 1e5) as i64, (sin * 1e5) as i64);
        assert!((Point::towards(degrees.into(), 100_000) - exact).fits(Point(200, 200)), "{degrees}");
    }
}

#[test]
fn cells_find_the_same_collisions_as_trying_every_pair() {
    let (mut throw, mut found) = (throw(), 0);
    for size in 0..120 {
        let beyond = size as i64 % 3 * 45 * UNIT;
        let mut crowd = Crowd::default();
        for _ in 0..size {
            let (kind, state) =
                (Kind::ALL[throw.roll(0..=8) as usize], State::ALL[throw.roll(0..=3) as usize]);
            crowd.add(Walker { state, ..Walker::new(kind, anywhere(&mut throw, 650, 950), Point(0, 0)) });
        }
        let all = &crowd.walkers;
        let hits = |flyer: &Walker, walker: &Walker| {
            let touch = (flyer.at - walker.at).is_within(flyer.radius() + walker.radius() + beyond);
            touch && flyer.state == State::Flying && walker.can_be_hit()
        };
        let expected: Vec<_> =
            (0..size).filter(|&index| all.iter().any(|flyer| hits(flyer, &all[index]))).collect();
        let collisions = crowd.collisions(beyond);
        assert!(collisions.iter().all(|(index, flyer)| hits(flyer, &all[*index])));
        assert_eq!(collisions.iter().map(|&(index, _)| index).collect::<Vec<_>>(), expected);
        found += expected.len();
    }
    assert!(found > 300, "{found}");
}

/// Plays a run to its end with a finger that moves six times a second, which is on a frame at every rate.
/// Gives the finger's places, and what happened.
fn record(run: &mut Run) -> (Vec<Option<[f64; 2]>>, Vec<Event>) {
    let (mut pilot, mut targets, mut happened) = (Pilot::new(Script::Reacting(0)), Vec::new(), Vec::new());
    while run.status() == Status::Playing {
        let target = pilot.target(run).map(|at| field::to_page(at).map(f64::from));
        targets.push(target);
        for _ in 0..10 {
            happened.extend(run.tick(1000.0 / 60.0, target).0);
        }
    }
    (targets, happened)
}

#[test]
fn every_refresh_rate_and_a_save_give_the_same_run_with_every_treat_and_boss() {
    let mut happened = String::new();
    for (first, seed) in (0..4).flat_map(|seed| [(5, seed), (10, seed), (15, seed)]) {
        let mut start = begin(Mode::Feast { first }, seed);
        start.treats.held = every_treat();
        // So jerky a finger is soon stuck behind the friend, so half the runs do without it.
        start.friend.take_if(|_| seed % 2 == 0);
        start.catch_up(&Records::new::<Progress>());
        let mut usual = start.clone();
        let (targets, events) = record(&mut usual);
        happened += &serde_json::to_string(&events).unwrap();

        for hertz in [30, 60, 90, 120, 144] {
            let mut run = start.clone();
            for (nth, &target) in targets.iter().enumerate() {
                for frame in 0..hertz / 6 {
                    run.tick(1000.0 / f64::from(hertz), target);
                    if (nth % 17, frame) == (0, 2) {
                        run = Run::load(serde_json::from_value(json!(run.save())).unwrap()).unwrap();
                    }
                }
            }
            assert_eq!(run, usual, "from wave {first} at {hertz} Hz");
        }
    }

    let bosses = ["king", "trolley", "wok"].map(|kind| format!(r#""bossBeaten","kind":"{kind}""#));
    let moves = ["summon", "leap", "wheel", "charge", "turn"].map(|it| format!(r#""move":"{it}","at""#));
    let treats = ["tangyuan", "cracker", "sesame", "lid", "chilli"].map(|treat| format!(r#""by":"{treat}""#));
    let others =
        [r#""heavy":true"#, r#""treatFired","kind":"packet""#, "treatTaken", "missionDone"].map(String::from);
    let signs = [&bosses[..], &moves, &treats, &others].concat();
    assert_eq!(signs.iter().filter(|&sign| !happened.contains(sign)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_tick_carries_its_remainder_and_counts_at_most_100_ms() {
    let mut run = begin(FEAST, 0);
    let after = [12.5, 12.5, 0.0, 3_600_000.0].map(|ms| {
        run.tick(ms, None);
        json!([run.step, view(&run)["carry"]])
    });
    assert_eq!(json!(after), json!([[0, 0.75], [1, 0.5], [1, 0.5], [7, 0.5]]));
}

#[test]
fn every_walker_is_announced_near_where_it_enters() {
    for mode in [Mode::Classic, Mode::Feast { first: 4 }] {
        let (mut run, mut warned, mut entered) = (begin(mode, 5), std::collections::BTreeMap::new(), 0);
        for _ in 0..1900 {
            for warning in view(&run)["warnings"].as_array().unwrap() {
                warned.insert(warning["id"].as_i64().unwrap() as i32, warning.clone());
            }
            let outside: Vec<_> = run.crowd.hungry().filter(|it| !it.is_on_field()).map(|it| it.id).collect();
            (run.life, run.treats.offer) = (150, None);
            advance(&mut run, 1, None);
            for walker in run.crowd.hungry().filter(|it| it.is_on_field() && outside.contains(&it.id)) {
                let at = field::from_page(serde_json::from_value(warned[&walker.id]["at"].clone()).unwrap());
                assert!((at - walker.at).is_within(2 * walker.radius()));
                entered += 1;
            }
        }
        assert!(entered >= 3);
    }
}
