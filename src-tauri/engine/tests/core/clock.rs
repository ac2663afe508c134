//! The time bar, and the setting that takes it away.

use dimsum_engine::{Action, File, Game, Urgency};
use serde_json::{Value, json};

use crate::assert_has;
use crate::testing::Player;

/// Link's level 11, whose target is 45 s and whose bar holds 67.5 s, after `ms`.
fn timed(ms: f64) -> Player {
    let mut player = Player::playing(Game::Link, json!({"level": 11}));
    player.tick(ms);
    player
}

fn out_of_time() -> Player {
    let mut player = timed(3_600_000.0);
    assert_has!(player.look(), {"status": "lost", "lostBy": "time"});
    player
}

fn left_ms(view: &Value) -> f64 {
    view["timer"]["leftMs"].as_f64().unwrap()
}

impl Player {
    fn relax(&mut self, relaxed: bool) -> Value {
        self.set(json!({"relaxed": relaxed})).unwrap();
        self.look()
    }

    /// Makes the next link, which another player's hint for the same board gives.
    fn link_unaided(&mut self) -> Value {
        let hint = self.relaunched().act(Action::Hint)["hint"]["cells"].take();
        self.taps(&serde_json::from_value::<Vec<usize>>(hint).unwrap())
    }

    fn clear_unaided(&mut self) -> Value {
        std::iter::repeat_with(|| self.link_unaided()).find(|view| view["status"] == "won").unwrap()
    }
}

#[test]
fn the_clock_stops_at_zero_and_a_restart_winds_it_again() {
    let mut player = out_of_time();
    assert_has!(player.open(), {"status": "lost", "elapsedMs": 67_500.0});
    assert_has!(player.act(Action::Restart)["timer"], {"leftMs": 67_500.0});
}

#[test]
fn undo_stops_at_the_restart_that_followed_a_loss() {
    let mut player = out_of_time();
    assert_has!(player.act(Action::Restart), {"canUndo": false});
    player.link_unaided();
    player.act(Action::Undo);
    assert_has!(player.relaunched().act(Action::Undo), {"status": "playing", "events": []});
}

#[test]
fn undoing_a_restart_brings_back_its_clock() {
    let mut player = out_of_time();
    let before = player.act(Action::Untimed);
    player.act(Action::Restart);
    assert_has!(player.tick(9000.0), {"elapsedMs": 9000.0, "stars": 3});
    let mut player = player.relaunched();
    assert_has!(player.act(Action::Undo), {"status": "playing", "elapsedMs": before["elapsedMs"], "stars": 1});
    assert_has!(player.act(Action::Redo), {"elapsedMs": 9000.0});
}

#[test]
fn undo_takes_back_the_time_bonus() {
    let mut player = timed(10_000.0);
    assert_has!(player.link_unaided()["timer"], {"leftMs": 59_500.0});
    assert_has!(player.act(Action::Undo)["timer"], {"leftMs": 57_500.0});
}

#[test]
fn undo_leaves_the_last_seconds_and_linking_again_does_not_earn_them_twice() {
    let mut player = timed(0.0);
    player.link_unaided();
    let left = left_ms(&player.link_unaided());
    player.tick(left - 800.0);
    for action in [Action::Undo, Action::Undo, Action::Redo] {
        assert_has!(player.act(action)["timer"], {"leftMs": 800.0});
    }
    let mut player = player.relaunched();
    assert_has!(player.link_unaided()["timer"], {"leftMs": 800.0});
    assert_has!(player.link_unaided()["timer"], {"leftMs": 2800.0});
}

#[test]
fn a_bar_that_has_run_out_stays_out_through_a_redo() {
    let mut player = timed(0.0);
    player.link_unaided();
    player.act(Action::Undo);
    player.tick(3_600_000.0);
    assert_has!(player.act(Action::Redo), {"status": "lost", "stars": 1});
}

#[test]
fn finishing_after_the_bar_ran_out_earns_one_star_by_either_way() {
    let ways: [fn(&mut Player) -> Value; 2] =
        [|player| player.act(Action::Untimed), |player| player.relax(true)];
    for go_on in ways {
        let mut player = out_of_time();
        assert_has!(go_on(&mut player), {"status": "playing", "timer": null});
        assert_has!(player.relaunched().clear_unaided(), {"stars": 1, "starLost": "overtime"});
    }
}

#[test]
fn a_late_win_says_so_and_relaxed_does_not_lift_it() {
    let mut player = timed(45_190.0);
    let late = json!({"kind": "time", "targetMs": 45_000, "leftMs": 0.0});
    assert_has!(player.clear_unaided(), {"stars": 2, "starLost": "time", "goal": late});
    assert_has!(player.relax(true), {"stars": 2});
    assert_has!(player.act(Action::Undo), {"stars": 2, "timer": null});
    assert_has!(player.act(Action::Redo)["best"], {"stars": 2});
}

#[test]
fn switching_relaxed_off_affects_only_later_rounds() {
    let mut player = timed(1000.0);
    assert_has!(player.relax(true), {"timer": null, "goal": {"kind": "noShuffle"}});
    player.tick(500_000.0);
    assert_has!(player.relax(false), {"status": "playing", "timer": null, "stars": 3});
    assert_has!(player.relaunched().clear_unaided(), {"stars": 3});
    assert_has!(player.start(json!({"level": 12}))["goal"], {"kind": "time"});
}

/// A timed round of 10 s, in which linking cells 2 and 5 leaves a dead end that is shuffled.
fn before_a_dead_end() -> Player {
    let mut player = Player::playing(Game::Link, json!({"code": "link:3x2:none:abcbac"}));
    let mut save = player.save();
    save["rounds"][0]["round"]["goal"] =
        json!({"time": {"limitMs": 15_000, "bonusMs": 2000, "targetMs": 10_000}});
    player.load(File::Game(Game::Link), save).unwrap();
    player
}

#[test]
fn a_relaxed_round_loses_its_star_at_the_shuffle_and_undo_brings_it_back() {
    let mut player = before_a_dead_end();
    player.relax(true);
    assert_has!(player.taps(&[2, 5]), {"stars": 2, "starLost": "shuffle"});
    assert_has!(player.relaunched().look(), {"stars": 2});
    assert_has!(player.act(Action::Undo), {"stars": 3});
    assert_has!(player.tick(500_000.0), {"stars": 3});
}

#[test]
fn switching_to_relaxed_after_a_free_shuffle_costs_no_star() {
    let mut player = before_a_dead_end();
    assert_has!(player.taps(&[2, 5]), {"stars": 3});
    assert_has!(player.relax(true), {"stars": 3});
    assert_has!(player.relaunched().tick(500_000.0), {"stars": 3});
}

#[test]
fn a_relaxed_round_of_an_older_save_keeps_the_stars_that_it_showed() {
    for (ms, stars) in [(9000.0, 3), (11_000.0, 2)] {
        let mut player = before_a_dead_end();
        player.relax(true);
        player.taps(&[2, 5]);
        player.tick(ms);
        let mut save = player.save();
        save["rounds"][0]["round"].as_object_mut().unwrap().remove("shuffleForgiven").unwrap();
        player.load(File::Game(Game::Link), save).unwrap();
        assert_has!(player.tick(500_000.0), {"stars": stars});
    }
}

#[test]
fn the_next_star_is_that_of_the_replay_which_the_setting_would_give() {
    let mut player = out_of_time();
    player.relax(true);
    assert_has!(player.clear_unaided()["earned"]["nextStar"], {"stars": 3, "ms": null});
    assert_has!(player.relax(false)["earned"]["nextStar"], {"stars": 2});
}

#[test]
fn the_bar_reaches_its_mark_as_the_third_star_goes_and_a_nudge_moves_neither() {
    let mut player = timed(7000.0);
    let timer = player.link_unaided()["timer"].take();
    let to_mark = timer["leftMs"].as_f64().unwrap() - timer["markMs"].as_f64().unwrap();
    let at_mark = player.tick(to_mark);
    assert_has!(player.advise(false), {"stars": 3, "timer": at_mark["timer"]});
    assert_has!(player.tick(1.0), {"stars": 2});
    assert_has!(player.look()["timer"], {"markMs": null});
    assert_has!(timed(0.0).advise(true)["timer"], {"markMs": null});
}

#[test]
fn a_running_bar_is_saved_every_two_seconds_and_when_it_runs_out() {
    let mut player = timed(0.0);
    player.engine.take_urgency();
    let urgencies = [1000.0, 1000.0, 1000.0, 1000.0, 3_600_000.0].map(|ms| {
        player.tick(ms);
        player.engine.take_urgency()
    });
    assert_eq!(urgencies, [Urgency::Whenever, Urgency::Soon, Urgency::Whenever, Urgency::Soon, Urgency::Now]);
}
