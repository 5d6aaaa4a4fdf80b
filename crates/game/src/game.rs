//! A game: where it started, what was played, and how it ended.

use crate::{
    Choice, Declaration, GameKind, Move, MoveError, Opening, Outcome, Player, Position, Rules,
    Seat, swap2::Swap2,
};

/// A game in progress or finished. Its text form is a link's [`Query`](crate::Query).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    swap2: Option<Swap2>,
    declaration: Option<Declaration>,
}

/// Anything that carries a game forward, and that [`Game::undo`] takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A stone or a pass.
    Move(Move),
    /// A decision in the swap2 opening.
    Choice(Choice),
    /// An end off the board.
    Declaration(Declaration),
}

impl Game {
    /// A game on the empty board.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::new(rules))
    }

    /// A game on the empty board with the given opening. Tic-tac-toe's is always plain.
    ///
    /// ```
    /// use inarow_game::{Choice, Game, GameKind, Opening, Player, Rules, Seat, Step};
    ///
    /// let mut game = Game::with_opening(Rules::usual(GameKind::Gomoku), Opening::Swap2);
    /// for point in ["h8", "i9", "j6"] {
    ///     assert_eq!(game.actor(), Seat::Opener);
    ///     game.play(point.parse()?)?;
    /// }
    /// game.apply(Step::Choice(Choice::TakeBlack))?;
    /// assert_eq!(game.player_of(Seat::Opener), Player::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_opening(rules: Rules, opening: Opening) -> Self {
        let swaps = opening == Opening::Swap2 && rules.kind() == GameKind::Gomoku;
        Self {
            swap2: swaps.then(Swap2::default),
            ..Self::new(rules)
        }
    }

    /// A game that starts from `start`.
    pub fn from_position(start: Position) -> Self {
        Self {
            position: start.clone(),
            start,
            moves: Vec::new(),
            swap2: None,
            declaration: None,
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far. The colours alternate from the start's side to move.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Why the game is over, if it is.
    pub fn outcome(&self) -> Option<Outcome> {
        let declared = self.declaration.map(Outcome::Declared);
        declared.or(self.position.outcome())
    }

    /// The colour that won, if one has.
    pub fn winner(&self) -> Option<Player> {
        self.outcome()?.winner()
    }

    /// How the colours are assigned.
    pub const fn opening(&self) -> Opening {
        match self.swap2 {
            Some(_) => Opening::Swap2,
            None => Opening::Plain,
        }
    }

    /// The swap2 choices made so far.
    pub fn choices(&self) -> &[Choice] {
        self.swap2.as_ref().map_or(&[], |swap2| &swap2.choices)
    }

    /// The swap2 choices on offer. While there are any, no stone can be placed.
    pub fn offer(&self) -> &'static [Choice] {
        match &self.swap2 {
            Some(swap2) if self.outcome().is_none() => swap2.offer(self.moves.len()),
            _ => &[],
        }
    }

    /// Whether each seat has its colour for good, which in swap2 takes a choice.
    pub fn colours_settled(&self) -> bool {
        self.opening_actor().is_none()
    }

    /// Who moves or chooses next. In a swap2 opening one seat places both colours.
    pub fn actor(&self) -> Seat {
        self.opening_actor()
            .unwrap_or_else(|| self.seat_of(self.position.to_move()))
    }

    /// The colour that `seat` holds. Until they are settled, the opener holds the first.
    pub fn player_of(&self, seat: Seat) -> Player {
        let swap2 = self.swap2.as_ref();
        let openers = swap2.map_or(Player::First, Swap2::openers_colour);
        match seat {
            Seat::Opener => openers,
            Seat::Responder => openers.opponent(),
        }
    }

    /// The seat that holds `player`.
    pub fn seat_of(&self, player: Player) -> Seat {
        if self.player_of(Seat::Opener) == player {
            Seat::Opener
        } else {
            Seat::Responder
        }
    }

    /// Whether `play` may be played now.
    pub fn check(&self, play: Move) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if !self.offer().is_empty() {
            Err(MoveError::ChoiceDue)
        } else if play == Move::Pass && !self.colours_settled() {
            Err(MoveError::PassNotAllowed)
        } else {
            self.position.check(play)
        }
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, play: Move) -> Result<(), MoveError> {
        self.check(play)?;
        self.position.play(play)?;
        self.moves.push(play);
        Ok(())
    }

    /// Takes any step. A refused step changes nothing.
    pub fn apply(&mut self, step: Step) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        match step {
            Step::Move(play) => self.play(play)?,
            Step::Choice(choice) => match (self.offer().contains(&choice), &mut self.swap2) {
                (true, Some(swap2)) => swap2.choices.push(choice),
                _ => return Err(MoveError::ChoiceNotOffered),
            },
            Step::Declaration(declaration) => self.declaration = Some(declaration),
        }
        Ok(())
    }

    /// Takes back the latest step, and returns it so that it can be applied again.
    pub fn undo(&mut self) -> Option<Step> {
        if let Some(declaration) = self.declaration.take() {
            return Some(Step::Declaration(declaration));
        }
        if let Some(swap2) = &mut self.swap2
            && let Some(choice) = swap2.undo_choice(self.moves.len())
        {
            return Some(Step::Choice(choice));
        }
        let play = self.moves.pop()?;
        self.position.take_back(play);
        Some(Step::Move(play))
    }

    fn opening_actor(&self) -> Option<Seat> {
        self.swap2.as_ref()?.actor(self.moves.len())
    }
}
