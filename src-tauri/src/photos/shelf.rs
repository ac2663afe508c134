//! The two sorts of picture that are kept, and the limits of each.

use dimsum_engine::{File, Game};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// Slide's pictures.
    Photos,
    /// Link's tiles.
    Faces,
}

/// The largest JPEG that is kept.
#[derive(Clone, Copy)]
pub struct Largest {
    pub bytes: usize,
    pub side: u32,
}

pub const LARGEST_PHOTO: Largest = Largest { bytes: 4 << 20, side: 1536 };
/// Of a thumbnail or a face.
pub const LARGEST_SMALL: Largest = Largest { bytes: 256 << 10, side: 512 };

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Photos, Self::Faces];

    /// The shelf that an id belongs on, however damaged the rest of it is.
    pub fn of(id: &str) -> Self {
        if id.starts_with(Self::Faces.prefix()) { Self::Faces } else { Self::Photos }
    }

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Photos => "photo-",
            Self::Faces => "face-",
        }
    }

    /// So many of the largest size still fit in a backup.
    pub const fn capacity(self) -> usize {
        match self {
            Self::Photos => 40,
            Self::Faces => 30,
        }
    }

    pub fn largest(self) -> Largest {
        match self {
            Self::Photos => LARGEST_PHOTO,
            Self::Faces => LARGEST_SMALL,
        }
    }

    /// The `file` that a notice or a restore names when it speaks of this shelf.
    pub fn owner(self) -> File {
        File::Game(match self {
            Self::Photos => Game::Slide,
            Self::Faces => Game::Link,
        })
    }
}
