//! A record's result that its legal moves do not show, as a review's link carries it.

use inarow_game::{Declaration, Game, LinkError, MoveError, Player, Point, Query, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recorded {
    /// The record names a winner, and no reason.
    Won(Player),
    /// Black went on to play on this point, which is refused for this reason.
    Foul(Point, MoveError),
}

impl Recorded {
    /// Reads the keys `foul` and `won`. They say nothing of a game that has its own result.
    pub fn read(query: &Query, game: &Game) -> Result<Option<Self>, LinkError> {
        let foul = query.read("foul", |name| Self::foul(game, name.parse().ok()?))?;
        let won = query.read("won", |name| {
            let mut players = Player::ALL.into_iter();
            players.find(|&player| colour_name(player) == name)
        })?;
        let recorded = foul.or(won.map(Self::Won));
        Ok(recorded.filter(|_| game.outcome().is_none()))
    }

    /// Nothing unless `point` is forbidden at the end of `game`.
    pub fn foul(game: &Game, point: Point) -> Option<Self> {
        let reason = game.check(point.into()).err()?;
        matches!(reason, MoveError::Forbidden(_)).then_some(Self::Foul(point, reason))
    }

    /// Its part of a query.
    pub fn query(self) -> String {
        match self {
            Self::Won(winner) => format!("won={}", colour_name(winner)),
            Self::Foul(point, _) => format!("foul={point}"),
        }
    }

    /// Ends `game` with this winner, so that the review looks for the move that lost it.
    pub(super) fn end(self, game: &mut Game) {
        let loser = match self {
            Self::Won(winner) => winner.opponent(),
            Self::Foul(..) => Player::First,
        };
        // Refused only if the game has a result already.
        _ = game.apply(Step::Declaration(Declaration::Resigned(loser)));
    }
}

fn colour_name(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}
