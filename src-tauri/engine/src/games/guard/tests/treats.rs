//! Offers, and what each treat does.

use std::collections::BTreeSet;

use super::*;
use crate::games::guard::friend::Friend;
use crate::games::guard::pickups::{Gift, Pickup};
use crate::games::guard::treats::Treat::{
    self, Chilli, Chopsticks, Cracker, Lid, Noodle, Packet, Pin, Sesame, Syrup, Tangyuan, Tea,
};
use crate::testing::guard_players::{MIDDLING, Pilot, QUICK, Script, every_treat};
use Kind::{Mouse, Pot, Stack};

/// Keeps the wave from ending.
const STRAGGLER: (Kind, i64, i64) = (Mouse, 0, -4900);

fn holding(treats: &[Treat], walkers: &[(Kind, i64, i64)]) -> Run {
    let mut run = scene(&[walkers, &[STRAGGLER]].concat());
    for &treat in treats {
        run.take(treat);
    }
    run
}

fn offered(run: &Run) -> Vec<(Treat, Point)> {
    run.treats.offer.iter().flat_map(|offer| offer.places()).collect()
}

fn kinds_offered(run: &Run) -> Vec<Treat> {
    offered(run).into_iter().map(|(treat, _)| treat).collect()
}

fn fired(events: &[Event]) -> Vec<Treat> {
    events
        .iter()
        .filter_map(|it| if let Event::TreatFired { kind, .. } = it { Some(*kind) } else { None })
        .collect()
}

fn bites(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Bite { .. })).count()
}

/// The wave that follows each offer of a run, and what was offered.
fn offers_in(mode: Mode, script: Script, seed: u64, waves: u32) -> Vec<(u32, Vec<Treat>)> {
    let (mut run, mut pilot, mut offers) = (begin(mode, seed), Pilot::new(script), Vec::new());
    while run.status() == Status::Playing && run.wave.unwrap().number <= waves {
        let target = pilot.target(&run);
        run.life = 150;
        if advance(&mut run, 1, target).contains(&Event::TreatsOffered) {
            offers.push((run.wave.unwrap().number, kinds_offered(&run)));
        }
    }
    offers
}

#[test]
fn offers_follow_waves_1_and_3_and_every_boss() {
    let waves: Vec<_> = offers_in(FEAST, QUICK, 1, 15).into_iter().map(|(next, _)| next - 1).collect();
    assert_eq!(waves, [1, 3, 5, 10, 15]);
}

#[test]
fn a_daily_offers_the_same_treats_however_it_is_played() {
    let [quick, middling, still] = [(QUICK, 1), (MIDDLING, 2), (Script::Pacing(250), 3)]
        .map(|(script, seed)| offers_in(daily("2027-01-05"), script, seed, 4));
    assert_eq!((quick.len(), &quick, &quick), (2, &middling, &still));
    assert_ne!(quick, offers_in(daily("2027-01-06"), QUICK, 1, 4));
}

#[test]
fn the_next_wave_and_the_pick_ups_wait_until_a_treat_is_taken() {
    let mut run = scene(&[]);
    advance(&mut run, 1, None);
    run.pickups.lying.push(Pickup { gift: Gift::Heal, at: Point::units(0, 600), left: 9 });
    assert_eq!(advance(&mut run, 60 * 60, None), []);
    assert_eq!((offered(&run).len(), run.pickups.lying.len()), (3, 1));
    let (_, at) = offered(&run)[0];
    assert!(advance(&mut run, 200, Some(at)).contains(&Event::WaveStarted { wave: 2, boss: false }));
}

#[test]
fn running_into_a_treat_takes_it_alone_however_wide_the_spin() {
    for nth in 0..3 {
        let mut run = scene(&[]);
        run.pickups.active.insert(Gift::Big, 400);
        advance(&mut run, 1, None);
        let (treat, at) = offered(&run)[nth];
        advance(&mut run, 80, Some(at));
        assert_eq!((run.treats.held, run.treats.offer), (vec![treat], None));
    }
}

#[test]
fn an_offer_keeps_clear_of_the_hero_and_of_a_pick_up() {
    let row = |hero, pickup: Option<Point>| {
        let mut run = Run { hero, ..scene(&[]) };
        run.pickups.lying.extend(pickup.map(|at| Pickup { gift: Gift::Heal, at, left: 99 }));
        advance(&mut run, 1, None);
        view(&run)["treats"]["offered"][1]["at"].take()
    };
    let (beside, top) = (Point::units(250, 0), Point::units(0, -520));
    let rows = [row(beside, None), row(top, None), row(beside, Some(top))];
    assert_eq!(json!(rows), json!([[500, 420], [500, 1180], [500, 1180]]));
}

#[test]
fn offers_hold_three_different_things_with_tea_for_a_treat_at_its_cap() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut run = begin(FEAST, seed);
        run.make_offer(&mut Events::default());
        let drawn = kinds_offered(&run);
        seen.extend(drawn.clone());

        let mut sated = begin(FEAST, seed);
        sated.treats.held = vec![drawn[0], drawn[0], drawn[1], drawn[1], drawn[2]];
        sated.make_offer(&mut Events::default());
        let [first, second, third] = kinds_offered(&sated)[..] else { panic!("three are offered") };
        assert!((first, third) == (Tea, drawn[2]) && second != Tea && !drawn.contains(&second));
    }
    assert_eq!(seen, Treat::lasting().collect());

    let mut run = Run { life: 60, ..holding(&every_treat(), &[]) };
    run.make_offer(&mut Events::default());
    assert_eq!(kinds_offered(&run), [Tea; 3]);
    assert_eq!((run.take(Tea), run.life, run.treats.held), (50, 110, every_treat()));
}

#[test]
fn a_later_start_first_makes_the_offers_that_it_skipped() {
    for (first, skipped) in [(1, 0), (2, 1), (5, 2), (6, 3), (11, 4), (51, 12)] {
        let mut run = begin(Mode::Feast { first }, 3);
        while view(&run)["treats"]["waiting"] == true {
            let (_, at) = *offered(&run).iter().find(|(treat, _)| *treat != Tea).unwrap();
            advance(&mut run, 1, Some(at));
        }
        assert_eq!((run.treats.held.len(), run.life, run.crowd.walkers.len()), (skipped, 150, 0));
        let started = Event::WaveStarted { wave: first, boss: first == 5 };
        assert!(advance(&mut run, 900, None).contains(&started));
    }
}

#[test]
fn chopsticks_widen_the_spin_and_with_it_the_orbit_and_the_puddles() {
    let figures = |treats: &[Treat]| {
        let mut run = holding(treats, &[(Mouse, -112, 250)]);
        let hit = knocks(&advance(&mut run, 1, None)).len();
        let orbit = (run.balls().next().unwrap() - run.hero).length();
        (hit, orbit, run.puddle_radius())
    };
    let (plain, wide) = (figures(&[Tangyuan]), figures(&[Tangyuan, Chopsticks]));
    assert!((plain.0, wide.0) == (0, 1) && plain.1 < wide.1 && plain.2 < wide.2);
}

#[test]
fn the_pin_is_saved_for_a_tough_walker_and_then_has_to_be_wound_up() {
    let mut run = holding(&[Pin], &[(Mouse, -90, 250), (Pot, 90, 250), (Pot, 0, 340)]);
    let hits: Vec<_> =
        knocks(&advance(&mut run, 1, None)).iter().map(|it| (it.heavy, it.out, it.points)).collect();
    assert_eq!(hits, [(false, true, 10), (true, true, 30), (false, false, 15)]);

    let mut run = holding(&[Pin], &[(Stack, 0, 340)]);
    advance(&mut run, 1, None);
    assert_eq!(run.crowd.hungry().count(), 1, "no pups come out");
}

#[test]
fn tangyuan_sweep_a_ring_outside_the_spin() {
    let mut run = Run { hero: Point::units(0, 600), ..holding(&[Tangyuan], &[(Mouse, 150, 660)]) };
    assert_eq!(knocks(&advance(&mut run, 20, None))[0].by, Some(Tangyuan));
    run.take(Tangyuan);
    assert_eq!(view(&run)["treats"]["balls"].as_array().unwrap().len(), 2);
}

#[test]
fn noodles_catch_a_walker_that_a_chain_would_miss_and_pay_more() {
    let points = |treats: &[Treat], x| {
        let mut run = holding(treats, &[(Mouse, 0, 350), (Mouse, x, 600)]);
        knocks(&advance(&mut run, 30, None)).get(1).map(|knock| knock.points)
    };
    assert_eq!([points(&[], 0), points(&[], 120), points(&[Noodle], 120)], [Some(20), None, Some(25)]);
}

#[test]
fn a_cracker_waits_for_a_walker_and_hits_all_round_the_hero() {
    let mut run = Run { hero: Point::units(0, 500), ..holding(&[Cracker], &[]) };
    assert_eq!(advance(&mut run, 5, None), []);
    let mut run = Run {
        hero: run.hero,
        ..holding(&[Cracker], &[(Mouse, -200, 500), (Mouse, 200, 500), (Mouse, 0, -500)])
    };
    let events = advance(&mut run, 5, None);
    assert_eq!(fired(&events), [Cracker]);
    assert_eq!(
        knocks(&events).iter().map(|it| (it.id, it.by)).collect::<Vec<_>>(),
        [(1, Some(Cracker)), (2, Some(Cracker))]
    );
}

#[test]
fn a_red_packet_raises_the_top_multiplier_and_a_bite_costs_one_step_of_it() {
    for (treats, before, after) in [(&[][..], 4, 1), (&[Packet], 5, 4), (&[Packet, Packet], 6, 5)] {
        let mut run = Run { streak: 500, ..holding(treats, &[(Mouse, 0, -251)]) };
        assert_eq!(run.multiplier(), before);
        assert_eq!(
            (fired(&advance(&mut run, 1, None)).len(), run.multiplier()),
            (treats.len().min(1), after)
        );
    }
}

#[test]
fn syrup_slows_a_walker_in_the_trail_until_it_dries() {
    let crossing = |treats: &[Treat], wait: u32| {
        let mut run = Run { hero: Point::units(-300, 500), ..holding(treats, &[]) };
        advance(&mut run, 40 + wait, Some(Point::units(400, 500)));
        run.crowd.add(scene(&[(Mouse, 0, 520)]).crowd.walkers[0]);
        advance(&mut run, 20, None);
        (Point::units(0, 520) - run.crowd.walkers[1].at).length() / 1000
    };
    assert_eq!(
        [crossing(&[], 0), crossing(&[Syrup], 0), crossing(&[Syrup; 2], 0), crossing(&[Syrup], 300)],
        [49, 24, 16, 49]
    );
}

#[test]
fn the_chick_pecks_one_walker_and_then_rests_as_it_does_when_dizzy() {
    let pecks = |dizzy| {
        let mut run = holding(&[Sesame], &[(Mouse, -420, -120), (Mouse, -300, 30)]);
        let mut friend = Friend::START;
        friend.dizzy = dizzy;
        run.friend = Some(friend);
        knocks(&advance(&mut run, 10, None)).iter().map(|knock| knock.by).collect::<Vec<_>>()
    };
    assert_eq!((pecks(0), pecks(60)), (vec![Some(Sesame)], vec![]));
}

#[test]
fn the_lid_blocks_one_bite_and_only_the_heros_hits_put_it_back() {
    let mut run = Run { streak: 12, ..holding(&[Lid], &[(Mouse, 0, -251)]) };
    let events = advance(&mut run, 600, None);
    assert_eq!((fired(&events), run.life, run.multiplier()), (vec![Lid], 150, 2));
    assert!(knocks(&events)[0].out && run.wave.unwrap().perfect);

    let charge = |run: &Run| view(run)["treats"]["meters"][0]["charge"].take();
    assert_eq!(charge(&run), 0.0);
    let mut bitten = run.clone();
    bitten.crowd.add(scene(&[(Mouse, 0, -251)]).crowd.walkers[0]);
    assert_eq!(bites(&advance(&mut bitten, 1, None)), 1);
    for _ in 0..run.treats.meter(Lid).unwrap().full {
        run.crowd.add(scene(&[(Mouse, 0, 330)]).crowd.walkers[0]);
    }
    advance(&mut run, 1, None);
    assert_eq!(charge(&run), 1.0);
}

#[test]
fn the_ring_flares_just_before_a_bite_and_hits_all_that_are_near() {
    let mut run = holding(&[Chilli], &[(Mouse, 0, -300), (Mouse, 370, 0), (Mouse, -480, -600)]);
    assert_eq!(advance(&mut run, 5, None), []);
    let events = advance(&mut run, 20, None);
    assert_eq!((fired(&events), knocks(&events).len(), bites(&events)), (vec![Chilli], 2, 0));
}

#[test]
fn circling_makes_the_hero_giddy_and_its_treats_idle_but_pacing_does_not() {
    let after = |treats: &[Treat], script| {
        let (mut run, mut pilot, mut events) = (holding(treats, &[]), Pilot::new(script), Vec::new());
        for _ in 0..400 {
            let target = pilot.target(&run);
            events.extend(advance(&mut run, 1, target));
        }
        (run, events)
    };
    let (mut run, events) = after(&[Chopsticks, Tangyuan], Script::Circling(250));
    let shown = |run: &Run| json!([view(run)["treats"]["giddy"], view(run)["reach"], run.balls().count()]);
    assert_eq!((events, shown(&run)), (vec![Event::Giddy], json!([true, 50, 0])));
    advance(&mut run, 120, None);
    assert_eq!(shown(&run), json!([false, 70, 1]));
    assert_eq!(after(&[Chopsticks], Script::Pacing(250)).1, []);
    assert_eq!(after(&[], Script::Circling(250)).1, []);
}
