use std::collections::{HashMap, HashSet};

use super::{board, breadth_first, every_size, wins};
use crate::basics::date::Date;
use crate::basics::game::Pack;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::slide::board::Board;
use crate::games::slide::deal::{DAILY_MOVES, light, shuffled};
use crate::games::slide::levels::{COUNT, LEVELS};
use crate::games::slide::method;
use crate::games::slide::pictures::PICTURES;
use crate::games::slide::solve::tidy;
use crate::puzzle::{Deal, Goal, Par, Puzzle};

/// Draws `each` shuffles for every position, and returns how far the counts are from even, as chi-squared.
fn unevenness(size: Size, each: usize) -> f64 {
    let mut counts: HashMap<Board, usize> = breadth_first(size).into_keys().map(|board| (board, 0)).collect();
    counts.remove(&Board::solved(size));
    let mut rng = seeded(1);
    for _ in 0..counts.len() * each {
        *counts.get_mut(&shuffled(size, &mut rng)).expect("a shuffle is solvable and unsolved") += 1;
    }
    assert!(counts.values().all(|&count| count > 0));
    counts.values().map(|count| count.abs_diff(each).pow(2) as f64 / each as f64).sum()
}

fn par_of(deal: &Deal<Board>) -> Par {
    let Goal::Moves(Some(par)) = deal.goal else { panic!("no par in {deal:?}") };
    par
}

fn solved_par(board: &Board) -> Par {
    par_of(&Deal::solved_now(board.clone()))
}

#[test]
fn shuffles_are_uniform_among_the_solvable_unsolved_positions() {
    // An even draw passes these bounds 999 times in 1,000.
    assert!(unevenness(Size::new(2, 2), 1000) < 29.6);
    assert!(unevenness(Size::new(3, 2), 100) < 446.0);
    assert!(unevenness(Size::new(2, 3), 100) < 446.0);
}

#[test]
fn shuffles_of_every_size_are_solved_row_by_row() {
    let mut rng = seeded(2);
    for size in every_size() {
        for _ in 0..4 {
            let board = shuffled(size, &mut rng);
            assert!(board.left() > 0 && wins(&board, &tidy::solve(&board)), "{}", board.code());
        }
    }
}

#[test]
fn parity_accepts_exactly_the_positions_that_moves_reach() {
    for size in [Size::new(2, 4), Size::new(4, 2), Size::new(3, 2)] {
        let reached = breadth_first(size);
        assert_eq!(reached.len() * 2, (1..=size.cells()).product::<usize>());
        for board in reached.keys() {
            assert_eq!(Board::new(size, board.pieces()).as_ref(), Some(board));
            let mut swapped = board.pieces().to_vec();
            swapped.swap(board.cell_of(1), board.cell_of(2));
            assert_eq!(Board::new(size, &swapped), None);
        }
    }
}

#[test]
fn three_stars_allow_a_short_par_half_as_much_again_and_the_method_fifteen_percent() {
    let short = solved_par(&board("slide:3x3:2,3,0,1,5,6,4,7,8"));
    assert_eq!((short.moves, short.three_stars), (6, 9));
    let long = board("slide:3x3:8,6,7,2,5,4,3,0,1");
    assert_eq!((method::length(&long), solved_par(&long).three_stars), (43, 50));
}

#[test]
fn levels_rise_and_the_row_method_earns_their_stars() {
    assert_eq!(LEVELS.len(), COUNT as usize);
    assert!(LEVELS.is_sorted_by_key(|level| level.par));
    assert_eq!(LEVELS.iter().map(|level| &level.board).collect::<HashSet<_>>().len(), LEVELS.len());
    for number in 1..=COUNT {
        let (deal, outline) =
            (Board::level(Pack::Classic, number), crate::games::slide::levels::outline(number));
        assert!(tidy::solve(&deal.board).len() <= par_of(&deal).three_stars as usize, "level {number}");
        assert!(PICTURES.contains(&deal.picture.unwrap()) && deal.picture == outline.picture);
    }
}

/// The benchmark checks the larger levels, which take longer.
#[test]
fn levels_of_up_to_sixteen_cells_have_their_true_par() {
    for level in LEVELS.iter().filter(|level| level.board.size.cells() <= 16) {
        let par = solved_par(&level.board);
        assert_eq!((level.par, level.optimal), (par.moves, true), "{}", level.board.code());
    }
}

#[test]
fn chapters_and_introductions_are_in_place() {
    let outline = |number| crate::games::slide::levels::outline(number);
    let chapters = [15, 16, 45, 46].map(|number| outline(number).chapter.unwrap());
    assert_eq!(chapters, ["first-steps", "three-by-three", "four-by-four", "grand"]);
    let intros: Vec<_> = (1..=COUNT).filter_map(|number| Some((number, outline(number).intro?))).collect();
    assert_eq!(intros, [(1, "slide"), (3, "runs"), (8, "rows")]);
    // Until the row method is taught, every move can take a piece nearer to its home.
    let needs_detour = LEVELS.iter().position(|level| level.par as usize > level.board.manhattan());
    assert_eq!(needs_detour, Some(7));
}

#[test]
fn levels_never_change_and_their_targets_never_tighten() {
    let text = (1..=COUNT).map(|number| Board::level(Pack::Classic, number)).flat_map(|deal| {
        let Par { moves, three_stars, .. } = par_of(&deal);
        let released =
            if moves < 20 { moves * 3 / 2 } else { moves.max(tidy::solve(&deal.board).len() as u32) };
        assert!(three_stars >= released);
        format!("{} {released}", deal.board.code()).into_bytes()
    });
    assert_eq!(
        text.fold(0_u32, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into())),
        3_020_503_137
    );
}

#[test]
fn dailies_never_change_and_grow_through_the_week() {
    let week = (4..=10).map(|day| Date::parse(&format!("2027-01-{day:02}")).unwrap());
    let deals: Vec<_> = week.map(|date| Board::daily(date, &mut date.rng(Board::DAILY_SEED))).collect();
    for (deal, moves) in deals.iter().zip(DAILY_MOVES) {
        assert!(moves.contains(&tidy::solve(&deal.board).len()) && deal.picture.is_some());
    }
    assert_eq!(
        [deals[0].board.code(), deals[6].board.code()],
        [
            "slide:4x4:5,1,6,0,13,7,12,2,11,9,8,10,14,15,4,3",
            "slide:4x4:3,11,15,8,12,13,7,0,4,9,5,10,2,6,14,1"
        ]
    );
}

#[test]
fn a_light_shuffle_has_a_par_of_one_move_for_each_piece() {
    let (mut rng, shortest) = (seeded(1), breadth_first(Size::new(3, 2)));
    for size in every_size().chain([Size::new(3, 2); 20]) {
        let (deal, pieces) = (light(size, &mut rng), size.cells() - 1);
        assert_eq!((par_of(&deal).moves as usize, deal.board.manhattan()), (pieces, pieces), "{size}");
        assert!(shortest.get(&deal.board).is_none_or(|&moves| moves == pieces));
        assert!(wins(&deal.board, &deal.proof.unwrap().moves));
    }
}
