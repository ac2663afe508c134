//! Migrates a game's save from format 1. The settings need no migration.
//!
//! It only adds and renames fields. Whatever is damaged stays so, for the loader to find.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Map, Value, json};

/// In format 1 a round did not save whether it was timed: every round followed the setting *Relaxed*. `relaxed`
/// is that setting.
pub fn migrate(game: &mut Value, relaxed: bool) {
    let counts_moves = game["game"] != "link";
    let slots = game.get_mut("rounds").and_then(Value::as_array_mut).into_iter().flatten();
    for slot in slots.filter_map(Value::as_object_mut) {
        let mut hasher = DefaultHasher::new();
        slot.hash(&mut hasher);
        slot.insert("id".into(), (hasher.finish() as u32).into());
        if let Some(round) = slot.get_mut("round").and_then(Value::as_object_mut)
            && round.contains_key("deal")
        {
            migrate_puzzle(round, counts_moves, relaxed);
        }
    }
}

fn migrate_puzzle(round: &mut Map<String, Value>, counts_moves: bool, relaxed: bool) {
    let mut par = round.remove("par").unwrap_or_default();
    if let Some(three_stars) = par["threeStars"].as_u64() {
        par["twoStars"] = three_stars.saturating_mul(2).into();
    }
    let goal = match round.remove("clock") {
        Some(clock) => {
            round.insert("relaxed".into(), relaxed.into());
            json!({ "time": clock })
        }
        None if counts_moves => json!({ "moves": par }),
        None => json!("noShuffle"),
    };
    round.insert("goal".into(), goal);
    if round.remove("hinted") == Some(true.into()) {
        round.insert("hint".into(), "undecided".into());
    }
    let attempts = round.get_mut("attempts").and_then(Value::as_array_mut).into_iter().flatten();
    for attempt in attempts.filter_map(Value::as_object_mut) {
        if attempt.remove("overtime") == Some(true.into()) {
            attempt.insert("pace".into(), "overtime".into());
        }
    }
}
