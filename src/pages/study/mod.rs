//! `/study`: my games, with import and backup.

mod import;
mod row;
mod sheets;

use std::sync::Arc;

use inarow_game::record::Record;
use leptos::prelude::*;

pub(super) use self::row::review_route;
use self::{
    import::ImportSheet,
    sheets::{BackupSheet, FilterSheet, GameSheet, ResultsSheet},
};
use super::export::ExportSheet;
use crate::{
    components::{Action, ActionBar, LongList, RowView},
    controller::updates::Updates,
    controller::{
        library::{Entry, Filter, Shelf, import::Importer},
        route::Navigator,
    },
    platform::{files, page},
    text::{common, study as words},
};

/// The sheet that is open.
#[derive(Clone)]
enum Panel {
    Import,
    Filter,
    Results,
    Backup,
    Game(Entry),
    Export(Arc<Record>),
}

type OpenPanel = RwSignal<Option<Panel>>;

#[component]
pub fn StudyPage() -> impl IntoView {
    page::set_title(words::title());
    let shelf = Shelf::open();
    let importer = Importer::new(shelf);
    let panel: OpenPanel = RwSignal::new(None);
    Updates::offer_while(Signal::derive(move || panel.read().is_none()));
    let on_handed = Callback::new(move |handed| {
        importer.take(handed);
        panel.maybe_update(|panel| !matches!(panel.replace(Panel::Import), Some(Panel::Import)));
    });
    files::listen(move |handed| on_handed.run(handed));

    let on_close = Callback::new(move |()| panel.set(None));
    let sheet = move || {
        panel.get().map(|open| match open {
            Panel::Import => view! { <ImportSheet importer on_close /> }.into_any(),
            Panel::Filter => view! { <FilterSheet shelf on_close /> }.into_any(),
            Panel::Results => view! { <ResultsSheet shelf on_close /> }.into_any(),
            Panel::Backup => view! { <BackupSheet shelf on_handed on_close /> }.into_any(),
            Panel::Game(entry) => view! { <GameSheet shelf entry panel on_close /> }.into_any(),
            Panel::Export(record) => {
                let game = record.game();
                let is_cut = game.moves().len() < record.main_line().len();
                view! { <ExportSheet record game is_cut on_close /> }.into_any()
            }
        })
    };
    let navigator = Navigator::expect();
    let open =
        move |label, sheet: Panel| Action::new(label, move || panel.set(Some(sheet.clone())));
    let actions = vec![
        open(words::results(), Panel::Results),
        open(words::backup(), Panel::Backup),
        Action::new(words::board(), move || navigator.go("/study/board")),
        open(words::import(), Panel::Import).primary(),
    ];
    let filter = move || match shelf.filter()
        == (Filter {
            text: shelf.filter().text,
            ..Filter::default()
        }) {
        true => open(words::filter(), Panel::Filter).view(),
        false => open(words::filtered(), Panel::Filter).view(),
    };
    let search = move |event| {
        let text = event_target_value(&event);
        shelf.change_filter(&|filter| filter.text.clone_from(&text));
    };
    view! {
        <section class="library">
            <div class="library-head">
                <div class="row">
                    <h1>{words::title()}</h1>
                    <p class="fine-print" aria-live="polite">{move || count(shelf)}</p>
                </div>
                <div class="row">
                    <input
                        type="text"
                        aria-label=words::search()
                        placeholder=words::search()
                        prop:value=move || shelf.filter().text
                        on:input=search
                    />
                    {filter}
                </div>
            </div>
            {list(shelf, panel)}
            <ActionBar actions=Signal::stored(actions) />
            {sheet}
        </section>
    }
    .into_any()
}

fn count(shelf: Shelf) -> String {
    match (shelf.shown_count(), shelf.with(<[Entry]>::len)) {
        (_, None) => common::loading().into(),
        (shown, Some(all)) if shown < all => words::shown_of(shown, all),
        (_, Some(all)) => words::games(all),
    }
}

fn list(shelf: Shelf, panel: OpenPanel) -> impl IntoView {
    let count = Memo::new(move |_| shelf.shown_count());
    let is_empty = Memo::new(move |_| shelf.with(<[Entry]>::is_empty).filter(|_| count.get() == 0));
    let row: RowView = Arc::new(move |index| {
        let entry = Memo::new(move |_| shelf.shown(index));
        let on_options = Callback::new(move |entry| panel.set(Some(Panel::Game(entry))));
        (move || entry.get().map(|entry| row::game_row(entry, on_options))).into_any()
    });
    // Another filter draws the list afresh, which starts it at the top.
    let filter = Memo::new(move |_| shelf.filter());
    move || match filter.with(|_| is_empty.get()) {
        None => view! { <LongList count=count.into() label=words::title() row=row.clone() /> }
            .into_any(),
        Some(true) => view! {
            <div class="nothing-listed"><h2>{words::empty()}</h2><p>{words::empty_help()}</p></div>
        }
        .into_any(),
        Some(false) => {
            let clear = move || shelf.change_filter(&|filter| *filter = Filter::default());
            view! {
                <div class="nothing-listed">
                    <h2>{words::no_match()}</h2>
                    {Action::new(words::clear_filter(), clear).view()}
                </div>
            }
            .into_any()
        }
    }
}
