//! The sheet that reads pasted text and files, and shows what it made of them.

use inarow_game::{
    Rule, Rules,
    record::{Imported, Note},
};
use leptos::prelude::*;

use super::row;
use crate::{
    components::{Action, ActionBar, Field, Form, Sheet},
    controller::library::{
        Item, Source,
        import::{Importer, Reading},
    },
    controller::{analysis, route::Navigator},
    platform::{
        files::{self, Handed},
        now_ms,
    },
    text::{play, records, rules, study as words},
};

const MOST_NOTES: usize = 12;

#[component]
pub(super) fn ImportSheet(importer: Importer, on_close: Callback<()>) -> impl IntoView {
    let navigator = Navigator::expect();
    let finish = Callback::new(move |()| {
        importer.clear();
        on_close.run(());
    });
    let actions = move || {
        let close = move |stored: Result<_, _>| _ = stored.map(|_| finish.try_run(()));
        let store = |label| Action::new(label, move || importer.store(close));
        let (actions, is_ready) = match importer.reading() {
            Reading::Games(games) if games.len() == 1 => (
                vec![
                    store(words::add()),
                    Action::new(words::analyse(), move || analyse(importer, navigator)).primary(),
                ],
                true,
            ),
            Reading::Games(_) => (vec![store(words::add()).primary()], true),
            Reading::Backup(_) => (vec![store(words::restore()).primary()], true),
            Reading::Nothing | Reading::Refused(_) => (vec![store(words::add()).primary()], false),
        };
        actions
            .into_iter()
            .map(|action| action.enabled(is_ready && !importer.is_storing()))
            .collect()
    };
    let found = move || match importer.reading() {
        Reading::Nothing => ().into_any(),
        Reading::Games(games) => preview(&games),
        Reading::Backup(backup) => {
            view! { <p>{words::backup_holds(words::games(backup.games.len()))}</p> }.into_any()
        }
        Reading::Refused(reason) => view! { <p class="refusal">{reason}</p> }.into_any(),
    };
    view! {
        <Sheet title=words::import() on_close=finish>
            <textarea
                class="record-text"
                rows="3"
                spellcheck="false"
                autocapitalize="off"
                aria-label=words::paste_here()
                placeholder=words::paste_here()
                prop:value=move || importer.text()
                on:input=move |event| importer.take(Handed::Text(event_target_value(&event)))
            />
            {file_button(words::choose_file(), words::file_kinds(), Callback::new(move |handed| importer.take(handed)))}
            <div class="found" aria-live="polite">
                {found}
                {move || importer.has_failed().then(|| view! { <p class="refusal">{words::not_changed()}</p> })}
            </div>
            <Form fields=Signal::derive(move || assumption_fields(importer)) />
            <ActionBar actions=Signal::derive(actions) />
        </Sheet>
    }
}

/// Keeps the game and opens it. A failing database does not stop it from being opened.
fn analyse(importer: Importer, navigator: Navigator) {
    importer.store(move |stored| {
        let route = match (stored, untrack(|| importer.reading())) {
            (Ok(Some(entry)), _) => row::analysis_route(&entry),
            (_, Reading::Games(games)) => {
                analysis::hand_over(games.first().map(|game| game.record.clone()));
                "/study/board".into()
            }
            _ => return,
        };
        navigator.go(&route);
    });
}

/// It takes any kind of file: with a filter, an iPhone greys out the kinds it does not know.
pub(super) fn file_button(
    label: &'static str,
    note: &'static str,
    on_handed: Callback<Handed>,
) -> AnyView {
    let picked = move |event| _ = files::picked(&event).map(|handed| on_handed.run(handed));
    view! {
        <label class="button file-button">
            {label}
            <small>{note}</small>
            <input type="file" multiple class="unseen" on:change=picked />
        </label>
    }
    .into_any()
}

/// The first game as the list will show it, and what was assumed or left out in any.
fn preview(games: &[Imported]) -> AnyView {
    let first = games
        .first()
        .map(|game| Item::of_record(&game.record, Source::Imported, None, now_ms() as u64));
    let mut notes = Vec::new();
    let mut unlisted = 0;
    for (game, number) in games.iter().zip(1..) {
        for note in &game.notes {
            let is_general = matches!(
                note,
                Note::AssumedRule(_) | Note::AssumedSize(_) | Note::AssumedEncoding(_)
            );
            let text = match is_general || games.len() == 1 {
                true => records::note(note),
                false => records::in_game(number, records::note(note)),
            };
            match (notes.contains(&text), notes.len() < MOST_NOTES) {
                (true, _) => {}
                (false, true) => notes.push(text),
                (false, false) => unlisted += 1,
            }
        }
    }
    notes.extend((unlisted > 0).then(|| words::more_notes(unlisted)));
    view! {
        <h3>{words::games(games.len())}</h3>
        <div class="game-summary">{first.map(|item| row::summary(&item.entry))}</div>
        <ul>{notes.into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}</ul>
    }
    .into_any()
}

fn assumption_fields(importer: Importer) -> Vec<Field> {
    let assumed = importer.assumed();
    let size = match importer.reading() {
        Reading::Games(games) => games.first().map(|game| game.record.tree.rules().size()),
        _ => None,
    };
    let size = assumed.size.or(size).unwrap_or_default();
    let possible: Vec<_> = Rule::ALL
        .into_iter()
        .filter(|rule| rule.sizes().contains(&size))
        .collect();
    let rule_field = assumed
        .rule
        .filter(|_| !possible.is_empty())
        .map(|current| {
            let names = possible
                .iter()
                .map(|&rule| (rule, rules::name(rule).into()));
            Field::choice("rule", play::rule(), names, current, move |rule| {
                importer.choose(&|options| options.rule = Some(rule));
            })
        });
    let size_field = assumed.size.map(|current| {
        let sizes = Rules::TIC_TAC_TOE_SIZES.chain(Rule::Freestyle.sizes());
        let sizes = sizes.map(|size| (size, format!("{size}×{size}")));
        Field::choice("size", play::board_size(), sizes, current, move |size| {
            importer.choose(&|options| options.size = Some(size));
        })
    });
    let lengths = Rules::tic_tac_toe_win_lengths(size);
    let run_field = assumed
        .win_length
        .filter(|_| lengths.clone().count() > 1)
        .map(|current| {
            let lengths = lengths.map(|length| (length, length.to_string()));
            Field::choice("win", play::run_length(), lengths, current, move |length| {
                importer.choose(&|options| options.win_length = Some(length));
            })
        });
    rule_field
        .into_iter()
        .chain(run_field)
        .chain(size_field)
        .map(Field::drop_down)
        .collect()
}
