//! Slide: a picture cut into pieces, which slide through one gap back into order. See `docs/slide.md`.

pub mod board;
mod code;
pub mod deal;
pub mod endless;
pub mod levels;
pub mod method;
mod notation;
mod pictures;
mod progress;
pub mod solve;
pub mod speed;
pub mod swap;
#[cfg(test)]
mod tests;

use serde::Serialize;
use ts_rs::TS;

pub use self::board::Board;
use self::board::LONGEST_SIDE;
use self::progress::{Progress, SlideProgress};
use self::speed::Speed;
use self::swap::{Pieces, Swap};
use crate::basics::cancel::CancelToken;
use crate::basics::custom::{Custom, Options};
use crate::basics::date::Date;
use crate::basics::endless::{ENDLESS, EndlessLevel};
use crate::basics::error::Result;
use crate::basics::game::{Game, Pack, Slot, Status};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::basics::reader::Reader;
use crate::basics::run_setup::RunSetup;
use crate::progress::Records;
use crate::puzzle::{
    self, Deal, NoControls, Par, Played, Puzzle, PuzzleRound, Solution, Tip, Trail, Verdict,
};
use crate::slots::{Action, Catalogue, Origin, Outcome};

const SHORTEST_SIDE: usize = 2;
const LIGHT: &str = "light";

pub const CATALOGUE: Catalogue = Catalogue {
    more_slots: &[Slot::Speed],
    begin: |request, rng| match request.origin {
        Origin::Run(RunSetup::Speed(setup)) => Speed::begin(setup, request.code, request.today, rng),
        _ if Swap::is_asked_for(&request) => Swap::begin(request, rng),
        _ => PuzzleRound::<Board>::begin(request, rng),
    },
    load: |origin, saved| match origin {
        Origin::Run(_) => Speed::load(saved),
        Origin::Custom(_) | Origin::Code if saved.get(swap::NAME).is_some() => Swap::load(saved),
        _ => PuzzleRound::<Board>::load(saved),
    },
    check_code: Some(|mut code| {
        if Pieces::is_in(&code) {
            Pieces::read(code).map(drop)
        } else {
            Board::read(code.size, &mut code.rest).map(drop)
        }
    }),
    outline: |pack, level| {
        if pack == Pack::Endless { endless::outline(level) } else { levels::outline(level) }
    },
    options: |_, records| Options {
        choices: [("rule", vec!["slide", swap::NAME]), ("shuffle", vec!["full", LIGHT])].into(),
        pictures: pictures::PICTURES.into(),
        album: pictures::album(records),
        ..Options::of_board(deal::CLASSIC, SHORTEST_SIDE, LONGEST_SIDE)
    },
    find_unnamed_codes: notation::find,
    new_records: Records::new::<Progress>,
    migrate_format_1: pictures::migrate_format_1,
    ..puzzle::catalogue::<Board>(&[(Pack::Classic, levels::COUNT), ENDLESS])
};

pub type PageTypes = (SlideFields, SlideProgress);

#[derive(Serialize, TS)]
pub struct SlideFields {
    phase: method::Phase,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "SlideEvent")]
pub enum Event {
    /// Pieces that moved at once, as `[from, to]`.
    Moved { tiles: Vec<[Cell; 2]> },
}

fn checked(size: Size) -> Result<Size> {
    size.within(SHORTEST_SIDE, LONGEST_SIDE)
}

impl Puzzle for Board {
    const GAME: Game = Game::Slide;
    const DAILY_SEED: u32 = 2;
    const ADVICE_KINDS: &'static [&'static str] = method::KINDS;

    /// The tapped cell, which becomes the gap. A solution taps only next to the gap.
    type Move = Cell;
    type Event = Event;
    type Controls = NoControls;
    type ViewFields = SlideFields;

    fn act(round: &mut PuzzleRound<Self>, action: Action, _: &mut Rng) -> Result<Outcome> {
        round.act_by_single_taps(action)
    }

    fn view_fields(round: &PuzzleRound<Self>) -> SlideFields {
        SlideFields { phase: method::phase(round.board()) }
    }

    fn level(_: Pack, level: u32) -> Deal<Self> {
        levels::deal(level)
    }

    fn endless(level: EndlessLevel) -> Deal<Self> {
        endless::deal(level)
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        deal::daily(date, rng)
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        let size = checked(custom.size_or(deal::CLASSIC))?;
        let is_light = custom.shuffle.as_deref() == Some(LIGHT);
        Ok(if is_light { deal::light(size, rng) } else { deal::of(deal::shuffled(size, rng)) })
    }

    fn into_deal(self) -> Deal<Self> {
        deal::of(self)
    }

    fn read(size: Size, code: &mut Reader) -> Result<Self> {
        code::read(checked(size)?, code)
    }

    fn write(&self) -> String {
        code::write_pieces(self.pieces())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Vec<i8> {
        self.pieces().iter().map(|&piece| piece as i8).collect()
    }

    fn left(&self) -> usize {
        self.misplaced()
    }

    fn status(&self) -> Status {
        if self.misplaced() == 0 { Status::Won } else { Status::Playing }
    }

    fn play(&self, &cell: &Cell) -> Option<Played<Self>> {
        let run = Some(self.run(cell)).filter(|run| !run.is_empty())?;
        let targets = [self.gap].into_iter().chain(run.iter().copied());
        let tiles = run.iter().zip(targets).map(|(&from, to)| [from, to]).collect();
        Some(Played {
            count: run.len() as u32,
            ..Played::new(self.after(&run), vec![Event::Moved { tiles }])
        })
    }

    fn taps(&cell: &Cell) -> Vec<Cell> {
        vec![cell]
    }

    fn undo_event(Event::Moved { tiles }: Event) -> Option<Event> {
        Some(Event::Moved { tiles: tiles.into_iter().map(|[from, to]| [to, from]).collect() })
    }

    /// Every board that can be dealt or read can be won.
    fn solve(&self, trail: Option<&Trail<Self>>, cancel: &CancelToken) -> Verdict<Cell> {
        if cancel.is_cancelled() {
            Verdict::Undecided
        } else {
            Verdict::Won(solve::best(self, trail, cancel))
        }
    }

    fn advise(&self, _: &[Cell]) -> Option<Tip<Cell>> {
        method::advise(self)
    }

    fn follow_up(&self, tip: &Tip<Cell>, _: &[Cell]) -> Option<Tip<Cell>> {
        method::follow_up(self, tip)
    }

    fn par(&self, best: &Solution<Cell>) -> Par {
        deal::par(self, best.moves.len() as u32, best.optimal)
    }

    fn prepare(&self) {
        solve::prepare(self.size);
    }

    fn credit(round: &PuzzleRound<Self>, records: &mut Records) -> Option<&'static str> {
        pictures::win(round.picture.as_deref().filter(|_| round.board().status() == Status::Won)?, records)
    }
}
