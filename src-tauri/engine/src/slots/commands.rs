//! The commands that answer with a view: which round they open, replace or act on.

use rand::RngExt;

use super::earning::Brought;
use super::job::{Continuation, Dealt};
use super::pace::Pace;
use super::state::{GamePart, GameState, SlotRound};
use super::{
    Action, CommonFields, Events, Job, JobResult, NewRound, Origin, Outcome, Round, Standing, TeaTable,
    Urgency, View,
};
use crate::basics::challenge::Challenge;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::{File, Slot, Status};
use crate::basics::random::{Rng, seeded};
use crate::basics::settings::Settings;

/// What a command may use besides its own game.
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub rng: &'a mut Rng,
    pub table: TeaTable<'a>,
}

/// How `start` treats the round that is already in the slot.
#[derive(Clone, Copy, Default)]
pub struct Replace {
    /// Begins again, even if the same round is under way.
    pub fresh: bool,
    /// Refuses rather than discard a round that has been played in.
    pub keep: bool,
}

pub enum Reply {
    Ready {
        view: View,
        urgency: Urgency,
        /// Whether this shows that the player is in the game. A solver's late answer does not.
        player_is_here: bool,
    },
    Later(Job),
}

impl GameState {
    pub fn open(&mut self, context: &mut Context) -> Result<Reply> {
        match self.to_resume().map(|entry| entry.origin.slot()) {
            Some(slot) if self.place.current == Some(slot) => Ok(self.show(slot, context)),
            Some(slot) => Ok(self.enter(slot, context)),
            None => self.start(self.current_level().into(), Replace::default(), context),
        }
    }

    pub fn start(&mut self, mut request: NewRound, replace: Replace, context: &mut Context) -> Result<Reply> {
        if let Origin::Level { pack, portion, .. } = &mut request.origin {
            *portion = portion.or(self.last_portion(*pack));
        }
        let (catalogue, origin) = (self.catalogue, &request.origin);
        if let Some((pack, level)) = origin.level() {
            catalogue.check_level(pack, level)?;
        }
        let is_under_way = |old: &SlotRound| {
            let standing = old.round.standing();
            old.origin == *origin
                && if replace.keep { standing.unfinished } else { standing.status == Status::Playing }
        };
        let is_named = !matches!(origin, Origin::Custom(_) | Origin::Code);
        if is_named && !replace.fresh && request.rival.is_none() {
            self.admit_if_waiting(origin);
            if self.slots.get(&origin.slot()).is_some_and(is_under_way) {
                return Ok(self.enter(origin.slot(), context));
            }
        }
        let seed: u64 = context.rng.random();
        Ok(Reply::Later(Job::new(move || {
            let round = (catalogue.begin)(request.clone(), &mut seeded(seed));
            JobResult::Dealt(
                catalogue.game,
                round.map(|round| Box::new(Dealt { round, request, replace, id: seed as u32 })),
            )
        })))
    }

    /// The rest of `start`, once its round has been dealt.
    pub fn finish_start(&mut self, dealt: Dealt, context: &mut Context) -> Result<Reply> {
        let Dealt { round, request: NewRound { origin, picture, rival, .. }, replace, id } = dealt;
        let slot = origin.slot();
        if let Some(old) = self.slots.get(&slot).filter(|old| replace.keep && old.is_in_play()) {
            let is_same_board = origin == Origin::Code && old.round.code() == round.code();
            if is_same_board && !replace.fresh && rival.is_none() {
                return Ok(self.enter(slot, context));
            }
            let refusal = ErrorKind::WouldReplace.because("a round is under way in this slot");
            return Err(refusal.about([File::Game(self.catalogue.game)]).in_slot(slot));
        }
        if rival.is_none() {
            self.remember_start(&origin, picture, replace);
        }
        self.put_new(id, origin, rival, round);
        Ok(self.enter(slot, context))
    }

    pub fn return_to(&mut self, slot: Slot, context: &mut Context) -> Result<Reply> {
        if !self.slots.contains_key(&slot) {
            return Err(ErrorKind::NoRound.because("the slot is empty"));
        }
        Ok(self.enter(slot, context))
    }

    pub fn retry(&mut self, context: &mut Context) -> Result<Reply> {
        let old = self.current_mut()?;
        let (origin, rival, round) = (old.origin.clone(), old.rival.clone(), old.round.retry(context.rng));
        let slot = origin.slot();
        self.put_new(context.rng.random(), origin, rival, round);
        Ok(self.enter(slot, context))
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Result<Reply> {
        let SlotRound { origin, round, pace, .. } = self.current_mut()?;
        let (slot, before, effort_before) = (origin.slot(), round.standing(), round.effort());
        let outcome = round.act(action, context.rng)?;
        if let Some((before, now)) = effort_before.zip(round.effort()) {
            pace.follow(before, now);
        }
        if let Some(today) = context.table.today.filter(|_| round.standing().moves != before.moves) {
            round.played_on(today);
        }
        if action == Action::Restart && before.begun {
            self.note_setback(slot, true);
        }
        Ok(self.conclude(slot, before, outcome, Some(action), context))
    }

    /// The rest of `act`, once its search is done.
    pub fn finish_act(&mut self, continuation: Continuation, context: &mut Context) -> Result<Reply> {
        let SlotRound { origin, round, .. } = self.current_mut()?;
        let (slot, before) = (origin.slot(), round.standing());
        let outcome = continuation(round.as_mut());
        Ok(self.conclude(slot, before, outcome, None, context))
    }

    /// A job that carries out `actions` on a round of its own, which is then thrown away.
    pub fn rehearse(&self, request: NewRound, actions: Vec<Action>) -> Job {
        let catalogue = self.catalogue;
        let rehearse = move || {
            let mut rng = seeded(0);
            let (mut round, mut last) = ((catalogue.begin)(request, &mut rng)?, Events::default());
            for action in actions {
                let mut outcome = round.act(action, &mut rng)?;
                while let Outcome::Later(job) = outcome {
                    let JobResult::Searched(_, continuation) = job.run() else {
                        unreachable!("a round only searches")
                    };
                    outcome = continuation(round.as_mut());
                }
                if let (Action::Tap(_), Outcome::Done(events, _)) = (action, outcome) {
                    last = events;
                }
            }
            Ok(round.view(CommonFields::unsaved(catalogue.game), last, &(catalogue.new_records)()))
        };
        Job::new(|| JobResult::Rehearsed(rehearse()))
    }

    pub fn prefetch(&self) -> Option<Box<dyn FnOnce() + Send>> {
        self.current()?.round.prefetch()
    }

    /// Lets `change` at every round, and has those saved for which it says that it has changed them.
    pub fn change_rounds(&mut self, change: impl Fn(&mut dyn Round) -> bool) {
        for (&slot, entry) in &mut self.slots {
            if change(entry.round.as_mut()) {
                self.unsaved.insert(GamePart::Round(slot));
            }
        }
    }

    fn put_new(&mut self, random: u32, origin: Origin, rival: Option<Challenge>, round: Box<dyn Round>) {
        let (id, slot) = (self.unused_key(origin.slot(), random), origin.slot());
        let (best_before, clean) = (self.best(&origin), slot == Slot::Daily);
        let brought = Brought::default();
        self.put(SlotRound {
            id,
            revived: None,
            origin,
            best_before,
            brought,
            clean,
            overtaken: false,
            pace: Pace::default(),
            rival,
            round,
        });
    }

    /// Notes what a new round says about the player's wishes: a custom setup to offer again, or a *New game*.
    fn remember_start(&mut self, origin: &Origin, picture: Option<String>, replace: Replace) {
        match *origin {
            Origin::Custom(ref custom) => {
                self.change_place(|place| {
                    (place.last_custom, place.last_picture) = (Some(custom.clone()), picture);
                });
            }
            Origin::Level { pack, level: 1, .. }
                if replace.fresh && (self.catalogue.outline)(pack, 1).auto_next =>
            {
                self.change_place(|place| {
                    place.climbing = Some(pack);
                    place.levels.insert(pack, 1);
                });
            }
            _ => {}
        }
    }

    /// Makes the round in `slot` the current one.
    fn enter(&mut self, slot: Slot, context: &Context) -> Reply {
        self.change_place(|place| place.current = Some(slot));
        self.move_to(slot);
        self.move_past_win(slot);
        self.show(slot, context)
    }

    fn show(&mut self, slot: Slot, context: &Context) -> Reply {
        self.is_shown = true;
        let view = self.view(slot, Events::default(), false, context);
        Reply::Ready { view, urgency: Urgency::Now, player_is_here: true }
    }

    fn view(&mut self, slot: Slot, events: Events, is_tick: bool, context: &Context) -> View {
        // The round may be new, restored, or a won one that an undo has just put back in play.
        if let Some(SlotRound { origin, round, .. }) = self.slots.get_mut(&slot) {
            let caught_up = origin.keeps_record() && round.catch_up(&self.records);
            if round.apply_settings(context.settings) || caught_up {
                self.unsaved.insert(GamePart::Round(slot));
            }
        }
        let entry = &self.slots[&slot];
        let draw = if is_tick { Round::frame } else { Round::view };
        draw(entry.round.as_ref(), self.common_fields(entry, &context.table), events, &self.records)
    }

    /// Turns what a round did into a reply. `action` is none if it was a search that has come back.
    fn conclude(
        &mut self,
        slot: Slot,
        before: Standing,
        outcome: Outcome,
        action: Option<Action>,
        context: &mut Context,
    ) -> Reply {
        let (events, urgency) = match outcome {
            Outcome::Done(events, urgency) => (events, urgency),
            Outcome::Later(job) => return Reply::Later(job),
        };
        if urgency > Urgency::Unchanged {
            self.unsaved.insert(GamePart::Round(slot));
        }
        self.note_setback(slot, false);
        self.note_beginning(slot, before, context.rng);
        let played = urgency > Urgency::Whenever;
        if played {
            self.reward(slot, &mut context.table);
        }
        let view = self.view(slot, events, matches!(action, Some(Action::Tick { .. })), context);
        Reply::Ready { view, urgency, player_is_here: action.is_some() && played }
    }

    /// Notes a round that has had its first move, or that has been taken back from its end.
    fn note_beginning(&mut self, slot: Slot, before: Standing, rng: &mut Rng) {
        let now = self.slots[&slot].round.standing();
        if !before.begun && now.begun {
            self.move_to(slot);
            self.meet_rules(slot);
        } else if !before.unfinished && now.unfinished {
            // Another device may have seen the end, which must not count against the play that follows.
            self.see_end(slot, self.slots[&slot].key());
            let revived = self.unused_key(slot, rng.random());
            self.slots.entry(slot).and_modify(|entry| entry.revived = Some(revived));
        }
    }
}
