//! The small types that every other module uses. Nothing here knows the rules of a game.

pub mod album;
pub mod cancel;
pub mod card;
pub mod challenge;
pub mod code;
pub mod custom;
pub mod date;
pub mod endless;
pub mod error;
pub mod file;
pub mod format_1;
pub mod game;
pub mod grid;
pub mod name;
pub mod random;
pub mod reader;
pub mod run_setup;
pub mod settings;
pub mod solar_term;
