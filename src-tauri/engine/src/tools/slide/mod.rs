//! The figures of `docs/performance.md`. The arguments name the parts to run and the data files; no part means all.

mod tune;

use crate::basics::cancel::CancelToken;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::slide::board::Board;
use crate::games::slide::deal::shuffled;
use crate::games::slide::levels::LEVELS;
use crate::games::slide::method;
use crate::games::slide::solve::shortest::{Manhattan, Searched};
use crate::games::slide::solve::{self, MOST_NODES, patterns, tidy};
use crate::puzzle::{Puzzle, Solution};
use crate::tools::{HEAP, mean, percentile, timed, with_peak_mb};

type Outcome = Result<(), String>;
type Part = fn() -> Outcome;

/// The parts that need no data file.
const PARTS: [(&str, Part); 5] =
    [("small", small), ("large", large), ("oblong", oblong), ("levels", levels), ("advice", advice)];

pub fn run(args: &[String]) -> Outcome {
    if args.first().is_some_and(|arg| arg == "tune") {
        tune::run();
        return Ok(());
    }
    let part = |arg: &str| PARTS.iter().find(|(name, _)| *name == arg).map(|(_, part)| part);
    let (named, files): (Vec<_>, Vec<_>) = args.iter().partition(|arg| part(arg).is_some());
    // The files come last, because the tables that they build would be missed by the count of memory.
    let wanted = PARTS.iter().filter(|(name, _)| named.is_empty() || named.iter().any(|arg| arg == name));
    wanted.map(|(_, part)| part).try_for_each(|part| part())?;
    files.into_iter().try_for_each(|file| published(file))
}

fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn random(size: Size, count: usize) -> Vec<Board> {
    let mut rng = seeded(1);
    (0..count).map(|_| shuffled(size, &mut rng)).collect()
}

fn column<T>(rows: &[T], value: impl Fn(&T) -> f64) -> Vec<f64> {
    rows.iter().map(value).collect()
}

/// Reads square boards, one to a line: the optimal length, then the cells of a code.
fn read_boards(path: &str) -> Result<Vec<(usize, Board)>, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let read = |line: &str| {
        let (length, cells) = line.split_once(' ')?;
        let side = cells.split(',').count().isqrt();
        Some((length.parse().ok()?, Board::from_code(&format!("slide:{side}x{side}:{cells}")).ok()?))
    };
    text.lines().map(|line| read(line).ok_or_else(|| format!("{path}: cannot read {line:?}"))).collect()
}

fn published(path: &str) -> Outcome {
    let boards = read_boards(path)?;
    let size = boards.first().ok_or_else(|| format!("{path} has no boards"))?.1.size;
    let title = format!("{} published {size} boards", boards.len());
    if size.cells() <= patterns::MOST_CELLS {
        patterns::prepare(size);
        return optimal(&title, boards);
    }
    let solved = boards.iter().map(|(_, board)| solved(board)).collect::<Result<Vec<_>, _>>()?;
    let best: usize = boards.iter().map(|(length, _)| length).sum();
    let total: usize = solved.iter().map(|run| run.solution.moves.len()).sum();
    let above = (total as f64 / best as f64 - 1.0) * 100.0;
    heading(&title, &["Optimal total", "Our total", "Above", "Mean time"]);
    println!("| {best} | {total} | {above:.2}% | {:.0} ms |", mean(&column(&solved, |run| run.ms)));
    Ok(())
}

fn optimal(title: &str, mut boards: Vec<(usize, Board)>) -> Outcome {
    let row = |name: &str, boards: &[(usize, Board)], search: fn(&Board, u64) -> Searched| {
        let runs: Vec<_> = boards.iter().map(|(_, board)| timed(|| search(board, MOST_NODES))).collect();
        for ((length, board), (searched, _)) in boards.iter().zip(&runs) {
            if !searched.steps.as_ref().is_some_and(|steps| steps.len() == *length && board.is_won_by(steps))
            {
                return Err(format!("{} was not solved in {length}", board.code()));
            }
        }
        let (nodes, ms) = (column(&runs, |run| run.0.nodes as f64), column(&runs, |run| run.1));
        let (count, most) = (boards.len(), percentile(&nodes, 100));
        println!("| {name} | {count} of {count} | {:.0} | {most} | {:.2} ms |", mean(&nodes), mean(&ms));
        Ok(())
    };
    heading(title, &["Search", "In the published length", "Mean nodes", "Most nodes", "Mean time"]);
    row("Tables", &boards, patterns::search)?;
    // The easiest are those on which the plain search needs the fewest nodes.
    boards.sort_by_cached_key(|(_, board)| Manhattan::search(board, 4_000_000).nodes);
    boards.truncate(10);
    row("Tables, easiest ten", &boards, patterns::search)?;
    row("Manhattan, easiest ten", &boards, Manhattan::search)
}

/// Every shape that has tables. A wide board is searched as its tall reflection.
fn small() -> Outcome {
    let columns =
        ["Shape", "Boards", "Mean par", "Mean nodes", "99th percentile", "Most", "Past the cap", "Mean time"];
    heading(
        "Random boards of up to 16 cells",
        &[&columns[..], &["Build", "All tables held", "Peak in build"]].concat(),
    );
    let shapes = (2..=4).flat_map(|cols| (cols..=8).map(move |rows| Size::new(cols, rows)));
    let mut shapes: Vec<Size> = shapes.filter(|size| size.cells() <= patterns::MOST_CELLS).collect();
    shapes.sort_by_key(|size| size.cells());
    let empty = HEAP.current_usage();
    for size in shapes {
        let before = HEAP.current_usage();
        let (((), build_ms), peak) = with_peak_mb(|| timed(|| patterns::prepare(size)));
        let [before, held] =
            [before, HEAP.current_usage()].map(|bytes| bytes.saturating_sub(empty) as f64 / 1e6);
        let boards = random(size, 500);
        let runs: Vec<_> = boards.iter().map(|board| timed(|| patterns::search(board, MOST_NODES))).collect();
        for (board, (searched, _)) in boards.iter().zip(&runs) {
            searched.steps.iter().try_for_each(|steps| check(board, steps))?;
        }
        let nodes = column(&runs, |run| run.0.nodes as f64);
        println!(
            "| {size} | {} | {:.1} | {:.0} | {} | {} | {} | {:.2} ms | {build_ms:.0} ms | {held:.2} MB | {:.1} MB |",
            boards.len(),
            mean(&column(&runs, |run| run.0.at_least as f64)),
            mean(&nodes),
            percentile(&nodes, 99),
            percentile(&nodes, 100),
            runs.iter().filter(|run| run.0.steps.is_none()).count(),
            mean(&column(&runs, |run| run.1)),
            before + peak,
        );
    }
    Ok(())
}

struct Run {
    solution: Solution<usize>,
    ms: f64,
    mb: f64,
}

fn solved(board: &Board) -> Result<Run, String> {
    let ((solution, ms), mb) = with_peak_mb(|| timed(|| solve::best(board, None, &CancelToken::NEVER)));
    check(board, &solution.moves).map(|()| Run { solution, ms, mb })
}

fn check(board: &Board, steps: &[usize]) -> Outcome {
    if board.is_won_by(steps) { Ok(()) } else { Err(format!("{} was not solved", board.code())) }
}

fn large() -> Outcome {
    beam("Random square boards", &[5, 6, 7, 8].map(|side| Size::new(side, side)), 100)
}

fn oblong() -> Outcome {
    beam(
        "Random oblongs",
        &[(3, 6), (8, 3), (4, 5), (4, 8), (7, 5), (7, 8)].map(|(cols, rows)| Size::new(cols, rows)),
        10,
    )
}

fn beam(title: &str, sizes: &[Size], count: usize) -> Outcome {
    let columns = [
        "Shape",
        "Boards",
        "Mean length",
        "÷ Manhattan",
        "Tidy ÷ Manhattan",
        "Fell back",
        "Mean time",
        "Most memory",
    ];
    heading(title, &columns);
    for &size in sizes {
        let boards = random(size, count);
        let runs = boards.iter().map(solved).collect::<Result<Vec<_>, _>>()?;
        let lengths = column(&runs, |run| run.solution.moves.len() as f64);
        let tidy = column(&boards, |board| tidy::solve(board).len() as f64);
        let ratio = |lengths: &[f64]| {
            mean(
                &lengths
                    .iter()
                    .zip(&boards)
                    .map(|(length, board)| length / board.manhattan() as f64)
                    .collect::<Vec<_>>(),
            )
        };
        println!(
            "| {size} | {count} | {:.1} | {:.3} | {:.2} | {} | {:.0} ms | {:.1} MB |",
            mean(&lengths),
            ratio(&lengths),
            ratio(&tidy),
            boards.iter().zip(&runs).filter(|(board, run)| run.solution.moves == solve::sure(board)).count(),
            mean(&column(&runs, |run| run.ms)),
            percentile(&column(&runs, |run| run.mb), 100),
        );
    }
    Ok(())
}

/// Checks the par of every level, the slow ones too.
fn levels() -> Outcome {
    for (number, level) in (1..).zip(LEVELS.iter()) {
        let Solution { moves, optimal } = solved(&level.board)?.solution;
        if (moves.len() as u32, optimal) != (level.par, level.optimal) {
            return Err(format!("level {number} has par {}, optimal: {optimal}", moves.len()));
        }
    }
    println!("\nThe solver reaches the par of all {} levels.", LEVELS.len());
    Ok(())
}

/// Times every step of the method from random deals, beside a hint for each deal.
fn advice() -> Outcome {
    heading("Advice", &["Shape", "Boards", "Steps", "Method ÷ best known", "Slowest advice", "Slowest hint"]);
    for size in [4, 8].map(|side| Size::new(side, side)) {
        let (boards, mut steps, mut hints, mut ratios) =
            (random(size, 20), Vec::new(), Vec::new(), Vec::new());
        for deal in &boards {
            let mut board = deal.clone();
            while let (Some(tip), ms) = timed(|| method::advise(&board)) {
                steps.push(ms);
                board = board.after(&tip.moves);
            }
            let best = solved(deal)?;
            hints.push(best.ms);
            ratios.push(f64::from(method::length(deal)) / best.solution.moves.len() as f64);
        }
        let [step, hint] = [&steps, &hints].map(|times| percentile(times, 100));
        let (count, ratio) = (boards.len(), mean(&ratios));
        println!("| {size} | {count} | {} | {ratio:.2} | {step:.1} ms | {hint:.0} ms |", steps.len());
    }
    Ok(())
}
