//! What Endless shares in Link, Slide and Flip: its setups, codes, records and saves.

use dimsum_engine::{Action, ErrorKind, File, Game, Pack, Part};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::random_play::for_all;
use crate::testing::Player;
use crate::{PUZZLES, assert_has};

const PORTIONS: [&str; 3] = ["small", "medium", "large"];

fn endless(level: u32, portion: &str) -> Value {
    json!({"pack": "endless", "level": level, "portion": portion})
}

fn window(player: &Player, around: Option<u32>) -> Vec<Value> {
    let levels = player.engine.levels(player.game, Some(Pack::Endless), around).unwrap();
    levels.iter().map(|level| json!(level)).collect()
}

fn pack(player: &Player) -> Value {
    player.summary()["packs"].as_array().unwrap().last().unwrap().clone()
}

/// A player whose backup has these records in a pack.
fn with_records(player: &mut Player, pack: &str, records: Value) -> bool {
    let mut save = player.save();
    save["progress"]["packs"][pack]["records"] = records;
    player.load(File::Game(player.game), save).is_ok()
}

#[test]
fn a_sample_of_boards_is_pinned() {
    let fingerprints = PUZZLES.map(|game| {
        let (mut player, mut boards) = (Player::new(game), crc32fast::Hasher::new());
        for level in (1..=70).chain([137, 1000, 12_345, 65_536, 99_990, 99_999]) {
            for portion in PORTIONS {
                boards.update(player.start(endless(level, portion))["code"].as_str().unwrap().as_bytes());
            }
        }
        boards.finalize()
    });
    assert_eq!(fingerprints, [2_709_442_478, 2_208_055_387, 445_423_650], "a released level keeps its board");
}

#[test]
fn hints_win_a_level_with_no_clock_and_only_its_stars_are_kept() {
    for game in PUZZLES {
        let mut player = Player::new(game);
        assert_has!(player.start(endless(1, "small")), {"portion": "small", "timer": null, "coach": []});
        let won = player.win_by_hints();
        assert_has!(won, {"next": 2, "best": {"stars": 2}, "shareCode": format!("{}:endless:1:small", File::Game(game).name())});
        assert_has!(won["earned"], {"closes": null, "recorded": true});

        let mut player = player.relaunched();
        assert_has!(pack(&player), {"pack": "endless", "levels": 99_999, "won": 1, "stars": 2, "highestOpen": 4});
        assert_eq!(json!(player.engine.trophies())["stars"], 2);
        assert_has!(player.open(), {"pack": "endless", "level": 2, "portion": "small"});
    }
}

#[test]
fn a_level_keeps_its_best_stars_in_any_portion() {
    let mut player = Player::new(Game::Flip);
    player.win_unaided(endless(1, "large"));
    player.start(endless(1, "small"));
    assert_has!(player.win_by_hints(), {"stars": 2, "best": {"stars": 3}});
    assert_has!(pack(&player), {"won": 1, "stars": 3, "portion": "small"});
}

#[test]
fn the_portion_is_the_last_one_played_and_another_is_another_round() {
    let mut player = Player::new(Game::Flip);
    let level = json!({"pack": "endless", "level": 2, "keep": true});
    assert_has!(player.start(level.clone()), {"portion": "medium"});
    player.start(endless(2, "large"));
    player.follow_hint();
    assert_has!(player.relaunched().start(level), {"portion": "large", "moves": 1});
    let other = json!({"pack": "endless", "level": 2, "portion": "small", "keep": true});
    assert_eq!(player.refusal(|player| player.try_start(other)), ErrorKind::WouldReplace);
}

#[test]
fn a_code_names_the_portion_however_it_is_pasted() {
    let mut player = Player::new(Game::Link);
    let board = player.start(endless(137, "large"))["code"].take();
    for code in [
        "link:endless:137:large",
        "> Try LINK:Endless:13\n> 7:Lar\nge. 12:30",
        "ｌｉｎｋ：ｅｎｄｌｅｓｓ：１３７：ｌａｒｇｅ。",
    ] {
        let mut friend = Player::new(Game::Link);
        assert_has!(friend.start(json!({"code": code})), {"code": board, "portion": "large", "locked": true});
        assert_has!(friend.relaunched().look(), {"shareCode": "link:endless:137:large"});
    }
}

#[test]
fn what_is_no_level_is_refused() {
    let mut player = Player::new(Game::Slide);
    for (setup, kind) in [
        (endless(0, "small"), ErrorKind::BadLevel),
        (endless(100_000, "small"), ErrorKind::BadLevel),
        (json!({"code": "slide:endless:100000:small"}), ErrorKind::BadLevel),
        (json!({"code": "slide:endless:13"}), ErrorKind::CodeShort),
        (json!({"code": "slide:endless:137:lar"}), ErrorKind::CodeShort),
        (json!({"level": 1, "portion": "small"}), ErrorKind::BadArgument),
    ] {
        assert_eq!(player.refusal(|player| player.try_start(setup.clone())), kind, "{setup}");
    }
    let refusal = Player::new(Game::Guard).refusal(|player| player.try_start(endless(1, "small")));
    assert_eq!(refusal, ErrorKind::BadLevel);
}

#[test]
fn its_levels_are_listed_in_a_window_and_the_last_has_no_next() {
    let mut player = Player::new(Game::Flip);
    let ends = |levels: Vec<Value>| json!([levels[0]["level"], levels.last().unwrap()["level"]]);
    assert_eq!(ends(window(&player, None)), json!([1, 20]));
    assert_eq!(window(&player, None).iter().filter(|level| level["locked"] == false).count(), 3);
    assert_eq!(ends(window(&player, Some(500))), json!([490, 509]));
    assert_has!(player.win_unaided(endless(99_999, "small")), {"next": null});
    assert_eq!(ends(window(&player, None)), json!([99_980, 99_999]));
    assert!(player.save().to_string().len() < 3000);
}

#[test]
fn the_way_on_goes_through_the_other_packs_and_then_to_endless() {
    let mut player = Player::new(Game::Link);
    for (pack, last, next) in [("classic", 100, "specials"), ("specials", 30, "endless")] {
        player.start(json!({"pack": pack, "level": last}));
        player.win_by_hints();
        assert_has!(player.relaunched().summary(), {"pack": next, "level": 1});
        assert_has!(player.summary()["opens"], {"pack": next, "level": 1});
    }
    player.start(json!({"level": 100}));
    assert_has!(player.open(), {"pack": "endless", "level": 1, "portion": "medium"});

    player.start(json!({"level": 2}));
    player.follow_hint();
    assert_has!(player.open(), {"pack": "classic", "level": 2});
    player.act(Action::Restart);
    player.win_by_hints();
    assert_has!(player.open(), {"pack": "endless"});
}

#[test]
fn any_records_come_back_from_a_save_and_merge_to_the_best_of_each_level() {
    let rows = || prop::collection::btree_map((0..3_u32).prop_map(|row| row * 1000 + 1), "[0-3]{0,40}", 0..3);
    for_all(40, [rows(), rows()], |sides| {
        let [mut ours, theirs] = sides.clone().map(|rows| {
            let mut player = Player::new(Game::Flip);
            assert!(with_records(&mut player, "endless", json!(rows)));
            player.relaunched()
        });
        ours.merge(theirs.engine, false);
        for first in [1, 1001, 2001] {
            for level in window(&ours.relaunched(), Some(first + 10)) {
                let place = level["level"].as_u64().unwrap() as usize - first as usize;
                let digits =
                    sides.iter().filter_map(|rows| rows.get(&first)?.chars().nth(place)?.to_digit(10));
                assert_eq!(level["best"]["stars"], json!(digits.max().filter(|&stars| stars > 0)));
            }
        }
    });
}

#[test]
fn a_damaged_digit_or_row_costs_only_itself() {
    let mut player = Player::new(Game::Flip);
    assert!(!with_records(
        &mut player,
        "endless",
        json!({"1": "3?29", "1001": 7, "2001": "1", "99999": "33"})
    ));
    assert_has!(pack(&player), {"won": 4, "stars": 9});
}

#[test]
fn ten_thousand_levels_take_a_character_each() {
    let mut player = Player::new(Game::Flip);
    let rows: Value = (0..10).map(|row| ((row * 1000 + 1).to_string(), "3".repeat(1000))).collect();
    assert!(with_records(&mut player, "endless", rows));
    assert_has!(player.summary(), {"stars": 30_000});
    let bytes: usize =
        Part::all().map(|part| player.engine.snapshot_part(part).into_json().to_string().len()).sum();
    assert!(bytes < 13_000, "{bytes}");
}
