//! The commands about the player's own photos and faces.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use tauri::State;

use super::arg::{Arg, PickedFile, Picture};
use crate::app::App;
use crate::photos::{Bounds, Bytes, Photo, PhotoId, PhotoInfo, Shelf, frames, inspect};
use crate::{Result, blocking};

#[tauri::command]
pub async fn handed_photo() -> Result<Option<Bytes>> {
    #[cfg(target_os = "linux")]
    return Ok(crate::photos::handed::take().await?.map(Bytes));
    #[cfg(not(target_os = "linux"))]
    Ok(None)
}

#[tauri::command]
pub async fn inspect_photo(
    head: Arg<Bytes, Picture>,
    tail: Arg<Bytes, Picture>,
    bytes: Arg<u64>,
    size: Arg<Option<(u32, u32)>>,
    for_faces: Arg<Option<bool>>,
    app: State<'_, App>,
) -> Result<PhotoInfo> {
    let folder = app.photos.clone();
    blocking(move || {
        // The player should hear that there is no room before cropping, and not after.
        folder.ids_with_room(if for_faces.0 == Some(true) { Shelf::Faces } else { Shelf::Photos })?;
        inspect(&head.0.0, &tail.0.0, bytes.0, size.0)
    })
    .await
}

#[tauri::command]
pub async fn decode_heic(file: Arg<Bytes, PickedFile>, app: State<'_, App>) -> Result<Option<String>> {
    Ok(app.heic.decode(file.0.0).await?.as_deref().map(data_url))
}

#[tauri::command]
pub async fn heic_progress(app: State<'_, App>) -> Result<f32> {
    Ok(app.heic.progress())
}

#[tauri::command]
pub async fn cancel_heic(app: State<'_, App>) -> Result<()> {
    app.heic.cancel();
    Ok(())
}

#[tauri::command]
pub async fn add_photo(
    jpeg: Arg<Bytes, Picture>,
    thumb: Arg<Bytes, Picture>,
    bounds: Arg<Option<Bounds>>,
    app: State<'_, App>,
) -> Result<PhotoId> {
    let folder = app.photos.clone();
    blocking(move || {
        folder.add(Shelf::Photos, &Photo { jpeg: jpeg.0, thumb: Some(thumb.0), bounds: bounds.0 })
    })
    .await
}

#[tauri::command]
pub async fn photos(app: State<'_, App>) -> Result<Vec<PhotoId>> {
    let folder = app.photos.clone();
    blocking(move || folder.ids(Shelf::Photos)).await
}

#[tauri::command]
pub async fn photo_room(app: State<'_, App>) -> Result<usize> {
    let folder = app.photos.clone();
    blocking(move || folder.room()).await
}

#[tauri::command]
pub async fn photo(id: Arg<String>, thumb: Arg<Option<bool>>, app: State<'_, App>) -> Result<String> {
    let (id, folder) = (PhotoId::on(Shelf::Photos, &id.0)?, app.photos.clone());
    let jpeg =
        blocking(move || if thumb.0 == Some(true) { folder.thumb(id) } else { folder.jpeg(id) }).await?;
    Ok(data_url(&jpeg.0))
}

#[tauri::command]
pub async fn photo_bounds(id: Arg<String>, app: State<'_, App>) -> Result<Option<Bounds>> {
    let (id, folder) = (PhotoId::on(Shelf::Photos, &id.0)?, app.photos.clone());
    blocking(move || Ok(folder.bounds(id))).await
}

#[tauri::command]
pub async fn delete_photo(id: Arg<String>, app: State<'_, App>) -> Result<()> {
    let (id, folder) = (PhotoId::on(Shelf::Photos, &id.0)?, app.photos.clone());
    blocking(move || folder.delete(id)).await
}

#[tauri::command]
pub async fn add_face(jpeg: Arg<Bytes, Picture>, app: State<'_, App>) -> Result<PhotoId> {
    let folder = app.photos.clone();
    blocking(move || folder.add(Shelf::Faces, &Photo { jpeg: jpeg.0, thumb: None, bounds: None })).await
}

#[tauri::command]
pub async fn faces(app: State<'_, App>) -> Result<Vec<PhotoId>> {
    let folder = app.photos.clone();
    blocking(move || folder.ids(Shelf::Faces)).await
}

#[tauri::command]
pub async fn face_frames(app: State<'_, App>) -> Result<Vec<Option<PhotoId>>> {
    Ok(frames(&faces(app).await?))
}

#[tauri::command]
pub async fn face(id: Arg<String>, app: State<'_, App>) -> Result<String> {
    let (id, folder) = (PhotoId::on(Shelf::Faces, &id.0)?, app.photos.clone());
    Ok(data_url(&blocking(move || folder.jpeg(id)).await?.0))
}

#[tauri::command]
pub async fn delete_face(id: Arg<String>, app: State<'_, App>) -> Result<()> {
    let (id, folder) = (PhotoId::on(Shelf::Faces, &id.0)?, app.photos.clone());
    blocking(move || folder.delete(id)).await
}

fn data_url(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg))
}
