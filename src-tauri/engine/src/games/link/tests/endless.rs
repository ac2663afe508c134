//! The generator of Endless.

use std::collections::HashSet;
use std::sync::LazyLock;

use serde_json::json;
use strum::VariantArray;

use super::win_by_hints;
use crate::basics::endless::{EndlessLevel, LEVELS, Portion};
use crate::basics::game::Game;
use crate::games::link::board::{Board, STONE};
use crate::games::link::cover::Cover;
use crate::games::link::endless::drawn::{self, is_at_rest, outline_of};
use crate::games::link::endless::{outline, proven};
use crate::games::link::{Drift, Position, levels, specials};
use crate::puzzle::Puzzle;
use crate::testing::link_samples::difficulty;
use crate::testing::player::Player;

/// A hundred levels in a row of one portion.
type Hundred = Vec<(EndlessLevel, Board)>;

/// The first and the last hundred of each portion.
static HUNDREDS: LazyLock<Vec<Hundred>> = LazyLock::new(|| {
    let hundred = |first: u32, portion| {
        let levels = (first..first + 100).map(|number| EndlessLevel { number, portion });
        levels.map(|level| (level, proven(level).0)).collect()
    };
    Portion::VARIANTS
        .iter()
        .flat_map(|&portion| [1, LEVELS - 99].map(|first| hundred(first, portion)))
        .collect()
});

fn distinct<T: Eq + std::hash::Hash>(levels: &[(EndlessLevel, Board)], of: impl Fn(&Board) -> T) -> usize {
    levels.iter().map(|(_, board)| of(board)).collect::<HashSet<_>>().len()
}

#[test]
fn hints_win_it_with_no_clock_and_no_shuffle() {
    for (number, portion) in (1..=LEVELS).rev().step_by(3337).zip(Portion::VARIANTS.iter().cycle()) {
        let mut player = Player::new(Game::Link);
        let view = player.start(json!({ "code": format!("link:endless:{number}:{}", portion.name()) }));
        assert!(view["timer"].is_null());
        win_by_hints(&mut player);
    }
}

#[test]
fn every_board_suits_its_portion_fits_a_phone_and_is_at_rest() {
    for (level, board) in HUNDREDS.iter().flatten() {
        let tiles = [26..=40, 41..=80, 81..=126][level.portion as usize].clone();
        let size = board.size;
        assert!(tiles.contains(&board.tile_count()), "{level:?}");
        assert!(size.cols <= 9 && (size.cols..=14).contains(&size.rows), "{level:?}");
        assert!(is_at_rest(board) && board.regions().len() == 1, "{level:?}");
    }
}

#[test]
fn no_two_of_ten_share_an_outline_and_no_board_repeats() {
    for &portion in Portion::VARIANTS {
        let outlines = drawn::outlines(portion);
        assert_eq!(outlines.iter().collect::<HashSet<_>>().len(), outlines.len());
    }
    for hundred in HUNDREDS.iter() {
        assert!(hundred.windows(10).all(|ten| distinct(ten, outline_of) == 10));
        assert_eq!(distinct(hundred, Board::code), 100);
    }
}

#[test]
fn a_hundred_levels_show_sixty_outlines_most_drifts_and_everything_else() {
    for hundred in HUNDREDS.iter() {
        let (first, _) = hundred[0];
        assert!(distinct(hundred, outline_of) >= 60, "{first:?}");
        assert!(distinct(hundred, |board| board.drift) >= Drift::VARIANTS.len() - 2, "{first:?}");
        let has_stones = |board: &Board| board.grid().contains(&STONE);
        assert_eq!([distinct(hundred, has_stones), distinct(hundred, Board::is_tea)], [2, 2]);
        assert_eq!([Cover::Lid, Cover::Ice].map(|cover| distinct(hundred, |board| board.has(cover))), [2, 2]);
        let chapters: HashSet<_> =
            hundred.iter().filter_map(|(level, _)| outline(level.number).chapter).collect();
        assert_eq!(chapters, levels::CHAPTERS.into_iter().chain(specials::CHAPTERS).collect());
    }
}

#[test]
fn rules_come_one_at_a_time_on_the_same_levels_in_every_portion() {
    let firsts = |hundred: &Hundred| {
        let mut met = HashSet::new();
        let rules = hundred.iter().flat_map(|(level, board)| {
            Position::from(board.clone()).rules().into_iter().map(|rule| (level.number, rule))
        });
        rules.filter(|&(_, rule)| met.insert(rule)).collect::<Vec<_>>()
    };
    let [small, medium, large] = [0, 2, 4].map(|at| firsts(&HUNDREDS[at]));
    assert_eq!(small, medium);
    assert!(small.iter().filter(|(_, rule)| *rule != "inward").eq(&large), "{large:?}");
    assert_eq!(small.len(), 14);
    assert!(small.windows(2).all(|two| two[0].0 + 3 <= two[1].0), "{small:?}");
}

#[test]
fn search_follows_effort_and_careless_play_seldom_needs_a_shuffle() {
    for hundred in HUNDREDS.iter().step_by(2) {
        let mut bands = [(0.0, 0.0); 3];
        let mut stuck = Vec::new();
        for (level, board) in hundred {
            let (found, (search, count)) = (difficulty(board, 10), &mut bands[level.effort() as usize / 34]);
            (*search, *count) = (*search + found.search, *count + 1.0);
            stuck.push(found.stuck);
        }
        let [gentle, middling, hard] = bands.map(|(search, count)| search / count);
        assert!(gentle * 1.15 < middling && middling * 1.1 < hard, "{gentle}, {middling}, {hard}");
        assert!(stuck.iter().sum::<f64>() < 15.0 && stuck.iter().all(|&share| share < 0.75), "{stuck:?}");
    }
}
