//! The study page's small sheets: one game's options, the filter, results and backup.

use std::sync::Arc;

use inarow_game::{GameKind, Rule};
use inarow_protocol::engine::Level;
use leptos::{prelude::*, task::spawn_local};

use super::{OpenPanel, Panel, import::file_button, row};
use crate::{
    components::{Action, ActionBar, ActionList, Field, Form, Sheet},
    controller::{
        library::{Entry, Filter, Shelf, Source, Standing, Tally, backup::Backup, store},
        route::Navigator,
    },
    platform::{
        calendar::Day,
        files::{self, Handed},
        now_ms,
    },
    text::{analysis, play, rules, study as words},
};

const SOURCES: [Source; 5] = [
    Source::Computer,
    Source::Friend,
    Source::Online,
    Source::Imported,
    Source::Study,
];

#[component]
pub(super) fn GameSheet(
    shelf: Shelf,
    entry: Entry,
    panel: OpenPanel,
    on_close: Callback<()>,
) -> impl IntoView {
    let navigator = Navigator::expect();
    let link = move |label, route: String| Action::new(label, move || navigator.go(&route));
    let id = StoredValue::new(entry.id.clone());
    let export = move || {
        let id = id.get_value();
        spawn_local(async move {
            let record = store::find_record(&id).await;
            if record.is_none() {
                shelf.report(analysis::not_found().into());
            }
            panel.try_set(record.map(|record| Panel::Export(Arc::new(record))));
        });
    };
    let delete = move || {
        shelf.delete(id.get_value());
        on_close.run(());
    };
    let mut actions =
        Vec::from_iter(row::review_route(&entry).map(|route| link(play::review(), route)));
    actions.push(link(words::analyse(), row::analysis_route(&entry)));
    if let Some(game) = entry.game().filter(|game| game.outcome().is_none()) {
        actions.push(link(
            words::continue_game(),
            row::play_link(&entry, game).route(),
        ));
    }
    actions.extend([
        Action::new(words::export(), export),
        Action::new(words::delete(), delete).danger(),
    ]);
    view! {
        <Sheet title=words::this_game() on_close>
            <div class="game-summary">{row::summary(&entry)}</div>
            <ActionList actions=Signal::stored(actions) />
        </Sheet>
    }
}

#[component]
pub(super) fn FilterSheet(shelf: Shelf, on_close: Callback<()>) -> impl IntoView {
    let clear = move || shelf.change_filter(&|filter| *filter = Filter::default());
    let actions = move || {
        let done = format!("{} · {}", words::done(), words::games(shelf.shown_count()));
        vec![
            Action::new(words::clear_filter(), clear),
            Action::new(done, move || on_close.run(())).primary(),
        ]
    };
    view! {
        <Sheet title=words::filter() on_close>
            <Form fields=Signal::derive(move || filter_fields(shelf)) />
            <ActionBar actions=Signal::derive(actions) />
        </Sheet>
    }
}

fn filter_fields(shelf: Shelf) -> Vec<Field> {
    fn or_any<T>(
        options: impl IntoIterator<Item = (T, String)>,
    ) -> impl Iterator<Item = (Option<T>, String)> {
        let options = options
            .into_iter()
            .map(|(value, label)| (Some(value), label));
        [(None, words::any().into())].into_iter().chain(options)
    }
    let filter = shelf.filter();
    let small = (
        (GameKind::TicTacToe, Rule::Freestyle),
        rules::game(GameKind::TicTacToe).into(),
    );
    let variants = Rule::ALL.map(|rule| ((GameKind::Gomoku, rule), rules::name(rule).into()));
    let sources = SOURCES.map(|source| (source, words::source(source).into()));
    let kind = filter.variant.map_or(GameKind::Gomoku, |(kind, _)| kind);
    let levels = Level::all(kind).map(|level| (level, play::level_name(kind, level)));
    let standings = Standing::ALL.map(|standing| (standing, words::standing(standing).into()));
    let variants = or_any(variants.into_iter().chain([small]));
    let fields = [
        Field::choice(
            "variant",
            words::game_and_rule(),
            variants,
            filter.variant,
            move |variant| {
                shelf.change_filter(&|filter| (filter.variant, filter.level) = (variant, None));
            },
        ),
        Field::choice(
            "source",
            words::kind_of_game(),
            or_any(sources),
            filter.source,
            move |source| {
                shelf.change_filter(&|filter| filter.source = source);
            },
        ),
        Field::choice(
            "level",
            play::level(),
            or_any(levels),
            filter.level,
            move |level| {
                shelf.change_filter(&|filter| filter.level = level);
            },
        ),
        Field::choice(
            "result",
            words::result(),
            or_any(standings),
            filter.standing,
            move |standing| {
                shelf.change_filter(&|filter| filter.standing = standing);
            },
        ),
    ];
    fields.map(Field::drop_down).into()
}

#[component]
pub(super) fn ResultsSheet(shelf: Shelf, on_close: Callback<()>) -> impl IntoView {
    let tables = move || {
        let tables: Vec<_> = [GameKind::Gomoku, GameKind::TicTacToe]
            .into_iter()
            .filter_map(|kind| shelf.with(|entries| results_table(entries, kind))?)
            .collect();
        let none = tables
            .is_empty()
            .then(|| view! { <p>{words::no_results()}</p> });
        (tables, none)
    };
    view! { <Sheet title=words::results_by_level() on_close><div class="form">{tables}</div></Sheet> }
}

/// Nothing if no level of `kind` has been played.
fn results_table(entries: &[Entry], kind: GameKind) -> Option<AnyView> {
    let tallies: Vec<_> = Level::all(kind)
        .map(|level| (level, Tally::of(entries, kind, level)))
        .collect();
    tallies
        .iter()
        .find(|(_, tally)| *tally != Tally::default())?;
    let row = |(level, Tally { won, drawn, lost })| {
        let share = |count: usize| ("flex-grow", count.to_string());
        view! {
            <tr>
                <th scope="row">
                    {play::level_name(kind, level)}
                    <span class="shares"><i style=share(won) /><i style=share(drawn) /><i style=share(lost) /></span>
                </th>
                {[won, drawn, lost].map(|count| view! { <td>{count}</td> })}
            </tr>
        }
    };
    let columns = [Standing::Won, Standing::Drawn, Standing::Lost].map(words::standing);
    let table = view! {
        <table class="results">
            <thead>
                <tr><th scope="col">{rules::game(kind)}</th>{columns.map(|name| view! { <th scope="col">{name}</th> })}</tr>
            </thead>
            <tbody>{tallies.into_iter().map(row).collect_view()}</tbody>
        </table>
    };
    Some(table.into_any())
}

#[component]
pub(super) fn BackupSheet(
    shelf: Shelf,
    on_handed: Callback<Handed>,
    on_close: Callback<()>,
) -> impl IntoView {
    let back_up = move || {
        on_close.run(());
        spawn_local(async move {
            let (backup, is_complete) = Backup::gather().await;
            let name = format!("inarow-backup-{}.json", Day::at(now_ms() as u64));
            if !files::download_text(&name, &backup.text()) {
                shelf.report(words::export_failed().into());
            } else if !is_complete {
                shelf.report(words::backup_partial().into());
            }
        });
    };
    view! {
        <Sheet title=words::backup() on_close>
            <p>{words::backup_help()}</p>
            <div class="menu">
                {Action::new(words::back_up(), back_up).primary().view()}
                {file_button(words::restore_from(), "", on_handed)}
            </div>
        </Sheet>
    }
}
