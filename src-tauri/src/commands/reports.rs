//! The commands that report progress, and change none of it.

use dimsum_engine::{
    Basket, CustomSetup, Game, LevelSummary, Month, Options, Overview, Pack, Season, Trophies, Year,
};
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use super::arg::{Arg, Pasted};
use crate::app::App;
use crate::notices::Notice;
use crate::{Result, lock};

#[derive(Serialize, TS)]
pub struct Home {
    #[serde(flatten)]
    overview: Overview,
    notices: Vec<Notice>,
}

#[derive(Serialize, TS)]
pub struct Challenge {
    code: String,
}

#[tauri::command]
pub async fn home(today: Arg<Option<String>>, app: State<'_, App>) -> Result<Home> {
    let today = today.0.as_deref();
    let overview = app.change(|engine| {
        today.map(|today| engine.set_today(today)).transpose()?;
        engine.overview(today)
    });
    let overview = overview.await?;
    Ok(Home { overview, notices: lock(&app.notices).list() })
}

#[tauri::command]
pub async fn levels(
    game: Arg<Game>,
    pack: Arg<Option<Pack>>,
    around: Arg<Option<u32>>,
    app: State<'_, App>,
) -> Result<Vec<LevelSummary>> {
    app.read(|engine| engine.levels(game.0, pack.0, around.0))
}

#[tauri::command]
pub async fn options(
    game: Arg<Game>,
    custom: Arg<Option<CustomSetup>>,
    app: State<'_, App>,
) -> Result<Options> {
    app.read(|engine| Ok(engine.options(game.0, &custom.0.unwrap_or_default())))
}

#[tauri::command]
pub async fn records(app: State<'_, App>) -> Result<Trophies> {
    app.read(|engine| Ok(engine.trophies()))
}

#[tauri::command]
pub async fn basket(day: Arg<String>, today: Arg<String>, app: State<'_, App>) -> Result<Basket> {
    app.read(|engine| engine.basket(&day.0, &today.0))
}

#[tauri::command]
pub async fn month(day: Arg<String>, today: Arg<String>, app: State<'_, App>) -> Result<Month> {
    app.read(|engine| engine.month(&day.0, &today.0))
}

#[tauri::command]
pub async fn season(day: Arg<String>, today: Arg<String>, app: State<'_, App>) -> Result<Option<Season>> {
    app.read(|engine| engine.season(&day.0, &today.0))
}

#[tauri::command]
pub async fn year(day: Arg<String>, today: Arg<String>, app: State<'_, App>) -> Result<Option<Year>> {
    app.read(|engine| engine.year(&day.0, &today.0))
}

#[tauri::command]
pub async fn read_card(
    text: Arg<String, Pasted>,
    today: Arg<String>,
    app: State<'_, App>,
) -> Result<Option<Basket>> {
    app.read(|engine| engine.read_card(&text.0, &today.0))
}

#[tauri::command]
pub async fn challenge(
    game: Arg<Game>,
    name: Arg<Option<String>>,
    code: Arg<Option<String>, Pasted>,
    app: State<'_, App>,
) -> Result<Challenge> {
    app.read(|engine| Ok(Challenge { code: engine.challenge(game.0, name.0, code.0.as_deref())? }))
}

#[tauri::command]
pub fn version() -> &'static str {
    env!("CARGO_PKG_VERSION")
}
