//! The games, and the one list of them. No game imports another.

pub mod flip;
pub mod guard;
pub mod link;
pub mod slide;

use ts_rs::TS;

use crate::basics::game::Game;
use crate::puzzle::{PuzzleView, RoundEvent};
use crate::slots::Catalogue;

pub fn catalogue(game: Game) -> &'static Catalogue {
    match game {
        Game::Link => &link::CATALOGUE,
        Game::Slide => &slide::CATALOGUE,
        Game::Flip => &flip::CATALOGUE,
        Game::Guard => &guard::CATALOGUE,
    }
}

/// The games' own types, which the shared code carries without naming. They are listed for `ui/types.d.ts`.
#[derive(TS)]
#[expect(dead_code, reason = "only its type is used")]
pub struct PageTypes(
    AnyView,
    PuzzleEvent,
    link::PageTypes,
    slide::PageTypes,
    flip::PageTypes,
    guard::PageTypes,
);

/// Each kind of round has a view, and its `type` tells which.
#[derive(TS)]
#[ts(untagged)]
#[expect(dead_code, reason = "only its type is used")]
enum AnyView {
    Puzzle(PuzzleView<()>),
    Rush(link::rush::RushView),
    Speed(slide::speed::SpeedView),
    Swap(slide::swap::SwapView),
    Guard(guard::GuardView),
}

#[derive(TS)]
#[ts(untagged)]
#[expect(dead_code, reason = "only its type is used")]
enum PuzzleEvent {
    Round(RoundEvent),
    Link(link::Event),
    Slide(slide::Event),
    Flip(flip::Event),
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn each_game_is_listed_under_its_own_name_with_its_own_daily_seed() {
        assert!(Game::VARIANTS.iter().all(|&game| catalogue(game).game == game));
        let seeds = [
            link::Position::DAILY_SEED,
            slide::Board::DAILY_SEED,
            flip::Board::DAILY_SEED,
            guard::DAILY_SEED,
        ];
        assert_eq!(BTreeSet::from(seeds).len(), Game::VARIANTS.len());
    }
}
