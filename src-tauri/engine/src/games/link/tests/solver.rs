use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use strum::VariantArray;

use super::{board, is_winnable, link, shown, small_board, win_by_hints};
use crate::basics::game::Game;
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::link::deal::scrambled;
use crate::games::link::drift::Drift;
use crate::games::link::scan::legal_pairs;
use crate::games::link::solve::{Strayed, solve};
use crate::puzzle::Verdict;
use crate::slots::Action;
use crate::testing::link_brute::Brute;
use crate::testing::link_samples::{dealt, wander};
use crate::testing::player::Player;

#[test]
fn the_solver_agrees_with_exhaustive_search() {
    let mut rng = seeded(1);
    let mut boards: Vec<_> = (0..1200).map(|_| small_board(Size::new(5, 4), 8, &mut rng)).collect();
    // Only the search without drift takes short cuts, so it gets the most boards.
    for drift in Drift::VARIANTS.iter().copied().chain([Drift::None; 10]) {
        for kinds in 6..=10 {
            let (full, _) = dealt(Size::new(5, 4), kinds, drift, &mut rng);
            boards.extend((0..12).map(|_| scrambled(&full, &mut rng)));
        }
    }
    let mut lost_with_moves = 0;
    for board in boards {
        let brute = Brute::of(&board);
        match solve(&board, None) {
            Verdict::Won(solution) => assert!(brute.is_won_by(&solution.moves), "{}", board.code()),
            Verdict::Lost => {
                assert!(!is_winnable(&brute), "{}", board.code());
                lost_with_moves += usize::from(!board.is_stuck());
            }
            Verdict::Undecided => panic!("{} is small enough to decide", board.code()),
        }
    }
    assert!(lost_with_moves > 100, "only {lost_with_moves}");
}

#[test]
fn a_mended_proof_wins() {
    let (mut rng, mut won) = (seeded(4), 0);
    for drift in Drift::VARIANTS.repeat(5) {
        let (from, solution) = dealt(Size::new(9, 14), 20, drift, &mut rng);
        let mut board = from.clone();
        let trail = Strayed { links: wander(&mut board, 10, &mut rng), from: &from, proof: solution };
        if let Some(solution) = solve(&board, Some(&trail)).solution() {
            assert!(Brute::of(&board).is_won_by(&solution.moves), "{}", board.code());
            won += 1;
        }
    }
    assert!(won > 50, "only {won}");
}

#[test]
fn a_proof_that_still_holds_is_kept() {
    let (from, solution) = dealt(Size::new(9, 14), 30, Drift::None, &mut seeded(2));
    let early = *solution[1..].iter().find(|&&pair| from.line(pair).is_some()).unwrap();
    let rest: Vec<_> = solution.iter().copied().filter(|&pair| pair != early).collect();
    let mut board = from.clone();
    board.remove(early, |_, _| ());
    let strayed = Strayed { from: &from, proof: solution, links: vec![early] };
    assert_eq!(solve(&board, Some(&strayed)).solution().unwrap().moves, rest);
}

#[test]
fn a_search_with_no_end_in_sight_gives_up() {
    // The four tiles in the corner block each other for good, while the rest have countless orders.
    let (corner, rest) = ("#".repeat(27), "a".repeat(810));
    let code = |drift| format!("30x30:{drift}:bc#{corner} cb#{corner} ###{corner} {rest}");
    assert_eq!(solve(&board(&code("left")), None), Verdict::Undecided);
    assert_eq!(solve(&board(&code("none")), None), Verdict::Lost);
}

#[test]
fn after_any_play_a_hint_wins_or_offers_two_ways_that_do() {
    let (mut rng, mut player, mut spoilt) = (seeded(3), Player::new(Game::Link), 0);
    for (round, drift) in Drift::VARIANTS.iter().copied().cycle().take(132).enumerate() {
        let mut view = player.start(match round % 12 {
            0 => json!({"level": 26 + round / 12, "fresh": true}),
            _ => json!({"custom": {"cols": 6, "rows": 8, "kinds": 18, "drift": drift.name()}}),
        });
        for _ in 0..rng.random_range(1..20) {
            view = link(&mut player, legal_pairs(&shown(&view)).choose(&mut rng).unwrap().cells());
        }
        let hint = player.act(Action::Hint)["hint"].take();
        if hint["cells"] == json!([]) {
            spoilt += 1;
            assert_eq!(hint["canRewind"], true);
            let mut other = player.relaunched();
            other.act(Action::Shuffle);
            win_by_hints(&mut other);
            player.act(Action::Rewind);
        }
        win_by_hints(&mut player);
    }
    assert!(spoilt > 5, "only {spoilt}");
}
