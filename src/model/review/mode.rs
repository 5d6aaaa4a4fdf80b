//! What the player is doing in a review.

use inarow_game::{
    Game, Move, Position,
    threat::{Approach, Tactic, Win},
};
use inarow_protocol::review::{Forecast, Judgement, Mistake, Moment};

use super::findings::sequel;
use crate::model::scene::Mark;

/// A line that is only expected, not forced, means little beyond its first few moves.
const UNFORCED_PLIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewMode {
    /// Going through the game itself.
    Browsing,
    Showing(LinePurpose, Playback),
    /// Looking for a better move than the one played.
    Trying,
    Judging(Move),
    Judged(SecondTry),
    /// At the end of the game, with a few words on the whole of it.
    Summary,
}

/// What a line on show is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinePurpose {
    Refutation,
    MissedWin,
    BetterMove,
}

impl ReviewMode {
    /// The moment's refutation if `why` asks for it and there is one, and else its better move.
    pub fn showing(moment: &Moment, why: bool) -> Self {
        let better = &moment.better[..];
        let (purpose, from, line) = match (&moment.allowed, &moment.missed) {
            (Some(win), _) if why && moment.kind != Mistake::MissedWin => {
                (LinePurpose::Refutation, moment.ply + 1, &win.line[..])
            }
            (_, Some(win)) => (LinePurpose::MissedWin, moment.ply, &win.line[..]),
            _ => {
                let line = &better[..better.len().min(UNFORCED_PLIES)];
                (LinePurpose::BetterMove, moment.ply, line)
            }
        };
        Self::Showing(purpose, Playback::new(from, line.to_vec()))
    }

    pub fn is_second_try(&self) -> bool {
        matches!(self, Self::Trying | Self::Judging(_) | Self::Judged(_))
    }

    /// How many of the game's moves are on the board, and what is played after them, when
    /// browsing would show `at`.
    pub fn board(&self, at: usize) -> (usize, Vec<Move>) {
        let before = at.saturating_sub(1);
        match self {
            Self::Browsing | Self::Summary => (at, Vec::new()),
            Self::Trying => (before, Vec::new()),
            Self::Judging(play) => (before, vec![*play]),
            Self::Showing(_, playback) | Self::Judged(SecondTry { playback, .. }) => {
                (playback.from, playback.line[..playback.shown].to_vec())
            }
        }
    }

    /// What to ring on the board at `moment` of `game`. A second try is never given its answer.
    pub fn marks(&self, moment: &Moment, game: &Game) -> Vec<Mark> {
        let stones = |win| Mark::stones_of(win).collect();
        match (self, &moment.missed, &moment.allowed) {
            (Self::Browsing | Self::Trying, Some(win), _) if moment.kind == Mistake::MissedWin => {
                stones(win)
            }
            (Self::Browsing, _, Some(win)) => threat_marks(win),
            (Self::Browsing, None, None) if moment.kind == Mistake::Losing => {
                let Some(win) = sequel(moment, game) else {
                    return Vec::new();
                };
                let blow = Mark::Ghost(win.blow.point, win.winner, "!".into());
                Mark::stones_of(&win).chain([blow]).collect()
            }
            (Self::Trying, _, Some(win)) | (Self::Trying, Some(win), _) => stones(win),
            (Self::Judged(tried), ..) => match &tried.judgement {
                Judgement::Refuted(win) if tried.success == Success::No => stones(win),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

/// Rings on a win's stones, and its first move unless the stones make that obvious.
fn threat_marks(win: &Win) -> Vec<Mark> {
    let mut marks: Vec<_> = Mark::stones_of(win).collect();
    match (win.approach, win.blow.tactic) {
        (Approach::Direct, Tactic::Five | Tactic::OpenFour) => return marks,
        (Approach::Direct, Tactic::Trap(block)) => marks.push(Mark::Label(block, "✕".into())),
        _ => {}
    }
    let first = win.line.first().and_then(|play| play.point());
    marks.extend(first.map(|point| Mark::Ghost(point, win.winner, "!".into())));
    marks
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

    /// The same line with `by` more of its moves shown. The first move always stays.
    pub fn stepped(&self, by: isize) -> Self {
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
pub struct SecondTry {
    pub play: Move,
    pub judgement: Judgement,
    pub success: Success,
    /// The move, and what it leads to.
    pub playback: Playback,
}

impl SecondTry {
    /// `position` is the one before the moment's move.
    pub fn new(moment: &Moment, position: &Position, play: Move, judgement: Judgement) -> Self {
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
            _ if position.twins(moment.play).contains(&play) => (Success::No, &[][..]),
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

    /// The result of a move that the review has examined. The review saw the rest of the game, so
    /// it knows such a move better than a fresh judgement would.
    pub fn already_known(moment: &Moment, position: &Position, play: Move) -> Option<Self> {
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
