//! One game on this device, with its undo history and its clocks. This is the `GameModel`.

use inarow_game::{Declaration, Game, Level, Match, Move, MoveError, Outcome, Seat, Seating, Step};
use serde::{Deserialize, Serialize};

use super::plan::Plan;

/// After an undo, each player has at least this long, or a lost game would be lost again at once.
const TIME_AFTER_UNDO_MS: u32 = 10_000;

/// Tells one game from another, however alike their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// How much of a game is the players' own work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Authorship {
    /// It was played here from the start.
    Own,
    /// It was taken up from a link's position.
    Continued,
    /// It was over when its link was opened.
    Foreign,
}

/// A game on its way into the library.
#[derive(Clone, Debug, PartialEq)]
pub struct GameToKeep {
    /// It replaces any game of the library with this id.
    pub id: String,
    pub played: Match,
    /// The opener's and the responder's. Empty means unknown.
    pub names: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub(super) id: GameId,
    pub(super) game: Game,
    /// The game as it stood before the undos that can be redone.
    pub(super) ahead: Option<Game>,
    pub(super) plan: Plan,
    pub(super) authorship: Authorship,
    /// Whether its result adds to the score. Once this is false, it stays so.
    pub(super) counts: bool,
    /// Whether a hint or an undo has been used.
    pub(super) had_help: bool,
    /// By seat. It means nothing unless the plan has a clock.
    left_ms: [u32; 2],
}

impl Sitting {
    pub fn new(id: GameId, plan: Plan, game: Game) -> Self {
        let mut sitting = Self {
            id,
            game,
            ahead: None,
            authorship: Authorship::Own,
            counts: true,
            had_help: false,
            left_ms: [plan
                .clock
                .map_or(0, |clock| clock.seconds.saturating_mul(1000)); 2],
            plan,
        };
        sitting.pass_if_stuck();
        sitting
    }

    pub fn from_link(id: GameId, Match { game, seating }: Match) -> Self {
        let authorship = match game.outcome() {
            Some(_) => Authorship::Foreign,
            None if !game.position().board().is_empty() => Authorship::Continued,
            None => Authorship::Own,
        };
        let counts = authorship != Authorship::Foreign;
        Self {
            authorship,
            counts,
            ..Self::new(id, Plan::like(&game, seating), game)
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn authorship(&self) -> Authorship {
        self.authorship
    }

    /// Who plays. Someone else's game was played by strangers.
    pub fn seating(&self) -> Seating {
        match self.authorship {
            Authorship::Foreign => Seating::Strangers,
            _ => self.plan.seating,
        }
    }

    pub fn played(&self) -> Match {
        Match {
            game: self.game.clone(),
            seating: self.seating(),
        }
    }

    pub fn library_id(&self) -> String {
        format!("play-{}", self.id.0)
    }

    /// The game with any moves that were undone and could be redone.
    pub fn furthest(&self) -> &Game {
        self.ahead.as_ref().unwrap_or(&self.game)
    }

    pub fn to_keep(&self) -> GameToKeep {
        let played = Match {
            game: self.furthest().clone(),
            ..self.played()
        };
        let name = |seat| match played.seating {
            Seating::TwoPeople => self.plan.name(self.plan.person_at(seat)).to_owned(),
            _ => String::new(),
        };
        let names = Seat::ALL.map(name);
        GameToKeep {
            id: self.library_id(),
            played,
            names,
        }
    }

    /// Whether starting another game would cut this one short.
    pub fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && (self.ahead.is_some() || self.can_undo())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game.outcome().is_none() && self.plan.seating.is_computer(self.game.actor())
    }

    /// Takes a step for whoever is to act.
    pub fn advance(&mut self, step: Step) -> Result<(), MoveError> {
        let (actor, was_running) = (self.game.actor(), self.running_clock().is_some());
        self.game.apply(step)?;
        self.pass_if_stuck();
        if let Some(clock) = self
            .plan
            .clock
            .filter(|_| was_running && self.game.actor() != actor)
        {
            let left = &mut self.left_ms[actor as usize];
            *left = left.saturating_add(clock.increment.saturating_mul(1000));
        }
        let steps = self.game.steps();
        match self.ahead.take() {
            Some(ahead) if ahead == self.game => {}
            Some(ahead) if ahead.steps().starts_with(&steps) => self.ahead = Some(ahead),
            Some(ahead) if ahead.outcome().is_some() => self.branch(),
            _ => {}
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.undone().is_some()
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.undone() else {
            return;
        };
        let later = std::mem::replace(&mut self.game, earlier);
        if matches!(later.outcome(), Some(Outcome::Declared(_))) {
            // Taking back a resignation leaves nothing to redo.
            self.branch();
        } else {
            self.ahead.get_or_insert(later);
        }
        self.had_help = true;
        self.left_ms = self.left_ms.map(|left| left.max(TIME_AFTER_UNDO_MS));
    }

    pub fn can_redo(&self) -> bool {
        self.ahead.is_some()
    }

    /// Goes forward to a person's next turn, or as far as the game had gone.
    pub fn redo(&mut self) {
        let Some(ahead) = self.ahead.take() else {
            return;
        };
        let mut next = ahead.clone();
        let steps_now = self.game.steps().len();
        while let Some(earlier) = next.before_turn_of(|seat| self.plan.seating.is_local(seat))
            && earlier.steps().len() > steps_now
        {
            next = earlier;
        }
        self.ahead = (next != ahead).then_some(ahead);
        self.game = next;
    }

    pub fn note_hint(&mut self) {
        self.had_help = true;
    }

    /// Goes on against another level. If that is a stronger one, the game no longer scores.
    pub fn set_level(&mut self, new_level: Level) {
        if let Seating::Computer { level, .. } = &mut self.plan.seating {
            self.counts &= new_level <= *level;
            *level = new_level;
        }
    }

    /// The time that `seat` had when it was last charged, if the game has a clock.
    pub fn left_ms(&self, seat: Seat) -> Option<u32> {
        self.plan.clock.map(|_| self.left_ms[seat as usize])
    }

    /// Whose time is running. The clocks start with the first move.
    pub fn running_clock(&self) -> Option<Seat> {
        let is_playing = self.game.outcome().is_none() && !self.game.moves().is_empty();
        self.plan
            .clock
            .filter(|_| is_playing)
            .map(|_| self.game.actor())
    }

    /// Takes time off the running clock. A player who has none left loses.
    pub fn charge(&mut self, spent_ms: u32) {
        if let Some(seat) = self.running_clock() {
            let left = &mut self.left_ms[seat as usize];
            *left = left.saturating_sub(spent_ms);
            if *left == 0 {
                // The game is not over, so this cannot be refused.
                _ = self.advance(Step::Declaration(Declaration::TimedOut(
                    self.game.player_of(seat),
                )));
            }
        }
    }

    fn undone(&self) -> Option<Game> {
        self.game
            .before_turn_of(|seat| self.plan.seating.is_local(seat))
    }

    /// Play has left a finished game. It goes on under a new id, so the library keeps both.
    fn branch(&mut self) {
        self.id = GameId(self.id.0.wrapping_add(1));
        if self.authorship == Authorship::Foreign {
            self.authorship = Authorship::Continued;
        }
    }

    fn pass_if_stuck(&mut self) {
        if self.game.position().must_pass() {
            // This is refused only if the game has been declared over.
            _ = self.game.play(Move::Pass);
        }
    }
}
