//! The commands that decode a HEIC. The decoder's own tests are in its crate.

use serde_json::{Value, json};

use super::pictures::jpeg;
use super::player::Player;
use crate::photos::Bytes;

const TILED: &[u8] = include_bytes!("../../../tests/photos/tiled-sideways.heic");

fn upload(file: &[u8]) -> Value {
    json!({ "file": Bytes(file.to_vec()) })
}

#[test]
fn a_file_that_is_no_whole_heic_is_refused_by_its_cause() {
    let player = Player::new();
    for (args, kind) in [
        (upload(b""), "photoEmpty"),
        (upload(b"These are only words."), "photoNotAPicture"),
        (upload(&jpeg(8, 8)), "badArgument"),
        (upload(&TILED[..TILED.len() - 9]), "photoTruncated"),
        (json!({}), "badArgument"),
        (json!({ "file": "not base64!" }), "badArgument"),
        (json!({ "file": "A".repeat(86 << 20) }), "photoTooLarge"),
    ] {
        assert_eq!(player.refusal("decode_heic", args), kind);
    }
}

#[cfg(not(feature = "heic"))]
#[test]
fn a_build_without_the_decoder_says_so() {
    assert_eq!(Player::new().refusal("decode_heic", upload(TILED)), "photoUnsupported");
}

#[cfg(feature = "heic")]
#[test]
fn a_heic_becomes_a_jpeg_and_a_cancel_beforehand_does_not_stop_it() {
    let player = Player::new();
    player.ok("cancel_heic", json!({}));
    let url = player.ok("decode_heic", upload(TILED));
    assert!(url.as_str().unwrap().starts_with("data:image/jpeg;base64,/9j/"));
    assert_eq!(player.ok("heic_progress", json!({})), 0.0);
}
