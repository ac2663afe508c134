mod advice;
mod codes;
mod covers;
mod deals;
mod endless;
mod levels;
mod round;
mod rules;
mod solver;
mod specials;

use std::collections::HashSet;

use rand::RngExt;

use super::board::Board;
use crate::basics::grid::Size;
use crate::basics::random::Rng;
use crate::testing::link_brute::Brute;
use crate::testing::link_player::{events, field, link, shown, win_by_hints};
use crate::testing::link_samples::any_board;

/// The board of a code, without its `link:`.
fn board(code: &str) -> Board {
    Board::try_from(format!("link:{code}")).unwrap()
}

fn small_board(most: Size, kinds: i8, rng: &mut Rng) -> Board {
    any_board(Size::new(rng.random_range(1..=most.cols), rng.random_range(2..=most.rows)), kinds, rng)
}

/// Whether a board can be won, by trying every order of moves.
fn is_winnable(board: &Brute) -> bool {
    fn search(board: &Brute, seen: &mut HashSet<Brute>) -> bool {
        let is_new = seen.insert(board.clone());
        let wins = |pair| search(&board.play(pair).unwrap(), seen);
        is_new && (board.is_won_by(&[]) || board.legal_pairs().into_iter().any(wins))
    }
    search(board, &mut HashSet::new())
}
