//! An empty file that exists from before a restore's first write until after its last.
//!
//! A restore writes many files, so a kill can leave half of it. It only adds, so nothing is lost, and restoring
//! again completes it. A launch that finds the file tells the player to do that.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::lock;
use crate::storage::durable::sync_folder_of;

pub struct Journal {
    path: PathBuf,
    /// The restores that have begun since the launch, and are not yet all on disk.
    under_way: Mutex<usize>,
}

/// A restore that has begun. If this is dropped without [`Entry::end`], the next launch gives the notice.
pub struct Entry(Arc<Journal>);

impl Journal {
    pub fn new(path: PathBuf) -> Self {
        Self { path, under_way: Mutex::default() }
    }

    pub fn exists(&self) -> bool {
        self.path.is_file()
    }

    pub fn begin(self: Arc<Self>) -> Entry {
        *lock(&self.under_way) += 1;
        // A disk that refuses an empty file refuses the saves too, and the restore's answer says so.
        let _ = (self.path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&self.path, ""))
            .and_then(|()| sync_folder_of(&self.path));
        Entry(self)
    }

    /// Removes the file, unless a restore is under way. If that fails, the cost is a needless notice.
    pub fn clear(&self) {
        let under_way = lock(&self.under_way);
        if *under_way == 0 {
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Entry {
    pub fn end(self) {
        *lock(&self.0.under_way) -= 1;
        self.0.clear();
    }
}
