//! Lets a slow search notice that nobody wants its answer any more.

use std::sync::{Arc, Weak};

/// Cancels its tokens when it is dropped.
#[derive(Debug, Default)]
pub struct CancelOnDrop(Arc<()>);

impl CancelOnDrop {
    pub fn token(&self) -> CancelToken {
        CancelToken(Some(Arc::downgrade(&self.0)))
    }

    pub fn gave(&self, token: &CancelToken) -> bool {
        token.0.as_ref().is_some_and(|weak| weak.as_ptr() == Arc::as_ptr(&self.0))
    }
}

#[derive(Clone, Debug)]
pub struct CancelToken(Option<Weak<()>>);

impl CancelToken {
    pub const NEVER: Self = Self(None);

    pub fn is_cancelled(&self) -> bool {
        self.0.as_ref().is_some_and(|weak| weak.strong_count() == 0)
    }
}
