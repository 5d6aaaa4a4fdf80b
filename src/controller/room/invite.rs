//! The query of `/room/new` and `/room/link`: a game, the visitor's side in it, and a clock.

use inarow_game::{Game, LinkError, Query, Seat};
use inarow_protocol::room::{NewRoom, Role, TimeControl};

use crate::controller::play::{read_side, side_name};

#[derive(Clone, Debug, PartialEq)]
pub struct Invite {
    pub game: Game,
    pub side: Seat,
    pub clock: Option<TimeControl>,
}

impl Invite {
    /// Without a `side`, the visitor is to move.
    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let game = query.game(None)?;
        let side = read_side(query)?.unwrap_or(game.actor());
        let number = |key, range: std::ops::RangeInclusive<u32>| {
            query.read(key, |text| {
                text.parse().ok().filter(|number| range.contains(number))
            })
        };
        let increment = number("increment", TimeControl::INCREMENTS)?.unwrap_or(0);
        let clock = number("clock", TimeControl::SECONDS)?
            .map(|seconds| TimeControl { seconds, increment });
        Ok(Self { game, side, clock })
    }

    /// The room in which the visitor is the host.
    pub fn room(self) -> Box<NewRoom> {
        let opener = Role::at(self.side, Role::Host);
        Box::new(NewRoom {
            game: self.game,
            opener,
            clock: self.clock,
        })
    }

    /// The route that plays this game by link, where no clock is kept.
    pub fn by_link(&self) -> String {
        format!("/room/link?{}&side={}", self.game, side_name(self.side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Invite, LinkError> {
        Invite::read(&Query::parse(query))
    }

    #[test]
    fn the_query_chooses_the_side_and_the_clock() {
        let room = read("game=tic-tac-toe&side=second&clock=300&increment=3")
            .unwrap()
            .room();
        assert_eq!(room.opener, Role::Guest);
        assert_eq!(
            room.clock,
            Some(TimeControl {
                seconds: 300,
                increment: 3
            })
        );
        assert_eq!(read("").unwrap().room().opener, Role::Host);
        assert_eq!(
            read("moves=h8").unwrap().by_link(),
            "/room/link?rule=freestyle&moves=h8&side=second"
        );
    }

    #[test]
    fn a_bad_value_is_named() {
        for (key, value) in [
            ("clock", "0"),
            ("clock", "5m"),
            ("increment", "9999"),
            ("side", "left"),
        ] {
            let error = LinkError::Value {
                key,
                value: value.into(),
            };
            assert_eq!(read(&format!("{key}={value}")), Err(error));
        }
    }
}
