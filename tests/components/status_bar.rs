use inarow_game::Game;
use inarow_web::{
    components::{Pieces, StatusBar},
    pages::present,
};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Mounted, settle};

#[wasm_bindgen_test]
async fn the_status_follows_the_game() {
    let shown = RwSignal::new(("game=tic-tac-toe", Pieces::Marks));
    let status = move || {
        let (query, pieces) = shown.get();
        present::status(&query.parse::<Game>().unwrap(), pieces)
    };
    let bar = Mounted::new(move || view! { <StatusBar status=Signal::derive(status) /> });
    let cases = [
        (
            "game=tic-tac-toe&moves=b2",
            Pieces::Discs,
            "playing",
            "Red played b2. Blue to moveThree in a row wins.",
        ),
        (
            "game=tic-tac-toe&moves=a1a2b2a3c3",
            Pieces::Marks,
            "first",
            "X played c3. X winsThree on the diagonal",
        ),
        (
            "game=tic-tac-toe&moves=b2a1c3a3a2c2b1b3c1",
            Pieces::Marks,
            "draw",
            "X played c1. DrawThe board is full",
        ),
        (
            "moves=a1h8c1i8e1j8g1k8i1l8",
            Pieces::Stones,
            "second",
            "White played l8. White winsFive in a row · 10 moves",
        ),
        (
            "end=first-resigned",
            Pieces::Stones,
            "second",
            "White winsBlack resigned",
        ),
        (
            "end=no-result",
            Pieces::Stones,
            "ended",
            "Game endedNo result",
        ),
    ];
    for (query, pieces, result, text) in cases {
        shown.set((query, pieces));
        settle().await;
        assert_eq!(bar.attribute("[role=status]", "data-result"), result);
        assert_eq!(bar.root.text_content().unwrap(), text);
    }
}
