//! Nudges, *Show me*, what blocks a pair, and the marks after going back.

use rand::RngExt;
use serde_json::{Value, json};

use super::round::{TRAP, at_level, left_ms, playing};
use super::{field, link, shown};
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::link::blocked::blocked;
use crate::games::link::board::{EMPTY, Pair, STONE};
use crate::games::link::levels;
use crate::slots::Action;
use crate::testing::link_brute::Brute;
use crate::testing::link_samples::any_board;

#[test]
fn a_nudge_lights_a_whole_kind_and_ends_the_combo() {
    let (mut player, moves) = at_level(20);
    link(&mut player, moves[0]);
    let before = link(&mut player, moves[1]);
    let nudged = player.advise(false);
    let cells: Vec<i8> = field(&nudged["cells"]);
    let alike: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == cells[moves[2][0]]).collect();
    assert_eq!(nudged["advice"], json!({"kind": "pair", "cells": alike, "numbers": [], "taps": []}));
    assert_eq!([&before["combo"], &nudged["combo"], &nudged["stars"]], [2, 0, 3]);

    let mut player = player.relaunched();
    assert_eq!(player.advise(false)["timer"], before["timer"]);
    let revealed = player.advise(true);
    assert_eq!((left_ms(&revealed), &revealed["advice"]["taps"]), (left_ms(&before), &json!(moves[2])));
    assert_eq!((&revealed["stars"], &revealed["assisted"]), (&json!(2), &json!(true)));
    assert_eq!(link(&mut player, moves[2])["advice"], Value::Null);
}

#[test]
fn show_me_earns_two_stars_on_every_level_and_a_year_of_dailies() {
    let days = chrono::NaiveDate::from_ymd_opt(2027, 1, 1).unwrap().iter_days().take(365);
    let dailies = days.map(|day| json!({"daily": day.to_string()}));
    for setup in (1..=levels::COUNT).map(|level| json!({"level": level})).chain(dailies) {
        let (mut player, _) = at_level(1);
        player.start(setup.clone());
        let end = std::iter::repeat_with(|| player.follow_advice()).find(|view| view["status"] != "playing");
        assert_eq!(
            end.map(|view| json!([view["status"], view["stars"]])),
            Some(json!(["won", 2])),
            "{setup}"
        );
    }
}

#[test]
fn advice_wins_through_slips_by_going_back_when_it_says_that_the_board_is_lost() {
    let (mut rng, mut kinds) = (seeded(15), std::collections::BTreeSet::new());
    for round in 0..60 {
        let mut player = if round % 6 == 0 { playing(TRAP) } else { at_level(round).0 };
        let (mut view, mut slips) = (player.open(), 8);
        while view["status"] == "playing" {
            let advice = player.advise(true)["advice"].take();
            kinds.insert(field::<String>(&advice["kind"]));
            let pairs = Brute::of(&shown(&view)).legal_pairs();
            view = if advice["kind"] != "pair" {
                player.act(Action::Rewind)
            } else if slips > 0 && rng.random_ratio(1, 2) {
                slips -= 1;
                link(&mut player, pairs[rng.random_range(0..pairs.len())].cells())
            } else {
                player.tap(field(&advice["taps"][0]));
                assert_eq!(player.advise(true)["advice"], advice);
                player.follow_advice()
            };
        }
        assert_eq!(view["status"], "won");
    }
    assert!(kinds.contains("lost"), "{kinds:?}");
}

#[test]
fn a_lost_board_is_told_for_nothing_and_going_back_marks_the_fatal_link_and_a_sound_one() {
    let mut player = playing(TRAP);
    link(&mut player, [0, 1]);
    let lost = player.advise(true);
    assert_eq!((&lost["advice"]["kind"], &lost["assisted"]), (&json!("lost"), &json!(false)));
    let back = player.act(Action::Rewind)["advice"].take();
    assert_eq!((&back["kind"], &back["cells"]), (&json!("lostHere"), &json!([0, 1])));
    assert_eq!(player.relaunched().open()["advice"], back);
    link(&mut player, field(&back["taps"]));
    assert_eq!(player.advise(false)["advice"]["kind"], "pair");
}

#[test]
fn without_what_blocks_it_a_pair_has_a_line_and_one_tile_is_blamed_where_one_will_do() {
    let mut rng = seeded(3);
    for _ in 0..200 {
        let board = any_board(Size::new(6, 5), 3, &mut rng);
        let tiles: Vec<_> = board.tiles().collect();
        for pair in tiles.iter().zip(tiles.iter().skip(3)).map(|(&a, &b)| Pair::new(a, b)) {
            let [a, b] = pair.cells();
            let links_without = |cells: &[usize]| {
                let mut board = board.clone();
                for &cell in cells {
                    board.set(cell, EMPTY);
                }
                Brute::of(&board).link(a, b).is_some()
            };
            let Some(line) = blocked(&board, a, b) else {
                assert_ne!(board.grid()[a], board.grid()[b]);
                continue;
            };
            assert!(links_without(&line.by) && line.by.is_empty() == board.line(pair).is_some());
            if tiles.iter().any(|&cell| cell != a && cell != b && links_without(&[cell])) {
                assert!(line.by.len() <= 1 && line.by.iter().all(|&cell| board.grid()[cell] != STONE));
            }
        }
    }
}
