//! Calls into public/boot.js, which runs before the app and outlives a crash of it. Component
//! tests have no such script, so every call may fail quietly.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Fired on the window when a newer build is installed and waiting.
pub const UPDATE_EVENT: &str = "inarow-update";

mod script {
    use super::*;

    #[wasm_bindgen(js_namespace = inarowHost)]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub fn started() -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn crashed(reason: &str) -> Result<(), JsValue>;
        #[wasm_bindgen(catch, js_name = assetUrl)]
        pub fn asset_url(name: &str) -> Result<String, JsValue>;
        #[wasm_bindgen(catch, js_name = loadFull)]
        pub fn load_full() -> Result<js_sys::Promise, JsValue>;
        #[wasm_bindgen(catch, js_name = runFull)]
        pub fn run_full() -> Result<(), JsValue>;
        #[wasm_bindgen(catch, js_name = updateWaiting)]
        pub fn update_waiting() -> Result<bool, JsValue>;
        #[wasm_bindgen(catch, js_name = applyUpdate)]
        pub fn apply_update() -> Result<(), JsValue>;
    }
}

/// Makes a panic show a readable message in place of a frozen page.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        _ = script::crashed(&panic.to_string());
    }));
}

/// Says that the app is on screen, so that caching for offline use can begin.
pub fn started() {
    _ = script::started();
}

/// The address of a file of this same build, such as `engine.js`.
pub fn asset_url(name: &str) -> String {
    script::asset_url(name).unwrap_or_else(|_| name.to_owned())
}

/// Fetches and compiles the module with every page. False if that failed.
pub async fn load_full_module() -> bool {
    match script::load_full() {
        Ok(loading) => JsFuture::from(loading).await.is_ok(),
        Err(_) => false,
    }
}

/// Starts the module that [`load_full_module`] loaded.
pub fn run_full_module() {
    _ = script::run_full();
}

pub fn update_waiting() -> bool {
    script::update_waiting().unwrap_or(false)
}

/// Switches to the waiting build and reloads.
pub fn apply_update() {
    _ = script::apply_update();
}
