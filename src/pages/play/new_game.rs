//! The sheet that sets up the next game. Nothing changes until its button is pressed.

use inarow_game::{Game, GameKind, Opening, Rules, Seat};
use inarow_protocol::engine::Level;
use leptos::prelude::*;

use crate::{
    components::{Action, ActionBar, Field, Form, Sheet},
    controller::{
        play::{Play, Players, Session},
        settings::{Preferences, THINK_SECONDS},
    },
    pages::rule_fields::{rule_fields, swap2_field},
    text::play as words,
};

#[derive(Clone, Copy, PartialEq)]
struct Draft {
    rules: Rules,
    opening: Opening,
    players: Players,
}

impl Draft {
    fn of(session: &Session) -> Self {
        let game = session.game();
        Self {
            rules: game.rules(),
            opening: game.opening(),
            players: session.players(),
        }
    }
}

#[derive(Clone, Copy)]
struct Editor(RwSignal<Draft>);

impl Editor {
    fn edit(self, change: &dyn Fn(&mut Draft)) {
        self.0.update(change);
    }
}

#[component]
pub(super) fn NewGameSheet(play: Play, on_close: Callback<()>) -> impl IntoView {
    let preferences = Preferences::expect();
    let editor = Editor(RwSignal::new(untrack(|| play.with(Draft::of))));
    let set_rules = Callback::new(move |rules| editor.edit(&|draft| draft.rules = rules));
    let fields = move || {
        let draft = editor.0.get();
        let mut fields = player_fields(draft, editor, preferences);
        fields.extend(rule_fields(draft.rules, set_rules));
        if draft.rules.kind() == GameKind::Gomoku {
            fields.push(swap2_field(draft.opening, move |opening| {
                editor.edit(&|draft| draft.opening = opening)
            }));
        }
        fields
    };
    let actions = move || {
        let Draft {
            rules,
            opening,
            players,
        } = editor.0.get();
        let start = Action::new(words::start(), move || {
            play.start(Game::with_opening(rules, opening), players)
        });
        let mut actions = Vec::new();
        if play.with(Session::is_under_way) {
            let mut relevelled = play.with(Draft::of);
            let changed =
                std::mem::replace(&mut relevelled.players.level, players.level) != players.level;
            if changed && relevelled == editor.0.get() {
                let go_on = Action::new(words::continue_game(), move || {
                    play.set_level(players.level)
                });
                actions.push(go_on.note(words::at_this_level()));
            }
            actions.push(start.primary().note(words::leaves_game()));
        } else {
            actions.push(start.primary());
        }
        actions
            .into_iter()
            .map(|action| action.after(move || on_close.run(())))
            .collect()
    };
    view! {
        <Sheet title=words::new_game() on_close>
            <Form fields=Signal::derive(fields) />
            <ActionBar actions=Signal::derive(actions) />
        </Sheet>
    }
}

fn player_fields(draft: Draft, editor: Editor, preferences: Preferences) -> Vec<Field> {
    let (players, kind) = (draft.players, draft.rules.kind());
    let opponents = [
        (true, words::computer().into()),
        (false, words::two_players().into()),
    ];
    let mut fields = vec![Field::choice(
        "opponent",
        words::opponent(),
        opponents,
        players.computer,
        move |computer| {
            editor.edit(&|draft| draft.players.computer = computer);
        },
    )];
    if !players.computer {
        return fields;
    }
    let levels = Level::all(kind).map(|level| match kind {
        GameKind::TicTacToe => (level, words::level_name(kind, level)),
        GameKind::Gomoku => (level, level.0.to_string()),
    });
    let level = Field::choice(
        "level",
        words::level(),
        levels,
        players.level,
        move |level| {
            editor.edit(&|draft| draft.players.level = level);
        },
    );
    fields.push(level.help(words::level_help(kind, players.level)));
    if kind == GameKind::Gomoku && players.level == Level::top(kind) {
        let times = THINK_SECONDS.map(|seconds| (seconds, words::seconds(seconds)));
        fields.push(Field::choice(
            "think",
            words::think_time(),
            times,
            preferences.get().think_seconds,
            move |seconds| {
                preferences.change(&|settings| settings.think_seconds = seconds);
            },
        ));
    }
    let seats = Seat::ALL.map(|seat| (seat, words::order(seat).into()));
    fields.push(Field::choice(
        "side",
        words::you_play(),
        seats,
        players.seat,
        move |seat| {
            editor.edit(&|draft| draft.players.seat = seat);
        },
    ));
    fields
}
