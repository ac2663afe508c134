//! Making writes outlast a kill or a power cut.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

pub fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    fs::File::options().write(true).open(path)?.sync_all()
}

/// Makes the renames in `folder` last, where the system has a way to.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) {
        return Ok(());
    }
    fs::File::open(folder)?.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

/// Leaves at `path` either all of `bytes`, or what was there before.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_added_extension("tmp");
    let written =
        fs::write(&draft, bytes).and_then(|()| sync_file(&draft)).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.and_then(|()| path.parent().map_or(Ok(()), sync_folder))
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// For moving or removing a file that need not exist.
pub fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}
