//! How a game that has pictures reports the ones that have been won.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AlbumPicture {
    pub name: &'static str,
    pub won: bool,
    /// Whether the player is offered it for a custom board.
    pub open: bool,
    /// The first level that has it.
    pub level: u32,
}
