//! Leptos's effect, compiled once.

use leptos::prelude::Effect;

/// [`Effect::new`] for a boxed closure. Unboxed, each effect adds a task of its own to the download.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}
