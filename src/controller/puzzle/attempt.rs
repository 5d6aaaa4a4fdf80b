//! One go at a puzzle or a lesson's step: what has been accepted, and what came of the last try.

use inarow_game::{Choice, Game, GameKind, Move, Player, Point, Step};
use inarow_protocol::{
    puzzle::Theme,
    review::{Chance, Judgement, Task},
    threat::{Blow, Tactic},
};

/// An attack that loses the initiative but keeps this chance may yet be a win, so it is not wrong.
const DOUBTFUL: Chance = Chance(700);
/// The side of the square that the second hint outlines.
const AREA: u8 = 5;

/// What is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Play(Task),
    /// Press a point that renju forbids.
    TouchFoul,
    /// Place swap2's first three stones.
    LayOut,
    /// Take this colour in swap2.
    Choose(Choice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Asking,
    /// The engine is looking at a move off the prepared line.
    Judging(Move),
    /// The move loses, or lets the win go.
    Wrong(Move, Judgement),
    /// The engine could not tell, or did not answer. It never counts against the solver.
    Undecided(Move, Doubt),
    WrongColour,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Unproved,
    NoEngine,
}

/// The hints, in the order that they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Theme,
    Area,
    Move,
}

/// What an attempt has earned so far. It only ever falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Credit {
    None,
    Half,
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub demand: Demand,
    /// The start and every accepted move, each with its answer.
    pub game: Game,
    pub stage: Stage,
    /// The hint given for the move now due.
    pub hint: Option<Hint>,
    pub credit: Credit,
    /// The threat that a defence must meet, if it is known.
    pub threat: Option<Theme>,
    start: Game,
    solution: Vec<Move>,
    /// The way on from `game`: a proved line, or else one move that is only a hint.
    line: Vec<Move>,
}

impl Attempt {
    pub fn new(start: Game, demand: Demand, solution: Vec<Move>) -> Self {
        Self {
            demand,
            game: start.clone(),
            stage: Stage::Asking,
            hint: None,
            credit: Credit::Full,
            threat: None,
            start,
            line: solution.clone(),
            solution,
        }
    }

    pub fn solver(&self) -> Player {
        self.start.position().to_move()
    }

    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The moves since the start.
    pub fn played(&self) -> &[Move] {
        &self.game.moves()[self.start.moves().len()..]
    }

    /// The solver's moves until the five, if the way is proved.
    pub fn moves_left(&self) -> Option<usize> {
        self.theme_of_line().map(|_| self.line.len().div_ceil(2))
    }

    /// The move that the hints lead to.
    pub fn next_move(&self) -> Option<Point> {
        self.line.first()?.point()
    }

    /// How to win from here, or what to defend against.
    pub fn theme(&self) -> Option<Theme> {
        let is_gomoku = self.game.rules().kind() == GameKind::Gomoku;
        self.threat
            .filter(|_| self.played().is_empty())
            .or_else(|| self.theme_of_line())
            .filter(|_| is_gomoku)
    }

    fn theme_of_line(&self) -> Option<Theme> {
        Theme::of(self.game.position(), &self.line)
    }

    /// Opposite corners of a square that holds the next move, which is seldom in its middle.
    pub fn area(&self) -> Option<(Point, Point)> {
        let (point, size) = (self.next_move()?, self.game.rules().size());
        let side = AREA.min(size - 1);
        let start = |at: u8, across: u8| {
            at.saturating_sub(1 + (at + 2 * across) % (AREA - 2))
                .max((at + 1).saturating_sub(side))
                .min(size - side)
        };
        let (column, row) = (
            start(point.column(), point.row()),
            start(point.row(), point.column() + 1),
        );
        Some((
            Point::new(column, row),
            Point::new(column + side - 1, row + side - 1),
        ))
    }

    pub fn can_hint(&self) -> bool {
        self.stage != Stage::Solved && self.next_move().is_some() && self.hint != Some(Hint::Move)
    }

    pub fn give_hint(&mut self) {
        let (hint, credit) = match self.hint {
            None if self.theme().is_some() => (Hint::Theme, Credit::Half),
            None | Some(Hint::Theme) => (Hint::Area, Credit::None),
            Some(Hint::Area | Hint::Move) => (Hint::Move, Credit::None),
        };
        (self.hint, self.credit, self.stage) = (Some(hint), self.credit.min(credit), Stage::Asking);
    }

    /// Goes back to the start. What the attempt has lost stays lost.
    pub fn restart(&mut self) {
        (self.game, self.line) = (self.start.clone(), self.solution.clone());
        (self.stage, self.hint) = (Stage::Asking, None);
    }

    /// Takes a legal move. One that is not prepared is left [`Stage::Judging`].
    pub fn play(&mut self, play: Move) {
        let prepared = self.line.first() == Some(&play);
        match self.demand {
            Demand::Play(Task::Win) if prepared && self.moves_left().is_some() => {
                self.follow(&self.line.clone())
            }
            Demand::Play(Task::Defend) if prepared && self.played().is_empty() => self.finish(play),
            Demand::Play(_) => self.stage = Stage::Judging(play),
            Demand::LayOut => {
                if self.game.play(play).is_ok() && !self.game.offer().is_empty() {
                    self.stage = Stage::Solved;
                }
            }
            Demand::TouchFoul | Demand::Choose(_) => self.hint = self.hint.max(Some(Hint::Area)),
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        let right =
            self.demand == Demand::Choose(choice) && self.game.apply(Step::Choice(choice)).is_ok();
        self.stage = if right {
            Stage::Solved
        } else {
            Stage::WrongColour
        };
    }

    /// Takes the engine's word on the move being judged.
    pub fn settle(&mut self, judgement: Judgement) {
        let Stage::Judging(play) = self.stage else {
            return;
        };
        let winning = self.demand == Demand::Play(Task::Win);
        let with = |rest: &[Move]| [&[play], &rest[..rest.len().min(2)]].concat();
        match &judgement {
            Judgement::Wins(win) => self.follow(&win.line),
            // A four must be blocked, and then the threat is still there.
            Judgement::Holds(forecast) if self.is_forcing(play) && !forecast.line.is_empty() => {
                self.follow(&with(&forecast.line))
            }
            Judgement::Holds(_) => self.finish(play),
            // The search sees a win by quieter moves than the solver tries.
            Judgement::Undecided(forecast)
                if winning && forecast.chance == Chance::CERTAIN && forecast.line.len() > 1 =>
            {
                self.follow(&with(&forecast.line))
            }
            Judgement::Undecided(_) => self.stage = Stage::Undecided(play, Doubt::Unproved),
            Judgement::Escapes(forecast) if forecast.chance >= DOUBTFUL => {
                self.stage = Stage::Undecided(play, Doubt::Unproved)
            }
            Judgement::Escapes(_) | Judgement::Refuted(_) => {
                (self.stage, self.credit) = (Stage::Wrong(play, judgement), Credit::None)
            }
        }
    }

    /// The game as the board shows it: with the move on trial, if there is one.
    pub fn shown(&self) -> Game {
        let mut game = self.game.clone();
        if let Stage::Judging(play) | Stage::Wrong(play, _) | Stage::Undecided(play, _) = self.stage
        {
            _ = game.play(play);
        }
        game
    }

    fn is_forcing(&self, play: Move) -> bool {
        let mut after = self.game.position().clone();
        after.play(play).is_ok()
            && Blow::threatened(&after).is_some_and(|blow| blow.tactic == Tactic::Five)
    }

    /// Plays the line's first move and its answer, and keeps the rest.
    fn follow(&mut self, line: &[Move]) {
        let (now, rest) = line.split_at(line.len().min(2));
        _ = now.iter().try_for_each(|&play| self.game.play(play));
        let over = self.game.outcome().is_some();
        self.stage = if over { Stage::Solved } else { Stage::Asking };
        (self.line, self.hint) = (rest.to_vec(), None);
    }

    fn finish(&mut self, play: Move) {
        self.follow(&[play]);
        self.stage = Stage::Solved;
    }
}
