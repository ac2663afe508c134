//! Flip (翻翻乐): turn every cell blue, where a tap also turns over the cell's neighbours.

mod advice;
pub mod board;
mod code;
mod deal;
pub mod endless;
mod levels;
mod pattern;
pub mod solve;
#[cfg(test)]
mod tests;

use serde::Serialize;
use ts_rs::TS;

pub use self::board::Board;
pub use self::deal::Difficulty;
use crate::basics::cancel::CancelToken;
use crate::basics::custom::Custom;
use crate::basics::date::Date;
use crate::basics::endless::{ENDLESS, EndlessLevel};
use crate::basics::error::Result;
use crate::basics::game::{Game, Pack, Status};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::basics::reader::Reader;
use crate::puzzle::{
    self, Deal, NoControls, Par, Played, Puzzle, PuzzleRound, Solution, Tip, Trail, Verdict,
};
use crate::slots::{Action, Catalogue, Outcome};

pub const CATALOGUE: Catalogue = Catalogue {
    outline: |pack, level| {
        if pack == Pack::Endless { endless::outline(level) } else { levels::outline(pack, level) }
    },
    options: |_, _| deal::options(),
    ..puzzle::catalogue::<Board>(&[(Pack::Classic, 60), (Pack::Puzzles, 60), (Pack::Shapes, 30), ENDLESS])
};

pub type PageTypes = (FlipFields, Difficulty);

#[derive(Serialize, TS)]
pub struct FlipFields {
    /// The cells that this attempt has tapped an odd number of times. After a win, they are a solution.
    dots: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "FlipEvent")]
pub enum Event {
    /// Cells that turned over, the tapped one first.
    Flipped { cells: Vec<Cell> },
}

impl Puzzle for Board {
    const GAME: Game = Game::Flip;
    const DAILY_SEED: u32 = 3;
    const SOLVES_QUICKLY: bool = true;
    const ADVICE_KINDS: &'static [&'static str] = advice::KINDS;

    type Move = Cell;
    type Event = Event;
    type Controls = NoControls;
    type ViewFields = FlipFields;

    fn act(round: &mut PuzzleRound<Self>, action: Action, _: &mut Rng) -> Result<Outcome> {
        round.act_by_single_taps(action)
    }

    fn view_fields(round: &PuzzleRound<Self>) -> FlipFields {
        let size = round.board().size;
        FlipFields { dots: board::cells(&board::odd_taps(size, &round.moves_of_attempt()), size) }
    }

    fn level(pack: Pack, level: u32) -> Deal<Self> {
        levels::board(pack, level).into_deal()
    }

    fn endless(level: EndlessLevel) -> Deal<Self> {
        endless::deal(level)
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        deal::daily(date, rng).into_deal()
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        deal::custom(custom, rng).map(Self::into_deal)
    }

    fn into_deal(self) -> Deal<Self> {
        Deal::solved_now(self)
    }

    fn read(size: Size, code: &mut Reader) -> Result<Self> {
        code::read(size, code)
    }

    fn write(&self) -> String {
        code::write(self)
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Vec<i8> {
        self.values().collect()
    }

    fn left(&self) -> usize {
        board::count(&self.orange)
    }

    fn status(&self) -> Status {
        if self.left() == 0 { Status::Won } else { Status::Playing }
    }

    fn rules(&self) -> Vec<&'static str> {
        let rules = [("flip", true), ("neighbours", self.size.cells() > 1), ("holes", self.has_holes())];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    fn play(&self, &cell: &Cell) -> Option<Played<Self>> {
        self.is_tile(cell).then(|| {
            let flipped = Event::Flipped { cells: self.cross(cell).collect() };
            Played::new(self.clone().after([cell]), vec![flipped])
        })
    }

    fn taps(&cell: &Cell) -> Vec<Cell> {
        vec![cell]
    }

    /// The same cells turn back over.
    fn undo_event(flipped: Event) -> Option<Event> {
        Some(flipped)
    }

    fn solve(&self, _: Option<&Trail<Self>>, _: &CancelToken) -> Verdict<Cell> {
        solve::shortest_solution(self)
            .map_or(Verdict::Lost, |moves| Verdict::Won(Solution { moves, optimal: true }))
    }

    /// Two stars allow what the method takes, so that doing as the advice says never earns just one.
    fn par(&self, best: &Solution<Cell>) -> Par {
        let usual = Par::new(best.moves.len() as u32, best.optimal);
        let taught = advice::method_length(self, best.moves.len()) as u32;
        Par { two_stars: usual.two_stars.max(taught), ..usual }
    }

    fn advise(&self, played: &[Cell]) -> Option<Tip<Cell>> {
        advice::advise(self, played)
    }

    fn follow_up(&self, tip: &Tip<Cell>, played: &[Cell]) -> Option<Tip<Cell>> {
        advice::follow_up(self, tip, played)
    }
}
