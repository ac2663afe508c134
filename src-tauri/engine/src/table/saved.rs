//! A game's save file, and how one from a backup joins what is already here.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Seat, Table};
use crate::error::{Result, check_saved};
use crate::file;
use crate::game::Game;
use crate::play::Play;
use crate::progress::Progress;
use crate::settings::Settings;
use crate::setup::{Origin, Slot};

#[derive(Serialize, Deserialize)]
pub struct SavedTable<S> {
    game: Game,
    progress: Progress,
    current: Option<Slot>,
    rounds: Vec<SavedSeat<S>>,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat<S> {
    origin: Origin,
    round: S,
}

pub fn save<R: Play>(table: &Table<R>) -> SavedTable<R::Saved> {
    let rounds = table.seats.values().map(|seat| SavedSeat { origin: seat.origin, round: seat.round.save() });
    SavedTable {
        game: R::GAME,
        progress: table.progress.clone(),
        current: table.current,
        rounds: rounds.collect(),
    }
}

pub fn load<R: Play>(saved: Value) -> Result<Table<R>> {
    let saved: SavedTable<R::Saved> = file::read(saved)?;
    check_saved(saved.game == R::GAME, "the file is of this game")?;
    check_saved(saved.progress.is_sound(Table::<R>::has_level), "records are of levels that exist")?;
    let mut table = Table { progress: saved.progress, current: saved.current, ..Table::new() };
    for SavedSeat { origin, round } in saved.rounds {
        if let Origin::Level { pack, level } = origin {
            check_saved(Table::<R>::has_level(pack, level), "a round's level exists")?;
        }
        let earlier = table.seats.insert(origin.slot(), Seat { origin, round: R::load(round)? });
        check_saved(earlier.is_none(), "a slot holds one round")?;
    }
    check_saved(table.current.is_none() || table.seat().is_some(), "the current round exists")?;
    Ok(table)
}

pub fn clashes<R: Play>(ours: &Table<R>, theirs: &Table<R>, settings: &Settings) -> bool {
    theirs.seats.iter().any(|(slot, their)| {
        ours.seats.get(slot).is_some_and(|our| {
            our.is_in_play(settings)
                && their.is_in_play(settings)
                && json!(our.round.save()) != json!(their.round.save())
        })
    })
}

/// Only a round that is in play is worth bringing over, and it takes the place of another only if asked to.
pub fn merge<R: Play>(ours: &mut Table<R>, theirs: Table<R>, replace: bool, settings: &Settings) {
    ours.progress.merge(theirs.progress);
    let idle = !ours.seat().is_some_and(|seat| seat.is_in_play(settings));
    for (slot, seat) in theirs.seats {
        let taken = ours.seats.get(&slot).is_some_and(|our| our.is_in_play(settings));
        if seat.is_in_play(settings) && (replace || !taken) {
            ours.seats.insert(slot, seat);
        }
    }
    if idle {
        let in_play = |slot: &Slot| ours.seats.get(slot).is_some_and(|seat| seat.is_in_play(settings));
        ours.current = theirs.current.filter(in_play);
    }
}
