//! Under the analysis board: the line's moves, its variations, the comment and the best moves.

use std::iter::successors;

use inarow_game::{
    Move,
    record::{NodeId, Tree},
};
use inarow_protocol::engine::{Outlook, Variation};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::scene::{branches, percent};
use crate::{
    components::Pieces,
    controller::analysis::{Analyst, Finding, Work},
    reactive::effect,
    text::{analysis as words, rules},
};

/// The strip holds this many moves on each side of the cursor. Only passes make a line longer.
const REACH: usize = 400;
/// How many moves of an expected line are written out.
const LINE_LENGTH: usize = 8;

/// One move of the strip.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Chip {
    node: NodeId,
    number: usize,
    name: String,
    piece: Option<&'static str>,
    has_variations: bool,
    has_comment: bool,
}

/// The line through the cursor. It is one tab stop: the arrow keys move along it.
#[component]
pub(super) fn MoveStrip(analyst: Analyst, pieces: Memo<Pieces>) -> impl IntoView {
    let strip = NodeRef::<Div>::new();
    let cursor = Memo::new(move |_| analyst.with(|work| work.cursor));
    let chips = Memo::new(move |_| analyst.with(|work| chips(work, pieces.get())));
    effect(move || {
        cursor.track();
        chips.track();
        if let Some(strip) = strip.get() {
            request_animation_frame(move || reveal_current(&strip));
        }
    });
    let chip = move |Chip {
                         node,
                         number,
                         name,
                         piece,
                         has_variations,
                         has_comment,
                     }| {
        let is_current = move || cursor.get() == node;
        let marks = [
            (has_variations, words::has_variations()),
            (has_comment, words::has_comment()),
        ];
        let spoken: String = marks
            .iter()
            .filter(|(shown, _)| *shown)
            .map(|(_, text)| *text)
            .collect();
        view! {
            <button
                type="button"
                class="chip"
                class:branching=has_variations
                class:commented=has_comment
                aria-current=move || is_current().then_some("step")
                tabindex=move || if is_current() { "0" } else { "-1" }
                on:click=move |_| analyst.go_to(node)
            >
                {piece.map(|piece| view! { <small>{number}" "</small><i class="piece" data-piece=piece /> })}
                {name}
                <span class="unseen">{spoken}</span>
            </button>
        }
    };
    view! {
        <div class="move-strip" role="toolbar" aria-label=words::moves() node_ref=strip>
            <For each=move || chips.get() key=Chip::clone children=chip />
        </div>
    }
    .into_any()
}

fn chips(work: &Work, pieces: Pieces) -> Vec<Chip> {
    let tree = &work.record.tree;
    let mut nodes: Vec<_> = successors(Some(work.cursor), |&node| tree.parent(node))
        .take(REACH)
        .collect();
    nodes.reverse();
    nodes.extend(successors(tree.next(work.cursor), |&node| tree.next(node)).take(REACH));
    let chip = |node| Chip {
        node,
        number: tree.depth(node),
        name: tree
            .move_at(node)
            .map_or_else(|| words::start().into(), name),
        piece: (node != Tree::ROOT).then(|| pieces.name(tree.to_move(node).opponent())),
        has_variations: tree
            .children(node)
            .any(|child| Some(child) != tree.next(node)),
        has_comment: !tree.comment(node).is_empty(),
    };
    nodes.into_iter().map(chip).collect()
}

/// Scrolls the current move to the middle of the strip, and takes the focus along if it is there.
fn reveal_current(strip: &HtmlElement) {
    let Ok(Some(current)) = strip.query_selector("[aria-current]") else {
        return;
    };
    let current: HtmlElement = current.unchecked_into();
    if strip.matches(":focus-within") == Ok(true) {
        _ = current.focus();
    }
    strip.set_scroll_left(
        current.offset_left() - (strip.client_width() - current.offset_width()) / 2,
    );
    strip.set_scroll_top(
        current.offset_top() - (strip.client_height() - current.offset_height()) / 2,
    );
}

#[component]
pub(super) fn Notes(analyst: Analyst, pieces: Memo<Pieces>) -> impl IntoView {
    let comment = move || analyst.with(|work| work.record.tree.comment(work.cursor).to_owned());
    let variations = move || {
        let button = |work: &Work, (node, letter): (NodeId, String)| {
            let name = work.record.tree.move_at(node).map(name);
            view! { <button type="button" class="chip" on:click=move |_| analyst.go_to(node)><b>{letter}</b>" "{name}</button> }
        };
        let buttons: Vec<_> = analyst.with(|work| {
            branches(work)
                .into_iter()
                .map(|it| button(work, it))
                .collect()
        });
        (!buttons.is_empty()).then(
            || view! { <div class="variations"><span>{words::next_moves()}</span>{buttons}</div> },
        )
    };
    let engine = move || match analyst.finding() {
        Finding::BestMoves(lines) => {
            let colour = rules::colour(pieces.get(), analyst.game.read().position().to_move());
            let heading = if lines.is_empty() {
                words::thinking().into()
            } else {
                words::chances_for(colour)
            };
            let lines = lines
                .into_iter()
                .map(|line| best_move(analyst, line))
                .collect_view();
            view! { <div class="best-moves"><h2>{heading}</h2>{lines}</div> }.into_any()
        }
        Finding::Win(line) => {
            let numbered: Vec<_> = line
                .into_iter()
                .zip(1..)
                .map(|(play, n)| format!("{n}.\u{A0}{}", name(play)))
                .collect();
            view! { <p class="winning-line">{numbered.join(" ")}</p> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <div class="notes" role="group" aria-label=words::title() tabindex="0">
            {variations}
            <p class="comment">{comment}</p>
            {engine}
        </div>
    }
    .into_any()
}

fn best_move(analyst: Analyst, Variation { outlook, moves }: Variation) -> impl IntoView {
    let outlook = match outlook {
        Outlook::Chance(thousandths) => format!("{}%", percent(thousandths)),
        Outlook::WinsIn(plies) => words::wins_in(plies.div_ceil(2)),
        Outlook::LosesIn(plies) => words::loses_in(plies.div_ceil(2)),
    };
    let first = moves.first().copied();
    let later: Vec<_> = moves
        .into_iter()
        .take(LINE_LENGTH)
        .skip(1)
        .map(name)
        .collect();
    view! {
        <button type="button" on:click=move |_| analyst.play(first.as_slice())>
            <b>{first.map(name)}</b>" "<strong>{outlook}</strong>" "<span>{later.join(" ")}</span>
        </button>
    }
}

fn name(play: Move) -> String {
    play.point()
        .map_or_else(|| words::pass().into(), |point| point.to_string())
}
