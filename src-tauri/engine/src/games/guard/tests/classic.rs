//! Each row of Classic's table.

use std::collections::BTreeSet;

use super::*;
use crate::basics::game::Status;
use crate::games::guard::field::{CORNER, to_page, to_units};
use crate::games::guard::point::UNIT;
use crate::games::guard::walker::State;
use crate::games::guard::{classic, hero};

/// The first walker comes from (x, y) at 2 units a step. The others are too far off to matter.
fn with_walker(x: i64, y: i64) -> Run {
    let mut run = begin(Mode::Classic, 0);
    for (walker, at) in run.crowd.walkers.iter_mut().zip([(x, y), (4000, 0), (-4000, 0)]) {
        walker.at = Point::units(at.0, at.1);
        walker.velocity = (-walker.at).with_length(2 * UNIT);
    }
    run
}

fn bites(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Bite { damage: 10, .. })).count()
}

#[test]
fn a_run_begins_as_the_table_says() {
    let view = view(&begin(Mode::Classic, 1));
    assert_eq!(
        (&view["hero"], &view["life"], &view["maxLife"]),
        (&json!([500, 1050]), &json!(150), &json!(150))
    );
    assert_eq!(view["walkers"].as_array().unwrap().len(), 3 * 7);
    let field = &view["field"];
    let figures = ["width", "height", "ring", "heroRadius", "shakeMs"].map(|name| &field[name]);
    assert_eq!(json!(figures), json!([1000, 1600, 200, 50, 120]));
    assert_eq!(field["kinds"][0], json!({"name": "mouse", "radius": 50, "health": 1}));
}

#[test]
fn the_hero_moves_up_to_20_a_step_on_each_axis() {
    let step = |x, y| to_page(hero::moved(hero::START, hero::START + Point::units(x, y)));
    assert_eq!([step(300, 300), step(-300, 7), step(0, 0)], [[520, 1070], [480, 1057], [500, 1050]]);
}

#[test]
fn walkers_appear_100_to_750_beyond_any_side_and_head_for_the_centre() {
    let (mut dice, mut sides) = (begin(Mode::Classic, 2).dice, BTreeSet::new());
    let (mut gaps, mut times) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..8000 {
        let Walker { at, velocity, .. } = classic::walker(300, dice.throw());
        let beyond = at - at.clamped(CORNER);
        sides.insert((beyond.0.signum(), beyond.1.signum()));
        gaps.insert(to_units(beyond.length()));
        let steps = (at.length() + velocity.length() / 2) / velocity.length();
        assert!((at + velocity * steps).is_within(5 * UNIT));
        times.insert(steps);
    }
    assert_eq!(sides, BTreeSet::from([(-1, 0), (1, 0), (0, -1), (0, 1)]));
    assert_eq!((gaps.first(), gaps.last()), (Some(&100), Some(&750)));
    assert_eq!(times.first(), Some(&300));
    assert!((500..=501).contains(times.last().unwrap()), "speeds round down");
}

#[test]
fn a_walker_stops_at_250_and_bites_at_once_and_every_50_steps() {
    let mut run = with_walker(0, -261);
    assert_eq!(bites(&advance(&mut run, 5, None)), 0);
    assert_eq!((bites(&advance(&mut run, 1, None)), run.life), (1, 140));
    assert_eq!(bites(&advance(&mut run, 49, None)), 0);
    assert_eq!((bites(&advance(&mut run, 1, None)), run.life), (1, 130));
    assert_eq!(run.crowd.walkers[0].at, Point::units(0, -250));
}

#[test]
fn the_run_ends_when_life_is_gone() {
    let mut run = with_walker(0, -251);
    advance(&mut run, 14 * 50, None);
    assert_eq!((run.life, run.status()), (10, Status::Playing));
    assert_eq!(advance(&mut run, 1, None).last(), Some(&Event::Lost));
    assert_eq!((run.life, run.status()), (0, Status::Lost));
}

#[test]
fn a_hit_scores_once_and_the_walker_flies_back_until_it_is_replaced() {
    let mut run = with_walker(0, 353);
    assert_eq!(knocks(&advance(&mut run, 1, None)), []);
    let hit = Knock {
        id: 1,
        kind: Kind::Mouse,
        at: [500, 1149],
        heading: 90,
        points: 10,
        chain: 0,
        out: true,
        by: None,
        heavy: false,
    };
    assert_eq!(advance(&mut run, 1, None), [Event::Hit(hit)]);
    assert_eq!(run.crowd.walkers[0].velocity, Point::units(0, 10));

    assert_eq!(advance(&mut run, 50, Some(Point::units(0, 800))), []);
    assert_eq!(run.crowd.walkers[0].state, State::Flying);
    advance(&mut run, 1, None);
    assert_eq!(run.crowd.walkers.iter().map(|walker| walker.id).collect::<Vec<_>>(), [2, 3, 4]);
    assert_eq!(run.score, 10);
}

#[test]
fn a_fast_hero_does_not_pass_through_a_walker() {
    // Neither end of the hero's step is within 100 of the biter, but its middle is.
    let mut run = with_walker(0, -250);
    run.crowd.walkers[0].state = State::Biting;
    run.hero = Point::units(61, -330);
    let to = Point::units(81, -310);
    assert!([run.hero, to].iter().all(|&at| !(at - run.crowd.walkers[0].at).is_within(100 * UNIT)));
    assert_eq!(knocks(&advance(&mut run, 1, Some(to))).len(), 1);
}

#[test]
fn flying_walkers_hit_nobody() {
    let mut run = with_walker(0, 340);
    (run.crowd.walkers[1].at, run.crowd.walkers[1].velocity) = (Point::units(0, 600), Point::units(0, -1));
    assert_eq!(knocks(&advance(&mut run, 60, None)).len(), 1);
}

#[test]
fn difficulty_follows_the_score() {
    let table = [(0, 3, 400), (150, 3, 400), (160, 4, 400), (200, 4, 380), (300, 5, 380), (3000, 23, 100)];
    for (score, walkers, base) in table.into_iter().chain([(30_000, 203, 100)]) {
        let mut run = Run { score, ..begin(Mode::Classic, 3) };
        advance(&mut run, 1, None);
        assert_eq!((run.crowd.walkers.len(), run.quota()), (walkers, Some((walkers, base))), "at {score}");
    }
}

#[test]
fn stars_come_at_set_scores() {
    let stars = |score| Run { score, ..begin(Mode::Classic, 0) }.stars();
    assert_eq!([790, 800, 1290, 1300, 1790, 1800].map(stars), [0, 1, 1, 2, 2, 3]);
    let mut run = Run { score: 790, ..with_walker(0, 340) };
    assert!(advance(&mut run, 1, None).contains(&Event::Star { stars: 1 }));
}
