//! A modal sheet. The native dialog traps the focus and gives it back.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, MouseEvent};

use super::{
    Icon,
    markup::{div, html},
};
use crate::{reactive::effect, text::common};

/// Open for as long as it is in the page: `on_close` should take it out.
#[component]
pub fn Sheet(title: &'static str, on_close: Callback<()>, children: Children) -> impl IntoView {
    // The event comes late, when the element may already be showing the next sheet.
    let closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            on_close.try_run(());
        }
    };
    let backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            on_close.run(());
        }
    };
    let head = div("row")
        .child(html("h2").child(title))
        .child(Icon::CLOSE.button(common::close(), move || on_close.run(())));
    html("dialog")
        .class("sheet")
        .attr("aria-label", title)
        .on(ev::close, closed)
        .on(ev::click, backdrop)
        .with_element(hold_open)
        .child(html("div").child(head).child(children()))
        .into_any()
}

/// Opens the dialog once it is in the page, and closes it before it leaves.
fn hold_open(dialog: &Element) {
    let dialog: HtmlDialogElement = dialog.clone().unchecked_into();
    let opening = dialog.clone();
    effect(move || _ = opening.show_modal());
    on_cleanup(move || dialog.close());
}
