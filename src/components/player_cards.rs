//! The two players, with their colours and scores.

use inarow_game::Player;
use leptos::{ev, prelude::*};

use super::{
    Pieces,
    markup::{button, div, html, live},
};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerCard {
    /// Nothing while a swap2 opening has not settled the colours.
    pub player: Option<Player>,
    pub pieces: Pieces,
    pub name: String,
    pub detail: String,
    pub score: u32,
    /// Whether the game waits for this player.
    pub active: bool,
}

/// With `on_press`, each card is a button that opens the game's options.
#[component]
pub fn PlayerCards(
    cards: Signal<Vec<PlayerCard>>,
    #[prop(optional)] on_press: Option<Callback<()>>,
) -> impl IntoView {
    let card = move |card: PlayerCard| {
        let piece = card.player.map(|player| card.pieces.name(player));
        button()
            .class(if card.active {
                "player active"
            } else {
                "player"
            })
            .attr("disabled", on_press.is_none().then_some(""))
            .attr("aria-haspopup", on_press.map(|_| "dialog"))
            .on(ev::click, move |_| {
                _ = on_press.map(|on_press| on_press.run(()))
            })
            .child(html("i").class("piece").attr("data-piece", piece))
            .child(html("b").child(card.name))
            .child(html("small").child(card.detail))
            .child(html("span").class("score").child(card.score.to_string()))
    };
    live(move || div("players").children(cards.get().into_iter().map(card)))
}
