//! Saving, loading and restoring. `docs/saves.md` describes the files.
//!
//! The disk has small [`Part`]s, so that a move rewrites little and one fault costs only itself.
//! A backup has whole [`File`]s, one for each game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::VariantArray;

use super::Engine;
use crate::basics::error::Result;
use crate::basics::file::{self, Salvage, Snapshot};
use crate::basics::format_1;
use crate::basics::game::{File, Game, Slot};
use crate::basics::settings::Preferences;
use crate::games;
use crate::progress::Dishes;
use crate::slots::{Conflict, GamePart, GameState, Urgency};

/// One file on disk. Parts are loaded and written in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part(Option<(Game, GamePart)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    Settings,
    /// Records only rise, so every copy that can be read is worth loading.
    Records,
    Round,
    /// A game's current level and round. In format 1 this file held the whole game.
    Main,
}

impl Part {
    const SETTINGS: Self = Self(None);

    pub fn all() -> impl Iterator<Item = Self> {
        let of_game = |&game| {
            GameState::new(games::catalogue(game))
                .parts()
                .into_iter()
                .map(move |part| Self(Some((game, part))))
        };
        [Self::SETTINGS].into_iter().chain(Game::VARIANTS.iter().flat_map(of_game))
    }

    /// The file's name, without an extension.
    pub fn name(self) -> String {
        let suffix = match self.0 {
            None | Some((_, GamePart::Place)) => return self.file().name().into(),
            Some((_, GamePart::Records)) => "records",
            Some((_, GamePart::EndlessRecords)) => "endless-records",
            Some((_, GamePart::Dailies)) => "daily-records",
            Some((_, GamePart::Round(slot))) => slot.name(),
        };
        format!("{}-{suffix}", self.file().name())
    }

    pub fn file(self) -> File {
        self.0.map_or(File::Settings, |(game, _)| File::Game(game))
    }

    pub fn kind(self) -> PartKind {
        match self.0 {
            None => PartKind::Settings,
            Some((_, GamePart::Records | GamePart::EndlessRecords | GamePart::Dailies)) => PartKind::Records,
            Some((_, GamePart::Round(_))) => PartKind::Round,
            Some((_, GamePart::Place)) => PartKind::Main,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SettingsFile {
    #[serde(flatten)]
    preferences: Preferences,
    /// The game last played, and those before it.
    resume: Option<Game>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Game>,
    /// The settings are written before a win's record, so a kill cannot save the win and lose the note that its
    /// dish is still to be served.
    #[serde(skip_serializing_if = "Dishes::is_empty")]
    unseen_dishes: Dishes,
}

/// Format 1 has no `chosen`. There, the settings that differ from their defaults were chosen.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct UncheckedSettings {
    settings: Map<String, Value>,
    #[serde(default)]
    chosen: Value,
    #[serde(default)]
    resume: Value,
    #[serde(default)]
    earlier: Value,
    #[serde(default)]
    unseen_dishes: Value,
}

/// Whole files.
impl Engine {
    /// How soon the changes since the last call should be saved.
    pub fn take_urgency(&mut self) -> Urgency {
        std::mem::take(&mut self.urgency)
    }

    pub fn snapshot(&self, file: File) -> Snapshot {
        match file {
            File::Game(game) => self.games[&game].snapshot(),
            File::Settings => Snapshot::of(
                file,
                SettingsFile {
                    preferences: self.preferences.clone(),
                    resume: self.recent.first().copied(),
                    earlier: self.recent.iter().skip(1).copied().collect(),
                    unseen_dishes: self.unseen_dishes.clone(),
                },
            ),
        }
    }

    /// Adds what is sound of a whole file to what is here. The settings must come before the games.
    pub fn load_whole(&mut self, file: File, mut json: Value) -> Result<Salvage> {
        let version = file::version_of(file, &json)?;
        let File::Game(game) = file else { return self.load_settings(json) };
        if version == 1 {
            format_1::migrate(&mut json, self.preferences.settings.relaxed);
        }
        self.state_mut(game).load_whole(json)
    }

    fn load_settings(&mut self, json: Value) -> Result<Salvage> {
        let UncheckedSettings { settings, chosen, resume, earlier, unseen_dishes } = file::read(json)?;
        let (saved, lost_settings) =
            Preferences::salvage(settings, &file::read::<Vec<_>>(chosen).unwrap_or_default());
        let resume = file::read::<Option<Game>>(resume);
        self.preferences.merge(&saved);
        self.unseen_dishes.add(&file::read(unseen_dishes).unwrap_or_default());
        self.add_earlier(resume.iter().flatten().copied().chain(file::read_sound::<Vec<_>>(earlier, &mut 0)));
        Ok(Salvage { lost_settings, lost_place: resume.is_err(), ..Salvage::default() })
    }

    fn add_earlier(&mut self, games: impl IntoIterator<Item = Game>) {
        for game in games {
            if !self.recent.contains(&game) {
                self.recent.push(game);
            }
        }
    }
}

/// Parts, for the shell's saver.
impl Engine {
    pub fn take_unsaved(&mut self) -> BTreeSet<Part> {
        let settings = std::mem::take(&mut self.settings_unsaved).then_some(Part::SETTINGS);
        let games = self.games.iter_mut().flat_map(|(&game, state)| {
            state.take_unsaved().into_iter().map(move |part| Part(Some((game, part))))
        });
        games.chain(settings).collect()
    }

    pub fn snapshot_part(&self, part: Part) -> Snapshot {
        match part.0 {
            Some((game, part)) => self.games[&game].snapshot_part(part),
            None => self.snapshot(File::Settings),
        }
    }

    /// Merges what is sound of a part with what is here, or refuses it if nothing is.
    ///
    /// What is here counts as the later play: its settings stay, and so do its rounds, while others wait. A part of
    /// an older format marks all that it held as unsaved, so the next write is its migration.
    pub fn load_part(&mut self, part: Part, json: Value) -> Result<Salvage> {
        let version = file::version_of(part.file(), &json)?;
        match part.0 {
            None => self.load_settings(json).inspect(|_| self.settings_unsaved |= version < file::VERSION),
            Some((_, GamePart::Place)) if version == 1 => self.load_whole(part.file(), json),
            Some((game, part)) => self.state_mut(game).load_part(part, json),
        }
    }

    /// Whether a part claims a newer format but is whole in this one, as when damage has changed only that number.
    pub fn is_only_renumbered(part: Part, json: &Value) -> bool {
        json["version"].as_u64() > Some(file::VERSION) && {
            let mut json = json.clone();
            json["version"] = file::VERSION.into();
            Self::new(0).load_part(part, json).is_ok_and(|lost| lost.is_whole())
        }
    }

    /// Settles the rounds that a merge had to keep waiting. `choice` answers the last conflict, by whether to take
    /// the round that was found. Gives the next conflict. No round may be on screen.
    pub fn found_rounds(&mut self, choice: Option<(Game, Slot, bool)>) -> Option<Conflict> {
        if let Some((game, slot, take)) = choice {
            self.state_mut(game).choose_waiting(slot, take);
        }
        self.changed(Urgency::Now);
        self.games.values_mut().find_map(GameState::admit_waiting)
    }
}

/// Restoring a backup, which only ever adds.
impl Engine {
    pub fn conflicts_with(&self, backup: &Self) -> Vec<Conflict> {
        self.games.iter().flat_map(|(game, ours)| ours.conflicts_with(&backup.games[game])).collect()
    }

    /// Adds a backup's progress to this, and the settings that only it has chosen. `take` are the conflicts to
    /// settle in its favour.
    pub fn restore(&mut self, backup: Self, take: &[(Game, Slot)]) {
        for (game, theirs) in backup.games {
            let slots: Vec<Slot> =
                take.iter().filter(|(other, _)| *other == game).map(|&(_, slot)| slot).collect();
            self.state_mut(game).restore(theirs, &slots);
        }
        self.preferences.merge(&backup.preferences);
        self.add_earlier(backup.recent);
        self.pause();
        self.settings_changed(Urgency::Awaited);
    }
}
