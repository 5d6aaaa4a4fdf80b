//! Notices under the page, where they cover nothing, and the toast.

use leptos::prelude::*;

use super::{
    Action, Icon,
    markup::{div, html, live},
};
use crate::text::common;

/// What a notice is about. A newer notice replaces an older one on the same topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic(pub &'static str);

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    pub action: Option<Action>,
}

/// Shows the newest notice; dismissing it uncovers the one before.
#[component]
pub fn NoticeArea(
    notices: Signal<Vec<Notice>>,
    toast: Signal<String>,
    on_dismiss: Callback<Topic>,
) -> impl IntoView {
    let notice = move |notice: Notice| {
        let topic = notice.topic;
        div("notice")
            .attr("role", "alert")
            .child(html("p").child(notice.text))
            .child(notice.action.map(Action::view))
            .child(Icon::CLOSE.button(common::dismiss(), move || on_dismiss.run(topic)))
    };
    let toast = move || {
        html("p")
            .class("toast")
            .attr("aria-live", "polite")
            .child(toast.get())
    };
    html("aside")
        .class("notices")
        .attr("aria-label", common::notices())
        .child(live(move || notices.get().pop().map(notice)))
        .child(live(toast))
        .into_any()
}
