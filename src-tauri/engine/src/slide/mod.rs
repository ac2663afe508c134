//! Slide: a picture cut into pieces, which slide through one gap back into order. See `docs/slide.md`.

#[cfg(feature = "bench")]
pub mod bench;
mod board;
mod code;
mod deal;
mod levels;
mod solve;
#[cfg(test)]
mod tests;

pub use self::board::Board;
use self::board::LONGEST_SIDE;
use crate::code::Reader;
use crate::date::Date;
use crate::error::Result;
use crate::game::{Game, Pack};
use crate::grid::{Cell, Size};
use crate::play::Outline;
use crate::puzzle::{Deal, Par, Played, Puzzle, Solution, Tap, Trail};
use crate::random::Rng;
use crate::setup::Custom;
use crate::view::Event;

fn checked(size: Size) -> Result<Size> {
    size.within(2, LONGEST_SIDE)
}

impl Puzzle for Board {
    const GAME: Game = Game::Slide;
    const PACKS: &'static [(Pack, u32)] = &[(Pack::Classic, levels::COUNT)];

    /// The tapped cell, which becomes the gap. A solution taps only next to the gap.
    type Move = Cell;

    fn outline(_: Pack, level: u32) -> Outline {
        levels::outline(level)
    }

    fn level(_: Pack, level: u32) -> Deal<Self> {
        levels::deal(level)
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        deal::daily(date, rng)
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        Ok(deal::of(deal::shuffled(checked(custom.size_or(deal::CLASSIC))?, rng)))
    }

    fn adopt(self) -> Deal<Self> {
        deal::of(self)
    }

    fn read(size: Size, code: &mut Reader) -> Result<Self> {
        code::read(checked(size)?, code)
    }

    fn write(&self) -> String {
        code::write(self)
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Vec<i8> {
        self.pieces().iter().map(|&piece| piece as i8).collect()
    }

    fn left(&self) -> usize {
        self.misplaced()
    }

    fn tap(&self, _: Option<Cell>, cell: Cell) -> Tap<Cell> {
        if self.run(cell).is_empty() { Tap::Nothing } else { Tap::Move(cell) }
    }

    fn taps(cell: Cell) -> Vec<Cell> {
        vec![cell]
    }

    fn play(&self, cell: Cell) -> Option<Played<Self>> {
        let run = Some(self.run(cell)).filter(|run| !run.is_empty())?;
        let targets = [self.gap].into_iter().chain(run.iter().copied());
        let tiles = run.iter().zip(targets).map(|(&from, to)| [from, to]).collect();
        Some(Played {
            board: self.after(&run),
            count: run.len() as u32,
            events: vec![Event::Moved { tiles }],
        })
    }

    fn solve(&self, trail: Option<&Trail<Self>>) -> Option<Solution<Cell>> {
        Some(solve::best(self, trail))
    }

    fn par(&self) -> Option<Par> {
        let best = solve::best(self, None);
        Some(deal::par(self, best.moves.len() as u32, best.optimal))
    }

    fn prepare(&self) {
        solve::prepare(self.size);
    }
}
