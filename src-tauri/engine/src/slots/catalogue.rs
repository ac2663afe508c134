//! What a game offers: its packs, its options and its codes, and how to begin or load each kind of its rounds.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{NewRound, Origin, Round};
use crate::basics::code::BoardCode;
use crate::basics::custom::{Custom, Options};
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::{Game, Pack, Slot};
use crate::basics::random::Rng;
use crate::progress::{LevelRecords, Records};

/// How many levels past the highest one won are open, so that one hard level stops nobody.
const OPEN_AHEAD: u32 = 3;

type Begin = fn(NewRound, &mut Rng) -> Result<Box<dyn Round>>;
type Load = fn(&Origin, Value) -> Result<Box<dyn Round>>;

/// A game's table of functions. It starts from [`Catalogue::new`], and replaces what it has more of.
pub struct Catalogue {
    pub game: Game,
    /// Each pack with its number of levels. A new player starts in the first.
    pub packs: &'static [(Pack, u32)],
    /// Whether levels are won one after another, each with its own record. Otherwise a level is only a
    /// place to start a run from, and the whole pack has one record.
    pub ladder: bool,
    /// The slots that it has besides those of its packs, its daily and its custom round.
    pub more_slots: &'static [Slot],
    /// Rises whenever a release changes what a run's seed gives, so that an older challenge can say so.
    pub tuning: u8,

    /// Begins a round of any kind. It may be slow: no lock is held.
    pub begin: Begin,
    /// The inverse of [`Round::save`]. It refuses a round that would make a later command panic, but not one
    /// that was saved under other tuning.
    pub load: Load,

    /// Describes a level cheaply, without dealing it.
    pub outline: fn(Pack, u32) -> Outline,
    /// The level that must be won before a pack opens, if there is one.
    pub gate: fn(Pack) -> Option<Gate>,
    /// The highest level that the picker offers, given a pack's records.
    pub unlocked: fn(&LevelRecords) -> u32,
    /// What a form for a custom round may offer, while it holds these choices.
    pub options: fn(&Custom, &Records) -> Options,
    /// Refuses, quickly, a code that `begin` would refuse. None in a game that has no codes of positions.
    pub check_code: Option<fn(BoardCode) -> Result<()>>,
    /// The boards in normalized text that other programs or players write without the game's name.
    pub find_unnamed_codes: fn(&str) -> Vec<BoardCode>,
    /// Empty records, with the type of the game's own progress.
    pub new_records: fn() -> Records,
    /// Works out the game's own progress from the records of format 1, which kept nothing else.
    pub migrate_format_1: fn(&mut Records),
}

impl Catalogue {
    pub const fn new(game: Game, packs: &'static [(Pack, u32)], begin: Begin, load: Load) -> Self {
        Self {
            game,
            packs,
            ladder: true,
            more_slots: &[],
            tuning: 0,
            begin,
            load,
            outline: |_, _| Outline::PLAIN,
            gate: |_| None,
            unlocked: |records| records.keys().last().unwrap_or(&0) + OPEN_AHEAD,
            options: |_, _| Options::default(),
            check_code: None,
            find_unnamed_codes: |_| Vec::new(),
            new_records: Records::new::<()>,
            migrate_format_1: |_| {},
        }
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let packs = self.packs.iter().map(|&(pack, _)| Slot::Pack(pack));
        packs.chain([Slot::Daily, Slot::Custom]).chain(self.more_slots.iter().copied())
    }

    pub fn level_count(&self, pack: Pack) -> u32 {
        self.packs.iter().find(|(other, _)| *other == pack).map_or(0, |(_, count)| *count)
    }

    pub fn has_level(&self, pack: Pack, level: u32) -> bool {
        (1..=self.level_count(pack)).contains(&level)
    }

    pub fn check_level(&self, pack: Pack, level: u32) -> Result<()> {
        if self.has_level(pack, level) {
            return Ok(());
        }
        Err(ErrorKind::BadLevel.because(format!("this pack has {} levels", self.level_count(pack))))
    }
}

/// A level of another pack. Winning it, or any after it, opens the pack that waits for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Gate {
    pub pack: Pack,
    pub level: u32,
}

/// What is known of a level without dealing it. The names are keys to the page's words and pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub cols: usize,
    pub rows: usize,
    pub chapter: Option<&'static str>,
    /// What this level is the first to bring in.
    pub intro: Option<&'static str>,
    pub picture: Option<&'static str>,
    /// Whether the picker has a button for it.
    pub offered: bool,
    /// Whether a win goes straight on to the next level.
    #[serde(skip)]
    pub auto_next: bool,
}

impl Outline {
    /// A level that the picker offers, with nothing else to say about it.
    pub const PLAIN: Self =
        Self { cols: 0, rows: 0, chapter: None, intro: None, picture: None, offered: true, auto_next: false };
}
