//! Which wins of a daily were at the first try with no help.

use std::collections::BTreeMap;

use dimsum_engine::{Action, Engine, File, Game, Part};
use serde_json::{Value, json};

use crate::testing::Player;

const DAY: &str = "2027-01-04";

fn playing(game: Game) -> Player {
    Player::playing(game, json!({"daily": DAY}))
}

/// A first try at Flip's daily, with two moves made that leave the board as it was dealt.
fn begun() -> Player {
    let mut player = playing(Game::Flip);
    player.taps(&[0, 0]);
    player
}

/// Wins the daily from its deal, by the hints that another player gets, and says whether that has the mark.
fn wins_first(player: &mut Player) -> bool {
    let mut view = player.start(json!({"daily": DAY, "keep": false}));
    let is_promised = view["firstTry"] == true || is_marked(player);
    let mut friend = Player::playing(player.game, json!({"code": view["code"]}));
    while view["status"] == "playing" {
        let cells: Vec<usize> =
            serde_json::from_value(friend.act(Action::Hint)["hint"]["cells"].take()).unwrap();
        friend.taps(&cells);
        view = player.taps(&cells);
    }
    assert_eq!(view["status"], "won");
    assert_eq!(is_marked(player), is_promised, "the view said so beforehand");
    is_marked(player)
}

fn is_marked(player: &Player) -> bool {
    player.summary()["dailies"]["firstTry"] == 1
}

fn leave(player: &mut Player) {
    player.start(json!({"daily": "2027-01-05"}));
}

fn backup(player: &Player) -> Engine {
    player.relaunched().engine
}

/// Writes the parts that the engine has asked for to `disk`, and opens what is there.
fn killed(player: &mut Player, disk: &mut BTreeMap<Part, Value>) -> Player {
    for part in player.engine.take_unsaved() {
        disk.insert(part, player.engine.snapshot_part(part).into_json());
    }
    let mut next = Player::new(player.game);
    for (&part, json) in disk.iter() {
        assert!(next.engine.load_part(part, json.clone()).unwrap().is_whole());
    }
    next
}

#[test]
fn only_a_first_attempt_with_no_help_is_marked_whenever_the_app_is_killed() {
    type Step = fn(&mut Player);
    let moves: Step = |player| _ = player.taps(&[0, 0]);
    let retry: Step = |player| _ = player.retry();
    let undo: Step = |player| _ = player.act(Action::Undo);
    let restart: Step = |player| _ = player.act(Action::Restart);
    let hint: Step = |player| _ = player.act(Action::Hint);
    let fresh: Step = |player| _ = player.start(json!({"daily": DAY, "fresh": true}));
    let level: Step = |player| _ = player.start(json!({"level": 3}));
    let cases: [(&str, &[Step], bool); 13] = [
        ("straight", &[], true),
        ("with undo", &[moves, undo, undo], true),
        ("around a level", &[moves, level, moves, restart], true),
        ("only looked at", &[leave], true),
        ("begun again before any move", &[restart, retry, fresh], true),
        ("restarted", &[moves, restart], false),
        ("restarted, and that undone", &[moves, restart, undo], false),
        ("retried", &[moves, retry], false),
        ("retried twice", &[moves, retry, retry], false),
        ("started afresh", &[moves, fresh], false),
        ("left for another day's", &[moves, leave], false),
        ("with a hint", &[hint], false),
        ("afresh after a hint and no move", &[hint, retry], false),
    ];
    for (name, steps, expected) in cases {
        let (mut player, mut disk) = (playing(Game::Flip), BTreeMap::new());
        for step in steps {
            step(&mut player);
            player = killed(&mut player, &mut disk);
        }
        assert_eq!(wins_first(&mut player.relaunched()), expected, "{name}, from whole files");
        assert_eq!(wins_first(&mut player), expected, "{name}");
        assert_eq!(is_marked(&killed(&mut player, &mut disk)), expected, "{name}, after the win");
        assert_eq!(player.save()["progress"]["tried"], json!([]), "{name}");
    }
}

#[test]
fn going_on_after_time_ran_out_is_no_first_try() {
    assert!(wins_first(&mut playing(Game::Link)));
    let mut player = playing(Game::Link);
    assert_eq!(player.tick(3_600_000.0)["status"], "lost");
    player.act(Action::Untimed);
    assert!(!wins_first(&mut player));
}

#[test]
fn a_run_that_is_lost_is_a_try() {
    let is_clean = |player: &Player| player.save()["rounds"][0]["clean"] == true;
    let mut player = playing(Game::Guard);
    player.tick(100.0);
    assert!(is_clean(&player));
    while player.tick(100.0)["status"] == "playing" {}
    assert!(!is_clean(&player));
    player.retry();
    assert_eq!(player.save()["progress"]["tried"], json!([DAY]));
}

#[test]
fn a_replay_neither_gains_the_mark_nor_loses_it() {
    let mut helped = playing(Game::Flip);
    helped.win_by_hints();
    assert!(!wins_first(&mut helped));
    let mut first = playing(Game::Flip);
    assert!(wins_first(&mut first));
    first.retry();
    assert_eq!(first.win_by_hints()["best"]["firstTry"], true);
}

#[test]
fn a_restore_keeps_a_mark_from_either_side() {
    let (mut first, mut helped) = (playing(Game::Flip), playing(Game::Flip));
    wins_first(&mut first);
    helped.win_by_hints();
    let of_helped = backup(&helped);
    helped.merge(backup(&first), true);
    first.merge(of_helped, true);
    assert!(is_marked(&first) && is_marked(&helped));
}

#[test]
fn a_first_try_moves_between_devices() {
    let (mut phone, mut tablet) = (begun(), Player::new(Game::Flip));
    tablet.merge(backup(&phone), true);
    tablet.taps(&[1, 1]);
    phone.merge(backup(&tablet), true);
    assert!(wins_first(&mut phone) && wins_first(&mut tablet));
}

#[test]
fn a_restore_brings_no_first_try_back_and_tells_of_tries_elsewhere() {
    let restart: fn(&mut Player) = |player| _ = player.act(Action::Restart);
    for give_up in [|player: &mut Player| _ = player.retry(), leave, restart] {
        let mut player = begun();
        let early = backup(&player);
        give_up(&mut player);
        let mut elsewhere = Player { engine: Engine::new(2), game: Game::Flip };
        elsewhere.start(json!({"daily": DAY}));
        elsewhere.taps(&[1, 1]);
        elsewhere.merge(backup(&player), false);
        player.merge(early, true);
        assert!(!wins_first(&mut player) && !wins_first(&mut elsewhere));
    }
}

#[test]
fn a_round_of_format_1_is_no_first_try_and_neither_is_the_one_after_it() {
    let save: Value = serde_json::from_str(include_str!("../../../../tests/saves/v1/flip.json")).unwrap();
    let mut player = Player::new(Game::Flip);
    player.load(File::Game(Game::Flip), save).unwrap();
    let day = player.start(json!({"slot": "daily"}))["daily"].take();
    assert!(player.save()["rounds"].as_array().unwrap().iter().all(|round| round["clean"].is_null()));
    player.retry();
    assert_eq!(player.win_unaided(json!({"daily": day}))["best"]["firstTry"], Value::Null);
    assert!(!is_marked(&player));
}

#[test]
fn a_daily_that_stays_on_its_own_device_keeps_its_first_try() {
    let (mut phone, mut tablet) = (begun(), Player { engine: Engine::new(2), game: Game::Flip });
    leave(&mut tablet);
    tablet.tap(0);
    tablet.merge(backup(&phone), false);
    phone.merge(backup(&tablet), false);
    assert!(wins_first(&mut phone));
}
