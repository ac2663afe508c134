//! Flip's tests.
