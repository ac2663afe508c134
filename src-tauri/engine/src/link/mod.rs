//! Link (连连看): join matching tiles with a line of at most two turns.

#[cfg(feature = "bench")]
pub mod bench;
mod board;
#[cfg(any(test, feature = "bench"))]
mod brute;
mod code;
mod daily;
mod deal;
mod drift;
mod levels;
mod line;
mod queue;
#[cfg(any(test, feature = "bench"))]
mod sample;
mod scan;
mod shapes;
mod shuffle;
mod solve;
#[cfg(test)]
mod tests;

pub use self::board::Board;
use self::board::{EMPTY, Pair};
use self::deal::Proven;
pub use self::drift::Drift;
use self::queue::Queue;
use self::scan::Scan;
use self::solve::Verdict;
use crate::code::Reader;
use crate::date::Date;
use crate::error::Result;
use crate::game::{Game, Pack};
use crate::grid::{Cell, Size};
use crate::play::Outline;
use crate::puzzle::{Clock, Deal, Played, Puzzle, Scoring, Solution, Tap, Trail};
use crate::random::Rng;
use crate::setup::Custom;
use crate::view::Event;

/// What each link adds to the time bar.
const BONUS_MS: u32 = 2000;

/// A deal that is timed if it has a target. The bar starts at one and a half times the target.
fn offer((board, moves): Proven, target_seconds: Option<u32>) -> Deal<Board> {
    let clock = |target: u32| Clock { limit_ms: target * 1500, bonus_ms: BONUS_MS, target_ms: target * 1000 };
    let proof = Some(Solution { moves, optimal: false });
    Deal { proof, clock: target_seconds.map(clock), ..Deal::of(board) }
}

impl Puzzle for Board {
    const GAME: Game = Game::Link;
    const PACKS: &'static [(Pack, u32)] = &[(Pack::Classic, levels::COUNT)];
    const SCORING: Option<Scoring> = Some(Scoring { points: 20, combo_ms: 3000.0, longest_combo: 5 });
    const CAN_BE_SPOILT: bool = true;

    type Move = Pair;

    fn outline(_: Pack, level: u32) -> Outline {
        levels::get(level).outline()
    }

    fn level(_: Pack, level: u32) -> Deal<Self> {
        let level = levels::get(level);
        offer(level.deal(), level.target_seconds)
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        let day = &daily::WEEK[date.weekday()];
        offer(day.deal(rng), Some(day.target_seconds))
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        Ok(offer(deal::custom(custom, rng)?, None))
    }

    fn adopt(self) -> Deal<Self> {
        Deal { proof: self.solve(None), ..Deal::of(self) }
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
        self.grid().to_vec()
    }

    fn left(&self) -> usize {
        self.tile_count()
    }

    fn drift(&self) -> Option<Drift> {
        Some(self.drift)
    }

    fn tap(&self, selected: Option<Cell>, cell: Cell) -> Tap<Pair> {
        match selected {
            _ if self.grid()[cell] <= EMPTY => Tap::Nothing,
            None => Tap::Select,
            Some(first) if first == cell => Tap::Deselect,
            Some(first) if self.line(Pair::new(first, cell)).is_some() => Tap::Move(Pair::new(first, cell)),
            Some(_) => Tap::Mismatch,
        }
    }

    fn taps(pair: Pair) -> Vec<Cell> {
        pair.cells().to_vec()
    }

    fn play(&self, pair: Pair) -> Option<Played<Self>> {
        let mut events = vec![Event::Linked { path: self.line(pair)? }];
        let homes: Vec<Cell> = self.tiles().collect();
        let mut queue = Queue::new(self, &homes);
        queue.remove(pair);
        let journeys = queue.tiles_from(0).map(|cell| [homes[queue.rank(cell)], cell]);
        let tiles: Vec<_> = journeys.filter(|[from, to]| from != to).collect();
        if !tiles.is_empty() {
            events.push(Event::Moved { tiles });
        }
        Some(Played { board: queue.board, count: 1, events })
    }

    fn solve(&self, trail: Option<&Trail<Self>>) -> Option<Solution<Pair>> {
        match solve::solve(self, trail) {
            Verdict::Won(moves) => Some(Solution { moves, optimal: false }),
            Verdict::Lost | Verdict::Undecided => None,
        }
    }

    fn is_stuck(&self) -> bool {
        self.tile_count() > 0 && Scan::new(self).first(self.tiles()).is_none()
    }

    fn shuffle(&self, rng: &mut Rng) -> Option<Proven> {
        shuffle::shuffle(self, rng)
    }

    fn shuffles_to(&self, other: &Self) -> bool {
        shuffle::could_give(self, other)
    }
}
