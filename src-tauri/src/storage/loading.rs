//! Loads the data folder at launch, and works out what the player should be told about it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use dimsum_engine::{Engine, File, Part, PartKind};
use tauri::{AppHandle, Runtime};

use super::copies::Found;
use super::part_file::{PartFile, Spares};
use super::store::Reader;
use crate::notices::{NoticeKind, Notices};

pub struct DataFolder {
    /// The parts that may be written. A game that a newer release has saved has none here.
    pub files: BTreeMap<Part, PartFile>,
    /// The parts that a write would mend or migrate.
    pub unsaved: BTreeSet<Part>,
    pub not_loaded: NotLoaded,
}

/// The games, or the settings, of which the disk may hold more than the engine does.
#[derive(Default)]
pub struct NotLoaded {
    pub newer: BTreeSet<File>,
    pub unreadable: BTreeSet<File>,
}

/// Loads all that is usable in `folder` into `engine`. It writes nothing.
pub fn load<R: Runtime>(
    handle: &AppHandle<R>,
    folder: &Path,
    engine: &mut Engine,
    notices: &mut Notices,
) -> DataFolder {
    let (reader, mut spares) = (Reader::new(handle), Spares::new());
    let (mut files, mut findings) = (BTreeMap::new(), Vec::new());
    for part in Part::all() {
        let (file, found) = PartFile::load(part, folder, &reader, engine, &mut spares);
        files.insert(part, file);
        findings.push((part, found));
    }
    spares.merge_into(engine);

    let parts_where = |holds: fn(Part, &Found) -> bool| {
        findings.iter().filter(move |(part, found)| holds(*part, found)).map(|&(part, _)| part)
    };
    let not_loaded = NotLoaded {
        newer: parts_where(|_, found| found.newer).map(Part::file).collect(),
        unreadable: parts_where(|_, found| found.incomplete).map(Part::file).collect(),
    };
    let with_records: BTreeSet<_> =
        parts_where(|part, found| part.kind() == PartKind::Records && found.loaded.is_some())
            .map(Part::file)
            .collect();
    for (part, found) in &findings {
        let file = part.file();
        if not_loaded.newer.contains(&file) {
            files.remove(part);
            notices.add(NoticeKind::Newer, file);
        } else {
            for kind in notices_of(part.kind(), found, with_records.contains(&file)) {
                notices.add(kind, file);
            }
        }
    }
    let mut unsaved = engine.take_unsaved_parts();
    unsaved.extend(parts_where(|_, found| found.needs_write));
    engine.take_urgency();
    DataFolder { files, unsaved, not_loaded }
}

fn notices_of(kind: PartKind, found: &Found, has_records: bool) -> Vec<NoticeKind> {
    let notice = match &found.loaded {
        Some(lost) if !lost.is_whole() => {
            let losses = [
                (lost.lost_records, NoticeKind::RecordsLost),
                (lost.lost_rounds, NoticeKind::RoundLost),
                (lost.lost_settings, NoticeKind::SettingLost),
                (lost.lost_place.into(), NoticeKind::Recovered),
            ];
            return losses.into_iter().filter(|&(count, _)| count > 0).map(|(_, notice)| notice).collect();
        }
        Some(_) if found.fell_back => NoticeKind::Recovered,
        _ if found.incomplete => NoticeKind::Unreadable,
        None if found.fell_back => match kind {
            PartKind::Records => NoticeKind::RecordsLost,
            PartKind::Round => NoticeKind::RoundLost,
            PartKind::Main if has_records => NoticeKind::RoundLost,
            // In format 1 the main file holds the whole game.
            PartKind::Main | PartKind::Settings => NoticeKind::Reset,
        },
        _ => return Vec::new(),
    };
    vec![notice]
}
