//! A modal sheet. The native dialog traps the focus and gives it back.

use leptos::{html::Dialog, prelude::*};
use web_sys::MouseEvent;

use super::Icon;
use crate::text::common;

/// Open for as long as it is in the page: `on_close` should take it out.
#[component]
pub fn Sheet(title: &'static str, on_close: Callback<()>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
    });
    // The event comes late, when the element may already be showing the next sheet.
    let closed = move |_| {
        if dialog
            .try_get_untracked()
            .flatten()
            .is_some_and(|dialog| !dialog.open())
        {
            on_close.run(());
        }
    };
    let backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    view! {
        <dialog class="sheet" aria-label=title node_ref=dialog on:close=closed on:click=backdrop>
            <div>
                <div class="row">
                    <h2>{title}</h2>
                    {Icon::CLOSE.button(common::close(), Box::new(move || on_close.run(())))}
                </div>
                {children()}
            </div>
        </dialog>
    }
    .into_any()
}
