//! The frame that answers a tick says all that the page draws, and is small.

use super::*;
use crate::Action;
use crate::games::guard::GuardFrame;
use crate::games::guard::field::to_page;
use crate::games::guard::run::FULL_LIFE;
use crate::progress::Records;
use crate::slots::Round;
use crate::testing::guard_players::{Pilot, QUICK, SLOW, Script, every_treat};
use crate::testing::player::Player;

/// Android sends an answer of this size in a second round trip.
const SECOND_TRIP_BYTES: usize = 8192;
/// Room for what a slot and the shell add: `best`, `earned`, `rival` and `saveFailed`.
const ADDED_BYTES: usize = 1000;

fn frame(run: &Run, events: Vec<Event>) -> GuardFrame {
    GuardFrame::of(
        run,
        CommonFields::unsaved(Game::Guard),
        Events(events).listed().into(),
        &Progress::default(),
    )
}

/// Plays in the longest ticks, which have most events, with a ward that is revived until `spared` steps are over.
/// Gives the bytes of the largest frame, and the most walkers.
fn largest_frame(mut run: Run, script: Script, spared: u32) -> (usize, usize) {
    let (mut pilot, mut largest) = (Pilot::new(script), (0, 0));
    run.catch_up(&Records::new::<Progress>());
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
        let bytes = serde_json::to_string(&frame(&run, events.0)).unwrap().len();
        largest = (largest.0.max(bytes), largest.1.max(run.crowd.walkers.len()));
    }
    largest
}

#[test]
fn a_frame_of_feast_takes_one_round_trip_even_in_crowds_that_no_player_survives() {
    let mut most = (0, 0);
    for first in [1, 21, 51] {
        for script in [Script::Still, Script::Pacing(300), SLOW, QUICK] {
            for held in [Vec::new(), every_treat()] {
                let mut run = begin(Mode::Feast { first }, u64::from(first));
                run.treats.held = held;
                let (bytes, walkers) = largest_frame(run, script, 4 * 60 * 60);
                assert!(
                    bytes + ADDED_BYTES < SECOND_TRIP_BYTES,
                    "{bytes} bytes: {script:?} from wave {first}"
                );
                most = (most.0.max(bytes), most.1.max(walkers));
            }
        }
    }
    println!("At most {} walkers, and {} bytes.", most.1, most.0);
    assert!(most.1 > 50, "these runs are too tame");
}

#[test]
fn frames_laid_over_the_first_give_the_whole_view() {
    let mut player = Player::new(Game::Guard);
    let mut known = player.start(json!({ "pack": "feast", "level": 1 }));
    let mut pilot = Pilot::new(SLOW);
    while known["status"] == "playing" {
        let mut saved = player.save();
        let run: Run = serde_json::from_value(saved["rounds"][0]["round"].take()).unwrap();
        let target = (0..6).map(|_| pilot.target(&run)).collect::<Vec<_>>()[5];
        let tick = Action::Tick { ms: 100.0, target: target.map(|at| to_page(at).map(f64::from)) };
        let (answer, whole) = (player.act(tick), player.start(json!({ "slot": "feast" })));

        assert!(answer.get("field").is_none());
        for event in
            answer["events"].as_array().unwrap().iter().filter(|event| event["type"] == "missionDone")
        {
            known["missionsDone"].as_array_mut().unwrap().push(event["mission"].clone());
        }
        known.as_object_mut().unwrap().extend(answer.as_object().unwrap().clone());
        let may_differ = |name: &str| {
            ["events", "walkers"].contains(&name) || name == "best" && known["status"] == "playing"
        };
        for (name, value) in whole.as_object().unwrap() {
            assert!(may_differ(name) || known[name] == *value, "{name} in {known}\n{whole}");
        }
    }
    assert!(known["missionsDone"][2].is_object() && known["earned"].is_object());
}

#[test]
fn a_frame_leaves_out_far_walkers_but_never_the_boss() {
    let run = scene(&[
        (Kind::Mouse, 0, 400),
        (Kind::Dash, 0, 1001),
        (Kind::Pot, -700, 0),
        (Kind::Weave, -701, 0),
        (Kind::King, 0, -1500),
    ]);
    let answer = json!(frame(&run, Vec::new()));
    let kinds: Vec<_> = answer["walkers"].as_array().unwrap().chunks(7).map(|row| &row[4]).collect();
    assert_eq!(json!(kinds), json!([Kind::Mouse as i32, Kind::Pot as i32, Kind::King as i32]));
}

#[test]
fn a_frame_lists_six_of_a_crowds_bites_and_every_rare_event() {
    let bite = |id| Event::Bite { id, at: [0, 0], damage: 10 };
    let events = (0..20).map(bite).chain([Event::Split { at: [0, 0] }, Event::Giddy]).collect();
    let answer = json!(frame(&scene(&[]), events));
    let kept: Vec<_> = (0..6).map(bite).chain([Event::Split { at: [0, 0] }, Event::Giddy]).collect();
    assert_eq!(answer["events"], json!(kept));
}
