//! Levels, records, dailies, trophies and settings.

use dimsum_engine::{Action, Game, Pack};
use serde_json::{Value, json};

use crate::assert_has;
use crate::testing::Player;

#[test]
fn a_win_moves_the_current_level_on_at_once() {
    let mut player = Player::new(Game::Flip);
    assert_has!(player.win_unaided(json!({"level": 2})), {"level": 2, "next": 3});
    let mut player = player.relaunched();
    assert_has!(player.summary(), {"level": 3, "stars": 3, "unfinished": []});
    assert_has!(player.open(), {"level": 3, "moves": 0});
}

#[test]
fn the_last_level_has_no_next() {
    let mut player = Player::new(Game::Flip);
    assert_has!(player.win_unaided(json!({"level": 60, "pack": "puzzles"})), {"next": null});
    assert_has!(player.summary()["packs"][1], {"pack": "puzzles", "level": 60});
    assert_eq!(player.unlocked("puzzles"), 60);
    assert_has!(player.open(), {"pack": "classic", "level": 1, "status": "playing"});
}

#[test]
fn three_levels_past_the_highest_won_are_open_in_each_pack() {
    let mut player = Player::playing(Game::Flip, json!({"level": 30}));
    assert_has!(player.summary(), {"level": 30});
    player.win_unaided(json!({"level": 4}));
    player.win_unaided(json!({"level": 2}));
    let packs = player.summary()["packs"].take();
    assert_has!(packs[0], {"pack": "classic", "level": 5, "won": 2, "onPar": 2});
    assert_has!(packs[1], {"pack": "puzzles", "level": 1, "won": 0});
    assert_eq!(["classic", "puzzles"].map(|pack| player.unlocked(pack)), [7, 3]);
}

#[test]
fn winning_an_old_level_again_leads_back_to_the_furthest() {
    let mut player = Player::playing(Game::Link, json!({"level": 15}));
    player.win_by_hints();
    player.start(json!({"level": 1, "fresh": true}));
    assert_has!(player.win_by_hints(), {"next": 2});
    assert_has!(player.open(), {"level": 16});
}

#[test]
fn after_a_new_game_flip_climbs_in_order_until_the_player_jumps() {
    let mut player = Player::new(Game::Flip);
    player.win_unaided(json!({"level": 7}));
    player.win_unaided(json!({"level": 1, "fresh": true}));
    let mut player = player.relaunched();
    assert_has!(player.open(), {"level": 2});
    player.win_unaided(json!({"level": 2}));
    assert_has!(player.open(), {"level": 3});
    player.win_unaided(json!({"level": 5}));
    assert_has!(player.open(), {"level": 8});
}

#[test]
fn levels_say_whether_they_are_locked_and_whether_the_picker_offers_them() {
    let player = Player::new(Game::Flip);
    let having = |game, pack, flag: &str, value: bool| -> Vec<Value> {
        let levels =
            player.engine.levels(game, Some(pack), None).unwrap().into_iter().map(|level| json!(level));
        levels.filter(|level| level[flag] == value).map(|mut level| level["level"].take()).take(4).collect()
    };
    assert_eq!(having(Game::Flip, Pack::Classic, "locked", false), [1, 2, 3]);
    assert_eq!(having(Game::Guard, Pack::Feast, "locked", false), [1]);
    assert_eq!(having(Game::Guard, Pack::Feast, "offered", true), [1, 6, 11, 16]);
}

#[test]
fn a_new_game_keeps_stars_and_unlocked_levels() {
    let mut player = Player::new(Game::Flip);
    player.win_unaided(json!({"level": 5}));
    player.start(json!({"level": 1, "fresh": true}));
    assert_has!(player.summary(), {"level": 1, "stars": 3});
    assert_eq!(player.unlocked("classic"), 8);
}

#[test]
fn a_record_keeps_the_best_of_each_figure() {
    let mut player = Player::playing(Game::Flip, json!({"level": 2}));
    player.tick(9000.0);
    player.taps(&[0, 1, 2, 3]);
    player.act(Action::Restart);
    player.tick(2000.0);
    let best = json!({"stars": 3, "moves": 4, "ms": 2000, "onPar": true});
    assert_has!(player.taps(&[0, 0, 0, 1, 2, 3]), {"stars": 2, "best": best});
    let levels = json!(player.engine.levels(Game::Flip, Some(Pack::Classic), None).unwrap());
    assert_has!(levels[1], {"level": 2, "cols": 2, "best": best});
    assert_has!(levels[2], {"level": 3, "best": null});
}

#[test]
fn custom_and_code_rounds_earn_nothing() {
    let mut player = Player::new(Game::Flip);
    player.win_unaided(json!({"custom": {}}));
    assert_has!(player.win_unaided(json!({"code": "flip:1x1:0"})), {"stars": 3, "best": null});
    assert_has!(player.summary(), {"level": 1, "stars": 0});
}

#[test]
fn any_game_s_daily_keeps_the_streak() {
    let mut player = Player::new(Game::Flip);
    let on = |player: &Player, today| json!(player.engine.overview(Some(today)).unwrap());
    player.win_unaided(json!({"daily": "2027-01-03"}));
    player.game = Game::Link;
    player.start(json!({"daily": "2027-01-04"}));
    assert_has!(on(&player, "2027-01-04"), {"streak": {"current": 1, "best": 1}});
    player.win_by_hints();
    assert_has!(on(&player, "2027-01-04"), {"streak": {"current": 2, "best": 2}});
    assert_has!(on(&player, "2027-01-09"), {"streak": {"current": 0, "best": 2}});
}

#[test]
fn midnight_and_a_clock_set_back_keep_the_daily_in_play() {
    let mut player = Player::playing(Game::Flip, json!({"daily": "2027-01-04"}));
    player.tap(0);
    for today in ["2027-01-05", "2026-12-01"] {
        let home = json!(player.engine.overview(Some(today)).unwrap());
        assert_has!(home["games"]["flip"]["unfinished"][0], {"daily": "2027-01-04", "begun": true});
        assert_has!(player.open(), {"daily": "2027-01-04", "moves": 1});
    }
}

#[test]
fn the_stars_of_levels_and_dailies_bring_dishes() {
    let mut player = Player::new(Game::Flip);
    let trophies = |player: &Player| json!(player.engine.trophies());
    let served = |trophies: Value| {
        let dishes = trophies["dishes"].as_array().unwrap();
        assert_eq!(dishes.len(), 12);
        dishes.iter().filter(|dish| dish["served"] == true).count()
    };
    assert_eq!(served(trophies(&player)), 0);
    for level in [1, 2, 2] {
        player.win_unaided(json!({"level": level}));
    }
    assert_eq!(served(trophies(&player)), 1);
    player.win_unaided(json!({"daily": "2027-01-04"}));
    assert_has!(trophies(&player), {"stars": 9});
    assert_has!(trophies(&player)["nextDish"], {"name": "siu-mai", "needs": 9});
    assert_has!(player.summary(), {"dailies": {"won": 1, "stars": 3, "firstTry": 1, "score": null}});
    assert_eq!(served(trophies(&player)), 2);
}

#[test]
fn a_view_names_the_chapter_of_a_level_and_of_nothing_else() {
    let mut player = Player::new(Game::Link);
    assert_has!(player.start(json!({"level": 10})), {"chapter": "market"});
    assert_has!(player.start(json!({"level": 11})), {"chapter": "orchard"});
    assert_has!(player.start(json!({"code": "link:level:100"})), {"chapter": "banquet"});
    assert_has!(player.start(json!({"daily": "2027-01-04"})), {"chapter": null});
}

#[test]
fn settings_change_one_by_one_and_are_kept() {
    let mut player = Player::new(Game::Flip);
    player.set(json!({"language": "zh"})).unwrap();
    let settings = player.set(json!({"sound": false})).unwrap();
    assert_has!(settings, {"language": "zh", "sound": false, "haptics": true, "music": false});
    assert_has!(player.relaunched().home(), {"settings": settings});
}
