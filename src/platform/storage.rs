//! Text under prefixed keys in localStorage, which may be blocked or full.
//!
//! gloo-storage is not used because it throws where storage is blocked.

use js_sys::{Map, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::page;

/// Other sites on the same origin share the storage.
const PREFIX: &str = "inarow:";

/// The browser would not store it. It is held in memory until the tab closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotSaved;

pub fn read(name: &str) -> Option<String> {
    let held = unsaved().get(&name.into()).as_string();
    held.or_else(|| storage()?.get_item(&key(name)).ok()?)
}

pub fn write(name: &str, text: &str) -> Result<(), NotSaved> {
    if storage().is_some_and(|storage| storage.set_item(&key(name), text).is_ok()) {
        unsaved().delete(&name.into());
        Ok(())
    } else {
        hold(name, text);
        Err(NotSaved)
    }
}

/// Keeps `text` for this tab alone, leaving what is stored as it is.
pub fn hold(name: &str, text: &str) {
    unsaved().set(&name.into(), &text.into());
}

pub fn remove(name: &str) {
    unsaved().delete(&name.into());
    if let Some(storage) = storage() {
        _ = storage.remove_item(&key(name));
    }
}

/// Every name that has text under it.
pub fn names() -> Vec<String> {
    let stored = storage()
        .map(|storage| Object::keys(&storage))
        .unwrap_or_default();
    let stored = stored
        .iter()
        .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()));
    let mut names: Vec<_> = stored.collect();
    unsaved().for_each(&mut |_, name| names.extend(name.as_string()));
    names.sort_unstable();
    names.dedup();
    names
}

/// Calls `changed` whenever another tab writes `name`, while the current component lives.
pub fn watch(name: &str, changed: impl Fn() + 'static) {
    let key = key(name);
    page::listen("storage", move |event| {
        if event.unchecked_into::<StorageEvent>().key().as_ref() == Some(&key) {
            changed();
        }
    });
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// On the window, so that it survives the change from one wasm module to the other.
fn unsaved() -> Map {
    let property = "inarowUnsaved".into();
    let existing = Reflect::get(&window(), &property).ok();
    existing
        .and_then(|map| map.dyn_into().ok())
        .unwrap_or_else(|| {
            let map = Map::new();
            _ = Reflect::set(&window(), &property, &map);
            map
        })
}
