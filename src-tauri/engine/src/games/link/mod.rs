//! Link (连连看): join matching tiles with a line of at most two turns. See `docs/link.md`.
//!
//! `board.rs` has the rules of a link, `position.rs` a round's moves and score, and `controls.rs` its commands.

mod blocked;
pub mod board;
mod code;
mod combo;
mod controls;
pub mod cover;
pub mod daily;
pub mod deal;
pub mod drift;
mod event;
pub mod levels;
mod line;
mod position;
mod queue;
mod rewind;
pub mod rush;
pub mod scan;
mod shapes;
pub mod shuffle;
pub mod solve;
pub mod specials;
#[cfg(test)]
mod tests;

pub use self::drift::Drift;
pub use self::event::Event;
pub use self::position::Position;
