//! Guard through the engine's commands, as the page sees it.

use super::*;
use crate::games::guard::field::to_page;
use crate::testing::guard_players::{Pilot, QUICK};
use crate::testing::player::Player;
use crate::{Action, ErrorKind, File, Urgency};

fn started(setup: Value) -> Player {
    let mut player = Player::new(Game::Guard);
    player.start(setup);
    player
}

fn lose(player: &mut Player) -> Value {
    let mut view = player.tick(100.0);
    while view["status"] != "lost" {
        let target = serde_json::from_value(view["treats"]["offered"][0]["at"].clone()).unwrap();
        view = player.act(Action::Tick { ms: 100.0, target });
    }
    view
}

fn summary(player: &Player) -> Value {
    json!(player.engine.overview(None).unwrap())["games"]["guard"].take()
}

/// Plays the current round up to the step that brings `event`, which is left for a tick to take.
fn play_until(player: &mut Player, event: impl Fn(&Event) -> bool) -> Value {
    let mut saved = player.save();
    let round = &mut saved["rounds"][0]["round"];
    let (mut run, mut pilot): (Run, _) = (serde_json::from_value(round.take()).unwrap(), Pilot::new(QUICK));
    let target = loop {
        let (target, mut next) = (pilot.target(&run), run.clone());
        if advance(&mut next, 1, target).iter().any(&event) {
            break target;
        }
        assert!(next.life > 0);
        run = next;
    };
    *round = json!(run);
    player.load(File::Game(Game::Guard), saved).unwrap();
    player.engine.take_urgency();
    player.act(Action::Tick { ms: 1000.0 / 60.0, target: target.map(|at| to_page(at).map(f64::from)) })
}

#[test]
fn a_new_player_opens_the_first_wave_of_feast() {
    let view = Player::new(Game::Guard).open();
    let figures = ["game", "pack", "level", "status", "step", "stride", "checkpoint"].map(|name| &view[name]);
    assert_eq!(json!(figures), json!(["guard", "feast", 1, "playing", 0, 7, 1]));
}

#[test]
fn a_run_has_no_restart_and_classic_no_second_level() {
    let mut player = started(json!({"level": 1}));
    assert_eq!(player.try_act(Action::Restart).unwrap_err().kind(), ErrorKind::Unsupported);
    assert_eq!(player.try_start(json!({"level": 2})).unwrap_err().kind(), ErrorKind::BadLevel);
}

#[test]
fn a_target_far_off_the_field_is_clamped() {
    let mut player = started(json!({"level": 1}));
    let views = [(); 9].map(|()| player.act(Action::Tick { ms: 100.0, target: Some([-1e300, 1e300]) }));
    assert_eq!(views[8]["hero"], json!([50, 1550]));
}

#[test]
fn a_tick_is_saved_soon_and_a_loss_at_once() {
    let mut player = started(json!({"level": 1}));
    player.engine.take_urgency();
    for (ms, urgency) in [(1.0, Urgency::Unchanged), (20.0, Urgency::Soon)] {
        player.tick(ms);
        assert_eq!(player.engine.take_urgency(), urgency);
    }
    let lost = lose(&mut player);
    assert_eq!(player.engine.take_urgency(), Urgency::Now);
    assert_eq!((&lost["score"], &lost["best"]), (&json!(0), &json!(null)), "no point, no record");
    assert_eq!(player.tick(100.0)["step"], lost["step"]);
    assert_eq!(player.engine.take_urgency(), Urgency::Unchanged);
}

#[test]
fn a_retry_takes_a_new_seed_except_in_the_daily() {
    for (setup, same) in
        [(json!({"level": 6, "pack": "feast"}), false), (json!({"daily": "2027-01-31"}), true)]
    {
        let mut player = started(setup);
        let first = lose(&mut player);
        let again = player.retry();
        assert_eq!(json!([again["step"], again["life"]]), json!([0, 150]));
        let second = lose(&mut player);
        assert_eq!(second["wave"], first["wave"]);
        assert_eq!(second["walkers"] == first["walkers"], same);
    }
}

#[test]
fn beating_a_boss_opens_the_wave_after_it() {
    let mut player = started(json!({"level": 5, "pack": "feast"}));
    assert_eq!(player.tick(100.0)["checkpoint"], 1);
    let view = play_until(&mut player, |event| matches!(event, Event::WaveCleared { .. }));
    assert_eq!(player.engine.take_urgency(), Urgency::Now);
    let best = player.look()["best"].take();
    assert_eq!(json!([view["checkpoint"], best["wave"], best["score"]]), json!([6, 6, view["score"]]));

    let opens =
        |view: &Value| view["events"].as_array().unwrap().iter().find_map(|it| it.get("opens").cloned());
    assert_eq!(opens(&view), Some(json!(6)));
    player.retry();
    let again = play_until(&mut player, |event| matches!(event, Event::WaveCleared { .. }));
    assert_eq!(opens(&again), Some(Value::Null));

    let mut player = player.relaunched();
    assert_eq!(player.unlocked("feast"), 6);
    assert_eq!(player.start(json!({"level": 1, "pack": "feast"}))["checkpoint"], 6);
    assert_eq!(player.start(json!({"level": 6, "pack": "feast"}))["wave"]["number"], 6);
}

#[test]
fn a_won_daily_is_on_disk_before_the_tick_answers() {
    let mut player = started(json!({"daily": "2027-01-04"}));
    let view = play_until(&mut player, |event| *event == Event::Won);
    assert_eq!(player.engine.take_urgency(), Urgency::Awaited);
    assert_eq!(json!([view["status"], view["wave"]["number"], view["wave"]["last"]]), json!(["won", 5, 5]));
    assert_eq!(summary(&player.relaunched())["dailies"]["stars"], view["stars"]);
}

#[test]
fn clearing_wave_15_is_a_victory_that_waits_through_a_kill_and_then_goes_on() {
    let mut player = started(json!({"level": 15, "pack": "feast"}));
    assert_eq!(json!([player.look()["wave"]["last"], player.look()["victory"]]), json!([15, null]));
    let view = play_until(&mut player, |event| *event == Event::Victory);
    assert_eq!(player.engine.take_urgency(), Urgency::Awaited);
    assert_eq!(
        json!([view["status"], view["victory"], view["wave"]["last"]]),
        json!(["playing", "fresh", null])
    );

    let mut player = player.relaunched();
    assert_eq!(player.open()["victory"], "fresh");
    let lost = lose(&mut player);
    assert_eq!(json!([lost["victory"], lost["wave"]["number"]]), json!(["past", 16]));
    assert_eq!(player.start(json!({"level": 16, "pack": "feast"}))["victory"], Value::Null);
}

#[test]
fn practice_has_chains_but_no_loss_or_record() {
    let mut run = begin(Mode::Practice { walkers: 1000 }, 0);
    let events = advance(&mut run, 900, Some(Point::units(0, 400)));
    assert!(events.iter().any(|event| matches!(event, Event::Chain(_))));
    assert!(events.iter().any(|event| matches!(event, Event::Bite { damage: 0, .. })));
    assert_eq!((run.life, run.crowd.walkers.len()), (150, 1000));

    let mut player = started(json!({"custom": {"walkers": 1000}}));
    player.tick(100.0);
    let view = player.look();
    assert_eq!((view["walkers"].as_array().unwrap().len(), &view["best"]), (7000, &Value::Null));
    assert_eq!(summary(&player)["packs"][0]["won"], 0);
}
