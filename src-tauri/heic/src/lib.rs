//! Turns a HEIC photo into a JPEG, for the webviews that cannot decode it. It is no part of the API.
//!
//! A camera's HEIC is a grid of tiles. `heic_rs::decode` can neither report on them nor stop between them, so this
//! takes its steps one by one. It is a crate so that the JPEG encoder, which is generic, is optimised in every build.
#![doc(hidden)]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use heic_rs::context::Context;
use heic_rs::hevc::{self, ChromaFormat, Frame};
use heic_rs::props::hvcc::HevcConfig;
use heic_rs::{Error, Image, MatrixCoefficients, Nclx, PixelLayout, Range, color, grid, transform};
use jpeg_encoder::{ColorType, Encoder};
use rayon::prelude::*;
use scuffle_h265::SpsNALUnit;

/// The page cuts its own JPEG from this one, so this one should lose little.
const QUALITY: u8 = 95;
/// The tiles' share of the work. Colouring, turning and encoding take the rest.
const TILES_SHARE: f32 = 0.6;
/// A grid's tiles overhang the picture, so they may hold this many times the limit.
const OVERHANG: f64 = 1.25;
/// Where a sequence parameter set has its level, which depends on how many escape bytes come before it.
const LEVEL_BYTES: std::ops::Range<usize> = 14..19;

#[derive(Debug, PartialEq)]
pub enum Failure {
    Cancelled,
    Damaged(String),
    TooManyPixels,
    Unsupported(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::PixelLimit { .. } => Self::TooManyPixels,
            Error::Unsupported(what) => Self::Unsupported(what.into()),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

/// The file's picture, upright, opaque and with its colour profile. `go_on` is told what share of the work is done,
/// from several threads, and cancels it by answering false.
pub fn to_jpeg(
    file: &[u8],
    most_pixels: u64,
    go_on: &(dyn Fn(f32) -> bool + Sync),
) -> Result<Vec<u8>, Failure> {
    let report = |share| if go_on(share) { Ok(()) } else { Err(Failure::Cancelled) };
    let convert = || {
        let heic = Context::open(file)?;
        let props = heic.props(heic.meta.primary)?;
        let (grid, tiles) = heic.grid(heic.meta.primary)?.unzip();
        let tiles = tiles.unwrap_or_else(|| vec![heic.meta.primary]);
        check_tiles(&heic, &tiles, most_pixels)?;
        let mut frames = decode_tiles(&heic, &tiles, &report)?;
        let frame = match grid {
            Some(grid) => grid::compose(&grid, &frames, most_pixels)?,
            None => frames.remove(0),
        };
        // Each step copies the whole picture, so the copy before it is freed at once.
        drop(frames);
        let colours = props.nclx.unwrap_or(stream_colours(&config_of(&heic, tiles[0])?));
        let image = color::convert(&frame, None, colours, PixelLayout::Rgb8, most_pixels, None)?;
        drop(frame);
        let image = transform::apply_all(image, &props.transforms)?;
        report(TILES_SHARE.midpoint(1.0))?;
        encode(&image, props.icc)
    };
    catch_unwind(AssertUnwindSafe(convert))
        .unwrap_or_else(|_| Err(Failure::Damaged("the decoder panicked".into())))
}

/// Memory follows the sizes in the tiles' own streams, whatever the file's header claims.
fn check_tiles(heic: &Context, tiles: &[u32], most_pixels: u64) -> Result<(), Failure> {
    let mut pixels = 0.0;
    for &tile in tiles {
        let stream = hevc::probe(&config_of(heic, tile)?.parameter_sets())?;
        // `heic_rs` 0.1.4 accepts these but misreads them, so a whole file would seem damaged or show false colours.
        if matches!(stream.chroma, ChromaFormat::Yuv422 | ChromaFormat::Yuv444) {
            return Err(Failure::Unsupported("4:2:2 and 4:4:4 chroma cannot be decoded".into()));
        }
        pixels += f64::from(stream.width) * f64::from(stream.height);
    }
    if pixels > most_pixels as f64 * OVERHANG { Err(Failure::TooManyPixels) } else { Ok(()) }
}

fn decode_tiles(
    heic: &Context,
    tiles: &[u32],
    report: &(dyn Fn(f32) -> Result<(), Failure> + Sync),
) -> Result<Vec<Frame>, Failure> {
    let done = AtomicUsize::new(0);
    let decode = |&tile: &u32| {
        let (config, data) = (config_of(heic, tile)?, heic.item_data(tile)?);
        let frame = hevc::decode_still(&config.parameter_sets(), &config.split_nals(&data)?)?;
        report(TILES_SHARE * (done.fetch_add(1, Ordering::Relaxed) + 1) as f32 / tiles.len() as f32)?;
        Ok(frame)
    };
    tiles.par_iter().map(decode).collect()
}

/// Cameras and libheif often state the colour range only in the stream, where `heic_rs` does not look. The wrong range
/// crushes a photo's shadows or washes them out. What the stream leaves unsaid is taken as libheif takes it.
fn stream_colours(config: &HevcConfig) -> Nclx {
    let sequence = config.parameter_sets().into_iter().find_map(parse_sequence);
    let signal =
        sequence.and_then(|set| set.rbsp.vui_parameters).map(|vui| vui.video_signal_type).unwrap_or_default();
    let matrix = match MatrixCoefficients::from_code(signal.matrix_coeffs.into()) {
        MatrixCoefficients::Unspecified => MatrixCoefficients::Bt601,
        stated => stated,
    };
    let range = if signal.video_full_range_flag { Range::Full } else { Range::Limited };
    Nclx { matrix, range, ..Nclx::default() }
}

/// `scuffle_h265` refuses the level 255, which x265 gives to a lossless picture, so it is shown the level below.
fn parse_sequence(set: &[u8]) -> Option<SpsNALUnit> {
    SpsNALUnit::parse(set).ok().or_else(|| {
        let mut lowered = set.to_vec();
        *lowered.get_mut(LEVEL_BYTES)?.iter_mut().find(|byte| **byte == 255)? = 254;
        SpsNALUnit::parse(&lowered[..]).ok()
    })
}

fn config_of<'file>(heic: &Context<'file>, item: u32) -> Result<HevcConfig<'file>, Error> {
    heic.props(item)?.hvcc.ok_or(Error::MissingBox("hvcC"))
}

fn encode(image: &Image, profile: Option<&[u8]>) -> Result<Vec<u8>, Failure> {
    let side = |pixels| u16::try_from(pixels).map_err(|_| Failure::TooManyPixels);
    let damaged = |error: jpeg_encoder::EncodingError| Failure::Damaged(error.to_string());
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.add_icc_profile(profile.unwrap_or_default()).map_err(damaged)?;
    encoder.encode(&image.data, side(image.width)?, side(image.height)?, ColorType::Rgb).map_err(damaged)?;
    Ok(jpeg)
}
