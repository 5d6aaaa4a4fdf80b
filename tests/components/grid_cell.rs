use inarow_game::{Player, Point};
use inarow_web::components::{CellState, GridCell, Pieces};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Mounted, settle};

const EMPTY: CellState = CellState {
    pieces: Pieces::Stones,
    stone: None,
    ghost: None,
    last_move: false,
    winning: false,
    forbidden: false,
    tab_stop: false,
};

fn mount(state: RwSignal<CellState>, pressed: RwSignal<Vec<Point>>) -> Mounted {
    Mounted::new(move || {
        let on_press = Callback::new(move |(point, _)| pressed.write().push(point));
        view! { <GridCell point=Point::new(7, 7) state=state.read_only() on_press /> }
    })
}

#[wasm_bindgen_test]
async fn a_cell_shows_and_names_what_its_signal_holds() {
    let state = RwSignal::new(EMPTY);
    let cell = mount(state, RwSignal::default());
    let button = cell.find("button[data-point=h8]");
    let cases = [
        (EMPTY, None, "h8, empty"),
        (
            CellState {
                forbidden: true,
                ..EMPTY
            },
            None,
            "h8, forbidden",
        ),
        (
            CellState {
                ghost: Some(Player::First),
                ..EMPTY
            },
            None,
            "h8, empty",
        ),
        (
            CellState {
                stone: Some(Player::Second),
                last_move: true,
                ..EMPTY
            },
            Some("white"),
            "h8, White, last move",
        ),
        (
            CellState {
                stone: Some(Player::First),
                pieces: Pieces::Discs,
                ..EMPTY
            },
            Some("x"),
            "h8, Red",
        ),
    ];
    for (shown, stone, label) in cases {
        state.set(shown);
        settle().await;
        assert_eq!(button.get_attribute("data-stone").as_deref(), stone);
        assert_eq!(button.get_attribute("aria-label").unwrap(), label);
    }
}

#[wasm_bindgen_test]
async fn a_click_is_reported_once_however_often_the_cell_was_redrawn() {
    let (state, pressed) = (RwSignal::new(EMPTY), RwSignal::default());
    let cell = mount(state, pressed);
    state.write().tab_stop = true;
    settle().await;
    cell.find("button").click();
    assert_eq!(pressed.get_untracked(), [Point::new(7, 7)]);
}
