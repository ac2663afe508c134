//! One game's rounds and progress, behind a trait that hides which game it is.

mod saved;

use std::any::Any;
use std::collections::BTreeMap;

use serde_json::Value;

use crate::code::Code;
use crate::engine::{Answer, Arrival, Engine, Job};
use crate::error::{ErrorKind, Result};
use crate::file::{File, Snapshot};
use crate::game::{Pack, Status};
use crate::overview::{GameSummary, LevelSummary, PackSummary, RoundSummary};
use crate::play::{Action, Chore, Context, Outcome, Play, Urgency};
use crate::progress::{Progress, keep_best};
use crate::random::seeded;
use crate::settings::Settings;
use crate::setup::{Origin, Request, Slot};
use crate::view::{Heading, View};

/// An answer, and how soon what it changed should be saved.
pub type Reply = (Answer, Urgency);

/// How `start` treats the round that is already in the slot.
#[derive(Clone, Copy, Default)]
pub struct Replace {
    pub fresh: bool,
    pub keep: bool,
}

pub trait AnyTable: Any + Send {
    fn open(&mut self, context: &mut Context) -> Result<Reply>;
    fn start(&mut self, request: Request, replace: Replace, context: &mut Context) -> Result<Reply>;
    fn return_to(&mut self, slot: Slot, context: &mut Context) -> Result<Reply>;
    fn act(&mut self, action: Action, context: &mut Context) -> Result<Reply>;
    fn check_code(&self, code: Code) -> Result<()>;
    /// Plays `taps` on a round of its own, which is then thrown away.
    fn rehearse(&self, code: Code, taps: Vec<usize>) -> Job;
    fn chore(&self) -> Option<Chore>;

    fn progress(&self) -> &Progress;
    fn summary(&self, settings: &Settings) -> GameSummary;
    fn levels(&self, pack: Pack) -> Result<Vec<LevelSummary>>;

    fn snapshot(&self) -> Snapshot;
    fn load(&mut self, saved: Value) -> Result<()>;
    /// Whether `merge` could replace a round that has been played in. `other` is of the same game.
    fn clashes_with(&self, other: &dyn AnyTable, settings: &Settings) -> bool;
    fn merge(&mut self, other: Box<dyn AnyTable>, replace: bool, settings: &Settings);
}

struct Seat<R> {
    origin: Origin,
    round: R,
}

impl<R: Play> Seat<R> {
    fn is_in_play(&self, settings: &Settings) -> bool {
        let standing = self.round.standing(settings);
        standing.unfinished && standing.begun
    }
}

pub struct Table<R> {
    seats: BTreeMap<Slot, Seat<R>>,
    current: Option<Slot>,
    progress: Progress,
}

impl<R: Play> Table<R> {
    pub fn new() -> Self {
        Self { seats: BTreeMap::new(), current: None, progress: Progress::new(R::PACKS[0].0) }
    }

    fn level_count(pack: Pack) -> u32 {
        R::PACKS.iter().find(|(other, _)| *other == pack).map_or(0, |(_, count)| *count)
    }

    fn has_level(pack: Pack, level: u32) -> bool {
        (1..=Self::level_count(pack)).contains(&level)
    }

    fn check_level(pack: Pack, level: u32) -> Result<()> {
        if Self::has_level(pack, level) {
            return Ok(());
        }
        Err(ErrorKind::BadLevel.because(format!("this pack has {} levels", Self::level_count(pack))))
    }

    fn seat(&self) -> Option<&Seat<R>> {
        self.seats.get(&self.current?)
    }

    fn seat_mut(&mut self) -> Result<&mut Seat<R>> {
        let seat = self.current.and_then(|slot| self.seats.get_mut(&slot));
        seat.ok_or_else(|| ErrorKind::NoRound.because("open or start a round first"))
    }

    fn heading(&self, origin: Origin) -> Heading {
        let (best, next) = match origin {
            Origin::Level { pack, level } => (
                self.progress.of(pack).records.get(&R::record_level(level)),
                Some(level + 1).filter(|&next| Self::has_level(pack, next)),
            ),
            Origin::Daily(date) => (self.progress.dailies.get(&date), None),
            Origin::Custom(_) | Origin::Code => (None, None),
        };
        Heading { best: best.copied(), next, ..Heading::of(R::GAME, origin) }
    }

    fn view(&mut self, settings: &Settings, events: Vec<R::Event>) -> Result<View> {
        let origin = self.seat_mut()?.origin;
        let heading = self.heading(origin);
        Ok(self.seat_mut()?.round.view(heading, settings, events))
    }

    /// Makes the round from `origin`, which is in its slot, the current one.
    fn enter(&mut self, origin: Origin, settings: &Settings) -> Result<Reply> {
        self.current = Some(origin.slot());
        if let Origin::Level { pack, level } = origin {
            self.progress.pack = pack;
            self.progress.of_mut(pack).level = level;
        }
        Ok((Answer::Ready(self.view(settings, Vec::new())?), Urgency::Now))
    }

    /// Keeps what the current round has earned. A win moves the current level on at once, so that
    /// closing the app on the result loses nothing.
    fn credit(&mut self, settings: &Settings) {
        let Some(Seat { origin, round }) = self.seat() else { return };
        let Some(record) = round.record(settings) else { return };
        let won = round.standing(settings).status == Status::Won;
        match *origin {
            Origin::Level { pack, level } => {
                let progress = self.progress.of_mut(pack);
                keep_best(&mut progress.records, R::record_level(level), record);
                if won {
                    progress.level = Self::level_count(pack).min(level + 1);
                }
            }
            Origin::Daily(date) if won => keep_best(&mut self.progress.dailies, date, record),
            _ => {}
        }
    }

    fn settle(&mut self, outcome: Outcome<R>, settings: &Settings) -> Result<Reply> {
        match outcome {
            Outcome::Done(events, urgency) => {
                if urgency > Urgency::Whenever {
                    self.credit(settings);
                }
                Ok((Answer::Ready(self.view(settings, events)?), urgency))
            }
            Outcome::Later(work) => Ok(Self::later(Arrival::Late, work, |table, finish, context| {
                let outcome = finish(&mut table.seat_mut()?.round, context);
                table.settle(outcome, &context.settings)
            })),
        }
    }

    /// Hands `work` to the caller, and goes on with `then` at this game's table.
    fn later<T: Send + 'static>(
        arrival: Arrival,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T, &mut Context) -> Result<Reply> + Send + 'static,
    ) -> Reply {
        let job = Job::new(work, move |engine: &mut Engine, result| {
            engine.at_table(R::GAME, arrival, |table, context| {
                let table = (table as &mut dyn Any).downcast_mut().expect("a game has one kind of table");
                then(table, result, context)
            })
        });
        (Answer::Pending(job), Urgency::Unchanged)
    }

    fn pack_summary(&self, pack: Pack, levels: u32) -> PackSummary {
        let progress = self.progress.of(pack);
        let records = || progress.records.values();
        PackSummary {
            pack,
            levels,
            level: progress.level,
            unlocked: R::unlocked(pack, &progress.records).min(levels),
            won: records().count(),
            stars: records().map(|record| u32::from(record.stars)).sum(),
            on_par: records().filter(|record| record.on_par == Some(true)).count(),
            score: records().filter_map(|record| record.score).max(),
            wave: records().filter_map(|record| record.wave).max(),
        }
    }
}

impl<R: Play> AnyTable for Table<R> {
    fn open(&mut self, context: &mut Context) -> Result<Reply> {
        if self.seat().is_some_and(|seat| seat.round.standing(&context.settings).unfinished) {
            return Ok((Answer::Ready(self.view(&context.settings, Vec::new())?), Urgency::Now));
        }
        let pack = self.progress.pack;
        // It may be out of time, or behind a restored backup's level. Only the player may discard it.
        if let Some(seat) =
            self.seats.get(&Slot::Pack(pack)).filter(|seat| seat.is_in_play(&context.settings))
        {
            return self.enter(seat.origin, &context.settings);
        }
        let origin = Origin::Level { pack, level: self.progress.of(pack).level };
        self.start(origin.into(), Replace::default(), context)
    }

    fn start(&mut self, request: Request, replace: Replace, context: &mut Context) -> Result<Reply> {
        let origin = request.origin;
        if let Origin::Level { pack, level } = origin {
            Self::check_level(pack, level)?;
        }
        let under_way = self.seats.get(&origin.slot()).is_some_and(|seat| {
            seat.origin == origin && seat.round.standing(&context.settings).status == Status::Playing
        });
        if under_way && !replace.fresh && origin.slot() != Slot::Custom {
            return self.enter(origin, &context.settings);
        }
        let mut rng = seeded(rand::RngExt::random(&mut context.rng));
        Ok(Self::later(
            Arrival::WithPlayer,
            move || R::begin(request, &mut rng),
            move |table, round, context| {
                let (round, old) = (round?, table.seats.get(&origin.slot()));
                if replace.keep && old.is_some_and(|seat| seat.is_in_play(&context.settings)) {
                    return Err(ErrorKind::WouldReplace.because("a round is under way in this slot"));
                }
                table.seats.insert(origin.slot(), Seat { origin, round });
                table.enter(origin, &context.settings)
            },
        ))
    }

    fn return_to(&mut self, slot: Slot, context: &mut Context) -> Result<Reply> {
        let seat = self.seats.get(&slot).ok_or_else(|| ErrorKind::NoRound.because("the slot is empty"))?;
        self.enter(seat.origin, &context.settings)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Reply> {
        let outcome = self.seat_mut()?.round.act(action, context)?;
        self.settle(outcome, &context.settings)
    }

    fn check_code(&self, code: Code) -> Result<()> {
        R::check_code(code)
    }

    fn rehearse(&self, code: Code, taps: Vec<usize>) -> Job {
        let play = move || {
            let mut context = Context { settings: Settings::default(), rng: seeded(0) };
            let mut round = R::begin(Request { code: Some(code), ..Origin::Code.into() }, &mut context.rng)?;
            let mut last = Vec::new();
            for cell in taps {
                let mut outcome = round.act(Action::Tap(cell), &mut context)?;
                last = loop {
                    match outcome {
                        Outcome::Done(events, _) => break events,
                        Outcome::Later(work) => outcome = work()(&mut round, &mut context),
                    }
                };
            }
            Ok(round.view(Heading::of(R::GAME, Origin::Code), &context.settings, last))
        };
        Job::new(play, |_, view| view.map(Answer::Ready))
    }

    fn chore(&self) -> Option<Chore> {
        self.seat()?.round.chore()
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn summary(&self, settings: &Settings) -> GameSummary {
        let packs: Vec<_> = R::PACKS.iter().map(|&(pack, levels)| self.pack_summary(pack, levels)).collect();
        let rounds = self.seats.iter().map(|(&slot, seat)| RoundSummary {
            slot,
            current: self.current == Some(slot),
            heading: self.heading(seat.origin),
            standing: seat.round.standing(settings),
        });
        let pack = self.progress.pack;
        GameSummary {
            pack,
            level: self.progress.of(pack).level,
            unlocked: self.pack_summary(pack, Self::level_count(pack)).unlocked,
            stars: packs.iter().map(|pack| pack.stars).sum(),
            packs,
            unfinished: rounds.filter(|round| round.standing.unfinished).collect(),
        }
    }

    fn levels(&self, pack: Pack) -> Result<Vec<LevelSummary>> {
        Self::check_level(pack, 1)?;
        let records = &self.progress.of(pack).records;
        let summary = |level| LevelSummary {
            level,
            outline: R::outline(pack, level),
            best: records.get(&level).copied(),
        };
        Ok((1..=Self::level_count(pack)).map(summary).collect())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(File::Game(R::GAME), saved::save(self))
    }

    fn load(&mut self, saved: Value) -> Result<()> {
        *self = saved::load(saved)?;
        Ok(())
    }

    fn clashes_with(&self, other: &dyn AnyTable, settings: &Settings) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| saved::clashes(self, other, settings))
    }

    fn merge(&mut self, other: Box<dyn AnyTable>, replace: bool, settings: &Settings) {
        if let Ok(other) = (other as Box<dyn Any>).downcast::<Self>() {
            saved::merge(self, *other, replace, settings);
        }
    }
}
