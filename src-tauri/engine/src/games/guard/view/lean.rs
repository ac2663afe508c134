//! The answer to a tick for a caller who already has a whole view, and wants only what it needs to draw.
//!
//! Android sends an answer of 8,192 bytes or more in a second round trip, and every byte is garbage for the page.

use serde::Serialize;
use ts_rs::TS;

use super::{GuardFrame, GuardView, STRIDE};
use crate::basics::game::Status;
use crate::games::guard::event::Event;
use crate::games::guard::field::{HEIGHT, WIDTH};
use crate::games::guard::missions::progress::GuardMission;
use crate::progress::{Earned, Record};

/// In units: no part of a walker's art shows while it is further than this outside the field.
const MARGIN: i32 = 200;
/// More knocks, splits or bites in one tick would only be drawn over each other.
const MOST_OF_A_SORT: usize = 6;

/// Laid over an earlier view of the same run, it brings that view up to date.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardLeanView {
    #[serde(flatten)]
    frame: GuardFrame,
    /// Only with an event or once the run is over, since no count moves without an event.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    missions: Option<Vec<GuardMission>>,
    // The next three fields come only once the run is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    missions_done: Option<Vec<GuardMission>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    best: Option<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    earned: Option<Earned>,
}

impl From<GuardView> for GuardLeanView {
    fn from(GuardView { header, mut frame, missions, missions_done, .. }: GuardView) -> Self {
        let over = frame.status != Status::Playing;
        let boss = frame.boss.as_ref().map(|boss| boss.id);
        let shown = frame.walkers.chunks(STRIDE).filter(|row| is_near_field(row) || Some(row[3]) == boss);
        frame.walkers = shown.flatten().copied().collect();
        thin_out(&mut frame.events);
        if over {
            frame.warnings.clear();
        }
        Self {
            missions: (over || !frame.events.is_empty()).then_some(missions),
            missions_done: over.then_some(missions_done),
            best: header.heading.best.filter(|_| over),
            earned: header.earned,
            frame,
        }
    }
}

fn is_near_field(row: &[i32]) -> bool {
    let is_near = |at: i32, side: i64| (-MARGIN..=side as i32 + MARGIN).contains(&at);
    is_near(row[0], WIDTH) && is_near(row[1], HEIGHT)
}

fn thin_out(events: &mut Vec<Event>) {
    let (mut knocks, mut splits, mut bites) = (0, 0, 0);
    events.retain(|event| {
        let seen = match event {
            Event::Hit(_) | Event::Chain(_) => &mut knocks,
            Event::Split { .. } => &mut splits,
            Event::Bite { .. } => &mut bites,
            _ => return true,
        };
        *seen += 1;
        *seen <= MOST_OF_A_SORT
    });
}
