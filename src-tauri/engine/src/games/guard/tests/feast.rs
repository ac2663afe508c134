//! Feast's kinds, chains, pick-ups, friend and waves.

use super::*;
use crate::games::guard::friend::Friend;
use crate::games::guard::missions::Career;
use crate::games::guard::pickups::{Gift, Pickup};
use crate::games::guard::walker::State;
use crate::games::guard::waves::{HIGHEST_WAVE, Plan, checkpoint};
use crate::testing::guard_players::{Pilot, QUICK};
use Kind::{Dash, King, Mouse, Pot, Pup, Stack, Weave};

fn give(run: &mut Run, gift: Gift) -> Vec<Event> {
    run.pickups.lying.push(Pickup { gift, at: run.hero, left: 10 });
    advance(run, 1, None)
}

#[test]
fn a_file_hit_squarely_goes_down_in_a_chain_of_rising_points() {
    let mut run = scene(&[(Mouse, 0, 350), (Mouse, 0, 475), (Mouse, 0, 600), (Mouse, 400, 0)]);
    let hits: Vec<_> =
        knocks(&advance(&mut run, 20, None)).iter().map(|it| (it.id, it.chain, it.points)).collect();
    assert_eq!((hits, run.score), (vec![(1, 0, 10), (2, 1, 20), (3, 2, 30)], 60));
}

#[test]
fn a_hit_is_aimed_by_the_side_it_comes_from_but_never_at_the_ward() {
    let heading = |x, y| {
        let mut run = Run { hero: Point::units(x, y), ..scene(&[(Mouse, 0, 500)]) };
        knocks(&advance(&mut run, 1, None))[0].heading
    };
    assert_eq!([heading(0, 420), heading(-80, 498), heading(80, 498), heading(0, 580)], [90, 47, 133, 90]);
}

#[test]
fn a_pot_reels_from_the_first_hit_and_comes_back_for_the_second() {
    let mut run = scene(&[(Pot, 0, 350)]);
    assert!(!knocks(&advance(&mut run, 1, None))[0].out);
    assert_eq!(knocks(&advance(&mut run, 60, None)), []);
    assert!(knocks(&advance(&mut run, 60, None))[0].out);
}

#[test]
fn a_stack_splits_into_pups_that_go_on_to_the_ward() {
    let mut run = scene(&[(Stack, 0, 350)]);
    assert!(advance(&mut run, 1, None).iter().any(|event| matches!(event, Event::Split { .. })));
    run.hero = Point::units(0, -700);
    advance(&mut run, 150, None);
    let left: Vec<_> = run.crowd.walkers.iter().map(|walker| (walker.kind, walker.state)).collect();
    assert_eq!(left, [(Pup, State::Biting); 3]);
}

#[test]
fn a_dash_is_twice_as_fast_and_a_weaver_swings_to_both_sides() {
    let mut run = scene(&[(Mouse, 0, -800), (Dash, 0, -800), (Weave, 0, -800)]);
    let (mut left, mut right, mut arrivals) = (0, 0, [0; 3]);
    for _ in 0..300 {
        advance(&mut run, 1, None);
        let x = run.crowd.walkers[2].at.0 / UNIT;
        (left, right) = (left.min(x), right.max(x));
        for (steps, walker) in arrivals.iter_mut().zip(&run.crowd.walkers) {
            *steps += u32::from(walker.state == State::Walking);
        }
    }
    assert!(2 * arrivals[1] < arrivals[0] && arrivals[2] < 300, "{arrivals:?}");
    assert!(left < -80 && right > 80, "{left} to {right}");
}

#[test]
fn tea_heals_up_to_a_full_bar() {
    for (life, healed) in [(50, 30), (140, 10)] {
        let mut run = Run { life, ..scene(&[]) };
        assert_eq!(
            give(&mut run, Gift::Heal)[0],
            Event::PickedUp { kind: Gift::Heal, at: [500, 1050], healed }
        );
        assert_eq!(run.life, life + healed);
    }
}

#[test]
fn the_big_spin_reaches_further_until_it_wears_off() {
    let mut run = scene(&[(Mouse, 140, 270), (Mouse, 0, -4000)]);
    assert_eq!(knocks(&give(&mut run, Gift::Big)).len(), 1);
    advance(&mut run, 479, None);
    assert_eq!(view(&run)["effects"], json!([{"kind": "big", "left": 1, "steps": 480}]));
    assert_eq!(advance(&mut run, 1, None), [Event::WoreOff { kind: Gift::Big }]);
    assert_eq!(view(&run)["reach"], 50);
}

#[test]
fn honey_halves_the_walkers_speed() {
    let mut run = scene(&[(Dash, 0, -800)]);
    give(&mut run, Gift::Slow);
    advance(&mut run, 19, None);
    assert_eq!(run.crowd.walkers[0].at, Point::units(0, -750));
}

#[test]
fn the_gong_knocks_out_all_on_the_field_but_a_boss() {
    let mut run = scene(&[(Pot, 400, 0), (Stack, -400, 0), (King, 0, -500), (Mouse, 0, 2000)]);
    give(&mut run, Gift::Gong);
    let left: Vec<_> = run.crowd.hungry().map(|walker| (walker.kind, walker.health)).collect();
    assert_eq!(left, [(King, King.traits().health - 2), (Mouse, 1)]);
}

#[test]
fn a_pick_up_left_lying_goes_away() {
    let mut run = scene(&[(Mouse, 0, -4000)]);
    run.pickups.drop(Gift::Heal, run.dice.throw(), &mut Events::default());
    advance(&mut run, 479, None);
    assert_eq!(view(&run)["pickups"][0]["left"], 1);
    advance(&mut run, 1, None);
    assert_eq!(run.pickups.lying, []);
}

#[test]
fn a_streak_raises_the_multiplier_and_a_bite_ends_it() {
    let mut run = Run { streak: 11, ..scene(&[(Mouse, 0, 350), (Mouse, 0, -300)]) };
    assert!(advance(&mut run, 1, None).contains(&Event::Multiplier { multiplier: 2 }));
    assert_eq!(knocks(&give(&mut run.clone(), Gift::Gong))[0].points, 20);
    assert!(advance(&mut run, 30, None).contains(&Event::Multiplier { multiplier: 1 }));
}

#[test]
fn hitting_the_friend_costs_life_once() {
    let mut run =
        Run { friend: Some(Friend::START), hero: Point::units(-300, -300), ..scene(&[(Mouse, 0, -4000)]) };
    let events = advance(&mut run, 400, Some(Friend::START.at));
    assert!(matches!(events[..], [Event::FriendHit { damage: 10, .. }]), "{events:?}");
    assert_eq!(run.life, 140);
}

#[test]
fn the_friend_never_walks_into_a_hero_who_stands_still() {
    for radius in (150..=450).step_by(30) {
        let (mut friend, hero) = (Friend::START, Point::units(radius, 0));
        for _ in 0..6000 {
            assert!(!friend.advance(crate::games::guard::hero::Sweep { from: hero, to: hero }));
            assert!(
                friend.at.is_within(431 * UNIT)
                    && !(friend.at - hero).is_within(100 * UNIT)
                    && !friend.at.is_within(250 * UNIT)
            );
        }
    }
}

#[test]
fn a_cleared_wave_pays_a_bonus_and_a_rest_comes_before_the_next() {
    let mut run = scene(&[]);
    assert_eq!(
        advance(&mut run, 1, None),
        [Event::WaveCleared { wave: 1, points: 200, perfect: true, opens: None }, Event::TreatsOffered]
    );
    run.treats.offer = None;
    let resting =
        json!({"number": 2, "last": 15, "rest": 150, "boss": false, "bossKind": null, "intro": "dash"});
    assert_eq!(view(&run)["wave"], resting);
    assert_eq!(advance(&mut run, 149, None), []);
    assert_eq!(advance(&mut run, 1, None), [Event::WaveStarted { wave: 2, boss: false }]);

    let mut bitten = scene(&[(Mouse, 0, -251)]);
    advance(&mut bitten, 1, None);
    assert!(give(&mut bitten, Gift::Gong).contains(&Event::WaveCleared {
        wave: 1,
        points: 50,
        perfect: false,
        opens: None
    }));
    assert_eq!((bitten.score, bitten.status()), (60, Status::Playing));
}

#[test]
fn every_fifth_wave_has_a_boss_and_the_next_is_a_checkpoint() {
    assert!((1..=HIGHEST_WAVE).all(|wave| Plan::feast(wave).boss().is_some() == (wave % 5 == 0)));
    assert_eq!([1, 5, 6, 10, 11, 400].map(checkpoint), [1, 1, 6, 6, 11, 51]);
}

/// Each introduction up to wave `last`, with its wave.
fn introductions(mut run: Run, last: u32) -> Vec<String> {
    let (mut pilot, mut said) = (Pilot::new(QUICK), Vec::new());
    while let Some(wave) = run.wave.filter(|wave| wave.number <= last && wave.phase != Phase::Won) {
        let intro = run.introduced().filter(|_| wave.phase == Phase::Resting);
        said.extend(intro.map(|intro| format!("{} {}", wave.number, json!(intro).as_str().unwrap())));
        assert_eq!(run.friend.is_some(), wave.number >= 3);
        let target = pilot.target(&run);
        run.life = 150;
        advance(&mut run, 1, target);
    }
    said.dedup();
    said
}

#[test]
fn the_friend_comes_in_wave_3_and_each_newcomer_is_introduced_before_its_wave() {
    let feast = ["2 dash", "3 friend", "3 pot", "4 weave", "5 king", "6 stack", "10 trolley", "15 wok"];
    assert_eq!(introductions(begin(FEAST, 1), 16), feast);
    let of_daily = introductions(begin(daily("2027-01-04"), 1), 5);
    for name in ["1 dash", "2 pot", "3 friend", "weave"] {
        assert!(of_daily.iter().any(|said| said.ends_with(name)), "{of_daily:?}");
    }
}

#[test]
fn a_start_that_was_not_earned_introduces_all_that_it_sends() {
    let by_code = begin(Mode::Feast { first: 6 }, 1);
    let earned = Run { career: Some(Career::default()), ..by_code.clone() };
    assert_eq!(introductions(by_code, 6), ["6 friend", "6 dash", "6 weave", "6 stack"]);
    assert_eq!(introductions(earned, 6), ["6 stack"]);
}

#[test]
fn the_friend_cannot_be_hit_between_waves() {
    let mut run = begin(Mode::Feast { first: 3 }, 1);
    for _ in 0..100 {
        let at = run.friend.map(|friend| whole(friend.at));
        advance(&mut run, 1, at);
    }
    assert_eq!(run.life, 150);
}

#[test]
fn waves_go_on_getting_harder_after_the_data_runs_out() {
    let figures = |wave| {
        let plan = Plan::feast(wave);
        let sizes = plan
            .cues()
            .map(|cue| if let crate::games::guard::waves::Cue::Send(count, ..) = cue { count } else { 0 });
        [plan.pace() as u32, sizes.sum(), plan.health(King)]
    };
    for wave in 6..=HIGHEST_WAVE - 10 {
        let (now, later) = (figures(wave), figures(wave + 10));
        let rises = now.iter().zip(later).filter(|&(&now, later)| later > now).count();
        assert!(now.iter().zip(later).all(|(&now, later)| later >= now), "wave {wave}");
        assert!(rises >= if wave < 90 { 3 } else { 1 }, "wave {wave}");
    }
}
