//! A friend's run is the sender's run.

use super::*;
use crate::games::guard::field::to_page;
use crate::games::guard::race::TUNING;
use crate::games::guard::treats::Treat;
use crate::testing::guard_players::{Pilot, QUICK, SLOW, Script};
use crate::testing::player::Player;
use crate::{Action, Engine, File};

fn starting(seed: u64, setup: Value) -> Player {
    let mut player = Player { engine: Engine::new(seed), game: Game::Guard };
    player.start(setup);
    player
}

fn challenge_of(player: &Player) -> Value {
    json!({ "code": player.engine.challenge(Game::Guard, Some("Ann".into()), None).unwrap() })
}

fn run_of(player: &Player) -> Run {
    serde_json::from_value(player.save()["rounds"][0]["round"].take()).unwrap()
}

/// Plays until there is a result, and gives the last frame. A twin of the run shows the pilot where to go.
fn finish(player: &mut Player, script: Script) -> Value {
    let (mut twin, mut pilot) = (run_of(player), Pilot::new(script));
    while !twin.race_effort().has_result {
        let (ms, target) = (1000.0 / 60.0, pilot.target(&twin).map(|at| to_page(at).map(f64::from)));
        twin.tick(ms, target);
        player.engine.act(Game::Guard, Action::Tick { ms, target }).unwrap();
    }
    player.tick(0.0)
}

#[test]
fn the_same_play_ties_whatever_each_player_has_unlocked() {
    let feast = |level| json!({ "pack": "feast", "level": level });
    for setup in [feast(1), feast(6), json!({ "code": "guard:feast:6" }), json!({ "daily": "2027-01-04" })] {
        let mut ann = starting(1, setup.clone());
        let sent = finish(&mut ann, SLOW);
        let mut bo = starting(2, challenge_of(&ann));
        for _ in 0..2 {
            let end = finish(&mut bo, SLOW);
            assert_eq!((&end["step"], &end["walkers"]), (&sent["step"], &sent["walkers"]), "{setup}");
            assert_eq!(
                json!([end["rival"]["outcome"], end["rival"]["score"]]),
                json!(["tied", sent["score"]])
            );
            assert_eq!(challenge_of(&bo), challenge_of(&ann));
            bo.retry();
        }
    }
}

#[test]
fn one_seed_sends_the_same_walkers_pick_ups_and_treats_however_it_is_played() {
    let met = |script, seed| {
        let mut run = Run::begin(FEAST, Some(77), &mut seeded(seed));
        let (mut pilot, mut met, mut offers) = (Pilot::new(script), Vec::new(), Vec::new());
        while run.wave.unwrap().number < 7 {
            let (cue, newest) = (run.wave.unwrap().cue, run.crowd.walkers.iter().map(|it| it.id).max());
            run.life = 150;
            let target = pilot.target(&run);
            for event in advance(&mut run, 1, target) {
                match event {
                    Event::Dropped { .. } => met.push(json!(event)),
                    Event::TreatsOffered => offers.extend(run.treats.offer.unwrap().places().map(|it| it.0)),
                    _ => {}
                }
            }
            // Pups come of play itself, when a stack is hit or a boss is left to call.
            let sent = run.crowd.walkers.iter().filter(|it| Some(it.id) > newest && it.kind != Kind::Pup);
            met.extend(sent.filter(|_| run.wave.unwrap().cue > cue).map(|it| json!([it.kind, it.at])));
        }
        (met, offers)
    };
    let ((ours, our_offers), (theirs, their_offers)) = (met(SLOW, 1), met(QUICK, 2));
    assert!(ours.len() > 100 && ours == theirs && our_offers.len() == 9);
    // Tea stands in for a treat of which that player already has both helpings.
    assert!(our_offers.iter().zip(their_offers).all(|(&a, b)| a == b || [a, b].contains(&Treat::Tea)));
}

#[test]
fn a_feast_on_a_friends_seed_keeps_no_record_and_a_daily_counts_as_the_daily() {
    let kept = |player: &Player| {
        let mut guard = json!(player.engine.overview(None).unwrap())["games"]["guard"].take();
        json!([guard["packs"][0]["score"].take(), guard["own"]["done"] != 0, guard["dailies"]["won"].take()])
    };
    for (setup, unranked, expected) in [
        (json!({ "pack": "feast", "level": 1 }), true, json!([null, false, 0])),
        (json!({ "daily": "2027-01-04" }), false, json!([null, true, 1])),
    ] {
        let mut ann = starting(1, setup);
        finish(&mut ann, Script::Still);
        let mut bo = starting(2, challenge_of(&ann));
        let end = finish(&mut bo, QUICK);
        assert_eq!(json!([end["rival"]["outcome"], end["rival"]["unranked"]]), json!(["won", unranked]));
        assert_eq!((kept(&bo), end["checkpoint"].as_u64().unwrap_or(1)), (expected, 1));
    }
}

#[test]
fn a_victory_can_be_sent_until_the_run_goes_on() {
    let mut run = scene(&[]);
    let wave = run.wave.as_mut().unwrap();
    (wave.number, wave.cue) = (15, FEAST.plan(15).cues().count());
    assert!(!run.race_effort().has_result);
    assert!(advance(&mut run, 1, None).contains(&Event::Victory) && run.race_effort().has_result);
    run.treats.offer = None;
    assert!(!run.race_effort().has_result);
}

#[test]
fn a_feast_of_another_tuning_is_only_a_figure_to_beat() {
    // A save of format 2 has no tuning.
    for tuning in [None, Some(TUNING + 1)] {
        let mut ann = starting(1, json!({ "pack": "feast", "level": 1 }));
        let mut save = ann.save();
        let run = save["rounds"][0]["round"].as_object_mut().unwrap();
        run.remove("tuning");
        run.extend(tuning.map(|tuning| ("tuning".into(), tuning.into())));
        ann.load(File::Game(Game::Guard), save).unwrap();
        finish(&mut ann, Script::Still);

        let mut bo = starting(2, challenge_of(&ann));
        let rival = bo.tick(100.0)["rival"].take();
        let told = json!([rival["retuned"], rival["paced"], rival["unranked"], rival["ahead"]]);
        assert_eq!(told, json!([true, false, false, null]));
        let end = finish(&mut bo, SLOW);
        assert_eq!(json!([end["rival"]["outcome"], end["earned"]["recorded"]]), json!(["won", true]));
    }
}
