//! One page for each route. A page owns its controller and turns its state into components.

mod analysis;
pub mod explain;
mod export;
mod not_found;
mod play;
pub mod present;
mod puzzles;
mod review;
mod room;
mod rule_fields;
mod settings;
mod study;

use leptos::prelude::*;

pub use self::{
    not_found::NotFoundPage,
    play::{HomePage, PlayPage},
    settings::SettingsPage,
};

/// A page that only the full module holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Puzzles,
    Library,
    Analysis,
    Room,
    Review,
}

/// Only the full module calls this, so the linker leaves these pages out of the first one.
pub fn extra(page: Extra) -> AnyView {
    match page {
        Extra::Puzzles => view! { <puzzles::PuzzlesPage /> }.into_any(),
        Extra::Library => view! { <study::StudyPage /> }.into_any(),
        Extra::Review => view! { <review::ReviewPage /> }.into_any(),
        Extra::Analysis => view! { <analysis::AnalysisPage /> }.into_any(),
        Extra::Room => view! { <room::RoomPage /> }.into_any(),
    }
}
