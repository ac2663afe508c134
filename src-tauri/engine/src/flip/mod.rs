//! Flip (蓝色拼图): turn every cell blue, where a tap also turns over the cell's neighbours.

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

impl Puzzle for Board {
    const GAME: Game = Game::Flip;
    const PACKS: &'static [(Pack, u32)] = &[(Pack::Classic, 60), (Pack::Puzzles, 60)];

    type Move = Cell;

    fn outline(pack: Pack, level: u32) -> Outline {
        levels::outline(pack, level)
    }

    fn level(pack: Pack, level: u32) -> Deal<Self> {
        levels::board(pack, level).adopt()
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        deal::daily(date, rng).adopt()
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        deal::custom(custom, rng).map(Self::adopt)
    }

    fn adopt(self) -> Deal<Self> {
        let proof = self.solve(None);
        Deal { par: proof.as_ref().map(par_of), proof, ..Deal::of(self) }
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
        self.oranges().map(|orange| i8::from(!orange)).collect()
    }

    fn left(&self) -> usize {
        board::count(&self.orange)
    }

    fn tap(&self, _selected: Option<Cell>, cell: Cell) -> Tap<Cell> {
        Tap::Move(cell)
    }

    fn taps(cell: Cell) -> Vec<Cell> {
        vec![cell]
    }

    fn play(&self, cell: Cell) -> Option<Played<Self>> {
        (cell < self.size.cells()).then(|| Played {
            board: self.clone().after([cell]),
            count: 1,
            events: vec![Event::Flipped { cells: board::cross(self.size, cell).collect() }],
        })
    }

    fn solve(&self, _trail: Option<&Trail<Self>>) -> Option<Solution<Cell>> {
        solve::shortest_solution(self).map(|moves| Solution { moves, optimal: true })
    }

    fn par(&self) -> Option<Par> {
        self.solve(None).as_ref().map(par_of)
    }
}

fn par_of(shortest: &Solution<Cell>) -> Par {
    let moves = shortest.moves.len() as u32;
    Par { moves, optimal: true, three_stars: moves }
}
