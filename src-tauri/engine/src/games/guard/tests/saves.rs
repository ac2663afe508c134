//! A snapshot resumes exactly, and no damage to one gets through to a panic.

use super::*;
use crate::ErrorKind;
use crate::games::guard::bosses::duel::Stage;
use crate::games::guard::treats::Treat;
use crate::progress::Records;
use crate::slots::Round;
use crate::testing::guard_players::{MIDDLING, Pilot, QUICK, every_treat};

fn load(json: Value) -> Option<Run> {
    Run::load(serde_json::from_value(json).ok()?).ok()
}

fn played(mode: Mode, steps: u32) -> Run {
    let (mut run, mut pilot) = (begin(mode, 6), Pilot::new(QUICK));
    run.catch_up(&Records::new::<Progress>());
    for _ in 0..steps {
        let target = pilot.target(&run);
        advance(&mut run, 1, target);
    }
    run
}

#[test]
fn every_position_of_a_run_loads_and_plays_on_the_same() {
    for mode in every_mode().into_iter().chain([daily("2027-01-04"), Mode::Feast { first: 51 }]) {
        let (mut run, mut resumed, mut pilot) = (begin(mode, 6), begin(mode, 6), Pilot::new(MIDDLING));
        while run.status() == Status::Playing && run.step < 15_000 {
            let target = pilot.target(&run);
            assert_eq!(advance(&mut run, 1, target), advance(&mut resumed, 1, target));
            assert_eq!(run.check(), Ok(()), "{run:?}");
            if run.step % 499 == 0 {
                resumed = load(json!(resumed.save())).unwrap();
            }
        }
        assert_eq!(run, resumed);
    }
}

#[test]
fn a_thousand_walkers_save_in_under_70_kb() {
    let run = played(Mode::Practice { walkers: 1000 }, 600);
    assert!(json!(run.save()).to_string().len() < 70_000);
    assert_eq!(load(json!(run.save())), Some(run));
}

#[test]
fn a_run_from_a_release_with_other_tuning_plays_on() {
    let changes: [(Mode, Change); 11] = [
        (FEAST, |run| run.treats.held = [Treat::Lid, Treat::Tea].repeat(9)),
        (FEAST, |run| run.treats.owed = u32::MAX),
        (FEAST, |run| run.crowd.walkers.iter_mut().for_each(|walker| walker.health *= 50)),
        (FEAST, |run| run.life = 400),
        (FEAST, |run| run.hero = Point::units(0, 100)),
        (FEAST, |run| run.wave.as_mut().unwrap().cue = 99),
        (FEAST, |run| run.wave.as_mut().unwrap().wait = 5000),
        (Mode::Feast { first: 3 }, |run| run.friend.as_mut().unwrap().dizzy = 1000),
        (FEAST, |run| run.pickups.active = [(crate::games::guard::pickups::Gift::Big, 9000)].into()),
        (daily("2027-01-04"), |run| run.wave.as_mut().unwrap().number = 6),
        (Mode::Classic, |run| run.crowd.walkers.truncate(1)),
    ];
    for (index, (mode, change)) in changes.into_iter().enumerate() {
        let mut run = played(mode, 100);
        change(&mut run);
        let mut run = Run::load(run).unwrap_or_else(|error| panic!("change {index}: {error}"));
        advance(&mut run, 60, None);
        assert_eq!(view(&run)["step"], 160, "change {index}");
    }
}

#[test]
fn a_king_from_before_bosses_had_moves_takes_them_up_at_any_table() {
    let mut saved = json!(scene(&[(Kind::King, 0, 400)]));
    saved["wave"]["number"] = json!(10);
    assert!(saved.as_object_mut().unwrap().remove("duel").is_some());
    let mut run = load(saved).unwrap();
    assert_eq!(json!([view(&run)["table"], view(&run)["boss"]["kind"]]), json!(["market", "king"]));
    assert!(advance(&mut run, 1, None).iter().any(|event| matches!(event, Event::BossWarned { .. })));
}

#[test]
fn an_offer_that_was_saved_with_a_clock_waits_to_be_taken() {
    for (phase, number) in [("resting", 2), ("attacking", 2), ("resting", 16), ("attacking", 21)] {
        let mut saved = json!(played(FEAST, 100));
        saved["wave"] = json!({"cue": 0, "number": number, "perfect": true, "phase": phase, "wait": 9});
        saved["crowd"]["walkers"] = json!([]);
        let treats = ["pin", "noodle", "lid"];
        saved["treats"] =
            json!({"offer": {"treats": treats, "at": [0, -512_000], "left": 3, "belated": false}});
        let mut run = load(saved).unwrap();
        advance(&mut run, 600, None);
        let (_, at) = run.treats.offer.unwrap().places().next().unwrap();
        advance(&mut run, 120, Some(at));
        assert_eq!(run.treats.held, [Treat::Pin]);
        assert_ne!(run.crowd.walkers, [], "{phase} in wave {number}");
    }
}

/// A boss in mid move, with every treat at work and an offer on the field.
fn crowded(first: u32) -> Run {
    let (mut run, mut pilot) = (played(Mode::Feast { first }, 0), Pilot::new(QUICK));
    run.treats.held = every_treat();
    while run.duel.is_none_or(|duel| duel.stage != Stage::Acting) {
        let target = pilot.target(&run);
        advance(&mut run, 1, target);
    }
    run.make_offer(&mut Events::default());
    run
}

type Change = fn(&mut Run);

#[test]
fn a_snapshot_that_could_not_be_played_is_refused() {
    let breaks: [(Mode, Change); 8] = [
        (Mode::Classic, |run| run.score = u32::MAX),
        (Mode::Classic, |run| run.hero = Point::units(9000, 0)),
        (Mode::Classic, |run| run.crowd.walkers[0].kind = Kind::King),
        (Mode::Classic, |run| run.crowd.walkers[0].id = 2),
        (Mode::Classic, |run| run.mode = FEAST),
        (Mode::Classic, |run| run.treats.held = every_treat()),
        (FEAST, |run| run.wave.as_mut().unwrap().phase = Phase::Won),
        (Mode::Practice { walkers: 5 }, |run| run.mode = Mode::Practice { walkers: usize::MAX }),
    ];
    for (index, (mode, damage)) in breaks.into_iter().enumerate() {
        let mut run = begin(mode, 0);
        damage(&mut run);
        assert_eq!(
            Run::load(run).map_err(|error| error.kind()),
            Err(ErrorKind::SaveDamaged),
            "break {index}"
        );
    }
}

/// The JSON pointers of all the numbers in `json`.
fn numbers(json: &Value, path: &str) -> Vec<String> {
    let inner = |key: &dyn std::fmt::Display, value| numbers(value, &format!("{path}/{key}"));
    match json {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().take(8).enumerate().flat_map(|(key, it)| inner(&key, it)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| inner(key, it)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn any_extreme_number_is_refused_or_harmless() {
    let extremes =
        [0, 1, -1, 255, 9999, 102_400, 5_120_000, i32::MAX.into(), u32::MAX.into(), i64::MAX, i64::MIN];
    let (mut accepted, mut refused) = (0, 0);
    let plain = [Mode::Classic, Mode::Feast { first: 2 }, Mode::Practice { walkers: 3 }]
        .map(|mode| played(mode, 620));
    for mut run in plain.into_iter().chain([5, 10, 15].map(crowded)) {
        run.treats.puddles.truncate(1);
        run.crowd.walkers.truncate(3);
        let saved = json!(run);
        for path in numbers(&saved, "") {
            for extreme in extremes {
                let mut damaged = saved.clone();
                *damaged.pointer_mut(&path).unwrap() = json!(extreme);
                let Some(mut run) = load(damaged) else {
                    refused += 1;
                    continue;
                };
                accepted += 1;
                view(&run);
                for target in [[0.0, 0.0], [1000.0, 800.0], [500.0, 1600.0]].repeat(10) {
                    run.tick(100.0, Some(target));
                }
                view(&run);
            }
        }
    }
    assert!(accepted > 300 && refused > 300, "{accepted} and {refused}");
}
