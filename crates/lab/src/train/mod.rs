//! Makes the engine's weights from nothing but its own games.

pub mod fit;
mod optimiser;
mod record;
pub mod self_play;
pub mod store;
