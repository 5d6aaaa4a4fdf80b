//! What this browser remembers of rooms: its seats, its unsent moves and its player's name.

use inarow_protocol::room::{RoomId, Token};
use serde::{Deserialize, Serialize};

use super::outbox::Outbox;
use crate::controller::saved::Format;

/// Beyond this, the seat that was used longest ago is forgotten.
const MOST_TICKETS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    room: RoomId,
    pub token: Token,
    pub outbox: Option<Outbox>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tickets {
    pub name: String,
    /// The latest first.
    seats: Vec<Ticket>,
}

impl Format for Tickets {
    const VERSION: u32 = 1;
}

impl Tickets {
    pub fn get(&self, room: &RoomId) -> Option<&Ticket> {
        self.seats.iter().find(|ticket| ticket.room == *room)
    }

    pub fn get_mut(&mut self, room: &RoomId) -> Option<&mut Ticket> {
        self.seats.iter_mut().find(|ticket| ticket.room == *room)
    }

    /// Notes a visit to `room`, with the token if it gave a new seat.
    pub fn enter(&mut self, room: RoomId, token: Option<Token>) {
        let known = self.seats.iter().position(|ticket| ticket.room == room);
        let known = known.map(|index| self.seats.remove(index));
        if let Some(ticket) = token
            .map(|token| Ticket {
                room,
                token,
                outbox: None,
            })
            .or(known)
        {
            self.seats.insert(0, ticket);
            self.seats.truncate(MOST_TICKETS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::saved::decode;

    #[test]
    fn version_1_is_still_read() {
        let text = include_str!("../../../tests/fixtures/rooms-v1.json");
        let tickets: Tickets = decode("rooms", text).unwrap();
        let ticket = tickets.get(&RoomId("7k2m9x4q1v8c3b".into())).unwrap();
        assert_eq!(
            (tickets.name.as_str(), ticket.token.0.as_str()),
            ("小明", "abc")
        );
        let shown = ticket
            .outbox
            .as_ref()
            .unwrap()
            .shown(&"moves=h8".parse().unwrap());
        assert_eq!(shown.to_string(), "rule=freestyle&moves=h8i9");
    }

    #[test]
    fn the_seat_used_longest_ago_is_forgotten_first() {
        let room = |number: usize| RoomId(number.to_string());
        let mut tickets = Tickets::default();
        for number in 0..=MOST_TICKETS {
            tickets.enter(room(number), Some(Token(String::new())));
            tickets.enter(room(0), None);
        }
        assert_eq!(
            [0, 1, 2].map(|number| tickets.get(&room(number)).is_some()),
            [true, false, true]
        );
    }
}
