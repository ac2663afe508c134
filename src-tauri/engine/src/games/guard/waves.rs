//! Feast's waves, as data: what each one sends, and how the pressure grows.

use super::bosses::Table;
use super::kinds::Kind::{self, Dash, King, Mouse, Pot, Stack, Weave};
use super::pickups::Gift::{self, Big, Gong, Heal, Slow};
use crate::basics::date::Date;
use Cue::{Drop, Send};
use Formation::{Around, File, Row, Scatter};

pub const BOSS_EVERY: u32 = 5;
/// A Feast can begin at any wave up to the one after the tenth boss.
pub const FIRST_WAVES: u32 = 10 * BOSS_EVERY + 1;
/// Waves are not counted beyond this one.
pub const HIGHEST_WAVE: u32 = 9999;
const LARGEST_GROUP: u32 = 12;

#[derive(Clone, Copy)]
pub enum Formation {
    /// Each from a side of its own.
    Scatter,
    /// One behind another, down the length of the field: a chain for whoever hits the first squarely.
    File,
    /// Side by side, for one sweep.
    Row,
    /// Evenly spaced round the field, so two make a pincer.
    Around,
}

#[derive(Clone, Copy)]
pub enum Cue {
    Send(u32, Kind, Formation),
    Drop(Gift),
}

/// The boss of whichever table the wave is played at.
const BOSS: Cue = Send(1, King, File);

/// After the last of these, the last ten come round again with larger groups.
#[rustfmt::skip]
const FEAST: [&[Cue]; 15] = [
    &[Send(1, Mouse, File), Send(2, Mouse, Around), Send(3, Mouse, File), Send(3, Mouse, Row),
      Send(3, Mouse, Scatter), Send(4, Mouse, File)],
    &[Send(1, Dash, File), Send(3, Mouse, Around), Send(2, Dash, Around), Drop(Big), Send(4, Mouse, Row),
      Send(3, Dash, Scatter), Send(4, Mouse, Around), Send(2, Dash, Around)],
    &[Send(1, Pot, File), Send(4, Mouse, Scatter), Send(2, Pot, Around), Send(3, Dash, Around), Drop(Slow),
      Send(4, Mouse, File), Send(3, Pot, Scatter), Send(3, Dash, Scatter), Send(4, Mouse, Around)],
    &[Send(2, Weave, Around), Send(4, Mouse, Around), Send(3, Weave, Scatter), Send(3, Dash, Around),
      Drop(Gong), Send(2, Pot, Around), Send(5, Mouse, File), Send(3, Weave, Around), Send(2, Dash, Around),
      Drop(Heal)],
    &[BOSS, Send(3, Mouse, Row), Send(2, Dash, Around), Drop(Big), Send(4, Mouse, File),
      Send(2, Weave, Scatter), Send(3, Mouse, Around), Drop(Heal)],

    &[Send(1, Stack, File), Send(3, Mouse, Around), Send(2, Stack, Around), Send(3, Dash, File), Drop(Slow),
      Send(4, Mouse, Row), Send(2, Stack, Scatter), Send(2, Dash, Around), Send(3, Weave, Scatter),
      Send(5, Mouse, File)],
    &[Send(5, Mouse, File), Send(3, Dash, Around), Send(4, Dash, File), Send(5, Mouse, Row), Drop(Big),
      Send(4, Dash, Scatter), Send(6, Mouse, File), Send(3, Dash, Row), Send(4, Mouse, Around),
      Send(3, Dash, Around), Drop(Heal)],
    &[Send(3, Pot, Row), Send(3, Weave, Around), Send(5, Mouse, File), Send(3, Pot, Around), Drop(Gong),
      Send(3, Dash, Scatter), Send(2, Stack, Around), Send(3, Pot, File), Send(4, Mouse, Scatter),
      Send(2, Dash, Around)],
    &[Send(4, Weave, Around), Send(2, Stack, Scatter), Send(3, Dash, Around), Drop(Slow), Send(5, Mouse, Around),
      Send(4, Weave, File), Send(3, Pot, Scatter), Send(3, Dash, Scatter), Send(5, Mouse, Row),
      Send(3, Weave, Scatter), Drop(Heal)],
    &[BOSS, Send(2, Pot, Around), Send(3, Dash, Scatter), Drop(Big), Send(5, Mouse, File),
      Send(3, Weave, Around), Send(2, Stack, Around), Drop(Gong), Send(3, Dash, Around), Send(4, Mouse, Row),
      Drop(Heal)],

    &[Send(6, Mouse, Row), Send(6, Mouse, File), Send(5, Mouse, Around), Drop(Big), Send(7, Mouse, File),
      Send(3, Dash, Around), Send(6, Mouse, Row), Send(5, Mouse, Scatter), Send(7, Mouse, File),
      Send(6, Mouse, Around), Send(3, Dash, Scatter)],
    &[Send(2, Stack, Around), Send(3, Dash, Row), Send(3, Stack, File), Drop(Slow), Send(3, Weave, Around),
      Send(3, Stack, Scatter), Send(4, Dash, File), Send(2, Pot, Around), Send(3, Stack, Row),
      Send(4, Mouse, Around), Drop(Heal)],
    &[Send(3, Dash, Around), Send(4, Pot, Row), Send(4, Dash, Scatter), Send(4, Weave, Row), Drop(Gong),
      Send(5, Dash, File), Send(3, Pot, Around), Send(4, Dash, Around), Send(6, Mouse, File),
      Send(3, Weave, Scatter), Send(2, Dash, Around)],
    &[Send(4, Weave, Around), Send(3, Pot, Scatter), Send(3, Stack, Around), Drop(Big), Send(4, Dash, Around),
      Send(6, Mouse, Row), Send(4, Weave, Scatter), Drop(Slow), Send(4, Pot, File), Send(4, Dash, Scatter),
      Send(5, Mouse, Around), Drop(Heal)],
    &[BOSS, Send(4, Pot, Row), Send(3, Dash, Around), Drop(Gong), Send(3, Stack, Scatter),
      Send(4, Weave, Around), Send(6, Mouse, File), Drop(Big), Send(4, Dash, Scatter), Send(3, Pot, Around),
      Send(5, Mouse, Around), Drop(Heal)],
];
const REPEATED: u32 = 10;
/// Clearing this wave wins a Feast.
pub const FEAST_WAVES: u32 = FEAST.len() as u32;

/// Each of the daily's waves plays some of Feast's in a row. The date picks one of its choices.
const DAILY: [&[&[u32]]; 5] = [
    &[&[1, 2]],
    &[&[3], &[4]],
    &[&[6, 2], &[7, 3], &[6, 4]],
    &[&[8, 4], &[9, 3], &[11, 4], &[12, 3], &[7, 9]],
    &[&[5]],
];
pub const DAILY_WAVES: u32 = DAILY.len() as u32;

/// How the pressure grows: a figure at each of some heats, with straight lines between them.
type Curve = [i64; HEATS.len()];
const HEATS: [i64; 6] = [-10, 0, 3, 7, 19, 100];
/// The percentage of their own speed at which walkers walk.
const PACE: Curve = [66, 92, 101, 124, 143, 400];
/// The steps that a wave allows for one stroke of the hero.
const STROKE_STEPS: Curve = [80, 61, 52, 34, 30, 8];

/// What one wave sends, and how hard.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The numbers of the waves in `FEAST` that it plays through.
    parts: &'static [u32],
    /// 0 in Feast's first wave, and less in the gentler dailies.
    heat: i64,
    /// The walkers added to each group.
    extra: u32,
    table: Table,
}

impl Plan {
    pub fn feast(wave: u32) -> Self {
        static NUMBERS: [u32; FEAST.len()] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        let laps = wave.saturating_sub(FEAST_WAVES).div_ceil(REPEATED);
        let index = (wave - laps * REPEATED - 1) as usize;
        let table = Table::nth(((wave - 1) / BOSS_EVERY) as usize);
        Self { parts: &NUMBERS[index..=index], heat: i64::from(wave) - 1, extra: laps, table }
    }

    pub fn daily(date: Date, wave: u32) -> Self {
        let choices = DAILY[wave as usize - 1];
        let parts = choices[date.number() as usize % choices.len()];
        // Adding the week keeps the table from always coming with the same choices of wave.
        let table = Table::nth(date.number() as usize + date.number() as usize / 7);
        Self { parts, heat: 11 * date.weekday() as i64 / 6 + i64::from(wave) - 8, extra: 0, table }
    }

    pub fn table(self) -> Table {
        self.table
    }

    pub fn cues(self) -> impl Iterator<Item = Cue> {
        self.parts.iter().flat_map(|&part| FEAST[part as usize - 1]).map(move |&cue| match cue {
            Send(count, kind, formation) if kind.is_boss() => Send(count, self.table.boss(), formation),
            Send(count, kind, formation) => Send((count + self.extra).min(LARGEST_GROUP), kind, formation),
            Drop(_) => cue,
        })
    }

    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        self.cues().filter_map(|cue| if let Send(_, kind, _) = cue { Some(kind) } else { None })
    }

    pub fn boss(self) -> Option<Kind> {
        self.kinds().find(|kind| kind.is_boss())
    }

    fn along(self, curve: Curve) -> i64 {
        let heat = self.heat.clamp(HEATS[0], HEATS[HEATS.len() - 1]);
        let to = HEATS.partition_point(|&point| point < heat).max(1);
        curve[to - 1] + (curve[to] - curve[to - 1]) * (heat - HEATS[to - 1]) / (HEATS[to] - HEATS[to - 1])
    }

    pub fn pace(self) -> i64 {
        self.along(PACE)
    }

    /// The steps from a group to the next, which grow with the work that it is.
    pub fn gap(self, count: u32, kind: Kind, formation: Formation) -> u32 {
        let strokes = match formation {
            File | Row => 1 + count / 2,
            Scatter | Around => count,
        };
        let stroke_steps = self.along(STROKE_STEPS) as u32;
        strokes * kind.traits().effort * stroke_steps / 10
    }

    pub fn health(self, kind: Kind) -> u32 {
        let more = if kind.is_boss() { self.heat.max(0) / 2 } else { 0 };
        kind.traits().health.saturating_add(more as u32)
    }
}

/// The wave after the last boss that a player who reached `wave` has beaten.
pub fn checkpoint(wave: u32) -> u32 {
    (wave.saturating_sub(1) / BOSS_EVERY * BOSS_EVERY + 1).min(FIRST_WAVES)
}
