//! What the player is doing in a review. No signals, no browser.

use inarow_game::{Move, Position};
use inarow_protocol::review::{Forecast, Judgement, Mistake, Moment};

/// A line that is only expected, not forced, means little beyond its first few moves.
const UNFORCED_PLIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// Going through the game itself.
    Browsing,
    Showing(Lesson, Playback),
    /// Looking for a better move than the one played.
    Trying,
    Judging(Move),
    Judged(Attempt),
}

/// What a line on show is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Refutation,
    MissedWin,
    BetterMove,
}

impl Mode {
    /// The moment's refutation if `why` asks for it and there is one, and else its better move.
    pub(super) fn showing(moment: &Moment, why: bool) -> Self {
        let better = &moment.better[..];
        let (lesson, from, line) = match (&moment.allowed, &moment.missed) {
            (Some(win), _) if why && moment.kind != Mistake::MissedWin => {
                (Lesson::Refutation, moment.ply + 1, &win.line[..])
            }
            (_, Some(win)) => (Lesson::MissedWin, moment.ply, &win.line[..]),
            _ => {
                let line = &better[..better.len().min(UNFORCED_PLIES)];
                (Lesson::BetterMove, moment.ply, line)
            }
        };
        Self::Showing(lesson, Playback::new(from, line.to_vec()))
    }

    pub fn is_attempt(&self) -> bool {
        matches!(self, Self::Trying | Self::Judging(_) | Self::Judged(_))
    }

    /// How many of the game's moves are on the board, and what is played after them, when
    /// browsing would show `at`.
    pub fn board(&self, at: usize) -> (usize, Vec<Move>) {
        let before = at.saturating_sub(1);
        match self {
            Self::Browsing => (at, Vec::new()),
            Self::Trying => (before, Vec::new()),
            Self::Judging(play) => (before, vec![*play]),
            Self::Showing(_, playback) | Self::Judged(Attempt { playback, .. }) => {
                (playback.from, playback.line[..playback.shown].to_vec())
            }
        }
    }
}

/// A line that leaves the game, and how much of it is on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    from: usize,
    line: Vec<Move>,
    shown: usize,
}

impl Playback {
    fn new(from: usize, line: Vec<Move>) -> Self {
        Self {
            from,
            shown: line.len().min(1),
            line,
        }
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn is_over(&self) -> bool {
        self.shown == self.line.len()
    }

    /// The first move always stays.
    pub(super) fn stepped(&self, by: isize) -> Self {
        let shown = self.shown.saturating_add_signed(by).max(1);
        Self {
            shown: shown.min(self.line.len()),
            ..self.clone()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    Yes,
    No,
    /// The engine could not tell, so the move is not called wrong.
    Unclear,
}

/// A move tried in place of the one played.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub play: Move,
    pub judgement: Judgement,
    pub success: Success,
    /// The move, and what it leads to.
    pub playback: Playback,
}

impl Attempt {
    /// `position` is the one before the moment's move.
    pub(super) fn new(
        moment: &Moment,
        position: &Position,
        play: Move,
        judgement: Judgement,
    ) -> Self {
        // Where only chances were at stake, a move must win back half of what was given away.
        let only_chances = moment.kind == Mistake::Slip && moment.allowed.is_none();
        let falls_short = |Forecast { chance, .. }: &Forecast| {
            only_chances && chance.above(moment.after) < moment.before.above(*chance)
        };
        let parrying = moment.kind == Mistake::Oversight;
        let delays = || (moment.allowed.as_ref()).is_some_and(|win| win.outlasts(position, play));
        let (success, rest) = match &judgement {
            Judgement::Wins(win) => (Success::Yes, &win.line[1..]),
            _ if parrying && delays() => (Success::Unclear, &[][..]),
            // The game was lost by then, so stopping the plain threat is all that can be asked.
            Judgement::Refuted(win) if parrying && !win.is_plain() => (Success::Yes, &[][..]),
            Judgement::Undecided(_) if parrying => (Success::Yes, &[][..]),
            Judgement::Refuted(win) => (Success::No, &win.line[..]),
            Judgement::Escapes(Forecast { line, .. }) => (Success::No, &line[..line.len().min(1)]),
            _ if play == moment.play => (Success::No, &[][..]),
            Judgement::Holds(forecast) if falls_short(forecast) => (Success::Unclear, &[][..]),
            Judgement::Holds(_) => (Success::Yes, &[][..]),
            Judgement::Undecided(_) => (Success::Unclear, &[][..]),
        };
        Self {
            play,
            success,
            playback: Playback::new(moment.ply, [&[play], rest].concat()),
            judgement,
        }
    }

    /// The review knows some moves better than a fresh judgement would, from the rest of the game.
    pub(super) fn already_known(moment: &Moment, position: &Position, play: Move) -> Option<Self> {
        let judgement = match (&moment.missed, &moment.allowed) {
            (Some(win), _) if win.line.first() == Some(&play) => Judgement::Wins(win.clone()),
            (_, Some(win)) if play == moment.play => Judgement::Refuted(win.clone()),
            _ if play == moment.play => Judgement::Undecided(Forecast {
                chance: moment.after,
                line: Vec::new(),
            }),
            (None, _) if moment.better.first() == Some(&play) => Judgement::Holds(Forecast {
                chance: moment.before,
                line: moment.better[1..].to_vec(),
            }),
            _ => return None,
        };
        Some(Self::new(moment, position, play, judgement))
    }
}
