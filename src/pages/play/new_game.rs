//! The sheet that sets up the next game. Nothing changes until its button is pressed.

use inarow_game::{Game, GameKind, Opening, Rule, Rules, Seat};
use inarow_protocol::engine::Level;
use leptos::prelude::*;

use crate::{
    components::{Action, ActionBar, Field, Form, Sheet},
    controller::{
        play::{Play, Players, Session},
        settings::{Preferences, THINK_SECONDS},
    },
    text::{play as words, rules as rule_words, swap2},
};

const OFFERED_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];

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

    /// Changes the rules, moving the size or run length to the nearest that fits.
    fn set_rules(&mut self, rule: Rule, size: u8, win_length: u8) {
        let rules = match self.rules.kind() {
            GameKind::TicTacToe => Rules::tic_tac_toe(size, win_length.min(size)),
            GameKind::Gomoku => {
                Rules::gomoku(rule, size.clamp(*rule.sizes().start(), *rule.sizes().end()))
            }
        };
        self.rules = rules.unwrap_or(self.rules);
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
    let fields = move || {
        let draft = editor.0.get();
        let mut fields = player_fields(draft, editor, preferences);
        fields.extend(rule_fields(draft, editor));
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

fn rule_fields(draft: Draft, editor: Editor) -> Vec<Field> {
    let (rule, size, win_length) = (
        draft.rules.rule(),
        draft.rules.size(),
        draft.rules.win_length(),
    );
    let size_field = |sizes: std::ops::RangeInclusive<u8>| {
        let sizes = sizes.map(|size| (size, format!("{size}×{size}")));
        Field::choice("size", words::board_size(), sizes, size, move |size| {
            editor.edit(&|draft| draft.set_rules(rule, size, win_length));
        })
    };
    if draft.rules.kind() == GameKind::TicTacToe {
        let lengths =
            Rules::tic_tac_toe_win_lengths(size).map(|length| (length, length.to_string()));
        let run = Field::choice(
            "win",
            words::run_length(),
            lengths,
            win_length,
            move |win_length| {
                editor.edit(&|draft| draft.set_rules(rule, size, win_length));
            },
        );
        return vec![size_field(Rules::TIC_TAC_TOE_SIZES), run];
    }
    let names = OFFERED_RULES.map(|rule| (rule, rule_words::name(rule).into()));
    let rule_field = Field::choice("rule", words::rule(), names, rule, move |rule| {
        editor.edit(&|draft| draft.set_rules(rule, size, win_length));
    });
    let swap = Field::switch(
        "swap2",
        swap2::title(),
        draft.opening == Opening::Swap2,
        move |on| {
            editor.edit(&|draft| draft.opening = if on { Opening::Swap2 } else { Opening::Plain });
        },
    );
    vec![
        rule_field.help(rule_words::explanation(rule)),
        size_field(rule.sizes()),
        swap.help(swap2::explanation()),
    ]
}
