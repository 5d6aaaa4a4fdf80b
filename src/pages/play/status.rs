//! What the play page says: the status line and the player cards.

use inarow_game::{Game, Move, Opening, Seat, Step};
use leptos::prelude::*;

use crate::{
    components::{Pieces, PlayerCard, Status},
    controller::play::{Play, Players, Remark, Session},
    pages::{explain, present},
    text::{play as words, rules, swap2},
};

pub(super) fn status(play: Play, pieces: Pieces) -> Status {
    let (game, players) = (play.game.get(), play.players.get());
    let mut status = present::status(&game, pieces);
    if let Some(winner) = play.winner.get().filter(|_| players.computer) {
        let lost = players.is_computer(game.seat_of(winner));
        let who = if lost {
            words::computer_won()
        } else {
            words::you_won()
        };
        status.detail = format!("{who} · {}", status.detail);
    }
    if game.outcome().is_none() {
        if let Some(chosen) = latest_choice(&game, players, pieces) {
            status.detail = chosen;
        }
        if play.computer_is_due.get() {
            status.headline = words::thinking().into();
            if !game.colours_settled() {
                status.detail = swap2::computers_part().into();
            }
        } else if players.computer {
            status.headline = words::your_move().into();
            if game.moves().len() < 2 && game.colours_settled() {
                let colour = rules::colour(pieces, play.current_player.get());
                status.detail = words::you_are(colour, &status.detail);
            }
        } else if !game.colours_settled() {
            status.headline = words::turn_of(name(&game, players, game.actor(), pieces));
        }
    }
    if let Some(blow) = play.warning() {
        status.detail = explain::threat(&blow, play.current_player.get().opponent(), pieces);
    }
    match play.remark() {
        Some(Remark::EngineDown) if play.computer_is_due.get() => {
            status.headline = words::stopped().into()
        }
        Some(Remark::NotYourTurn) => status.detail = words::wait().into(),
        Some(Remark::SeekingHint) => status.detail = words::seeking_hint().into(),
        Some(Remark::Hint(Step::Move(Move::Place(point)))) => {
            status.detail = words::hint_point(point)
        }
        Some(Remark::Hint(Step::Choice(choice))) => {
            status.detail = words::hint_choice(swap2::choice(choice))
        }
        _ => {}
    }
    if let Some(remark) = play.aim.remark() {
        status.detail = remark;
    }
    status
}

pub(super) fn cards(play: Play, pieces: Pieces) -> Vec<PlayerCard> {
    let (game, players) = (play.game.get(), play.players.get());
    let card = |(seat, score)| {
        let player = game.colours_settled().then(|| game.player_of(seat));
        let named_by_colour = !players.computer && game.opening() == Opening::Plain;
        let detail = match player {
            _ if players.is_computer(seat) => words::level_name(play.kind, players.level),
            Some(player) if !named_by_colour && pieces != Pieces::Marks => {
                rules::colour(pieces, player).into()
            }
            _ => words::order(seat).into(),
        };
        let name = name(&game, players, seat, pieces).into();
        let active = game.outcome().is_none() && game.actor() == seat;
        PlayerCard {
            player,
            pieces,
            name,
            detail,
            score,
            active,
        }
    };
    players
        .seats()
        .into_iter()
        .zip(play.with(Session::score))
        .map(card)
        .collect()
}

fn name(game: &Game, players: Players, seat: Seat, pieces: Pieces) -> &'static str {
    match (players.computer, game.opening(), seat) {
        (true, ..) if players.is_computer(seat) => words::computer(),
        (true, ..) => words::you(),
        (_, Opening::Plain, _) => rules::colour(pieces, game.player_of(seat)),
        (_, Opening::Swap2, Seat::Opener) => words::player_one(),
        (_, Opening::Swap2, Seat::Responder) => words::player_two(),
    }
}

/// Who took which colour, until both have moved since.
fn latest_choice(game: &Game, players: Players, pieces: Pieces) -> Option<String> {
    let (chooser, made_at) = match game.choices().len() {
        1 => (Seat::Responder, 3),
        2 => (Seat::Opener, 5),
        _ => return None,
    };
    let colour = |seat| rules::colour(pieces, game.player_of(seat));
    let name = |seat| name(game, players, seat, pieces);
    let other = chooser.opponent();
    (game.colours_settled() && game.moves().len() < made_at + 2)
        .then(|| swap2::settled(name(chooser), colour(chooser), name(other), colour(other)))
}
