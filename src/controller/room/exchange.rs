//! A room's side of the conversation with the server.

use std::collections::VecDeque;

use inarow_protocol::room::{
    Action, FromServer, GuestSeat, Refusal, Revision, Role, RoomState, ToServer,
};
use leptos::prelude::*;

use super::{Connection, Entry, Room, line::LineEvent, outbox::Outbox, reminder};
use crate::{platform::now_ms, text::room as words};

/// One action is sent at a time, so each answer belongs to the last one sent.
#[derive(Clone, Copy, Default, PartialEq)]
enum Awaiting {
    #[default]
    Welcome,
    FirstState,
    Nothing,
    Step(Revision),
    Wish,
}

#[derive(Default)]
pub(super) struct Exchange {
    /// Only opening the link claims the guest's seat. Otherwise a chat app's page, waking in the
    /// background, would take it back from the browser.
    has_claimed: bool,
    awaiting: Awaiting,
    pub wishes: VecDeque<Action>,
}

impl Room {
    pub(super) fn hear(self, event: LineEvent) {
        match event {
            LineEvent::Opened => self.greet(),
            LineEvent::Message(message) => self.read(message),
            LineEvent::NoServer => self.give_up(Connection::NoServer),
            LineEvent::SiteUnreachable if self.id.get().is_none() => {
                self.give_up(Connection::NoServer)
            }
            LineEvent::SiteUnreachable | LineEvent::Lost => {
                if !matches!(self.link.get(), Connection::Lost(_)) {
                    self.link.set(Connection::Lost(None));
                }
            }
        }
    }

    /// Sends the oldest unsent step, or else the oldest wish, unless an answer is due.
    pub(super) fn send_next(self) {
        if !self.is_online() || self.exchange.read_value().awaiting != Awaiting::Nothing {
            return;
        }
        let step = |outbox: &mut Option<Outbox>| {
            let outbox = outbox.as_ref()?;
            Some((
                Awaiting::Step(outbox.revision),
                outbox.revision,
                outbox.steps.first()?.clone(),
            ))
        };
        let wish = || {
            let action = self.exchange.write_value().wishes.pop_front()?;
            Some((Awaiting::Wish, self.state.read().revision, action))
        };
        if let Some((awaiting, revision, action)) = self.edit_outbox(step).flatten().or_else(wish) {
            self.expect(awaiting);
            self.line.send(&ToServer::Act { revision, action });
        }
    }

    fn greet(self) {
        self.exchange.write_value().wishes.clear();
        self.expect(Awaiting::Welcome);
        self.tickets.catch_up();
        self.line.send(&match self.entry.get() {
            Entry::Create(room) => ToServer::Create(room),
            Entry::Join(room) => ToServer::Join {
                token: self
                    .tickets
                    .with(|tickets| Some(tickets.get(&room)?.token.clone())),
                claim: !self.exchange.read_value().has_claimed,
                room,
            },
        });
    }

    fn read(self, message: FromServer) {
        match message {
            FromServer::Welcome { room, token } => {
                self.exchange.write_value().has_claimed = true;
                self.expect(Awaiting::FirstState);
                self.tickets
                    .update(|tickets| tickets.enter(room.clone(), token));
                self.entry.set(Entry::Join(room));
            }
            FromServer::State(state) => self.take_in(*state),
            FromServer::Done(_) => self.expect(Awaiting::Nothing),
            FromServer::Refused { code, .. } => self.take_refusal(code),
            FromServer::Pong => {}
        }
        self.send_next();
    }

    fn take_in(self, state: RoomState) {
        let settled = self.edit_outbox(|outbox| {
            let left = outbox
                .take()
                .map(|waiting| waiting.settle(&state.game, state.revision));
            left.transpose().map(|left| *outbox = left.flatten())
        });
        if matches!(settled, Some(Err(_))) {
            self.notices.toast(words::overtaken());
        } else if self.is_known.get()
            && self.exchange.read_value().awaiting != Awaiting::Wish
            && let Some(news) = news(&self.state.read(), &state)
        {
            self.notices.toast(news);
        }
        match (self.id.get(), state.you, state.game.outcome()) {
            (Some(id), Some(_), None) => reminder::set(&id),
            (_, Some(_), Some(_)) => reminder::clear(),
            _ => {}
        }
        if self.exchange.read_value().awaiting == Awaiting::FirstState {
            self.expect(Awaiting::Nothing);
            let name = self.name();
            if state.you.is_some_and(|you| state.players[you].name != name) {
                self.exchange
                    .write_value()
                    .wishes
                    .push_back(Action::Rename(name));
            }
        }
        self.heard.set(Some((state, now_ms())));
        self.link.set(Connection::Online);
    }

    fn take_refusal(self, code: Refusal) {
        let awaiting = self.exchange.read_value().awaiting;
        match (code, awaiting) {
            (
                Refusal::Unavailable
                | Refusal::TooFast
                | Refusal::TooManyConnections
                | Refusal::Other,
                _,
            ) => {
                self.link.set(Connection::Lost(Some(code)));
            }
            (_, Awaiting::Step(sent)) if !code.closes() => {
                // If the outbox has moved on, this only refused a second copy.
                let dropped =
                    self.edit_outbox(|outbox| outbox.take_if(|outbox| outbox.revision == sent));
                if dropped.flatten().is_some() {
                    self.notices.toast(words::overtaken());
                }
                self.expect(Awaiting::Nothing);
            }
            (_, Awaiting::Wish) if !code.closes() => {
                self.notices.toast(words::too_late());
                self.expect(Awaiting::Nothing);
            }
            _ => self.give_up(Connection::Refused(code)),
        }
    }

    fn expect(self, awaiting: Awaiting) {
        self.exchange.write_value().awaiting = awaiting;
    }

    fn give_up(self, why: Connection) {
        self.line.stop();
        self.link.set(why);
    }
}

/// What someone else has done that the board alone would not show.
fn news(before: &RoomState, now: &RoomState) -> Option<&'static str> {
    let you = before.you?;
    let asked = before.offer.is_some_and(|offer| offer.by == you);
    if now.you.is_none() {
        Some(words::seat_taken())
    } else if before.guest_seat == GuestSeat::Empty && now.guest_seat != GuestSeat::Empty {
        Some(words::joined())
    } else if now.round > before.round {
        Some(words::sides_swapped())
    } else if you == Role::Guest
        && (before.opener, before.clock, before.game.rules())
            != (now.opener, now.clock, now.game.rules())
    {
        Some(words::rearranged())
    } else if asked && now.offer.is_none() && now.game == before.game {
        Some(words::declined())
    } else {
        None
    }
}
