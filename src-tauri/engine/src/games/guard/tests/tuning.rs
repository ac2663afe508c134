//! Feast is as hard as it is meant to be, for scripted players.

use super::*;
use crate::basics::game::Status;
use crate::testing::guard_players::{CIRCLES, MIDDLING, QUICK, SLOW, Script, median, play};

fn runs(mode: Mode, script: Script) -> Vec<Run> {
    (0..21).map(|seed| play(mode, script, seed)).collect()
}

#[test]
fn slow_middling_and_quick_players_last_about_1_3_and_6_minutes() {
    for (script, seconds) in [(SLOW, 45..=75), (MIDDLING, 140..=220), (QUICK, 290..=430)] {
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
fn blind_circling_scores_under_half_of_a_middling_player() {
    let middling = median(&runs(FEAST, MIDDLING), |run| run.score);
    for radius in CIRCLES {
        assert!(runs(FEAST, Script::Circling(radius)).iter().all(|run| 2 * run.score < middling));
    }
}

#[test]
fn a_daily_takes_two_to_four_minutes_and_is_harder_on_sunday() {
    let wins = |first: u32, script| {
        let dates =
            ["01", "10"].into_iter().flat_map(|month| (0..4).map(move |week| (month, first + 7 * week)));
        let runs = dates.map(|(month, day)| play(daily(&format!("2027-{month}-{day:02}")), script, 0));
        let wins: Vec<_> = runs.filter(|run| run.status() == Status::Won).collect();
        assert!(wins.iter().all(|run| (120..=240).contains(&(run.step / 60)) && run.stars() > 0));
        wins.len()
    };
    // January and October of 2027 both begin on a Friday.
    let (monday, sunday) = (4, 3);
    assert_eq!(wins(monday, MIDDLING), 8);
    assert!(wins(sunday, MIDDLING) < 8 && wins(sunday, QUICK) >= 6);
}

#[test]
fn a_daily_sends_the_same_walkers_however_it_is_played() {
    let [one, other] =
        [(MIDDLING, 1), (QUICK, 2)].map(|(script, seed)| play(daily("2027-01-04"), script, seed));
    assert_eq!((one.status(), one.dice), (Status::Won, other.dice));
    assert_ne!(one.score, other.score);
}

#[test]
fn runs_are_the_same_in_every_release() {
    let ends = [daily("2027-01-04"), daily("2027-01-31"), FEAST, Mode::Classic].map(|mode| {
        let run = play(mode, QUICK, 7);
        (run.step, run.score)
    });
    assert_eq!(ends, [(11_013, 11_135), (8849, 10_285), (15_663, 22_535), (7125, 2070)]);
}
