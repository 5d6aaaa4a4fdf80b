//! Offers a newer build, but never during a game.

use leptos::prelude::*;

use super::notices::Notices;
use crate::{
    components::{Action, Topic},
    platform::{host, page},
    reactive::effect,
    text::common,
};

const UPDATE: Topic = Topic("update");

#[derive(Clone, Copy)]
pub struct Updates {
    waiting: RwSignal<bool>,
    notices: Notices,
}

impl Updates {
    pub fn provide(notices: Notices) {
        let waiting = RwSignal::new(host::update_waiting());
        page::listen(host::UPDATE_EVENT, move |_| waiting.set(true));
        provide_context(Self { waiting, notices });
    }

    /// Lets the current page show the offer whenever a reload would interrupt nothing.
    pub fn offer_while(idle: Signal<bool>) {
        let Self { waiting, notices } = expect_context();
        let due = Memo::new(move |_| waiting.get() && idle.get());
        effect(move || {
            if due.get() {
                let update = Action::new(common::update(), host::apply_update);
                notices.show(UPDATE, common::update_ready().into(), Some(update));
                on_cleanup(move || notices.dismiss(UPDATE));
            }
        });
    }
}
