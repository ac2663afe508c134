//! Deals a layout again and again, and lets a careless player try each deal, until one is fair and as hard as
//! the level should be.
//!
//! The measure is that of the other levels, *search*: the tiles on show for each legal pair. Here it is in
//! hundredths.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::grid::Cell;
use crate::basics::random::Rng;
use crate::games::link::board::{Board, KINDS};
use crate::games::link::cover::Cover;
use crate::games::link::deal::{Proven, filled, repaired, scrambled};
use crate::games::link::levels::{DISTINCT_KINDS, pick_kinds};
use crate::games::link::queue::Queue;
use crate::games::link::scan::{Scan, legal_pairs};

const DEALS: usize = 12;
/// A board opens with at least this many legal pairs.
const OPENINGS: usize = 3;
/// How many plays measure a deal's search, and how many more then look for dead ends.
const MEASURES: usize = 3;
const PLAYS: usize = 16;
/// A dead end with this many tiles or fewer can be seen coming, and so counts for half.
const ENDGAME: usize = 8;

/// The search that a level should take.
fn aim(level: EndlessLevel) -> usize {
    match level.portion {
        Portion::Small => level.between(230, 480),
        Portion::Medium => level.between(360, 880),
        Portion::Large => level.between(520, 1250),
    }
}

/// With fewer kinds a board is a wall of one fruit, and with more it is a hunt that offers no choices.
/// Only a hard level has look-alikes.
fn kind_limits(level: EndlessLevel, tiles: usize) -> (usize, usize) {
    let most = if level.effort() < 60 { (tiles / 3).min(DISTINCT_KINDS) } else { (tiles * 2 / 5).min(KINDS) };
    ((tiles / 9).max(5), most)
}

/// If `is_fussy`, it gives up on a layout that is too easy even with the most kinds.
pub fn fair_deal(level: EndlessLevel, layout: &Board, is_fussy: bool, rng: &mut Rng) -> Option<Proven> {
    let (mut aim, (fewest, most)) = (aim(level), kind_limits(level, layout.tile_count()));
    let mut kinds = (aim / 45 + 3).clamp(fewest, most);
    for tried in 0..DEALS {
        let tiles = filled(layout, &pick_kinds(kinds, DISTINCT_KINDS, rng));
        let Some((board, proof)) = repaired(scrambled(&tiles, rng), rng, &mut 0) else { continue };
        if legal_pairs(&board).len() < OPENINGS {
            continue;
        }
        let search = (0..MEASURES).map(|_| search(&board, rng)).sum::<usize>() / MEASURES;
        let better = ((kinds * aim + search / 2) / search).clamp(fewest, most);
        if search.abs_diff(aim) * 100 > aim * (10 + 2 * tried) {
            if better != kinds {
                kinds = better;
                continue;
            } else if is_fussy && kinds == most {
                return None;
            }
        }
        if is_fair(&board, level.between(4, 8), rng) {
            return Some((board, proof));
        }
        // An easier deal has fewer dead ends.
        aim -= aim / 40;
    }
    None
}

/// The mean search along one random play.
fn search(deal: &Board, rng: &mut Rng) -> usize {
    let (mut board, mut sum, mut moves) = (deal.clone(), 0, 0);
    loop {
        let pairs = legal_pairs(&board);
        let Some(&pair) = pairs.choose(rng) else { return sum / moves };
        let lids = board.covers().iter().filter(|&&cover| cover == Cover::Lid).count();
        (sum, moves) = (sum + (board.tile_count() - lids) * 100 / pairs.len(), moves + 1);
        board.remove(pair, |_, _| ());
    }
}

/// Whether the dead ends of random plays count for no more than `allowance`.
fn is_fair(deal: &Board, allowance: usize, rng: &mut Rng) -> bool {
    let mut order: Vec<Cell> = deal.tiles().collect();
    let spend = |allowance: usize, _| {
        order.shuffle(rng);
        let mut queue = Queue::new(deal, &order);
        while let Some(pair) =
            Scan::new(&queue.board).first(queue.tiles_from(rng.random_range(0..order.len())))
        {
            queue.remove(pair);
        }
        allowance.checked_sub(match queue.board.tile_count() {
            0 => 0,
            1..=ENDGAME => 1,
            _ => 2,
        })
    };
    (0..PLAYS).try_fold(allowance, spend).is_some()
}
