//! Flip's figures: par against published values, and the cost of a hint on every shape of board.

mod shapes;

use rand::RngExt;

use crate::basics::endless::EndlessLevel;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::{Rng, seeded};
use crate::games::flip::board::{Board, LONGEST_SIDE, has};
use crate::games::flip::endless;
use crate::games::flip::solve::{quiet_patterns, shortest_solution};
use crate::tools::{heading, mean, percentile, timed, with_peak_mb};

/// From this nullity up, the search is most of a hint's cost, so those shapes get more positions.
const HARD_NULLITY: usize = 20;

/// The one argument, if any, is `shapes`, or a file of lines `n par`, such as OEIS A075464.
pub fn run(args: &[String]) -> Result<(), String> {
    match args.first().map(String::as_str) {
        Some("shapes") => shapes::run(),
        Some(path) => {
            check_published(path)?;
            print_hints();
        }
        None => print_hints(),
    }
    Ok(())
}

/// A level's par.
pub fn endless_difficulty(level: EndlessLevel) -> f64 {
    shortest_solution(&endless::board(level)).map_or(f64::NAN, |taps| taps.len() as f64)
}

/// A line that is not all whole numbers is a comment.
fn check_published(path: &str) -> Result<(), String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let row = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>();
    let rows: Vec<Vec<usize>> = text.lines().filter_map(row).filter(|row| !row.is_empty()).collect();
    for row in &rows {
        let &[n, published] = row.as_slice() else { return Err(format!("{row:?} is not `n par`")) };
        let size = Size::new(n, n).within(1, LONGEST_SIDE).map_err(|error| error.to_string())?;
        let par = shortest_solution(&Board::all_orange(size)).map(|taps| taps.len());
        if par != Some(published) {
            return Err(format!("{size} has par {par:?}, and the file says {published}"));
        }
    }
    println!("Par equals all {} values of the file.", rows.len());
    Ok(())
}

type Position = fn(Size, &mut Rng) -> Board;

const POSITIONS: [(&str, Position); 7] = [
    ("All orange", |size, _| Board::all_orange(size)),
    ("All orange, then 20 random taps", |size, rng| {
        Board::all_orange(size).after((0..20).map(|_| rng.random_range(0..size.cells())))
    }),
    ("Each cell tapped at even odds", |size, rng| tapped(size, |_| rng.random())),
    ("A rectangle tapped", |size, rng| {
        let (cols, rows) = (rng.random_range(1..=size.cols), rng.random_range(1..=size.rows));
        tapped(size, |cell| size.place(cell).0 < cols && size.place(cell).1 < rows)
    }),
    ("A small pattern of taps, tiled", |size, rng| {
        let (tile, bits) = (Size::new(rng.random_range(1..=4), rng.random_range(1..=4)), rng.random::<u16>());
        tapped(size, |cell| {
            let (col, row) = size.place(cell);
            bits >> tile.cell(col % tile.cols, row % tile.rows) & 1 == 1
        })
    }),
    // The last two make many solutions tie, or nearly, which is hardest for the search.
    ("Half of the board and 30 random cells tapped", |size, rng| {
        tapped(size, |cell| cell < size.cells() / 2).after((0..30).map(|_| rng.random_range(0..size.cells())))
    }),
    ("Half of a quiet pattern tapped", |size, rng| {
        let quiet = quiet_patterns(size);
        let pattern = quiet.get(rng.random_range(0..quiet.len().max(1)));
        tapped(size, |cell| cell < size.cells() / 2 && pattern.is_none_or(|pattern| has(pattern, size, cell)))
    }),
];

fn tapped(size: Size, mut is_tapped: impl FnMut(Cell) -> bool) -> Board {
    Board::all_blue(size).after((0..size.cells()).filter(|&cell| is_tapped(cell)))
}

/// The best of three times, so that the slowest of thousands is the solver's doing and not the system's.
fn hint_ms(board: &Board) -> f64 {
    (0..3).map(|_| timed(|| shortest_solution(board)).1).fold(f64::INFINITY, f64::min)
}

fn print_hints() {
    heading("Position | Hints | Mean | 99th percentile | Slowest | On | Peak heap");
    let sides = || 1..=LONGEST_SIDE;
    let shapes = sides().flat_map(|cols| sides().map(move |rows| Size::new(cols, rows)));
    let shapes: Vec<_> = shapes.map(|size| (size, quiet_patterns(size).len())).collect();
    let mut rng = seeded(1);
    for (name, position) in POSITIONS {
        let (mut times, mut slowest, mut peak) = (Vec::new(), (0.0, shapes[0].0), 0.0_f64);
        for &(size, nullity) in &shapes {
            let tries = if nullity < HARD_NULLITY { 1 } else { 50 };
            let mut boards: Vec<Board> = (0..tries).map(|_| position(size, &mut rng)).collect();
            boards.dedup();
            for board in boards {
                let (ms, mb) = with_peak_mb(|| hint_ms(&board));
                times.push(ms);
                peak = peak.max(mb);
                if ms > slowest.0 {
                    slowest = (ms, size);
                }
            }
        }
        let (count, mean, high, (ms, size)) = (times.len(), mean(&times), percentile(&times, 99), slowest);
        println!("| {name} | {count} | {mean:.2} ms | {high:.1} ms | {ms:.1} ms | {size} | {peak:.1} MB |");
    }
}
