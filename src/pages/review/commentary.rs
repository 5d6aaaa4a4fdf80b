//! What the review says of the move on the board.

use inarow_game::{
    Game,
    threat::{Approach, Blow, Tactic, Win},
};
use inarow_protocol::review::{Judgement, Mistake, Moment};
use leptos::prelude::*;

use super::summary;
use crate::{
    components::Tone,
    model::{
        pieces::Pieces,
        review::{LinePurpose, Playback, ReviewMode, SecondTry, Success, sequel},
    },
    state::review::ReviewState,
    text::{self, move_tr, rules, sentences, threats, tr, ultimate},
};

#[derive(Clone, Debug, PartialEq)]
struct Commentary {
    tone: Tone,
    title: String,
    /// At most four lines on a small phone.
    text: String,
}

impl Commentary {
    fn new(tone: Tone, title: String, text: String) -> Self {
        Self { tone, title, text }
    }
}

#[component]
pub(super) fn CommentaryCard(state: ReviewState) -> impl IntoView {
    let ReviewState { findings, .. } = state;
    let commentary = Memo::new(move |_| commentary(state, state.shown.pieces.get()));
    // "2/3" on the second of three mistakes.
    let place = Memo::new(move |_| {
        let (here, findings) = (state.moment.get()?, findings.read());
        let index = findings
            .moments
            .iter()
            .position(|moment| moment.ply == here.ply)?;
        let can_go_on = state.mode.get() == ReviewMode::Browsing && findings.is_complete();
        can_go_on.then(|| format!("{}/{}", index + 1, findings.moments.len()))
    });
    let onward = move || match state.next_moment() {
        Some(_) => tr!(
            "review-to-next-moment",
            place = place.get().unwrap_or_default()
        ),
        None => tr!("review-to-summary", place = place.get().unwrap_or_default()),
    };

    view! {
        <div
            class="commentary"
            class:good=move || commentary.read().tone == Tone::Good
            class:bad=move || commentary.read().tone == Tone::Bad
        >
            <Show when=move || place.read().is_some()>
                <button type="button" aria-label=onward on:click=move |_| state.go_on()>
                    {place}
                </button>
            </Show>
            <div role="status">
                <strong>{move || commentary.get().title}</strong>
                <p>{move || commentary.get().text}</p>
            </div>
            <Show when=move || !findings.read().is_complete() && !state.is_engine_down()>
                <progress
                    max="100"
                    value=move || findings.read().percent
                    aria-label=move_tr!("review-reviewing")
                />
            </Show>
        </div>
    }
}

fn commentary(state: ReviewState, pieces: Pieces) -> Commentary {
    if state.is_engine_down() {
        return Commentary::new(Tone::Bad, tr!("review-stopped"), tr!("review-engine-down"));
    }
    let findings = state.findings.read();
    let (title, text) = match (state.mode.get(), state.moment.get()) {
        (ReviewMode::Summary, _) => (
            summary::result(&findings.played, pieces),
            summary::conclusion(&findings, state.highlight.get(), pieces),
        ),
        (_, None) => ordinary_move(state, pieces),
        (ReviewMode::Browsing, Some(moment)) => {
            return mistake(&moment, &findings.played.game, pieces);
        }
        (ReviewMode::Showing(purpose, playback), _) => {
            line_move(purpose, &playback, &state.shown.game.read(), pieces)
        }
        (ReviewMode::Trying, Some(moment)) => {
            let played = tr!("review-game-went", play = rules::play(moment.play));
            (
                tr!(
                    "board-to-move",
                    colour = rules::colour(pieces, moment.player)
                ),
                state
                    .aim
                    .remark()
                    .unwrap_or(sentences(played, question(&moment))),
            )
        }
        (ReviewMode::Judging(play), _) => (
            tr!("puzzles-checking", play = rules::play(play)),
            String::new(),
        ),
        (ReviewMode::Judged(tried), Some(moment)) => return verdict(&moment, &tried, pieces),
    };
    Commentary::new(Tone::Plain, title, text)
}

fn mistake(moment: &Moment, game: &Game, pieces: Pieces) -> Commentary {
    let charge = match (moment.kind, &moment.allowed) {
        (Mistake::Losing, _) if moment.was_in_doubt() => tr!("review-probably-lost"),
        (Mistake::Losing, _) => tr!("review-lost-the-game"),
        (Mistake::MissedWin, _) => tr!("review-missed-a-win"),
        (Mistake::Oversight, _) => tr!("review-overlooked"),
        (Mistake::Slip, Some(_)) => tr!("review-allowed-a-win"),
        (Mistake::Slip, None) => tr!("review-slipped"),
    };
    let (number, play) = (moment.ply + 1, rules::play(moment.play));
    let title = tr!(
        "review-mistake",
        number = number,
        play = play,
        charge = charge
    );
    let colour = rules::colour(pieces, moment.player);
    let (before, after) = (moment.before.percent(), moment.after.percent());
    let text = match (moment.kind, &moment.missed, &moment.allowed) {
        (Mistake::MissedWin, Some(win), _) | (_, Some(win), None) => missed(win, pieces),
        (_, _, Some(win)) => threats::refutation(moment.play, win, pieces),
        (Mistake::Losing, ..) => {
            let fall = tr!("review-chance-vanished", colour = colour, before = before);
            let won = sequel(moment, game).map(|win| summary::went_on_to(&win, pieces));
            won.into_iter().fold(fall, sentences)
        }
        _ => tr!(
            "review-chance-fell",
            colour = colour,
            before = before,
            after = after
        ),
    };
    let given = ultimate::given(game.stage(number).position(), pieces);
    let text = match given.filter(|_| moment.kind != Mistake::MissedWin) {
        Some(given) => sentences(given, text),
        None => text,
    };
    Commentary::new(Tone::Bad, title, sentences(text, question(moment)))
}

/// What kind of win there was, without giving its move away.
fn missed(win: &Win, pieces: Pieces) -> String {
    let (colour, moves) = (rules::colour(pieces, win.winner), win.moves());
    let tactic = threats::tactic(win.blow.tactic, pieces);
    match (win.approach, win.blow.tactic) {
        (Approach::Direct, Tactic::Five) => tr!("review-could-win-at-once", colour = colour),
        (Approach::Direct, ..) => tr!("review-could-win-with", colour = colour, tactic = tactic),
        (Approach::Fours, _) if pieces.is_gomoku() => {
            tr!("review-could-win-by-fours", colour = colour, moves = moves)
        }
        _ => tr!(
            "review-could-win-in",
            colour = colour,
            moves = moves,
            tactic = tactic
        ),
    }
}

fn question(moment: &Moment) -> String {
    match (moment.kind, &moment.missed, &moment.allowed) {
        (Mistake::MissedWin, ..) => tr!("review-find-the-win"),
        (Mistake::Oversight, ..) => tr!("review-stop-it"),
        (_, Some(_), Some(_)) => tr!("review-find-the-win-instead"),
        (_, _, Some(_)) => tr!("review-find-the-defence"),
        _ => tr!("review-find-a-better-move"),
    }
}

fn verdict(moment: &Moment, tried: &SecondTry, pieces: Pieces) -> Commentary {
    let play = rules::play(tried.play);
    let text = match (moment.kind, tried.success, &tried.judgement) {
        (Mistake::Oversight, Success::Yes, _) => tr!("review-stops-it", play = play),
        (Mistake::Oversight, Success::Unclear, _) => tr!("review-only-delays", play = play),
        (_, _, Judgement::Undecided(_)) if tried.play == moment.play => {
            tr!("review-same-move", play = play)
        }
        (_, Success::No | Success::Unclear, Judgement::Holds(forecast)) => {
            let (percent, best) = (forecast.chance.percent(), moment.before.percent());
            tr!(
                "review-only-so-much",
                play = play,
                percent = percent,
                best = best
            )
        }
        (_, _, judgement) => threats::judgement(tried.play, moment.player, judgement, pieces),
    };
    match tried.success {
        Success::Yes => Commentary::new(Tone::Good, tr!("review-well-done"), text),
        Success::No => Commentary::new(Tone::Bad, tr!("puzzles-not-this"), text),
        Success::Unclear => Commentary::new(Tone::Plain, tr!("review-look-further"), text),
    }
}

/// A title and a text for the latest move of a line on show.
fn line_move(
    purpose: LinePurpose,
    playback: &Playback,
    game: &Game,
    pieces: Pieces,
) -> (String, String) {
    let title = match purpose {
        LinePurpose::Refutation => tr!("review-why-it-loses"),
        LinePurpose::MissedWin => tr!("review-the-win"),
        LinePurpose::BetterMove => tr!("review-a-better-move"),
    };
    let (number, total) = (playback.shown(), playback.length());
    (
        tr!(
            "review-line-step",
            title = title,
            number = number,
            total = total
        ),
        text::game::last_move(game, pieces) + &effect(game, pieces).unwrap_or_default(),
    )
}

/// A title and a text for a move of the game that was no mistake.
fn ordinary_move(state: ReviewState, pieces: Pieces) -> (String, String) {
    let (game, findings, at) = (
        state.shown.game.read(),
        state.findings.read(),
        state.at.get(),
    );
    if at == findings.length() {
        return (tr!("review-reviewing"), tr!("review-reviewing-help"));
    }
    let colour = rules::colour(pieces, game.position().to_move().opponent());
    let title = match game.moves().last().copied().map(rules::play) {
        Some(play) => tr!(
            "review-numbered-move",
            number = at,
            colour = colour,
            play = play
        ),
        None => tr!("review-start"),
    };
    let standing = summary::standing(&findings, at, pieces);
    let is_in_opening = (1..=findings.opening_length).contains(&at);
    let remark = effect(&game, pieces).or(is_in_opening.then(|| tr!("review-opening-stone")));
    let text = match remark {
        Some(remark) => sentences(remark, standing),
        None => standing,
    };
    (title, text)
}

/// What the last move made or threatens, unless the side to move can strike sooner.
fn effect(game: &Game, pieces: Pieces) -> Option<String> {
    let (position, mut before) = (game.position(), game.clone());
    before.undo();
    let point = game.moves().last().and_then(|play| play.point());
    let made = point.and_then(|point| Blow::at(before.position(), point));
    let threat = Blow::threatened(position);
    let is_sooner = |own: &Blow| match &threat {
        Some(threat) => own.tactic.urgency() <= threat.tactic.urgency(),
        None => own.tactic == Tactic::Five,
    };
    if let Some(own) = Blow::available(position).filter(is_sooner) {
        return Some(threats::threat(&own, position.to_move(), pieces));
    }
    Some(match made.map(|blow| blow.tactic) {
        Some(Tactic::Five) => tr!("review-that-wins"),
        Some(Tactic::Trap(fading)) if !pieces.is_gomoku() => {
            tr!("vanishing-trapped", point = fading.to_string())
        }
        Some(Tactic::Trap(block)) => tr!("review-block-forbidden", point = block.to_string()),
        Some(tactic) => tr!(
            "review-that-makes",
            tactic = threats::tactic(tactic, pieces)
        ),
        None => threats::threat(&threat?, position.to_move().opponent(), pieces),
    })
}
