use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{advise, method_length};
use crate::basics::date::Date;
use crate::basics::game::Pack;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::{Rng, seeded};
use crate::games::flip::board::{Board, cells};
use crate::games::flip::solve::{add, any_solution, quiet_patterns};
use crate::puzzle::{Deal, Goal, Puzzle, Tip};

struct Attempt {
    board: Board,
    played: Vec<Cell>,
}

impl Attempt {
    fn new(board: Board) -> Self {
        Self { board, played: Vec::new() }
    }

    /// An attempt at the board that these taps win.
    fn undoing(cols: usize, rows: usize, taps: &[Cell]) -> Self {
        Self::new(Board::all_blue(Size::new(cols, rows)).after(taps.iter().copied()))
    }

    fn tap(&mut self, taps: &[Cell]) {
        self.board = self.board.clone().after(taps.iter().copied());
        self.played.extend(taps);
    }

    fn tip(&self) -> Tip<Cell> {
        advise(&self.board, &self.played).unwrap_or_else(|| panic!("no tip for {}", self.story()))
    }

    fn story(&self) -> String {
        format!("{} after {:?}", self.board.code(), self.played)
    }

    /// Follows the advice until it is of this kind, or the board is won. Gives the kinds on the way.
    fn follow_until(&mut self, kind: &str) -> Vec<&'static str> {
        let mut kinds = Vec::new();
        while self.board.left() > 0 {
            let tip = self.tip();
            if tip.kind == kind {
                break;
            }
            assert!(kinds.len() <= 2 * self.board.size.rows + 40, "no end to {}", self.story());
            self.tap(&tip.moves);
            kinds.push(tip.kind);
        }
        kinds
    }

    fn win(&mut self) -> Vec<&'static str> {
        self.follow_until("")
    }
}

fn classic(side: usize) -> Attempt {
    Attempt::new(Board::all_orange(Size::new(side, side)))
}

#[test]
fn classic_5_is_a_chase_then_the_top_row_then_a_chase() {
    let mut attempt = classic(5);
    let first = attempt.tip();
    assert_eq!((first.cells, first.numbers, first.moves), ((0..5).collect(), vec![1, 2], (5..10).collect()));
    assert_eq!(attempt.follow_until("top"), ["chase"; 4]);
    let top = attempt.tip();
    assert_eq!((top.cells, top.numbers), (vec![0, 1], vec![1, 2]));
    assert_eq!(attempt.win(), ["top", "chase", "chase", "chase", "chase"]);
    assert_eq!(advise(&attempt.board, &attempt.played).map(|tip| tip.kind), None);
}

#[test]
fn each_shape_is_named_and_marked() {
    let read = |taps: &[Cell]| {
        let tip = Attempt::undoing(7, 7, taps).tip();
        (tip.kind, tip.cells, tip.moves)
    };
    assert_eq!(read(&[0, 24]), ("cross", vec![17, 23, 24, 25, 31], vec![24]));
    assert_eq!(read(&[3, 48]), ("edge", vec![2, 3, 4, 10], vec![3]));
    assert_eq!(read(&[48]), ("corner", vec![41, 47, 48], vec![48]));
    assert_eq!(read(&[23, 24]), ("overlap", vec![16, 17, 22, 23, 24, 25, 30, 31], vec![23, 24]));
    assert_eq!(read(&[16, 18, 30, 32]), ("buried", vec![9, 15, 16, 17, 23], vec![16]));
}

#[test]
fn a_slip_while_reading_is_read_as_one_more_cross() {
    let mut attempt = Attempt::undoing(7, 7, &[1, 3, 16, 18, 30, 32]);
    attempt.tap(&[48]);
    assert_eq!(attempt.win().iter().filter(|&&kind| kind == "chase").count(), 0);
    assert_eq!(attempt.played.len(), 8);
}

#[test]
fn a_wrong_top_tap_is_put_right_before_the_second_chase() {
    let mut attempt = classic(7);
    attempt.follow_until("top");
    let wanted = attempt.tip().moves;
    let wrong = (0..7).find(|col| !wanted.contains(col)).unwrap();
    attempt.tap(&[wanted[0], wrong, 10]);
    let tip = attempt.tip();
    let rest: BTreeSet<Cell> = wanted[1..].iter().copied().chain([wrong]).collect();
    assert_eq!((tip.kind, tip.moves), ("topRest", rest.into_iter().collect()));
}

/// Every solution of a board whose solutions are few.
fn solutions(board: &Board) -> Vec<Vec<Cell>> {
    let quiet = quiet_patterns(board.size);
    let solution = |chosen: usize| {
        let mut taps = any_solution(board).unwrap();
        for at in (0..quiet.len()).filter(|at| chosen >> at & 1 == 1) {
            add(&mut taps, &quiet[at]);
        }
        cells(&taps, board.size)
    };
    (0..1 << quiet.len()).map(solution).collect()
}

#[test]
fn a_player_who_chases_any_solution_is_never_told_to_take_a_tap_back() {
    let mut rng = seeded(11);
    for (cols, rows) in [(5, 5), (6, 6), (7, 7), (8, 5), (5, 11), (11, 11)] {
        // From the deal, by someone who knows a top row that wins, and from the leftovers.
        for chases_first in [false, true] {
            let start = || {
                let mut attempt = Attempt::new(Board::all_orange(Size::new(cols, rows)));
                if chases_first {
                    attempt.follow_until("top");
                }
                attempt
            };
            for mut taps in solutions(&start().board).into_iter().take(8) {
                let (mut attempt, top) = (start(), taps.partition_point(|&tap| tap < cols));
                taps[..top].shuffle(&mut rng);
                for made in 1..taps.len() {
                    attempt.tap(&taps[made - 1..made]);
                    let tip = attempt.tip();
                    let is_mid_chase = made > top;
                    if is_mid_chase || tip.kind.starts_with("top") {
                        assert!(
                            !tip.moves.iter().any(|tap| taps[..made].contains(tap)),
                            "{}",
                            attempt.story()
                        );
                    }
                    assert!(!is_mid_chase || tip.moves.iter().all(|tap| taps.contains(tap)));
                }
            }
        }
    }
}

/// Follows the advice to a win, a few taps of a step at a time and in any order, with some slips.
fn stumble(mut attempt: Attempt, rng: &mut Rng, kinds: &mut BTreeSet<&'static str>) {
    let size = attempt.board.size;
    let (mut slips, mut steps_left) = (rng.random_range(0..4), 2 * size.cells() + 40);
    let mut owed: Vec<Cell> = Vec::new();
    while attempt.board.left() > 0 {
        let tip = attempt.tip();
        kinds.insert(tip.kind);
        assert!(!tip.cells.is_empty() && tip.cells.iter().chain(&tip.moves).all(|&cell| cell < size.cells()));
        owed.sort_unstable();
        assert!(
            owed.is_empty() || owed == tip.moves,
            "{owed:?} became {:?} in {}",
            tip.moves,
            attempt.story()
        );

        if slips > 0 && rng.random_range(0..size.rows + 2) == 0 {
            attempt.tap(&[rng.random_range(0..size.cells())]);
            (slips, steps_left, owed) = (slips - 1, 2 * size.cells() + 40, Vec::new());
        } else {
            let mut taps = tip.moves.clone();
            taps.shuffle(rng);
            owed = taps.split_off(rng.random_range(1..=taps.len()));
            attempt.tap(&taps);
            let rest = attempt.board.follow_up(&tip, &attempt.played).map(|rest| rest.moves.len());
            assert_eq!(rest.unwrap_or(0), owed.len(), "the step on show in {}", attempt.story());
            steps_left = steps_left.checked_sub(1).unwrap_or_else(|| panic!("no end to {}", attempt.story()));
        }
    }
}

#[test]
fn the_advice_wins_from_anywhere_and_keeps_to_its_step() {
    let (mut rng, mut kinds) = (seeded(12), BTreeSet::new());
    let small = (1..=9).flat_map(|cols| (1..=9).map(move |rows| (cols, rows, 40)));
    let sides: Vec<_> = (10..=60).map(|side| (side, rng.random_range(1..=60), 2)).collect();
    let odd = [(60, 60), (1, 60), (60, 1), (2, 59), (59, 2), (9, 19), (16, 16), (19, 19), (30, 30), (39, 39)];
    for (cols, rows, tries) in small.chain(sides).chain(odd.map(|(cols, rows)| (cols, rows, 3))) {
        let size = Size::new(cols, rows);
        for turn in 0..tries {
            // A scramble of the whole board, a few taps close together, and a board that is all orange.
            let (count, reach) = match turn % 2 {
                0 => (size.cells(), size),
                _ => (rng.random_range(1..=12), Size::new(cols.min(8), rows.min(8))),
            };
            let taps: Vec<Cell> = (0..count)
                .map(|_| size.cell(rng.random_range(0..reach.cols), rng.random_range(0..reach.rows)))
                .collect();
            let attempt = match turn {
                2 => Attempt::new(Board::all_orange(size)),
                _ => Attempt::undoing(cols, rows, &taps),
            };
            stumble(attempt, &mut rng, &mut kinds);
        }
    }
    kinds.extend(["cut", "stub", "lone", "region"]);
    assert_eq!(kinds, super::KINDS.iter().copied().collect(), "all kinds but those of holes turn up");
}

#[test]
fn the_advice_earns_two_stars_on_every_level_and_a_year_of_dailies() {
    let levels =
        [Pack::Classic, Pack::Puzzles].map(|pack| (1..=60).map(move |level| Board::level(pack, level)));
    let first = Date::parse("2026-12-01").unwrap().number();
    let dailies = (first..first + 400).filter_map(Date::from_number);
    let dailies = dailies.map(|date| Board::daily(date, &mut date.rng(Board::DAILY_SEED)));
    for Deal { board, goal, .. } in levels.into_iter().flatten().chain(dailies) {
        let Goal::Moves(Some(par)) = goal else { panic!("{} has no par", board.code()) };
        let mut attempt = Attempt::new(board.clone());
        attempt.win();
        let taken = attempt.played.len();
        assert_eq!(taken, method_length(&board, par.moves as usize), "{}", board.code());
        assert_eq!((par.three_stars, par.two_stars), (par.moves, (2 * par.moves).max(taken as u32)));
    }
}
