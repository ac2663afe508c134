//! What a level has besides its tiles: a backdrop, a set of tiles, a drift, stones and covers.

use rand::RngExt;

use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::random::Rng;
use crate::games::link::drift::Drift;

/// A backdrop, whether its tiles are the tea house's, and the percentage of its levels with lids and with ice.
#[derive(Clone, Copy)]
pub struct Scene {
    pub chapter: &'static str,
    tea: bool,
    lids: u32,
    ice: u32,
}

const fn outdoors(chapter: &'static str) -> Scene {
    Scene { chapter, tea: false, lids: 5, ice: 5 }
}

const SCENE_LEVELS: u32 = 5;
const SCENES: [Scene; 13] = [
    outdoors("market"),
    outdoors("orchard"),
    outdoors("terraces"),
    Scene { chapter: "kitchen", tea: true, lids: 80, ice: 0 },
    outdoors("river"),
    Scene { chapter: "icehouse", tea: true, lids: 0, ice: 80 },
    outdoors("garden"),
    outdoors("bridge"),
    Scene { chapter: "teahouse", tea: true, lids: 65, ice: 65 },
    outdoors("harbour"),
    Scene { chapter: "festival", tea: true, lids: 10, ice: 0 },
    Scene { chapter: "mountain", tea: false, lids: 0, ice: 30 },
    Scene { chapter: "banquet", tea: true, lids: 40, ice: 0 },
];

pub fn scene(number: u32) -> Scene {
    SCENES[((number - 1) / SCENE_LEVELS) as usize % SCENES.len()]
}

// The first level to have each rule, which has no other. They are the same in every portion, so a player who
// changes portion meets one rule at a time too.
const FIRST_STONES: u32 = 5;
pub const FIRST_LIDS: u32 = 16;
pub const FIRST_ICE: u32 = 26;
const FIRST_DRIFTS: [(u32, Drift); 10] = [
    (9, Drift::Down),
    (12, Drift::Left),
    (19, Drift::GatherRows),
    (22, Drift::SplitCols),
    (29, Drift::GatherCols),
    (32, Drift::SplitRows),
    (35, Drift::ShearRows),
    (39, Drift::Inward),
    (42, Drift::ShearCols),
    (45, Drift::Outward),
];

/// Of this many levels, each drift has one, and the rest have none.
const DRIFT_TURNS: usize = 16;
const STONES_PERCENT: u32 = 35;

/// The drifts that have come in by a level.
pub fn drifts_at(level: EndlessLevel) -> Vec<Drift> {
    let met = FIRST_DRIFTS.iter().filter(|&&(first, _)| first <= level.number).map(|&(_, drift)| drift);
    // A large board that drifts inward is one tight lump to the end, and so has too many dead ends.
    met.filter(|&drift| drift != Drift::Inward || level.portion != Portion::Large).collect()
}

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "a level may have any of them")]
pub struct Plan {
    /// Whether its outline is one of `shapes.txt`.
    pub drawn: bool,
    pub tea: bool,
    pub drift: Drift,
    pub stones: bool,
    pub lids: bool,
    pub ice: bool,
}

impl Plan {
    pub const PLAIN: Self =
        Self { drawn: false, tea: false, drift: Drift::None, stones: false, lids: false, ice: false };

    pub fn of(level: EndlessLevel, rng: &mut Rng) -> Self {
        let (number, scene) = (level.number, scene(level.number));
        let plain = Self { tea: scene.tea, ..Self::PLAIN };
        let drifts = drifts_at(level);
        if let Some(&drift) = drifts.last().filter(|&&drift| FIRST_DRIFTS.contains(&(number, drift))) {
            return Self { drift, ..plain };
        }
        match number {
            ..FIRST_STONES => return plain,
            FIRST_STONES => return Self { stones: true, ..plain },
            FIRST_LIDS => return Self { lids: true, ..plain },
            FIRST_ICE => return Self { ice: true, ..plain },
            _ => {}
        }
        // A gentle level has room for one twist, and a hard one for more.
        let mut room = level.between(1, if level.portion == Portion::Small { 2 } else { 3 });
        let mut take = |is_wanted: bool| {
            let is_taken = is_wanted && room > 0;
            room -= usize::from(is_taken);
            is_taken
        };
        let lids = take(number > FIRST_LIDS && rng.random_ratio(scene.lids, 100));
        let ice = take(number > FIRST_ICE && rng.random_ratio(scene.ice, 100));
        let turn = level.in_turn(1, number, DRIFT_TURNS);
        // A showpiece is a picture, which a drift would soon spoil.
        let has_drift = take(turn < FIRST_DRIFTS.len() && !drifts.is_empty() && !level.is_showpiece());
        let drift = if has_drift { drifts[turn % drifts.len()] } else { Drift::None };
        let stones = take(rng.random_ratio(STONES_PERCENT, 100));
        Self { drawn: matches!(number % 10, 0 | 3 | 7), drift, stones, lids, ice, ..plain }
    }
}
