//! One page for each route. A page owns its controller and turns its state into components.

pub mod explain;
mod not_found;
mod play;
pub mod present;
mod settings;

use leptos::prelude::*;

pub use self::{
    not_found::NotFoundPage,
    play::{HomePage, PlayPage},
    settings::SettingsPage,
};

/// A page that only the full module holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {}

/// Only the full module calls this, so the linker leaves these pages out of the first one.
pub fn extra(page: Extra) -> AnyView {
    match page {}
}
