//! The two players, with their colours and scores.

use inarow_game::Player;
use leptos::prelude::*;

use super::Pieces;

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
        view! {
            <button
                type="button"
                class=if card.active { "player active" } else { "player" }
                disabled=on_press.is_none()
                aria-haspopup=on_press.map(|_| "dialog")
                on:click=move |_| _ = on_press.map(|on_press| on_press.run(()))
            >
                <i class="piece" data-piece=card.player.map(|player| card.pieces.name(player)) />
                <b>{card.name}</b>
                <small>{card.detail}</small>
                <span class="score">{card.score.to_string()}</span>
            </button>
        }
    };
    view! { <div class="players">{move || cards.get().into_iter().map(card).collect_view()}</div> }
        .into_any()
}
