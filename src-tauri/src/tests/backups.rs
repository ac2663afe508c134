use std::fs;
use std::path::PathBuf;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::player::{Player, read_json};
use crate::backup::{decode, seal};

pub fn back_up(player: &Player) -> PathBuf {
    let path = player.path("backup.json");
    player.shell.choose(&path);
    assert_eq!(player.ok("back_up", json!({})), true);
    path
}

fn restore(player: &Player, backup: &std::path::Path) -> Value {
    player.shell.choose(backup);
    player.ok("restore", json!({}))
}

/// With a won level, a daily, a round in play, a setting and a photo.
fn veteran() -> Player {
    let player = Player::new();
    player.win("link", json!({ "level": 1 }));
    player.win("flip", json!({ "daily": "2027-02-01" }));
    player.win("flip", json!({ "level": 1 }));
    player.start("flip", json!({ "level": 4 }));
    player.tap("flip", 7);
    player.ok("configure", json!({ "changes": { "theme": "dark" } }));
    player.add_photo(16);
    player
}

#[test]
fn a_backup_carries_everything_to_a_new_device() {
    let (old, mut new) = (veteran(), Player::new());
    assert_eq!(restore(&new, &back_up(&old)), json!({ "outcome": "restored", "games": [] }));
    assert!(new.is_on_disk("flip"));
    new.relaunch(|_| {});
    let photo = json!({ "id": old.ok("photos", json!({}))[0], "game": "flip" });
    for command in ["home", "records", "photos", "photo", "open"] {
        assert_eq!(new.ok(command, photo.clone()), old.ok(command, photo.clone()), "{command}");
    }
}

#[test]
fn restoring_keeps_the_better_record_and_the_dailies_and_photos_of_both() {
    let (old, new) = (veteran(), Player::new());
    new.start("flip", json!({ "level": 1 }));
    assert_eq!(new.tap("flip", 0)["stars"], 3);
    new.win("flip", json!({ "daily": "2027-02-08" }));
    new.add_photo(8);
    let backup = back_up(&old);
    for _ in 0..2 {
        assert_eq!(restore(&new, &backup)["outcome"], "restored");
        assert_eq!(new.act("levels", "flip")[0]["best"]["stars"], 3);
        assert_eq!(new.act("levels", "link")[0]["best"]["stars"], 2);
        assert_eq!(new.ok("records", json!({}))["dailies"].as_array().unwrap().len(), 2);
        assert_eq!(new.ok("photos", json!({})).as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_clash_changes_nothing_until_the_player_has_chosen() {
    let old = veteran();
    for (replace, moves) in [(false, 2), (true, 1)] {
        let new = Player::after_taps(&[0, 1]);
        let before = new.state();
        assert_eq!(restore(&new, &back_up(&old)), json!({ "outcome": "clash", "games": ["flip"] }));
        assert_eq!((new.state(), new.ok("photos", json!({}))), (before, json!([])));

        assert_eq!(new.ok("finish_restore", json!({ "replace": replace }))["outcome"], "restored");
        assert_eq!(new.act("open", "flip")["moves"], moves);
        assert_eq!(new.home()["games"]["link"]["stars"], 2);
        assert_eq!(new.refusal("finish_restore", json!({ "replace": true })), "badArgument");
    }
}

#[test]
fn a_dialog_may_be_cancelled_and_its_place_may_fail() {
    let player = Player::new();
    assert_eq!(player.ok("back_up", json!({})), false);
    assert_eq!(player.ok("restore", json!({}))["outcome"], "cancelled");
    for command in ["back_up", "restore"] {
        player.shell.choose(&player.path("unplugged/backup.json"));
        assert_eq!(player.refusal(command, json!({})), "disk");
    }
}

#[test]
fn a_wrong_file_is_refused_by_its_cause_and_changes_nothing() {
    let (old, new) = (veteran(), Player::after_taps(&[0]));
    let (before, path) = (new.state(), back_up(&old));
    let (text, contents) = (fs::read_to_string(&path).unwrap(), read_json(&path).unwrap()["contents"].take());
    let resealed = |pointer: &str, value: Value| {
        let mut contents = contents.clone();
        *contents.pointer_mut(pointer).unwrap() = value;
        seal(&contents.to_string())
    };
    let refusal = || {
        new.shell.choose(&path);
        new.refusal("restore", json!({}))
    };
    for (file, kind) in [
        (String::new(), "backupWrongFile"),
        (before["flip"].to_string(), "backupWrongFile"),
        (text.replacen(r#""version":1"#, r#""version":2"#, 1), "backupNewer"),
        (resealed("/saves/guard/version", json!(2)), "backupNewer"),
        (text.replace(r#""stars":2"#, r#""stars":3"#), "backupDamaged"),
        (resealed("/saves/flip/rounds/0/round/at", json!(999)), "backupDamaged"),
        (resealed("/saves", json!({})), "backupDamaged"),
        (resealed("/photos", json!({ "photo-1": { "jpeg": "AAAA", "thumb": "AAAA" } })), "backupDamaged"),
        (text.clone(), "backupTooLarge"),
    ] {
        fs::write(&path, file).unwrap();
        if kind == "backupTooLarge" {
            fs::File::options().write(true).open(&path).unwrap().set_len(257 << 20).unwrap();
        }
        assert_eq!(refusal(), kind);
    }
    assert_eq!((new.state(), new.ok("photos", json!({}))), (before, json!([])));
}

#[test]
fn photos_that_cannot_be_kept_stop_the_whole_restore() {
    let (old, new) = (veteran(), Player::new());
    let (before, backup) = (new.state(), back_up(&old));
    let refusal = || {
        new.shell.choose(&backup);
        new.refusal("restore", json!({}))
    };
    fs::write(new.path("photos"), "not a folder").unwrap();
    assert_eq!(refusal(), "disk");
    fs::remove_file(new.path("photos")).unwrap();
    for _ in 0..40 {
        new.add_photo(8);
    }
    assert_eq!(refusal(), "photoShelfFull");
    assert_eq!(new.state(), before);
}

#[test]
fn a_backup_that_is_cut_or_has_one_wrong_bit_is_refused() {
    let old = veteran();
    let bytes = fs::read(back_up(&old)).unwrap();
    assert!(decode(&bytes[..], 0).is_ok());
    for at in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[at] ^= 1 << (at % 8);
        assert!(decode(&bytes[..at], 0).is_err() && decode(&flipped[..], 0).is_err(), "{at}");
    }
}

/// The checksum stops accidents. This is an edit that has got past it.
#[test]
fn an_edited_backup_is_refused_or_gives_saves_that_load() {
    let (mut rng, mut player) = (ChaCha8Rng::seed_from_u64(3), Player::new());
    let contents = read_json(&super::fixture::folder().join("backup.json")).unwrap()["contents"].to_string();
    let digits: Vec<_> = contents.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let (path, mut accepted) = (player.path("edited.json"), 0);
    for _ in 0..60 {
        let (mut edited, at) = (contents.clone(), digits[rng.random_range(0..digits.len())]);
        edited.replace_range(at..=at, ["", "0", "7", "-1", "99", "4294967295"][rng.random_range(0..6)]);
        fs::write(&path, seal(&edited)).unwrap();
        player.shell.choose(&path);
        match player.shell.invoke("restore", json!({})) {
            Err(error) => assert!(error["kind"].as_str().unwrap().starts_with("backup"), "{error}"),
            Ok(answer) => {
                if answer["outcome"] == "clash" {
                    player.ok("finish_restore", json!({ "replace": true }));
                }
                player.relaunch(|_| {});
                assert!(player.notices().is_empty(), "{edited}");
                accepted += 1;
            }
        }
    }
    assert!((1..60).contains(&accepted));
}
