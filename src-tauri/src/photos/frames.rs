//! Gives each face a frame of its own, which it keeps while other faces come and go.
//!
//! The last two digits of a face's id name its frame, so the frame goes wherever the face does.

use super::{PhotoId, Shelf};

/// The face in each frame. Faces from two devices may name the same frame, and the newer then takes a free one.
pub fn frames(newest_first: &[PhotoId]) -> Vec<Option<PhotoId>> {
    let mut frames = vec![None; Shelf::Faces.capacity()];
    let mut displaced = Vec::new();
    for &id in newest_first.iter().rev() {
        match frames.get_mut(id.last_digits()) {
            Some(frame @ None) => *frame = Some(id),
            _ => displaced.push(id),
        }
    }
    for (frame, id) in frames.iter_mut().filter(|frame| frame.is_none()).zip(displaced) {
        *frame = Some(id);
    }
    frames
}

/// An id after `id` that names the first free frame.
pub fn in_free_frame(id: PhotoId, newest_first: &[PhotoId]) -> PhotoId {
    id.ending_in(frames(newest_first).iter().take_while(|frame| frame.is_some()).count())
}
