//! A game with a friend on another device: in a room on a server, or by sending links.

mod by_link;
mod exchange;
mod invite;
mod line;
mod outbox;
pub mod reminder;
mod tickets;

use inarow_game::{Game, GameKind, Move, Rules, Seat};
use inarow_protocol::room::{
    Action, Both, GuestSeat, NewRoom, PlayerState, Refusal, Revision, Role, RoomId, RoomState,
};
use leptos::prelude::*;

pub use self::{by_link::ByLink, invite::Invite};
use self::{exchange::Exchange, line::Line, outbox::Outbox, tickets::Tickets};
use super::{
    aim::Aim,
    library::{Company, Library},
    notices::Notices,
    saved::Saved,
    settings::Preferences,
};
use crate::{
    components::Press,
    platform::{feedback::Cue, now_ms},
    reactive::effect,
    text::room as words,
};

/// What the visitor came for.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Create(Box<NewRoom>),
    Join(RoomId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Starting,
    Online,
    /// Being made again. The server may have said why it ended the last one.
    Lost(Option<Refusal>),
    /// Trying again would not help.
    Refused(Refusal),
    /// The site has no room server; for a new room, also when the site is out of reach.
    NoServer,
}

/// The server's latest word on a room, with this player's unsent steps on top.
#[derive(Clone, Copy)]
pub struct Room {
    /// Nothing until a new room has been made.
    pub id: Memo<Option<RoomId>>,
    pub connection: Memo<Connection>,
    /// Whether the server has described the room yet. Until then `state` is an empty stand-in.
    pub is_known: Memo<bool>,
    pub state: Memo<RoomState>,
    /// The game as it is shown.
    pub game: Memo<Game>,
    pub aim: Aim,
    entry: RwSignal<Entry>,
    link: RwSignal<Connection>,
    /// The latest state, and the time at which it came.
    heard: RwSignal<Option<(RoomState, f64)>>,
    tickets: Saved<Tickets>,
    exchange: StoredValue<Exchange>,
    line: Line,
    notices: Notices,
}

impl Room {
    pub fn open(entry: Entry) -> Self {
        let notices = Notices::expect();
        let tickets = Saved::open("rooms", notices, Tickets::default);
        let (entry, link) = (RwSignal::new(entry), RwSignal::new(Connection::Starting));
        let heard = RwSignal::new(None::<(RoomState, f64)>);
        let id = Memo::new(move |_| match entry.get() {
            Entry::Create(_) => None,
            Entry::Join(id) => Some(id),
        });
        let state = Memo::new(move |_| heard.get().map_or_else(unknown_room, |(state, _)| state));
        let game = Memo::new(move |_| {
            let stored = state.read().game.clone();
            let outbox = id
                .get()
                .and_then(|id| tickets.with(|all| all.get(&id)?.outbox.clone()));
            outbox.map(|outbox| outbox.shown(&stored)).unwrap_or(stored)
        });
        let room = Self {
            id,
            connection: Memo::new(move |_| link.get()),
            is_known: Memo::new(move |_| heard.read().is_some()),
            state,
            game,
            aim: Aim::new(game.into()),
            entry,
            link,
            heard,
            tickets,
            exchange: StoredValue::new(Exchange::default()),
            line: Line::new(),
            notices,
        };
        room.line.start(move |event| room.hear(event));
        room
    }

    /// Sounds each step and keeps each finished game, from now on.
    pub fn follow(self) {
        sound_steps(self.game, move || self.seat());
        keep_when_over(move || {
            let state = self.state.read();
            let id = format!("room-{}-{}", self.id.get()?, state.round);
            Some((id, state.game.clone(), self.seat()?))
        });
        effect(move || {
            if self.is_my_turn() && self.game.read().position().must_pass() {
                untrack(|| self.step(Action::Move(Move::Pass)));
            }
        });
    }

    /// Nothing for a watcher.
    pub fn seat(self) -> Option<Seat> {
        self.state.with(|state| Some(state.you?.seat(state.opener)))
    }

    pub fn is_my_turn(self) -> bool {
        self.seat()
            .is_some_and(|seat| is_turn_of(&self.game.read(), seat))
    }

    pub fn is_online(self) -> bool {
        self.connection.get() == Connection::Online
    }

    pub fn has_unsent_steps(self) -> bool {
        *self.game.read() != self.state.read().game
    }

    pub fn can_ask_undo(self) -> bool {
        self.seat()
            .is_some_and(|seat| before_last_step(&self.game.read(), seat).is_some())
    }

    /// Whether the host may still change the game, the sides and the clock.
    pub fn can_arrange(self) -> bool {
        self.state.with(|state| {
            state.you == Some(Role::Host)
                && state.guest_seat != GuestSeat::Settled
                && state.game.outcome().is_none()
        })
    }

    /// The server's figure, less the time since it came.
    pub fn millis_left(self, role: Role) -> u32 {
        self.heard.with(|heard| {
            heard.as_ref().map_or(0, |(state, at)| {
                let used = if state.ticking == Some(role) {
                    now_ms() - at
                } else {
                    0.0
                };
                state.players[role].millis.saturating_sub(used as u32)
            })
        })
    }

    /// The name that this player gives in every room.
    pub fn name(self) -> String {
        self.tickets.with(|tickets| tickets.name.clone())
    }

    pub fn press(self, press: Press) {
        if untrack(|| self.is_my_turn()) {
            if let Some(point) = self.aim.press(press) {
                self.step(Action::Move(point.into()));
            }
        } else if untrack(|| self.seat().is_some() && self.game.read().outcome().is_none()) {
            self.notices.toast(words::wait());
        }
    }

    /// A move or a swap2 choice. It shows at once, and is kept until the server has it.
    pub fn step(self, step: Action) {
        let state = self.state.get_untracked();
        self.edit_outbox(|outbox| {
            outbox
                .get_or_insert_with(|| Outbox::after(state.game, state.revision))
                .steps
                .push(step);
        });
        untrack(|| self.send_next());
    }

    /// Any other action. It waits behind the steps, and is dropped if the connection is.
    pub fn ask(self, action: Action) {
        self.exchange.write_value().wishes.push_back(action);
        untrack(|| self.send_next());
    }

    pub fn rename(self, name: &str) {
        self.tickets
            .update(|tickets| name.clone_into(&mut tickets.name));
        self.ask(Action::Rename(name.to_owned()));
    }

    /// Asks for the guest's seat again, after someone else opened the link.
    pub fn claim_seat(self) {
        self.exchange.set_value(Exchange::default());
        self.line.connect();
    }

    fn edit_outbox<R>(self, edit: impl FnOnce(&mut Option<Outbox>) -> R) -> Option<R> {
        let id = self.id.get_untracked()?;
        self.tickets
            .update(|tickets| Some(edit(&mut tickets.get_mut(&id)?.outbox)))
    }
}

fn is_turn_of(game: &Game, seat: Seat) -> bool {
    game.outcome().is_none() && game.actor() == seat
}

/// The game as it was before `seat`'s latest step, if there is one to take back.
fn before_last_step(game: &Game, seat: Seat) -> Option<Game> {
    let mut game = game.outcome().is_none().then(|| game.clone())?;
    loop {
        game.undo()?;
        if game.actor() == seat {
            return Some(game);
        }
    }
}

fn sound_steps(game: Memo<Game>, seat: impl Fn() -> Option<Seat> + 'static) {
    let preferences = Preferences::expect();
    Effect::new(move |before: Option<usize>| {
        let game = game.read();
        let winner = game.winner().map(|winner| game.seat_of(winner));
        let cue = match (winner, untrack(&seat)) {
            (Some(winner), Some(seat)) if winner != seat => Cue::Loss,
            (Some(_), _) => Cue::Win,
            (None, _) => Cue::Stone,
        };
        if before.is_some_and(|moves| moves < game.moves().len() || winner.is_some()) {
            preferences.cue(cue);
        }
        game.moves().len()
    });
}

/// Puts the game in the library once it is over. `played` gives its id there, and the seat held.
fn keep_when_over(played: impl Fn() -> Option<(String, Game, Seat)> + Send + Sync + 'static) {
    let library = Library::expect();
    let finished = Memo::new(move |_| played().filter(|(_, game, _)| game.outcome().is_some()));
    effect(move || {
        if let Some((id, game, seat)) = finished.get() {
            library.keep(&id, &game, Company::Online(seat));
        }
    });
}

fn unknown_room() -> RoomState {
    RoomState {
        revision: Revision::default(),
        you: None,
        game: Game::new(Rules::usual(GameKind::Gomoku)),
        round: 0,
        opener: Role::Host,
        guest_seat: GuestSeat::Empty,
        players: Both::<PlayerState>::default(),
        watchers: 0,
        offer: None,
        clock: None,
        ticking: None,
    }
}
