mod endless;
mod holes;

use std::collections::HashSet;

use rand::RngExt;
use serde_json::json;

use super::board::{Board, LONGEST_SIDE, cells, has, odd_taps};
use super::{deal, levels, solve};
use crate::basics::custom::Custom;
use crate::basics::date::Date;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::{Rng, seeded};
use crate::puzzle::{Deal, Goal, Puzzle};
use crate::testing::player::Player;
use crate::{Action, Game, Pack};

fn shapes(longest: usize) -> impl Iterator<Item = Size> {
    (1..=longest).flat_map(move |cols| (1..=longest).map(move |rows| Size::new(cols, rows)))
}

fn scrambled(size: Size, rng: &mut Rng) -> Board {
    Board::all_blue(size).after((0..size.cells()).filter(|_| rng.random()))
}

/// The length of the solver's solution, which must win.
fn par(board: &Board) -> Option<usize> {
    let taps = solve::shortest_solution(board)?;
    assert_eq!(board.clone().after(taps.iter().copied()).left(), 0, "{}", board.code());
    Some(taps.len())
}

/// The par of a deal, whose proof must be that long and win.
fn dealt_par(deal: &Deal<Board>) -> u32 {
    let (Goal::Moves(Some(par)), Some(proof)) = (deal.goal, &deal.proof) else {
        panic!("no par in {deal:?}")
    };
    assert!(par.optimal && proof.optimal && deal.board.is_won_by(&proof.moves));
    assert_eq!([par.moves, par.three_stars], [proof.moves.len() as u32; 2]);
    par.moves
}

#[test]
fn a_tap_turns_over_the_cell_and_its_side_neighbours() {
    let mut player = Player::new(Game::Flip);
    player.start(json!({"level": 3}));
    let view = player.tap(0);
    assert_eq!(view["cells"], json!([1, 1, 0, 1, 0, 0, 0, 0, 0]));
    assert_eq!((&view["left"], &view["moves"], &view["par"]), (&json!(6), &json!(1), &json!(5)));
    assert_eq!(player.tap(4)["events"], json!([{"type": "flipped", "cells": [4, 1, 3, 5, 7]}]));
    assert_eq!(player.tap(5)["events"], json!([{"type": "flipped", "cells": [5, 2, 4, 8]}]));
}

#[test]
fn par_equals_exhaustive_search_from_every_position_of_small_boards() {
    for size in shapes(12).filter(|size| size.cells() <= 12).chain([Size::new(4, 4)]) {
        holes::check_every_position(size, 0);
    }
}

#[test]
fn par_equals_a_walk_through_every_solution() {
    let mut rng = seeded(1);
    let large = [(30, 30), (32, 32), (19, 59), (33, 29), (55, 53)].map(|(cols, rows)| Size::new(cols, rows));
    for size in shapes(31).filter(|&size| (1..=16).contains(&solve::quiet_patterns(size).len())).chain(large)
    {
        let half = Board::all_blue(size).after(0..size.cells() / 2);
        for board in [Board::all_orange(size), scrambled(size, &mut rng), half] {
            assert_eq!(par(&board), solve::par_by_walking(&board), "{}", board.code());
        }
    }
}

#[test]
fn every_shape_is_solved_and_none_has_more_than_32_quiet_patterns() {
    let mut rng = seeded(2);
    let mut most = 0;
    for size in shapes(LONGEST_SIDE) {
        let quiet = solve::quiet_patterns(size);
        most = most.max(quiet.len());
        if let Some(pattern) = quiet.last() {
            let taps = (0..size.cells()).filter(|&cell| has(pattern, size, cell));
            assert_eq!(Board::all_blue(size).after(taps).left(), 0, "{size}");
        }
        assert!(par(&scrambled(size, &mut rng)).is_some(), "{size}");
    }
    assert_eq!(most, 32);
}

/// No walk finishes here. But a turned board has the same par, and the search takes another course on it.
#[test]
fn par_survives_a_turn_of_the_boards_with_most_solutions() {
    let mut rng = seeded(3);
    for (cols, rows) in [(39, 39), (35, 55), (31, 47), (47, 47), (27, 35)] {
        let (size, turned) = (Size::new(cols, rows), Size::new(rows, cols));
        for board in [scrambled(size, &mut rng), Board::all_blue(size).after(0..size.cells() / 2)] {
            let twin = Board::new(turned, |cell| {
                let (col, row) = turned.place(cell);
                has(&board.orange, size, size.cell(row, rows - 1 - col))
            });
            assert_eq!(par(&board), par(&twin), "{}", board.code());
        }
    }
}

#[test]
fn the_dots_are_the_odd_taps_of_this_attempt_and_after_a_win_a_solution() {
    let mut player = Player::new(Game::Flip);
    player.start(json!({"level": 3}));
    let dots = [7, 1, 7, 3].map(|cell| player.tap(cell)["dots"].clone());
    assert_eq!(dots, [json!([7]), json!([1, 7]), json!([1]), json!([1, 3])]);
    assert_eq!(player.act(Action::Undo)["dots"], json!([1]));
    assert_eq!(player.relaunched().open()["dots"], json!([1]));
    assert_eq!(player.act(Action::Restart)["dots"], json!([]));
    let won = [1, 0, 2, 4, 1, 6, 8].map(|cell| player.tap(cell))[6].clone();
    assert_eq!((&won["status"], &won["dots"]), (&json!("won"), &json!([0, 2, 4, 6, 8])));
}

#[test]
fn classic_level_n_is_n_by_n_and_all_orange() {
    let deals: Vec<_> = (1..=60).map(|level| Board::level(Pack::Classic, level)).collect();
    for (side, deal) in (1..).zip(&deals) {
        assert_eq!((deal.board.size, deal.board.left()), (Size::new(side, side), side * side));
    }
    let pars: Vec<_> = deals.iter().map(dealt_par).collect();
    assert_eq!(pars[..10], [1, 4, 5, 4, 15, 28, 33, 40, 25, 44]);
    assert_eq!(pars[38], 561);
}

#[test]
fn the_puzzles_differ_and_rise_from_par_1_to_15_as_their_headings_say() {
    let deals: Vec<_> = (1..=60).map(|level| Board::level(Pack::Puzzles, level)).collect();
    let pars: Vec<_> = deals.iter().map(dealt_par).collect();
    let headings = (1..).zip(&pars).map(|(level, par)| format!("Level {level}, par {par}"));
    assert!(headings.eq(levels::PUZZLES.lines().filter(|line| line.starts_with("Level"))));
    assert!(pars.is_sorted() && pars.iter().copied().collect::<HashSet<_>>() == (1..=15).collect());
    assert!(deals.iter().all(|deal| deal.board.size.within(3, 7).is_ok()));
    assert_eq!(deals.iter().map(|deal| &deal.board).collect::<HashSet<_>>().len(), 60);
}

fn digest(codes: &str) -> u64 {
    codes.bytes().fold(0, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
}

#[test]
fn the_puzzles_never_change() {
    let codes: String = (1..=60).map(|level| levels::board(Pack::Puzzles, level).code()).collect();
    assert_eq!(digest(&codes), 9_610_992_331_681_656_338);
}

#[test]
fn outlines_name_the_chapters_and_what_is_new() {
    let names = |pack, level| {
        let outline = levels::outline(pack, level);
        assert_eq!(Size::new(outline.cols, outline.rows), levels::board(pack, level).size);
        format!("{} {}", outline.chapter.unwrap(), outline.intro.unwrap_or("-"))
    };
    assert_eq!(
        [1, 2, 3, 4, 10, 11, 60].map(|level| names(Pack::Classic, level)).join(", "),
        "climb flip, climb neighbours, climb -, climb chase, climb summit, beyond -, beyond -"
    );
    assert_eq!(
        [1, 2, 4, 15, 16, 31, 46, 60].map(|level| names(Pack::Puzzles, level)).join(", "),
        "dusk flip, dusk neighbours, dusk -, dusk -, evening -, midnight -, small-hours -, small-hours -"
    );
}

fn daily(date: &str) -> Deal<Board> {
    let date = Date::parse(date).unwrap();
    Board::daily(date, &mut date.rng(Board::DAILY_SEED))
}

#[test]
fn dailies_never_change() {
    assert_eq!(
        ["2027-01-04", "2027-01-31", "2040-02-29"].map(|date| daily(date).board.code()),
        [
            "flip:5x5:1101111101000011111101111",
            "flip:7x7:1110110110111011011101110011111110111100011111010",
            "flip:5x6:000110101010110111101111111111"
        ]
    );
}

/// The digest is of the boards as they were first released, and leaves out those that one chase won.
#[test]
fn from_2027_only_the_late_week_dailies_that_a_blind_chase_won_are_dealt_again() {
    let [first, new_year] = ["2026-01-01", "2027-01-01"].map(|date| Date::parse(date).unwrap());
    let (mut kept, mut dealt_again) = (String::new(), 0);
    for date in (first.number()..).take(3 * 365).filter_map(Date::from_number) {
        let released = deal::of_weekday(date, &mut date.rng(Board::DAILY_SEED));
        let today = daily(&date.to_string());
        let is_blind_win = |board: &Board| {
            let mut board = board.clone();
            chase(&mut board);
            board.left() == 0
        };
        if date >= new_year && date.weekday() >= 2 && is_blind_win(&released) {
            assert!(!is_blind_win(&today.board), "{date}");
            assert_eq!((today.board.size, Some(dealt_par(&today) as usize)), (released.size, par(&released)));
            dealt_again += 1;
        } else {
            assert_eq!(today.board, released, "{date}");
            kept += &released.code();
        }
    }
    assert_eq!((dealt_again, digest(&kept)), (220, 12_422_337_581_727_721_580));
}

#[test]
fn dailies_rise_from_monday_to_sunday() {
    // February 2027 begins on a Monday.
    let pars: Vec<_> = (1..=28).map(|day| dealt_par(&daily(&format!("2027-02-{day:02}")))).collect();
    assert_eq!(pars, [5, 6, 7, 8, 9, 10, 12].repeat(4));
}

#[test]
fn custom_boards_are_short_games_and_never_already_won() {
    let mut rng = seeded(5);
    let mut pars = |cols, rows| {
        [Some("easy"), None, Some("hard")].map(|difficulty| {
            let difficulty = difficulty.map(String::from);
            let deal =
                Board::custom(&Custom { cols, rows, difficulty, ..Custom::default() }, &mut rng).unwrap();
            assert_eq!(deal.board.size, Size::new(cols.unwrap_or(5), rows.unwrap_or(5)));
            dealt_par(&deal)
        })
    };
    assert_eq!(pars(None, None), [3, 6, 9]);
    assert_eq!(pars(Some(60), Some(60)), [8, 16, 30]);
    for size in shapes(9).chain([Size::new(60, 1)]) {
        let pars = pars(Some(size.cols), Some(size.rows));
        assert!(pars[0] > 0 && pars.is_sorted(), "{size}: {pars:?}");
    }
}

/// Taps below each orange cell in turn.
fn chase(board: &mut Board) -> Vec<Cell> {
    let (size, mut taps) = (board.size, Vec::new());
    for below in size.cols..size.cells() {
        if has(&board.orange, size, below - size.cols) {
            *board = board.clone().after([below]);
            taps.push(below);
        }
    }
    taps
}

/// The board after a chase, and the top cells that `rule` gives for its leftovers.
fn by_the_manual(mut board: Board, rule: &[&[Cell]]) -> (Board, Vec<Cell>) {
    let size = board.size;
    chase(&mut board);
    let orange = (0..rule.len()).filter(|&col| has(&board.orange, size, size.cell(col, size.rows - 1)));
    let top: Vec<Cell> = orange.flat_map(|col| rule[col]).copied().collect();
    (board, cells(&odd_taps(size, &top), size))
}

#[test]
fn the_top_row_rules_of_the_manual_win_and_are_what_the_advice_names() {
    let rules: [(Size, &[&[Cell]]); 3] = [
        (Size::new(3, 3), &[&[0, 1], &[0, 1, 2], &[1, 2]]),
        (Size::new(4, 4), &[]),
        (Size::new(5, 5), &[&[0, 1], &[0, 1, 2], &[1, 2]]),
    ];
    let mut rng = seeded(6);
    for (size, rule) in rules {
        for _ in 0..100 {
            let (chased, top) = by_the_manual(scrambled(size, &mut rng), rule);
            assert_eq!(solve::winning_top(&chased, 0), Some(odd_taps(size, &top)[0]));
            let mut board = chased.after(top);
            chase(&mut board);
            assert_eq!(board.left(), 0);
        }
    }
}
