//! One point of the board.

use inarow_game::Point;
use leptos::{ev, prelude::*};
use web_sys::MouseEvent;

use super::{CellState, classes};
use crate::{
    components::markup::{button, html, live},
    text::{board as words, rules},
};

/// A button named for its point and what stands on it.
#[component]
pub fn GridCell(
    point: Point,
    state: ReadSignal<CellState>,
    on_press: Callback<(Point, MouseEvent)>,
) -> impl IntoView {
    // One effect for the whole cell, rebuilt in place: a large board has 400 of these.
    live(move || {
        let state = state.get();
        let piece = state
            .stone
            .or(state.ghost)
            .map(|player| state.pieces.name(player));
        let button = button()
            .class(class(state))
            .attr("tabindex", if state.tab_stop { "0" } else { "-1" })
            .attr("aria-label", label(point, state))
            .attr("data-point", point.to_string())
            .attr(
                "data-stone",
                state.stone.map(|player| state.pieces.stone(player)),
            )
            .on(ev::click, move |event| on_press.run((point, event)))
            .child(html("i").class("piece").attr("data-piece", piece));
        html("div").attr("role", "gridcell").child(button)
    })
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
