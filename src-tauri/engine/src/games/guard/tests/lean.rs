//! A tick's lean answer says all that the page draws, and is small.

use super::*;
use crate::games::guard::GuardLeanView;
use crate::games::guard::field::to_page;
use crate::games::guard::run::FULL_LIFE;
use crate::progress::Records;
use crate::slots::Play;
use crate::testing::guard_players::{Pilot, QUICK, SLOW, Script, every_treat};
use crate::testing::player::Player;
use crate::{Action, File};

/// Android sends an answer of this size in a second round trip.
const SECOND_TRIP_BYTES: usize = 8192;
/// Room for what a slot and the shell add: `best`, `earned` and `saveFailed`.
const ADDED_BYTES: usize = 600;

fn whole_view(run: &Run, events: Vec<Event>) -> GuardView {
    GuardView::of(run, Header::unsaved(Game::Guard), events, &Progress::default())
}

fn bytes(view: &impl serde::Serialize) -> usize {
    serde_json::to_string(view).unwrap().len()
}

/// Plays in the longest ticks, which have most events, with a ward that is revived until `spared` steps are over.
/// Gives the bytes of the largest whole view and of the largest lean one, and the most walkers.
fn largest_views(mut run: Run, script: Script, spared: u32) -> (usize, usize, usize) {
    let (mut pilot, mut largest) = (Pilot::new(script), (0, 0, 0));
    run.catch_up(&Records::default());
    while run.step < spared || run.status() == Status::Playing {
        let mut events = Events::default();
        for _ in 0..6 {
            if run.step < spared {
                run.life = FULL_LIFE;
            }
            if run.status() == Status::Playing {
                let target = pilot.target(&run);
                events.0.extend(advance(&mut run, 1, target));
            }
        }
        let view = whole_view(&run, events.listed());
        let (whole, lean) = (bytes(&view), bytes(&GuardLeanView::from(view)));
        largest = (largest.0.max(whole), largest.1.max(lean), largest.2.max(run.crowd.walkers.len()));
    }
    largest
}

#[test]
fn a_lean_view_of_feast_takes_one_round_trip_even_in_crowds_that_no_player_survives() {
    let mut most = (0, 0, 0);
    for first in [1, 21, 51] {
        for script in [Script::Still, Script::Pacing(300), SLOW, QUICK] {
            for held in [Vec::new(), every_treat()] {
                let mut run = begin(Mode::Feast { first }, u64::from(first));
                run.treats.held = held;
                let (whole, lean, walkers) = largest_views(run, script, 4 * 60 * 60);
                assert!(lean + ADDED_BYTES < SECOND_TRIP_BYTES, "{lean} bytes: {script:?} from wave {first}");
                most = (most.0.max(whole), most.1.max(lean), most.2.max(walkers));
            }
        }
    }
    println!("At most {} walkers, {} bytes in a whole view and {} in a lean one.", most.2, most.0, most.1);
    assert!(most.2 > 50, "these runs are too tame");
}

#[test]
fn lean_views_laid_over_the_first_give_the_whole_view() {
    let mut player = Player::new(Game::Guard);
    let mut known = player.start(json!({ "pack": "feast", "level": 1 }));
    let mut pilot = Pilot::new(SLOW);
    while known["status"] == "playing" {
        let mut saved = player.engine.snapshot(File::Game(Game::Guard)).into_json();
        let run: Run = serde_json::from_value(saved["rounds"][0]["round"].take()).unwrap();
        let target = (0..6).map(|_| pilot.target(&run)).collect::<Vec<_>>()[5];
        let tick = Action::Tick { ms: 100.0, target: target.map(|at| to_page(at).map(f64::from)) };
        let answer = player.engine.act(Game::Guard, tick).unwrap();
        let view = player.engine.finish(answer).unwrap();
        let (whole, lean) = (json!(view), json!(view.for_tick(true)));

        assert!(lean.get("field").is_none());
        for event in lean["events"].as_array().unwrap().iter().filter(|event| event["type"] == "missionDone")
        {
            known["missionsDone"].as_array_mut().unwrap().push(event["mission"].clone());
        }
        known.as_object_mut().unwrap().extend(lean.as_object().unwrap().clone());
        let thinned = match known["status"].as_str() {
            Some("playing") => ["walkers", "events", "best"],
            _ => ["walkers", "events", "warnings"],
        };
        for (name, value) in whole.as_object().unwrap() {
            assert!(thinned.contains(&name.as_str()) || known[name] == *value, "{name} in {known}\n{whole}");
        }
    }
    assert!(known["missionsDone"][2].is_object() && known["earned"].is_object());
}

#[test]
fn a_lean_view_leaves_out_far_walkers_but_never_the_boss() {
    let run = scene(&[
        (Kind::Mouse, 0, 400),
        (Kind::Dash, 0, 1001),
        (Kind::Pot, -700, 0),
        (Kind::Weave, -701, 0),
        (Kind::King, 0, -1500),
    ]);
    let lean = json!(GuardLeanView::from(whole_view(&run, Vec::new())));
    let kinds: Vec<_> = lean["walkers"].as_array().unwrap().chunks(7).map(|row| &row[4]).collect();
    assert_eq!(json!(kinds), json!([Kind::Mouse as i32, Kind::Pot as i32, Kind::King as i32]));
}

#[test]
fn a_lean_view_lists_six_of_a_crowds_bites_and_every_rare_event() {
    let bite = |id| Event::Bite { id, at: [0, 0], damage: 10 };
    let events = (0..20).map(bite).chain([Event::Split { at: [0, 0] }, Event::Giddy]).collect();
    let lean = json!(GuardLeanView::from(whole_view(&scene(&[]), events)));
    let kept: Vec<_> = (0..6).map(bite).chain([Event::Split { at: [0, 0] }, Event::Giddy]).collect();
    assert_eq!(lean["events"], json!(kept));
}
