//! The first player's chance through a game, which is also the slider that moves through it.

use inarow_game::Player;
use leptos::{html::Div, prelude::*};
use web_sys::{KeyboardEvent, PointerEvent};

use super::Pieces;

/// The graph's height in its own units: a chance is in thousandths.
const FULL: u16 = 1000;
/// A press this near a flag, in CSS pixels, means the flag.
const FLAG_REACH_PX: f64 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub pieces: Pieces,
    /// The number of moves.
    pub length: usize,
    /// In thousandths, up to the last position. The earliest may be missing.
    pub chances: Vec<u16>,
    /// The moves that mattered, each with whether it lost the game.
    pub flags: Vec<(usize, bool)>,
    pub at: usize,
    /// What a screen reader says of `at`.
    pub spoken: String,
}

impl Graph {
    /// The outline of the area between the curve and `edge`.
    fn area(&self, edge: u16) -> String {
        let earliest = (self.length + 1).saturating_sub(self.chances.len());
        let mut path = format!("M{earliest} {edge}");
        for (at, chance) in (earliest..).zip(&self.chances) {
            path += &format!("L{at} {}", FULL.saturating_sub(*chance));
        }
        path + &format!("V{edge}z")
    }

    fn offset(&self, at: usize) -> String {
        format!("{}%", 100.0 * at as f32 / self.length as f32)
    }

    /// The move under a pointer `x` pixels into a graph `width` wide.
    fn move_at(&self, x: f64, width: f64, reach: f64) -> usize {
        let per_move = width / self.length as f64;
        let distance = |at: usize| (at as f64 * per_move - x).abs();
        let flags = self.flags.iter().map(|&(at, _)| at);
        let nearest = flags.min_by(|&one, &other| distance(one).total_cmp(&distance(other)));
        let flag = nearest.filter(|&at| distance(at) <= reach);
        flag.unwrap_or((x / per_move).round() as usize)
    }
}

/// `on_seek` may be given a move beyond the last.
#[component]
pub fn ChanceGraph(
    graph: Signal<Graph>,
    label: &'static str,
    on_seek: Callback<usize>,
) -> impl IntoView {
    let plot = NodeRef::<Div>::new();
    let seek = move |event: PointerEvent, reach| {
        if let Some(plot) = plot.get_untracked().filter(|_| event.buttons() == 1) {
            let area = plot.get_bounding_client_rect();
            let x = f64::from(event.client_x()) - area.left();
            let at = graph.read_untracked().move_at(x, area.width(), reach);
            on_seek.run(at);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        let Graph { at, length, .. } = graph.get_untracked();
        let at = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return,
            "ArrowLeft" | "ArrowDown" => at.saturating_sub(1),
            "ArrowRight" | "ArrowUp" => at + 1,
            "Home" => 0,
            "End" => length,
            _ => return,
        };
        event.prevent_default();
        on_seek.run(at);
    };
    let drawing = move || {
        let graph = graph.get();
        let flag = |&(at, lost): &(usize, bool)| {
            let class = if lost { "flag lost" } else { "flag" };
            view! { <i class=class style=("--at", graph.offset(at))></i> }
        };
        view! {
            <svg viewBox=format!("0 0 {} {FULL}", graph.length) preserveAspectRatio="none" aria-hidden="true">
                <path class="second" d=graph.area(0) />
                <path class="first" d=graph.area(FULL) />
            </svg>
            <i class="cursor" style=("--at", graph.offset(graph.at))></i>
            {graph.flags.iter().map(flag).collect_view()}
        }
    };
    view! {
        <div
            class="chances"
            role="slider"
            tabindex="0"
            aria-label=label
            aria-valuemin="0"
            aria-valuemax=move || graph.read().length.to_string()
            aria-valuenow=move || graph.read().at.to_string()
            aria-valuetext=move || graph.read().spoken.clone()
            data-first=move || graph.read().pieces.name(Player::First)
            on:pointerdown=move |event| seek(event, FLAG_REACH_PX)
            on:pointermove=move |event| seek(event, FLAG_REACH_PX / 2.0)
            on:keydown=key_down
        >
            <div node_ref=plot>{drawing}</div>
        </div>
    }
    .into_any()
}
