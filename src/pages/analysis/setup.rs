//! The controls for setting up a position.

use inarow_game::{GameKind, Player, Rules};
use leptos::prelude::*;

use crate::{
    components::{Action, ActionBar, Field, Form, Pieces, Sheet},
    controller::analysis::Analyst,
    pages::rule_fields::rule_fields,
    text::{analysis as words, common, rules, study},
};

#[component]
pub(super) fn SetupForm(analyst: Analyst, pieces: Memo<Pieces>) -> impl IntoView {
    let fields = move || {
        let Some(arranging) = analyst.arranging() else {
            return Vec::new();
        };
        let colours =
            || Player::ALL.map(|player| (player, rules::colour(pieces.get(), player).into()));
        let to_move = arranging.position.to_move();
        vec![
            Field::choice(
                "brush",
                words::brush(),
                colours(),
                arranging.brush,
                move |it| analyst.set_brush(it),
            ),
            Field::choice("turn", words::to_move(), colours(), to_move, move |it| {
                analyst.set_turn(it)
            }),
        ]
    };
    view! { <div class="two-columns"><Form fields=Signal::derive(fields) /></div> }
}

#[component]
pub(super) fn RulesSheet(analyst: Analyst, on_close: Callback<()>) -> impl IntoView {
    let set_rules = Callback::new(move |rules| analyst.set_rules(rules));
    let fields = move || {
        let Some(current) = analyst
            .arranging()
            .map(|arranging| arranging.position.rules())
        else {
            return Vec::new();
        };
        let kinds = GameKind::ALL.map(|kind| (kind, rules::game(kind).into()));
        let choose = move |kind| analyst.set_rules(Rules::usual(kind));
        let mut fields = vec![Field::choice(
            "game",
            common::games(),
            kinds,
            current.kind(),
            choose,
        )];
        fields.extend(rule_fields(current, set_rules));
        fields
    };
    let done = Action::new(study::done(), move || on_close.run(())).primary();
    view! {
        <Sheet title=words::rules() on_close>
            <Form fields=Signal::derive(fields) />
            <ActionBar actions=Signal::stored(vec![done]) />
        </Sheet>
    }
}
