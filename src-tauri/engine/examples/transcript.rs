//! Prints the engine's answers to a fixed script, which `scripts/check-arm` compares across processors.
//!
//! Each line is a label, a tab and a view's JSON. The label's first word is the kind of answer.

#[path = "../src/testing/player.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod player;

use chrono::NaiveDate;
use dimsum_engine::{Action, Answer, Engine, Error, ErrorKind, File, Game, Pack, Part};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::player::Player;

/// Five weeks over a new year, because a daily depends on its weekday as well as its date.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 14).unwrap();
const DAYS: usize = 35;

/// A tick of no whole number of steps, so that a fraction is carried from each to the next.
const TICK_MS: f64 = 71.3;
/// A run of Guard that is not over sooner is cut off after about ten minutes.
const MOST_TICKS: usize = 8400;
const RACE_TICKS: usize = 100;

fn main() {
    for &game in Game::VARIANTS {
        for &pack in Pack::VARIANTS {
            print_levels(game, pack);
        }
        for day in FIRST_DAY.iter_days().take(DAYS) {
            print_round(game, "daily", &day.to_string(), json!({"daily": day}));
        }
    }
    print_guard_run("classic", json!({"level": 1}));
    print_guard_run("daily", json!({"daily": FIRST_DAY}));
    // The script loses within ten waves, so it meets the later bosses by starting near them.
    for wave in [1, 6, 11, 16, 21] {
        print_guard_run(&format!("feast from wave {wave}"), json!({"pack": "feast", "level": wave}));
    }
}

/// Prints nothing for a pack that the game does not have.
fn print_levels(game: Game, pack: Pack) {
    let levels = Engine::new(0).levels(game, Some(pack), None).map_or(0, |levels| levels.len());
    if pack == Pack::Endless && levels > 0 {
        for level in (1..=70).chain(99_970..=99_999) {
            for portion in ["small", "medium", "large"] {
                let setup = json!({"pack": pack, "level": level, "portion": portion});
                print_round(game, "level", &format!("{pack:?} {level} {portion}"), setup);
            }
        }
        return;
    }
    for level in 1..=levels {
        print_round(game, "level", &format!("{pack:?} {level}"), json!({"pack": pack, "level": level}));
    }
}

/// Prints a new player's deal and, in a puzzle, its first hint.
fn print_round(game: Game, kind: &str, name: &str, setup: Value) {
    let mut player = Player::new(game);
    println!("{kind} {game:?} {name}\t{}", player.start(setup));
    if game != Game::Guard {
        println!("hint {game:?} {name}\t{}", player.act(Action::Hint));
    }
}

fn print_guard_run(name: &str, setup: Value) {
    let mut player = Player::new(Game::Guard);
    let mut view = player.start(setup);
    for tick in 1..=MOST_TICKS {
        let frame = player.act(Action::Tick { ms: TICK_MS, target: target(&view) });
        println!("tick {tick} of Guard's {name}\t{frame}");
        view.as_object_mut().unwrap().extend(frame.as_object().unwrap().clone());
        if view["status"] != "playing" {
            print_race(&mut player, name);
            break;
        }
    }
}

/// Prints the challenge of a run that is over, and the first seconds of the race that it opens.
fn print_race(player: &mut Player, name: &str) {
    let code = player.engine.challenge(player.game, Some("陈 Ann".into()), None).unwrap();
    println!("challenge of Guard's {name}\t{}", json!({"code": code}));
    player.start(json!({"code": code}));
    for tick in 1..=RACE_TICKS {
        println!("tick {tick} of the race of Guard's {name}\t{}", player.tick(TICK_MS));
    }
}

/// A treat if one is on offer, or else the hungry walker that is nearest to the ward.
fn target(view: &Value) -> Option<[f64; 2]> {
    let number = |value: &Value| value.as_f64().unwrap();
    let place = |values: &[Value]| [number(&values[0]), number(&values[1])];
    if let Some(treat) = view["treats"]["offered"][0]["at"].as_array() {
        return Some(place(treat));
    }
    let field = &view["field"];
    let ward = [number(&field["width"]) / 2.0, number(&field["height"]) / 2.0];
    let is_hungry = |walker: &&[Value]| {
        matches!(field["states"][number(&walker[2]) as usize].as_str(), Some("walking" | "biting"))
    };
    let walkers = view["walkers"].as_array().unwrap().chunks(number(&view["stride"]) as usize);
    // Whole numbers, so that the script itself cannot differ between processors.
    let remoteness = |[x, y]: &[f64; 2]| ((x - ward[0]) as i64).pow(2) + ((y - ward[1]) as i64).pow(2);
    walkers.filter(is_hungry).map(place).min_by_key(remoteness)
}
