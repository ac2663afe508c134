//! The tables, and each boss's moves and weakness.

use std::collections::BTreeSet;

use super::*;
use crate::games::guard::bosses::moves::Move::{self, Charge, Leap, Summon, Turn, Wheel};
use crate::games::guard::field::{self, RING};
use crate::games::guard::knock::Blow;
use Kind::{King, Mouse, Pup, Trolley, Wok};

/// Where no boss goes.
const ASIDE: Point = Point::units(450, 0);

/// A boss on its way in from the bottom, with the hero out of the way.
fn duel(kind: Kind) -> Run {
    Run { hero: ASIDE, ..scene(&[(kind, 0, 800)]) }
}

fn boss_at(run: &Run) -> Point {
    whole(run.boss().unwrap().at)
}

/// Stands by until an event, and gives the events up to it.
fn until(run: &mut Run, is_it: impl Fn(&Event) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    while !events.iter().any(&is_it) {
        assert!(run.step < 2000, "it never came: {events:?}");
        run.life = 150;
        events.extend(advance(run, 1, None));
    }
    events
}

fn until_warned(run: &mut Run, of: Move) -> Value {
    until(run, |event| matches!(*event, Event::BossWarned { r#move, .. } if r#move == of));
    view(run)["boss"]["move"].take()
}

/// Puts the hero somewhere for a step.
fn touch(run: &mut Run, at: Point) -> Vec<Event> {
    run.hero = at;
    let events = advance(run, 1, None);
    run.hero = ASIDE;
    events
}

fn hits_on(kind: Kind, events: &[Event]) -> usize {
    knocks(events).iter().filter(|knock| knock.kind == kind).count()
}

fn clangs(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Clang { .. })).count()
}

fn point(json: &Value) -> Point {
    field::from_page(serde_json::from_value(json.clone()).unwrap())
}

#[test]
fn the_table_changes_every_five_waves_and_brings_its_own_boss() {
    let shown = [1, 5, 6, 10, 11, 15, 16, 20, 25].map(|first| {
        let view = view(&begin(Mode::Feast { first }, 0));
        format!("{} {}", view["table"], view["wave"]["bossKind"]).replace('"', "")
    });
    assert_eq!(
        shown.join(", "),
        "teahouse null, teahouse king, market null, market trolley, banquet null, banquet wok, \
         teahouse null, teahouse king, market trolley"
    );
    assert_eq!(view(&begin(Mode::Classic, 0))["table"], "teahouse");
}

#[test]
fn a_daily_stays_at_one_table_and_each_weekday_visits_all_three() {
    let bosses = (0..4).map(|week| {
        let mode = daily(&format!("2027-01-{:02}", 4 + 7 * week));
        assert!((1..=5).all(|wave| mode.plan(wave).table() == mode.plan(5).table()));
        mode.plan(5).boss().unwrap() as usize
    });
    assert_eq!(bosses.collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn every_move_is_announced_for_over_half_a_second_and_goes_where_it_said() {
    for (kind, moves) in [(King, [Leap, Summon]), (Trolley, [Wheel, Charge]), (Wok, [Turn, Summon])] {
        let run = &mut duel(kind);
        for next in moves.repeat(3) {
            let told = until_warned(run, next);
            let (start, stood) = (run.step, boss_at(run));
            until(run, |event| matches!(event, Event::BossMoved { .. }));
            assert!(run.step - start > 30 && told["left"] == run.step - start && boss_at(run) == stood);
            while view(run)["boss"]["move"]["acting"] == true {
                advance(run, 1, None);
                let at = run.boss().unwrap().at;
                assert!(at.fits(field::CORNER) && !at.is_within(RING + kind.traits().radius - UNIT));
            }
            let to = point(&told["to"]);
            if next == Turn {
                assert_eq!(view(run)["boss"]["shield"], (to - run.boss().unwrap().at).heading());
            } else {
                assert!((boss_at(run) - to).is_within(2 * UNIT), "{kind:?}, {next:?}");
            }
            let pups = run.crowd.walkers.split_off(1);
            assert_eq!(
                json!(pups.iter().map(|pup| field::to_page(pup.at)).collect::<Vec<_>>()),
                told["spots"]
            );
            assert_eq!(pups.len(), if next == Summon { 3 } else { 0 });
        }
    }
}

#[test]
fn no_boss_can_be_hurt_on_its_way_in() {
    for kind in [King, Trolley, Wok] {
        let mut run = duel(kind);
        assert_eq!(view(&run)["boss"]["open"], false);
        let events = touch(&mut run, Point::units(0, 750));
        assert_eq!((hits_on(kind, &events), clangs(&events)), (0, 1));
    }
}

#[test]
fn the_king_drops_a_pup_at_each_hit_and_is_never_driven_off_the_field() {
    let (mut run, mut events) = (duel(King), Vec::new());
    while let Some(king) = run.boss().copied() {
        assert!(king.at.fits(field::CORNER));
        run.crowd.walkers.retain(|walker| walker.kind != Pup);
        events.extend(advance(&mut run, 1, Some(whole(king.at))));
    }
    let health = King.traits().health as usize;
    assert_eq!(hits_on(King, &events), health);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Split { .. })).count(), health);
    assert!(events.iter().any(|event| matches!(event, Event::BossBeaten { kind: King, .. })));
    assert_eq!(view(&run)["boss"], Value::Null);
}

#[test]
fn a_hit_foils_the_kings_whistle_but_cannot_reach_his_leap() {
    let mut run = duel(King);
    until(&mut run, |event| matches!(event, Event::BossMoved { r#move: Leap, .. }));
    let at = boss_at(&run);
    assert_eq!(hits_on(King, &touch(&mut run, at)), 0);

    until_warned(&mut run, Summon);
    let at = boss_at(&run);
    assert!(touch(&mut run, at).iter().any(|event| matches!(event, Event::BossDazed { foiled: true, .. })));
    let events = until(&mut run, |event| matches!(event, Event::BossMoved { .. }));
    assert!(matches!(events.last(), Some(Event::BossMoved { r#move: Leap, .. })), "{events:?}");
}

#[test]
fn the_trolley_is_open_only_after_a_charge_which_bites_once_unless_it_is_blocked() {
    let mut run = duel(Trolley);
    let lane_end = point(&until_warned(&mut run, Charge)["to"]);
    let at = boss_at(&run);
    let events = touch(&mut run, at);
    assert_eq!((hits_on(Trolley, &events), clangs(&events)), (0, 1));

    let charge = |hero| {
        let mut run = Run { hero, ..run.clone() };
        let events = until(&mut run, |event| matches!(event, Event::BossDazed { .. }));
        let boss = view(&run)["boss"].take();
        assert_eq!(boss["open"], true);
        (run, hits_on(Trolley, &events), boss["dazed"].as_u64().unwrap())
    };
    let ((mut rammed, unhurt, briefly), (blocked, hurt, for_long)) = (charge(ASIDE), charge(lane_end));
    assert_eq!((rammed.life, unhurt, blocked.life, hurt), (130, 0, 150, 1));
    assert!(briefly < for_long);

    let later = until(&mut rammed.clone(), |event| matches!(event, Event::BossMoved { .. }));
    assert!(!later.iter().any(|event| matches!(event, Event::Bite { .. })));
    assert_eq!(hits_on(Trolley, &touch(&mut rammed, lane_end)), 1);
}

#[test]
fn the_wok_is_hurt_from_behind_or_by_a_chain_and_not_through_its_shield() {
    let mut run = duel(Wok);
    until_warned(&mut run, Turn);
    let at = boss_at(&run);
    assert_eq!(view(&run)["boss"]["shield"], 270);
    let hits = |x, y| hits_on(Wok, &touch(&mut run.clone(), at + Point::units(x, y)));
    assert_eq!([hits(0, -120), hits(120, 0), hits(0, 0), hits(0, 120), hits(80, 80)], [0, 0, 0, 1, 1]);

    let mut through = Run { hero: at + Point::units(0, -200), ..run.clone() };
    let events = advance(&mut through, 20, Some(at + Point::units(0, 190)));
    assert_eq!((hits_on(Wok, &events), clangs(&events)), (0, 1));

    run.crowd.add(scene(&[(Mouse, 0, 340)]).crowd.walkers[0]);
    run.hero = Point::units(0, 250);
    let chained = knocks(&advance(&mut run, 10, None));
    assert_eq!(chained.iter().map(|it| (it.kind, it.chain)).collect::<Vec<_>>(), [(Mouse, 0), (Wok, 1)]);
}

#[test]
fn the_gong_hurts_every_boss() {
    for kind in [King, Trolley, Wok] {
        let mut run = duel(kind);
        assert!(run.knock(0, Blow::Gong, &mut Events::default()));
        assert_eq!(run.boss().unwrap().health, kind.traits().health - 2);
    }
}
