//! Making writes outlast a kill or a power cut.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// How the name of a draft ends, which a kill in [`replace`] leaves behind.
pub const DRAFT_SUFFIX: &str = ".tmp";

pub fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    fs::File::options().write(true).open(path)?.sync_all()
}

/// Makes the creation or renaming of `path` last, where the system has a way to.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    fs::File::open(folder_of(path))?.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

/// Leaves at `path` either all that `write` writes, or what was there before.
pub fn replace<T>(path: &Path, write: impl FnOnce(&fs::File) -> io::Result<T>) -> io::Result<T> {
    let draft =
        tempfile::Builder::new().prefix("dimsum-").suffix(DRAFT_SUFFIX).tempfile_in(folder_of(path))?;
    let result = write(draft.as_file())?;
    draft.as_file().sync_all()?;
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
