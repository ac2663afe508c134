//! What the page draws of a boss, beyond its row among the walkers.

use serde::Serialize;
use ts_rs::TS;

use crate::games::guard::bosses::duel::{Duel, Stage};
use crate::games::guard::bosses::moves::Move;
use crate::games::guard::field::to_page;
use crate::games::guard::kinds::Kind;
use crate::games::guard::point::Point;
use crate::games::guard::run::Run;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GuardBoss {
    pub(super) id: i32,
    kind: Kind,
    health: u32,
    max_health: u32,
    /// Whether the hero's spin could hurt it from some side.
    open: bool,
    /// The steps for which it will stay dazed.
    dazed: u32,
    /// The heading of its shield, while it holds one up.
    shield: Option<i32>,
    r#move: Option<GuardBossMove>,
}

/// A move that is being announced, or else made, with `left` of that stage's `steps` to go.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct GuardBossMove {
    kind: Move,
    acting: bool,
    left: u32,
    steps: u32,
    /// Where the boss will go, or what its shield will face.
    to: [i32; 2],
    /// Where pups will appear.
    spots: Vec<[i32; 2]>,
}

impl GuardBoss {
    pub fn of(run: &Run) -> Option<Self> {
        let (plan, boss, duel) = (run.plan()?, run.boss()?, run.duel?);
        Some(Self {
            id: boss.id,
            kind: boss.kind,
            health: boss.health,
            max_health: plan.health(boss.kind).max(boss.health),
            open: duel.is_open(),
            dazed: if duel.stage == Stage::Dazed { duel.left } else { 0 },
            shield: duel.shield().map(Point::heading),
            r#move: GuardBossMove::of(&duel),
        })
    }
}

impl GuardBossMove {
    fn of(duel: &Duel) -> Option<Self> {
        let rule = duel.next().rule();
        let steps = match duel.stage {
            Stage::Warning => rule.warning,
            Stage::Acting => rule.steps,
            Stage::Entering | Stage::Roaming | Stage::Dazed => return None,
        };
        Some(Self {
            kind: duel.next(),
            acting: duel.stage == Stage::Acting,
            left: duel.left,
            steps: steps.max(duel.left),
            to: to_page(duel.aim),
            spots: (rule.spots)(duel.aim).into_iter().map(to_page).collect(),
        })
    }
}
