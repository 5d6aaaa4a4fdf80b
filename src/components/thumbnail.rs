//! A small picture of a position, cheap enough for every row of a long list.

use std::fmt::Write;

use inarow_game::{Board, Player};
use leptos::prelude::*;

use super::Pieces;

/// A cell is this many units wide.
const CELL: u32 = 10;

#[component]
pub fn Thumbnail(board: Board, pieces: Pieces) -> impl IntoView {
    let size = u32::from(board.size());
    let (side, half) = (size * CELL, CELL / 2);
    let on_lines = pieces == Pieces::Stones;
    let (near, far) = if on_lines {
        (half, side - half)
    } else {
        (0, side)
    };
    let mut grid = String::new();
    for index in u32::from(!on_lines)..size {
        let along = near + index * CELL;
        _ = write!(grid, "M{along} {near}V{far}M{near} {along}H{far}");
    }
    let drawn = |player| {
        let mut path = String::new();
        for (point, _) in board.stones().filter(|&(_, owner)| owner == player) {
            let x = u32::from(point.column()) * CELL + half;
            let y = side - u32::from(point.row()) * CELL - half;
            // A stone is a line of no length with round ends.
            let shape = match (pieces, player) {
                (Pieces::Stones, _) => "h0",
                (_, Player::First) => "m-2.3-2.3 4.6 4.6m0-4.6-4.6 4.6",
                (_, Player::Second) => "m-2.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
            };
            _ = write!(path, "M{x} {y}{shape}");
        }
        path
    };
    view! {
        <svg class=if on_lines { "thumbnail wooden" } else { "thumbnail" } viewBox=format!("0 0 {side} {side}") aria-hidden="true">
            <path class="ruling" d=grid />
            <path class="first" d=drawn(Player::First) />
            <path class="second" d=drawn(Player::Second) />
        </svg>
    }
    .into_any()
}
