//! Decodes a HEIC for a webview that cannot, and lets the page watch and cancel that.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use dimsum_engine::ErrorKind;

use super::inspect::{MOST_MEGAPIXELS, check_heic};
use crate::{Result, blocking, lock};

/// Decoding takes about 6 bytes a pixel. A phone's limit admits the pictures of a 64-megapixel camera.
const MOST_DECODED_MEGAPIXELS: u64 = if cfg!(mobile) { 65 } else { MOST_MEGAPIXELS };

#[derive(Default)]
struct Progress {
    share: Mutex<f32>,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// Notes the share that is done, and says whether to go on.
    fn advance(&self, share: f32) -> bool {
        let mut most = lock(&self.share);
        *most = most.max(share);
        !self.is_cancelled.load(Ordering::Relaxed)
    }

    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

#[derive(Default)]
pub struct HeicDecoder {
    newest: Mutex<Weak<Progress>>,
    /// A cancelled picture stops only between tiles. The next waits for it, so that two never fill the memory.
    busy: Arc<Mutex<()>>,
}

impl HeicDecoder {
    /// The picture as a JPEG, or `None` if it was cancelled. It cancels the one before.
    pub async fn decode(&self, file: Vec<u8>) -> Result<Option<Vec<u8>>> {
        check_heic(&file)?;
        let progress = Arc::<Progress>::default();
        let earlier = std::mem::replace(&mut *lock(&self.newest), Arc::downgrade(&progress));
        earlier.upgrade().inspect(|earlier| earlier.cancel());
        let busy = self.busy.clone();
        blocking(move || {
            let _busy = lock(&busy);
            to_jpeg(&file, MOST_DECODED_MEGAPIXELS, &|share| progress.advance(share))
        })
        .await
    }

    /// From 0 to 1, and 0 while nothing is being decoded.
    pub fn progress(&self) -> f32 {
        lock(&self.newest).upgrade().map_or(0.0, |progress| *lock(&progress.share))
    }

    pub fn cancel(&self) {
        std::mem::take(&mut *lock(&self.newest)).upgrade().inspect(|progress| progress.cancel());
    }
}

#[cfg(feature = "heic")]
fn to_jpeg(file: &[u8], megapixels: u64, go_on: &(dyn Fn(f32) -> bool + Sync)) -> Result<Option<Vec<u8>>> {
    use dimsum_heic::Failure;

    match dimsum_heic::to_jpeg(file, megapixels * 1_000_000, go_on) {
        Ok(jpeg) => Ok(Some(jpeg)),
        Err(Failure::Cancelled) => Ok(None),
        Err(Failure::Damaged(why)) => Err(ErrorKind::PhotoTruncated.because(why)),
        Err(Failure::Unsupported(why)) => Err(ErrorKind::PhotoUnsupported.because(why)),
        Err(Failure::TooManyPixels) => {
            Err(ErrorKind::PhotoTooManyPixels.because(format!("a HEIC is at most {megapixels} megapixels")))
        }
    }
}

#[cfg(not(feature = "heic"))]
fn to_jpeg(_: &[u8], _: u64, _: &(dyn Fn(f32) -> bool + Sync)) -> Result<Option<Vec<u8>>> {
    Err(ErrorKind::PhotoUnsupported.because("this build has no HEIC decoder"))
}

#[cfg(all(test, feature = "heic"))]
mod tests {
    use std::task::{Context, Waker};

    use tauri::async_runtime::block_on;

    use super::*;

    const TILED: &[u8] = include_bytes!("../../../tests/photos/tiled-sideways.heic");

    #[test]
    fn a_decoding_is_cancelled_by_the_page_or_by_the_next() {
        let decoder = HeicDecoder::default();
        let mut context = Context::from_waker(Waker::noop());
        let [mut first, mut second, mut third] = [(); 3].map(|()| Box::pin(decoder.decode(TILED.to_vec())));
        // Holding the lock keeps all three from ending before they are cancelled.
        let busy = lock(&decoder.busy);
        assert!(first.as_mut().poll(&mut context).is_pending());
        decoder.cancel();
        assert!(second.as_mut().poll(&mut context).is_pending());
        assert!(third.as_mut().poll(&mut context).is_pending());
        let newest = lock(&decoder.newest).upgrade().unwrap();
        drop(busy);
        let finished = [first, second, third].map(|decoding| block_on(decoding).unwrap().is_some());
        assert_eq!(finished, [false, false, true]);
        assert!(decoder.progress() > 0.5);
        drop(newest);
    }
}
