//! The wrapper around every argument. Tauri alone would reject a wrong one with a bare string.

use std::marker::PhantomData;

use dimsum_engine::ErrorKind;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tauri::Runtime;
use tauri::ipc::{CommandArg, CommandItem, InvokeBody, InvokeError};

use crate::photos::{MOST_JPEG_BYTES, MOST_PICKED_BYTES};

/// An argument that is within the limit `L` and has the type `T`. A missing one is read as null.
pub struct Arg<T, L: Limit = Small>(pub T, PhantomData<L>);

/// The most that an argument may weigh, and the refusal of one that weighs more.
pub trait Limit {
    const BYTES: usize;
    const REFUSAL: ErrorKind;
}

pub struct Small;
/// A tap for each cell of the largest board. The engine has the exact limit.
pub struct Taps;
/// Text from a chat. The engine has the exact limit; this one only saves copying.
pub struct Pasted;
/// A picture, or part of one, in base64.
pub struct Picture;
/// The whole of a picked file, in base64.
pub struct PickedFile;

impl Limit for Small {
    const BYTES: usize = 1 << 10;
    const REFUSAL: ErrorKind = ErrorKind::BadArgument;
}

impl Limit for Taps {
    const BYTES: usize = 4 << 10;
    const REFUSAL: ErrorKind = ErrorKind::BadArgument;
}

impl Limit for Pasted {
    const BYTES: usize = 64 << 10;
    const REFUSAL: ErrorKind = ErrorKind::CodeTooLong;
}

impl Limit for Picture {
    const BYTES: usize = weight_in_base64(MOST_JPEG_BYTES);
    const REFUSAL: ErrorKind = ErrorKind::PhotoTooLarge;
}

impl Limit for PickedFile {
    const BYTES: usize = weight_in_base64(MOST_PICKED_BYTES);
    const REFUSAL: ErrorKind = ErrorKind::PhotoTooLarge;
}

const fn weight_in_base64(bytes: usize) -> usize {
    bytes.div_ceil(3) * 4 + 1
}

impl<'de, R: Runtime, T: DeserializeOwned, L: Limit> CommandArg<'de, R> for Arg<T, L> {
    fn from_command(command: CommandItem<'de, R>) -> Result<Self, InvokeError> {
        let name = command.key;
        let value = match command.message.payload() {
            InvokeBody::Json(arguments) => &arguments[name],
            InvokeBody::Raw(_) => &Value::Null,
        };
        if room_after(value, L::BYTES).is_none() {
            return Err(L::REFUSAL.because(format!("{name} is too large")).into());
        }
        let refusal = |error: serde_json::Error| {
            let why = if value.is_null() { "it is missing".into() } else { error.to_string() };
            ErrorKind::BadArgument.because(format!("{name}: {why:.200}")).into()
        };
        T::deserialize(value).map(|value| Self(value, PhantomData)).map_err(refusal)
    }
}

/// What is left of `room` once each value has taken a byte, and each text its length. It stops at the limit.
fn room_after(value: &Value, room: usize) -> Option<usize> {
    let room = room.checked_sub(1)?;
    match value {
        Value::String(text) => room.checked_sub(text.len()),
        Value::Array(items) => items.iter().try_fold(room, |room, item| room_after(item, room)),
        Value::Object(fields) => {
            fields.iter().try_fold(room, |room, (key, field)| room_after(field, room.checked_sub(key.len())?))
        }
        _ => Some(room),
    }
}
