//! The clipboard and the system's share sheet. Safari allows both only inside a tap's handler,
//! so each starts its work at once and reports later.

use leptos::{prelude::window, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::navigator_has;

/// Copies `text`, and tells `done` whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    // A page served over plain HTTP has no clipboard.
    if !navigator_has("clipboard") {
        return done(false);
    }
    let writing = JsFuture::from(window().navigator().clipboard().write_text(text));
    spawn_local(async move { done(writing.await.is_ok()) });
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

/// Opens the system's share sheet, if [`has_share_sheet`].
pub fn open_share_sheet(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the sheet without sharing counts as a failure, and needs no word.
    spawn_local(async move { _ = sharing.await });
}
