//! Line icons on a 24-unit grid.

use leptos::ev;

use super::markup::{Tag, button, svg};

/// An icon's path.
#[derive(Clone, Copy)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const PLAY: Self = Self(
        "M4 9.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M9 14.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
    );
    pub const PUZZLES: Self =
        Self("M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0");
    pub const STUDY: Self = Self("M4 4v16h16M8 15l3.5-5 3 2.5L19 6");
    pub const SETTINGS: Self = Self(
        "M3 8h4m4 0h10M3 16h10m4 0h4M7 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M13 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    );
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");

    pub fn view(self) -> Tag {
        svg("svg")
            .class("icon")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", "true")
            .child(svg("path").attr("d", self.0))
    }

    /// A button that shows only this icon.
    pub fn button(self, label: &'static str, press: impl Fn() + Send + 'static) -> Tag {
        button()
            .class("icon-button")
            .attr("aria-label", label)
            .on(ev::click, move |_| press())
            .child(self.view())
    }
}
