//! Flip's figures.
