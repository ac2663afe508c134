//! Races: what a challenge opens, who is ahead, who wins, and what is kept.

use dimsum_engine::{Action, Engine, Error, ErrorKind, File, Game};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{PUZZLES, assert_has};

impl Player {
    pub fn try_send(&self, name: &str) -> Result<String, Error> {
        self.engine.challenge(self.game, Some(name.into()), None)
    }

    pub fn send(&self, name: &str) -> String {
        self.try_send(name).unwrap()
    }

    /// Someone else, with other luck, who has just opened `code`.
    pub fn accepting(game: Game, code: &str) -> Self {
        let mut friend = Self { engine: Engine::new(2), game };
        friend.start(json!({"code": code, "keep": true}));
        friend
    }

    /// Makes up to `moves` hinted moves, each of which takes `ms`.
    pub fn plod(&mut self, moves: usize, ms: f64) -> Value {
        (0..moves).fold(self.look(), |view, _| {
            if view["status"] != "playing" {
                return view;
            }
            self.tick(ms);
            self.follow_hint()
        })
    }

    fn rival(&mut self) -> Value {
        self.look()["rival"].take()
    }
}

/// The challenge of a round that Ann has won at a second a move.
pub fn won_by_ann(game: Game, setup: Value) -> String {
    let mut ann = Player::playing(game, setup);
    ann.plod(1000, 1000.0);
    ann.send("Ann")
}

/// Solves a Speed scramble as the hints for its code would, with `ms` before each move.
pub fn solve(player: &mut Player, ms: f64) -> Value {
    let mut view = player.look();
    let mut guide = Player::playing(Game::Slide, json!({"code": view["code"]}));
    while view["status"] == "playing" {
        let cell = guide.act(Action::Hint)["hint"]["cells"][0].as_u64().unwrap() as usize;
        guide.tap(cell);
        player.tick(ms);
        view = player.tap(cell);
    }
    view
}

fn progress(rival: &Value) -> f64 {
    rival["progress"].as_f64().unwrap()
}

#[test]
fn every_kind_of_board_goes_there_and_back_and_both_see_the_same_winner() {
    for game in PUZZLES {
        for setup in [
            json!({"level": 2}),
            json!({"level": 5}),
            json!({"daily": "2027-01-04"}),
            json!({"level": 2, "pack": "endless", "portion": "small"}),
            json!({"level": 137, "pack": "endless", "portion": "small"}),
            json!({"custom": {"cols": 4, "rows": 2}}),
        ] {
            let mut ann = Player::playing(game, setup.clone());
            let (dealt, won) = (ann.look(), ann.plod(1000, 1000.0));
            assert_has!(dealt, {"canChallenge": false, "rival": null});
            assert_has!(won, {"canChallenge": true, "rival": null});
            let code = ann.send("Ann");
            assert!(code.starts_with(won["shareCode"].as_str().unwrap()));

            let mut bo = Player::accepting(game, &code);
            assert_has!(bo.look(), {"cells": dealt["cells"], "shareCode": dealt["shareCode"]});
            assert_has!(bo.rival(), {
                "name": "Ann", "ms": won["elapsedMs"].as_f64().unwrap() as u32, "moves": won["moves"],
                "score": won["score"], "helped": true, "progress": 0.0, "outcome": null, "ahead": null,
                "started": false, "paced": game == Game::Link, "retuned": false, "unranked": false,
            });
            let end = bo.plod(1000, 900.0);
            assert_has!(end, {"autoNext": false});
            assert_has!(end["rival"], {"outcome": "won", "ahead": "you", "started": true});

            ann.start(json!({"code": bo.send("Bo"), "keep": true}));
            let again = ann.plod(1000, 1000.0);
            assert_has!(again["rival"], {"name": "Bo", "outcome": "lost", "ms": end["rival"]["you"]["ms"]});
            ann.retry();
            assert_eq!(ann.plod(1000, 900.0)["rival"]["outcome"], "tied", "{game:?} {setup}");
        }
    }
}

#[test]
fn fewer_moves_beat_a_quicker_time_and_help_is_shown() {
    let mut ann = Player::playing(Game::Flip, json!({"code": "flip:3x1:001"}));
    ann.taps(&[2, 2, 0]);
    let mut bo = Player::accepting(Game::Flip, &ann.send(""));
    let end = bo.plod(1, 60_000.0);
    assert_has!(end["rival"], {"name": null, "by": "moves", "moves": 3, "helped": false, "outcome": "won"});
    assert_has!(end["rival"]["you"], {"moves": 1, "ms": 60_000, "helped": true, "progress": 1.0});
    assert_has!(bo.act(Action::Undo), {"canChallenge": false});
    assert_eq!(bo.rival()["outcome"], Value::Null);
}

#[test]
fn the_rival_moves_as_the_sender_did_whatever_the_length_of_the_round() {
    for unit in [100.0, 1000.0, 200_000.0] {
        // Of 18 pairs, Ann links nine in the first quarter, rests for half the time, and links the rest.
        let mut ann = Player::playing(Game::Link, json!({"custom": {}}));
        ann.plod(9, unit);
        ann.tick(18.0 * unit);
        let mut ann = ann.relaunched();
        ann.plod(9, unit);
        assert!(ann.save()["rounds"][0]["pace"].to_string().len() < 130);

        let mut bo = Player::accepting(Game::Link, &ann.send("Ann"));
        for units in 1..=40 {
            let expected = f64::from(units.min(9) + units.clamp(27, 36) - 27) / 18.0;
            let rival = bo.tick(unit)["rival"].take();
            assert!((progress(&rival) - expected).abs() < 0.06, "{units} of {unit} ms: {rival}");
        }
        assert_has!(bo.rival(), {"progress": 1.0, "ahead": "rival", "outcome": null});
    }
}

#[test]
fn the_lead_changes_hands_and_a_restart_puts_both_back() {
    let mut bo = Player::accepting(Game::Link, &won_by_ann(Game::Link, json!({"custom": {}})));
    assert_eq!(bo.plod(4, 1000.0)["rival"]["ahead"], Value::Null);
    let halfway = bo.plod(5, 0.0);
    assert_eq!(json!([halfway["rival"]["ahead"], halfway["rival"]["you"]["progress"]]), json!(["you", 0.5]));
    assert_eq!(bo.tick(10_000.0)["rival"]["ahead"], "rival");
    assert_has!(bo.act(Action::Restart)["rival"], {"name": "Ann", "progress": 0.0, "ahead": null});

    // What is sent back is the pace of the attempt that won.
    bo.tick(9000.0);
    bo.plod(18, 100.0);
    let mut cy = Player::accepting(Game::Link, &bo.send("Bo"));
    assert_eq!(cy.tick(8000.0)["rival"]["progress"], 0.0);
}

#[test]
fn running_out_of_time_loses_until_play_goes_on() {
    let mut bo = Player::accepting(Game::Link, &won_by_ann(Game::Link, json!({"level": 11})));
    assert_eq!(bo.tick(3_600_000.0)["rival"]["outcome"], "lost");
    assert_eq!(bo.refusal(|bo| bo.try_send("Bo")), ErrorKind::NoResult);
    assert_eq!(bo.act(Action::Untimed)["rival"]["outcome"], Value::Null);
}

#[test]
fn only_a_result_can_be_sent() {
    assert_eq!(Player::new(Game::Flip).refusal(|player| player.try_send("")), ErrorKind::NoRound);
    for (game, setup) in [
        (Game::Flip, json!({"level": 3})),
        (Game::Flip, json!({"code": "flip:1x1:1"})),
        (Game::Link, json!({"rush": {}})),
        (Game::Slide, json!({"speed": {}})),
        (Game::Guard, json!({"level": 1, "pack": "feast"})),
    ] {
        assert_eq!(Player::playing(game, setup).refusal(|player| player.try_send("")), ErrorKind::NoResult);
    }
}

#[test]
fn a_challenge_begins_afresh_but_asks_before_it_discards_any_play() {
    for setup in [json!({"level": 2}), json!({"daily": "2027-01-04"}), json!({"code": "flip:3x3:000000000"})]
    {
        let code = won_by_ann(Game::Flip, setup.clone());
        let mut bo = Player::playing(Game::Flip, setup.clone());
        // The first time it meets the player's own round, and the second time the race itself.
        for _ in 0..2 {
            bo.tap(0);
            assert_eq!(
                bo.refusal(|bo| bo.try_start(json!({"code": code, "keep": true}))),
                ErrorKind::WouldReplace
            );
            assert_has!(bo.start(json!({"code": code})), {"moves": 0});
        }
        let racing = bo.tap(0);
        let mut resume = setup;
        resume["keep"] = true.into();
        for view in [bo.start(resume), bo.open()] {
            assert_has!(view, {"id": racing["id"], "moves": 1, "rival": racing["rival"]});
        }
        assert_has!(bo.summary()["unfinished"][0], {"race": true});
    }
}

#[test]
fn an_untouched_race_of_a_level_that_is_won_is_the_way_on_and_no_new_game() {
    let mut bo = Player::new(Game::Flip);
    (1..=3).for_each(|level| _ = bo.win_unaided(json!({"level": level})));
    bo.start(json!({"code": won_by_ann(Game::Flip, json!({"level": 1})), "fresh": true}));
    assert_eq!(bo.relaunched().open()["rival"]["name"], "Ann");
    bo.win_by_hints();
    assert_has!(bo.open(), {"level": 4, "rival": null});
}

#[test]
fn a_daily_counts_as_the_daily_and_a_locked_level_earns_no_record() {
    for (setup, recorded) in
        [(json!({"daily": "2027-01-04"}), true), (json!({"level": 2}), true), (json!({"level": 9}), false)]
    {
        let end = Player::accepting(Game::Flip, &won_by_ann(Game::Flip, setup)).win_by_hints();
        assert_eq!([end["earned"]["recorded"] == true, end["best"].is_object()], [recorded; 2]);
    }
}

#[test]
fn a_race_outlives_a_kill_and_comes_back_from_a_backup() {
    let code = won_by_ann(Game::Link, json!({"level": 3}));
    let mut bo = Player::accepting(Game::Link, &code);
    bo.plod(2, 3000.0);
    // This device has played the same moves with no rival, which does not make it the same round.
    let mut restored = Player::playing(Game::Link, json!({"level": 3}));
    restored.plod(2, 3000.0);
    let mut backup = Player::new(Game::Link);
    backup.load(File::Game(Game::Link), bo.save()).unwrap();
    restored.merge(backup.engine, true);

    let ends = [bo.relaunched(), restored, bo].map(|mut player| {
        player.open();
        (player.plod(1000, 200.0)["rival"].take(), player.send("Bo"))
    });
    assert!(ends[0].0["outcome"].is_string() && ends[0] == ends[1] && ends[0] == ends[2]);
}

#[test]
fn a_round_that_was_saved_with_no_pace_is_taken_to_have_gone_evenly() {
    let mut ann = Player::playing(Game::Link, json!({"custom": {}}));
    ann.plod(9, 0.0);
    ann.tick(9000.0);
    let mut save = ann.save();
    save["rounds"][0].as_object_mut().unwrap().remove("pace").unwrap();
    ann.load(File::Game(Game::Link), save).unwrap();
    ann.plod(9, 1000.0);
    let rival = Player::accepting(Game::Link, &ann.send("Ann")).tick(4500.0)["rival"].take();
    assert!((progress(&rival) - 0.25).abs() < 0.02, "{rival}");
}

#[test]
fn speed_opens_as_speed_on_the_same_scramble_and_keeps_no_record() {
    let mut ann = Player::playing(Game::Slide, json!({"speed": {"side": 3}}));
    let (dealt, solved) = (ann.look(), solve(&mut ann, 333.3));
    let mut bo = Player::accepting(Game::Slide, &ann.send("Ann"));
    assert_has!(bo.tick(5000.0), {"type": "speed", "cells": dealt["cells"], "elapsedMs": 0.0});
    assert_has!(bo.rival(), {"ms": solved["run"]["result"]["ms"], "by": "time", "paced": true, "unranked": true});
    assert_eq!(solve(&mut bo, 400.0)["rival"]["outcome"], "lost");

    assert_eq!(bo.retry()["cells"], dealt["cells"]);
    let end = solve(&mut bo, 300.0);
    assert_eq!(json!([end["rival"]["outcome"], end["earned"]["recorded"]]), json!(["won", false]));
    assert_eq!(bo.summary()["own"], Player::new(Game::Slide).summary()["own"]);

    let own = bo.start(json!({"speed": {"side": 3}}));
    assert!(own["rival"].is_null() && own["cells"] != dealt["cells"] && own["run"]["unranked"] == false);
}

#[test]
fn the_name_is_the_one_given_or_else_the_setting_and_may_be_added_later() {
    let mut ann = Player::playing(Game::Flip, json!({"level": 2}));
    ann.win_by_hints();
    let (nameless, named) = (ann.engine.challenge(Game::Flip, None, None).unwrap(), ann.send("Ann"));
    assert_eq!((&ann.home()["settings"]["name"], &nameless), (&Value::Null, &ann.send("")));
    assert_has!(ann.set(json!({"name": " A\u{202e}nn\n"})).unwrap(), {"name": "Ann"});

    let mut ann = ann.relaunched();
    assert_eq!((&ann.engine.challenge(Game::Flip, None, None).unwrap(), &ann.send("")), (&named, &nameless));
    ann.open();
    assert_eq!(ann.engine.challenge(Game::Flip, None, Some(&nameless)).unwrap(), named);
    for (game, text, kind) in [
        (Game::Link, &*nameless, ErrorKind::CodeWrongGame),
        (Game::Flip, &nameless[..30], ErrorKind::ChallengeDamaged),
        (Game::Flip, "flip:level:2", ErrorKind::CodeMissing),
    ] {
        assert_eq!(ann.refusal(|ann| ann.engine.challenge(game, None, Some(text))), kind);
    }
}
