//! What the page draws of a run. A field that a puzzle's view has too means the same here.

use serde::Serialize;
use ts_rs::TS;

use super::bests::{Progress, RushResult};
use super::rules::{FUSE_LINKS, MOST_FIRECRACKERS};
use super::{Rush, stages};
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::games::link;
use crate::progress::BestRun;
use crate::puzzle::Countdown;
use crate::slots::{CommonFields, Events};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RushView {
    #[ts(type = r#""rush""#)]
    r#type: &'static str,
    #[serde(flatten)]
    common: CommonFields,
    cols: usize,
    rows: usize,
    cells: Vec<i8>,
    /// The kinds that this board was dealt, in order.
    kinds: Vec<i8>,
    status: Status,
    #[ts(type = "\"time\" | null")]
    lost_by: Option<&'static str>,
    /// The links made and firecrackers spent, on all boards.
    moves: u32,
    left: usize,
    elapsed_ms: f64,
    /// Its limit is the most that the clock has held.
    timer: Countdown,
    #[ts(type = "Drift")]
    drift: &'static str,
    selected: Option<Cell>,
    score: u32,
    combo: u32,
    combo_time: Option<Countdown>,
    run: RushRun,
    #[ts(as = "Vec<Event>")]
    events: Events,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct RushRun {
    /// The boards cleared.
    boards: u32,
    /// What a link adds to the clock on this board.
    link_ms: u32,
    firecrackers: u32,
    /// Whether one is lit, so that the next tile tapped takes its whole kind with it.
    lit: bool,
    /// How far the combo is on its way to another firecracker. Null while no more can be held.
    fuse: Option<Fuse>,
    /// The best score of any other run. Null on a friend's seed.
    to_beat: Option<u32>,
    /// By how much this run has beaten that.
    gain: Option<u32>,
    /// Its place among `bests`, from 1.
    place: Option<usize>,
    /// The ten best, once the run is over.
    bests: Vec<BestRun<RushResult>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct Fuse {
    links: u32,
    of: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, derive_more::From)]
#[serde(untagged)]
#[ts(rename = "RushViewEvent")]
pub enum Event {
    Link(link::Event),
    Rush(RushEvent),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RushEvent {
    /// Time was added to the clock.
    Gained {
        ms: u32,
    },
    /// The board was cleared. The view already has the next.
    Cleared {
        points: u32,
    },
    /// The combo earned a firecracker.
    Awarded,
    Lit,
    PutOut,
    /// A firecracker took these tiles. The tapped one comes first.
    Blasted {
        cells: Vec<Cell>,
        points: u32,
    },
}

impl RushView {
    pub(super) fn of(rush: &Rush, common: CommonFields, events: Events, progress: &Progress) -> Self {
        let (board, bests) = (&rush.board, &progress.rush);
        let to_beat =
            bests.runs().iter().find(|run| run.id != rush.id && !rush.borrowed).map(|run| run.result.score);
        let fuse = Fuse { links: rush.streak % FUSE_LINKS, of: FUSE_LINKS };
        Self {
            r#type: "rush",
            common,
            cols: board.size.cols,
            rows: board.size.rows,
            cells: board.grid().to_vec(),
            kinds: rush.kinds.clone(),
            status: rush.status(),
            lost_by: rush.is_over().then_some("time"),
            moves: rush.moves,
            left: board.tile_count(),
            elapsed_ms: rush.elapsed_ms,
            timer: Countdown { left_ms: rush.left_ms(), limit_ms: rush.fullest_ms },
            drift: board.drift.name(),
            selected: rush.selected,
            score: rush.score,
            combo: rush.combo(),
            combo_time: rush.combo_time(),
            run: RushRun {
                boards: rush.boards,
                link_ms: stages::link_ms(rush.boards),
                firecrackers: rush.firecrackers,
                lit: rush.lit,
                fuse: (rush.firecrackers < MOST_FIRECRACKERS).then_some(fuse),
                to_beat,
                gain: to_beat.map(|best| rush.score.saturating_sub(best)).filter(|&gain| gain > 0),
                place: bests.place_of(rush.id).filter(|_| rush.is_over()),
                bests: if rush.is_over() { bests.runs().to_vec() } else { Vec::new() },
            },
            events,
        }
    }
}
