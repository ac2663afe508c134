//! When changes reach the disk, and what happens when they cannot.

use std::fs;

use serde_json::json;

use super::player::{Player, eventually};

#[test]
fn a_move_is_saved_unasked() {
    let player = Player::after_taps(&[]);
    for cell in 0..12 {
        player.tap("flip", cell);
    }
    eventually("the last tap is on disk", || player.is_on_disk("flip") && player.is_on_disk("settings"));
}

#[test]
fn a_run_is_saved_while_its_ticks_keep_coming() {
    let player = Player::new();
    player.start("guard", json!({ "level": 1 }));
    player.flush();
    let first = fs::read(player.path("guard.json")).unwrap();
    eventually("a later step is on disk", || {
        assert_eq!(player.ok("tick", json!({ "game": "guard", "ms": 4 }))["status"], "playing");
        fs::read(player.path("guard.json")).is_ok_and(|now| now != first)
    });
}

#[test]
fn a_win_is_on_disk_before_it_is_answered() {
    let player = Player::new();
    for game in ["link", "slide", "flip"] {
        player.win(game, json!({ "level": 1 }));
        assert!(player.is_on_disk(game), "{game}");
    }
}

#[test]
fn a_puzzles_clock_is_saved_only_on_leaving() {
    let mut player = Player::after_taps(&[0]);
    player.ok("tick", json!({ "game": "flip", "ms": 1500 }));
    std::thread::sleep(std::time::Duration::from_millis(100));
    assert!(!player.is_on_disk("flip"));
    player.relaunch(|_| {});
    assert_eq!(player.act("open", "flip")["elapsedMs"], 1500.0);
}

#[test]
fn looking_at_home_writes_nothing() {
    let mut player = Player::new();
    player.home();
    player.relaunch(|folder| assert_eq!(fs::read_dir(folder).unwrap().count(), 0));
    assert!(player.notices().is_empty());
}

/// A folder in a file's place refuses even root, as permissions do not.
#[test]
fn a_failing_disk_is_reported_and_saving_resumes_by_itself() {
    for blocked in ["flip.tmp", "flip.bak"] {
        let player = Player::after_taps(&[0, 1]);
        let before = fs::read(player.path("flip.json")).unwrap();
        let _ = fs::remove_file(player.path(blocked));
        fs::create_dir(player.path(blocked)).unwrap();

        player.win("flip", json!({ "level": 2 }));
        assert_eq!(player.refusal("flush", json!({})), "disk");
        assert_eq!(player.act("open", "flip")["saveFailed"], true);
        assert_eq!(player.notices(), ["saveFailed flip"]);
        assert_eq!(fs::read(player.path("flip.json")).unwrap(), before);
        player.act("open", "link");
        eventually("another game is saved all the same", || player.is_on_disk("link"));

        fs::remove_dir(player.path(blocked)).unwrap();
        eventually("saving resumes", || player.notices().is_empty() && player.is_on_disk("flip"));
        assert_eq!(player.tap("flip", 0)["saveFailed"], false);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_keeps_the_last_save_and_is_reported_once() {
    let mut player = Player::after_taps(&[0, 1]);
    std::os::unix::fs::symlink("/dev/full", player.path("flip.tmp")).unwrap();
    player.tap("flip", 2);
    assert_eq!(player.refusal("flush", json!({})), "disk");
    assert_eq!(player.ok("dismiss", json!({ "id": player.home()["notices"][0]["id"] })), json!([]));

    assert_eq!(player.tap("flip", 3)["saveFailed"], true);
    assert_eq!(player.refusal("flush", json!({})), "disk");
    assert!(player.notices().is_empty());
    player.relaunch(|folder| fs::remove_file(folder.join("flip.tmp")).unwrap());
    assert_eq!(player.act("open", "flip")["moves"], 2);
}
