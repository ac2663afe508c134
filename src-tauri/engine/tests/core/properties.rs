//! Whatever arrives, nothing panics, and whatever is reached can be saved and loaded.
//!
//! `SOAK=10 cargo test -p dimsum-engine --test core` tries ten times as many cases.

use std::collections::{BTreeMap, BTreeSet};

use dimsum_engine::{Action, Engine, ErrorKind, File, Game, Part};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::random_damage::{damage, extreme_numbers, places_in};
use crate::random_play::{commands, for_all, play, script, script_with_runs};
use crate::testing::Player;
use crate::{GAMES, PUZZLES};

/// Gives the relaunched player, too.
fn assert_survives_a_relaunch(player: &mut Player) -> Player {
    player.engine.pause();
    let mut again = player.relaunched();
    assert_eq!(again.files(), player.files());
    assert_eq!((again.home(), again.engine.trophies()), (player.home(), player.engine.trophies()));
    let look = Action::Tick { ms: 0.0, target: None };
    assert_eq!(again.try_act(look), player.try_act(look));
    again
}

#[test]
fn any_state_that_commands_reach_is_saved_and_loaded_as_it_was() {
    // Signs in a save that play has reached the rare corners.
    let signs = [
        "hopeless",
        "freeShuffle",
        "\"shuffle",
        "\"combo\"",
        "restart",
        "selected",
        "overtime",
        "ranOut",
        "firecrackers",
        "ao5",
        "hinted",
        "rival",
        "borrowed",
        "gapMs",
        "\"ms\"",
    ];
    let mut unseen = BTreeSet::from(signs);
    for game in GAMES {
        for_all(40, script_with_runs(game, 60), |script| {
            play(&mut script.player(), &script.commands, |player, _| {
                assert_survives_a_relaunch(player);
                let save = player.save().to_string();
                unseen.retain(|sign| !save.contains(sign));
            });
        });
    }
    assert!(unseen.is_empty(), "{unseen:?}");
}

/// Random play seldom stops between the target time and the end of the bar.
#[test]
fn a_round_past_its_target_time_is_saved_and_loaded_as_it_was() {
    let mut player = Player::playing(Game::Link, json!({"level": 11}));
    player.tick(46_000.0);
    assert!(player.save().to_string().contains("late"));
    assert_survives_a_relaunch(&mut player);
}

#[test]
fn writing_only_the_parts_that_changed_saves_everything() {
    for game in GAMES {
        for_all(30, script_with_runs(game, 60), |script| {
            let mut disk = BTreeMap::new();
            play(&mut script.player(), &script.commands, |player, _| {
                player.engine.pause();
                for part in player.engine.take_unsaved() {
                    disk.insert(part, player.engine.snapshot_part(part).into_json());
                }
                let mut again = Player { engine: Engine::new(1), game };
                for (&part, json) in &disk {
                    assert!(again.engine.load_part(part, json.clone()).unwrap().is_whole());
                }
                // Less than a step of Guard is not worth a write. Nor is the search of a deal that ended after
                // the player had moved on, which finds the same again.
                let worth_writing = |player: &Player| {
                    let mut files = json!(player.files());
                    for place in places_in(&files) {
                        match files.pointer_mut(&place) {
                            Some(carry) if place.ends_with("/carry") => drop(carry.take()),
                            Some(Value::Object(plans)) if place.ends_with("/plans") => {
                                plans.remove("0");
                            }
                            _ => {}
                        }
                    }
                    files
                };
                assert_eq!(worth_writing(&again), worth_writing(player));
            });
        });
    }
}

#[test]
fn a_loaded_round_goes_on_as_the_saved_one_would() {
    use Action::*;

    const TICK: Action = Tick { ms: 100.0, target: Some([300.0, 500.0]) };
    for game in GAMES {
        let actions = prop::collection::vec(select(&[Undo, Undo, Redo, Hint, Rewind, TICK, TICK][..]), 40);
        for_all(30, (script_with_runs(game, 40), actions), |(script, actions)| {
            let mut player = script.played();
            let mut again = player.relaunched();
            for action in actions {
                assert_eq!(again.try_act(action), player.try_act(action), "{action:?}");
            }
        });
    }
}

#[test]
fn a_damaged_save_is_refused_or_else_can_be_played_on_and_merged() {
    let (mut refused, mut accepted) = (0, 0);
    for game in GAMES {
        let file = prop_oneof![9 => Just(File::Game(game)), 1 => Just(File::Settings)];
        let tries =
            prop::collection::vec((file, prop::collection::vec(damage(), 1..=2), any::<bool>()), 1..80);
        for_all(20, (script_with_runs(game, 40), tries, commands(game, 10)), |(script, tries, commands)| {
            let healthy = script.played();
            for (file, damages, replace) in tries {
                let mut save = healthy.engine.snapshot(file).into_json();
                for damage in damages {
                    damage.apply(&mut save);
                }
                let mut player = Player::new(game);
                if let Err(error) = player.load(file, save) {
                    assert!(
                        matches!(error.kind(), ErrorKind::SaveDamaged | ErrorKind::SaveNewer),
                        "{error:?}"
                    );
                    // What has been salvaged of it must be just as safe.
                    refused += 1;
                } else {
                    accepted += 1;
                }
                let backup = assert_survives_a_relaunch(&mut player);
                play(&mut player, &commands, |_, _| ());
                assert_survives_a_relaunch(&mut player);

                let mut restored = healthy.relaunched();
                restored.merge(backup.engine, replace);
                assert_survives_a_relaunch(&mut restored).open();
            }
        });
    }
    assert!(refused > 500 && accepted > 500, "{refused} refused, {accepted} accepted");
}

#[test]
fn a_damaged_part_costs_nothing_in_the_other_parts() {
    for game in GAMES {
        let parts: Vec<Part> = Part::all().filter(|part| part.file() == File::Game(game)).collect();
        let tries = prop::collection::vec((select(parts.clone()), damage()), 1..30);
        for_all(15, (script_with_runs(game, 40), tries), |(script, tries)| {
            let mut healthy = script.played().engine;
            healthy.pause();
            for (damaged, damage) in tries {
                let mut player = Player::new(game);
                for &part in &parts {
                    let mut json = healthy.snapshot_part(part).into_json();
                    if part == damaged {
                        damage.apply(&mut json);
                    }
                    player.engine.load_part(part, json).ok();
                }
                // The place names a round, and follows the records, so it may change with either.
                for &part in parts[..parts.len() - 1].iter().filter(|&&part| part != damaged) {
                    let [ours, theirs] = [&player.engine, &healthy].map(|engine| {
                        let mut json = engine.snapshot_part(part).into_json();
                        // Damage may raise a record, which a round under way then has to beat.
                        if let Some(Value::Object(round)) = json.get_mut("slot") {
                            round.remove("bestBefore");
                        }
                        json
                    });
                    assert_eq!(ours, theirs, "{} after damage to {}", part.name(), damaged.name());
                }
                player.open();
            }
        });
    }
}

/// Random damage may miss a field, so this goes through them all.
#[test]
fn no_number_in_a_save_can_make_play_overflow() {
    let (extremes, mut tried) = (extreme_numbers(), BTreeSet::new());
    for game in GAMES {
        for_all(24, (script_with_runs(game, 30), commands(game, 16)), |(script, commands)| {
            let save = script.played().save();
            let mut places = places_in(&save);
            places.retain(|place| {
                let field = place.replace(|char: char| char.is_ascii_digit(), "");
                save.pointer(place).unwrap().is_number() && tried.insert((game, field))
            });
            for place in places {
                for extreme in extremes.as_array().unwrap() {
                    let (mut save, mut player) = (save.clone(), Player::new(game));
                    *save.pointer_mut(&place).unwrap() = extreme.clone();
                    if player.load(File::Game(game), save).is_ok() {
                        println!("{place} = {extreme}");
                        player.try_act(Action::Tick { ms: 100.0, target: None }).ok();
                        play(&mut player, &commands, |_, _| ());
                        assert_survives_a_relaunch(&mut player);
                    }
                }
            }
        });
    }
    assert!(tried.len() > 80, "only {} fields", tried.len());
}

#[test]
fn a_mistyped_code_is_refused_or_else_opens_a_round_that_can_be_played() {
    let (mut refused, mut accepted) = (0, 0);
    for game in PUZZLES {
        for_all(900, (script(game, 4), prop::collection::vec(damage(), 1..=2)), |(script, slips)| {
            let mut player = script.player();
            let code = player.look()["code"].as_str().unwrap().to_owned();
            let text = slips.iter().fold(code, |text, slip| slip.mistype(&text));
            let before = player.files();
            let Ok(view) = player.try_start(json!({"code": text})) else {
                assert_eq!(player.files(), before, "{text:?}");
                refused += 1;
                return;
            };
            accepted += 1;
            assert_eq!(player.paste(view["code"].as_str().unwrap()).unwrap()["cells"], view["cells"]);
            play(&mut player, &script.commands, |_, _| ());
            assert_survives_a_relaunch(&mut player);
        });
    }
    assert!(refused > 500 && accepted > 100, "{refused} refused, {accepted} accepted");
}

#[test]
fn restoring_twice_equals_restoring_once() {
    for game in GAMES {
        // Each turn is one device's: it restores the other's backup, and then plays.
        let turns = prop::collection::vec((any::<(bool, bool)>(), script_with_runs(game, 6)), 2..8);
        for_all(60, turns, |turns| {
            let mut devices = [1, 2].map(|seed| Player { engine: Engine::new(seed), game });
            for ((is_first, replace), script) in turns {
                let [ours, theirs] =
                    devices.get_disjoint_mut([is_first, !is_first].map(usize::from)).unwrap();
                ours.merge(theirs.relaunched().engine, replace);
                let once = ours.files();
                ours.merge(theirs.relaunched().engine, replace);
                assert_eq!(ours.files(), once);
                ours.try_start(script.setup).ok();
                play(ours, &script.commands, |_, _| ());
            }
        });
    }
}
