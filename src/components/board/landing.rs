//! Paints a confirmed stone first, and tells the page of it after that frame.
//!
//! Judging and saving a move, and redrawing the page around it, take a slow phone two frames.

use gloo_timers::callback::Timeout;
use inarow_game::Point;
use leptos::prelude::*;

use super::{CellState, Press};
use crate::platform::page;

/// None of these may overtake the move, or close the page without it.
const CANNOT_WAIT: [&str; 5] = [
    "pointerdown",
    "keydown",
    "click",
    "visibilitychange",
    "pagehide",
];

/// A press on the aimed stone that is on show, and that the page has yet to hear of.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    press: RwSignal<Option<Press>>,
    on_press: Callback<Press>,
}

impl Landing {
    pub(super) fn new(on_press: Callback<Press>) -> Self {
        let press = RwSignal::new(None);
        let landing = Self { press, on_press };
        for event in CANNOT_WAIT {
            page::listen_first(event, move || landing.finish());
        }
        // The Back button takes the board away with none of those.
        on_cleanup(move || landing.finish());
        landing
    }

    pub(super) fn begin(self, press: Press) {
        self.press.set(Some(press));
        // A frame's callback runs before its paint, and a timer set there runs after.
        request_animation_frame(move || _ = Timeout::new(0, move || self.finish()).forget());
    }

    /// Where the stone is landing.
    pub(super) fn point(self) -> Option<Point> {
        self.press.get().map(|press| press.point)
    }

    /// If the page refuses the move, the stone goes again.
    fn finish(self) {
        if let Some(Some(press)) = self.press.try_get_untracked() {
            self.press.set(None);
            self.on_press.run(press);
        }
    }
}

impl CellState {
    /// The cell with its aimed stone placed.
    pub(super) fn landed(self) -> Self {
        Self {
            stone: self.stone.or(self.ghost),
            ghost: None,
            ..self
        }
    }
}
