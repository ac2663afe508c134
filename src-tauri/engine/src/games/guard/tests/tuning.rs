//! Feast is as hard as it is meant to be, for scripted players.

use super::*;
use crate::games::guard::race::TUNING;
use crate::games::guard::treats::Treat;
use crate::testing::guard_players::{
    CIRCLES, MIDDLING, MOST_STEPS, Pilot, QUICK, SLOW, Script, every_treat, median, play, play_holding,
    play_until,
};

fn runs(mode: Mode, script: Script) -> Vec<Run> {
    (0..21).map(|seed| play(mode, script, seed)).collect()
}

#[test]
fn slow_middling_and_quick_players_last_about_1_and_a_half_4_and_8_minutes() {
    for (script, seconds) in [(SLOW, 70..=120), (MIDDLING, 200..=290), (QUICK, 410..=550)] {
        let lasts = median(&runs(FEAST, script), |run| run.step / 60);
        assert!(seconds.contains(&lasts), "{script:?} lasts {lasts} s");
    }
}

#[test]
fn slow_middling_and_quick_players_earn_one_two_and_three_stars() {
    for mode in [Mode::Classic, FEAST] {
        for (aim, script) in (1..).zip([SLOW, MIDDLING, QUICK]) {
            let runs = runs(mode, script);
            let reach = |stars| runs.iter().filter(|run| run.stars() >= stars).count();
            assert!(reach(aim) >= 7 && reach(aim + 1) < 7, "{mode:?}, {script:?}");
        }
    }
}

#[test]
fn a_quick_player_usually_wins_a_feast_and_a_middling_one_seldom() {
    let victories = |script| runs(FEAST, script).iter().filter(|run| run.victory().is_some()).count();
    assert!(victories(QUICK) >= 15 && victories(MIDDLING) <= 4);
}

#[test]
fn standing_still_loses_wherever_it_is() {
    for mode in [Mode::Classic, FEAST, daily("2027-01-04")] {
        assert!(runs(mode, Script::Still).iter().all(|run| run.status() == Status::Lost));
        for (x, y) in [(0, -250), (150, 0), (-300, 300), (450, 750)] {
            let mut run = Run { hero: Point::units(x, y), ..begin(mode, 1) };
            assert!(advance(&mut run, 60 * 60, None).contains(&Event::Lost));
        }
    }
}

#[test]
fn a_beginner_who_circles_keeps_most_of_their_life_through_wave_1() {
    for radius in [200, 250, 300, 350] {
        let run = |seed| play_until(FEAST, Script::Circling(radius), seed, Run::is_waiting);
        assert!(median(&(0..21).map(run).collect::<Vec<_>>(), |run| run.life) >= 100, "at {radius}");
    }
}

#[test]
fn blind_circling_scores_under_half_of_a_middling_player() {
    let middling = median(&runs(FEAST, MIDDLING), |run| run.score);
    for radius in CIRCLES {
        assert!(runs(FEAST, Script::Circling(radius)).iter().all(|run| 2 * run.score < middling));
    }
}

#[test]
fn standing_still_and_circling_lose_in_two_minutes_whatever_is_held() {
    let hoards = Treat::lasting().map(|treat| vec![treat; 2]).chain([every_treat()]);
    for treats in hoards {
        for script in CIRCLES.map(Script::Circling).into_iter().chain([Script::Still]) {
            let run = play_holding(&treats, FEAST, script, 1);
            assert!(run.step < 2 * 60 * 60, "{script:?} with {treats:?} lasts {} steps", run.step);
        }
    }
}

#[test]
fn no_run_lasts_for_ever_even_with_no_delay_and_every_treat() {
    let mut run = begin(Mode::Feast { first: 31 }, 0);
    run.treats.held = every_treat();
    let mut pilot = Pilot::new(Script::Reacting(0));
    while run.status() == Status::Playing {
        assert!(run.step < MOST_STEPS, "it has reached {:?}", run.wave);
        let target = pilot.target(&run);
        advance(&mut run, 1, target);
    }
}

/// Too few seeds to rank the treats, which `scripts/bench guard treats` does, but enough to see each one help.
#[test]
fn every_treat_helps_a_middling_player() {
    let total =
        |treats: &[Treat]| (0..16).map(|seed| play_holding(treats, FEAST, MIDDLING, seed).score).sum::<u32>();
    let plain = total(&[]);
    for treat in Treat::lasting() {
        assert!(total(&[treat; 2]) > plain + plain / 10, "{treat:?}");
    }
}

#[test]
fn a_daily_takes_two_to_four_minutes_and_is_harder_on_sunday() {
    let wins = |first: u32, script| {
        let dates =
            ["01", "10"].into_iter().flat_map(|month| (0..4).map(move |week| (month, first + 7 * week)));
        let runs = dates.map(|(month, day)| play(daily(&format!("2027-{month}-{day:02}")), script, 0));
        let wins: Vec<_> = runs.filter(|run| run.status() == Status::Won).collect();
        assert!(wins.iter().all(|run| (120..=255).contains(&(run.step / 60)) && run.stars() > 0));
        wins.len()
    };
    // January and October of 2027 both begin on a Friday.
    let (monday, sunday) = (4, 3);
    assert!(wins(monday, SLOW) >= 6 && wins(monday, MIDDLING) == 8);
    assert!((1..=5).contains(&wins(sunday, MIDDLING)) && wins(sunday, QUICK) >= 6);
}

#[test]
fn a_daily_sends_the_same_walkers_however_it_is_played() {
    let [one, other] =
        [(MIDDLING, 1), (QUICK, 2)].map(|(script, seed)| play(daily("2027-01-04"), script, seed));
    assert_eq!((one.status(), one.dice), (Status::Won, other.dice));
    assert_ne!(one.score, other.score);
}

/// If the ends of Feast or the dailies change, so must `TUNING`.
#[test]
fn runs_are_the_same_on_every_platform() {
    let ends = [daily("2027-01-04"), daily("2027-01-31"), FEAST, Mode::Classic].map(|mode| {
        let run = play(mode, QUICK, 7);
        (run.step, run.score)
    });
    assert_eq!((TUNING, ends), (1, [(13_290, 14_940), (8924, 10_860), (26_528, 38_459), (7125, 2070)]));
}
