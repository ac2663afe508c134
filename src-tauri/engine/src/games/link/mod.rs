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
pub mod endless;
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
use self::rush::Rush;
use crate::basics::endless::ENDLESS;
use crate::basics::game::{Pack, Slot};
use crate::basics::run_setup::RunSetup;
use crate::progress::Records;
use crate::puzzle::{self, PuzzleRound};
use crate::slots::{Catalogue, Origin};

pub const CATALOGUE: Catalogue = Catalogue {
    more_slots: &[Slot::Rush],
    tuning: rush::TUNING,
    begin: |request, rng| match request.origin {
        Origin::Run(RunSetup::Rush(_)) => Ok(Rush::begin(request.today, request.seed, rng)),
        _ => PuzzleRound::<Position>::begin(request, rng),
    },
    load: |origin, saved| match origin {
        Origin::Run(_) => Rush::load(saved),
        _ => PuzzleRound::<Position>::load(saved),
    },
    outline: |pack, level| match pack {
        Pack::Endless => endless::outline(level),
        _ => levels::of(pack, level).outline(),
    },
    gate: |pack| (pack == Pack::Specials).then_some(specials::OPENS_AFTER),
    options: |custom, _| deal::options(custom),
    new_records: Records::new::<rush::Progress>,
    ..puzzle::catalogue::<Position>(&[
        (Pack::Classic, levels::COUNT),
        (Pack::Specials, specials::COUNT),
        ENDLESS,
    ])
};

pub type PageTypes = (controls::LinkFields, rush::Progress, Drift);
