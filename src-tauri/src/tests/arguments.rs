//! Every command refuses a bad argument with a kind, and changes nothing.

use serde_json::{Value, json};

use super::pictures::{jpeg, upload};
use super::player::Player;

/// Each command that takes arguments, with all of them, well typed.
fn commands() -> Vec<(&'static str, Value)> {
    let by_game = [
        "open",
        "undo",
        "redo",
        "restart",
        "hint",
        "put_away",
        "shuffle",
        "rewind",
        "untimed",
        "firecracker",
    ];
    let mut commands = Vec::from(by_game.map(|command| (command, json!({ "game": "flip" }))));
    commands.extend([
        ("home", json!({ "today": "2027-01-31" })),
        ("start", json!({ "game": "flip", "setup": { "level": 2 } })),
        ("advise", json!({ "game": "flip", "reveal": true })),
        ("tap", json!({ "game": "flip", "cell": 0 })),
        ("tick", json!({ "game": "flip", "ms": 16, "target": [1, 2] })),
        ("rehearse", json!({ "code": "flip:1x1:0", "taps": [0] })),
        ("levels", json!({ "game": "flip", "pack": "puzzles" })),
        ("basket", json!({ "day": "2027-01-30", "today": "2027-01-31" })),
        ("month", json!({ "day": "2027-01-30", "today": "2027-01-31" })),
        ("season", json!({ "day": "2027-01-30", "today": "2027-01-31" })),
        ("year", json!({ "day": "2027-01-30", "today": "2027-01-31" })),
        ("read_card", json!({ "text": "dimsum:daily:2027-01-30", "today": "2027-01-31" })),
        ("challenge", json!({ "game": "flip", "name": "Ann", "code": "flip:1x1:0=vs=" })),
        ("configure", json!({ "changes": { "sound": false } })),
        ("dismiss", json!({ "id": 1 })),
        ("dish_seen", json!({ "dish": "tea" })),
        ("finish_restore", json!({ "take": [] })),
        ("inspect_photo", json!({ "head": "", "tail": "", "bytes": 1, "size": [1, 1] })),
        ("add_photo", upload(&jpeg(8, 8))),
        ("photo", json!({ "id": "photo-1", "thumb": true })),
        ("photo_bounds", json!({ "id": "photo-1" })),
        ("add_face", json!({ "jpeg": upload(&jpeg(8, 8))["jpeg"] })),
        ("face", json!({ "id": "face-1" })),
        ("delete_face", json!({ "id": "face-1" })),
        ("delete_photo", json!({ "id": "photo-1" })),
    ]);
    commands
}

#[test]
fn every_argument_is_refused_when_missing_mistyped_or_huge() {
    let player = Player::after_taps(&[0]);
    let before = player.state();
    for (command, good) in commands() {
        for name in good.as_object().unwrap().keys() {
            let with = |value: Value| {
                let mut args = good.clone();
                args[name] = value;
                player.refusal(command, args)
            };
            for mistyped in [json!([["x"]]), json!({ "x": 1 })] {
                assert_eq!(with(mistyped), "badArgument", "{command} {name}");
            }
            let huge = with("A".repeat(6 << 20).into());
            assert!(["badArgument", "codeTooLong", "photoTooLarge"].contains(&&*huge), "{command} {name}");
            if !matches!(
                (command, &**name),
                (_, "target" | "pack" | "size" | "take" | "reveal")
                    | ("home", "today")
                    | ("photo", "thumb")
                    | ("challenge", "name" | "code")
            ) {
                assert_eq!(with(Value::Null), "badArgument", "{command} {name}");
            }
        }
        if !["home", "finish_restore"].contains(&command) {
            for args in [json!({}), json!(null), json!("flip"), json!([1])] {
                assert_eq!(player.refusal(command, args), "badArgument", "{command}");
            }
        }
    }
    assert_eq!(player.state(), before);
}

#[test]
fn a_rehearsal_may_tap_every_cell_of_the_largest_board() {
    let player = Player::new();
    let code = player.start("flip", json!({ "custom": { "cols": 60, "rows": 60 } }))["code"].take();
    let with = |taps: usize| json!({ "code": code, "taps": vec![0; taps] });
    assert_eq!(player.ok("rehearse", with(3600))["moves"], 3600);
    assert_eq!(player.refusal("rehearse", with(3601)), "badArgument");
}

#[test]
fn a_value_out_of_range_is_refused_by_its_cause() {
    let player = Player::after_taps(&[0]);
    let before = player.state();
    let start = |game: &str, setup: Value| ("start", json!({ "game": game, "setup": setup }));
    for ((command, args), kind) in [
        (("tap", json!({ "game": "flip", "cell": 16 })), "badCell"),
        (("tap", json!({ "game": "flip", "cell": u64::MAX })), "badCell"),
        (("tap", json!({ "game": "flip", "cell": -1 })), "badArgument"),
        (("tap", json!({ "game": "flip", "cell": 0.5 })), "badArgument"),
        (("tap", json!({ "game": "chess", "cell": 0 })), "badArgument"),
        (("tap", json!({ "game": "link", "cell": 0 })), "noRound"),
        (("tick", json!({ "game": "flip", "ms": -1 })), "badTime"),
        (("tick", json!({ "game": "flip", "ms": 1e300 })), "badTime"),
        (("shuffle", json!({ "game": "flip" })), "unsupported"),
        (("home", json!({ "today": "2027-02-30" })), "badDate"),
        (("levels", json!({ "game": "link", "pack": "feast" })), "badLevel"),
        (("configure", json!({ "changes": { "sound": false, "theme": "pink" } })), "badArgument"),
        (("rehearse", json!({ "code": "flip:1x1:0", "taps": vec![0; 1001] })), "badArgument"),
        (start("flip", json!({ "level": 0 })), "badLevel"),
        (start("flip", json!({ "level": 5, "keep": true })), "wouldReplace"),
        (start("flip", json!({ "daily": "tomorrow" })), "badDate"),
        (start("flip", json!({ "code": "flip:2x2:0" })), "codeShort"),
        (start("flip", json!({ "code": "0".repeat(20_000) })), "codeTooLong"),
        (start("slide", json!({ "custom": { "cols": u64::MAX, "rows": u64::MAX } })), "badSize"),
        (start("link", json!({ "custom": { "cols": 3, "rows": 3 } })), "oddCells"),
        (start("link", json!({ "custom": { "kinds": 31 } })), "badKinds"),
        (start("guard", json!({ "custom": { "walkers": 1_000_000_000 } })), "badWalkers"),
    ] {
        assert_eq!(player.refusal(command, args.clone()), kind, "{command} {:.100}", args.to_string());
    }
    assert_eq!(player.state(), before);
}
