//! The three tables and their bosses, as data. `moves.rs` has what each move does, and `duel.rs` plays them.

pub mod duel;
pub mod moves;

use serde::Serialize;
use ts_rs::TS;

use self::duel::{Duel, Stage};
use self::moves::Move;
use super::kinds::Kind;
use super::knock::Blow;
use super::point::Point;
use super::walker::Walker;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GuardTable")]
pub enum Table {
    #[default]
    Teahouse,
    Market,
    Banquet,
}

impl Table {
    /// After the third they come round again.
    pub fn nth(nth: usize) -> Self {
        [Self::Teahouse, Self::Market, Self::Banquet][nth % 3]
    }

    pub fn boss(self) -> Kind {
        match self {
            Self::Teahouse => Kind::King,
            Self::Market => Kind::Trolley,
            Self::Banquet => Kind::Wok,
        }
    }
}

pub struct Boss {
    /// It makes these in turn, again and again.
    moves: &'static [Move],
    /// The steps for which it walks on between two moves.
    roams: u32,
    /// The corner of the part of the field in which it makes its moves, and out of which no hit drives it.
    arena: Point,
    /// Whether a blow finds its weakness. Every blow does while it is dazed, and the gong always.
    is_weak_to: fn(&Duel, &Walker, Blow) -> bool,
    /// Whether it is proof against the hero's spin until it is dazed.
    armoured: bool,
    shielded: bool,
}

pub const KING: Boss = Boss {
    moves: &[Move::Leap, Move::Summon],
    roams: 80,
    arena: Point::units(400, 640),
    is_weak_to: |_, _, _| true,
    armoured: false,
    shielded: false,
};

pub const TROLLEY: Boss = Boss {
    moves: &[Move::Wheel, Move::Charge],
    roams: 0,
    arena: Point::units(340, 640),
    is_weak_to: runs_into_hero,
    armoured: true,
    ..KING
};

pub const WOK: Boss = Boss {
    moves: &[Move::Turn, Move::Summon, Move::Turn],
    roams: 70,
    arena: Point::units(340, 550),
    is_weak_to: gets_past_shield,
    shielded: true,
    ..KING
};

fn runs_into_hero(duel: &Duel, boss: &Walker, blow: Blow) -> bool {
    let is_charging = (duel.next(), duel.stage) == (Move::Charge, Stage::Acting);
    is_charging && matches!(blow, Blow::Hero { from } if (from - boss.at).dot(duel.aim - duel.from) > 0)
}

/// The shield covers a little more than the front half, so that sitting on the boss is not being behind it.
fn gets_past_shield(duel: &Duel, boss: &Walker, blow: Blow) -> bool {
    match blow {
        Blow::Hero { from } | Blow::Treat { from, .. } => {
            let back = boss.at - duel.facing.with_length(boss.radius() / 4);
            (from - back).dot(duel.facing) < 0
        }
        Blow::Flyer(_) | Blow::Gong => true,
    }
}
