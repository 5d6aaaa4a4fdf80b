//! One point of the board.

use inarow_game::Point;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{CellState, classes};
use crate::text::{board as words, rules};

/// A button named for its point and what stands on it.
#[component]
pub fn GridCell(
    point: Point,
    state: ReadSignal<CellState>,
    on_press: Callback<(Point, MouseEvent)>,
) -> impl IntoView {
    // One effect for the whole button, rebuilt in place: a large board has 400 of these.
    let button = move || {
        let state = state.get();
        let piece = state
            .stone
            .or(state.ghost)
            .map(|player| state.pieces.name(player));
        view! {
            <button
                type="button"
                class=class(state)
                tabindex=if state.tab_stop { "0" } else { "-1" }
                aria-label=label(point, state)
                data-point=point.to_string()
                data-stone=state.stone.map(|player| state.pieces.stone(player))
                on:click=move |event| on_press.run((point, event))
            >
                <i class="piece" data-piece=piece />
            </button>
        }
    };
    view! { <div role="gridcell">{button}</div> }
}

fn class(state: CellState) -> String {
    let flags = [
        (state.last_move, " last"),
        (state.winning, " winning"),
        (state.forbidden, " forbidden"),
        (state.ghost.is_some(), " aimed"),
    ];
    classes("point", &flags)
}

fn label(point: Point, state: CellState) -> String {
    let content = match state.stone {
        Some(player) => rules::colour(state.pieces, player),
        None if state.forbidden => words::forbidden(),
        None => words::empty(),
    };
    match state.last_move {
        true => words::last_cell(point, content),
        false => words::cell(point, content),
    }
}
