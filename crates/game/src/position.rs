//! A legal state of play: the stones, whose turn it is, and whether it is over.

use crate::{
    Board, Direction, Foul, FoulKind, GameKind, Line, Move, Outcome, Player, Point, Rule, Rules,
    renju,
};

/// A position under some [`Rules`]. It changes only by legal moves.
///
/// ```
/// use inarow_game::{GameKind, MoveError, Position, Rules};
///
/// let mut position = Position::new(Rules::usual(GameKind::TicTacToe));
/// position.play("b2".parse()?)?;
/// assert_eq!(position.play("b2".parse()?), Err(MoveError::Occupied));
/// assert_eq!(position.legal_points().count(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) to_move: Player,
    pub(crate) outcome: Option<Outcome>,
}

/// Why a move or a choice was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// The point lies outside the board.
    #[error("the point is off the board")]
    OffBoard,
    /// A stone is there already.
    #[error("the point is taken")]
    Occupied,
    /// Renju forbids it to Black.
    #[error("renju forbids Black's {0}")]
    Forbidden(FoulKind),
    /// Tic-tac-toe and the swap2 opening have no passes.
    #[error("a pass is not allowed here")]
    PassNotAllowed,
    /// The swap2 opening waits for a choice, not a stone.
    #[error("a colour must be chosen first")]
    ChoiceDue,
    /// The swap2 opening does not offer that choice now.
    #[error("that choice is not on offer")]
    ChoiceNotOffered,
}

impl Position {
    /// The empty board, with the first player to move.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            board: Board::empty(rules.size()),
            to_move: Player::First,
            outcome: None,
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whose stone goes down next.
    pub const fn to_move(&self) -> Player {
        self.to_move
    }

    /// The winning line or the full board that ended play.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the side to move may play `play`.
    pub fn check(&self, play: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        match play {
            Move::Pass if self.rules.kind() == GameKind::Gomoku => Ok(()),
            Move::Pass => Err(MoveError::PassNotAllowed),
            Move::Place(point) if !point.fits(self.rules.size()) => Err(MoveError::OffBoard),
            Move::Place(point) if self.board.stone(point).is_some() => Err(MoveError::Occupied),
            Move::Place(point) => match self.foul(point, self.to_move) {
                Some(foul) => Err(MoveError::Forbidden(foul.kind)),
                None => Ok(()),
            },
        }
    }

    /// Plays a move for the side to move. A refused move changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), MoveError> {
        self.check(play)?;
        if let Move::Place(point) = play {
            self.board.set(point, Some(self.to_move));
            self.outcome = match self.winning_line(point, self.to_move) {
                Some(line) => Some(Outcome::Line(self.to_move, line)),
                None => self.board.is_full().then_some(Outcome::FullBoard),
            };
        }
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    /// Every point on which the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.board
            .points()
            .filter(|&point| self.check(point.into()).is_ok())
    }

    /// Whether play goes on but every empty point is forbidden to the side to move.
    pub fn must_pass(&self) -> bool {
        self.outcome.is_none() && self.legal_points().next().is_none()
    }

    /// Why `player` may not use the empty `point`, whoever is to move. Only Black in renju has
    /// such points.
    pub fn foul(&self, point: Point, player: Player) -> Option<Foul> {
        let restricted = self.rules.rule() == Rule::Renju && player == Player::First;
        if !restricted || !point.fits(self.rules.size()) || self.board.stone(point).is_some() {
            return None;
        }
        renju::foul(&self.board, point)
    }

    /// The winning line that a stone of `player` on `point` is, or would be, part of.
    pub fn winning_line(&self, point: Point, player: Player) -> Option<Line> {
        if !point.fits(self.rules.size()) || self.board.stone(point) == Some(player.opponent()) {
            return None;
        }
        Direction::ALL
            .into_iter()
            .map(|direction| self.board.run(point, direction, player))
            .find(|&run| self.wins(run, player))
    }

    /// Takes back `play`, which must be the last move played.
    pub(crate) fn take_back(&mut self, play: Move) {
        if let Move::Place(point) = play {
            self.board.set(point, None);
        }
        self.to_move = self.to_move.opponent();
        self.outcome = None;
    }

    fn wins(&self, run: Line, player: Player) -> bool {
        let exact = run.length() == self.rules.win_length();
        let overline = run.length() > self.rules.win_length();
        let shut_in = || {
            run.flanks(self.rules.size()).into_iter().all(|flank| {
                flank.and_then(|point| self.board.stone(point)) == Some(player.opponent())
            })
        };
        match self.rules.rule() {
            Rule::Freestyle => exact || overline,
            Rule::Standard => exact,
            Rule::Renju => exact || (overline && player == Player::Second),
            Rule::Caro => exact && !shut_in(),
            Rule::CaroOverline => overline || (exact && !shut_in()),
        }
    }
}
