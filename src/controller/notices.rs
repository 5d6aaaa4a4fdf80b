//! Messages about the app rather than the game: standing ones, and a toast that passes.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::components::{Action, Notice, Topic};

const TOAST_MS: u32 = 2500;

#[derive(Clone, Copy)]
pub struct Notices {
    standing: RwSignal<Vec<Notice>>,
    passing: RwSignal<String>,
    toast_timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Notices {
    pub fn provide() -> Self {
        let notices = Self {
            standing: RwSignal::new(Vec::new()),
            passing: RwSignal::new(String::new()),
            toast_timer: StoredValue::new_local(None),
        };
        provide_context(notices);
        notices
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn standing(self) -> Signal<Vec<Notice>> {
        self.standing.into()
    }

    pub fn passing(self) -> Signal<String> {
        self.passing.into()
    }

    /// Shows `text` until it is dismissed, in place of any notice on the same topic.
    pub fn show(self, topic: Topic, text: String, action: Option<Action>) {
        self.dismiss(topic);
        self.standing.update(|all| {
            all.push(Notice {
                topic,
                text,
                action,
            })
        });
    }

    pub fn dismiss(self, topic: Topic) {
        self.standing
            .try_update(|all| all.retain(|notice| notice.topic != topic));
    }

    /// Shows `text` for a moment.
    pub fn toast(self, text: &str) {
        self.passing.set(text.to_owned());
        let timer = Timeout::new(TOAST_MS, move || self.passing.set(String::new()));
        self.toast_timer.set_value(Some(timer));
    }
}
