//! The only writers of state. Pages read their signals and call their methods.

pub mod aim;
pub mod analysis;
pub mod library;
pub mod notices;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod room;
pub mod route;
pub mod saved;
pub mod settings;
pub mod updates;
