//! The public [`Engine`]: it routes each command to its game, and notes what needs saving.

mod codes;
mod reports;
mod saving;
mod setup;

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use strum::VariantArray;

pub use self::reports::Overview;
pub use self::saving::{Part, PartKind};
pub use self::setup::{CustomSetup, Setup};
use crate::basics::date::Date;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::Game;
use crate::basics::random::{Rng, seeded};
use crate::basics::settings::{Preferences, Settings};
use crate::games;
use crate::progress::Dishes;
use crate::slots::{Action, Context, GameState, Job, JobResult, NewRound, Reply, TeaTable, Urgency, View};

const LONGEST_TICK_MS: f64 = 3_600_000.0;
const MOST_REHEARSED_TAPS: usize = 1000;

/// What a command gives: a view, or slow work to do first.
pub enum Answer {
    Ready(View),
    Pending(Job),
}

/// All the state of the app.
pub struct Engine {
    games: BTreeMap<Game, GameState>,
    preferences: Preferences,
    /// The games that have been opened, started or moved in, the latest first.
    recent: Vec<Game>,
    /// The player's date, as the page last told it.
    today: Option<Date>,
    /// The dishes that play has brought, and that the player has not yet seen served. Those that a restore or
    /// an older save brings are never among them.
    unseen_dishes: Dishes,
    rng: Rng,
    settings_unsaved: bool,
    urgency: Urgency,
}

impl Engine {
    /// A new player's state. `seed` decides custom deals, shuffles and Guard's runs.
    pub fn new(seed: u64) -> Self {
        Self {
            games: Game::VARIANTS
                .iter()
                .map(|&game| (game, GameState::new(games::catalogue(game))))
                .collect(),
            preferences: Preferences::default(),
            recent: Vec::new(),
            today: None,
            unseen_dishes: Dishes::default(),
            rng: seeded(seed),
            settings_unsaved: false,
            urgency: Urgency::Unchanged,
        }
    }

    /// The game's current round if it is unfinished, or else its current level.
    pub fn open(&mut self, game: Game) -> Result<Answer> {
        self.run(game, GameState::open)
    }

    /// The round of `setup`. `game` may be left out when the setup is a code.
    pub fn start(&mut self, game: Option<Game>, setup: &Setup) -> Result<Answer> {
        let named = || game.ok_or_else(|| ErrorKind::BadArgument.because("only a code needs no game"));
        self.today = setup.today()?.or(self.today);
        let origin = setup.origin()?;
        if let Some(slot) = setup.slot {
            return self.run(named()?, |state, context| state.return_to(slot, context));
        }
        let (game, request) = match &setup.code {
            Some(text) => self.read_pasted(text, game)?,
            None => (named()?, origin.into()),
        };
        let request = NewRound { picture: setup.picture.clone(), today: setup.today()?, ..request };
        self.run(game, |state, context| state.start(request, setup.replace(), context))
    }

    /// A fresh attempt at the game's current round, with no history and no cap on its stars.
    pub fn retry(&mut self, game: Game) -> Result<Answer> {
        self.run(game, GameState::retry)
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
        self.run(game, |state, context| state.act(action, context))
    }

    /// The view of a code after some taps, for lessons and for playing out a solution. It changes nothing.
    /// If `advised`, *Show me* is asked for at the start and after each tap.
    pub fn rehearse(&self, code: &str, taps: Vec<usize>, advised: bool) -> Result<Answer> {
        let (game, request) = self.read_pasted(code, None)?;
        // A solution of a large board may tap every cell once.
        let most = request.code.as_ref().map_or(0, |code| code.size.cells()).max(MOST_REHEARSED_TAPS);
        if taps.len() > most {
            return Err(ErrorKind::BadArgument.because(format!("at most {most} taps")));
        }
        let advice = advised.then_some(Action::Advise { reveal: true });
        let moves = taps.into_iter().flat_map(|cell| [Action::Tap(cell)].into_iter().chain(advice));
        Ok(Answer::Pending(self.games[&game].rehearse(request, advice.into_iter().chain(moves).collect())))
    }

    /// Goes on with a command whose slow work is done.
    pub fn resume(&mut self, result: JobResult) -> Result<Answer> {
        match result {
            JobResult::Dealt(game, dealt) => {
                self.run(game, |state, context| state.finish_start(*dealt?, context))
            }
            JobResult::Searched(game, rest) => {
                self.run(game, |state, context| state.finish_act(rest, context))
            }
            JobResult::Rehearsed(view) => view.map(Answer::Ready),
        }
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
    /// It stops early if that round is replaced.
    pub fn prefetch(&self) -> Option<impl FnOnce() + Send + use<>> {
        self.games[self.recent.first()?].prefetch()
    }

    /// Changes the named settings.
    pub fn configure(&mut self, changes: Map<String, Value>) -> Result<Settings> {
        self.preferences.choose(changes)?;
        self.settings_changed(Urgency::Now);
        Ok(self.preferences.settings.clone())
    }

    /// Notes the player's date, which dates the runs that follow, and says which dailies count yet.
    pub fn set_today(&mut self, today: &str) -> Result<()> {
        self.today = Some(Date::parse(today)?);
        Ok(())
    }

    /// Notes that no clock is running, so that a kill from now on gives no time back.
    pub fn pause(&mut self) {
        self.games.values_mut().for_each(|state| state.change_rounds(|round| round.stop_clock(false)));
    }

    /// Notes that a result has served a dish and those before it, so that no later one serves them again.
    pub fn dish_seen(&mut self, dish: &str) {
        if self.unseen_dishes.remove_up_to(dish) {
            self.settings_unsaved = true;
            self.changed(Urgency::Now);
        }
    }

    fn settings_changed(&mut self, urgency: Urgency) {
        for state in self.games.values_mut() {
            state.change_rounds(|round| round.apply_settings(&self.preferences.settings));
        }
        self.settings_unsaved = true;
        self.changed(urgency);
    }

    fn changed(&mut self, urgency: Urgency) {
        self.urgency = self.urgency.max(urgency);
    }

    fn state_mut(&mut self, game: Game) -> &mut GameState {
        self.games.get_mut(&game).expect("every game has a state")
    }

    fn run(
        &mut self,
        game: Game,
        command: impl FnOnce(&mut GameState, &mut Context) -> Result<Reply>,
    ) -> Result<Answer> {
        let (mut ours, others): (Vec<_>, Vec<_>) =
            self.games.iter_mut().partition(|(other, _)| **other == game);
        let (_, state) = ours.pop().expect("every game has a state");
        let today = self.today;
        let stars_elsewhere = || others.iter().map(|(_, state)| state.stars(today)).sum();
        let unseen_before = self.unseen_dishes.clone();
        let table = TeaTable { stars_elsewhere: &stars_elsewhere, unseen: &mut self.unseen_dishes, today };
        let context = &mut Context { settings: &self.preferences.settings, rng: &mut self.rng, table };
        match command(state, context)? {
            Reply::Ready { view, urgency, player_is_here } => {
                self.changed(urgency);
                self.settings_unsaved |= self.unseen_dishes != unseen_before;
                if player_is_here && self.recent.first() != Some(&game) {
                    self.recent.retain(|&other| other != game);
                    self.recent.insert(0, game);
                    self.settings_unsaved = true;
                    self.changed(Urgency::Now);
                }
                Ok(Answer::Ready(view))
            }
            Reply::Later(job) => Ok(Answer::Pending(job)),
        }
    }
}
