//! Deals that can be won: deal uniformly, play at random, and repair the deal at each dead end.

use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::board::{Board, KINDS, Kind, Pair, check_size};
use super::cover::Scatter;
use super::drift::Drift;
use super::line::LONGEST_SIDE;
use super::queue::Queue;
use super::scan::Scan;
use crate::basics::custom::{Custom, Options, parse_choice};
use crate::basics::error::{ErrorKind, Result};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;

const DEFAULT_SIZE: Size = Size::new(6, 6);
const DEFAULT_KINDS: usize = 9;

/// A board, and moves that win it.
pub type Proven = (Board, Vec<Pair>);

/// Each kind needs at least one pair.
fn most_kinds(size: Size) -> usize {
    KINDS.min(size.cells() / 2)
}

pub fn options(custom: &Custom) -> Options {
    let Size { cols, rows } = custom.size_or(DEFAULT_SIZE);
    let size = Size::new(cols.clamp(1, LONGEST_SIDE), rows.clamp(1, LONGEST_SIDE));
    // One cell is no board, so a side of 1 needs the other to be longer.
    let lengths = |other| [if other == 1 { 2 } else { 1 }, LONGEST_SIDE];
    let (kinds, drift) = (Some(DEFAULT_KINDS), Some(Drift::None.name().into()));
    Options {
        defaults: Custom { kinds, drift, ..Custom::of_size(DEFAULT_SIZE) },
        limits: [
            ("cols", lengths(size.rows)),
            ("rows", lengths(size.cols)),
            ("kinds", [1, most_kinds(size).max(1)]),
        ]
        .into(),
        choices: [("drift", Drift::VARIANTS.iter().map(|drift| drift.name()).collect())].into(),
        ..Options::default()
    }
}

pub fn custom(custom: &Custom, rng: &mut Rng) -> Result<Proven> {
    let size = check_size(custom.size_or(DEFAULT_SIZE))?;
    if size.cells() % 2 == 1 {
        return Err(ErrorKind::OddCells.because(format!("{size} has an odd number of cells: change a side")));
    }
    let most = most_kinds(size);
    let kinds = custom.kinds.unwrap_or(DEFAULT_KINDS.min(most));
    if !(1..=most).contains(&kinds) {
        return Err(ErrorKind::BadKinds.because(format!("a board of {size} takes 1 to {most} kinds")));
    }
    let layout =
        Board::new(size, parse_choice(custom.drift.as_deref(), Drift::None)?, &vec![1; size.cells()]);
    Ok(deal(&layout, &(1..=kinds as Kind).collect::<Vec<_>>(), rng))
}

/// Deals `kinds`, in numbers as equal as can be, onto the tiles of a layout that is known to allow a win.
pub fn deal(layout: &Board, kinds: &[Kind], rng: &mut Rng) -> Proven {
    deal_covered(layout, Scatter::default(), kinds, rng)
}

/// Also scatters covers, and scatters them again whenever a try strands a tile under one.
pub fn deal_covered(layout: &Board, scatter: Scatter, kinds: &[Kind], rng: &mut Rng) -> Proven {
    let board = filled(layout, kinds);
    loop {
        if let Some(proven) = repaired(scatter.over(scrambled(&board, rng), rng), rng, &mut 0) {
            return proven;
        }
    }
}

/// A layout with pairs of `kinds` on its tiles, in order.
pub fn filled(layout: &Board, kinds: &[Kind]) -> Board {
    let mut board = layout.clone();
    for (index, cell) in layout.tiles().enumerate() {
        board.set(cell, kinds[index / 2 % kinds.len()]);
    }
    board
}

/// The same tiles on the same cells, in a uniformly random order.
pub fn scrambled(board: &Board, rng: &mut Rng) -> Board {
    let mut kinds: Vec<Kind> = board.kinds().collect();
    kinds.shuffle(rng);
    let mut scrambled = board.clone();
    board.tiles().zip(kinds).for_each(|(cell, kind)| scrambled.set(cell, kind));
    scrambled
}

/// Makes `deal` winnable with few swaps, and adds the work that it took to `effort`.
///
/// At a dead end, two remaining tiles change places so that a pair with a line matches, and so they do
/// in the deal. Neither tile has been linked yet, so the moves so far stay legal, and are the proof.
/// Covers stay where they are, and open in the same way whatever is under them.
/// It fails only if no two free tiles have a line at all, which takes stones or covers.
pub fn repaired(mut deal: Board, rng: &mut Rng, effort: &mut usize) -> Option<Proven> {
    let mut homes: Vec<_> = deal.tiles().collect();
    homes.shuffle(rng);
    let (mut queue, mut proof) = (Queue::new(&deal, &homes), Vec::new());
    while queue.board.tile_count() > 0 {
        let start = rng.random_range(0..homes.len());
        let mut scan = Scan::new(&queue.board);
        let legal = scan.first(queue.tiles_from(start));
        *effort += scan.effort + deal.size.cells() / 4;
        let pair = if let Some(pair) = legal {
            pair
        } else {
            let home = |cell| homes[queue.rank(cell)];
            let is_fair = |a, b| keeps_equal_neighbours(&deal, home(a), home(b));
            let [a, b, twin] = choose_swap(&queue, start, is_fair, effort)?;
            deal.swap(home(b), home(twin));
            queue.board.swap(b, twin);
            Pair::new(a, b)
        };
        queue.remove(pair);
        proof.push(pair);
    }
    Some((deal, proof))
}

/// Two tiles with a line between them, and a twin of the first that can change places with the second.
fn choose_swap(
    queue: &Queue,
    start: usize,
    is_fair: impl Fn(Cell, Cell) -> bool,
    effort: &mut usize,
) -> Option<[Cell; 3]> {
    let (mut scan, grid, mut unfair) = (Scan::blind(&queue.board), queue.board.grid(), None);
    for a in queue.tiles_from(start) {
        for &b in scan.meet(a) {
            *effort += queue.board.tile_count() / 4;
            let twin = queue.tiles_from(start).find(|&cell| cell != a && grid[cell] == grid[a])?;
            if is_fair(b, twin) {
                return Some([a, b, twin]);
            }
            unfair = Some([a, b, twin]);
        }
        *effort += std::mem::take(&mut scan.effort);
    }
    unfair
}

/// Whether swapping two unlike tiles leaves as many equal neighbours as there were.
///
/// Neighbours always have a line, so repairs that did not mind would fill a hard deal with easy pairs.
fn keeps_equal_neighbours(deal: &Board, a: Cell, b: Cell) -> bool {
    let grid = deal.grid();
    let equal = |cell, kind| {
        deal.size.neighbours(cell).filter(|&next| next != a && next != b && grid[next] == kind).count()
    };
    equal(a, grid[a]) + equal(b, grid[b]) == equal(a, grid[b]) + equal(b, grid[a])
}
