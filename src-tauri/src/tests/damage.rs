//! What a launch makes of interrupted writes and spoilt files.

use std::fs;

use dimsum_engine::{Engine, File, Game};
use serde_json::{Value, json};
use tauri::Manager;
use tauri::test::MockRuntime;

use super::player::{Player, eventually, read_json};
use crate::notices::Notices;
use crate::storage::disk::{Disk, Step};

const FLIP: File = File::Game(Game::Flip);

/// Flip's save after each of some taps.
fn saves<const N: usize>() -> [Value; N] {
    let player = Player::after_taps(&[]);
    std::array::from_fn(|cell| {
        player.tap("flip", cell);
        player.state()["flip"].clone()
    })
}

/// The disk of a new launch with no saver, the save of Flip that it found, and its notices.
fn launch(player: &Player) -> (Disk<MockRuntime>, Value, Value) {
    let (mut engine, mut notices) = (Engine::new(0), Notices::default());
    let disk =
        Disk::load(player.shell.webview.app_handle().clone(), &player.path(""), &mut engine, &mut notices);
    (disk, engine.snapshot(FLIP).into_json(), json!(notices.list()))
}

/// Launches and writes `save`, but stops after some steps. With `torn`, it stops within the draft instead.
/// Gives the save that this launch found.
fn interrupt(player: &Player, save: &Value, (steps, torn): (usize, bool)) -> Value {
    let (mut disk, found, notices) = launch(player);
    assert_eq!(notices, json!([]));
    for &step in &Step::ALL[..steps] {
        disk.take(step, FLIP, save).unwrap();
    }
    if torn {
        fs::write(player.path("flip.tmp"), &save.to_string()[..40]).unwrap();
    }
    found
}

#[test]
fn writes_that_stop_at_any_step_lose_only_themselves() {
    let [first, second, third] = saves();
    let stops = || (0..=Step::ALL.len()).map(|steps| (steps, false)).chain([(1, true)]);
    for (once, twice) in stops().flat_map(|once| stops().map(move |twice| (once, twice))) {
        let player = Player::new();
        launch(&player).0.write(FLIP, &first).unwrap();
        interrupt(&player, &second, once);
        let shown = interrupt(&player, &third, twice);
        assert_eq!(&shown, if once.0 < 4 { &first } else { &second }, "{once:?}");
        let (_, found, notices) = launch(&player);
        assert_eq!(
            (&found, notices),
            (if twice.0 < 4 { &shown } else { &third }, json!([])),
            "{once:?} {twice:?}"
        );
    }
}

#[test]
fn a_save_cut_at_any_length_loses_only_the_last_write() {
    let (player, [previous, last]) = (Player::new(), saves());
    fs::write(player.path("flip.bak"), previous.to_string()).unwrap();
    let last = last.to_string();
    for length in 0..last.len() {
        fs::write(player.path("flip.json"), &last[..length]).unwrap();
        let (_, found, notices) = launch(&player);
        assert_eq!((&found, &notices[0]["kind"]), (&previous, &json!("recovered")), "{length}");
    }
}

#[test]
fn half_of_the_very_first_write_is_no_damage() {
    let mut player = Player::new();
    player.relaunch(|folder| fs::write(folder.join("flip.tmp"), "{\"ver").unwrap());
    assert!(player.notices().is_empty());
}

#[test]
fn a_file_that_has_gone_comes_back_from_its_backup() {
    let mut player = Player::after_taps(&[0, 1]);
    player.relaunch(|folder| fs::remove_file(folder.join("flip.json")).unwrap());
    assert_eq!(player.notices(), ["recovered flip"]);
    player.relaunch(|_| {});
    assert!(player.notices().is_empty());
    assert_eq!(player.act("open", "flip")["canUndo"], true);
}

#[test]
fn each_damaged_file_is_set_aside_and_the_other_games_are_untouched() {
    let mut player = Player::after_taps(&[0, 1]);
    player.win("link", json!({ "level": 1 }));
    let link = player.state()["link"].clone();
    let mut cheat = player.state()["flip"].clone();
    cheat["rounds"][0]["round"]["steps"][0] = json!(99);
    let spoilt =
        [String::new(), "[]".into(), "{}".into(), "\0".repeat(300), cheat.to_string(), link.to_string()];
    for text in &spoilt {
        player.relaunch(|folder| fs::write(folder.join("flip.json"), text).unwrap());
        assert_eq!(player.notices(), ["recovered flip"]);
        eventually("the file is mended", || player.is_on_disk("flip"));
        assert_eq!(player.state()["flip"]["rounds"][0]["round"]["at"], 1);
        assert_eq!(player.state()["link"], link);
    }
    for (number, text) in (1..).zip(&spoilt) {
        assert_eq!(&fs::read_to_string(player.path(&format!("flip.damaged-{number}.json"))).unwrap(), text);
    }
    player.relaunch(|_| {});
    assert!(player.notices().is_empty());
}

#[test]
fn with_no_usable_backup_the_game_starts_afresh_and_both_copies_are_kept() {
    let mut player = Player::after_taps(&[0, 1]);
    let copies = ["json", "bak"];
    player.relaunch(|folder| {
        for copy in copies {
            fs::write(folder.join(format!("flip.{copy}")), copy).unwrap();
        }
    });
    assert_eq!(player.notices(), ["reset flip"]);
    assert_eq!(player.act("open", "flip")["level"], 1);
    player.flush();
    for copy in copies {
        assert_eq!(fs::read_to_string(player.path(&format!("flip.damaged-1.{copy}"))).unwrap(), copy);
    }
}

#[test]
fn an_unreadable_file_stays_until_its_game_is_played_and_is_then_set_aside() {
    let mut player = Player::after_taps(&[0, 1]);
    player.relaunch(|folder| {
        fs::remove_file(folder.join("flip.json")).unwrap();
        fs::create_dir_all(folder.join("flip.json/precious")).unwrap();
    });
    assert_eq!(player.notices(), ["recovered flip"]);
    player.win("slide", json!({ "level": 1 }));
    assert!(player.path("flip.json/precious").exists());

    assert_eq!(player.tap("flip", 5)["moves"], 2);
    player.flush();
    assert!(player.path("flip.damaged-1.json/precious").exists() && player.is_on_disk("flip"));
}

#[test]
fn a_file_from_a_newer_release_is_left_alone() {
    let mut player = Player::after_taps(&[0, 1]);
    let (newer, backup) = (json!({ "version": 2, "novelty": true }), read_json(&player.path("flip.bak")));
    player.relaunch(|folder| fs::write(folder.join("flip.json"), newer.to_string()).unwrap());
    assert_eq!(player.notices(), ["newer flip"]);
    player.win("flip", json!({ "level": 2 }));
    player.win("link", json!({ "level": 1 }));
    player.flush();
    assert_eq!(read_json(&player.path("flip.json")), Some(newer));
    assert_eq!(read_json(&player.path("flip.bak")), backup);
    assert!(player.is_on_disk("link"));
}
