//! What the address asks for, and which puzzle that is.

use inarow_game::{Move, Query, Rule};
use inarow_protocol::{
    puzzle::{Puzzle, PuzzleId, Theme},
    review::Task,
};

use super::{Attempt, Day, Demand, LESSONS, Progress};

/// A daily puzzle is a freestyle win that most players can find, given a few minutes.
const DAILY_RATINGS: std::ops::Range<u16> = 900..1400;
/// Puzzles are picked this far below the player's rating, so that most of them get solved.
const HEAD_START: u16 = 50;
/// Any puzzle this near the wanted rating will do, which keeps the themes mixed.
const NEAR_ENOUGH: u16 = 80;

/// A kind of puzzle to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Winning(Theme),
    Defending,
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        Theme::ALL
            .into_iter()
            .map(Self::Winning)
            .chain([Self::Defending])
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle.task {
            Task::Win => Self::Winning(puzzle.theme),
            Task::Defend => Self::Defending,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Winning(theme) => theme.name(),
            Self::Defending => Task::Defend.name(),
        }
    }

    /// Whether `puzzle` is practice in it for a player of `rule`. Only renju has traps.
    pub fn covers(self, puzzle: &Puzzle, rule: Rule) -> bool {
        Self::of(puzzle) == self && (puzzle.rule == rule || self == Self::Winning(Theme::Trap))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Rated,
    Practice(Topic),
    Daily,
    Linked(PuzzleId),
    Mistakes,
    /// An index into [`LESSONS`], or else the first lesson not done.
    Lessons(Option<usize>),
    /// The query names something that does not exist.
    Unknown,
}

/// Where the exercise on the board came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Set(Box<Puzzle>),
    Mistake(u32),
    Lesson { index: usize, step: usize },
}

impl Course {
    pub fn read(query: &Query) -> Self {
        let known = if let Some(id) = query.get("id") {
            PuzzleId::parse(id).map(Self::Linked)
        } else if let Some(name) = query.get("lesson") {
            LESSONS
                .iter()
                .position(|lesson| lesson.name == name)
                .map(|index| Self::Lessons(Some(index)))
        } else if let Some(name) = query.get("theme") {
            Topic::all()
                .find(|topic| topic.name() == name)
                .map(Self::Practice)
        } else {
            match query.get("mode") {
                None => Some(Self::Rated),
                Some("daily") => Some(Self::Daily),
                Some("mistakes") => Some(Self::Mistakes),
                Some("lessons") => Some(Self::Lessons(None)),
                Some(_) => None,
            }
        };
        known.unwrap_or(Self::Unknown)
    }

    pub fn route(self) -> String {
        match self {
            Self::Rated | Self::Unknown => "/puzzles".into(),
            Self::Practice(topic) => format!("/puzzles?theme={}", topic.name()),
            Self::Daily => "/puzzles?mode=daily".into(),
            Self::Linked(id) => format!("/puzzles?id={id}"),
            Self::Mistakes => "/puzzles?mode=mistakes".into(),
            Self::Lessons(None) => "/puzzles?mode=lessons".into(),
            Self::Lessons(Some(index)) => format!("/puzzles?lesson={}", LESSONS[index].name),
        }
    }

    pub fn needs_set(self) -> bool {
        !matches!(self, Self::Mistakes | Self::Lessons(_) | Self::Unknown)
    }

    /// The next exercise. It depends on the arguments alone, so a reload keeps the puzzle.
    pub fn deal(
        self,
        set: &[Puzzle],
        progress: &Progress,
        today: Day,
    ) -> Option<(Source, Attempt)> {
        let rule = progress.rule();
        let puzzle = match self {
            Self::Rated => nearest(set, progress, &|puzzle| puzzle.rule == rule),
            Self::Practice(topic) => nearest(set, progress, &|puzzle| topic.covers(puzzle, rule)),
            Self::Daily => daily(set, today),
            Self::Linked(id) => set.iter().find(|puzzle| puzzle.id == id),
            Self::Mistakes => {
                return progress.due_mistakes(today).find_map(|mistake| {
                    let solution = Move::parse_list(&mistake.solution).ok()?;
                    let attempt = Attempt::new(
                        mistake.game.parse().ok()?,
                        Demand::Play(mistake.task),
                        solution,
                    );
                    Some((Source::Mistake(mistake.id), attempt))
                });
            }
            Self::Lessons(index) => {
                let not_done = || LESSONS.iter().position(|lesson| !lesson.is_done(progress));
                return lesson_step(index.or_else(not_done).unwrap_or(0), 0);
            }
            Self::Unknown => None,
        }?;
        let mut attempt = Attempt::new(
            puzzle.game()?,
            Demand::Play(puzzle.task),
            puzzle.solution.clone(),
        );
        attempt.threat = (puzzle.task == Task::Defend).then_some(puzzle.theme);
        Some((Source::Set(Box::new(puzzle.clone())), attempt))
    }
}

pub(super) fn lesson_step(index: usize, step: usize) -> Option<(Source, Attempt)> {
    let attempt = LESSONS.get(index)?.steps.get(step)?.attempt()?;
    Some((Source::Lesson { index, step }, attempt))
}

/// A new puzzle near the player's rating; when none is left, the one met longest ago. Ids are
/// hashes, so taking the least shuffles the puzzles.
fn nearest<'a>(
    set: &'a [Puzzle],
    progress: &Progress,
    fits: &dyn Fn(&Puzzle) -> bool,
) -> Option<&'a Puzzle> {
    let wanted = progress.rating.saturating_sub(HEAD_START);
    set.iter()
        .filter(|puzzle| fits(puzzle))
        .min_by_key(|puzzle| {
            let met = progress.met.iter().position(|&id| id == puzzle.id.0);
            (
                met,
                puzzle.rating.abs_diff(wanted).max(NEAR_ENOUGH),
                puzzle.id.0 % u32::from(u16::MAX),
            )
        })
}

/// The files' order never changes, so the puzzles take turns without repeating.
fn daily(set: &[Puzzle], Day(day): Day) -> Option<&Puzzle> {
    let suits = |puzzle: &&Puzzle| {
        (puzzle.rule, puzzle.task) == (Rule::Freestyle, Task::Win)
            && DAILY_RATINGS.contains(&puzzle.rating)
    };
    let turn = (day as usize).checked_rem(set.iter().filter(suits).count())?;
    set.iter().filter(suits).nth(turn)
}
