//! Whole rounds, played as the page plays them.

use serde_json::{Value, json};

use super::{events, field, link, win_by_hints};
use crate::basics::game::Game;
use crate::games::link::levels;
use crate::slots::Action;
use crate::testing::player::Player;

/// Linking the first two `a` leaves the others crossed with the two `b`. `c` and `d` can always go.
pub const TRAP: &str = "4x4:none:aaab ##ba #### ccdd";

pub fn playing(code: &str) -> Player {
    let mut player = Player::new(Game::Link);
    player.start(json!({"code": format!("link:{code}")}));
    player
}

/// A player at a level, and the moves that win it.
pub fn at_level(level: u32) -> (Player, Vec<[usize; 2]>) {
    let mut player = Player::new(Game::Link);
    player.start(json!({"level": level}));
    (player, levels::get(level).deal().1.iter().map(|pair| pair.cells()).collect())
}

fn finish(player: &mut Player, moves: &[[usize; 2]]) -> Value {
    let view = moves.iter().map(|&pair| link(player, pair)).reduce(|_, last| last).unwrap();
    assert_eq!(view["status"], "won");
    view
}

pub fn left_ms(view: &Value) -> f64 {
    field(&view["timer"]["leftMs"])
}

#[test]
fn a_second_tap_on_the_selected_tile_never_removes_it() {
    let mut player = playing("2x2:none:aaaa");
    for cell in 0..4 {
        assert_eq!(player.tap(cell)["selected"], cell);
        let view = player.tap(cell);
        assert_eq!(events(&view), ["deselected"]);
        assert_eq!([&view["selected"], &view["left"], &view["moves"]], [&json!(null), &json!(4), &json!(0)]);
    }
}

#[test]
fn a_failed_second_tap_moves_the_selection_and_a_tap_on_no_tile_does_nothing() {
    let mut player = playing("4x2:none:abc# bac.");
    let blocked = json!({"path": [[0, 0], [0, 1], [1, 1]], "by": [4]});
    assert_eq!(
        link(&mut player, [0, 5])["events"],
        json!([{"type": "mismatched", "cells": [0, 5], "blocked": blocked}])
    );
    assert_eq!(player.tap(2)["selected"], 2);
    for cell in [3, 7] {
        let view = player.tap(cell);
        assert!(events(&view).is_empty() && view["selected"] == 2 && view["canUndo"] == false);
    }
    assert_eq!(player.tap(6)["events"][0], json!({"type": "linked", "path": [[2, 0], [2, 1]]}));
}

#[test]
fn the_first_three_moves_are_coached_for_free() {
    let (mut player, moves) = at_level(1);
    for &pair in &moves[..3] {
        assert_eq!(player.open()["coach"], json!(pair));
        link(&mut player, pair);
    }
    assert_eq!(player.open()["coach"], json!([]));
    assert_eq!(finish(&mut player, &moves[3..])["stars"], 3);
}

#[test]
fn quick_links_build_a_combo_that_a_pause_or_an_undo_ends() {
    let mut player = playing(&format!("20x1:none:{}", "a".repeat(20)));
    let mut combos = Vec::<u32>::new();
    for (index, ms) in [0.0, 2999.0, 0.0, 0.0, 0.0, 0.0, 3000.0, 0.0].into_iter().enumerate() {
        player.tick(ms);
        combos.push(field(&link(&mut player, [2 * index, 2 * index + 1])["combo"]));
    }
    assert_eq!(combos, [1, 2, 3, 4, 5, 5, 1, 2]);
    assert_eq!(player.relaunched().open()["score"], 460);
    assert_eq!(player.act(Action::Undo)["score"], 420);
    assert_eq!(link(&mut player, [14, 15])["events"][1], json!({"type": "scored", "points": 20, "combo": 1}));
}

#[test]
fn a_combo_waits_as_long_as_its_level_allows_a_link() {
    let mut player = Player::new(Game::Link);
    let mut wait_ms = |setup| {
        player.start(setup);
        let wait = field::<f64>(&player.follow_hint()["comboTime"]["limitMs"]);
        assert_eq!(player.tick(wait - 1.0)["comboTime"]["leftMs"], 1.0);
        assert_eq!(player.follow_hint()["combo"], 2);
        assert_eq!(player.tick(wait)["comboTime"], json!(null));
        assert_eq!(player.follow_hint()["combo"], 1);
        wait as u32
    };
    // Level 30 allows 125 s for 35 links.
    assert_eq!([4, 30].map(|level| wait_ms(json!({ "level": level }))), [3000, 3571]);
    assert!(wait_ms(json!({ "level": 100 })) > 5000);
    assert!(wait_ms(json!({ "custom": { "cols": 12, "rows": 12, "kinds": 30 } })) > 3000);
}

#[test]
fn a_dead_end_shuffles_by_itself_and_is_undone_with_its_move() {
    let mut player = playing("3x2:none:abc bac");
    let (before, after) = (player.open(), link(&mut player, [2, 5]));
    assert_eq!(events(&after), ["linked", "scored", "stuck", "shuffled", "moved"]);
    assert_eq!((&after["assisted"], &after["stars"]), (&json!(false), &json!(2)));
    let undone = player.act(Action::Undo);
    assert_eq!((&undone["cells"], &undone["stars"]), (&before["cells"], &json!(3)));
    assert_eq!(player.act(Action::Redo)["cells"], after["cells"]);
    win_by_hints(&mut player);
}

#[test]
fn a_spoilt_board_is_only_reported_by_a_hint_and_rewinds_to_the_fatal_move() {
    let mut player = playing(TRAP);
    let last_good = link(&mut player, [14, 15]);
    let spoilt = link(&mut player, [0, 1]);
    assert!(spoilt["status"] == "playing" && spoilt["hint"].is_null());
    let hint = player.act(Action::Hint)["hint"].take();
    assert_eq!((&hint["cells"], &hint["canRewind"]), (&json!([]), &json!(true)));
    assert_eq!(player.act(Action::Rewind)["cells"], last_good["cells"]);
    win_by_hints(&mut player);
}

#[test]
fn a_code_with_no_move_opens_as_it_is_and_the_first_tap_shuffles_it() {
    let mut player = playing("2x2:none:abba");
    let view = player.act(Action::Hint);
    assert_eq!((&view["cells"], &view["hint"]["canRewind"]), (&json!([1, 2, 2, 1]), &json!(false)));
    assert_eq!(events(&player.tap(0)), ["stuck", "shuffled", "moved"]);
    win_by_hints(&mut player);
}

#[test]
fn a_shuffle_frees_a_tile_that_stones_have_sealed_in() {
    let mut player = playing("4x3:none:###a #a#. ###.");
    assert_eq!(player.tap(0)["cells"][5], 0);
    win_by_hints(&mut player.relaunched());
}

#[test]
fn a_code_whose_stones_allow_no_win_is_lost() {
    let mut player = playing("4x3:none:###a #a## ####");
    assert_eq!(player.tap(3)["status"], "lost");
    assert_eq!(player.relaunched().act(Action::Undo)["status"], "playing");
}

#[test]
fn a_view_lists_the_kinds_that_were_dealt_even_once_they_have_gone() {
    let mut player = Player::new(Game::Link);
    player.start(json!({"code": "link:4x1:none:zzcc"}));
    assert_eq!(link(&mut player, [0, 1])["kinds"], json!([3, 26]));
    assert_eq!(player.relaunched().open()["kinds"], json!([3, 26]));
}
