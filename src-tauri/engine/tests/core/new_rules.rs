//! The rules that a round shows before play.

use dimsum_engine::{File, Game, Pack};
use serde_json::json;

use crate::testing::Player;
use crate::{PUZZLES, assert_has};

#[test]
fn a_rule_is_new_until_a_move_has_been_made_under_it() {
    let mut player = Player::playing(Game::Link, json!({"code": "link:4x2:down:ab.#ab.#"}));
    assert_has!(player.tick(1000.0), {"newRules": ["link", "stones", "down"]});
    assert_has!(player.relaunched().look(), {"newRules": ["link", "stones", "down"]});
    assert_has!(player.follow_hint(), {"newRules": []});
    assert_has!(player.relaunched().start(json!({"level": 15})), {"newRules": ["time"]});

    let mut other_phone = Player::new(Game::Link);
    other_phone.merge(player.relaunched().engine, false);
    other_phone.set(json!({"relaxed": true})).unwrap();
    assert_has!(other_phone.start(json!({"level": 15})), {"newRules": []});
}

#[test]
fn an_older_save_has_met_the_rules_of_the_levels_that_it_won() {
    let mut player = Player::playing(Game::Flip, json!({"level": 1}));
    player.win_by_hints();
    let mut save = player.save();
    save["progress"].as_object_mut().unwrap().remove("rulesMet").unwrap();
    player.load(File::Game(Game::Flip), save).unwrap();
    assert_has!(player.start(json!({"code": "flip:3x3:0000x0000"})), {"newRules": ["neighbours", "holes"]});
}

#[test]
fn in_order_each_rule_is_new_only_in_a_level_that_introduces_something() {
    for game in PUZZLES {
        let mut player = Player::new(game);
        let packs = player.summary()["packs"].take();
        for pack in packs.as_array().unwrap() {
            let name: Pack = serde_json::from_value(pack["pack"].clone()).unwrap();
            for level in 1..=pack["levels"].as_u64().unwrap().min(if game == Game::Link { 100 } else { 8 }) {
                let view = player.start(json!({"pack": name, "level": level}));
                assert!(view["newRules"] == json!([]) || view["intro"].is_string(), "{view}");
                player.follow_hint();
            }
        }
    }
}
