//! What advice and the best way have in common in every puzzle.

use dimsum_engine::{Action, ErrorKind, Game};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{PUZZLES, assert_has};

fn rehearsed(player: &mut Player, view: &Value, taps: &Value, advised: bool) -> Value {
    let taps = serde_json::from_value(taps.clone()).unwrap();
    let answer = player.engine.rehearse(view["code"].as_str().unwrap(), taps, advised).unwrap();
    json!(player.engine.finish(answer).unwrap())
}

#[test]
fn a_nudge_is_free_and_its_taps_cap_the_stars_until_a_fresh_attempt() {
    for game in PUZZLES {
        let mut player = Player::playing(game, json!({"level": 3}));
        let nudged = player.advise(false);
        assert_has!(nudged, {"assisted": false, "stars": 3, "hint": null});
        assert_has!(nudged["advice"], {"taps": []});
        assert_eq!(player.tick(100.0)["advice"], nudged["advice"]);
        assert_has!(player.follow_advice(), {"assisted": true, "stars": 2});
        assert_has!(player.act(Action::Undo), {"stars": 2});
        assert_has!(player.act(Action::Restart), {"stars": 2, "advice": null});
        let fresh = player.engine.retry(game).unwrap();
        assert_has!(json!(player.engine.finish(fresh).unwrap()), {"stars": 3});
    }
}

#[test]
fn advice_and_a_hint_take_each_other_s_place() {
    for game in PUZZLES {
        let mut player = Player::playing(game, json!({"level": 3}));
        player.advise(false);
        assert_has!(player.act(Action::Hint), {"advice": null});
        assert_has!(player.advise(false), {"hint": null});
    }
}

#[test]
fn help_that_is_put_away_stays_away_and_gives_no_star_back() {
    for game in PUZZLES {
        let mut player = Player::playing(game, json!({"level": 3}));
        player.advise(false);
        assert_has!(player.act(Action::PutAway), {"advice": null, "stars": 3});
        player.act(Action::Hint);
        player.act(Action::PutAway);
        assert_has!(player.relaunched().look(), {"advice": null, "hint": null, "stars": 2});
    }
}

#[test]
fn a_flip_board_of_one_row_is_never_told_to_chase() {
    assert_has!(Player::playing(Game::Flip, json!({"level": 1})).advise(false)["advice"], {"kind": "lone"});
    for cells in ["00", "000", "00000", "001100000"] {
        let mut player =
            Player::playing(Game::Flip, json!({"code": format!("flip:{}x1:{cells}", cells.len())}));
        while player.look()["status"] == "playing" {
            assert_has!(player.advise(false)["advice"], {"numbers": []});
            player.follow_advice();
        }
    }
}

#[test]
fn a_won_round_and_guard_have_no_advice() {
    let mut player = Player::playing(Game::Slide, json!({"level": 1}));
    player.win_by_hints();
    assert_has!(player.advise(true), {"advice": null});
    let mut guard = Player::playing(Game::Guard, json!({"level": 1}));
    assert_eq!(
        guard.refusal(|guard| guard.try_act(Action::Advise { reveal: false })),
        ErrorKind::Unsupported
    );
}

#[test]
fn a_win_gives_the_best_way_from_the_deal_which_a_rehearsal_plays_out() {
    for (game, setup) in [
        (Game::Slide, json!({"level": 20})),
        (Game::Slide, json!({"custom": {"cols": 4, "rows": 3}})),
        (Game::Flip, json!({"level": 5})),
        (Game::Flip, json!({"level": 60})),
    ] {
        let mut player = Player::playing(game, setup);
        assert_has!(player.look(), {"solution": null});
        let won =
            std::iter::repeat_with(|| player.follow_advice()).find(|view| view["status"] == "won").unwrap();
        assert_eq!(won["par"], won["solution"].as_array().unwrap().len());
        assert_has!(rehearsed(&mut player, &won, &won["solution"], false), {"status": "won", "moves": won["par"]});
    }
    assert_has!(Player::playing(Game::Link, json!({"level": 1})).win_by_hints(), {"solution": null});
}

#[test]
fn an_advised_rehearsal_gives_the_advice_of_a_round_and_the_events_of_its_last_tap() {
    let mut player = Player::playing(Game::Slide, json!({"level": 8}));
    let (mut view, mut taps) = (player.advise(true), Vec::new());
    while view["status"] == "playing" {
        taps.push(view["advice"]["taps"][0].as_u64().unwrap() as usize);
        let events = player.tap(taps[taps.len() - 1])["events"].take();
        view = player.advise(true);
        assert_has!(rehearsed(&mut player, &view, &json!(taps), true), {"advice": view["advice"], "events": events});
    }
}
