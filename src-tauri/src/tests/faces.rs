//! Keeping faces, their frames, and their way through a backup.

use std::fs;

use serde_json::{Value, json};

use super::backups::resealed;
use super::photos::data_url;
use super::pictures::{jpeg, jpeg_header, png, segment};
use super::player::Player;
use super::restoring::left_out;
use crate::photos::Bytes;

fn list(player: &Player, command: &str) -> Vec<Value> {
    serde_json::from_value(player.ok(command, json!({}))).unwrap()
}

#[test]
fn a_face_is_a_small_square_jpeg_that_is_kept_without_its_metadata() {
    let (mut player, plain) = (Player::new(), jpeg(64, 64));
    for (file, kind) in [
        (vec![], "photoEmpty"),
        (png(8, 8), "photoNotAPicture"),
        (jpeg_header(8, 8), "photoTruncated"),
        (jpeg(513, 513), "photoTooManyPixels"),
        (jpeg(16, 8), "badArgument"),
    ] {
        assert_eq!(player.refusal("add_face", json!({ "jpeg": Bytes(file) })), kind);
    }
    let placed = [&plain[..2], &segment(0xE1, b"Exif\0\0GPS"), &plain[2..]].concat();
    let id = player.ok("add_face", json!({ "jpeg": Bytes(placed) }));
    player.relaunch(|_| {});
    assert_eq!(player.ok("face", json!({ "id": id })), data_url(plain));
    assert_eq!(list(&player, "faces"), [id]);
}

#[test]
fn faces_have_a_limit_of_their_own_and_keep_their_frames() {
    let player = Player::new();
    let mut ids: Vec<_> = (0..30).map(|_| player.add_face(8)).collect();
    assert_eq!(player.refusal("add_face", json!({ "jpeg": Bytes(jpeg(8, 8)) })), "photoShelfFull");
    let mut picked = json!({ "head": Bytes(jpeg(8, 8)), "tail": "", "bytes": jpeg(8, 8).len() });
    player.ok("inspect_photo", picked.clone());
    picked["forFaces"] = true.into();
    assert_eq!(player.refusal("inspect_photo", picked), "photoShelfFull");

    let photo = player.add_photo(8);
    assert_eq!(player.refusal("delete_face", json!({ "id": photo })), "photoMissing");
    assert_eq!(player.refusal("delete_photo", json!({ "id": ids[0] })), "photoMissing");
    assert_eq!(player.photos(), [photo]);

    player.ok("delete_face", json!({ "id": ids[3].take() }));
    assert_eq!(list(&player, "face_frames"), ids);
    ids[3] = player.add_face(8);
    assert_eq!(list(&player, "face_frames"), ids);
    assert_eq!(list(&player, "faces")[..2], [ids[3].clone(), ids[29].clone()]);
}

#[test]
fn the_faces_of_two_devices_all_get_frames_and_are_restored_once() {
    let (old, new) = (Player::new(), Player::new());
    let faces = [old.add_face(8), old.add_face(16), new.add_face(24)];
    old.add_photo(8);
    // An editor's spelling has the checksum worked out again, over photos and faces in the app's order.
    let backup: Value = serde_json::from_slice(&fs::read(old.back_up()).unwrap()).unwrap();
    fs::write(new.path("edited.json"), format!("{backup:#}")).unwrap();
    for _ in 0..2 {
        assert!(left_out(&new.restore(&new.path("edited.json"))).is_empty());
        assert_eq!(list(&new, "face_frames")[..3], faces);
        assert_eq!((list(&new, "faces").len(), new.photos()), (3, old.photos()));
    }
    assert_eq!(new.ok("face", json!({ "id": faces[1] })), data_url(jpeg(16, 16)));
}

#[test]
fn a_face_that_is_damaged_or_does_not_fit_is_named_and_costs_nothing_else() {
    let (old, full) = (Player::new(), Player::new());
    let [lost, spoilt, _, whole] = [8, 16, 24, 32].map(|side| old.add_face(side));
    fs::write(old.path(&format!("photos/{}.jpg", lost.as_str().unwrap())), jpeg_header(8, 8)).unwrap();
    assert_eq!(old.refusal("face", json!({ "id": lost })), "photoMissing");
    let spoil = |all: &mut Value| all["photos"][spoilt.as_str().unwrap()]["jpeg"] = json!("?");
    fs::write(full.path("edited.json"), resealed(&old.back_up(), spoil)).unwrap();
    assert_eq!(old.notices(), ["facesNotBackedUp link"]);

    (0..29).for_each(|_| _ = full.add_face(8));
    assert_eq!(
        left_out(&full.restore(&full.path("edited.json"))),
        ["damagedFaces link 1", "facesNoRoom link 1"]
    );
    assert!(list(&full, "face_frames").contains(&whole));
}
