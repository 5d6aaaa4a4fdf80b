//! Whose turn it is, or how the game ended. Its size never changes.

use inarow_game::{Outcome, Player};
use leptos::prelude::*;

use super::markup::{div, html, live};

/// The state of a game, as `data-result` gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    Playing,
    Won(Player),
    Draw,
    Ended,
}

impl Verdict {
    pub fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::Playing,
            Some(outcome) if outcome.is_draw() => Self::Draw,
            Some(outcome) => outcome.winner().map_or(Self::Ended, Self::Won),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won(Player::First) => "first",
            Self::Won(Player::Second) => "second",
            Self::Draw => "draw",
            Self::Ended => "ended",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub verdict: Verdict,
    /// Read out before the rest, for those who cannot see the board: the last move.
    pub spoken: String,
    pub headline: String,
    /// At most two lines on a small phone.
    pub detail: String,
}

#[component]
pub fn StatusBar(status: Signal<Status>) -> impl IntoView {
    live(move || {
        let status = status.get();
        div("status")
            .attr("role", "status")
            .attr("data-result", status.verdict.name())
            .child(html("span").class("unseen").child(status.spoken))
            .child(html("strong").child(status.headline))
            .child(html("p").child(status.detail))
    })
}
