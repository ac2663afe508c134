//! Real saves of each format, which every later release must open.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::player::{Player, files_in, read_json};

/// The last is the one that this release writes.
pub const VERSIONS: [u32; 3] = [1, 2, 3];

/// Cargo runs a test in its package's folder.
pub fn folder(version: u32) -> PathBuf {
    Path::new("../tests/saves").join(format!("v{version}"))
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

/// Each unfinished round as it opens, by game and slot. This makes each one current in turn.
pub fn rounds(player: &Player) -> Value {
    const FIELDS: [&str; 17] = [
        "level",
        "daily",
        "custom",
        "code",
        "cells",
        "covers",
        "run",
        "moves",
        "elapsedMs",
        "canUndo",
        "canRedo",
        "assisted",
        "step",
        "hero",
        "walkers",
        "life",
        "rival",
    ];
    let mut rounds = json!({});
    for (game, summary) in player.home()["games"].as_object().unwrap() {
        for slot in summary["unfinished"].as_array().unwrap().iter().map(|round| &round["slot"]) {
            let view = player.start(game, json!({ "slot": slot }));
            let fields = FIELDS.into_iter().filter_map(|field| Some((field, view.get(field)?.clone())));
            rounds[game][slot.as_str().unwrap()] = fields.collect();
        }
    }
    rounds
}

/// Compares the records and rounds with the fixture's own files, and not with what this release makes of them.
fn assert_has_all_of_version_1(player: &Player) {
    let (records, rounds) = (player.records(), rounds(player));
    for game in ["link", "slide", "flip", "guard"] {
        let saved = read_json(&folder(1).join(format!("{game}.json"))).unwrap();
        for (pack, progress) in saved["progress"]["packs"].as_object().unwrap() {
            for (level, best) in progress["records"].as_object().unwrap() {
                assert!(
                    survives(best, &records[&format!("{game} \"{pack}\" {level}")]),
                    "{game} {pack} {level}"
                );
            }
        }
        for (date, best) in saved["progress"]["dailies"].as_object().unwrap() {
            assert!(survives(best, &records[&format!("{game} {date}")]), "{game} {date}");
        }
        let ours: Vec<_> = rounds[game].as_object().unwrap().values().collect();
        assert_eq!(ours.len(), saved["rounds"].as_array().unwrap().len(), "{game}");
        for round in saved["rounds"].as_array().unwrap().iter().map(|saved| &saved["round"]) {
            let is_same = |ours: &&Value| ours["code"] == round["deal"] && ours["step"] == round["step"];
            assert!(ours.iter().any(is_same), "{game} {round}");
        }
    }
}

fn assert_plays_on(player: &Player) {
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
fn the_version_1_save_opens_whole_before_and_after_its_migration() {
    for relaunches in 0..2 {
        for check in [assert_has_all_of_version_1, assert_plays_on] {
            let mut player = Player::with_saves(&folder(1));
            for _ in 0..relaunches {
                player.relaunch(|_| {});
            }
            check(&player);
        }
    }
}

/// An earlier release leaves alone a game that has a file with a higher `version` than its own.
#[test]
fn a_launch_migrates_every_file_unasked() {
    for version in [1, 2] {
        Player::with_saves(&folder(version)).relaunch(|data| {
            for name in files_in(data)
                .into_keys()
                .filter(|name| Path::new(name).extension() == Some("json".as_ref()) && name != "backup.json")
            {
                assert_eq!(read_json(&data.join(&name)).unwrap()["version"], 3, "{name}");
            }
        });
    }
}

#[test]
fn the_backup_of_each_version_restores_whole() {
    for version in VERSIONS {
        let (restored, opened) = (Player::new(), Player::with_saves(&folder(version)));
        let answer = restored.restore(&folder(version).join("backup.json"));
        assert_eq!((&answer["outcome"], &answer["leftOut"]), (&json!("restored"), &json!([])));
        assert_eq!(restored.home()["settings"], opened.home()["settings"]);
        assert_eq!((restored.records(), rounds(&restored)), (opened.records(), rounds(&opened)));
        restored
            .ok("photo", json!({ "id": restored.start("slide", json!({ "slot": "custom" }))["picture"] }));
    }
}

#[test]
fn the_saves_of_versions_2_and_3_open_whole_before_and_after_their_first_write() {
    for version in [2, 3] {
        let mut player = Player::with_saves(&folder(version));
        for _ in 0..2 {
            assert!(player.notices().is_empty());
            for name in files_in(&folder(version)).into_keys().filter(|name| name != "backup.json") {
                let mut saved = read_json(&folder(version).join(&name)).unwrap();
                saved["version"] = json!(3);
                let part = player.part(name.trim_end_matches(".json"));
                assert!(survives(&saved, &part), "{name} of format {version} has lost something");
            }
            player.relaunch(|_| {});
        }
        assert_plays_on(&player);
    }
}

#[test]
fn music_is_off_in_a_version_1_save_and_as_chosen_in_version_2() {
    for (version, music) in [(1, false), (2, true)] {
        assert_eq!(Player::with_saves(&folder(version)).home()["settings"]["music"], music);
    }
}

#[test]
fn only_version_2_knows_of_first_tries() {
    let first_tries = |player: &Player| {
        let games = player.home()["games"].take();
        games
            .as_object()
            .unwrap()
            .values()
            .map(|game| game["dailies"]["firstTry"].as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(first_tries(&Player::with_saves(&folder(1))), 0);
    let player = Player::with_saves(&folder(2));
    assert!(first_tries(&player) > 0);
    assert_eq!(player.part("flip-daily-records")["tried"], json!(["2027-02-02"]));
    assert_eq!(player.part("flip-daily")["slot"]["clean"], true);
}

#[test]
fn the_latest_save_has_every_part() {
    for part in dimsum_engine::Part::all() {
        assert!(
            folder(3).join(format!("{}.json", part.name())).exists(),
            "{}: remake the fixture",
            part.name()
        );
    }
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

/// Fetches a treat, or else chases the walker that is nearest the ward, until the run ends or there is `enough`.
fn defend(player: &Player, setup: Value, enough: impl Fn(&Value) -> bool) -> Value {
    let mut view = player.start("guard", setup);
    let stride = view["stride"].as_u64().unwrap() as usize;
    while view["status"] == "playing" && !enough(&view) {
        let walkers: Vec<i64> = serde_json::from_value(view["walkers"].take()).unwrap();
        let hungry = walkers.chunks(stride).filter(|walker| walker[2] < 2);
        let nearest = hungry.min_by_key(|walker| (walker[0] - 500).pow(2) + (walker[1] - 800).pow(2));
        let treat = view["treats"]["offered"].get(2).map(|treat| treat["at"].clone());
        let target = treat.unwrap_or_else(|| json!(nearest.map(|walker| &walker[..2])));
        view = player.ok("tick", json!({ "game": "guard", "ms": 100, "target": target }));
    }
    view
}

/// Wins a daily, and leaves a run of Feast with treats held, missions under way, and a boss in mid move.
fn feast(player: &Player) {
    let monday = |week: u32| json!({ "daily": format!("{}-02-01", 2027 + 28 * week) });
    assert!((0..20).any(|week| defend(player, monday(week), |_| false)["status"] == "won"));
    guard(player, json!({ "daily": "2027-02-02" }), 60);
    let setup = json!({ "pack": "feast", "level": 5 });
    let view = defend(player, setup, |view| view["boss"]["move"]["acting"] == true);
    assert!(view["status"] == "playing" && view["treats"]["held"] != json!([]));
    assert_ne!(player.home()["games"]["guard"]["own"]["done"], 0);
}

#[test]
#[ignore = "rewrites tests/saves/v3, which must not change once its format is released"]
fn remake_the_fixture() {
    let player = Player::new();
    player.ok("configure", json!({ "changes": { "theme": "dark", "language": "zh", "haptics": false } }));
    player.ok("configure", json!({ "changes": { "music": true, "dots": true } }));
    player.ok("configure", json!({ "changes": { "tiles": "tea", "endlessPhotos": true } }));
    let mut upload = super::pictures::upload(&super::pictures::jpeg(64, 64));
    upload["bounds"] = json!([0, 125, 1000, 875]);
    let photo = player.ok("add_photo", upload);
    player.add_face(32);
    player.win("flip", json!({ "pack": "puzzles", "level": 1 }));
    play_a_little(&player, "flip", json!({ "pack": "puzzles", "level": 20 }));
    for (game, pack) in [("link", "specials"), ("flip", "shapes")] {
        player.win(game, json!({ "pack": pack, "level": 1 }));
        play_a_little(&player, game, json!({ "pack": pack, "level": 22 }));
    }
    for (game, portion) in [("link", "small"), ("slide", "medium"), ("flip", "large")] {
        for level in [1, 3, 1002] {
            player.win(game, json!({ "pack": "endless", "level": level, "portion": portion }));
        }
        play_a_little(&player, game, json!({ "pack": "endless", "level": 1004 }));
    }
    // Each run has bests and a round under way, and Speed an average with an abandoned solve in it.
    player.begin_rush("2027-02-01");
    player.ok("tick", json!({ "game": "link", "ms": 100_000 }));
    player.begin_rush("2027-02-02");
    for (ms, finishes) in
        [(9120, true), (500, false), (7450, true), (8010, true), (11_300, true), (700, false)]
    {
        player.play_speed("2027-02-01", ms, finishes);
    }
    for (game, level, custom) in [
        ("link", 12, json!({ "custom": { "cols": 6, "rows": 4, "kinds": 5, "drift": "down" } })),
        ("slide", 3, json!({ "custom": { "cols": 4, "rows": 3, "rule": "swap" }, "picture": photo })),
        ("flip", 5, json!({ "code": "flip:3x3:000000000" })),
    ] {
        player.win(game, json!({ "level": 1 }));
        player.win(game, json!({ "daily": "2027-02-01" }));
        for setup in [json!({ "level": level }), json!({ "daily": "2027-02-02" }), custom] {
            play_a_little(&player, game, setup);
        }
    }
    // Link's rounds are one that is out of time, one that goes on past that, and a locked level.
    for slot in ["daily", "classic"] {
        player.start("link", json!({ "slot": slot }));
        assert_eq!(player.ok("tick", json!({ "game": "link", "ms": 3_600_000 }))["status"], "lost");
    }
    player.act("untimed", "link");
    play_a_little(&player, "link", json!({ "code": "link:level:20" }));
    // Flip has a daily that was given up, one that was won at the first try, and a first try under way.
    let code = player.start("flip", json!({ "daily": "2027-01-25" }))["code"].clone();
    let mut view = player.start("flip", json!({ "code": code }));
    while view["status"] == "playing" {
        let cell = player.act("hint", "flip")["hint"]["cells"][0].clone();
        for slot in ["daily", "custom"] {
            player.start("flip", json!({ "slot": slot }));
            view = player.ok("tap", json!({ "game": "flip", "cell": cell }));
        }
    }
    player.start("flip", json!({ "daily": "2027-01-26" }));
    player.ok("tap", json!({ "game": "flip", "cell": 0 }));
    play_a_little(&player, "flip", json!({ "code": "flip:3x3:000000000" }));
    // Flip's Shapes has a round that a merge has overtaken, and its custom slot one that was won and undone.
    let other = Player::new();
    other.win("flip", json!({ "pack": "shapes", "level": 25 }));
    player.restore(&other.back_up());
    player.win("flip", json!({ "slot": "custom" }));
    (0..2).for_each(|_| _ = player.act("undo", "flip"));
    // Link's Specials and Rush have races under way, the Rush on a friend's seed.
    player.ok("configure", json!({ "changes": { "name": "小明" } }));
    other.win("link", json!({ "pack": "specials", "level": 2 }));
    play_a_little(&player, "link", other.ok("challenge", json!({ "game": "link", "name": "Ann" })));
    other.begin_rush("2027-02-02");
    other.ok("tick", json!({ "game": "link", "ms": 100_000 }));
    player.start("link", other.act("challenge", "link"));
    player.link_in_rush();
    player.start("link", json!({ "slot": "custom" }));
    // Slide's daily is a round that has been won.
    player.win("slide", json!({ "slot": "daily" }));
    player.start("slide", json!({ "slot": "custom" }));

    guard(&player, json!({ "level": 1 }), 10_000);
    guard(&player, json!({ "level": 1 }), 80);
    guard(&player, json!({ "custom": { "walkers": 4 } }), 20);
    feast(&player);
    player.flush();
    player.back_up();

    let _ = fs::remove_dir_all(folder(3));
    fs::create_dir_all(folder(3)).unwrap();
    for (name, bytes) in files_in(&player.path("")) {
        if Path::new(&name).extension().is_some_and(|extension| extension == "json") {
            fs::write(folder(3).join(name), bytes).unwrap();
        }
    }
}
