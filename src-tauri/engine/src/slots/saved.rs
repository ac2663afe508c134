//! A game's saves: in parts for the disk, and whole for a backup. Each round and each record loads or fails alone.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::state::{GamePart, GameState, Place, SlotRound};
use super::{Origin, Play};
use crate::basics::custom::is_picture_name;
use crate::basics::error::{Result, check_saved};
use crate::basics::file::{Salvage, Snapshot, read};
use crate::basics::game::{File, Slot};
use crate::progress::{OwnProgress, Records, UncheckedRecords};

pub trait Saving {
    /// Every part that this game can have, in order.
    fn parts(&self) -> Vec<GamePart>;
    fn take_unsaved(&mut self) -> BTreeSet<GamePart>;
    /// Marks every part that holds something as unsaved, so that the next write includes it.
    fn mark_unsaved(&mut self);

    fn snapshot_part(&self, part: GamePart) -> Snapshot;
    /// Records are merged with those here. A round or a `Place` replaces the one here.
    fn load_part(&mut self, part: GamePart, json: Value) -> Result<Salvage>;

    fn snapshot(&self) -> Snapshot;
    /// Takes what is sound of a whole game. Its records are merged, and its rounds replace none that has been played in.
    fn load(&mut self, json: Value) -> Result<Salvage>;
}

#[derive(Serialize, Deserialize)]
struct RecordsFile<L, O> {
    levels: L,
    own: Option<O>,
}

#[derive(Serialize, Deserialize)]
struct DailiesFile<D, T> {
    dailies: D,
    tried: Option<T>,
}

#[derive(Serialize, Deserialize)]
struct RoundFile<S> {
    /// Always present, and null for an empty slot.
    #[serde(deserialize_with = "Option::deserialize", bound(deserialize = "S: Deserialize<'de>"))]
    slot: Option<SlotRound<S>>,
}

/// A whole game. The place and the records share `progress`, pack by pack, as they did in format 1.
#[derive(Serialize, Deserialize)]
struct WholeFile<R> {
    progress: Value,
    #[serde(default)]
    current: Value,
    rounds: R,
}

impl<R: Play> Saving for GameState<R> {
    fn parts(&self) -> Vec<GamePart> {
        let slots = R::PACKS.iter().map(|&(pack, _)| Slot::Pack(pack)).chain([Slot::Daily, Slot::Custom]);
        let parts = slots.chain(R::RUN).map(GamePart::Round).chain([
            GamePart::Records,
            GamePart::Dailies,
            GamePart::Place,
        ]);
        parts.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn take_unsaved(&mut self) -> BTreeSet<GamePart> {
        std::mem::take(&mut self.unsaved)
    }

    fn mark_unsaved(&mut self) {
        let rounds = self.slots.keys().copied().map(GamePart::Round);
        self.unsaved.extend(rounds.chain([GamePart::Records, GamePart::Dailies, GamePart::Place]));
    }

    fn snapshot_part(&self, part: GamePart) -> Snapshot {
        let file = File::Game(R::GAME);
        match part {
            GamePart::Records => Snapshot::of(
                file,
                RecordsFile {
                    levels: self.records.all_levels().clone(),
                    own: Some(self.records.own.clone()),
                },
            ),
            GamePart::Dailies => Snapshot::of(
                file,
                DailiesFile {
                    dailies: self.records.dailies().clone(),
                    tried: Some(self.records.tried().clone()),
                },
            ),
            GamePart::Round(slot) => {
                Snapshot::of(file, RoundFile { slot: self.slots.get(&slot).map(save_round) })
            }
            GamePart::Place => Snapshot::of(file, self.place.clone()),
        }
    }

    fn load_part(&mut self, part: GamePart, json: Value) -> Result<Salvage> {
        let mut salvage = Salvage::default();
        match part {
            GamePart::Records => {
                let RecordsFile::<Map<_, _>, Value> { levels, own } = read(json)?;
                let saved = UncheckedRecords {
                    levels: levels.into(),
                    dailies: json!({}),
                    tried: Value::Null,
                    own: own.into(),
                };
                self.load_records(Records::salvage(saved, Self::has_level, &mut salvage.lost_records));
            }
            GamePart::Dailies => {
                let DailiesFile::<Map<_, _>, Value> { dailies, tried } = read(json)?;
                let saved = UncheckedRecords {
                    levels: json!({}),
                    dailies: dailies.into(),
                    tried: tried.into(),
                    own: Value::Null,
                };
                self.load_records(Records::salvage(saved, Self::has_level, &mut salvage.lost_records));
            }
            GamePart::Round(slot) => {
                if let Some(saved) = read::<RoundFile<R::Saved>>(json)?.slot {
                    check_saved(saved.origin.slot() == slot, "the round belongs in this slot")?;
                    self.slots.insert(slot, Self::load_round(saved)?);
                }
            }
            GamePart::Place => {
                self.load_place(read(json)?)?;
                // The place is written last, so a kill may have left it at a level that has just been won.
                for &(pack, _) in R::PACKS {
                    let round = self.slots.get(&Slot::Pack(pack));
                    if round.and_then(|round| round.origin.level()) == Some((pack, self.level(pack))) {
                        self.move_past_win(Slot::Pack(pack));
                    }
                }
            }
        }
        Ok(salvage)
    }

    fn snapshot(&self) -> Snapshot {
        let pack = |&(pack, _): &_| {
            (pack, json!({ "level": self.place.levels.get(&pack), "records": self.records.levels(pack) }))
        };
        let mut progress = json!(Place { current: None, ..self.place.clone() });
        if let Some(fields) = progress.as_object_mut() {
            fields.remove("levels");
        }
        progress["packs"] = json!(R::PACKS.iter().map(pack).collect::<BTreeMap<_, _>>());
        progress["dailies"] = json!(self.records.dailies());
        progress["tried"] = json!(self.records.tried());
        progress["own"] = json!(self.records.own);
        let rounds: Vec<_> = self.slots.values().map(save_round).collect();
        Snapshot::of(File::Game(R::GAME), WholeFile { progress, current: json!(self.place.current), rounds })
    }

    fn load(&mut self, json: Value) -> Result<Salvage> {
        let is_format_1 = json["version"] == 1;
        let WholeFile::<Value> { mut progress, current, rounds } = read(json)?;
        check_saved(progress.is_object(), "a game has progress")?;
        let mut salvage = Salvage::default();
        let by_pack = |field: &str| -> Value {
            let packs = progress["packs"]
                .as_object()
                .map(|packs| packs.iter().map(|(pack, both)| (pack.clone(), both[field].clone())));
            packs.map_or(Value::Null, |packs| {
                packs.filter(|(_, value)| field != "level" || !value.is_null()).collect()
            })
        };
        let (levels, records) = (by_pack("level"), by_pack("records"));
        let (dailies, own) = (progress["dailies"].take(), progress["own"].take());
        let saved = UncheckedRecords { levels: records, dailies, tried: progress["tried"].take(), own };
        let mut records = Records::salvage(saved, Self::has_level, &mut salvage.lost_records);
        if is_format_1 {
            records.own = OwnProgress::of_format_1(&records);
        }
        self.load_records(records);

        let mut seen = BTreeSet::new();
        for saved in read::<Vec<Value>>(rounds).unwrap_or_else(|_| vec![Value::Null]) {
            match read(saved).and_then(Self::load_round) {
                Ok(entry) if seen.insert(entry.origin.slot()) => {
                    let slot = entry.origin.slot();
                    let is_taken = self.slots.get(&slot).is_some_and(|here| here.round.standing().begun);
                    let dropped = if is_taken { Some(entry) } else { self.slots.insert(slot, entry) };
                    self.note_dropped(dropped);
                }
                _ => salvage.lost_rounds += 1,
            }
        }
        // Format 1 did not note the record that a round has to beat.
        for slot in seen {
            if self.slots.get(&slot).is_some_and(|entry| entry.best_before.is_none()) {
                self.raise_best_to_beat(slot);
            }
        }

        (progress["levels"], progress["current"]) = (levels, current);
        let names_a_round = !progress["current"].is_null();
        salvage.lost_place = read(progress).and_then(|place| self.load_place(place)).is_err()
            || names_a_round && self.current().is_none() && salvage.lost_rounds == 0;
        Ok(salvage)
    }
}

fn save_round<R: Play>(entry: &SlotRound<R>) -> SlotRound<R::Saved> {
    SlotRound {
        id: entry.id,
        origin: entry.origin.clone(),
        best_before: entry.best_before,
        brought: entry.brought.clone(),
        clean: entry.clean,
        round: entry.round.save(),
    }
}

impl<R: Play> GameState<R> {
    fn load_records(&mut self, records: Records<R::Progress>) {
        let had_levels = !self.records.all_levels().is_empty();
        let had_dailies = !self.records.dailies().is_empty() || !self.records.tried().is_empty();
        let risen = self.merge_records(records);
        // If a second copy of a file adds to the first, they differ, so the merged records are written again.
        self.unsaved
            .extend(risen.filter(|&part| if part == GamePart::Dailies { had_dailies } else { had_levels }));
    }

    fn load_round(saved: SlotRound<R::Saved>) -> Result<SlotRound<R>> {
        let SlotRound { id, origin, best_before, brought, clean, round } = saved;
        let exists = origin.level().is_none_or(|(pack, level)| Self::has_level(pack, level));
        check_saved(exists, "a round's level exists")?;
        let round = R::load(round)?;
        let run_slot = matches!(origin, Origin::Run(_)).then(|| origin.slot());
        check_saved(run_slot == R::RUN.filter(|_| round.is_run()), "a run is in its own slot")?;
        Ok(SlotRound { id, origin, best_before, brought, clean, round })
    }

    fn load_place(&mut self, mut place: Place) -> Result<()> {
        let levels_exist = place.levels.iter().all(|(&pack, &level)| Self::has_level(pack, level));
        check_saved(levels_exist && Self::has_level(place.pack, 1), "the current level exists")?;
        check_saved(place.last_picture.as_deref().is_none_or(is_picture_name), "the picture has a name")?;
        place.current.take_if(|slot| !self.slots.contains_key(slot));
        self.place = place;
        Ok(())
    }
}
