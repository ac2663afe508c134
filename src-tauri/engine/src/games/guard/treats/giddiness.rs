//! Circling the ward makes the hero giddy, and treats then do nothing. Otherwise a player with many treats
//! could last by circling alone.

use serde::{Deserialize, Serialize};

use crate::games::guard::hero::Sweep;

/// The degrees round the ward that make it giddy, and those that it shakes off in each step.
const LIMIT: i32 = 600;
const EASING: i32 = 1;
const GIDDY_STEPS: u32 = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Giddiness {
    /// The degrees that the hero has lately gone clockwise. Going the other way takes them back.
    wound: i16,
    /// The steps for which it stays giddy.
    left: u32,
}

impl Giddiness {
    pub fn is_giddy(self) -> bool {
        self.left > 0
    }

    /// Takes one step, and says whether it has just become giddy.
    pub fn follow(&mut self, sweep: Sweep) -> bool {
        let turn = (sweep.to.heading() - sweep.from.heading() + 180).rem_euclid(360) - 180;
        let (wound, was_giddy) = (i32::from(self.wound), self.is_giddy());
        let wound = (wound - EASING * wound.signum() + turn).clamp(-LIMIT, LIMIT);
        self.wound = wound as i16;
        self.left = if wound.abs() == LIMIT { GIDDY_STEPS } else { self.left.saturating_sub(1) };
        self.is_giddy() && !was_giddy
    }
}
