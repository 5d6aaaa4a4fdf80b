//! Start-up and routes.

use std::{any::Any, cell::RefCell};

use inarow_game::GameKind;
use leptos::{prelude::*, task::spawn_local};
use leptos_router::{
    components::Router,
    hooks::use_location,
    location::{BrowserUrl, LocationProvider},
};

use crate::{
    components::{
        Action, ActionBar, NoticeArea, SiteNav, Topic,
        markup::{html, live},
    },
    controller::{notices::Notices, settings::Preferences, updates::Updates},
    pages::{Extra, HomePage, NotFoundPage, PlayPage, SettingsPage},
    platform::{engine::Engine, host, page},
    text::{self, common},
};

const NO_NETWORK: Topic = Topic("network");

/// Draws a page that only the full module holds.
pub type ExtraPages = fn(Extra) -> AnyView;

thread_local! {
    /// Dropping this unmounts the app.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
    /// The router keeps this alive after unmounting, and with it a listener that takes every link.
    static OWNER: RefCell<Option<Owner>> = const { RefCell::new(None) };
}

/// Replaces the HTML's placeholder with the app.
pub fn start(extra: ExtraPages) {
    host::report_panics();
    let Some(root) = page::take_root() else {
        return;
    };
    let mounted = leptos::mount::mount_to(root, move || {
        OWNER.set(Owner::current());
        view! { <App extra /> }
    });
    MOUNTED.set(Some(Box::new(mounted)));
    host::started();
}

/// Stands in for an extra page while the full module loads, then gives way to it. Everything
/// that must outlive the change is in storage.
pub fn hand_over(_page: Extra) -> AnyView {
    let failed = RwSignal::new(false);
    let load = move || {
        failed.set(false);
        spawn_local(async move {
            let loaded = host::load_full_module().await;
            // The visitor may have gone back to a game meanwhile.
            if failed.try_set(!loaded).is_none() && loaded {
                MOUNTED.take();
                OWNER.take().inspect(Owner::cleanup);
                host::run_full_module();
            }
        });
    };
    load();
    let retry = move || Vec::from_iter(failed.get().then(|| Action::new(common::retry(), load)));
    let heading = move || match failed.get() {
        true => common::page_failed(),
        false => common::loading(),
    };
    html("section")
        .class("page message")
        .child(html("h1").attr("aria-live", "polite").child(live(heading)))
        .child(view! { <ActionBar actions=Signal::derive(retry) /> })
        .into_any()
}

#[component]
pub fn App(extra: ExtraPages) -> impl IntoView {
    let notices = Notices::provide();
    let preferences = Preferences::provide(notices);
    Engine::provide(move |missing| match missing {
        true => notices.show(NO_NETWORK, text::play::no_network().into(), None),
        false => notices.dismiss(NO_NETWORK),
    });
    Updates::provide(notices);
    let language = Memo::new(move |_| preferences.get().shown_language());

    // Phrases are plain strings, which keeps the page small, so a new language redraws it all.
    let frame = move || {
        text::set_language(language.get());
        page::keep_focus();
        view! {
            {html("main").child(view! { <Routes extra /> }).into_any()}
            <NoticeArea
                notices=notices.standing()
                toast=notices.passing()
                on_dismiss=Callback::new(move |topic| notices.dismiss(topic))
            />
            <SiteNav />
        }
    };
    view! { <Router base=page::base_path()>{live(frame)}</Router> }
}

/// The page for the router's path. A `match` does here what `<FlatRoutes>` would, in far less code.
#[component]
fn Routes(extra: ExtraPages) -> impl IntoView {
    let (path, address) = (use_location().pathname, expect_context::<BrowserUrl>());
    live(move || {
        let path = path.get();
        // After a click on a link, the router waits for this before it changes the address bar.
        address.ready_to_complete();
        untrack(|| draw(page::route(&path), extra))
    })
}

fn draw(route: &str, extra: ExtraPages) -> AnyView {
    let play = |kind| view! { <PlayPage kind /> }.into_any();
    match route {
        "" => view! { <HomePage /> }.into_any(),
        "tic-tac-toe" => play(GameKind::TicTacToe),
        "gomoku" => play(GameKind::Gomoku),
        "settings" => view! { <SettingsPage /> }.into_any(),
        "puzzles" => extra(Extra::Puzzles),
        "study" => extra(Extra::Library),
        "study/board" => extra(Extra::Analysis),
        "study/review" => extra(Extra::Review),
        _ if route
            .strip_prefix("room/")
            .is_some_and(|id| !id.contains('/')) =>
        {
            extra(Extra::Room)
        }
        _ => view! { <NotFoundPage /> }.into_any(),
    }
}
