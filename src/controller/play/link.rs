//! A play page's link: the game, and who plays it.

use inarow_game::{Game, GameKind, LinkError, Query, Seat};
use inarow_protocol::engine::Level;

use super::Players;

/// The `opponent` of a game between two people.
pub const HUMAN: &str = "human";

/// What a link asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayLink {
    pub game: Game,
    pub players: Players,
}

impl PlayLink {
    pub fn between_people(game: Game) -> Self {
        let players = Players::TWO_PEOPLE;
        Self { game, players }
    }

    /// Reads `query` on the page of `route`, if the path names a game. Nothing if the query asks
    /// for no game. Without an `opponent`, the visitor's `usual` one stays.
    pub fn read(
        query: &Query,
        route: Option<GameKind>,
        usual: Players,
    ) -> Result<Option<Self>, LinkError> {
        if !query.describes_game() && query.get("opponent").or(query.get("side")).is_none() {
            return Ok(None);
        }
        let game = query.game(route)?;
        let opponent = query.read("opponent", |name| match name {
            HUMAN => Some(Players {
                computer: false,
                ..usual
            }),
            _ => Level::all(game.rules().kind())
                .find(|level| name.parse() == Ok(level.0))
                .map(|level| Players {
                    computer: true,
                    level,
                    ..usual
                }),
        })?;
        let side = read_side(query)?;
        // A bare position is shown as it is, with the visitor to move.
        let seat = side.unwrap_or(if opponent.is_some() {
            Seat::Opener
        } else {
            game.actor()
        });
        let players = Players {
            seat,
            ..opponent.unwrap_or(usual)
        };
        Ok(Some(Self { game, players }))
    }

    /// The path and query.
    pub fn route(&self) -> String {
        format!("/{}?{}", self.game.rules().kind().name(), self.query())
    }

    /// The path and query of the game's review.
    pub fn review_route(&self) -> String {
        format!("/study/review?{}", self.query())
    }

    /// The query, without its `?`.
    fn query(&self) -> String {
        let Self { game, players } = self;
        match players.computer {
            true => format!(
                "{game}&opponent={}&side={}",
                players.level.0,
                side_name(players.seat)
            ),
            false => format!("{game}&opponent={HUMAN}"),
        }
    }
}

/// The `side` key: the visitor's seat.
pub fn read_side(query: &Query) -> Result<Option<Seat>, LinkError> {
    query.read("side", |name| {
        Seat::ALL.into_iter().find(|&seat| side_name(seat) == name)
    })
}

pub fn side_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Opener => "first",
        Seat::Responder => "second",
    }
}
