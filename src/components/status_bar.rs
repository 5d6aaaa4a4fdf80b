//! Whose turn it is, or how the game ended. Its size never changes.

use inarow_game::{Outcome, Player};
use leptos::prelude::*;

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
    let lines = move || {
        let Status {
            spoken,
            headline,
            detail,
            ..
        } = status.get();
        view! {
            <span class="unseen">{spoken}</span>
            <strong>{headline}</strong>
            <p>{detail}</p>
        }
    };
    view! {
        <div class="status" role="status" data-result=move || status.read().verdict.name()>{lines}</div>
    }
    .into_any()
}
