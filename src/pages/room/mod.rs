//! `/room/new`, `/room/ID` and `/room/link`: a game with a friend on another device.

mod actions;
mod by_link;
mod sheets;
mod status;
mod table;

use inarow_game::{Game, GameKind, Query};
use inarow_protocol::room::RoomId;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use self::{by_link::by_link_page, table::RoomTable};
use crate::{
    components::{Action, ActionBar},
    controller::{
        play::PlayLink,
        room::{Connection, Entry, Invite, Room, reminder},
        route::Navigator,
    },
    platform::page,
    reactive::effect,
    text::{room as words, rules},
};

#[component]
pub fn RoomPage() -> impl IntoView {
    page::set_title(words::title());
    let path = use_location().pathname.get_untracked();
    match page::route(&path).trim_start_matches("room/") {
        "new" => new_room_page(),
        "link" => by_link_page(),
        id => room_page(RoomId(id.to_owned())),
    }
}

/// Makes a room and goes to it, or goes on by link where there is no server.
fn new_room_page() -> AnyView {
    let navigator = Navigator::expect();
    let invite = match Invite::read(&Query::parse(&use_location().search.get())) {
        Ok(invite) => invite,
        Err(error) => return failure(rules::bad_link(&error)),
    };
    let by_link = StoredValue::new(invite.by_link());
    let go_by_link = move || navigator.replace(&by_link.get_value());
    let room = Room::open(Entry::Create(invite.room()));
    effect(move || match (room.id.get(), room.connection.get()) {
        (Some(id), _) => navigator.replace(&format!("/room/{id}")),
        (None, Connection::NoServer) => go_by_link(),
        (None, _) => {}
    });
    let instead = move || vec![Action::new(words::by_link(), go_by_link).primary()];
    (move || match room.connection.get() {
        Connection::Starting | Connection::Online | Connection::NoServer => {
            connecting(None, Vec::new())
        }
        Connection::Lost(code) => connecting(
            Some(code.map_or(words::unreachable(), words::refusal)),
            instead(),
        ),
        Connection::Refused(code) => {
            message(words::cannot_open(), words::refusal(code).into(), instead())
        }
    })
    .into_any()
}

fn room_page(id: RoomId) -> AnyView {
    let room = Room::open(Entry::Join(id));
    // Once the board is up it stays up, and its status line tells of a lost connection.
    let obstacle = Memo::new(move |_| match room.connection.get() {
        Connection::Online | Connection::Lost(_) if room.is_known.get() => None,
        other => Some(other),
    });
    (move || match obstacle.get() {
        None => view! { <RoomTable room /> }.into_any(),
        Some(Connection::Starting | Connection::Online) => connecting(None, Vec::new()),
        Some(Connection::Lost(code)) => connecting(
            Some(code.map_or(words::unreachable(), words::refusal)),
            Vec::new(),
        ),
        Some(Connection::NoServer) => failure(words::no_server().into()),
        Some(Connection::Refused(code)) => {
            reminder::clear();
            failure(words::refusal(code).into())
        }
    })
    .into_any()
}

fn connecting(trouble: Option<&'static str>, actions: Vec<Action>) -> AnyView {
    message(
        words::connecting(),
        trouble.unwrap_or_default().into(),
        actions,
    )
}

fn failure(cause: String) -> AnyView {
    let navigator = Navigator::expect();
    let invite = |kind: GameKind| {
        let route = format!("/room/new?game={}", kind.name());
        Action::new(rules::game(kind), move || navigator.go(&route)).note(words::invite())
    };
    message(
        words::cannot_open(),
        cause,
        GameKind::ALL.map(invite).into(),
    )
}

fn message(headline: &'static str, detail: String, actions: Vec<Action>) -> AnyView {
    view! {
        <section class="page message" aria-live="polite">
            <h1>{headline}</h1>
            <p>{detail}</p>
            <ActionBar actions=Signal::stored(actions) />
        </section>
    }
    .into_any()
}

/// Opens the review of a finished game.
fn review(navigator: Navigator, game: &Game) -> Action {
    let route = PlayLink::between_people(game.clone()).review_route();
    Action::new(words::review(), move || navigator.go(&route))
}
