//! The sheets that ask a player something.

use inarow_game::{Game, GameKind, Seat};
use inarow_protocol::room::{MAX_NAME_CHARS, TimeControl};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    components::{Action, ActionBar, Field, Form, Sheet},
    controller::room::Invite,
    pages::rule_fields::{rule_fields, swap2_field},
    text::{play, room as words},
};

/// Minutes, and seconds for each move.
const CLOCKS: [(u32, u32); 4] = [(3, 2), (5, 3), (10, 5), (20, 10)];

#[component]
pub(super) fn OptionsSheet(
    current: Invite,
    timed: bool,
    on_save: Callback<Invite>,
    on_close: Callback<()>,
) -> impl IntoView {
    let played = StoredValue::new(current.game.clone());
    let draft = RwSignal::new(current);
    let set_rules = Callback::new(move |rules| {
        draft.update(|draft| draft.game = Game::with_opening(rules, draft.game.opening()));
    });
    let fields = move || {
        let Invite { game, side, clock } = draft.get();
        let sides = Seat::ALL.map(|seat| (seat, play::order(seat).into()));
        let mut fields = vec![Field::choice(
            "side",
            play::you_play(),
            sides,
            side,
            move |side| draft.write().side = side,
        )];
        if timed {
            let field = Field::choice("clock", words::clock(), clocks(), clock, move |clock| {
                draft.write().clock = clock
            });
            fields.push(field.help(words::clock_help()));
        }
        let (rules, opening) = (game.rules(), game.opening());
        fields.extend(rule_fields(rules, set_rules));
        if rules.kind() == GameKind::Gomoku {
            fields.push(swap2_field(opening, move |opening| {
                draft.write().game = Game::with_opening(rules, opening)
            }));
        }
        fields
    };
    let actions = move || {
        let save = Action::new(words::save(), move || on_save.run(draft.get())).primary();
        let clears =
            played.with_value(|played| !played.moves().is_empty() && *played != draft.read().game);
        vec![
            save.note(if clears { words::restarts() } else { "" })
                .after(move || on_close.run(())),
        ]
    };
    view! {
        <Sheet title=words::options() on_close>
            <Form fields=Signal::derive(fields) />
            <ActionBar actions=Signal::derive(actions) />
        </Sheet>
    }
}

fn clocks() -> impl Iterator<Item = (Option<TimeControl>, String)> {
    let timed = CLOCKS.map(|(minutes, increment)| {
        (
            Some(TimeControl {
                seconds: minutes * 60,
                increment,
            }),
            format!("{minutes}+{increment}"),
        )
    });
    [(None, words::no_clock().into())].into_iter().chain(timed)
}

#[component]
pub(super) fn NameSheet(
    name: String,
    on_save: Callback<String>,
    on_close: Callback<()>,
) -> impl IntoView {
    let typed = StoredValue::new(name.clone());
    let save = move || {
        let name: String = typed
            .read_value()
            .chars()
            .filter(|it| !it.is_control())
            .take(MAX_NAME_CHARS)
            .collect();
        on_save.run(name.trim().to_owned());
        on_close.run(());
    };
    // Enter also ends the composing of a Chinese word, which must not save.
    let key_down = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            save();
        }
    };
    view! {
        <Sheet title=words::your_name() on_close>
            <p>{words::name_help()}</p>
            <input
                type="text"
                autofocus
                autocomplete="nickname"
                aria-label=words::your_name()
                maxlength=MAX_NAME_CHARS.to_string()
                value=name
                on:input=move |event| typed.set_value(event_target_value(&event))
                on:keydown=key_down
            />
            <ActionBar actions=Signal::stored(vec![Action::new(words::save(), save).primary()]) />
        </Sheet>
    }
}

#[component]
pub(super) fn ResignSheet(on_resign: Callback<()>, on_close: Callback<()>) -> impl IntoView {
    let close = move || on_close.run(());
    let resign = Action::new(play::resign(), move || {
        on_resign.run(());
        close();
    });
    let actions = vec![resign.danger(), Action::new(words::play_on(), close)];
    view! { <Sheet title=words::resign_question() on_close><ActionBar actions=Signal::stored(actions) /></Sheet> }
}
