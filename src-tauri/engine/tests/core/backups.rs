//! Joining a backup to the progress that is already here.

use dimsum_engine::{File, Game, Urgency};
use serde_json::json;

use crate::assert_has;
use crate::testing::Player;

/// Flip's `level`, after one tap.
fn in_play(level: u32) -> Player {
    let mut player = Player::playing(Game::Flip, json!({"level": level}));
    player.tap(0);
    player
}

#[test]
fn a_new_phone_gets_everything() {
    let mut old = Player::new(Game::Flip);
    old.win_unaided(json!({"daily": "2027-01-04"}));
    old.win_unaided(json!({"level": 20, "pack": "puzzles"}));
    old.open();
    old.tap(0);
    old.set(json!({"theme": "dark"})).unwrap();

    let mut new = Player::new(Game::Flip);
    assert_eq!(new.engine.clashes_with(&old.engine), []);
    new.engine.merge(old.relaunched().engine, false);
    assert_eq!(new.engine.take_urgency(), Urgency::Awaited);
    assert!(new.engine.take_unsaved().into_iter().eq(File::all()));
    assert_eq!((new.home(), new.engine.trophies()), (old.home(), old.engine.trophies()));
    assert_eq!(new.open(), old.open());
}

#[test]
fn the_better_record_of_each_level_and_the_dailies_of_both_are_kept() {
    let mut ours = Player::playing(Game::Flip, json!({"level": 2}));
    ours.taps(&[0, 0, 0, 1, 2, 3]);
    ours.win_unaided(json!({"daily": "2027-01-04"}));
    let mut theirs = Player::playing(Game::Flip, json!({"level": 2}));
    theirs.tick(5000.0);
    theirs.taps(&[0, 1, 2, 3]);
    theirs.win_unaided(json!({"level": 4}));
    theirs.win_unaided(json!({"daily": "2027-01-05"}));

    ours.engine.merge(theirs.engine, false);
    assert_has!(ours.home()["streak"], {"best": 2});
    assert_has!(ours.open(), {"level": 5});
    assert_has!(ours.start(json!({"level": 2}))["best"], {"stars": 3, "moves": 4, "ms": 0});
}

#[test]
fn only_different_rounds_in_play_in_one_slot_clash() {
    let clashes = |ours: Player, theirs: Player| ours.engine.clashes_with(&theirs.engine);
    let untouched = || Player::playing(Game::Flip, json!({"level": 5}));
    let mut daily = Player::playing(Game::Flip, json!({"daily": "2027-01-04"}));
    daily.tap(0);
    assert_eq!(clashes(in_play(3), in_play(4)), [Game::Flip]);
    assert_eq!(clashes(in_play(3), in_play(3)), []);
    assert_eq!(clashes(in_play(3), daily), []);
    assert_eq!(clashes(in_play(3), untouched()), []);
    assert_eq!(clashes(untouched(), in_play(3)), []);
}

#[test]
fn a_round_in_play_is_replaced_only_if_the_player_agrees() {
    for (replace, level) in [(false, 3), (true, 4)] {
        let mut ours = in_play(3);
        ours.engine.merge(in_play(4).engine, replace);
        assert_has!(ours.relaunched().open(), {"level": level, "moves": 1});
    }
}

#[test]
fn a_round_that_was_kept_is_not_lost_to_the_backup_s_further_level() {
    let mut ours = in_play(3);
    ours.win_unaided(json!({"daily": "2027-01-04"}));
    ours.engine.merge(in_play(9).engine, false);
    assert_has!(ours.open(), {"level": 3, "moves": 1});
}
