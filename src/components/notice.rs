//! Notices under the page, where they cover nothing, and the toast.

use leptos::prelude::*;

use super::{Action, Icon};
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
    let notice = move |Notice {
                           topic,
                           text,
                           action,
                       }| {
        view! {
            <div class="notice" role="alert">
                <p>{text}</p>
                {action.map(Action::view)}
                {Icon::CLOSE.button(common::dismiss(), Box::new(move || on_dismiss.run(topic)))}
            </div>
        }
    };
    view! {
        <aside class="notices" aria-label=common::notices()>
            {move || notices.get().pop().map(notice)}
            <p class="toast" aria-live="polite">{toast}</p>
        </aside>
    }
}
