//! Scores: the mover's log-odds of winning, or the distance to a five.

use inarow_protocol::engine::Outlook;

/// An integer, so that every platform searches the same nodes.
pub type Score = i32;

/// The score that multiplies the odds of winning by e, as the evaluation is fitted.
pub const PER_NAT: Score = 200;
/// The same for the chances that players are shown. Whole games are less sure than the scores that
/// the evaluation learns from, so this is fitted to their results, by `lab calibrate`.
pub const PER_FORECAST_NAT: Score = 310;
/// A gomoku search takes the best of many uncertain scores, so it overrates the side to move by
/// this much on average. It is fitted in the same way.
pub const OPTIMISM: Score = 17;
/// No evaluation goes past this.
pub const MAX_EVALUATION: Score = 6000;
/// The score of a five at the root. Each ply until the five takes one off.
const FIVE: Score = 30_000;
/// Any score from here up is a forced win.
pub const WIN: Score = FIVE - 1000;
pub const INFINITE: Score = FIVE + 1;

/// How far a search moves an evaluation down, and how far up, on average over positions like this
/// one. A sharp position swings further than a calm one, so its evaluation deserves less trust.
/// Both are scores. Past 255, one position is as wild as another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swing {
    pub fall: u8,
    pub rise: u8,
}

impl Swing {
    /// The swing of a middling position. The patterns alone take every position for one.
    pub const USUAL: Self = Self {
        fall: 56,
        rise: 110,
    };

    /// How much further than usual the evaluation may fall.
    pub const fn danger(self) -> Score {
        self.fall as Score - Self::USUAL.fall as Score
    }

    /// How much further than usual the evaluation may rise.
    pub const fn promise(self) -> Score {
        self.rise as Score - Self::USUAL.rise as Score
    }
}

/// What a position is worth to the mover without looking ahead, and how far that may be out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub score: Score,
    pub swing: Swing,
}

pub const fn win_at(ply: usize) -> Score {
    FIVE - ply as Score
}

pub const fn loss_at(ply: usize) -> Score {
    -win_at(ply)
}

pub const fn is_decided(score: Score) -> bool {
    score.abs() >= WIN
}

/// How many plies a decided score is from its five.
pub const fn plies_to_five(score: Score) -> usize {
    (FIVE - score.abs()) as usize
}

/// The score of the move that led to a position with this `score`, for the side that played it.
pub const fn one_ply_earlier(score: Score) -> Score {
    if is_decided(score) {
        score.signum() - score
    } else {
        -score
    }
}

/// What the `score` of a gomoku search is really worth to the mover.
pub const fn without_optimism(score: Score) -> Score {
    if is_decided(score) {
        score
    } else {
        score - OPTIMISM
    }
}

pub fn outlook(score: Score) -> Outlook {
    if score >= WIN {
        Outlook::WinsIn(plies_to_five(score) as u16)
    } else if score <= -WIN {
        Outlook::LosesIn(plies_to_five(score) as u16)
    } else {
        let chance = 1.0 / (1.0 + (-f64::from(score) / f64::from(PER_FORECAST_NAT)).exp());
        Outlook::Chance(((1000.0 * chance).round() as u16).clamp(1, 999))
    }
}

/// A stable insertion sort, for short lists. Each use of the standard sort would add two
/// kilobytes to the worker's download.
pub fn sort_best_first<T>(items: &mut [T], score: impl Fn(&T) -> Score) {
    for next in 1..items.len() {
        let mut at = next;
        while at > 0 && score(&items[at - 1]) < score(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
