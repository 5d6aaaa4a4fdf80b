//! Makes the engine's weights from nothing but its own games.

pub mod calibrate;
pub mod fit;
pub mod network;
mod optimiser;
pub mod recipe;
mod record;
pub mod self_play;
pub mod store;
