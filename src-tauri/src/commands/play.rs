//! The commands that answer with a view.

use dimsum_engine::{Action, Game, Setup};
use tauri::State;

use super::arg::{Arg, Pasted, Taps};
use crate::Result;
use crate::app::{App, Shown};

#[tauri::command]
pub async fn open(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.enter(|engine| engine.open(game.0)).await
}

#[tauri::command]
pub async fn start(game: Arg<Option<Game>>, setup: Arg<Setup, Pasted>, app: State<'_, App>) -> Result<Shown> {
    app.enter(|engine| engine.start(game.0, &setup.0)).await
}

#[tauri::command]
pub async fn retry(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.enter(|engine| engine.retry(game.0)).await
}

#[tauri::command]
pub async fn tap(game: Arg<Game>, cell: Arg<usize>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Tap(cell.0))).await
}

#[tauri::command]
pub async fn undo(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Undo)).await
}

#[tauri::command]
pub async fn redo(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Redo)).await
}

#[tauri::command]
pub async fn restart(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Restart)).await
}

#[tauri::command]
pub async fn hint(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Hint)).await
}

#[tauri::command]
pub async fn advise(game: Arg<Game>, reveal: Arg<Option<bool>>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Advise { reveal: reveal.0.unwrap_or(false) })).await
}

#[tauri::command]
pub async fn put_away(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::PutAway)).await
}

#[tauri::command]
pub async fn shuffle(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Shuffle)).await
}

#[tauri::command]
pub async fn rewind(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Rewind)).await
}

#[tauri::command]
pub async fn untimed(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Untimed)).await
}

#[tauri::command]
pub async fn firecracker(game: Arg<Game>, app: State<'_, App>) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Firecracker)).await
}

#[tauri::command]
pub async fn tick(
    game: Arg<Game>,
    ms: Arg<f64>,
    target: Arg<Option<[f64; 2]>>,
    app: State<'_, App>,
) -> Result<Shown> {
    app.play(|engine| engine.act(game.0, Action::Tick { ms: ms.0, target: target.0 })).await
}

#[tauri::command]
pub async fn rehearse(
    code: Arg<String, Pasted>,
    taps: Arg<Vec<usize>, Taps>,
    advised: Arg<Option<bool>>,
    app: State<'_, App>,
) -> Result<Shown> {
    app.play(|engine| engine.rehearse(&code.0, taps.0, advised.0.unwrap_or(false))).await
}
