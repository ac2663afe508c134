//! Making writes outlast a kill or a power cut.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// How the name of a draft ends, which a kill in [`replace`] leaves behind.
pub const DRAFT_SUFFIX: &str = ".tmp";

/// Apple's `ENOTSUP`, which Rust does not count as [`ErrorKind::Unsupported`].
const APPLE_NOT_SUPPORTED: i32 = 45;

/// Syncs where the file system can. A network share often cannot, and the write is no worse for that.
fn sync(file: &fs::File) -> io::Result<()> {
    file.sync_all().or_else(|error| {
        if is_unsupported(&error, cfg!(target_vendor = "apple")) { Ok(()) } else { Err(error) }
    })
}

fn is_unsupported(error: &io::Error, on_apple: bool) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || (on_apple && error.raw_os_error() == Some(APPLE_NOT_SUPPORTED))
}

pub fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    sync(&fs::File::options().write(true).open(path)?)
}

/// Makes the creation or renaming of `path` last, where the system has a way to.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    sync(&fs::File::open(folder_of(path))?)
}

/// Leaves at `path` either all that `write` writes, or what was there before.
pub fn replace<T>(path: &Path, write: impl FnOnce(&fs::File) -> io::Result<T>) -> io::Result<T> {
    let draft =
        tempfile::Builder::new().prefix("dimsum-").suffix(DRAFT_SUFFIX).tempfile_in(folder_of(path))?;
    let result = write(draft.as_file())?;
    sync(draft.as_file())?;
    draft.persist(path)?;
    sync_folder_of(path).map(|()| result)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// For moving or removing a file that need not exist.
pub fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_sync_is_no_failure_but_a_full_disk_is() {
        let from_a_share = io::Error::from_raw_os_error(APPLE_NOT_SUPPORTED);
        assert!(is_unsupported(&from_a_share, true));
        assert!(is_unsupported(&ErrorKind::Unsupported.into(), false));
        assert!(!is_unsupported(&ErrorKind::StorageFull.into(), true));
    }
}
