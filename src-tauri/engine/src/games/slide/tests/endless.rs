use std::collections::HashSet;

use strum::VariantArray;

use crate::basics::endless::{EndlessLevel, LEVELS, Portion};
use crate::games::slide::board::Board;
use crate::games::slide::pictures::PICTURES;
use crate::games::slide::solve::tidy;
use crate::games::slide::{deal, endless, method};
use crate::puzzle::Puzzle;

fn boards(portion: Portion, numbers: impl Iterator<Item = u32>) -> Vec<(EndlessLevel, Board)> {
    let levels = numbers.map(|number| EndlessLevel { number, portion });
    levels.map(|level| (level, endless::deal(level).board)).collect()
}

#[test]
fn a_hundred_boards_all_differ_and_have_each_size_of_their_portion() {
    let sizes: [&[&str]; 3] = [&["3x3", "3x4", "4x3"], &["4x4"], &["4x5", "5x4", "5x5"]];
    for (&portion, sizes) in Portion::VARIANTS.iter().zip(sizes) {
        let boards: HashSet<Board> = boards(portion, 1..=100).into_iter().map(|(_, board)| board).collect();
        assert_eq!(boards.len(), 100);
        let met: HashSet<String> = boards.iter().map(|board| board.size.to_string()).collect();
        assert_eq!(met, sizes.iter().map(ToString::to_string).collect());
    }
}

#[test]
fn no_board_is_trivial_or_a_chore_and_the_method_earns_three_stars() {
    for &portion in Portion::VARIANTS {
        for (level, board) in boards(portion, (1..=20).chain(LEVELS - 19..=LEVELS)) {
            let (pieces, depth) = (board.size.cells() - 1, endless::depth(level));
            assert!(4 * board.misplaced() >= 3 * pieces, "{level:?}");
            assert!(!level.is_showpiece() || board.misplaced() == pieces, "{level:?}");
            assert!(4 * board.manhattan() >= 3 * depth, "{level:?}");
            assert!(tidy::solve(&board).len() <= 3 * (depth + 2), "{level:?}");
            assert!(deal::par(&board, depth as u32, false).three_stars > method::length(&board));
        }
    }
}

#[test]
fn par_rises_with_the_effort_and_drops_after_a_hard_level() {
    for portion in [Portion::Small, Portion::Medium] {
        let par = |(_, board): &(EndlessLevel, Board)| board.solution().unwrap().moves.len();
        let pars: Vec<usize> = boards(portion, 21..=41).iter().map(par).collect();
        for ten in [&pars[..11], &pars[10..]] {
            assert!(ten[..4].is_sorted() && ten[4..8].is_sorted(), "{ten:?}");
            assert!(ten[4] < ten[3] && ten[8] < ten[7] && ten[10] < ten[8] && ten[8] < ten[9], "{ten:?}");
        }
    }
}

#[test]
fn the_pictures_come_in_turn_whatever_the_portion() {
    let pictures: Vec<_> = (1..=48).map(|number| endless::outline(number).picture.unwrap()).collect();
    for turn in pictures.chunks(24) {
        assert!(PICTURES[..24].iter().all(|picture| turn.contains(picture)));
    }
    for &portion in Portion::VARIANTS {
        assert_eq!(endless::deal(EndlessLevel { number: 7, portion }).picture, Some(pictures[6]));
    }
}
