//! The shapes that Endless takes from `shapes.txt`. They are named here, so that a new shape changes no level.
//!
//! No two of a portion have the same outline.

use std::sync::LazyLock;

use rand::seq::IndexedRandom;

use super::plan::{FIRST_ICE, FIRST_LIDS, Plan, drifts_at};
use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::random::Rng;
use crate::games::link::board::{Board, EMPTY};
use crate::games::link::cover::Cover;
use crate::games::link::drift::Drift;
use crate::games::link::shapes;

/// For each portion, the shapes of two levels in every ten.
const SHAPES: [&str; 3] = [
    "basket bun apple basketful mug duck umbrella crescent bell key cactus",
    "tree haystack pear steps heart well paddies ledges gorge leaf baskets stack icicles trolley",
    "banks courtyard vase arch zigzag piers gate shelves sails junk waves quay lantern firework coin drum \
     window moon peaks boulders steamer",
];
const SHOWPIECES: [&str; 3] = [
    "kitten rabbit toadstool sweetheart lolly cottage goldfish crab snowman turtle",
    "teapot butterfly fish pagoda teacup panda owl frog ricebowl knot pig",
    "cat pineapple gourd temple lamp carp lion penguin steamers tiger lattice",
];

fn named(name: &str, drift: Drift) -> Board {
    shapes::layout(name, drift).expect("Endless names only shapes that are drawn")
}

/// A board's width, and then whether each cell holds anything.
pub fn outline_of(board: &Board) -> Vec<u8> {
    let cells = board.grid().iter().map(|&kind| u8::from(kind != EMPTY));
    std::iter::once(board.size.cols as u8).chain(cells).collect()
}

/// The outlines of all the shapes of a portion.
pub fn outlines(portion: Portion) -> &'static [Vec<u8>] {
    static OUTLINES: LazyLock<[Vec<Vec<u8>>; 3]> = LazyLock::new(|| {
        std::array::from_fn(|portion| {
            let names = SHAPES[portion].split(' ').chain(SHOWPIECES[portion].split(' '));
            names.map(|name| outline_of(&named(name, Drift::None))).collect()
        })
    });
    &OUTLINES[portion as usize]
}

/// The level's shape, if it is to have a drawn one.
pub fn layout(level: EndlessLevel, plan: Plan, rng: &mut Rng) -> Option<Board> {
    if !plan.drawn {
        return None;
    }
    let (lists, list, turn) =
        if level.is_showpiece() { (SHOWPIECES, 2, level.number / 10) } else { (SHAPES, 3, level.number / 5) };
    let names: Vec<&str> = lists[level.portion as usize].split(' ').collect();
    let name = names[level.in_turn(list, turn, names.len())];

    // Few shapes are at rest under a given drift, so any that leaves this one standing will do.
    let drifts = drifts_at(level).into_iter().filter(|_| plan.drift != Drift::None);
    let at_rest: Vec<Board> = drifts.map(|drift| named(name, drift)).filter(is_at_rest).collect();
    let mut board = at_rest.choose(rng).cloned().unwrap_or_else(|| named(name, Drift::None));
    for cell in 0..board.covers().len() {
        if level.number < if board.cover(cell) == Cover::Lid { FIRST_LIDS } else { FIRST_ICE } {
            board.set_cover(cell, Cover::None);
        }
    }
    Some(board)
}

pub fn is_at_rest(board: &Board) -> bool {
    let mut is_still = true;
    board.clone().settle(|_, _| is_still = false);
    is_still
}
