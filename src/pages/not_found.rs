//! The page for an address that leads nowhere.

use inarow_game::GameKind;
use leptos::prelude::*;

use crate::{
    components::markup::{div, html},
    platform::page,
    text::{common, rules},
};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    page::set_title(common::not_found());
    let link = |kind: GameKind| {
        let href = page::href(&format!("/{}", kind.name()));
        html("a")
            .class("button")
            .attr("href", href)
            .child(rules::game(kind))
    };
    html("section")
        .class("page message")
        .child(html("h1").child(common::not_found()))
        .child(html("p").child(common::not_found_help()))
        .child(div("actions").children(GameKind::ALL.into_iter().map(link)))
        .into_any()
}
