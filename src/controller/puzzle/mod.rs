//! The puzzles page's state: it deals exercises, has moves judged, and keeps the score.

mod attempt;
mod course;
mod lessons;
mod progress;

use inarow_game::{Choice, Game, GameKind, MoveError, Rules};
use inarow_protocol::{
    engine::{Answer, Effort, Job, JobId},
    puzzle::{Puzzle, RULES},
};
use leptos::{prelude::*, task::spawn_local};

pub use self::{
    attempt::{Attempt, Credit, Demand, Doubt, Hint, Stage},
    course::{Course, Source, Topic},
    lessons::{LESSONS, Lesson, LessonStep},
    progress::{Day, Mistake, Progress},
};
use super::{aim::Aim, saved::Saved, settings::Preferences};
use crate::{
    components::Press,
    platform::{
        assets,
        engine::{Engine, Reply},
        feedback::Cue,
    },
    reactive::effect,
};

/// A first look at a move off the prepared line. The nodes make it the same on every device.
const QUICK: Effort = Effort {
    think_ms: 4_000,
    nodes: Some(360_000),
};
const DEEP: Effort = Effort {
    think_ms: 12_000,
    nodes: Some(9_000_000),
};

/// Why there is no exercise on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Loading,
    LoadFailed,
    NoSuchPuzzle,
    NoMistakeDue,
}

/// What an exercise did to the progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scored {
    Rating(i32),
    /// The days until the mistake comes back; nothing if it is learnt.
    Returns(Option<u32>),
}

#[derive(Clone, Copy)]
pub struct Trainer {
    pub course: Memo<Course>,
    pub gap: ReadSignal<Option<Gap>>,
    pub source: ReadSignal<Source>,
    pub attempt: ReadSignal<Attempt>,
    pub scored: ReadSignal<Option<Scored>>,
    /// Both files' puzzles, once they are loaded.
    pub set: ReadSignal<Vec<Puzzle>>,
    pub aim: Aim,
    progress: Saved<Progress>,
    write: Writers,
    job: StoredValue<Option<JobId>>,
    engine: Engine,
    preferences: Preferences,
}

#[derive(Clone, Copy)]
struct Writers {
    gap: WriteSignal<Option<Gap>>,
    source: WriteSignal<Source>,
    attempt: WriteSignal<Attempt>,
    scored: WriteSignal<Option<Scored>>,
    set: WriteSignal<Vec<Puzzle>>,
}

impl Trainer {
    pub fn open(course: Memo<Course>) -> Self {
        let empty_board = Game::new(Rules::usual(GameKind::Gomoku));
        let (attempt, write_attempt) =
            signal(Attempt::new(empty_board, Demand::LayOut, Vec::new()));
        let (gap, write_gap) = signal(Some(Gap::Loading));
        let (source, write_source) = signal(Source::Mistake(0));
        let (scored, write_scored) = signal(None);
        let (set, write_set) = signal(Vec::new());
        let trainer = Self {
            course,
            gap,
            source,
            attempt,
            scored,
            set,
            aim: Aim::new(Memo::new(move |_| attempt.read().game.clone()).into()),
            progress: Progress::open(),
            write: Writers {
                gap: write_gap,
                source: write_source,
                attempt: write_attempt,
                scored: write_scored,
                set: write_set,
            },
            job: StoredValue::new(None),
            engine: Engine::expect(),
            preferences: Preferences::expect(),
        };
        trainer.engine.warm_up();
        effect(move || {
            course.with(|_| ());
            untrack(|| trainer.deal());
        });
        on_cleanup(move || trainer.stop_judging());
        trainer
    }

    /// Reads the progress, and tracks it.
    pub fn progress<R>(self, read: impl FnOnce(&Progress) -> R) -> R {
        self.progress.with(read)
    }

    /// Puts the course's next exercise on the board, fetching the puzzles first if need be.
    pub fn deal(self) {
        let course = self.course.get();
        if course.needs_set() && self.set.read().is_empty() {
            self.write.gap.set(Some(Gap::Loading));
            return spawn_local(self.load_set());
        }
        match self.progress(|progress| course.deal(&self.set.read(), progress, Day::today())) {
            Some(exercise) => self.begin(exercise),
            None if course == Course::Mistakes => self.write.gap.set(Some(Gap::NoMistakeDue)),
            None => self.write.gap.set(Some(Gap::NoSuchPuzzle)),
        }
    }

    /// Moves on, solved or not. Returns the course to go to, if this one has nothing more.
    pub fn next(self) -> Option<Course> {
        match self.source.get() {
            Source::Lesson { index, step } => match course::lesson_step(index, step + 1) {
                Some(exercise) => self.begin(exercise),
                None if index + 1 < LESSONS.len() => return Some(Course::Lessons(Some(index + 1))),
                None => return Some(Course::Rated),
            },
            Source::Set(_) if matches!(self.course.get(), Course::Daily | Course::Linked(_)) => {
                return Some(Course::Rated);
            }
            Source::Set(puzzle) => {
                self.change_progress(&|progress| _ = progress.meet(puzzle.id));
                self.deal();
            }
            Source::Mistake(_) => {
                self.score(Credit::None);
                self.deal();
            }
        }
        None
    }

    pub fn press(self, press: Press) {
        let Attempt {
            stage,
            demand,
            game,
            ..
        } = self.attempt.get();
        match stage {
            Stage::Asking => {}
            Stage::Wrong(..) | Stage::Undecided(..) => return self.try_again(),
            Stage::Judging(_) | Stage::WrongColour | Stage::Solved => return,
        }
        if let Some(point) = self.aim.press(press) {
            self.preferences.cue(Cue::Stone);
            self.change(&|attempt| attempt.play(point.into()));
            self.judge(QUICK);
        } else if demand == Demand::TouchFoul
            && matches!(game.check(press.point.into()), Err(MoveError::Forbidden(_)))
        {
            // Not through `change`, which would clear the lines that show the foul.
            self.write
                .attempt
                .update(|attempt| attempt.stage = Stage::Solved);
            self.take_stock();
        }
    }

    pub fn choose(self, choice: Choice) {
        self.change(&|attempt| attempt.choose(choice));
    }

    pub fn hint(self) {
        self.change(&Attempt::give_hint);
    }

    /// Takes back the move on trial.
    pub fn try_again(self) {
        self.change(&|attempt| attempt.stage = Stage::Asking);
    }

    pub fn restart(self) {
        self.change(&Attempt::restart);
    }

    /// Gives an undecided move a much longer look.
    pub fn look_deeper(self) {
        if let Stage::Undecided(play, _) = self.attempt.get().stage {
            self.change(&|attempt| attempt.stage = Stage::Judging(play));
            self.judge(DEEP);
        }
    }

    pub fn prefer_renju(self, renju: bool) {
        self.change_progress(&|progress| progress.renju = renju);
        if matches!(self.course.get(), Course::Rated | Course::Practice(_)) {
            self.deal();
        }
    }

    /// Whether to offer the lessons. It is true once at most.
    pub fn take_lesson_offer(self) -> bool {
        let is_new = self.progress(|progress| !progress.lessons_offered);
        self.change_progress(&|progress| progress.lessons_offered = true);
        is_new
    }

    async fn load_set(self) {
        let mut set = Some(Vec::new());
        for rule in RULES {
            let text = assets::text(&format!("puzzles/{}.tsv", rule.name())).await;
            let puzzles = text
                .and_then(|text| Puzzle::read_all(&text).ok())
                .filter(|all| !all.is_empty());
            set = set.zip(puzzles).map(|(mut set, more)| {
                set.extend(more);
                set
            });
        }
        // The visitor may have left the page, or gone on to a lesson.
        let waiting = self.gap.try_get_untracked() == Some(Some(Gap::Loading));
        match set {
            Some(set) => _ = self.write.set.try_set(set),
            None if waiting => return self.write.gap.set(Some(Gap::LoadFailed)),
            None => {}
        }
        if waiting {
            untrack(|| self.deal());
        }
    }

    fn begin(self, (source, attempt): (Source, Attempt)) {
        self.write.source.set(source);
        self.write.scored.set(None);
        self.write.gap.set(None);
        self.change(&|old| *old = attempt.clone());
    }

    fn change(self, change: &dyn Fn(&mut Attempt)) {
        self.stop_judging();
        self.aim.clear();
        self.write.attempt.update(change);
        self.take_stock();
    }

    fn change_progress(self, change: &dyn Fn(&mut Progress)) {
        self.progress.update(change);
    }

    /// A failure is scored at once, so that leaving does not undo it.
    fn take_stock(self) {
        let Attempt { stage, credit, .. } = self.attempt.get();
        if stage == Stage::Solved || credit == Credit::None {
            self.score(credit);
        }
        match (stage, self.source.get()) {
            (Stage::Wrong(..) | Stage::WrongColour, _) => {
                return self.preferences.cue(Cue::Refusal);
            }
            (Stage::Solved, Source::Set(puzzle)) => self
                .change_progress(&|progress| progress::include(&mut progress.solved, puzzle.id.0)),
            (Stage::Solved, Source::Lesson { index, step })
                if step + 1 == LESSONS[index].steps.len() =>
            {
                self.change_progress(&|progress| {
                    progress::include(&mut progress.lessons_done, LESSONS[index].name.into())
                });
            }
            (Stage::Solved, _) => {}
            _ => return,
        }
        self.preferences.cue(Cue::Win);
    }

    /// Counts the exercise, unless it has been counted.
    fn score(self, credit: Credit) {
        if self.scored.get().is_none() {
            self.write
                .scored
                .set(self.progress.update(|progress| match self.source.get() {
                    Source::Set(puzzle) => Some(Scored::Rating(progress.rate(
                        puzzle.id,
                        puzzle.rating,
                        credit,
                    ))),
                    Source::Mistake(id) => Some(Scored::Returns(progress.reschedule(
                        id,
                        credit,
                        Day::today(),
                    ))),
                    Source::Lesson { .. } => None,
                }));
        }
    }

    fn judge(self, effort: Effort) {
        let Attempt {
            stage: Stage::Judging(play),
            demand: Demand::Play(task),
            game,
            ..
        } = self.attempt.get()
        else {
            return;
        };
        let reply = move |reply| {
            untrack(|| match reply {
                Reply::Progress(_) => {}
                Reply::Answer(Answer::Judgement(judgement)) => {
                    self.change(&|attempt| attempt.settle(judgement.clone()))
                }
                Reply::Answer(_) | Reply::Unavailable => {
                    self.change(&|attempt| attempt.stage = Stage::Undecided(play, Doubt::NoEngine))
                }
            });
        };
        self.job.set_value(Some(self.engine.run(
            game,
            Job::Judge { play, task, effort },
            reply,
        )));
    }

    fn stop_judging(self) {
        if let Some(id) = self.job.try_update_value(Option::take).flatten() {
            self.engine.cancel(id);
        }
    }
}
