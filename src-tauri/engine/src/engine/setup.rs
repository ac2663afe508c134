//! What a player asks to play, as the page words it.

use serde::Deserialize;
use serde_json::json;
use strum::VariantArray;
use ts_rs::TS;

use crate::basics::custom::{Custom, is_picture_name};
use crate::basics::date::Date;
use crate::basics::endless::Portion;
use crate::basics::error::{Error, ErrorKind, Result};
use crate::basics::game::{Game, Pack, Slot};
use crate::basics::run_setup::{RunSetup, RushSetup, SpeedSetup};
use crate::games;
use crate::slots::{GameState, Origin, Replace};

/// The argument of `start`, read from JSON. It has one of `level`, `daily`, `custom`, `code`, `slot`,
/// `rush` and `speed`.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Setup {
    level: Option<u32>,
    pack: Option<Pack>,
    /// In Endless. By default it is the one last played.
    portion: Option<Portion>,
    daily: Option<String>,
    #[ts(as = "Option<Custom>")]
    custom: Option<CustomSetup>,
    pub(super) code: Option<String>,
    /// Goes back to the round in a slot, which is the only way back to a custom one.
    pub(super) slot: Option<Slot>,
    rush: Option<RushSetup>,
    speed: Option<SpeedSetup>,
    /// The player's date, which dates a run's result.
    today: Option<String>,
    /// The name of a bundled picture, or the id of a photo, in a game that has pictures.
    pub(super) picture: Option<String>,
    /// Begins again, even if the same level or daily is under way.
    fresh: Option<bool>,
    /// Refuses with `wouldReplace` rather than discard a round that has been played in.
    keep: Option<bool>,
}

impl Setup {
    /// Where the round comes from. It is `Code` for a code or a slot, which the caller must look into.
    pub(super) fn origin(&self) -> Result<Origin> {
        if self.picture.as_deref().is_some_and(|name| !is_picture_name(name)) {
            return Err(ErrorKind::BadArgument.because("a picture's name is 1 to 40 of a-z, 0-9 and -"));
        }
        let (pack, portion) = (self.pack.unwrap_or_default(), self.portion);
        if portion.is_some() && (pack != Pack::Endless || self.level.is_none()) {
            return Err(ErrorKind::BadArgument.because("only a level of the pack endless has a portion"));
        }
        let named = [
            self.level.map(|level| Ok(Origin::Level { pack, level, portion })),
            self.daily.as_deref().map(|date| Date::parse(date).map(Origin::Daily)),
            self.custom.as_ref().map(|custom| Ok(Origin::Custom(custom.0.clone()))),
            self.rush.map(|rush| Ok(Origin::Run(RunSetup::Rush(rush)))),
            self.speed.map(|speed| Ok(Origin::Run(RunSetup::Speed(speed)))),
            self.code.as_ref().map(|_| Ok(Origin::Code)),
            self.slot.map(|_| Ok(Origin::Code)),
        ];
        let mut named = named.into_iter().flatten();
        match (named.next(), named.next()) {
            (Some(origin), None) => origin,
            _ => Err(ErrorKind::BadArgument
                .because("a setup has one of level, daily, custom, code, slot, rush and speed")),
        }
    }

    pub(super) fn today(&self) -> Result<Option<Date>> {
        self.today.as_deref().map(Date::parse).transpose()
    }

    pub(super) fn replace(&self) -> Replace {
        Replace { fresh: self.fresh == Some(true), keep: self.keep == Some(true) }
    }
}

/// A custom setup, read from JSON, in which every name is a choice that some game offers.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Custom")]
pub struct CustomSetup(pub(super) Custom);

impl TryFrom<Custom> for CustomSetup {
    type Error = Error;

    fn try_from(custom: Custom) -> Result<Self> {
        let fields = json!(custom);
        let choices = Game::VARIANTS
            .iter()
            .flat_map(|&game| GameState::new(games::catalogue(game)).options(&custom).choices);
        for (field, names) in choices {
            if fields[field].as_str().is_some_and(|name| !names.contains(&name)) {
                return Err(ErrorKind::BadArgument.because(format!("{field} is one of {}", names.join(", "))));
            }
        }
        Ok(Self(custom))
    }
}
