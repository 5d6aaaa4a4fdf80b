//! Links between the pages, and between the two games.

use inarow_game::GameKind;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::Icon;
use crate::{
    platform::page,
    text::{common, rules},
};

/// A part of the site: its route, icon and name, and the first path segments that belong to it.
struct Section(
    &'static str,
    Icon,
    fn() -> &'static str,
    &'static [&'static str],
);

const SECTIONS: &[Section] = &[
    Section(
        "/",
        Icon::PLAY,
        common::play,
        &["", "gomoku", "tic-tac-toe", "room"],
    ),
    Section("/puzzles", Icon::PUZZLES, common::puzzles, &["puzzles"]),
    Section("/study", Icon::STUDY, common::study, &["study"]),
    Section("/settings", Icon::SETTINGS, common::settings, &["settings"]),
];

#[component]
pub fn SiteNav() -> impl IntoView {
    let path = use_location().pathname;
    let link = move |&Section(route, icon, name, segments): &Section| {
        let current = move || {
            let path = path.get();
            let inside = path.strip_prefix(&page::base_path()).unwrap_or_default();
            let segment = inside.split('/').nth(1).unwrap_or_default();
            segments.contains(&segment).then_some("page")
        };
        view! { <a href=page::href(route) aria-current=current>{icon.view()}{name()}</a> }
    };
    view! {
        <nav class="site-nav" aria-label=common::app_name()>{SECTIONS.iter().map(link).collect_view()}</nav>
    }
}

#[component]
pub fn GameTabs(current: GameKind) -> impl IntoView {
    let tab = |kind: GameKind| {
        let href = page::href(&format!("/{}", kind.name()));
        view! { <a href=href aria-current=(kind == current).then_some("page")>{rules::game(kind)}</a> }
    };
    view! {
        <nav class="segments tabs" aria-label=common::games()>{GameKind::ALL.into_iter().map(tab).collect_view()}</nav>
    }
}
