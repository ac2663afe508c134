use std::io::Cursor;
use std::sync::Mutex;

use dimsum_heic::{Failure, to_jpeg};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use zune_jpeg::JpegDecoder;

const SINGLE: &[u8] = include_bytes!("../../../tests/photos/single.heic");
const TILED: &[u8] = include_bytes!("../../../tests/photos/tiled-sideways.heic");
const LARGE: &[u8] = include_bytes!("../../../tests/photos/large.heic");
const CHROMA_422: &[u8] = include_bytes!("../../../tests/photos/chroma-422.heic");
const CHROMA_444: &[u8] = include_bytes!("../../../tests/photos/chroma-444.heic");
const LOSSLESS: &[u8] = include_bytes!("../../../tests/photos/lossless.heic");
const LOSSLESS_LIMITED: &[u8] = include_bytes!("../../../tests/photos/lossless-limited.heic");
const UNSTATED: &[u8] = include_bytes!("../../../tests/photos/unstated.heic");
const QUARTERS: [[u8; 3]; 4] = [[220, 30, 30], [30, 180, 30], [30, 30, 220], [230, 220, 30]];

fn convert(file: &[u8]) -> Result<Vec<u8>, Failure> {
    to_jpeg(file, 20_000_000, &|_| true)
}

fn assert_quarters(file: &[u8], colours: [[u8; 3]; 4], tolerance: u8) {
    let mut jpeg = JpegDecoder::new(Cursor::new(convert(file).unwrap()));
    let pixels = jpeg.decode().unwrap();
    let (width, height) = jpeg.dimensions().unwrap();
    for (quarter, colour) in colours.iter().enumerate() {
        let (x, y) = (width * (1 + quarter % 2 * 2) / 4, height * (1 + quarter / 2 * 2) / 4);
        let seen = &pixels[3 * (y * width + x)..][..3];
        assert!(
            seen.iter().zip(colour).all(|(a, b)| a.abs_diff(*b) <= tolerance),
            "{seen:?} is not {colour:?}"
        );
    }
}

#[test]
fn it_agrees_with_libheif_where_the_file_has_no_colr_box() {
    // These are the colours that libheif's heif-convert gives.
    let stretched = [[235, 18, 18], [18, 190, 18], [18, 17, 234], [248, 238, 20]];
    assert_quarters(LOSSLESS, [[220, 30, 30], [30, 180, 29], [31, 30, 220], [229, 220, 29]], 2);
    assert_quarters(LOSSLESS_LIMITED, stretched, 2);
    assert_quarters(UNSTATED, stretched, 2);
}

#[test]
fn a_photo_comes_out_upright_and_in_its_own_colours() {
    for (file, size, has_profile) in [(SINGLE, (180, 120), false), (TILED, (300, 400), true)] {
        let mut jpeg = JpegDecoder::new(Cursor::new(convert(file).unwrap()));
        jpeg.decode().unwrap();
        assert_eq!(jpeg.dimensions(), Some(size));
        assert_eq!(jpeg.icc_profile().is_some(), has_profile);
        assert_quarters(file, QUARTERS, 4);
    }
}

#[test]
fn it_agrees_with_the_library_where_the_file_states_its_colours() {
    let whole = heic_rs::decode(SINGLE, &heic_rs::DecodeOptions::default()).unwrap();
    let ours = JpegDecoder::new(Cursor::new(convert(SINGLE).unwrap())).decode().unwrap();
    assert_eq!(ours.len(), whole.data.len());
    let error: usize = ours.iter().zip(&whole.data).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < ours.len(), "a mean error of {error}/{}", ours.len());
}

#[test]
fn every_tile_advances_the_progress() {
    let shares = Mutex::new(Vec::new());
    let note = |share| {
        shares.lock().unwrap().push(share);
        true
    };
    to_jpeg(TILED, 1_000_000, &note).unwrap();
    let mut shares = shares.into_inner().unwrap();
    shares.sort_by(f32::total_cmp);
    assert_eq!(shares.len(), 13);
    assert!(shares[0] > 0.0 && shares.is_sorted_by(|a, b| a < b) && shares[12] < 1.0, "{shares:?}");
}

#[test]
fn a_cancelled_photo_stops_at_the_next_tile() {
    let tiles = Mutex::new(0);
    let refuse = |_| {
        *tiles.lock().unwrap() += 1;
        false
    };
    let two_threads = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    assert_eq!(two_threads.install(|| to_jpeg(LARGE, 20_000_000, &refuse)), Err(Failure::Cancelled));
    assert!(tiles.into_inner().unwrap() <= 2);
}

#[test]
fn a_vast_photo_is_refused_before_any_tile_even_if_its_header_claims_less() {
    let mut modest = LARGE.to_vec();
    for at in (0..LARGE.len()).filter(|&at| LARGE[at..].starts_with(b"ispe")) {
        modest[at + 8..at + 16].copy_from_slice(&[0, 0, 0, 8, 0, 0, 0, 8]);
    }
    for file in [LARGE, &modest] {
        assert_eq!(to_jpeg(file, 9_000_000, &|_| false), Err(Failure::TooManyPixels));
    }
}

#[test]
fn a_photo_that_is_cut_short_is_damaged_unless_it_lost_only_metadata() {
    let whole = convert(TILED).unwrap();
    for length in 0..TILED.len() {
        let same = convert(&TILED[..length]).map(|jpeg| jpeg == whole);
        assert!(matches!(same, Ok(true) | Err(Failure::Damaged(_))), "{length}: {same:?}");
    }
}

#[test]
fn a_photo_with_finer_chroma_is_unsupported_and_not_damaged() {
    for file in [CHROMA_422, CHROMA_444] {
        assert!(matches!(convert(file), Err(Failure::Unsupported(_))));
    }
}

#[test]
fn a_panic_while_decoding_is_a_refusal() {
    let failure = to_jpeg(TILED, 1_000_000, &|_| panic!("on one of the tiles' threads"));
    assert!(matches!(failure, Err(Failure::Damaged(_))));
}

#[test]
fn a_mutated_photo_is_refused_or_gives_a_whole_jpeg() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let cases = 600 * std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    let mut refused = 0;
    for mut file in [SINGLE.to_vec(), TILED.to_vec()].into_iter().cycle().take(cases) {
        for _ in 0..3 {
            let at = rng.random_range(0..file.len());
            file[at] = [0, 1, 0xFF, rng.random()][rng.random_range(0..4)];
        }
        match convert(&file) {
            Ok(jpeg) => assert!(jpeg.ends_with(&[0xFF, 0xD9])),
            Err(_) => refused += 1,
        }
    }
    assert!((cases / 4..cases).contains(&refused), "{refused}");
}
