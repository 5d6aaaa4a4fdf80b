//! The page for an address that leads nowhere.

use inarow_game::GameKind;
use leptos::prelude::*;

use crate::{
    platform::page,
    text::{common, rules},
};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    page::set_title(common::not_found());
    let link = |kind: GameKind| {
        view! { <a class="button" href=page::href(&format!("/{}", kind.name()))>{rules::game(kind)}</a> }
    };
    view! {
        <section class="page message">
            <h1>{common::not_found()}</h1>
            <p>{common::not_found_help()}</p>
            <div class="actions">{GameKind::ALL.into_iter().map(link).collect_view()}</div>
        </section>
    }
    .into_any()
}
