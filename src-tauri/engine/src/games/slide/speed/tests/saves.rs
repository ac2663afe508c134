use proptest::prelude::*;
use serde_json::{Value, json};

use super::{TODAY, deal, kept, player, solve, solve_on};
use crate::basics::date::Date;
use crate::games::slide::speed::Times;
use crate::games::slide::speed::times::Figures;
use crate::testing::player::Player;
use crate::{File, Game};

const SLIDE: File = File::Game(Game::Slide);

#[test]
fn a_solve_goes_on_after_a_relaunch_with_its_clock_and_its_date() {
    let mut before = player();
    (0..5).for_each(|_| _ = solve(&mut before, 8000.0));
    let taps = deal(&mut before, 3, "2027-02-01");
    before.tap(taps[0]);
    let view = before.tick(1500.25);

    let mut after = before.relaunched();
    assert_eq!(after.open(), view);
    after.tick(500.0);
    taps[1..].iter().for_each(|&cell| _ = after.tap(cell));
    let best = &kept(&after)["3"]["bests"][0];
    assert_eq!((&best["date"], &best["result"]["ms"]), (&json!("2027-02-01"), &json!(2000)));
    assert_eq!(after.relaunched().tick(0.0), after.tick(0.0));
}

#[test]
fn a_solve_that_a_restore_brings_back_is_not_counted_again() {
    let mut player = player();
    let taps = deal(&mut player, 3, TODAY);
    player.tap(taps[0]);
    let backup = player.relaunched();
    taps[1..].iter().for_each(|&cell| _ = player.tap(cell));
    solve(&mut player, 9000.0);
    let before = kept(&player);

    player.engine.restore(backup.engine, &[]);
    player.start(json!({"speed": {"side": 3}, "fresh": true}));
    assert_eq!(kept(&player), before);
}

#[test]
fn a_restore_keeps_the_bests_of_both_and_the_series_that_was_played_later() {
    let mut ours = player();
    (0..7).for_each(|_| _ = solve_on(&mut ours, "2027-01-01", Some(10_000.0)));
    let mut theirs = Player { engine: crate::Engine::new(2), game: Game::Slide };
    for ms in [9000.0, 20_000.0, 20_000.0, 20_000.0, 20_000.0] {
        solve_on(&mut theirs, "2027-01-02", Some(ms));
    }
    ours.engine.restore(theirs.relaunched().engine, &[]);
    let merged = kept(&ours);
    let times = &merged["3"];
    assert_eq!((&times["ao5"]["current"], &times["ao5"]["best"]["ms"]), (&json!(20_000), &json!(10_000)));
    assert_eq!(
        (&times["bests"][0]["result"]["ms"], &times["bests"][1]["date"]),
        (&json!(9000), &json!("2027-01-01"))
    );
    ours.engine.restore(theirs.engine, &[]);
    assert_eq!(kept(&ours), merged);
}

#[test]
fn what_a_size_keeps_stays_small() {
    let mut times = Times::default();
    for nth in 0..1000 {
        let result = Figures { ms: 999_000 - 10 * nth, moves: 999 };
        times.add(u32::MAX - nth, Date::parse(TODAY).ok(), Some(result));
    }
    assert!(json!(times).to_string().len() < 1400);
}

#[test]
fn a_damaged_solve_is_refused() {
    let mut player = player();
    let taps = deal(&mut player, 3, TODAY);
    player.tap(taps[0]);
    let save = player.engine.snapshot(SLIDE).into_json();
    let loads = |changes: Value| {
        let mut save = save.clone();
        let run = save["rounds"][0]["round"]["run"].as_object_mut().unwrap();
        run.extend(changes.as_object().unwrap().clone());
        super::player().engine.load(SLIDE, save).is_ok()
    };
    assert!(loads(json!({"moves": u32::MAX})));
    for changes in [
        json!({"board": "slide:3x3:2,1,3,4,5,6,7,8,0"}),
        json!({"board": "slide:2x2:1,2,0,3"}),
        json!({"board": "slide:2x2:1,2,0,3", "deal": "slide:2x2:1,2,0,3"}),
        json!({"deal": "slide:3x3:1,2,3,4,5,6,7,8,0"}),
        json!({"deal": ""}),
        json!({"elapsedMs": -1}),
        json!({"elapsedMs": 1e300}),
        json!({"moves": 0}),
    ] {
        assert!(!loads(changes.clone()), "{changes}");
    }
}

/// A day and a time for each solve, of which some are abandoned.
type Solves = Vec<(i32, Option<u32>)>;

fn solves() -> impl Strategy<Value = Solves> {
    prop::collection::vec((0..3, prop::option::weighted(0.9, 1..30_u32)), 0..20)
}

fn after(times: &Times, device: u32, solves: &Solves) -> Times {
    let mut times = times.clone();
    for (id, &(day, time)) in (device * 100..).zip(solves) {
        let date = Date::from_number(740_000 + day);
        times.add(id, date, time.map(|time| Figures { ms: time * 10, moves: 20 }));
    }
    times
}

fn merged(ours: &Times, theirs: &Times) -> Times {
    let mut merged = ours.clone();
    merged.merge(serde_json::from_value(json!(theirs)).unwrap());
    merged
}

proptest! {
    #[test]
    fn copies_merge_to_the_same_in_any_order_and_no_best_falls(shared in solves(), own in [solves(), solves(), solves()]) {
        let old = after(&Times::default(), 0, &shared);
        let [a, b, c] = [0, 1, 2].map(|device| after(&old, device + 1, &own[device as usize]));
        let both = merged(&a, &b);
        prop_assert_eq!(&both, &merged(&b, &a));
        prop_assert_eq!(&both, &merged(&both, &b));
        prop_assert_eq!(merged(&both, &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&a, &old), &a, "an old backup changes nothing");
        for pointer in ["/bests/0/result/ms", "/bests/9/result/ms", "/ao5/best/ms", "/ao12/best/ms"] {
            let ms = |times: &Times| json!(times).pointer(pointer).and_then(Value::as_u64).unwrap_or(u64::MAX);
            prop_assert!(ms(&both) <= ms(&a).min(ms(&b)));
        }
    }
}
