//! The front door: routes each command to its game, and notes what needs saving.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::code::{self, Code};
use crate::date::Date;
use crate::error::{ErrorKind, Result};
use crate::file::{self, File, Snapshot};
use crate::game::{Game, Pack};
use crate::overview::{DailyWin, LevelSummary, Overview, Trophies};
use crate::play::{Action, Context, Play, Urgency};
use crate::random::seeded;
use crate::settings::Settings;
use crate::setup::{Request, Setup};
use crate::streak::streak;
use crate::table::{AnyTable, Replace, Reply, Table};
use crate::view::View;

const LONGEST_TICK_MS: f64 = 3_600_000.0;
const MOST_REHEARSED_TAPS: usize = 1000;

/// The list of games.
fn tables() -> BTreeMap<Game, Box<dyn AnyTable>> {
    fn table<R: Play>() -> (Game, Box<dyn AnyTable>) {
        (R::GAME, Box::new(Table::<R>::new()))
    }
    BTreeMap::from([
        table::<crate::round::Round<crate::link::Board>>(),
        table::<crate::round::Round<crate::slide::Board>>(),
        table::<crate::round::Round<crate::flip::Board>>(),
        table::<crate::guard::Run>(),
    ])
}

/// What a command gives: a view, or slow work to do first.
pub enum Answer {
    Ready(View),
    Pending(Job),
}

/// Slow work on a copy of a position. It needs no [`Engine`], so it can run while other commands are answered.
pub struct Job(Box<dyn FnOnce() -> Sequel + Send>);

/// The rest of a command whose [`Job`] is done. Pass it to [`Engine::resume`].
pub struct Sequel(Box<Continuation>);

type Continuation = dyn FnOnce(&mut Engine) -> Result<Answer> + Send;

impl Job {
    pub(crate) fn new<T: Send + 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Engine, T) -> Result<Answer> + Send + 'static,
    ) -> Self {
        Self(Box::new(|| {
            let result = work();
            Sequel(Box::new(|engine| then(engine, result)))
        }))
    }

    pub fn run(self) -> Sequel {
        self.0()
    }
}

/// Whether a command shows which game the player is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    WithPlayer,
    /// A solver's answer, which may come after the player has gone to another game.
    Late,
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    settings: Settings,
    resume: Option<Game>,
}

/// All the state of the app.
pub struct Engine {
    tables: BTreeMap<Game, Box<dyn AnyTable>>,
    context: Context,
    resume: Option<Game>,
    unsaved: BTreeSet<File>,
    urgency: Urgency,
}

impl Engine {
    /// A new player's state. `seed` decides custom deals, shuffles and Guard's runs.
    pub fn new(seed: u64) -> Self {
        Self {
            tables: tables(),
            context: Context { settings: Settings::default(), rng: seeded(seed) },
            resume: None,
            unsaved: BTreeSet::new(),
            urgency: Urgency::Unchanged,
        }
    }

    /// The game's current round if it is unfinished, or else its current level.
    pub fn open(&mut self, game: Game) -> Result<Answer> {
        self.at_table(game, Arrival::WithPlayer, AnyTable::open)
    }

    /// The round of `setup`. `game` may be left out when the setup is a code.
    pub fn start(&mut self, game: Option<Game>, setup: Setup) -> Result<Answer> {
        if let Some((game, slot)) = game.zip(setup.slot()) {
            return self.at_table(game, Arrival::WithPlayer, |table, context| table.return_to(slot, context));
        }
        let origin = setup.origin()?;
        let code = setup.code.map(|text| self.read_code(&text, game)).transpose()?;
        let game = code.as_ref().map(|code| code.game).or(game);
        let game = game.ok_or_else(|| ErrorKind::BadArgument.because("only a code needs no game"))?;
        let replace = Replace { fresh: setup.fresh == Some(true), keep: setup.keep == Some(true) };
        let request = Request { origin, code, picture: setup.picture };
        self.at_table(game, Arrival::WithPlayer, |table, context| table.start(request, replace, context))
    }

    /// Acts on the game's current round.
    pub fn act(&mut self, game: Game, action: Action) -> Result<Answer> {
        if let Action::Tick { ms, target } = action {
            if !(0.0..=LONGEST_TICK_MS).contains(&ms) {
                return Err(ErrorKind::BadTime.because(format!("ms is from 0 to {LONGEST_TICK_MS}")));
            }
            if target.is_some_and(|target| !target.iter().all(|axis| axis.is_finite())) {
                return Err(ErrorKind::BadArgument.because("a target is two finite numbers"));
            }
        }
        self.at_table(game, Arrival::WithPlayer, |table, context| table.act(action, context))
    }

    /// The view of a code after some taps, for lessons. It changes nothing.
    pub fn rehearse(&self, code: &str, taps: Vec<usize>) -> Result<Answer> {
        if taps.len() > MOST_REHEARSED_TAPS {
            return Err(ErrorKind::BadArgument.because(format!("at most {MOST_REHEARSED_TAPS} taps")));
        }
        let code = self.read_code(code, None)?;
        Ok(Answer::Pending(self.tables[&code.game].rehearse(code, taps)))
    }

    /// Goes on with a command whose slow work is done.
    pub fn resume(&mut self, sequel: Sequel) -> Result<Answer> {
        sequel.0(self)
    }

    /// Finishes a command on this thread, for a caller with nothing else to answer.
    pub fn finish(&mut self, mut answer: Answer) -> Result<View> {
        loop {
            match answer {
                Answer::Ready(view) => return Ok(view),
                Answer::Pending(job) => answer = self.resume(job.run())?,
            }
        }
    }

    /// Background work for the round last opened or started: its par, and its solver's tables.
    pub fn chore(&self) -> Option<impl FnOnce() + Send + use<>> {
        self.tables[&self.resume?].chore()
    }

    pub(crate) fn at_table(
        &mut self,
        game: Game,
        arrival: Arrival,
        command: impl FnOnce(&mut (dyn AnyTable + 'static), &mut Context) -> Result<Reply>,
    ) -> Result<Answer> {
        let table = self.tables.get_mut(&game).expect("every game has a table");
        let (answer, urgency) = command(table.as_mut(), &mut self.context)?;
        if urgency > Urgency::Unchanged {
            self.changed(File::Game(game), urgency);
        }
        let present = arrival == Arrival::WithPlayer && urgency > Urgency::Whenever;
        if present && self.resume.replace(game) != Some(game) {
            self.changed(File::Settings, Urgency::Now);
        }
        Ok(answer)
    }

    /// The first code in `text` that can be played, or else why the likeliest cannot.
    fn read_code(&self, text: &str, game: Option<Game>) -> Result<Code> {
        let mut refusal = None;
        for code in code::find(text)? {
            let checked = if game.is_some_and(|game| game != code.game) {
                Err(ErrorKind::CodeWrongGame.because(format!("the code is for {}", code.game.name())))
            } else {
                self.tables[&code.game].check_code(code.clone())
            };
            match checked {
                Ok(()) => return Ok(code),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Err(refusal.unwrap_or_else(code::missing))
    }

    /// Changes the named settings.
    pub fn configure(&mut self, changes: Map<String, Value>) -> Result<Settings> {
        self.context.settings = self.context.settings.with(changes)?;
        self.changed(File::Settings, Urgency::Now);
        Ok(self.context.settings)
    }
}

/// Reports, which change nothing.
impl Engine {
    /// `today` is the player's local date, for the streak.
    pub fn overview(&self, today: Option<&str>) -> Result<Overview> {
        let today = today.map(Date::parse).transpose()?;
        let settings = self.context.settings;
        Ok(Overview {
            resume: self.resume,
            games: self.tables.iter().map(|(&game, table)| (game, table.summary(&settings))).collect(),
            settings,
            streak: streak(&self.daily_wins().map(|win| win.date).collect(), today),
            done_today: self.daily_wins().filter(|win| Some(win.date) == today).map(|win| win.game).collect(),
        })
    }

    pub fn levels(&self, game: Game, pack: Option<Pack>) -> Result<Vec<LevelSummary>> {
        self.tables[&game].levels(pack.unwrap_or_default())
    }

    pub fn trophies(&self) -> Trophies {
        let stars = self.tables.values().map(|table| table.summary(&self.context.settings).stars).sum();
        Trophies::new(stars, self.daily_wins().collect())
    }

    fn daily_wins(&self) -> impl Iterator<Item = DailyWin> {
        self.tables.iter().flat_map(|(&game, table)| {
            table.progress().dailies.iter().map(move |(&date, &best)| DailyWin { date, game, best })
        })
    }
}

/// Saving, loading and restoring.
impl Engine {
    fn changed(&mut self, file: File, urgency: Urgency) {
        self.unsaved.insert(file);
        self.urgency = self.urgency.max(urgency);
    }

    /// How soon the changes since the last call should be saved.
    pub fn take_urgency(&mut self) -> Urgency {
        std::mem::take(&mut self.urgency)
    }

    /// The files that have changed since the last call.
    pub fn take_unsaved(&mut self) -> BTreeSet<File> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn snapshot(&self, file: File) -> Snapshot {
        match file {
            File::Game(game) => self.tables[&game].snapshot(),
            File::Settings => {
                Snapshot::of(file, SettingsFile { settings: self.context.settings, resume: self.resume })
            }
        }
    }

    /// Takes in a save file, or refuses it whole as `SaveDamaged` or `SaveNewer`.
    pub fn load(&mut self, file: File, json: Value) -> Result<()> {
        if let File::Game(game) = file {
            return self.tables.get_mut(&game).map_or(Ok(()), |table| table.load(json));
        }
        let SettingsFile { settings, resume } = file::read(json)?;
        (self.context.settings, self.resume) = (settings, resume);
        Ok(())
    }

    /// The games in which a round from `backup` would take the place of one in play here.
    pub fn clashes_with(&self, backup: &Self) -> Vec<Game> {
        let clashes = |game: &Game| {
            self.tables[game].clashes_with(backup.tables[game].as_ref(), &self.context.settings)
        };
        self.tables.keys().copied().filter(clashes).collect()
    }

    /// Adds a backup's progress to this, and takes its settings. `replace` settles the clashes in its favour.
    pub fn merge(&mut self, backup: Self, replace: bool) {
        for (ours, theirs) in self.tables.values_mut().zip(backup.tables.into_values()) {
            ours.merge(theirs, replace, &self.context.settings);
        }
        self.context.settings = backup.context.settings;
        self.resume = self.resume.or(backup.resume);
        for file in File::all() {
            self.changed(file, Urgency::Awaited);
        }
    }
}
