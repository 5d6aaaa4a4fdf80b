//! Messages between the page and the room server, each one JSON text frame on a WebSocket.
//! docs/rooms.md describes the conversation.
//!
//! Within a [`VERSION`], fields and refusal codes may be added, and readers ignore what they do
//! not know.

use std::{
    fmt,
    ops::{Index, IndexMut, RangeInclusive},
};

use inarow_game::{Choice, Game, Move, Seat, Step};
use serde::{Deserialize, Serialize};

/// The last segment of the socket's path, `ws/v1`.
pub const VERSION: &str = "v1";
/// The longest message that a client may send.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// The longest name that a player may have.
pub const MAX_NAME_CHARS: usize = 24;

/// Names a room, in its link.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomId(pub String);

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The secret that holds a seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub String);

/// Hides the secret, so that logging a message cannot leak it.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// Counts the changes to a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u32);

/// One of a room's two players. Unlike a [`Seat`], it lasts through rematches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// Who has `seat` in a game that `opener` opens.
    pub const fn at(seat: Seat, opener: Self) -> Self {
        match seat {
            Seat::Opener => opener,
            Seat::Responder => opener.opponent(),
        }
    }

    /// This player's seat in a game that `opener` opens.
    pub fn seat(self, opener: Self) -> Seat {
        if self == opener {
            Seat::Opener
        } else {
            Seat::Responder
        }
    }
}

/// A value for each [`Role`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Both<T> {
    pub host: T,
    pub guest: T,
}

impl<T> Both<T> {
    pub fn from_fn(mut value: impl FnMut(Role) -> T) -> Self {
        Self {
            host: value(Role::Host),
            guest: value(Role::Guest),
        }
    }
}

impl<T> Index<Role> for Both<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        match role {
            Role::Host => &self.host,
            Role::Guest => &self.guest,
        }
    }
}

impl<T> IndexMut<Role> for Both<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        match role {
            Role::Host => &mut self.host,
            Role::Guest => &mut self.guest,
        }
    }
}

/// Each player's time for a game, and what each turn adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    pub const SECONDS: RangeInclusive<u32> = 1..=86_400;
    pub const INCREMENTS: RangeInclusive<u32> = 0..=3_600;
}

/// Something that takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// Go back to before the proposer's latest step.
    Undo,
    Draw,
    Rematch,
}

/// A proposal that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Role,
    pub proposal: Proposal,
}

/// What a seated player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Move(Move),
    Choose(Choice),
    Resign,
    Propose(Proposal),
    Accept(Proposal),
    /// Turns the opponent's offer down, or withdraws one's own.
    Decline,
    Rename(String),
    /// The host changes the game, sides or clock, which is allowed until a guest has moved.
    Arrange(Box<NewRoom>),
}

impl Action {
    /// The step on the board that this is, if it is one.
    pub const fn step(&self) -> Option<Step> {
        match *self {
            Self::Move(play) => Some(Step::Move(play)),
            Self::Choose(choice) => Some(Step::Choice(choice)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToServer {
    /// Opens a connection by making a room, as its host.
    Create(Box<NewRoom>),
    /// Opens a connection by entering a room. Without a seat's token, `claim` asks for the
    /// guest's seat; anyone else watches.
    Join {
        room: RoomId,
        token: Option<Token>,
        #[serde(default)]
        claim: bool,
    },
    /// `revision` is that of the state which the player was looking at.
    Act {
        revision: Revision,
        action: Action,
    },
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewRoom {
    pub game: Game,
    /// Who opens the first game.
    pub opener: Role,
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FromServer {
    /// Answers `Create` and `Join`. It has a token when a seat was newly given.
    Welcome {
        room: RoomId,
        token: Option<Token>,
    },
    /// The whole room, after the welcome and after each change. A slow reader skips some.
    State(Box<RoomState>),
    /// The action is stored, as this revision.
    Done(Revision),
    /// `message` is for developers: the page words each code itself.
    Refused {
        code: Refusal,
        message: String,
    },
    Pong,
}

/// A room as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub revision: Revision,
    /// Nothing for a watcher.
    pub you: Option<Role>,
    pub game: Game,
    /// The game's number in this room, from 1.
    pub round: u32,
    pub opener: Role,
    pub guest_seat: GuestSeat,
    pub players: Both<PlayerState>,
    pub watchers: u32,
    pub offer: Option<Offer>,
    pub clock: Option<TimeControl>,
    /// Whose time is running.
    pub ticking: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GuestSeat {
    Empty,
    /// Taken, but the guest has not moved: the next to open the link gets it.
    Held,
    Settled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    /// Empty until the player gives one.
    pub name: String,
    pub online: bool,
    /// Games won in this room, this one included.
    pub wins: u32,
    /// Time left when the message was sent; 0 without a clock.
    pub millis: u32,
}

/// Why the server said no.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Malformed,
    NotSeated,
    NotYourTurn,
    Stale,
    Illegal,
    UnsupportedVersion,
    NoSuchRoom,
    TooLarge,
    TooFast,
    TooManyRooms,
    TooManyConnections,
    /// The server is stopping or cannot reach its database. Connect again.
    Unavailable,
    /// A code from a newer server.
    #[serde(other)]
    Other,
}

impl Refusal {
    /// Whether the server closes the connection after it. Any refusal does, before the welcome.
    pub const fn closes(self) -> bool {
        !matches!(
            self,
            Self::Malformed | Self::NotSeated | Self::NotYourTurn | Self::Stale | Self::Illegal
        )
    }
}
