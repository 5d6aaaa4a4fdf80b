//! What is saved: the rating, the puzzles met, the lessons done and the player's own mistakes.

use inarow_game::{Game, Move, Rule};
use inarow_protocol::{puzzle::PuzzleId, review::Task};
use serde::{Deserialize, Serialize};

use super::Credit;
use crate::{
    controller::{
        notices::Notices,
        saved::{Format, Saved},
    },
    platform::now_ms,
};

const FIRST_RATING: u16 = 600;
const RATINGS: (f64, f64) = (100.0, 4000.0);
/// The most that one puzzle moves the rating: at first, and once it has settled.
const SWING: (f64, f64) = (120.0, 32.0);
/// Each puzzle met takes this much off the swing.
const SETTLING: f64 = 4.0;
/// The days until a mistake comes back, after each clean solve in a row. One more, and it is learnt.
const INTERVALS: [u32; 3] = [1, 3, 7];
const MAX_MISTAKES: usize = 500;

/// Days since 1970 in UTC, which is the same day for everyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn today() -> Self {
        const DAY_MS: f64 = 86_400_000.0;
        Self((now_ms() / DAY_MS) as u32)
    }
}

/// A missed win or a losing move from one of the player's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub id: u32,
    /// The game before the move, as in a link. It is refereed only when its turn comes.
    pub game: String,
    pub task: Task,
    pub solution: String,
    pub due: Day,
    /// Clean solves in a row.
    pub streak: usize,
}

impl Mistake {
    pub fn is_learnt(&self) -> bool {
        self.streak > INTERVALS.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub rating: u16,
    /// The ids of the puzzles met, the latest last. Only a first meeting is rated.
    pub met: Vec<u32>,
    /// The ids of those solved in the end, with help or without.
    pub solved: Vec<u32>,
    pub renju: bool,
    pub lessons_done: Vec<String>,
    pub lessons_offered: bool,
    pub mistakes: Vec<Mistake>,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            rating: FIRST_RATING,
            met: Vec::new(),
            solved: Vec::new(),
            renju: false,
            lessons_done: Vec::new(),
            lessons_offered: false,
            mistakes: Vec::new(),
        }
    }
}

impl Format for Progress {
    const VERSION: u32 = 1;
}

/// Adds `item` unless it is there.
pub(super) fn include<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl Progress {
    /// Its name in storage.
    pub const NAME: &str = "puzzles";

    pub fn open() -> Saved<Self> {
        Saved::open(Self::NAME, Notices::expect(), Self::default)
    }

    pub fn rule(&self) -> Rule {
        if self.renju {
            Rule::Renju
        } else {
            Rule::Freestyle
        }
    }

    /// Notes a puzzle as the latest met. True if it is new.
    pub fn meet(&mut self, PuzzleId(id): PuzzleId) -> bool {
        let before = self.met.len();
        self.met.retain(|&met| met != id);
        self.met.push(id);
        self.met.len() > before
    }

    /// Scores a new puzzle as a game against its rating, by Elo's formula. Returns the change.
    pub fn rate(&mut self, id: PuzzleId, difficulty: u16, credit: Credit) -> i32 {
        let swing = (SWING.0 - SETTLING * self.met.len() as f64).max(SWING.1);
        let before = self.rating;
        if self.meet(id) {
            let expected =
                1.0 / (1.0 + 10_f64.powf((f64::from(difficulty) - f64::from(before)) / 400.0));
            let change = match credit {
                Credit::Full => 1.0 - expected,
                Credit::Half => (1.0 - expected) / 2.0,
                Credit::None => -expected,
            };
            self.rating = (f64::from(before) + swing * change)
                .round()
                .clamp(RATINGS.0, RATINGS.1) as u16;
        }
        i32::from(self.rating) - i32::from(before)
    }

    /// Makes a puzzle of the position, due at once, unless it is one already.
    pub fn remember(&mut self, game: &Game, task: Task, solution: &[Move], today: Day) {
        let PuzzleId(id) = PuzzleId::of(game);
        if !solution.is_empty() && self.mistakes.iter().all(|known| known.id != id) {
            self.add(Mistake {
                id,
                game: game.to_string(),
                task,
                solution: Move::write_list(solution),
                due: today,
                streak: 0,
            });
        }
    }

    /// The mistakes not yet learnt.
    pub fn open_mistakes(&self) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(|mistake| !mistake.is_learnt())
    }

    pub fn due_mistakes(&self, today: Day) -> impl Iterator<Item = &Mistake> {
        self.open_mistakes()
            .filter(move |mistake| mistake.due <= today)
    }

    /// Sets when a mistake comes back, and returns the days until then. Nothing once it is learnt.
    pub fn reschedule(&mut self, id: u32, credit: Credit, today: Day) -> Option<u32> {
        let mistake = self.mistakes.iter_mut().find(|mistake| mistake.id == id)?;
        mistake.streak = if credit == Credit::Full {
            mistake.streak.saturating_add(1)
        } else {
            0
        };
        let days = *INTERVALS.get(mistake.streak.saturating_sub(1))?;
        mistake.due = Day(today.0.saturating_add(days));
        Some(days)
    }

    /// Everything that either copy knows. The rating is that of the one with more puzzles behind it.
    #[must_use]
    pub fn merged(mut self, other: Self) -> Self {
        if other.met.len() > self.met.len() {
            (self.rating, self.renju) = (other.rating, other.renju);
        }
        other
            .met
            .into_iter()
            .for_each(|id| include(&mut self.met, id));
        other
            .solved
            .into_iter()
            .for_each(|id| include(&mut self.solved, id));
        other
            .lessons_done
            .into_iter()
            .for_each(|name| include(&mut self.lessons_done, name));
        self.lessons_offered |= other.lessons_offered;
        for theirs in other.mistakes {
            match self.mistakes.iter_mut().find(|mine| mine.id == theirs.id) {
                Some(mine) if (theirs.due, theirs.streak) > (mine.due, mine.streak) => {
                    *mine = theirs
                }
                Some(_) => {}
                None => self.add(theirs),
            }
        }
        self
    }

    /// A full list gives up a learnt mistake, or else its oldest.
    fn add(&mut self, mistake: Mistake) {
        if self.mistakes.len() >= MAX_MISTAKES {
            self.mistakes.remove(
                self.mistakes
                    .iter()
                    .position(Mistake::is_learnt)
                    .unwrap_or(0),
            );
        }
        self.mistakes.push(mistake);
    }
}
