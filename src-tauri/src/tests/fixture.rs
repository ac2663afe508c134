//! A real save of format 1, which every later release must open.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::backups::back_up;
use super::player::{Player, read_json};

/// Cargo runs a test in its package's folder.
pub fn folder() -> &'static Path {
    Path::new("../tests/saves/v1")
}

/// Whether everything in `old` is still in `new`, which may have gained fields.
fn survives(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| survives(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| survives(old, new))
        }
        _ => old == new,
    }
}

fn assert_whole(player: &Player) {
    let home = player.home();
    assert_eq!(home["notices"], json!([]));
    assert_eq!((&home["resume"], &home["settings"]["theme"]), (&json!("guard"), &json!("dark")));
    for game in ["link", "slide", "flip"] {
        assert_eq!(player.act("levels", game)[0]["best"]["stars"], 2, "{game}");
        let view = player.act("open", game);
        assert_eq!((&view["canUndo"], &view["canRedo"]), (&json!(true), &json!(true)), "{game}");
        while player.follow_hint(game)["status"] != "won" {}
    }
    let step = player.act("open", "guard")["step"].as_u64().unwrap();
    assert!(step > 0);
    assert_eq!(player.ok("tick", json!({ "game": "guard", "ms": 100 }))["step"], step + 6);
}

#[test]
fn the_version_1_save_opens_whole() {
    let mut player = Player::new();
    let names: Vec<_> = player.state().into_keys().map(|name| format!("{name}.json")).collect();
    player.relaunch(|data| {
        for name in &names {
            fs::copy(folder().join(name), data.join(name)).unwrap();
        }
    });
    for (name, loaded) in names.iter().zip(player.state().values()) {
        assert!(survives(&read_json(&folder().join(name)).unwrap(), loaded), "{name} has lost something");
    }
    assert_whole(&player);
}

#[test]
fn the_version_1_backup_restores_whole() {
    let player = Player::new();
    player.shell.choose(&folder().join("backup.json"));
    assert_eq!(player.ok("restore", json!({}))["outcome"], "restored");
    assert_whole(&player);
    player.ok("photo", json!({ "id": player.act("undo", "slide")["picture"] }));
}

/// Leaves a round with a history on both sides of its position, and time on its clock.
fn play_a_little(player: &Player, game: &str, setup: Value) {
    player.start(game, setup);
    player.follow_hint(game);
    player.act("restart", game);
    for _ in 0..3 {
        player.ok("tick", json!({ "game": game, "ms": 812.5 }));
        player.follow_hint(game);
    }
    if game == "link" {
        player.act("shuffle", game);
    }
    player.act("undo", game);
}

/// Circles the ward for some tenths of a second, or until the run is lost.
fn guard(player: &Player, setup: Value, tenths: u32) {
    player.start("guard", setup);
    for tenth in 0..tenths {
        let (x, y) = (f64::from(tenth) / 3.0).sin_cos();
        let target = (tenth < 200).then_some([500.0 + 260.0 * x, 800.0 + 260.0 * y]);
        if player.ok("tick", json!({ "game": "guard", "ms": 100, "target": target }))["status"] != "playing" {
            return;
        }
    }
}

#[test]
#[ignore = "rewrites tests/saves/v1, which must not change once its format is released"]
fn remake_the_fixture() {
    let player = Player::new();
    player.ok("configure", json!({ "changes": { "theme": "dark", "language": "zh", "haptics": false } }));
    let photo = player.add_photo(64);
    for (game, level, custom) in [
        ("link", 12, json!({ "custom": { "cols": 6, "rows": 4, "kinds": 5, "drift": "down" } })),
        ("slide", 3, json!({ "custom": { "cols": 3, "rows": 3 }, "picture": photo })),
        ("flip", 5, json!({ "code": "flip:3x3:000000000" })),
    ] {
        player.win(game, json!({ "level": 1 }));
        player.win(game, json!({ "daily": "2027-02-01" }));
        for setup in [json!({ "level": level }), json!({ "daily": "2027-02-02" }), custom] {
            play_a_little(&player, game, setup);
        }
    }
    guard(&player, json!({ "level": 1 }), 10_000);
    guard(&player, json!({ "level": 1 }), 80);
    guard(&player, json!({ "custom": { "walkers": 4 } }), 20);
    guard(&player, json!({ "daily": "2027-02-01" }), 60);
    guard(&player, json!({ "pack": "feast", "level": 1 }), 120);
    player.flush();
    back_up(&player);

    fs::create_dir_all(folder()).unwrap();
    for name in player.state().into_keys().chain(["backup"]).map(|name| format!("{name}.json")) {
        fs::copy(player.path(&name), folder().join(name)).unwrap();
    }
}
