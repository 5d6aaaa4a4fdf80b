//! A link to pass on: shown, copied, or handed to the system's share sheet.

use leptos::{ev, prelude::*};
use web_sys::{FocusEvent, HtmlInputElement};

use super::{
    Action, ActionBar,
    markup::{div, html, live},
};
use crate::{platform::share, text::common};

/// `invite` marks the link as an invitation.
#[component]
pub fn LinkBox(address: Signal<String>, #[prop(optional)] invite: bool) -> impl IntoView {
    let report = RwSignal::new(String::new());
    let copied = move |done| {
        report.try_set(
            if done {
                common::copied()
            } else {
                common::copy_by_hand()
            }
            .into(),
        );
    };
    let actions = move || {
        let copy = Action::new(common::copy_link(), move || {
            share::copy(&address.get(), copied)
        });
        let send = Action::new(common::send_link(), move || {
            share::open_share_sheet(&address.get())
        });
        match share::has_share_sheet() {
            true => vec![copy, send.primary()],
            false => vec![copy.primary()],
        }
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let input = move || {
        html("input")
            .attr("readonly", "")
            .attr("aria-label", common::link())
            .attr("data-invite", invite.then_some(""))
            .attr("value", address.get())
            .on(ev::focus, select_all)
    };
    div("link-box")
        .child(live(input))
        .child(live(move || {
            html("p").attr("aria-live", "polite").child(report.get())
        }))
        .child(view! { <ActionBar actions=Signal::derive(actions) /> })
        .into_any()
}
