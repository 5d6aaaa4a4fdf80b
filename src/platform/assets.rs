//! Data files of this build.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::host;

/// The text of a file such as `puzzles/renju.tsv`. Nothing if it cannot be fetched.
pub async fn text(name: &str) -> Option<String> {
    let fetching = window().fetch_with_str(&host::asset_url(name));
    let response: Response = JsFuture::from(fetching).await.ok()?.dyn_into().ok()?;
    let reading = response.ok().then(|| response.text().ok())??;
    JsFuture::from(reading).await.ok()?.as_string()
}
