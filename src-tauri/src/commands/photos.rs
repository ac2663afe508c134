//! The commands about the player's own photos.

use tauri::State;

use super::arg::{Arg, Picture};
use crate::app::App;
use crate::photos::{self as album, Bytes, Photo, PhotoId, PhotoInfo};
use crate::{Result, blocking};

#[tauri::command]
pub async fn inspect_photo(
    head: Arg<Bytes, Picture>,
    tail: Arg<Bytes, Picture>,
    bytes: Arg<u64>,
    size: Arg<Option<(u32, u32)>>,
    app: State<'_, App>,
) -> Result<PhotoInfo> {
    let shelf = app.shelf.clone();
    blocking(move || {
        // A full shelf is better known before cropping than after.
        shelf.ids_with_room()?;
        album::inspect(&head.0.0, &tail.0.0, bytes.0, size.0)
    })
    .await
}

#[tauri::command]
pub async fn add_photo(
    jpeg: Arg<Bytes, Picture>,
    thumb: Arg<Bytes, Picture>,
    app: State<'_, App>,
) -> Result<PhotoId> {
    let shelf = app.shelf.clone();
    blocking(move || shelf.add(&Photo { jpeg: jpeg.0, thumb: thumb.0 }.cleaned()?)).await
}

#[tauri::command]
pub async fn photos(app: State<'_, App>) -> Result<Vec<PhotoId>> {
    let shelf = app.shelf.clone();
    blocking(move || shelf.ids()).await
}

#[tauri::command]
pub async fn photo(id: Arg<String>, thumb: Arg<Option<bool>>, app: State<'_, App>) -> Result<String> {
    let (id, shelf) = (PhotoId::try_from(id.0)?, app.shelf.clone());
    let jpeg = blocking(move || if thumb.0 == Some(true) { shelf.thumb(id) } else { shelf.jpeg(id) }).await?;
    Ok(format!("data:image/jpeg;base64,{jpeg}"))
}

#[tauri::command]
pub async fn delete_photo(id: Arg<String>, app: State<'_, App>) -> Result<()> {
    let (id, shelf) = (PhotoId::try_from(id.0)?, app.shelf.clone());
    blocking(move || shelf.delete(id)).await
}
