//! Where one part of the engine's state is loaded from and written to.
//!
//! That is `NAME.json` and its copies, unless one of them is unreadable. It may be perfectly good, so it is left
//! where it is, and play is saved in `NAME.spare.json`. The launch that can read both merges them.

use std::io;
use std::path::Path;

use dimsum_engine::{Engine, ErrorKind, Part, PartKind, Salvage};
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::copies::{Copies, Found, Step};
use super::store::{LoadError, Reader};
use crate::catch_panic;

pub struct PartFile {
    kind: PartKind,
    /// `None` if there are unreadable copies under both names.
    target: Option<Copies>,
    /// A spare that has been merged, and that goes after the next write.
    merged_spare: Option<Copies>,
}

/// The rounds and current levels from spare files, which wait here until the usual files have all been loaded.
pub struct Spares {
    engine: Engine,
    is_needed: bool,
}

impl Spares {
    pub fn new() -> Self {
        Self { engine: Engine::new(0), is_needed: false }
    }

    /// Adds them as it would a backup. In a conflict the spare's round wins, since it was played later.
    pub fn merge_into(self, engine: &mut Engine) {
        if self.is_needed {
            let conflicts = engine.conflicts_with(&self.engine);
            engine.restore(
                self.engine,
                &conflicts.iter().map(|pair| (pair.game, pair.slot)).collect::<Vec<_>>(),
            );
        }
    }
}

impl PartFile {
    /// Loads `part` into `engine`. A spare round or current level goes into `spares` instead if the usual file
    /// can be read again, so that the two are merged.
    pub fn load<R: Runtime>(
        part: Part,
        folder: &Path,
        reader: &Reader<R>,
        engine: &mut Engine,
        spares: &mut Spares,
    ) -> (Self, Found) {
        let (kind, name) = (part.kind(), part.name());
        let load_copies = |suffix: &str, engine: &mut Engine| {
            Copies::load(folder.join(format!("{name}{suffix}")), kind, reader, |json| {
                load(engine, part, json)
            })
        };
        // Of two choices of a setting the engine keeps the first, and the spare's is the later one.
        let settings_spare = (kind == PartKind::Settings).then(|| load_copies(".spare", engine));
        let (usual, mut found) = load_copies("", engine);
        let (spare, in_spare) = settings_spare.unwrap_or_else(|| {
            load_copies(
                ".spare",
                if found.unreadable || kind == PartKind::Records { engine } else { &mut spares.engine },
            )
        });
        spares.is_needed |= in_spare.loaded.is_some() && !found.unreadable;
        found.newer |= in_spare.newer;
        found.incomplete |= in_spare.incomplete;
        if found.unreadable {
            found.needs_write = in_spare.needs_write;
            return (
                Self { kind, target: (!in_spare.unreadable).then_some(spare), merged_spare: None },
                found,
            );
        }
        let has_spare = in_spare.loaded.is_some() && !in_spare.unreadable;
        found.needs_write |= has_spare;
        (Self { kind, target: Some(usual), merged_spare: has_spare.then_some(spare) }, found)
    }

    /// A round changes at every move, and its previous copy is the move before. The other parts change seldom and
    /// matter more, so they are written twice.
    pub fn steps(&self) -> Vec<Step> {
        let times = if self.kind == PartKind::Round { 1 } else { 2 };
        self.target.as_ref().map_or(vec![Step::WriteDraft], |target| target.steps(times))
    }

    pub fn take<R: Runtime>(&mut self, step: Step, handle: &AppHandle<R>, json: &Value) -> io::Result<()> {
        let target = self.target.as_mut().ok_or_else(|| io::Error::other("its files cannot be read"))?;
        target.take(step, handle, json)
    }

    pub fn write<R: Runtime>(&mut self, handle: &AppHandle<R>, json: &Value) -> io::Result<()> {
        self.steps().into_iter().try_for_each(|step| self.take(step, handle, json))?;
        self.merged_spare.as_mut().map_or(Ok(()), Copies::remove)?;
        self.merged_spare = None;
        Ok(())
    }
}

/// No save should make the engine panic, but one that did would keep the app from ever opening.
fn load(engine: &mut Engine, part: Part, json: Value) -> Result<Salvage, LoadError> {
    catch_panic(|| engine.load_part(part, json)).map_err(|error| match error.kind() {
        ErrorKind::SaveNewer => LoadError::Newer,
        _ => LoadError::Damaged,
    })
}
