//! `/study/board`: the analysis board.

mod moves;
mod scene;
mod setup;
mod sheets;

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use self::{
    moves::{MoveStrip, Notes},
    setup::{RulesSheet, SetupForm},
    sheets::{CommentSheet, MenuSheet},
};
use super::export::ExportSheet;
use crate::{
    components::{Action, ActionBar, Board, Field, Form, Press, StatusBar},
    controller::{
        analysis::{Analyst, Finding, Stride},
        route::Navigator,
        settings::Preferences,
    },
    platform::page,
    text::{analysis as words, play, records, study},
};

/// The sheet that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Panel {
    Menu,
    Comment,
    Export,
    Rules,
}

type OpenPanel = RwSignal<Option<Panel>>;

#[component]
pub fn AnalysisPage() -> impl IntoView {
    page::set_title(words::title());
    let analyst = Analyst::open(&Navigator::expect().take_query(|_| ()));
    listen_to_keys(analyst);

    let preferences = Preferences::expect();
    let pieces = Memo::new(move |_| {
        let arranged = analyst
            .arranging()
            .map(|arranging| arranging.position.rules());
        preferences
            .get()
            .pieces(arranged.unwrap_or(analyst.game.read().rules()).kind())
    });
    let panel: OpenPanel = RwSignal::new(None);
    let on_press = Callback::new(move |press| analyst.press(press));
    let on_close = Callback::new(move |()| panel.set(None));
    let sheet = move || {
        panel.get().map(|open| match open {
            Panel::Menu => view! { <MenuSheet analyst panel on_close /> }.into_any(),
            Panel::Comment => view! { <CommentSheet analyst on_close /> }.into_any(),
            Panel::Rules => view! { <RulesSheet analyst on_close /> }.into_any(),
            Panel::Export => {
                let record = Arc::new(untrack(|| analyst.with(|work| work.record.clone())));
                let is_cut = analyst.refusal.read_untracked().is_some();
                view! { <ExportSheet record game=analyst.game.get_untracked() is_cut on_close /> }
                    .into_any()
            }
        })
    };
    let is_arranging = Memo::new(move |_| analyst.arranging().is_some());
    let details = move || match is_arranging.get() {
        true => view! { <SetupForm analyst pieces /> }.into_any(),
        false => view! { <MoveStrip analyst pieces /> <Notes analyst pieces /> }.into_any(),
    };
    let switch = move || {
        let show = move |on| analyst.show_best_moves(on);
        let field = Field::switch(
            "best-moves",
            words::best_moves(),
            analyst.shows_best_moves(),
            show,
        );
        Vec::from_iter((!is_arranging.get()).then_some(field))
    };
    view! {
        <section class="table analysis">
            <div class="table-head">
                <div>
                    <h1>{words::title()}</h1>
                    <p class="fine-print">{move || subtitle(analyst)}</p>
                </div>
                <Form fields=Signal::derive(switch) />
            </div>
            <Board scene=Memo::new(move |_| scene::scene(analyst, preferences.get())).into() on_press />
            <div class="table-foot">
                <StatusBar status=Memo::new(move |_| scene::status(analyst, pieces.get())).into() />
                {details}
                <ActionBar actions=Signal::derive(move || actions(analyst, panel, on_press)) />
            </div>
            {sheet}
        </section>
    }
    .into_any()
}

fn subtitle(analyst: Analyst) -> String {
    analyst.with(|work| {
        let rules = analyst
            .arranging()
            .map_or(work.record.tree.rules(), |it| it.position.rules());
        let (info, variant) = (&work.record.info, records::variant(rules));
        match (
            info.first.is_empty() || info.second.is_empty(),
            info.title.is_empty(),
        ) {
            (false, _) => format!("{variant} · {}", study::versus(&info.first, &info.second)),
            (true, false) => format!("{variant} · {}", info.title),
            (true, true) => variant,
        }
    })
}

/// The arrows step through the tree, except on the board, where they move between points.
fn listen_to_keys(analyst: Analyst) {
    page::listen("keydown", move |event| {
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let inside = |selector| {
            target
                .as_ref()
                .is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
        };
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        if event.alt_key() || event.ctrl_key() || event.meta_key() || inside("dialog, fieldset") {
            return;
        }
        let stride = match event.key().as_str() {
            "," => Stride::Back,
            "." => Stride::Forward,
            _ if inside("[role=grid], .notes") => return,
            "ArrowLeft" => Stride::Back,
            "ArrowRight" => Stride::Forward,
            "ArrowUp" => Stride::EarlierVariation,
            "ArrowDown" => Stride::LaterVariation,
            "Home" => Stride::Start,
            "End" => Stride::End,
            _ => return,
        };
        event.prevent_default();
        analyst.step(stride);
    });
}

/// Four buttons, of which the last is whatever comes next.
fn actions(analyst: Analyst, panel: OpenPanel, on_press: Callback<Press>) -> Vec<Action> {
    let open = move |label, sheet| Action::new(label, move || panel.set(Some(sheet)));
    if analyst.arranging().is_some() {
        return vec![
            Action::new(words::cancel(), move || analyst.cancel_arranging()),
            Action::new(words::clear(), move || analyst.clear_stones()),
            open(words::rules(), Panel::Rules),
            Action::new(study::done(), move || analyst.finish_arranging()).primary(),
        ];
    }
    let step = |label, stride| {
        Action::new(label, move || analyst.step(stride)).enabled(analyst.target(stride).is_some())
    };
    let next = analyst
        .aim
        .action(on_press)
        .unwrap_or_else(|| match analyst.finding() {
            Finding::SeekingWin => Action::new(words::stop(), move || analyst.stop_seeking_win()),
            Finding::Win(line) => {
                Action::new(words::add_line(), move || analyst.play(&line)).primary()
            }
            Finding::NoWin | Finding::Unsettled => {
                Action::new(study::done(), move || analyst.stop_seeking_win())
            }
            _ => Action::new(words::find_win(), move || analyst.seek_win())
                .enabled(analyst.can_search()),
        });
    vec![
        step(words::back(), Stride::Back),
        step(words::forward(), Stride::Forward),
        open(play::more(), Panel::Menu),
        next,
    ]
}
