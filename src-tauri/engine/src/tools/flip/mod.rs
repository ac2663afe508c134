//! Flip's figures: par against published values, and the cost of a hint and of advice on every shape of board.

mod shapes;

use rand::RngExt;

use crate::basics::grid::{Cell, Size};
use crate::basics::random::{Rng, seeded};
use crate::games::flip::board::{Board, LONGEST_SIDE, has};
use crate::games::flip::solve::{par_by_walking, quiet_patterns, shortest_solution};
use crate::puzzle::Puzzle;
use crate::tools::{mean, percentile, read_rows, timed, with_peak_mb};

/// From this nullity up, the search is most of a hint's cost, so those shapes get more positions.
const HARD_NULLITY: usize = 20;
/// Past this nullity, a plain walk takes many seconds.
const WALKED_NULLITY: usize = 23;

/// The one argument, if any, is `shapes`, or a file of lines `n par`, such as OEIS A075464.
pub fn run(args: &[String]) -> Result<(), String> {
    match args.first().map(String::as_str) {
        Some("shapes") => return shapes::run(),
        Some(path) => check_published(path)?,
        None => {}
    }
    let sides = || 1..=LONGEST_SIDE;
    let shapes = sides().flat_map(|cols| sides().map(move |rows| Size::new(cols, rows)));
    let shapes: Vec<_> = shapes.map(|size| (size, quiet_patterns(size).len())).collect();
    print_nullities(&shapes);
    print_hints(&shapes);
    print_advice(&shapes);
    print_walks(&shapes)
}

fn check_published(path: &str) -> Result<(), String> {
    let rows = read_rows(path)?;
    for row in &rows {
        let &[n, published] = row.as_slice() else { return Err(format!("{row:?} is not `n par`")) };
        let size = Size::new(n, n).within(1, LONGEST_SIDE).map_err(|error| error.to_string())?;
        let par = shortest_solution(&Board::all_orange(size)).map(|taps| taps.len());
        if par != Some(published) {
            return Err(format!("{size} has par {par:?}, and the file says {published}"));
        }
    }
    println!("Par equals all {} values of the file.\n", rows.len());
    Ok(())
}

fn print_nullities(shapes: &[(Size, usize)]) {
    println!("| Nullity | Shapes |\n| --- | --- |");
    for (least, most) in [(0, 0), (1, 9), (10, 19), (20, 29), (30, LONGEST_SIDE)] {
        let within = || shapes.iter().map(|shape| shape.1).filter(|nullity| (least..=most).contains(nullity));
        let highest =
            within().max().filter(|&highest| highest > least).map(|highest| format!(" to {highest}"));
        println!("| {least}{} | {} |", highest.unwrap_or_default(), within().count());
    }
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
fn best_of_three_ms<T>(work: impl Fn() -> T) -> f64 {
    (0..3).map(|_| timed(&work).1).fold(f64::INFINITY, f64::min)
}

fn hint_ms(board: &Board) -> f64 {
    best_of_three_ms(|| shortest_solution(board))
}

fn print_hints(shapes: &[(Size, usize)]) {
    println!("\n| Position | Hints | Mean | 99th percentile | Slowest | On | Peak heap |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut rng = seeded(1);
    for (name, position) in POSITIONS {
        let (mut times, mut slowest, mut peak) = (Vec::new(), (0.0, shapes[0].0), 0.0_f64);
        for &(size, nullity) in shapes {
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

/// The largest board, those whose solver is slowest, and those whose solutions the advice lists in full.
fn print_advice(shapes: &[(Size, usize)]) {
    let is_slow = |&&(size, nullity): &&(Size, usize)| {
        size.cells() == LONGEST_SIDE.pow(2) || nullity >= HARD_NULLITY || nullity == 10 && size.rows > 50
    };
    let (mut rng, mut times, mut slowest) = (seeded(2), Vec::new(), (0.0, shapes[0].0));
    for &(size, _) in shapes.iter().filter(is_slow) {
        let mut deals: Vec<Board> = POSITIONS.iter().map(|(_, position)| position(size, &mut rng)).collect();
        deals.push(Board::all_blue(size).after((0..30).map(|_| rng.random_range(0..size.cells()))));
        for mut board in deals {
            let mut played = Vec::new();
            while let Some(tip) = board.advise(&played) {
                let ms = best_of_three_ms(|| board.advise(&played));
                times.push(ms);
                if ms > slowest.0 {
                    slowest = (ms, size);
                }
                board = board.after(tip.moves.iter().copied());
                played.extend(tip.moves);
            }
        }
    }
    let (count, mean, high, (ms, size)) = (times.len(), mean(&times), percentile(&times, 99), slowest);
    println!(
        "\n| Advice | Steps | Mean | 99th percentile | Slowest | On |\n| --- | --- | --- | --- | --- | --- |"
    );
    println!(
        "| Followed from the deal to a win | {count} | {mean:.2} ms | {high:.1} ms | {ms:.1} ms | {size} |"
    );
}

fn print_walks(shapes: &[(Size, usize)]) -> Result<(), String> {
    println!("\n| All orange | Nullity | Par | Hint | Plain walk |\n| --- | --- | --- | --- | --- |");
    let mut hard: Vec<_> =
        shapes.iter().filter(|(size, nullity)| size.cols <= size.rows && *nullity >= HARD_NULLITY).collect();
    hard.sort_by_key(|(_, nullity)| nullity);
    for &(size, nullity) in hard {
        let board = Board::all_orange(size);
        let par = shortest_solution(&board).map_or(0, |taps| taps.len());
        let walk = match (nullity <= WALKED_NULLITY).then(|| timed(|| par_by_walking(&board))) {
            None => "not run".to_owned(),
            Some((walked, ms)) if walked == Some(par) => format!("{ms:.0} ms"),
            Some((walked, _)) => return Err(format!("{size} has par {par}, and the walk says {walked:?}")),
        };
        println!("| {size} | {nullity} | {par} | {:.1} ms | {walk} |", hint_ms(&board));
    }
    Ok(())
}
