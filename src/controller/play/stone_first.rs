//! Lets a slow phone paint a new stone before it redraws the words around the board.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Only views and the computer wait. The game changes, and is saved, before the stone is painted.
#[derive(Clone, Copy)]
pub struct StoneFirst {
    painting: RwSignal<bool>,
}

impl StoneFirst {
    pub(super) fn new() -> Self {
        Self {
            painting: RwSignal::new(false),
        }
    }

    /// Holds back everything made by [`then`](Self::then) until the next frame is painted.
    pub(super) fn begin(self) {
        self.painting.set(true);
        let release = move || _ = self.painting.try_set(false);
        // A frame's callback runs before its paint, and a timer set there runs after.
        request_animation_frame(move || _ = Timeout::new(0, release).forget());
    }

    pub(super) fn is_painting(self) -> bool {
        self.painting.get()
    }

    /// A signal of `read` that keeps its last value while a stone is being painted.
    pub fn then<T: Send + Sync + 'static>(
        self,
        read: impl Fn() -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        let follow = move |shown: Option<T>| match (self.is_painting(), shown) {
            (true, Some(shown)) => (shown, false),
            _ => (read(), true),
        };
        Memo::new_owning(follow).into()
    }
}
