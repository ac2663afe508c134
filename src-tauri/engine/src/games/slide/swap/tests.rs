use rand::RngExt;
use serde_json::{Value, json};

use crate::basics::random::seeded;
use crate::testing::player::Player;
use crate::{Action, ErrorKind, Game};

fn playing(code: &str) -> Player {
    let mut player = Player::new(Game::Slide);
    player.start(json!({"code": code}));
    player
}

fn swap(player: &mut Player, first: usize, second: usize) -> Value {
    player.tap(first);
    player.tap(second)
}

#[test]
fn two_taps_swap_two_pieces_and_the_whole_picture_wins() {
    let mut player = playing("slide:2x2:swap:2,1,4,3");
    assert_eq!(player.look()["coach"], json!([1, 0]));
    assert_eq!(player.tap(0)["selected"], 0);
    assert_eq!(player.tap(0)["selected"], Value::Null);

    let view = swap(&mut player, 0, 1);
    assert_eq!((&view["cells"], &view["placed"]), (&json!([1, 2, 4, 3]), &json!([true, true, false, false])));
    assert_eq!(view["events"], json!([{"type": "swapped", "cells": [0, 1]}]));
    let view = swap(&mut player, 3, 2);
    assert_eq!((&view["status"], &view["moves"]), (&json!("won"), &json!(2)));
    assert_eq!(view["earned"]["picture"], view["picture"]);
    assert_eq!(json!(player.engine.trophies())["stars"], 0);
}

#[test]
fn a_piece_at_home_stays_there() {
    let mut player = playing("slide:2x2:swap:1,3,4,2");
    assert_eq!(player.tap(0)["selected"], Value::Null);
    let view = swap(&mut player, 1, 0);
    assert_eq!((&view["cells"], &view["selected"]), (&json!([1, 3, 4, 2]), &json!(1)));
}

#[test]
fn a_hint_takes_the_piece_in_hand_home() {
    let mut player = playing("slide:2x2:swap:2,3,4,1");
    player.tap(1);
    assert_eq!(player.act(Action::Hint)["hint"]["cells"], json!([1, 2]));
    assert_eq!(player.tap(1)["hint"]["cells"], json!([1, 2]));
    let view = player.tap(2);
    assert_eq!((&view["cells"], &view["hint"]), (&json!([2, 4, 3, 1]), &Value::Null));
}

#[test]
fn every_size_deals_no_piece_at_home_and_each_hint_places_one() {
    for (cols, rows) in (2..=8).flat_map(|cols| (2..=8).map(move |rows| (cols, rows))) {
        let mut player = Player::new(Game::Slide);
        let mut view = player.start(json!({"custom": {"cols": cols, "rows": rows, "rule": "swap"}}));
        assert_eq!(view["left"], cols * rows);
        assert_eq!(playing(view["code"].as_str().unwrap()).look()["cells"], view["cells"]);
        while view["status"] == "playing" {
            let left = view["left"].as_u64();
            view = player.follow_hint();
            assert!(view["left"].as_u64() < left);
        }
        assert_eq!(view["cells"], json!((1..=cols * rows).collect::<Vec<_>>()));
    }
}

#[test]
fn undo_and_redo_retrace_swaps_and_restarts_after_a_relaunch() {
    let (mut player, mut rng) = (playing("slide:3x3:swap:2,3,4,5,6,7,8,9,1"), seeded(1));
    let mut seen = vec![player.look()["cells"].take()];
    for turn in 1..200 {
        let action = if turn % 30 == 0 { Action::Restart } else { Action::Tap(rng.random_range(0..9)) };
        let mut view = player.act(action);
        seen.extend((view["events"] != json!([])).then(|| view["cells"].take()));
    }
    assert!(seen.len() > 30);
    let mut player = player.relaunched();
    seen.iter().rev().skip(1).for_each(|cells| assert_eq!(&player.act(Action::Undo)["cells"], cells));
    seen.iter().skip(1).for_each(|cells| assert_eq!(&player.act(Action::Redo)["cells"], cells));
}

#[test]
fn what_is_no_board_of_swap_is_refused_with_its_cause() {
    for (setup, kind) in [
        (json!({"code": "slide:2x2:swap:2,1,4,0"}), ErrorKind::CodeBadCell),
        (json!({"code": "slide:2x2:swap:2,2,4,3"}), ErrorKind::CodeBadCell),
        (json!({"code": "slide:2x2:swap:2,1,4"}), ErrorKind::CodeShort),
        (json!({"code": "slide:2x2:swap"}), ErrorKind::CodeShort),
        (json!({"code": "slide:2x2:swap:2,1,4,3,5"}), ErrorKind::CodeExtra),
        (json!({"code": "slide:9x2:swap:2,1"}), ErrorKind::BadSize),
        (json!({"custom": {"cols": 1, "rule": "swap"}}), ErrorKind::BadSize),
    ] {
        assert_eq!(Player::new(Game::Slide).try_start(setup.clone()).unwrap_err().kind(), kind, "{setup}");
    }
}
