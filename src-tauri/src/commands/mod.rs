//! The invoke API, which `docs/api.md` describes. A command only carries a message.

mod arg;
mod photos;
mod play;
pub mod reports;
pub mod saves;

use tauri::Runtime;
use tauri::ipc::Invoke;

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        play::open,
        play::start,
        play::retry,
        play::tap,
        play::undo,
        play::redo,
        play::restart,
        play::hint,
        play::advise,
        play::put_away,
        play::shuffle,
        play::rewind,
        play::untimed,
        play::firecracker,
        play::tick,
        play::rehearse,
        reports::home,
        reports::levels,
        reports::options,
        reports::records,
        reports::basket,
        reports::month,
        reports::season,
        reports::year,
        reports::read_card,
        reports::challenge,
        reports::version,
        saves::configure,
        saves::flush,
        saves::found_rounds,
        saves::dismiss,
        saves::dish_seen,
        saves::back_up,
        saves::restore,
        saves::finish_restore,
        photos::handed_photo,
        photos::inspect_photo,
        photos::decode_heic,
        photos::heic_progress,
        photos::cancel_heic,
        photos::add_photo,
        photos::photos,
        photos::photo_room,
        photos::photo,
        photos::photo_bounds,
        photos::delete_photo,
        photos::add_face,
        photos::faces,
        photos::face_frames,
        photos::face,
        photos::delete_face,
    ]
}
