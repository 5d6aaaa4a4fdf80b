//! Start-up and routes.

use std::{any::Any, cell::RefCell};

use inarow_game::GameKind;
use leptos::{prelude::*, task::spawn_local};
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    components::{Action, ActionBar, NoticeArea, SiteNav, Topic},
    controller::{notices::Notices, settings::Preferences, updates::Updates},
    pages::{Extra, HomePage, NotFoundPage, PlayPage, SettingsPage},
    platform::{engine::Engine, host, page},
    text::{self, common},
};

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
    view! {
        <section class="page message">
            <h1 aria-live="polite">
                {move || if failed.get() { common::page_failed() } else { common::loading() }}
            </h1>
            <ActionBar actions=Signal::derive(retry) />
        </section>
    }
    .into_any()
}

#[component]
pub fn App(extra: ExtraPages) -> impl IntoView {
    let notices = Notices::provide();
    let preferences = Preferences::provide(notices);
    Engine::provide(move || notices.show(Topic("network"), text::play::no_network().into(), None));
    Updates::provide(notices);
    let language = Memo::new(move |_| preferences.get().shown_language());

    // One closure type for every route, so that the router's code is compiled once.
    let show = move |screen| move || draw(screen, extra);

    // Phrases are plain strings, which keeps the page small, so a new language redraws it all.
    let frame = move || {
        text::set_language(language.get());
        page::keep_focus();
        view! {
            <main>
                <FlatRoutes fallback=show(Screen::NotFound)>
                    <Route path=path!("") view=show(Screen::Home) />
                    <Route path=path!("tic-tac-toe") view=show(Screen::Play(GameKind::TicTacToe)) />
                    <Route path=path!("gomoku") view=show(Screen::Play(GameKind::Gomoku)) />
                    <Route path=path!("puzzles") view=show(Screen::Extra(Extra::Puzzles)) />
                    <Route path=path!("study") view=show(Screen::Extra(Extra::Library)) />
                    <Route path=path!("study/board") view=show(Screen::Extra(Extra::Analysis)) />
                    <Route path=path!("room/:id") view=show(Screen::Extra(Extra::Room)) />
                    <Route path=path!("study/review") view=show(Screen::Extra(Extra::Review)) />
                    <Route path=path!("settings") view=show(Screen::Settings) />
                </FlatRoutes>
            </main>
            <NoticeArea
                notices=notices.standing()
                toast=notices.passing()
                on_dismiss=Callback::new(move |topic| notices.dismiss(topic))
            />
            <SiteNav />
        }
    };
    view! { <Router base=page::base_path()>{frame}</Router> }
}

#[derive(Clone, Copy)]
enum Screen {
    Home,
    Play(GameKind),
    Settings,
    Extra(Extra),
    NotFound,
}

fn draw(screen: Screen, extra: ExtraPages) -> AnyView {
    match screen {
        Screen::Home => view! { <HomePage /> }.into_any(),
        Screen::Play(kind) => view! { <PlayPage kind /> }.into_any(),
        Screen::Settings => view! { <SettingsPage /> }.into_any(),
        Screen::Extra(page) => extra(page),
        Screen::NotFound => view! { <NotFoundPage /> }.into_any(),
    }
}
