//! A game's saves: in parts for the disk, and whole for a backup. Each round and each record loads or fails alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::place::Place;
use super::state::{GamePart, GameState, SlotRound};
use crate::basics::custom::is_picture_name;
use crate::basics::error::{Result, check_saved};
use crate::basics::file::{Json, Salvage, Snapshot, VERSION, read, read_sound};
use crate::basics::game::{File, Pack, Slot};
use crate::progress::SavedRecords;

/// The records of dailies grow for ever, so they are copied under the lock and turned into JSON after it.
#[derive(Serialize)]
struct DailiesFile<D, T> {
    dailies: D,
    tried: T,
}

/// `R` is a round, and `W` a waiting one, which loads or fails alone.
#[derive(Serialize, Deserialize)]
struct RoundFile<R, W> {
    /// Always present, and null for an empty slot.
    #[serde(deserialize_with = "Option::deserialize", bound(deserialize = "R: Deserialize<'de>"))]
    slot: Option<R>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<W>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    ended: Value,
}

/// A whole game. The place and the records share `progress`, pack by pack, as they did in format 1.
#[derive(Serialize, Deserialize)]
struct WholeFile<R, W> {
    progress: Value,
    #[serde(default)]
    current: Value,
    rounds: R,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<W>,
    #[serde(default)]
    ended: Value,
}

fn save_round(entry: &SlotRound) -> SlotRound<Json> {
    entry.with(entry.round.save())
}

/// Writing.
impl GameState {
    /// Every part that this game can have, in order.
    pub fn parts(&self) -> BTreeSet<GamePart> {
        let rounds = self.catalogue.slots().map(GamePart::Round);
        let endless = self.catalogue.has_level(Pack::Endless, 1).then_some(GamePart::EndlessRecords);
        rounds.chain(endless).chain([GamePart::Records, GamePart::Dailies, GamePart::Place]).collect()
    }

    pub fn take_unsaved(&mut self) -> BTreeSet<GamePart> {
        self.collect_unsaved();
        std::mem::take(&mut self.unsaved)
    }

    fn collect_unsaved(&mut self) {
        for (unsaved, part) in [
            (&mut self.records.levels_unsaved, GamePart::Records),
            (&mut self.records.endless_unsaved, GamePart::EndlessRecords),
            (&mut self.records.dailies_unsaved, GamePart::Dailies),
        ] {
            self.unsaved.extend(std::mem::take(unsaved).then_some(part));
        }
    }

    pub fn snapshot_part(&self, part: GamePart) -> Snapshot {
        let (file, records) = (File::Game(self.catalogue.game), &self.records);
        match part {
            GamePart::Records => {
                Snapshot::of(file, json!({ "levels": records.saved_levels(), "own": records.own.to_saved() }))
            }
            GamePart::EndlessRecords => {
                Snapshot::of(file, json!({ "levels": { "endless": records.saved_pack(Pack::Endless) } }))
            }
            GamePart::Dailies => Snapshot::of(
                file,
                DailiesFile { dailies: records.dailies().clone(), tried: records.tried().clone() },
            ),
            GamePart::Round(slot) => {
                let waiting = self.waiting.iter().filter(|entry| entry.origin.slot() == slot);
                let (waiting, ended) = (waiting.map(save_round).collect(), json!(self.ended.get(&slot)));
                Snapshot::of(file, RoundFile { slot: self.slots.get(&slot).map(save_round), waiting, ended })
            }
            GamePart::Place => Snapshot::of(file, self.place.clone()),
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        let pack = |&(pack, _): &_| {
            (pack, json!({ "level": self.place.levels.get(&pack), "records": self.records.saved_pack(pack) }))
        };
        let mut progress = json!(Place { current: None, ..self.place.clone() });
        if let Some(fields) = progress.as_object_mut() {
            fields.remove("levels");
        }
        progress["packs"] = json!(self.catalogue.packs.iter().map(pack).collect::<BTreeMap<_, _>>());
        progress["dailies"] = json!(self.records.dailies());
        progress["tried"] = json!(self.records.tried());
        progress["own"] = self.records.own.to_saved();
        let rounds: Vec<_> = self.slots.values().map(save_round).collect();
        let waiting = self.waiting.iter().map(save_round).collect();
        let (current, ended) = (json!(self.place.current), json!(self.ended));
        Snapshot::of(File::Game(self.catalogue.game), WholeFile { progress, current, rounds, waiting, ended })
    }
}

/// Loading. What is sound of a file is read into a new game, which is then merged with this one.
impl GameState {
    pub fn load_part(&mut self, part: GamePart, json: Value) -> Result<Salvage> {
        let (is_old, mut saved) = (json["version"] != VERSION, Self::new(self.catalogue));
        let was_blank = self.snapshot_part(part).into_json() == saved.snapshot_part(part).into_json();
        let salvage = saved.read_part(part, json)?;
        self.merge(saved, None);
        self.collect_unsaved();
        if is_old {
            self.unsaved.insert(part);
        } else if was_blank {
            // What is here now is just what the file holds.
            self.unsaved.remove(&part);
        }
        // The place is written last, so a kill may have left it at a level that has just been won.
        for &(pack, _) in self.catalogue.packs.iter().filter(|_| part == GamePart::Place) {
            let level = self.slots.get(&Slot::Pack(pack)).and_then(|round| round.origin.level());
            if level.is_some_and(|(_, level)| self.place.levels.get(&pack) == Some(&level)) {
                self.move_past_win(Slot::Pack(pack));
            }
        }
        Ok(salvage)
    }

    /// Loads a backup's game, or a file of format 1. All that it holds is then still to be saved in parts.
    pub fn load_whole(&mut self, json: Value) -> Result<Salvage> {
        let mut saved = Self::new(self.catalogue);
        let salvage = saved.read_whole(json)?;
        self.unsaved.extend(saved.slots.keys().copied().map(GamePart::Round));
        self.unsaved.extend([GamePart::Records, GamePart::Dailies, GamePart::Place]);
        self.merge(saved, None);
        Ok(salvage)
    }

    fn read_part(&mut self, part: GamePart, json: Value) -> Result<Salvage> {
        let mut salvage = Salvage::default();
        match part {
            GamePart::Records | GamePart::EndlessRecords | GamePart::Dailies => {
                let field = if part == GamePart::Dailies { "dailies" } else { "levels" };
                check_saved(json[field].is_object(), "the file has its records")?;
                salvage.lost_records = self.read_records(read(json)?);
            }
            GamePart::Round(slot) => {
                let RoundFile::<Value, Value> { slot: saved, waiting, ended } = read(json)?;
                if let Some(mut entry) = saved.map(|saved| self.read_round(saved)).transpose()? {
                    check_saved(entry.origin.slot() == slot, "the round belongs in this slot")?;
                    // A file that says that its clock is running was left by a kill.
                    entry.round.stop_clock(true);
                    self.slots.insert(slot, entry);
                }
                self.waiting = self.read_rounds(waiting, &mut salvage);
                self.ended.insert(slot, read_sound(ended, &mut 0));
            }
            GamePart::Place => self.read_place(json)?,
        }
        Ok(salvage)
    }

    fn read_whole(&mut self, json: Value) -> Result<Salvage> {
        let is_format_1 = json["version"] == 1;
        let WholeFile::<Value, Value> { mut progress, current, rounds, waiting, ended } = read(json)?;
        check_saved(progress.is_object(), "a game has progress")?;
        let by_pack = |field: &str| -> Value {
            let packs = progress["packs"]
                .as_object()
                .map(|packs| packs.iter().map(|(pack, both)| (pack.clone(), both[field].clone())));
            packs.map_or(json!([]), |packs| {
                packs.filter(|(_, value)| field != "level" || !value.is_null()).collect()
            })
        };
        let (levels, records) = (by_pack("level"), by_pack("records"));
        let [dailies, tried, own] = ["dailies", "tried", "own"].map(|field| progress[field].take());
        let lost_records = self.read_records(SavedRecords { levels: records, dailies, tried, own });
        let mut salvage = Salvage { lost_records, ..Salvage::default() };
        if is_format_1 {
            (self.catalogue.migrate_format_1)(&mut self.records);
        }

        for entry in self.read_rounds(read(rounds).unwrap_or_else(|_| vec![Value::Null]), &mut salvage) {
            salvage.lost_rounds += usize::from(self.slots.insert(entry.origin.slot(), entry).is_some());
        }
        self.waiting = self.read_rounds(waiting, &mut salvage);
        self.ended = read_sound(ended, &mut 0);

        (progress["levels"], progress["current"]) = (levels, current);
        salvage.lost_place = self.read_place(progress).is_err()
            || self.place.current.is_some() && self.current().is_none() && salvage.lost_rounds == 0;
        Ok(salvage)
    }

    /// Gives how many were damaged.
    fn read_records(&mut self, saved: SavedRecords) -> usize {
        self.records.load(saved, |pack, level| self.catalogue.has_level(pack, level))
    }

    fn read_rounds(&self, saved: Vec<Value>, salvage: &mut Salvage) -> Vec<SlotRound> {
        let rounds = saved.into_iter().map(|saved| self.read_round(saved));
        rounds.filter_map(|entry| entry.inspect_err(|_| salvage.lost_rounds += 1).ok()).collect()
    }

    fn read_round(&self, saved: Value) -> Result<SlotRound> {
        let mut saved: SlotRound<Value> = read(saved)?;
        let exists = saved.origin.level().is_none_or(|(pack, level)| self.catalogue.has_level(pack, level));
        check_saved(exists, "a round's level exists")?;
        let is_endless = matches!(saved.origin.level(), Some((Pack::Endless, _)));
        check_saved(is_endless == saved.origin.portion().is_some(), "only Endless has portions")?;
        check_saved(
            self.catalogue.slots().any(|slot| slot == saved.origin.slot()),
            "the game has this slot",
        )?;
        check_saved(saved.pace.is_sound(), "a pace has few samples, with time between them")?;
        let round = (self.catalogue.load)(&saved.origin, saved.round.take())?;
        Ok(saved.with(round))
    }

    fn read_place(&mut self, json: Value) -> Result<()> {
        let place: Place = read(json)?;
        let levels_exist = place.levels.iter().all(|(&pack, &level)| self.catalogue.has_level(pack, level));
        check_saved(levels_exist && self.catalogue.has_level(place.pack, 1), "the current level exists")?;
        check_saved(place.last_picture.as_deref().is_none_or(is_picture_name), "the picture has a name")?;
        self.place = place;
        Ok(())
    }
}
