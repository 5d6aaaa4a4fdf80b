//! What a room shows: the scene, the status line, the player cards and the clocks.

use inarow_game::{Game, GameKind, Player, Seat};
use inarow_protocol::room::{GuestSeat, Role, RoomState};
use leptos::prelude::*;

use crate::{
    components::{ClockFace, Pieces, PlayerCard, Scene, Status},
    controller::{
        aim::Aim,
        room::{Connection, Room},
        settings::Settings,
    },
    pages::present,
    text::{play, room as words, rules, swap2},
};

pub(super) fn scene(game: &Game, settings: Settings, my_turn: bool, aim: Aim) -> Scene {
    let mut scene = present::scene(game, settings);
    scene.placing = scene.placing.filter(|_| my_turn);
    aim.draw(&mut scene);
    scene
}

pub(super) fn status(room: Room, pieces: Pieces) -> Status {
    let (game, state) = (room.game.get(), room.state.get());
    let mut status = match state.you {
        Some(you) => player_status(&game, &state, you, pieces),
        None => watcher_status(&game, &state, pieces),
    };
    if let Connection::Lost(code) = room.connection.get() {
        status.headline = words::reconnecting().into();
        status.detail = match code {
            _ if room.has_unsent_steps() => words::move_is_kept(),
            Some(code) => words::refusal(code),
            None => words::game_is_safe(),
        }
        .into();
    }
    if let Some(remark) = room.aim.remark() {
        status.detail = remark;
    }
    status
}

/// The status for whoever has `seat`.
pub(super) fn seated(game: &Game, seat: Seat, pieces: Pieces) -> Status {
    let mut status = present::status(game, pieces);
    let colour = rules::colour(pieces, game.player_of(seat));
    if let Some(winner) = game.winner() {
        let result = if game.seat_of(winner) == seat {
            play::you_won()
        } else {
            words::you_lost()
        };
        status.detail = format!("{result} · {}", status.detail);
    } else if game.outcome().is_none() {
        let mine = game.actor() == seat;
        status.headline = if mine {
            play::your_move().into()
        } else {
            words::waiting().into()
        };
        if game.colours_settled() {
            status.detail = play::you_are(colour, &status.detail);
        } else if !mine {
            status.detail = swap2::computers_part().into();
        }
    }
    status
}

fn player_status(game: &Game, state: &RoomState, you: Role, pieces: Pieces) -> Status {
    let friend = &state.players[you.opponent()];
    let mut status = seated(game, you.seat(state.opener), pieces);
    if state.guest_seat == GuestSeat::Empty && game.outcome().is_none() {
        status.headline = words::invite().into();
        status.detail = words::send_invitation().into();
    } else if let Some(offer) = state.offer {
        let words = if offer.by == you {
            words::asked
        } else {
            words::offered
        };
        status.detail = words(offer.proposal).into();
    } else if !friend.online && game.outcome().is_none() {
        status.detail = words::friend_is_away().into();
    }
    status
}

fn watcher_status(game: &Game, state: &RoomState, pieces: Pieces) -> Status {
    let mut status = present::status(game, pieces);
    if game.outcome().is_none() {
        let settled = state.guest_seat == GuestSeat::Settled;
        status.detail = if settled {
            words::watching()
        } else {
            words::seat_is_open()
        }
        .into();
    }
    status
}

/// The players from left to right: the viewer first, or else the host.
pub(super) fn roles(room: Room) -> [Role; 2] {
    let first = room.state.read().you.unwrap_or(Role::Host);
    [first, first.opponent()]
}

/// The card of whoever has `seat`.
pub(super) fn card(game: &Game, seat: Seat, name: String, pieces: Pieces) -> PlayerCard {
    let player = colour_of(game, seat);
    let detail = match player {
        Some(player) if pieces != Pieces::Marks => rules::colour(pieces, player),
        _ => play::order(seat),
    };
    let active = game.outcome().is_none() && game.actor() == seat;
    PlayerCard {
        player,
        pieces,
        name,
        detail: detail.into(),
        score: 0,
        active,
    }
}

pub(super) fn cards(room: Room, pieces: Pieces) -> Vec<PlayerCard> {
    let (game, state) = (room.game.get(), room.state.get());
    let card = |role| {
        let mut card = card(
            &game,
            Role::seat(role, state.opener),
            name(&state, role),
            pieces,
        );
        card.score = state.players[role].wins;
        if role == Role::Guest && state.guest_seat == GuestSeat::Empty {
            card.detail = words::not_here().into();
        } else if !state.players[role].online {
            card.detail = words::away().into();
        }
        card
    };
    roles(room).map(card).into()
}

pub(super) fn clock(room: Room, role: Role, pieces: Pieces) -> Option<ClockFace> {
    let state = room.state.read();
    state.clock.map(|_| ClockFace {
        label: words::time_of(name(&state, role)),
        player: colour_of(&state.game, role.seat(state.opener)),
        pieces,
        seconds: room.millis_left(role).div_ceil(1000),
        running: state.ticking == Some(role),
    })
}

/// What is being played, in a few words.
pub(super) fn game_name(game: &Game) -> &'static str {
    match game.rules().kind() {
        GameKind::Gomoku => rules::name(game.rules().rule()),
        kind => rules::game(kind),
    }
}

pub(super) fn summary(room: Room) -> String {
    let state = room.state.read();
    let more = match (state.watchers, state.round) {
        (0, 1) => format!("{0}×{0}", state.game.rules().size()),
        (0, round) => words::game_number(round),
        (watchers, _) => words::watchers(watchers),
    };
    format!("{} · {more}", game_name(&state.game))
}

fn name(state: &RoomState, role: Role) -> String {
    match (state.players[role].name.as_str(), state.you, role) {
        (_, Some(you), _) if you == role => play::you(),
        ("", Some(_), _) => words::friend(),
        ("", None, Role::Host) => words::host(),
        ("", None, Role::Guest) => words::guest(),
        (name, ..) => name,
    }
    .into()
}

fn colour_of(game: &Game, seat: Seat) -> Option<Player> {
    game.colours_settled().then(|| game.player_of(seat))
}
