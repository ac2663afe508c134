use std::collections::HashSet;

use strum::VariantArray;

use super::dealt_par;
use crate::basics::endless::{EndlessLevel, LEVELS, Portion};
use crate::games::flip::board::Board;
use crate::games::flip::endless;
use crate::games::flip::pattern::Mirror;
use crate::games::flip::solve::leftovers;
use crate::puzzle::Puzzle;

const MIRRORS: [Mirror; 4] = [Mirror::Upright, Mirror::Level, Mirror::Falling, Mirror::Rising];

/// The first hundred levels and the last twenty.
fn sample(portion: Portion) -> impl Iterator<Item = (EndlessLevel, Board)> {
    let levels = (1..=100).chain(LEVELS - 19..=LEVELS).map(move |number| EndlessLevel { number, portion });
    levels.map(|level| (level, endless::deal(level).board))
}

fn has_mirror(board: &Board, mirror: Mirror) -> bool {
    let cells = board.cells();
    (0..cells.len())
        .all(|cell| mirror.reflect(board.size, cell).is_some_and(|other| cells[other] == cells[cell]))
}

/// The kinds of advice that lead from a deal to its win, a tap at a time.
fn advice(mut board: Board) -> Vec<&'static str> {
    let (mut played, mut kinds) = (Vec::new(), Vec::new());
    while let Some(tip) = board.advise(&played) {
        board = board.after([tip.moves[0]]);
        played.push(tip.moves[0]);
        kinds.push(tip.kind);
    }
    assert_eq!(board.left(), 0);
    kinds
}

#[test]
fn par_follows_the_effort_up_to_the_portions_most() {
    for (portion, least, most) in [(Portion::Small, 3, 5), (Portion::Medium, 5, 10), (Portion::Large, 8, 16)]
    {
        let level = |number| EndlessLevel { number, portion };
        let mut pars: Vec<(u32, u32)> =
            (1..=70).map(level).map(|level| (level.effort(), dealt_par(&endless::deal(level)))).collect();
        assert_eq!(pars[0].1, least);
        pars.sort_unstable();
        assert!(pars.is_sorted_by_key(|&(_, par)| par), "{pars:?}");
        assert_eq!(pars[69].1, most);
    }
}

#[test]
fn a_board_is_a_mirrored_pattern_that_advice_reads_and_no_blind_chase_wins() {
    for (level, board) in Portion::VARIANTS.iter().copied().flat_map(sample) {
        assert!(MIRRORS.into_iter().any(|mirror| has_mirror(&board, mirror)), "{level:?}");
        assert!(board.has_holes() || leftovers(&board) != 0, "{level:?}");
        assert_eq!(Board::from_code(&board.code()).unwrap(), board);

        let kinds = advice(board);
        assert_eq!(kinds.len(), endless::par(level), "{level:?}");
        assert!(!kinds.iter().any(|kind| ["chase", "top", "topRest"].contains(kind)), "{level:?}");
        let unseen = kinds.iter().filter(|kind| ["buried", "region"].contains(kind)).count();
        assert!(2 * unseen <= kinds.len(), "{level:?}: {kinds:?}");
    }
}

#[test]
fn a_hundred_boards_all_differ_and_come_with_and_without_holes_and_a_second_mirror() {
    for &portion in Portion::VARIANTS {
        let boards: Vec<Board> = sample(portion).take(100).map(|(_, board)| board).collect();
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 100);
        assert!(!boards[0].has_holes() && boards.iter().skip(9).step_by(10).all(Board::has_holes));
        let holed = boards.iter().filter(|board| board.has_holes()).count();
        let twice_mirrored = boards
            .iter()
            .filter(|board| MIRRORS[..2].iter().all(|&mirror| has_mirror(board, mirror)))
            .count();
        assert!((25..=80).contains(&holed) && twice_mirrored > 0, "{portion:?}: {holed}, {twice_mirrored}");
    }
}

#[test]
fn every_figure_has_a_pattern_at_every_effort_and_none_comes_twice_in_a_hundred_levels() {
    for &portion in Portion::VARIANTS {
        // Twelve figures and seven efforts come round together in 84 showpieces.
        let figure = |ten: u32| {
            let board = endless::board(EndlessLevel { number: 10 * ten, portion });
            board.tiles().collect::<Vec<_>>()
        };
        let figures: Vec<_> = (1..=84).map(figure).collect();
        assert!(figures.windows(11).all(|near| !near[1..].contains(&near[0])));
    }
}
