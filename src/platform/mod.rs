//! The only callers of browser APIs, apart from components that handle their own DOM events.

pub mod assets;
pub mod calendar;
pub mod database;
pub mod engine;
pub mod feedback;
pub mod files;
pub mod host;
pub mod page;
pub mod picture;
pub mod share;
pub mod socket;
pub mod storage;

use std::cell::RefCell;

use rand::{Rng, SeedableRng, rngs::SmallRng};

thread_local! {
    static RANDOM: RefCell<SmallRng> =
        RefCell::new(SmallRng::seed_from_u64(js_sys::Math::random().to_bits()));
}

/// A random number, good for variety but not for secrets.
pub fn random() -> u32 {
    RANDOM.with_borrow_mut(Rng::next_u32)
}

/// Milliseconds since 1970.
pub fn now_ms() -> f64 {
    js_sys::Date::now()
}

/// Whether this browser's `navigator` has the optional `feature`.
fn navigator_has(feature: &str) -> bool {
    let navigator = leptos::prelude::window().navigator();
    js_sys::Reflect::get(&navigator, &feature.into()).is_ok_and(|value| value.is_truthy())
}
