//! The figures of `docs/performance.md`. The arguments name the parts to run and the data files; no part means all.

mod tune;

use crate::basics::cancel::CancelToken;
use crate::basics::endless::EndlessLevel;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::slide::board::Board;
use crate::games::slide::deal::shuffled;
use crate::games::slide::levels::LEVELS;
use crate::games::slide::solve::{self, MOST_NODES, patterns};
use crate::games::slide::{endless, method};
use crate::puzzle::{Puzzle, Solution};
use crate::tools::{heading, mean, percentile, timed, with_peak_mb};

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
    // The files come last, because the tables that they build would be missed by the timing of builds.
    let wanted = PARTS.iter().filter(|(name, _)| named.is_empty() || named.iter().any(|arg| arg == name));
    wanted.map(|(_, part)| part).try_for_each(|part| part())?;
    files.into_iter().try_for_each(|file| published(file))
}

/// A level's par. On more than 16 cells it is the best known.
pub fn endless_difficulty(level: EndlessLevel) -> f64 {
    solve::best(&endless::board(level), None, &CancelToken::NEVER).moves.len() as f64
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
    solve::prepare(size);
    let runs = boards.iter().map(|(_, board)| solved(board)).collect::<Result<Vec<_>, _>>()?;
    let mut lengths = boards.iter().zip(&runs).map(|((length, _), run)| (*length, &run.solution));
    if let Some(at) = lengths.position(|(length, ours)| ours.optimal && ours.moves.len() != length) {
        return Err(format!("{path}: the length on line {} is not the one that we prove shortest", at + 1));
    }
    let best: usize = boards.iter().map(|(length, _)| length).sum();
    let total: usize = runs.iter().map(|run| run.solution.moves.len()).sum();
    let (above, ms) = ((total as f64 / best as f64 - 1.0) * 100.0, mean(&column(&runs, |run| run.ms)));
    heading("Published boards | Optimal total | Our total | Above | Mean time");
    println!("| {} of {size} | {best} | {total} | {above:.2}% | {ms:.2} ms |", boards.len());
    Ok(())
}

/// Every shape that has tables. A wide board is searched as its tall reflection.
fn small() -> Outcome {
    heading("500 shuffles | Most nodes | Past the cap | Mean time | Building the tables");
    let shapes = (2..=4).flat_map(|cols| (cols..=8).map(move |rows| Size::new(cols, rows)));
    for size in shapes.filter(|size| size.cells() <= patterns::MOST_CELLS) {
        let ((), build_ms) = timed(|| patterns::prepare(size));
        let boards = random(size, 500);
        let runs: Vec<_> = boards.iter().map(|board| timed(|| patterns::search(board, MOST_NODES))).collect();
        for (board, (searched, _)) in boards.iter().zip(&runs) {
            searched.steps.iter().try_for_each(|steps| check(board, steps))?;
        }
        let past = runs.iter().filter(|run| run.0.steps.is_none()).count();
        let nodes = percentile(&column(&runs, |run| run.0.nodes as f64), 100);
        println!(
            "| {size} | {nodes} | {past} | {:.2} ms | {build_ms:.0} ms |",
            mean(&column(&runs, |run| run.1))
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
    beam(&[5, 6, 7, 8].map(|side| Size::new(side, side)), 100)
}

fn oblong() -> Outcome {
    beam(&[(3, 6), (8, 3), (4, 5), (4, 8), (7, 5), (7, 8)].map(|(cols, rows)| Size::new(cols, rows)), 10)
}

fn beam(sizes: &[Size], count: usize) -> Outcome {
    heading(&format!("{count} shuffles | Mean length | Mean time | Most memory"));
    for &size in sizes {
        let runs = random(size, count).iter().map(solved).collect::<Result<Vec<_>, _>>()?;
        let length = mean(&column(&runs, |run| run.solution.moves.len() as f64));
        let (ms, mb) = (mean(&column(&runs, |run| run.ms)), percentile(&column(&runs, |run| run.mb), 100));
        println!("| {size} | {length:.1} | {ms:.0} ms | {mb:.1} MB |");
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

/// How much longer the method's way is than the solver's.
fn advice() -> Outcome {
    heading("20 shuffles | Method ÷ best known");
    for size in [4, 8].map(|side| Size::new(side, side)) {
        let mut ratios = Vec::new();
        for deal in random(size, 20) {
            ratios.push(f64::from(method::length(&deal)) / solved(&deal)?.solution.moves.len() as f64);
        }
        println!("| {size} | {:.2} |", mean(&ratios));
    }
    Ok(())
}
