use std::fs;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::pictures::{jpeg, jpeg_header, png, segment, upload};
use super::player::{Player, files_in};
use crate::photos::{Bytes, Photo, Shelf, inspect};

/// What the page hears of a picked file: its format and size, or the kind of the refusal.
fn verdict(file: &[u8]) -> Value {
    let (head, tail) = (&file[..file.len().min(1 << 20)], &file[file.len().saturating_sub(4096)..]);
    match inspect(head, tail, file.len() as u64, None) {
        Ok(info) => json!(["format", "width", "height"].map(|field| json!(info)[field].take())),
        Err(error) => json!(error.kind()),
    }
}

fn noise(length: usize) -> Vec<u8> {
    ChaCha8Rng::seed_from_u64(1).random_iter().take(length).collect()
}

/// A JPEG too long for the head to hold.
fn long_jpeg() -> Vec<u8> {
    let scan = noise(1_100_000)
        .into_iter()
        .flat_map(|byte| [byte, 0].into_iter().take(1 + usize::from(byte == 0xFF)));
    [jpeg_header(4000, 3000), scan.collect(), vec![0xFF, 0xD9]].concat()
}

pub fn data_url(jpeg: Vec<u8>) -> String {
    format!("data:image/jpeg;base64,{}", json!(Bytes(jpeg)).as_str().unwrap())
}

#[test]
fn a_picked_file_is_sized_or_refused_by_its_cause() {
    assert_eq!(verdict(&jpeg(40, 24)), json!(["jpeg", 40, 24]));
    assert_eq!(verdict(&png(12_000, 10_000)), json!(["png", 12_000, 10_000]));
    assert_eq!(verdict(&png(12_000, 10_001)), "photoTooManyPixels");
    assert_eq!(verdict(&png(u32::MAX, u32::MAX)), "photoTooManyPixels");
    assert_eq!(verdict(&png(9, 9)[..50]), "photoTruncated");
    assert_eq!(verdict(b""), "photoEmpty");
    assert_eq!(verdict(b"BMX parts to buy this week"), "photoNotAPicture");
    assert_eq!(verdict(b"8BPS\0\x01 and then some layers"), "photoUnsupported");
    assert_eq!(verdict(b"\0\0\x01\0\x01\0\x10\x10\0\0\x01\0\x20\0 an icon"), "photoUnsupported");
    assert_eq!(verdict(b"<?xml version='1.0'?>\n<!-- a cat -->\n<svg width='9'/>"), "photoUnsupported");
    assert_eq!(verdict(b"<!doctype html><p>A page with an <svg/>"), "photoNotAPicture");
    assert_eq!(verdict(b"RIFF\xFF\0\0\0WEBPVP8 and no more"), "photoTruncated");
    assert_eq!(verdict(b"\0\0\0\x0cftypheic\0\0\x01\0mdat and no more"), "photoTruncated");
    let huge = json!({ "head": Bytes(jpeg(8, 8)), "tail": "", "bytes": (64 << 20) + 1 });
    assert_eq!(Player::new().refusal("inspect_photo", huge), "photoTooLarge");
}

#[test]
fn a_png_is_blank_only_if_every_pixel_is_transparent() {
    let encoded = |colour: png::ColorType, last: u8| {
        let (mut file, mut pixels) = (Vec::new(), vec![0; 16 * colour.samples()]);
        *pixels.last_mut().unwrap() = last;
        let mut encoder = png::Encoder::new(&mut file, 4, 4);
        encoder.set_color(colour);
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        file
    };
    assert_eq!(verdict(&encoded(png::ColorType::Rgba, 0)), "photoBlank");
    assert_eq!(verdict(&encoded(png::ColorType::GrayscaleAlpha, 0)), "photoBlank");
    for (colour, last) in
        [(png::ColorType::Rgba, 1), (png::ColorType::Rgb, 0), (png::ColorType::Grayscale, 0)]
    {
        assert_eq!(verdict(&encoded(colour, last)), json!(["png", 4, 4]));
    }
}

#[test]
fn a_cut_jpeg_is_refused_even_if_its_thumbnail_is_whole() {
    let file = [&[0xFF, 0xD8], &segment(0xE1, &jpeg(8, 8))[..], &jpeg(64, 64)[2..]].concat();
    assert_eq!(verdict(&file), json!(["jpeg", 64, 64]));
    for length in 12..file.len() {
        assert_eq!(verdict(&file[..length]), "photoTruncated", "{length}");
    }
    assert_eq!(verdict(&long_jpeg()[..1_090_000]), "photoTruncated");
}

#[test]
fn a_motion_photo_passes_whatever_follows_its_end() {
    let (picture, video_index) = (long_jpeg(), [0, 0, 0x21, 0xFF].repeat(2000));
    for trailer in [vec![], noise(9000), vec![0; 9000], video_index] {
        assert_eq!(verdict(&[&picture[..], &trailer].concat()), json!(["jpeg", 4000, 3000]));
    }
}

#[test]
fn a_size_beyond_the_head_is_unknown() {
    let file = [&[0xFF, 0xD8], &segment(0xE2, &vec![0; 60_000]).repeat(20)[..], &jpeg(8, 8)[2..]].concat();
    assert_eq!(verdict(&file), json!(["jpeg", null, null]));
}

#[test]
fn no_mutated_picture_panics_and_cleaning_twice_changes_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let heic = b"\0\0\0\x0cftypheic\0\0\0\x01free\0\0\0\0\0\0\0\x10\0\0\0\x08mdat".to_vec();
    let mut kept = 0;
    for mut file in [jpeg(16, 16), png(9, 9), heic].into_iter().cycle().take(6000) {
        for _ in 0..3 {
            let at = rng.random_range(0..file.len());
            file[at] = [0, 1, 0xFF, rng.random()][rng.random_range(0..4)];
        }
        verdict(&file);
        if let Ok(photo) = (Photo { jpeg: Bytes(file), thumb: None, bounds: None }).cleaned(Shelf::Photos) {
            assert_eq!(photo.cleaned(Shelf::Photos).unwrap().jpeg.0, photo.jpeg.0);
            kept += 1;
        }
    }
    assert!(kept > 100);
}

#[test]
fn a_photo_is_kept_without_its_metadata() {
    let (mut player, plain) = (Player::new(), jpeg(64, 64));
    let (place, remark) = (segment(0xE1, b"Exif\0\0GPS"), segment(0xFE, b"a comment"));
    let id =
        player.ok("add_photo", upload(&[&plain[..2], &place, &remark, &plain[2..], b"a video"].concat()));
    player.relaunch(|_| {});
    assert_eq!(player.ok("photo", json!({ "id": id })), data_url(plain));
    assert_eq!(player.ok("photo", json!({ "id": id, "thumb": true })), data_url(jpeg(8, 8)));
    assert_eq!(player.start("slide", json!({ "custom": {}, "picture": id }))["picture"], id);
}

#[test]
fn only_a_whole_square_jpeg_is_kept() {
    let player = Player::new();
    for (file, kind) in [
        (vec![], "photoEmpty"),
        (png(8, 8), "photoNotAPicture"),
        (jpeg_header(8, 8), "photoTruncated"),
        (jpeg(1537, 1537), "photoTooManyPixels"),
        (jpeg(16, 8), "badArgument"),
    ] {
        assert_eq!(player.refusal("add_photo", upload(&file)), kind);
    }
    assert_eq!(player.ok("photos", json!({})), json!([]));
}

#[test]
fn photos_are_listed_newest_first_and_have_a_limit() {
    let player = Player::new();
    let mut ids: Vec<_> = (0..40).map(|_| player.add_photo(8)).collect();
    ids.reverse();
    assert_eq!(player.ok("photos", json!({})), json!(ids));
    assert_eq!(player.refusal("add_photo", upload(&jpeg(8, 8))), "photoShelfFull");
    let picked = json!({ "head": Bytes(jpeg(8, 8)), "tail": "", "bytes": jpeg(8, 8).len() });
    assert_eq!(player.refusal("inspect_photo", picked), "photoShelfFull");

    assert_eq!(player.ok("photo_room", json!({})), 0);
    player.ok("delete_photo", json!({ "id": ids[3] }));
    assert_eq!(player.ok("photo_room", json!({})), 1);
    assert_eq!(player.refusal("photo", json!({ "id": ids[3], "thumb": true })), "photoMissing");
    assert_eq!(fs::read_dir(player.path("photos")).unwrap().count(), 2 * 39);
    player.add_photo(8);
}

#[test]
fn a_damaged_photo_or_a_path_is_missing() {
    let player = Player::new();
    let id = player.add_photo(64);
    fs::write(player.path(&format!("photos/{}.jpg", id.as_str().unwrap())), jpeg_header(64, 64)).unwrap();
    fs::write(player.path("other.jpg"), jpeg(8, 8)).unwrap();
    for id in [id, json!("../other"), json!("photo-1/../../other")] {
        assert_eq!(player.refusal("photo", json!({ "id": id })), "photoMissing");
    }
    assert_eq!(player.refusal("delete_photo", json!({ "id": "../other" })), "photoMissing");
}

#[test]
fn a_launch_removes_what_a_kill_left_of_a_photo_and_nothing_else() {
    let mut player = Player::new();
    player.add_photo(16);
    fs::write(player.path("photos/notes.txt"), "the player's own").unwrap();
    let before = files_in(&player.path("photos"));
    player.relaunch(|folder| {
        for leftover in ["photo-5.thumb.jpg", "photo-5.bounds.json", "photo-5.jpg.tmp", "dimsum-a1B2c3.tmp"] {
            fs::write(folder.join("photos").join(leftover), jpeg(8, 8)).unwrap();
        }
    });
    assert_eq!(files_in(&player.path("photos")), before);
}

#[test]
fn a_photo_keeps_its_bounds_in_a_backup_and_loses_them_when_it_is_deleted() {
    let (old, new) = (Player::new(), Player::new());
    let with = |bounds| json!({ "jpeg": Bytes(jpeg(64, 64)), "thumb": Bytes(jpeg(8, 8)), "bounds": bounds });
    for bounds in [json!([0, 0, 1001, 9]), json!([5, 0, 5, 9]), json!([0, 9, 9, 0]), json!([0, 0, 9])] {
        assert_eq!(old.refusal("add_photo", with(bounds)), "badArgument");
    }
    let bounds = json!([0, 125, 1000, 875]);
    let (plain, bounded) = (old.add_photo(8), old.ok("add_photo", with(bounds.clone())));
    new.restore(&old.back_up());
    assert_eq!(new.ok("photo_bounds", json!({ "id": bounded })), bounds);
    assert_eq!(new.ok("photo_bounds", json!({ "id": plain })), Value::Null);
    new.ok("delete_photo", json!({ "id": bounded }));
    assert_eq!(files_in(&new.path("photos")).len(), 2);
}
