//! Buttons described as data. One view serves them all, which keeps the page small, and a button
//! keeps the focus when its label changes.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use web_sys::MouseEvent;

use super::markup::{Tag, button, div, html, live};

pub(super) type Handler = Arc<dyn Fn() + Send + Sync>;

/// Something the player can do.
#[derive(Clone)]
pub struct Action {
    label: String,
    note: &'static str,
    name: Option<&'static str>,
    class: &'static str,
    enabled: bool,
    run: Handler,
}

impl Action {
    pub fn new(label: impl Into<String>, run: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            label: label.into(),
            note: "",
            name: None,
            class: "button",
            enabled: true,
            run: Arc::new(run),
        }
    }

    /// The one action that the screen suggests.
    #[must_use]
    pub fn primary(self) -> Self {
        Self {
            class: "button primary",
            ..self
        }
    }

    /// An action that ends or removes something.
    #[must_use]
    pub fn danger(self) -> Self {
        Self {
            class: "button danger",
            ..self
        }
    }

    #[must_use]
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// A few words under the label.
    #[must_use]
    pub fn note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    /// What a screen reader calls it, when the label is only a sign.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        let name = Some(name);
        Self { name, ..self }
    }

    /// Also runs `first`, before the action itself.
    #[must_use]
    pub fn after(self, first: impl Fn() + Send + Sync + 'static) -> Self {
        let then = self.run;
        let run = Arc::new(move || {
            first();
            then();
        });
        Self { run, ..self }
    }

    /// The button.
    pub fn view(self) -> AnyView {
        self.guarded_view(None).into_any()
    }

    /// `last_pressed` holds the label last pressed in the same group of buttons.
    fn guarded_view(self, last_pressed: Option<StoredValue<String>>) -> Tag {
        let Self {
            label,
            note,
            name,
            class,
            enabled,
            run,
        } = self;
        let own_label = label.clone();
        let press = move |event: MouseEvent| {
            // The second half of a double tap must not hit a button that the first half put there.
            let replaced = last_pressed.is_some_and(|last| *last.read_value() != own_label);
            if enabled && !(event.detail() > 1 && replaced) {
                last_pressed.inspect(|last| last.set_value(own_label.clone()));
                untrack(|| run());
            }
        };
        // Not `disabled`, which would throw a keyboard's focus away.
        button()
            .class(class)
            .attr("aria-label", name)
            .attr("aria-disabled", (!enabled).then_some("true"))
            .on(ev::click, press)
            .child(label)
            .child(html("small").child(note))
    }
}

/// A row of buttons under the thumb.
#[component]
pub fn ActionBar(actions: Signal<Vec<Action>>) -> impl IntoView {
    group("actions", actions)
}

/// A column of buttons, for a sheet.
#[component]
pub fn ActionList(actions: Signal<Vec<Action>>) -> impl IntoView {
    group("menu", actions)
}

fn group(class: &'static str, actions: Signal<Vec<Action>>) -> AnyView {
    let last_pressed = Some(StoredValue::new(String::new()));
    let button = move |action: Action| action.guarded_view(last_pressed);
    live(move || div(class).children(actions.get().into_iter().map(button)))
}
