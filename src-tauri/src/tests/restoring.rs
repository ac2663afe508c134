//! What a restore adds, what it asks, and what it reports as left out.

use std::fs;

use serde_json::{Value, json};

use super::backups::{resealed, veteran};
use super::pictures::jpeg;
use super::player::Player;

type Change<'a> = &'a dyn Fn(&mut Value);

/// Each thing that a restore left out, as its kind, its file and its count.
pub fn left_out(answer: &Value) -> Vec<String> {
    assert_eq!(answer["outcome"], "restored");
    let words =
        |item: &Value| format!("{} {} {}", item["kind"], item["file"], item["count"]).replace('"', "");
    answer["leftOut"].as_array().unwrap().iter().map(words).collect()
}

fn keep_photo(player: &Player, number: u64, side: u16) {
    fs::create_dir_all(player.path("photos")).unwrap();
    fs::write(player.path(&format!("photos/photo-{number}.jpg")), jpeg(side, side)).unwrap();
}

#[test]
fn a_backup_carries_everything_to_a_new_device_and_is_there_twice() {
    let (old, mut new) = (veteran(), Player::new());
    assert!(left_out(&new.restore(&old.back_up())).is_empty());
    assert!(new.is_on_disk("flip-records") && new.is_on_disk("flip-classic"));
    new.relaunch(|_| {});
    let photo = json!({ "id": old.photos()[0], "game": "flip" });
    for command in ["home", "records", "photos", "photo", "open"] {
        assert_eq!(new.ok(command, photo.clone()), old.ok(command, photo.clone()), "{command}");
    }
    new.relaunch(|folder| {
        for name in ["flip.json", "flip-records.json"] {
            fs::write(folder.join(name), "").unwrap();
        }
    });
    assert_eq!(new.records(), old.records());
}

#[test]
fn an_old_backup_sets_nothing_back() {
    let player = Player::new();
    let (level, daily) = (json!({ "level": 3 }), json!({ "daily": "2026-02-02" }));
    for setup in [&daily, &level] {
        player.start("flip", setup.clone());
        player.tap("flip", 0);
    }
    let backup = player.back_up();
    for setup in [daily, level, json!({ "level": 4 }), json!({ "level": 5 })] {
        player.win("flip", setup);
    }
    let settings =
        player.ok("configure", json!({ "changes": { "language": "zh", "theme": "dark", "relaxed": true } }));
    player.start("link", json!({ "level": 11 }));
    player.ok("tick", json!({ "game": "link", "ms": 600_000 }));

    assert!(left_out(&player.restore(&backup)).is_empty());
    let home = player.home();
    assert_eq!((&home["settings"], &home["games"]["flip"]["unfinished"]), (&settings, &json!([])));
    assert_eq!(player.act("open", "flip")["level"], 6);
    assert_eq!(player.act("open", "link")["status"], "playing");
}

#[test]
fn a_round_that_was_only_looked_at_is_no_conflict() {
    let player = Player::after_taps(&[0]);
    let backup = player.back_up();
    player.ok("tick", json!({ "game": "flip", "ms": 1000 }));
    assert_eq!(player.restore(&backup)["outcome"], "restored");
}

#[test]
fn each_conflict_is_settled_by_itself_and_nothing_changes_until_then() {
    let with_taps = |player: Player, cells: &[usize]| {
        for setup in [json!({ "daily": "2026-02-02" }), json!({ "level": 4, "fresh": true })] {
            player.start("flip", setup);
            for &cell in cells {
                player.tap("flip", cell);
            }
        }
        player
    };
    let old = with_taps(veteran(), &[7]);
    for (choice, moves) in [
        (json!({}), [2, 2]),
        (
            json!({ "take": (["daily", "classic"].map(|slot| json!({ "game": "flip", "slot": slot }))) }),
            [1, 1],
        ),
        (json!({ "take": [{ "game": "flip", "slot": "daily" }] }), [1, 2]),
    ] {
        let new = with_taps(Player::new(), &[0, 1]);
        let before = new.state();
        let clash = new.restore(&old.back_up());
        assert_eq!(clash["outcome"], "clash");
        let sides = |pair: &Value| json!([pair["ours"]["moves"], pair["theirs"]["moves"]]);
        assert_eq!(
            clash["conflicts"].as_array().unwrap().iter().map(sides).collect::<Value>(),
            json!([[2, 1], [2, 1]])
        );
        assert_eq!((new.state(), new.photos()), (before, vec![]));

        assert!(left_out(&new.ok("finish_restore", choice)).is_empty());
        assert_eq!(
            ["daily", "classic"].map(|slot| new.start("flip", json!({ "slot": slot }))["moves"].take()),
            moves
        );
        assert_eq!(new.stars("link"), 2);
        assert_eq!(new.refusal("finish_restore", json!({})), "badArgument");
    }
}

#[test]
fn what_a_backup_lacks_or_has_damaged_is_named_and_the_rest_is_restored() {
    let backup = super::fixture::folder(1).join("backup.json");
    let photo = |all: &mut Value, part| {
        all["photos"].as_object_mut().unwrap().values_mut().next().unwrap()[part] = json!("?");
    };
    let changes: [(Change, &[&str], usize); 6] = [
        (&|all| drop(all["saves"].as_object_mut().unwrap().remove("guard")), &["missing guard 1"], 1),
        (&|all| all["saves"]["guard"] = json!("?"), &["damaged guard 1"], 1),
        (&|all| all["saves"]["flip"]["rounds"][0]["round"]["at"] = json!(999), &["damagedRounds flip 1"], 1),
        (&|all| all["saves"]["settings"]["settings"]["sound"] = json!(7), &["damagedSettings settings 1"], 1),
        (&|all| photo(all, "jpeg"), &["damagedPhotos slide 1"], 0),
        (&|all| photo(all, "thumb"), &[], 1),
    ];
    for (change, named, photos) in changes {
        let player = Player::new();
        fs::write(player.path("edited.json"), resealed(&backup, change)).unwrap();
        assert_eq!(left_out(&player.restore(&player.path("edited.json"))), named);
        assert_eq!((player.stars("flip"), player.photos().len()), (json!(2), photos), "{named:?}");
    }
}

#[test]
fn photos_that_do_not_fit_or_cannot_be_written_are_counted_and_the_stars_arrive() {
    let (old, full, failing) = (veteran(), Player::new(), Player::new());
    (1..25).for_each(|number| keep_photo(&old, number, 8));
    (100..120).for_each(|number| keep_photo(&full, number, 8));
    fs::write(failing.path("photos"), "not a folder").unwrap();
    for (new, named) in [(&full, "photosNoRoom slide 5"), (&failing, "photosNotSaved slide 25")] {
        assert_eq!(left_out(&new.restore(&old.back_up())), [named]);
        assert_eq!(new.records(), old.records());
    }
    assert_eq!((full.photos().len(), &full.photos()[0]), (40, &old.photos()[0]));
}

#[test]
fn a_game_whose_file_is_from_a_newer_release_is_named() {
    let (old, mut new) = (veteran(), Player::new());
    new.relaunch(|folder| fs::write(folder.join("flip.json"), r#"{"version":4}"#).unwrap());
    assert_eq!(left_out(&new.restore(&old.back_up())), ["newer flip 1"]);
    assert!(new.is_on_disk("link-records") && !new.path("flip-records.json").exists());
}

#[test]
fn photos_added_after_one_from_the_future_stay_apart() {
    let (one, other) = (Player::new(), Player::new());
    keep_photo(&one, 9_000_000_000_000_000, 8);
    other.restore(&one.back_up());
    assert_ne!(one.add_photo(16), other.add_photo(24));
    other.restore(&one.back_up());
    assert_eq!(other.photos().len(), 3);
}

#[test]
fn two_photos_that_the_first_release_gave_one_id_are_both_kept_once() {
    let (one, other) = (Player::new(), Player::new());
    keep_photo(&one, 5, 8);
    keep_photo(&other, 5, 16);
    for _ in 0..2 {
        other.restore(&one.back_up());
        assert_eq!(other.photos().len(), 2);
    }
}
