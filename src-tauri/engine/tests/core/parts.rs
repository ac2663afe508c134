//! Saving in parts: what each change rewrites, and what is salvaged of a damaged or older save.

use dimsum_engine::{Action, Game, Part};
use serde_json::{Value, json};

use crate::assert_has;
use crate::testing::Player;

fn part(name: &str) -> Part {
    Part::all().find(|part| part.name() == name).unwrap()
}

fn unsaved(player: &mut Player) -> Vec<String> {
    player.engine.take_unsaved().into_iter().map(Part::name).collect()
}

fn json_of(player: &Player, name: &str) -> Value {
    player.engine.snapshot_part(part(name)).into_json()
}

fn format_1(name: &str) -> Value {
    let path = format!("{}/../../tests/saves/v1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn a_move_rewrites_only_its_round_and_a_win_writes_its_record_first() {
    let mut player = Player::playing(Game::Flip, json!({"level": 2}));
    assert_eq!(unsaved(&mut player), ["settings", "flip-classic", "flip"]);
    player.open();
    assert_eq!(unsaved(&mut player), [""; 0]);
    player.tap(0);
    // The place notes the rules that a first move has met.
    assert_eq!(unsaved(&mut player), ["flip-classic", "flip"]);
    player.tap(1);
    assert_eq!(unsaved(&mut player), ["flip-classic"]);
    player.taps(&[2, 3]);
    // The settings note the dish that this win brings.
    assert_eq!(unsaved(&mut player), ["settings", "flip-records", "flip-classic", "flip"]);
    player.win_unaided(json!({"daily": "2027-01-04"}));
    assert_eq!(unsaved(&mut player), ["flip-daily-records", "flip-daily", "flip"]);
}

#[test]
fn endless_and_the_other_levels_never_rewrite_each_other_s_records() {
    let mut player = Player::new(Game::Flip);
    for (pack, file) in [("classic", "flip-records"), ("endless", "flip-endless-records")] {
        player.win_unaided(json!({"pack": pack, "level": 1}));
        let written: Vec<_> =
            unsaved(&mut player).into_iter().filter(|name| name.ends_with("records")).collect();
        assert_eq!(written, [file]);
    }
    assert_eq!(json_of(&player, "flip-endless-records")["levels"], json!({"endless": {"1": "3"}}));
    assert_eq!(json_of(&player, "flip-records")["levels"].get("endless"), None);
}

#[test]
fn a_kill_before_the_place_is_written_still_leads_on_from_a_win() {
    let mut player = Player::playing(Game::Flip, json!({"level": 2}));
    let place = json_of(&player, "flip");
    player.taps(&[0, 1, 2, 3]);
    let mut again = Player::new(Game::Flip);
    for name in ["flip-records", "flip-classic"] {
        again.engine.load_part(part(name), json_of(&player, name)).unwrap();
    }
    assert_has!(again.summary(), {"level": 3});
    again.engine.load_part(part("flip"), place).unwrap();
    assert_has!(again.open(), {"level": 3});
}

#[test]
fn copies_of_the_records_are_merged_and_a_bad_record_costs_only_itself() {
    let copies = [[1, 2], [2, 3]].map(|levels| {
        let mut player = Player::new(Game::Flip);
        let _ = levels.map(|level| player.win_unaided(json!({"level": level})));
        json_of(&player, "flip-records")
    });
    let [first, mut second] = copies;
    second["levels"]["classic"]["2"]["stars"] = 9.into();
    second["levels"]["classic"]["x"] = json!({"stars": 1});
    let mut player = Player::new(Game::Flip);
    assert!(player.engine.load_part(part("flip-records"), first).unwrap().is_whole());
    assert_eq!(player.engine.load_part(part("flip-records"), second).unwrap().lost_records, 2);
    assert_has!(player.summary(), {"stars": 9, "level": 4});
    assert_eq!(unsaved(&mut player), ["flip-records"]);
}

#[test]
fn a_round_of_format_1_takes_its_terms_from_the_saved_relaxed() {
    let mut link = format_1("link");
    link["current"] = "classic".into();
    let level =
        link["rounds"].as_array_mut().unwrap().iter_mut().find(|round| round["origin"]["level"].is_object());
    level.unwrap()["round"]["attempts"][1]["playedMs"] = 900_000.into();
    for (relaxed, status, stars) in [(true, "playing", 2), (false, "lost", 1)] {
        let settings = json!({"version": 1, "settings": {"relaxed": relaxed}, "resume": null});
        let mut player = Player::new(Game::Link);
        for (name, json) in [("settings", settings), ("link", link.clone())] {
            player.engine.load_part(part(name), json).unwrap();
        }
        assert_has!(player.open(), {"status": status, "stars": stars});
    }
}

#[test]
fn old_solutions_are_not_saved() {
    let mut flip = Player::playing(Game::Flip, json!({"level": 60}));
    for stray in 0..30 {
        flip.tap(stray * 7);
        flip.act(Action::Hint);
    }
    // The board alone is 3,600 bytes.
    assert!(json_of(&flip, "flip-classic").to_string().len() < 4200);
    assert_eq!(flip.relaunched().look()["hint"], flip.look()["hint"]);

    let mut link = Player::playing(Game::Link, json!({"level": 100}));
    for _ in 0..30 {
        link.act(Action::Shuffle);
    }
    assert_eq!(json_of(&link, "link-classic")["slot"]["round"]["plans"].as_object().unwrap().len(), 4);
    for _ in 0..20 {
        link.act(Action::Undo);
    }
    link.relaunched().win_by_hints();
}
