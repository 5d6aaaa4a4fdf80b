//! What the review says of the game as a whole.

use inarow_game::{
    Declaration, GameKind, Match, MoveError, Opening, Outcome, Player,
    threat::{Tactic, Win},
};
use inarow_protocol::review::{Chance, Mistake};

use crate::{
    model::{
        pieces::Pieces,
        review::{Findings, GoodMove, Highlight, Merit},
    },
    text::{self, rules, sentences, threats, tr},
};

/// "You lost to Casual", "You won" or "White wins".
pub(super) fn result(played: &Match, pieces: Pieces) -> String {
    let Some(outcome) = played.game.outcome() else {
        return tr!("review-unfinished");
    };
    let has_won = (outcome.winner().zip(played.own_colour())).map(|(winner, own)| winner == own);
    let name = |level| rules::level(played.game.rules().kind(), level);
    match (has_won, played.seating.level().map(name)) {
        (Some(true), Some(level)) => tr!("review-you-beat", level = level),
        (Some(false), Some(level)) => tr!("review-you-lost-to", level = level),
        (Some(true), None) => tr!("review-you-won"),
        (Some(false), None) => tr!("review-you-lost"),
        (None, _) => text::game::result(outcome, pieces),
    }
}

pub(super) fn result_and_length(played: &Match, pieces: Pieces) -> String {
    let length = tr!("board-moves", count = played.game.moves().len());
    format!("{} · {length}", result(played, pieces))
}

/// How the game ended, what decided it, and a move to look at.
pub(super) fn conclusion(
    findings: &Findings,
    highlight: Option<Highlight>,
    pieces: Pieces,
) -> String {
    let last = findings.chances.last().copied().unwrap_or(Chance::EVEN);
    let parts = [
        ending(findings, pieces),
        turning_point(findings, last),
        highlight.map(|highlight| match highlight {
            Highlight::Good(good) => praise(good, pieces),
            Highlight::Defeat(win) => went_on_to(&win, pieces),
        }),
    ];
    parts
        .into_iter()
        .flatten()
        .reduce(sentences)
        .unwrap_or_default()
}

/// The chances after `at` moves, in words. Only a moment's proof may speak of a forced win.
pub(super) fn standing(findings: &Findings, at: usize, pieces: Pieces) -> String {
    let Some(chance) = findings.chance_at(at) else {
        return tr!("review-reviewing");
    };
    let (leader, chance) = match chance >= Chance::EVEN {
        true => (Player::First, chance),
        false => (Player::Second, chance.reversed()),
    };
    let colour = rules::colour(pieces, leader);
    match chance.percent() {
        ..=55 if findings.draws.contains(&at) => tr!("review-drawn"),
        ..=55 => tr!("review-even"),
        _ if chance.reversed() <= Chance::HOPELESS => tr!("review-winning", colour = colour),
        percent => tr!("review-ahead", colour = colour, percent = percent),
    }
}

/// Nothing where the board itself shows how the game ended.
fn ending(findings: &Findings, pieces: Pieces) -> Option<String> {
    let game = &findings.played.game;
    let how = match game.outcome() {
        Some(Outcome::Line(..) | Outcome::FullBoard) => return None,
        None => return Some(standing(findings, findings.length(), pieces)),
        Some(Outcome::Declared(Declaration::Fouled(point))) => {
            let reason = game.position().check(point.into()).err();
            let refusal = rules::refusal(point.into(), reason.unwrap_or(MoveError::GameOver));
            return Some(tr!("review-lost-by-foul", refusal = refusal));
        }
        Some(Outcome::Declared(Declaration::Won(winner))) => {
            tr!(
                "review-recorded-win",
                colour = rules::colour(pieces, winner)
            )
        }
        Some(_) => tr!("review-sentence", words = text::game::detail(game, pieces)),
    };
    Some(sentences(
        how,
        standing(findings, findings.length(), pieces),
    ))
}

fn turning_point(findings: &Findings, last: Chance) -> Option<String> {
    let has_hope = |player| match player {
        Player::First => last >= Chance::FAIR,
        Player::Second => last.reversed() >= Chance::FAIR,
    };
    let game = &findings.played.game;
    let was_set_up = !game.start().board().is_empty();
    let favours_black = game.rules().kind() == GameKind::Gomoku && game.opening() == Opening::Plain;
    let losing = findings.moment_of(Mistake::Losing);
    Some(match (losing, game.outcome()) {
        (Some(losing), _) => tr!("review-decided-at", number = losing.ply + 1),
        (_, Some(Outcome::Line(..))) if was_set_up => tr!("review-lost-from-the-start"),
        (_, Some(Outcome::Line(Player::First, _))) if favours_black => {
            tr!("review-lost-to-the-first-move")
        }
        (_, Some(Outcome::Line(..))) => tr!("review-lost-in-the-opening"),
        (_, Some(Outcome::Declared(Declaration::Resigned(loser)))) if has_hope(loser) => {
            tr!("review-too-early")
        }
        (_, Some(Outcome::Declared(Declaration::Won(_) | Declaration::Fouled(_)))) => return None,
        _ if findings.moments.is_empty() && Player::ALL.into_iter().all(has_hope) => {
            tr!("review-no-mistakes")
        }
        _ => return None,
    })
}

pub(super) fn went_on_to(Win { winner, blow, .. }: &Win, pieces: Pieces) -> String {
    let (colour, tactic) = (
        rules::colour(pieces, *winner),
        threats::tactic(blow.tactic, pieces),
    );
    tr!(
        "review-went-on-to",
        colour = colour,
        tactic = tactic,
        point = blow.point.to_string()
    )
}

fn praise(good: GoodMove, pieces: Pieces) -> String {
    let (number, play) = (good.ply + 1, rules::play(good.play));
    let merit = match good.merit {
        Merit::Made(made) => tr!("review-it-made", tactic = threats::tactic(made, pieces)),
        Merit::Stopped(Tactic::Five) => tr!("review-it-blocked"),
        Merit::Stopped(threat) => tr!(
            "review-it-stopped",
            tactic = threats::tactic(threat, pieces)
        ),
        Merit::Sound => tr!("review-it-was-sound"),
    };
    tr!(
        "review-good-move",
        number = number,
        play = play,
        merit = merit
    )
}
