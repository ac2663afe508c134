//! Who is new in a wave, and so is introduced in the rest before it.

use serde::Serialize;

use super::feast::Phase;
use super::friend;
use super::kinds::Kind;
use super::run::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Newcomer {
    Friend,
    #[serde(untagged)]
    Walker(Kind),
}

impl Run {
    /// Those of the present wave: the friend first, and a boss last. The plain mouse needs no introduction.
    pub fn newcomers(&self) -> Vec<Newcomer> {
        let (Some(wave), Some(first)) = (self.wave, self.mode.first_wave()) else { return Vec::new() };
        let earlier = if self.knows_earlier_waves() { 1 } else { first }..wave.number;
        let sends = |number, kind| self.mode.plan(number).kinds().any(|sent| sent == kind);
        let is_new = |&kind: &Kind| {
            kind != Kind::Mouse && sends(wave.number, kind) && !earlier.clone().any(|it| sends(it, kind))
        };
        let mut kinds: Vec<_> = Kind::ALL.into_iter().filter(is_new).collect();
        kinds.sort_by_key(|kind| kind.is_boss());
        let friend = (wave.number == friend::FIRST_WAVE.max(earlier.start)).then_some(Newcomer::Friend);
        friend.into_iter().chain(kinds.into_iter().map(Newcomer::Walker)).collect()
    }

    /// The newcomer whose turn it is. Once the wave has started, that is the last.
    pub fn introduced(&self) -> Option<Newcomer> {
        let (wave, newcomers) = (self.wave?, self.newcomers());
        newcomers.get(wave.cue).filter(|_| wave.phase == Phase::Resting).or(newcomers.last()).copied()
    }
}
