//! Which round `open` and `start` give, and which they keep.

use dimsum_engine::{Action, ErrorKind, Game};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{GAMES, assert_has};

fn one_for_each_slot() -> [Value; 4] {
    [
        json!({"level": 5}),
        json!({"level": 20, "pack": "puzzles"}),
        json!({"daily": "2027-01-04"}),
        json!({"custom": {"cols": 6, "rows": 4}}),
    ]
}

fn with(mut setup: Value, flag: &str) -> Value {
    setup[flag] = true.into();
    setup
}

#[test]
fn a_new_player_opens_level_1_and_home_resumes_the_last_game() {
    let mut player = Player::new(Game::Link);
    assert_has!(player.home(), {"resume": null});
    for game in GAMES {
        player.game = game;
        assert_has!(player.open(), {"game": game, "level": 1, "status": "playing"});
        assert_has!(player.relaunched().home(), {"resume": game});
    }
    player.game = Game::Flip;
    player.tick(1000.0);
    assert_has!(player.home(), {"resume": "guard"});
    player.tap(0);
    assert_has!(player.home(), {"resume": "flip"});
}

#[test]
fn trying_one_kind_of_round_never_discards_another() {
    let mut player = Player::new(Game::Flip);
    let views = one_for_each_slot().map(|setup| {
        player.start(with(setup, "keep"));
        player.tap(0);
        player.look()
    });
    let mut player = player.relaunched();
    assert_eq!(player.summary()["unfinished"].as_array().unwrap().len(), 4);
    assert_eq!(player.open(), views[3]);
    for (setup, view) in one_for_each_slot().into_iter().zip(views).take(3) {
        assert_eq!(player.start(setup), view);
        assert_eq!(player.open(), view);
    }
}

#[test]
fn fresh_begins_again_and_keep_refuses_to() {
    for setup in one_for_each_slot() {
        let mut player = Player::playing(Game::Flip, setup.clone());
        let fresh = with(setup, "fresh");
        let careful = with(fresh.clone(), "keep");
        player.start(careful.clone());
        player.tap(0);
        assert_eq!(player.refusal(|player| player.try_start(careful)), ErrorKind::WouldReplace);
        assert_has!(player.start(fresh), {"moves": 0, "canUndo": false});
    }
}

#[test]
fn another_round_of_the_same_kind_takes_the_slot() {
    for (first, second) in [
        (json!({"level": 5}), json!({"level": 6})),
        (json!({"daily": "2027-01-04"}), json!({"daily": "2027-01-05"})),
        (json!({"custom": {}}), json!({"custom": {}})),
        (json!({"custom": {}}), json!({"code": "flip:2x2:0000"})),
    ] {
        let mut player = Player::playing(Game::Flip, first.clone());
        player.tap(0);
        let careful = with(second.clone(), "keep");
        assert_eq!(player.refusal(|player| player.try_start(careful)), ErrorKind::WouldReplace);
        assert_has!(player.start(second), {"moves": 0});
        assert_has!(player.start(first), {"moves": 0});
    }
}

#[test]
fn keep_resumes_the_same_level_and_replaces_a_won_one() {
    let mut player = Player::playing(Game::Flip, json!({"level": 2}));
    player.tap(0);
    assert_has!(player.start(json!({"level": 2, "keep": true})), {"moves": 1});
    player.taps(&[1, 2, 3]);
    assert_has!(player.start(json!({"level": 2, "keep": true})), {"moves": 0});
}

#[test]
fn after_a_won_daily_open_returns_to_the_level_under_way() {
    let mut player = Player::playing(Game::Flip, json!({"level": 20, "pack": "puzzles"}));
    player.tap(0);
    player.win_unaided(json!({"daily": "2027-01-04"}));
    assert_has!(player.act(Action::Undo), {"daily": "2027-01-04", "level": null});
    player.act(Action::Redo);
    assert_has!(player.open(), {"pack": "puzzles", "level": 20, "moves": 1});
}

#[test]
fn open_never_discards_a_level_that_has_been_played_in() {
    let mut player = Player::playing(Game::Link, json!({"level": 11}));
    player.follow_hint();
    player.tick(3_600_000.0);
    player.start(json!({"code": "link:2x1:none:aa"}));
    player.taps(&[0, 1]);
    assert_has!(player.open(), {"level": 11, "moves": 1});
}

#[test]
fn a_daily_is_the_same_for_everyone_and_a_custom_board_is_not() {
    for game in crate::PUZZLES {
        let code =
            |seed, setup| Player { engine: crate::Engine::new(seed), game }.start(setup)["code"].take();
        let daily = json!({"daily": "2027-01-04"});
        assert_eq!(code(1, daily.clone()), code(2, daily.clone()));
        assert_ne!(code(1, daily), code(1, json!({"daily": "2027-01-11"})));
        assert_ne!(code(1, json!({"custom": {}})), code(2, json!({"custom": {}})));
    }
}

#[test]
fn a_round_in_any_slot_can_be_gone_back_to() {
    let mut player = Player::new(Game::Flip);
    let refusal = |player: &mut Player, setup| player.try_start(setup).unwrap_err().kind();
    assert_eq!(refusal(&mut player, json!({"slot": "custom"})), ErrorKind::NoRound);

    player.start(json!({"custom": {"cols": 9, "rows": 9}}));
    let left = player.tap(0);
    player.start(json!({"level": 3}));
    assert_eq!(refusal(&mut player, json!({"slot": "custom", "level": 3})), ErrorKind::BadArgument);
    assert_has!(player.start(json!({"slot": "custom"})), {"cells": left["cells"], "moves": 1});
    assert_has!(player.start(json!({"slot": "classic"})), {"level": 3});
}

#[test]
fn keep_opens_the_round_in_play_rather_than_ask_to_replace_it_with_itself() {
    let mut player = Player::playing(Game::Link, json!({"level": 11}));
    player.follow_hint();
    player.tick(3_600_000.0);
    assert_has!(player.start(json!({"level": 11, "keep": true})), {"status": "lost", "moves": 1});

    let code = player.start(json!({"custom": {}}))["code"].take();
    player.follow_hint();
    assert_has!(player.start(json!({"code": code, "keep": true})), {"moves": 1, "custom": {}});
}

#[test]
fn a_refusal_to_replace_names_the_round_in_the_way() {
    let mut player = Player::playing(Game::Flip, json!({"daily": "2027-01-04"}));
    player.tap(0);
    let refusal = player.try_start(json!({"daily": "2027-01-05", "keep": true})).unwrap_err();
    assert_has!(json!(refusal), {"kind": "wouldReplace", "files": ["flip"], "slot": "daily"});
}

fn options(player: &Player, custom: Value) -> Value {
    json!(player.engine.options(player.game, &serde_json::from_value(custom).unwrap()))
}

#[test]
fn a_game_s_defaults_and_limits_are_those_that_start_keeps_to() {
    for game in GAMES {
        let mut player = Player::new(game);
        let defaults = options(&player, json!({}))["defaults"].take();
        let [plain, stated] =
            [json!({}), defaults.clone()].map(|custom| player.start(json!({"custom": custom})));
        assert_has!(plain, {"status": "playing"});
        assert_eq!(
            ["cols", "rows", "drift"].map(|name| &plain[name]),
            ["cols", "rows", "drift"].map(|name| &stated[name])
        );
        for (name, range) in options(&player, json!({}))["limits"].as_object().unwrap() {
            let [least, most] = [0, 1].map(|end| range[end].as_u64().unwrap());
            let starts = [least - 1, least, most, most + 1]
                .map(|value| player.try_start(json!({"custom": {name: value}})).is_ok());
            assert_eq!(starts, [false, true, true, false], "{name} in {game:?}");
        }
    }
    let link = Player::new(Game::Link);
    assert_has!(options(&link, json!({"cols": 4, "rows": 4}))["limits"], {"kinds": [1, 8]});
    assert_has!(options(&link, json!({"cols": 1}))["limits"], {"rows": [2, 30]});
}

#[test]
fn the_last_custom_setup_is_remembered() {
    let mut player =
        Player::playing(Game::Slide, json!({"custom": {"cols": 3, "rows": 2}, "picture": "koi-pond"}));
    player.start(json!({"code": "slide:2x2:1,2,0,3"}));
    assert_has!(options(&player.relaunched(), json!({})), {"last": {"cols": 3, "rows": 2}, "lastPicture": "koi-pond"});
}
