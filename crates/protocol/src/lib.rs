//! The messages that Inarow's parts exchange, as JSON. The Rust interface is internal.

pub mod engine;
#[cfg(feature = "browser")]
pub mod json;
pub mod puzzle;
pub mod review;
pub mod room;
pub mod threat;
