//! Levels and dailies.

use serde_json::json;
use strum::VariantArray;

use super::{field, win_by_hints};
use crate::basics::game::Game;
use crate::games::link::board::{Board, EMPTY, STONE};
use crate::games::link::daily::WEEK;
use crate::games::link::drift::Drift;
use crate::games::link::levels::{self, CHAPTERS, COUNT, Level};
use crate::games::link::scan::legal_pairs;
use crate::games::link::shapes::layout;
use crate::games::link::specials;
use crate::testing::link_samples::difficulty;
use crate::testing::player::Player;

fn all() -> impl Iterator<Item = &'static Level> {
    (1..=COUNT).map(levels::get)
}

/// FNV-1a, which unlike the standard library's hash is the same in every release.
pub fn digest(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[test]
fn hints_win_every_level() {
    let mut player = Player::new(Game::Link);
    for level in 1..=COUNT {
        let view = player.start(json!({"level": level}));
        assert_eq!(view["timer"].is_null(), level <= 10);
        assert_eq!(win_by_hints(&mut player)["stars"], 2);
    }
}

#[test]
fn levels_and_dailies_never_change() {
    let levels: String = all().map(|level| level.deal().0.code()).collect();
    let mut player = Player::new(Game::Link);
    let mut daily =
        |day| field::<String>(&player.start(json!({"daily": format!("2027-02-{day:02}")}))["code"]);
    let dailies: String = (1..=28).map(&mut daily).collect();
    assert_eq!([digest(&levels), digest(&dailies)], [0x4762_43aa_409e_d1e2, 0xabee_e71a_f39a_a08e]);
}

#[test]
fn every_layout_fits_a_phone_and_is_at_rest_under_its_drift() {
    let dailies = WEEK.iter().flat_map(|day| day.boards).map(|&(shape, drift)| layout(shape, drift).unwrap());
    let levels = all().chain((1..=specials::COUNT).map(specials::get));
    for layout in levels.map(|level| level.layout.clone()).chain(dailies) {
        let (code, grid) = (layout.code(), layout.grid());
        assert!(layout.size.cols <= 9 && layout.size.rows <= 14, "{code}");
        assert!(layout.tile_count() % 2 == 0 && layout.regions().len() == 1, "{code}");
        for lane in layout.lanes() {
            let falls = |index| grid[lane.cell(index)] > EMPTY && grid[lane.cell(index - 1)] == EMPTY;
            assert!(!(1..lane.len).any(falls), "{code}");
        }
    }
}

#[test]
fn each_thing_is_introduced_by_the_first_level_that_has_it() {
    let intro = |has: &dyn Fn(&Level) -> bool| all().find(|level| has(level)).unwrap().intro.unwrap();
    assert_eq!(intro(&|level| level.layout.grid().contains(&EMPTY)), "shapes");
    assert_eq!(intro(&|level| level.layout.grid().contains(&STONE)), "stones");
    assert_eq!(intro(&|level| level.target_seconds.is_some()), "time");
    for &drift in &Drift::VARIANTS[1..] {
        assert_eq!(intro(&|level| level.layout.drift == drift), drift.name());
    }
    let intros: Vec<_> = all().filter_map(|level| level.intro).collect();
    assert_eq!((&intros[..4], intros.len()), (&["link", "turns", "ring", "combo"][..], 17));
    assert!(all().map(|level| level.number).eq(1..=COUNT));
    assert!(all().skip(9).step_by(10).map(|level| level.outline().chapter).eq(CHAPTERS.map(Some)));
}

#[test]
fn the_ring_lesson_can_only_begin_through_the_ring() {
    let (board, _) = levels::get(3).deal();
    let on_the_ring =
        |&[x, y]: &[i32; 2]| x < 0 || y < 0 || x == board.size.cols as i32 || y == board.size.rows as i32;
    assert!(legal_pairs(&board).into_iter().all(|pair| board.line(pair).unwrap().iter().any(on_the_ring)));
}

#[test]
fn look_alikes_stay_apart_until_late() {
    let has_look_alikes = |board: Board| board.kinds().any(|kind| kind > 26);
    assert_eq!(all().find(|level| has_look_alikes(level.deal().0)).unwrap().number, 71);
}

#[test]
fn each_chapter_is_harder_than_the_last() {
    let searches: Vec<f64> = all().map(|level| difficulty(&level.deal().0, 10).search).collect();
    let chapters: Vec<f64> = searches.chunks(10).map(|chapter| chapter.iter().sum()).collect();
    assert!(chapters.is_sorted(), "{chapters:?}");
}

#[test]
fn careless_play_seldom_meets_a_dead_end_in_the_first_chapter() {
    let stuck: Vec<f64> = all().take(10).map(|level| difficulty(&level.deal().0, 200).stuck).collect();
    assert!(stuck.iter().all(|&share| share < 0.05), "{stuck:?}");
}

#[test]
fn dailies_are_winnable_and_grow_from_monday_to_sunday() {
    let mut player = Player::new(Game::Link);
    let mut targets = Vec::new();
    for day in 1..=7 {
        let view = player.start(json!({"daily": format!("2027-03-{day:02}")}));
        targets.push(field::<u32>(&view["timer"]["targetMs"]));
        win_by_hints(&mut player);
    }
    assert!(targets.is_sorted() && targets[0] == 120_000 && targets[6] == 240_000, "{targets:?}");
}
