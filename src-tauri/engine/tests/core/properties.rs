//! Whatever arrives, nothing panics, and whatever is reached can be saved and loaded.
//!
//! `SOAK=10 cargo test -p dimsum-engine --test core properties` tries ten times as many seeds.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use dimsum_engine::{Action, ErrorKind, File, Game};
use serde_json::json;

use crate::chance::{Chance, list_places};
use crate::testing::Player;
use crate::{GAMES, PUZZLES};

/// Runs `case` with each seed, on a player who has just started a round, and names the seed that fails.
fn for_seeds(games: &[Game], seeds: u64, mut case: impl FnMut(Player, &mut Chance)) {
    let soak = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    for &game in games {
        for seed in 0..seeds * soak {
            let passed = catch_unwind(AssertUnwindSafe(|| {
                let mut chance = Chance::new(seed);
                case(Player::playing(game, chance.setup(game)), &mut chance);
            }));
            assert!(passed.is_ok(), "{game:?} failed with seed {seed}");
        }
    }
}

fn play(player: &mut Player, chance: &mut Chance, commands: usize) {
    for _ in 0..commands {
        chance.command(player);
    }
}

/// Gives the relaunched player, too.
fn assert_survives_a_relaunch(player: &mut Player) -> Player {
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
    let signs =
        ["hopeless", "freeShuffle", "\"shuffle", "\"combo\"", "restart", "selected", "overtime", "\"ms\""];
    let mut unseen = BTreeSet::from(signs);
    for_seeds(&GAMES, 30, |mut player, chance| {
        for _ in 0..60 {
            chance.command(&mut player);
            assert_survives_a_relaunch(&mut player);
            let save = player.save().to_string();
            unseen.retain(|sign| !save.contains(sign));
        }
    });
    assert!(unseen.is_empty(), "{unseen:?}");
}

#[test]
fn a_loaded_round_goes_on_as_the_saved_one_would() {
    use Action::*;

    for_seeds(&GAMES, 30, |mut player, chance| {
        play(&mut player, chance, 40);
        let mut again = player.relaunched();
        let tick = Tick { ms: 100.0, target: Some([300.0, 500.0]) };
        for _ in 0..40 {
            let action = chance.pick(&[Undo, Undo, Redo, Hint, Rewind, tick, tick]);
            assert_eq!(again.try_act(action), player.try_act(action), "{action:?}");
        }
    });
}

#[test]
fn a_damaged_save_is_refused_whole_or_else_can_be_played_on_and_merged() {
    let (mut refused, mut accepted) = (0, 0);
    for_seeds(&GAMES, 20, |mut healthy, chance| {
        play(&mut healthy, chance, 40);
        for _ in 0..40 {
            let game = File::Game(healthy.game);
            let file = chance.pick(&[[game; 9].as_slice(), &[File::Settings]].concat());
            let mut save = healthy.engine.snapshot(file).into_json();
            for _ in 0..chance.pick(&[1, 1, 2]) {
                chance.damage(&mut save);
            }
            let mut player = Player::new(healthy.game);
            let untouched = player.files();
            if let Err(error) = player.engine.load(file, save) {
                assert!(matches!(error.kind(), ErrorKind::SaveDamaged | ErrorKind::SaveNewer), "{error:?}");
                assert_eq!(player.files(), untouched);
                refused += 1;
                continue;
            }
            accepted += 1;
            let backup = assert_survives_a_relaunch(&mut player);
            play(&mut player, chance, 8);
            assert_survives_a_relaunch(&mut player);

            let mut restored = healthy.relaunched();
            restored.engine.clashes_with(&backup.engine);
            restored.engine.merge(backup.engine, chance.pick(&[false, true]));
            assert_survives_a_relaunch(&mut restored).open();
        }
    });
    assert!(refused > 500 && accepted > 500, "{refused} refused, {accepted} accepted");
}

/// Random damage may miss a field, so this goes through them all.
#[test]
fn no_number_in_a_save_can_make_play_overflow() {
    let extremes = json!([0, -1, 255, 65_535, i32::MIN, i32::MAX, u32::MAX, i64::MAX, u64::MAX, 1e15 - 1.0]);
    let mut tried = BTreeSet::new();
    for_seeds(&GAMES, 24, |mut healthy, chance| {
        play(&mut healthy, chance, 30);
        let (game, save, mut places) = (healthy.game, healthy.save(), Vec::new());
        list_places(&save, "", &mut places);
        places.retain(|place| {
            let field = place.replace(|char: char| char.is_ascii_digit(), "");
            save.pointer(place).unwrap().is_number() && tried.insert((game, field))
        });
        for (place, extreme) in places
            .iter()
            .flat_map(|place| extremes.as_array().unwrap().iter().map(move |extreme| (place, extreme)))
        {
            let (mut save, mut player) = (save.clone(), Player::new(game));
            *save.pointer_mut(place).unwrap() = extreme.clone();
            if player.engine.load(File::Game(game), save).is_ok() {
                println!("{place} = {extreme}");
                player.try_act(Action::Tick { ms: 100.0, target: None }).ok();
                play(&mut player, chance, 12);
                assert_survives_a_relaunch(&mut player);
            }
        }
    });
    assert!(tried.len() > 80, "only {} fields", tried.len());
}

#[test]
fn a_mistyped_code_is_refused_or_else_opens_a_round_that_can_be_played() {
    let (mut refused, mut accepted) = (0, 0);
    for_seeds(&PUZZLES, 30, |mut player, chance| {
        let code = player.look()["code"].take();
        for _ in 0..30 {
            let mut text = chance.mistype(code.as_str().unwrap());
            if chance.pick(&[false, true]) {
                text = chance.mistype(&text);
            }
            let before = player.files();
            let Ok(view) = player.try_start(json!({"code": text})) else {
                assert_eq!(player.files(), before, "{text:?}");
                refused += 1;
                continue;
            };
            accepted += 1;
            assert_eq!(player.paste(view["code"].as_str().unwrap()).unwrap()["cells"], view["cells"]);
            play(&mut player, chance, 4);
            assert_survives_a_relaunch(&mut player);
        }
    });
    assert!(refused > 500 && accepted > 100, "{refused} refused, {accepted} accepted");
}
