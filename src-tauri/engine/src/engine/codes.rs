//! Which round pasted text asks for, and the challenges that a player sends.

use super::Engine;
use crate::basics::challenge::{self, Challenge, Found};
use crate::basics::code::{self, Code};
use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::game::Game;
use crate::basics::name::Name;
use crate::slots::NewRound;

impl Engine {
    /// The code of a challenge to beat the current round, or else of an `earlier` one under this name.
    /// With no `name`, it has the one in the settings.
    pub fn challenge(&self, game: Game, name: Option<String>, earlier: Option<&str>) -> Result<String> {
        let name =
            name.map(Name::from).or_else(|| self.preferences.settings.name.clone()).unwrap_or_default();
        let Some(text) = earlier else { return self.games[&game].challenge(name) };
        let (named, own_code, earlier) =
            self.read_challenge(&code::normalize(text)?)?.ok_or_else(code::missing)?;
        check_game(named, Some(game))?;
        Ok(Challenge { name, ..earlier }.write(&own_code))
    }

    /// A challenge comes before any other code in the text, even if it is damaged.
    pub(super) fn read_pasted(&self, text: &str, wanted: Option<Game>) -> Result<(Game, NewRound)> {
        let text = code::normalize(text)?;
        let Some((game, own_code, rival)) = self.read_challenge(&text)? else {
            return self.read_code(&text, wanted);
        };
        check_game(game, wanted)?;
        Ok((game, self.games[&game].request_of_challenge(&own_code, rival)?))
    }

    fn read_challenge(&self, text: &str) -> Result<Option<(Game, String, Challenge)>> {
        match challenge::find(text) {
            None => Ok(None),
            Some(Found::Sound(game, own_code, rival)) => Ok(Some((game, own_code, rival))),
            Some(Found::Damaged(own_codes)) => {
                let plain = own_codes.into_iter().find(|code| self.read_code(code, None).is_ok());
                Err(ErrorKind::ChallengeDamaged
                    .because("the challenge is cut short or changed")
                    .offering(plain))
            }
        }
    }

    /// The first code in normalized text that can be played, or else why the likeliest cannot.
    fn read_code(&self, text: &str, wanted: Option<Game>) -> Result<(Game, NewRound)> {
        let mut codes: Vec<(Game, Code)> = code::find(text).collect();
        if codes.is_empty() {
            for (&game, state) in &self.games {
                let unnamed = (state.catalogue.find_unnamed_codes)(text);
                codes.extend(unnamed.into_iter().map(|code| (game, Code::Board(code))));
            }
        }
        let mut refusal: Option<Error> = None;
        for (game, code) in codes {
            match check_game(game, wanted).and_then(|()| self.games[&game].request_of(code)) {
                Ok(request) => return Ok((game, request)),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        Err(refusal.unwrap_or_else(code::missing))
    }
}

fn check_game(game: Game, wanted: Option<Game>) -> Result<()> {
    if wanted.is_some_and(|wanted| wanted != game) {
        return Err(ErrorKind::CodeWrongGame.because(format!("the code is for {}", game.name())));
    }
    Ok(())
}
