//! The rules at their most literal, to check the fast code against. It shares no logic with it.

use crate::games::link::board::{Board, EMPTY, Kind, Pair};
use crate::games::link::drift::Drift;

type Point = [i32; 2];

const LID: u8 = 1;
const ICE: u8 = 2;

const UP: Point = [0, -1];
const DOWN: Point = [0, 1];
const LEFT: Point = [-1, 0];
const RIGHT: Point = [1, 0];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Brute {
    cols: i32,
    rows: i32,
    drift: Drift,
    pub cells: Vec<Kind>,
    /// As a view gives them.
    pub covers: Vec<u8>,
}

impl Brute {
    pub fn of(board: &Board) -> Self {
        let (cols, rows) = (board.size.cols as i32, board.size.rows as i32);
        let covers = (0..board.size.cells()).map(|cell| board.cover(cell) as u8).collect();
        Self { cols, rows, drift: board.drift, cells: board.grid().to_vec(), covers }
    }

    pub fn point(&self, cell: usize) -> Point {
        [cell as i32 % self.cols, cell as i32 / self.cols]
    }

    fn cell(&self, [x, y]: Point) -> Option<usize> {
        ((0..self.cols).contains(&x) && (0..self.rows).contains(&y)).then(|| (y * self.cols + x) as usize)
    }

    /// Whether a line may pass: the point is an empty cell, or on the ring.
    pub fn is_clear(&self, [x, y]: Point) -> bool {
        let within_ring = (-1..=self.cols).contains(&x) && (-1..=self.rows).contains(&y);
        within_ring && self.cell([x, y]).is_none_or(|cell| self.cells[cell] == EMPTY)
    }

    /// The length and turns of the best line between two like tiles, by walking every line there is.
    pub fn link(&self, a: usize, b: usize) -> Option<(u32, usize)> {
        if a == b
            || self.cells[a] <= EMPTY
            || self.cells[a] != self.cells[b]
            || self.covers[a] + self.covers[b] > 0
        {
            return None;
        }
        let mut best = None;
        for way in [UP, DOWN, LEFT, RIGHT] {
            self.walk(self.point(a), way, self.point(b), (0, 0), &mut best);
        }
        best
    }

    fn walk(
        &self,
        mut at: Point,
        way: Point,
        goal: Point,
        so_far: (u32, usize),
        best: &mut Option<(u32, usize)>,
    ) {
        let (mut length, turns) = so_far;
        loop {
            (at, length) = ([at[0] + way[0], at[1] + way[1]], length + 1);
            if at == goal && best.is_none_or(|best| (length, turns) < best) {
                *best = Some((length, turns));
            }
            if !self.is_clear(at) {
                return;
            }
            if turns < 2 {
                self.walk(at, [way[1], way[0]], goal, (length, turns + 1), best);
                self.walk(at, [-way[1], -way[0]], goal, (length, turns + 1), best);
            }
        }
    }

    /// Every point of the line that is drawn, ends included: of the best lines, the first to cross by a column
    /// from left to right, or else by a row from top to bottom.
    fn drawn_line(&self, a: usize, b: usize) -> Option<Vec<Point>> {
        let (best, from, to) = (self.link(a, b)?, self.point(a), self.point(b));
        let by_column = (-1..=self.cols).map(|x| [[x, from[1]], [x, to[1]], to]);
        let by_row = (-1..=self.rows).map(|y| [[from[0], y], [to[0], y], to]);
        by_column.chain(by_row).find_map(|corners| {
            let (mut at, mut points, mut ways) = (from, vec![from], Vec::new());
            for corner in corners {
                while at != corner {
                    let way = [(corner[0] - at[0]).signum(), (corner[1] - at[1]).signum()];
                    at = [at[0] + way[0], at[1] + way[1]];
                    points.push(at);
                    ways.push(way);
                }
            }
            let is_clear = points[1..ways.len()].iter().all(|&point| self.is_clear(point));
            let turns = ways.windows(2).filter(|two| two[0] != two[1]).count();
            (is_clear && (ways.len() as u32, turns) == best).then_some(points)
        })
    }

    fn uncover_beside(&mut self, points: &[Point], cover: u8) {
        for cell in 0..self.cells.len() {
            let [x, y] = self.point(cell);
            if self.covers[cell] == cover
                && points.iter().any(|at| (at[0] - x).abs() + (at[1] - y).abs() == 1)
            {
                self.covers[cell] = 0;
            }
        }
    }

    pub fn legal_pairs(&self) -> Vec<Pair> {
        let all = (0..self.cells.len()).flat_map(|a| (a + 1..self.cells.len()).map(move |b| (a, b)));
        all.filter(|&(a, b)| self.link(a, b).is_some()).map(|(a, b)| Pair::new(a, b)).collect()
    }

    pub fn play(&self, pair: Pair) -> Option<Self> {
        let ([a, b], mut next) = (pair.cells(), self.clone());
        self.link(a, b)?;
        next.uncover_beside(&[self.point(a), self.point(b)], LID);
        if self.covers.contains(&ICE) {
            next.uncover_beside(&self.drawn_line(a, b)?, ICE);
        }
        (next.cells[a], next.cells[b]) = (EMPTY, EMPTY);
        let passes = match self.drift {
            Drift::Outward => vec![Drift::SplitCols, Drift::SplitRows],
            Drift::Inward => vec![Drift::GatherCols, Drift::GatherRows],
            single => vec![single],
        };
        for pass in passes {
            while next.nudge(pass) {}
        }
        Some(next)
    }

    /// Moves tiles by one cell each, and says whether any could move.
    fn nudge(&mut self, drift: Drift) -> bool {
        let mut moved = false;
        for from in 0..self.cells.len() {
            let [x, y] = self.point(from);
            let way = self.way(drift, [x, y]);
            let ahead = [x + way[0], y + way[1]];
            // A middle line is where the way changes.
            let to = self.cell(ahead).filter(|&to| self.cells[to] == EMPTY && self.way(drift, ahead) == way);
            if let Some(to) = to.filter(|_| self.cells[from] > EMPTY) {
                self.cells.swap(from, to);
                self.covers.swap(from, to);
                moved = true;
            }
        }
        moved
    }

    fn way(&self, drift: Drift, [x, y]: Point) -> Point {
        let (in_top, in_left) = (2 * y < self.rows, 2 * x < self.cols);
        let either = |in_first, first, second| if in_first { first } else { second };
        match drift {
            Drift::Down => DOWN,
            Drift::Left => LEFT,
            Drift::SplitRows => either(in_top, UP, DOWN),
            Drift::SplitCols => either(in_left, LEFT, RIGHT),
            Drift::GatherRows => either(in_top, DOWN, UP),
            Drift::GatherCols => either(in_left, RIGHT, LEFT),
            Drift::ShearRows => either(in_top, LEFT, RIGHT),
            Drift::ShearCols => either(in_left, DOWN, UP),
            Drift::None | Drift::Outward | Drift::Inward => [0, 0],
        }
    }

    pub fn is_won_by(&self, moves: &[Pair]) -> bool {
        let end = moves.iter().try_fold(self.clone(), |board, &pair| board.play(pair));
        end.is_some_and(|board| board.cells.iter().all(|&kind| kind <= EMPTY))
    }
}
