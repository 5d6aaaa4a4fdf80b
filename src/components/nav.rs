//! Links between the pages, and between the two games.

use inarow_game::GameKind;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::{
    Icon,
    markup::{Tag, html, live},
};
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
    live(move || {
        let path = path.get();
        let first_segment = page::route(&path).split('/').next().unwrap_or_default();
        let section = |&Section(route, icon, name, segments): &Section| {
            link(route, segments.contains(&first_segment))
                .child(icon.view())
                .child(name())
        };
        nav("site-nav", common::app_name()).children(SECTIONS.iter().map(section))
    })
}

#[component]
pub fn GameTabs(current: GameKind) -> impl IntoView {
    let tab = |kind: GameKind| {
        link(&format!("/{}", kind.name()), kind == current).child(rules::game(kind))
    };
    nav("segments tabs", common::games())
        .children(GameKind::ALL.into_iter().map(tab))
        .into_any()
}

fn nav(class: &'static str, label: &'static str) -> Tag {
    html("nav").class(class).attr("aria-label", label)
}

fn link(route: &str, current: bool) -> Tag {
    html("a")
        .attr("href", page::href(route))
        .attr("aria-current", current.then_some("page"))
}
