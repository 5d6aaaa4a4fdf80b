//! A versioned value in storage, shared safely between tabs.
//!
//! It is stored as `{"version":N,"data":...}`. What cannot be read is never overwritten.

use std::cell::Cell;

use inarow_protocol::json;
use leptos::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::notices::Notices;
use crate::{
    components::Topic,
    platform::{now_ms, storage},
    text::common,
};

const NOT_SAVED: Topic = Topic("not-saved");
const SET_ASIDE: Topic = Topic("set-aside");

thread_local! {
    /// Once dismissed, the warning does not come back with every move.
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

/// A stored format. Fields added with a default need no new version.
pub trait Format: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static {
    const VERSION: u32;

    /// Whether a value that parsed may stand under the key `name`.
    fn is_sound(&self, _name: &str) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// Reads what was stored under `name`. Nothing if it is damaged or from a newer release.
pub fn decode<T: Format>(name: &str, text: &str) -> Option<T> {
    let Envelope::<T> { version, data } = json::parse(text)?;
    (version == T::VERSION && data.is_sound(name)).then_some(data)
}

pub fn encode<T: Format>(data: &T) -> String {
    serde_json::to_string(&Envelope {
        version: T::VERSION,
        data,
    })
    .unwrap_or_default()
}

/// A signal that is written through to storage and follows other tabs.
pub struct Saved<T: Format> {
    value: RwSignal<T>,
    slot: Slot,
}

impl<T: Format> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Format> Copy for Saved<T> {}

impl<T: Format> Saved<T> {
    /// Loads the value under `name`, or starts from `fresh`.
    pub fn open(name: &'static str, notices: Notices, fresh: impl FnOnce() -> T) -> Self {
        let slot = Slot::new(name, notices);
        let stored = slot.read_if_changed().and_then(|text| {
            let value = decode(name, &text);
            if value.is_none() {
                slot.set_aside(&text);
            }
            value
        });
        let saved = Self {
            value: RwSignal::new(stored.unwrap_or_else(fresh)),
            slot,
        };
        storage::watch(name, move || _ = saved.catch_up());
        saved
    }

    /// Reads the value, and tracks it.
    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        self.value.with(read)
    }

    /// Takes in what another tab has saved. True if the value changed.
    pub fn catch_up(self) -> bool {
        let Some(text) = self.slot.read_if_changed() else {
            return false;
        };
        match decode(self.slot.name, &text) {
            Some(value) => self.replace(value),
            None => {
                // Probably a tab with a newer release, which goes on using it.
                self.slot.state.update_value(|state| state.writable = false);
                false
            }
        }
    }

    /// Changes the latest value, from whichever tab, and saves it.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.catch_up();
        let mut value = self.value.get_untracked();
        let result = change(&mut value);
        if self.replace(value) {
            self.slot.write(self.value.with_untracked(encode));
        }
        result
    }

    fn replace(self, value: T) -> bool {
        let changed = self.value.with_untracked(|old| *old != value);
        if changed {
            self.value.set(value);
        }
        changed
    }
}

/// The part of [`Saved`] that deals in text, apart so that it is compiled once.
#[derive(Clone, Copy)]
struct Slot {
    name: &'static str,
    state: StoredValue<SlotState>,
    notices: Notices,
}

struct SlotState {
    /// The text that this tab last read or wrote.
    seen: Option<String>,
    writable: bool,
}

impl Slot {
    fn new(name: &'static str, notices: Notices) -> Self {
        let state = StoredValue::new(SlotState {
            seen: None,
            writable: true,
        });
        Self {
            name,
            state,
            notices,
        }
    }

    fn read_if_changed(self) -> Option<String> {
        let text = storage::read(self.name)?;
        let before = self.state.write_value().seen.replace(text.clone());
        (before.as_ref() != Some(&text)).then_some(text)
    }

    fn set_aside(self, text: &str) {
        let aside = format!("set-aside:{}:{}", self.name, now_ms() as u64);
        match storage::write(&aside, text) {
            Ok(()) => storage::remove(self.name),
            Err(storage::NotSaved) => self.state.write_value().writable = false,
        }
        self.notices
            .show(SET_ASIDE, common::set_aside().into(), None);
    }

    fn write(self, text: String) {
        let saved = if self.state.read_value().writable {
            storage::write(self.name, &text).is_ok()
        } else {
            storage::hold(self.name, &text);
            false
        };
        self.state.write_value().seen = Some(text);
        if !saved {
            warn_not_saved(self.notices);
        }
    }
}

pub(super) fn warn_not_saved(notices: Notices) {
    if !WARNED.replace(true) {
        notices.show(NOT_SAVED, common::not_saved().into(), None);
    }
}
