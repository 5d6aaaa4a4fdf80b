//! One game's saved state, and every change to it. No signals, no browser.

use inarow_game::{Game, GameKind, Move, MoveError, Outcome, Rules, Seat, Step};
use inarow_protocol::engine::Level;
use serde::{Deserialize, Serialize};

use crate::controller::{library::Company, saved::Format};

/// Who plays. The level and seat are remembered while two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    pub computer: bool,
    pub level: Level,
    /// The person's seat against the computer.
    pub seat: Seat,
}

impl Players {
    pub const USUAL: Self = Self {
        computer: true,
        level: Level(2),
        seat: Seat::Opener,
    };
    pub const TWO_PEOPLE: Self = Self {
        computer: false,
        ..Self::USUAL
    };

    pub fn is_computer(self, seat: Seat) -> bool {
        self.computer && seat != self.seat
    }

    pub fn company(self) -> Company {
        match self.computer {
            true => Company::Computer(self.level, self.seat),
            false => Company::Friend,
        }
    }

    /// The seats as the score lists them: the person before the computer, else the opener first.
    pub fn seats(self) -> [Seat; 2] {
        let first = if self.computer {
            self.seat
        } else {
            Seat::Opener
        };
        [first, first.opponent()]
    }
}

/// Tells one game from another, however alike their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// Wins, in the order of [`Players::seats`].
pub type Score = [u32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    id: GameId,
    game: Game,
    /// The game as it stood before the undos that can be redone.
    ahead: Option<Game>,
    players: Players,
    /// Earlier games only. This game's result is added when the score is read, so that it counts
    /// once however often it is undone.
    score_against_computer: Score,
    score_between_people: Score,
    /// False for a game that was already over when its link was opened, or when the score was reset.
    counts: bool,
}

impl Format for Session {
    const VERSION: u32 = 1;

    fn is_sound(&self, name: &str) -> bool {
        let kind = self.game.rules().kind();
        kind.name() == name && Level::all(kind).any(|level| level == self.players.level)
    }
}

impl Session {
    pub fn new(kind: GameKind, id: GameId) -> Self {
        Self {
            id,
            game: Game::new(Rules::usual(kind)),
            ahead: None,
            players: Players::USUAL,
            score_against_computer: [0; 2],
            score_between_people: [0; 2],
            counts: true,
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn renumber(&mut self, id: GameId) {
        self.id = id;
    }

    /// What the library keeps this game under.
    pub fn library_id(&self) -> String {
        format!("play-{}", self.id.0)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game with any moves that were undone and could be redone.
    pub fn furthest(&self) -> &Game {
        self.ahead.as_ref().unwrap_or(&self.game)
    }

    pub fn players(&self) -> Players {
        self.players
    }

    /// Whether starting another game would cut this one short.
    pub fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && (self.ahead.is_some() || self.can_undo())
    }

    pub fn computer_is_due(&self) -> bool {
        self.game.outcome().is_none() && self.players.is_computer(self.game.actor())
    }

    pub fn score(&self) -> Score {
        let mut score = match self.players.computer {
            true => self.score_against_computer,
            false => self.score_between_people,
        };
        let winner = self.game.winner().filter(|_| self.counts);
        for (wins, seat) in score.iter_mut().zip(self.players.seats()) {
            if winner == Some(self.game.player_of(seat)) {
                *wins = wins.saturating_add(1);
            }
        }
        score
    }

    pub fn reset_score(&mut self) {
        *self.earlier_score() = [0; 2];
        self.counts = self.game.outcome().is_none();
    }

    /// Leaves this game for another, keeping its result in the score.
    pub fn start(&mut self, id: GameId, game: Game, players: Players) {
        *self.earlier_score() = self.score();
        self.id = id;
        self.counts = game.outcome().is_none();
        self.game = game;
        self.ahead = None;
        self.players = players;
        self.pass_if_stuck();
    }

    pub fn set_level(&mut self, level: Level) {
        self.players.level = level;
    }

    pub fn advance(&mut self, step: Step) -> Result<(), MoveError> {
        self.game.apply(step)?;
        self.ahead = None;
        self.pass_if_stuck();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.undone().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undone() {
            let later = std::mem::replace(&mut self.game, earlier);
            // Taking back a resignation leaves nothing to redo.
            if !matches!(later.outcome(), Some(Outcome::Declared(_))) {
                self.ahead.get_or_insert(later);
            }
            self.counts = true;
        }
    }

    pub fn can_redo(&self) -> bool {
        self.ahead.is_some()
    }

    /// Goes forward to the person's next turn, or as far as the game had gone.
    pub fn redo(&mut self) {
        let Some(ahead) = self.ahead.take() else {
            return;
        };
        let (mut next, mut cursor) = (ahead.clone(), ahead.clone());
        while cursor.undo().is_some() && cursor != self.game {
            if self.awaits_person(&cursor) {
                next = cursor.clone();
            }
        }
        if cursor == self.game {
            self.ahead = (next != ahead).then_some(ahead);
            self.game = next;
        }
    }

    /// The game at the latest earlier point where a person had something to decide.
    fn undone(&self) -> Option<Game> {
        let mut game = self.game.clone();
        loop {
            if matches!(game.undo()?, Step::Declaration(_)) || self.awaits_person(&game) {
                return Some(game);
            }
        }
    }

    fn awaits_person(&self, game: &Game) -> bool {
        !self.players.is_computer(game.actor()) && !game.position().must_pass()
    }

    fn pass_if_stuck(&mut self) {
        if self.game.position().must_pass() {
            // Refused only if the game has been declared over.
            _ = self.game.play(Move::Pass);
        }
    }

    fn earlier_score(&mut self) -> &mut Score {
        match self.players.computer {
            true => &mut self.score_against_computer,
            false => &mut self.score_between_people,
        }
    }
}
