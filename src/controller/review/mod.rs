//! A game under review: the engine's findings, and where the player is in them.

mod mode;
mod recorded;

use gloo_timers::callback::Timeout;
use inarow_game::{Game, Move, Player, Point};
use inarow_protocol::{
    engine::{Answer, Effort, Job, JobId},
    review::{CLOSE_LOOK_NODES, Mistake, Moment, Review, Task, stage},
};
use leptos::prelude::*;

pub use self::{
    mode::{Attempt, Lesson, Mode, Playback, Success},
    recorded::Recorded,
};
use super::{
    aim::Aim,
    play::{PlayLink, side_name},
    puzzle::{Day, Progress},
    settings::Preferences,
};
use crate::{
    components::Press,
    platform::{
        engine::{Engine, Reply},
        feedback::Cue,
    },
    reactive::effect,
};

/// Between the moves of a line that plays itself out.
const PLAY_OUT_MS: u32 = 700;
/// Judging is limited by nodes. This only ends it on a device that is far too slow.
const LONGEST_JUDGEMENT_MS: u32 = 20_000;

#[derive(Clone, Copy)]
pub struct Reviewing {
    pub link: StoredValue<PlayLink>,
    pub recorded: Option<Recorded>,
    pub review: ReadSignal<Review>,
    /// Against the computer, its own slips are left out.
    pub moments: Memo<Vec<Moment>>,
    /// How many of the game's moves are on the board while browsing.
    pub at: ReadSignal<usize>,
    /// The moment whose move is the last of those.
    pub moment: Memo<Option<Moment>>,
    pub mode: ReadSignal<Mode>,
    /// The game as the board shows it.
    pub shown: Memo<Game>,
    pub engine_down: ReadSignal<bool>,
    pub aim: Aim,
    set_review: WriteSignal<Review>,
    set_at: WriteSignal<usize>,
    set_mode: WriteSignal<Mode>,
    set_engine_down: WriteSignal<bool>,
    /// Until the player moves about, the board follows the findings.
    following: StoredValue<bool>,
    job: StoredValue<JobId>,
    engine: Engine,
    preferences: Preferences,
}

impl Reviewing {
    /// Starts the review. It is cancelled when the page goes.
    pub fn open(mut link: PlayLink, recorded: Option<Recorded>) -> Self {
        if let Some(recorded) = recorded {
            recorded.end(&mut link.game);
        }
        let (review, set_review) = signal(Review::default());
        let (at, set_at) = signal(link.game.moves().len());
        let (mode, set_mode) = signal(Mode::Browsing);
        let (engine_down, set_engine_down) = signal(false);
        let link = StoredValue::new(link);
        let moments = Memo::new(move |_| {
            let (mut moments, person) = (review.read().moments.clone(), link.with_value(person));
            moments.retain(|moment| {
                moment.kind == Mistake::Losing || person.is_none_or(|own| own == moment.player)
            });
            moments
        });
        let moment = Memo::new(move |_| {
            let mut moments = moments.get().into_iter();
            let at = at.get();
            moments.find(|moment| moment.ply + 1 == at)
        });
        let shown = Memo::new(move |_| {
            let (ply, line) = mode.read().board(at.get());
            let mut game = stage(&link.read_value().game, ply);
            // The engine's lines are legal.
            _ = line.into_iter().try_for_each(|play| game.play(play));
            game
        });
        let reviewing = Self {
            link,
            recorded,
            review,
            moments,
            at,
            moment,
            mode,
            shown,
            engine_down,
            aim: Aim::new(shown.into()),
            set_review,
            set_at,
            set_mode,
            set_engine_down,
            following: StoredValue::new(true),
            job: StoredValue::new(JobId::default()),
            engine: Engine::expect(),
            preferences: Preferences::expect(),
        };
        reviewing.start();
        reviewing.keep_mistakes_as_puzzles();
        reviewing.judge_attempts();
        reviewing.play_out_judgements();
        on_cleanup(move || {
            let job = reviewing.job.try_get_value();
            reviewing.engine.cancel(job.unwrap_or_default());
        });
        reviewing
    }

    /// The person's colour in a game against the computer.
    pub fn person(self) -> Option<Player> {
        self.link.with_value(person)
    }

    pub fn length(self) -> usize {
        self.link.read_value().game.moves().len()
    }

    pub fn is_complete(self) -> bool {
        self.review.read().percent == 100
    }

    /// Reviews the game, or does so again after the engine stopped.
    pub fn start(self) {
        self.set_engine_down.set(false);
        self.run(self.link.get_value().game, Job::Review, move |answer| {
            if let Answer::Review(review) = answer {
                self.set_review.set(review);
                self.follow_findings();
            }
        });
    }

    /// Shows the game after `at` moves.
    pub fn go_to(self, at: usize) {
        self.following.set_value(false);
        self.set_at.set(at.min(self.length()));
        self.set_mode.set(Mode::Browsing);
    }

    /// One move on or back, in the line on show or else in the game.
    pub fn step(self, by: isize) {
        match self.mode.get_untracked() {
            Mode::Browsing => self.go_to(self.at.get_untracked().saturating_add_signed(by)),
            Mode::Showing(lesson, playback) => {
                self.set_mode
                    .set(Mode::Showing(lesson, playback.stepped(by)));
            }
            _ => {}
        }
    }

    /// Where the next moment is, going round to the first. Nothing if there is no other.
    pub fn next_moment(self) -> Option<usize> {
        let (at, moments) = (self.at.get(), self.moments.read());
        let places = || moments.iter().map(|moment| moment.ply + 1);
        let next = places().find(|&place| place > at).or(places().next());
        next.filter(|&place| place != at)
    }

    /// Steps through what was wrong with the move or, during an attempt, through the answer.
    pub fn show(self) {
        if let Some(moment) = self.moment.get_untracked() {
            let browsing = *self.mode.read_untracked() == Mode::Browsing;
            self.following.set_value(false);
            self.set_mode.set(Mode::showing(&moment, browsing));
        }
    }

    pub fn try_again(self) {
        self.following.set_value(false);
        self.set_mode.set(Mode::Trying);
    }

    pub fn press(self, press: Press) {
        match self.mode.get_untracked() {
            Mode::Trying => {
                if let Some(point) = self.aim.press(press) {
                    self.preferences.cue(Cue::Stone);
                    self.set_mode.set(Mode::Judging(point.into()));
                }
            }
            Mode::Browsing => self.go_to_stone(press.point),
            _ => {}
        }
    }

    /// The route of a game that starts from the board. During an attempt, that is after a move
    /// that succeeded, and otherwise before the move.
    pub fn play_route(self) -> String {
        let (PlayLink { game, mut players }, mode) = (self.link.get_value(), self.mode.get());
        let (mut game, own) = match mode.is_attempt() {
            true => (stage(&game, self.at.get().saturating_sub(1)), None),
            false => (self.shown.get(), self.person()),
        };
        players.seat = game.seat_of(own.unwrap_or(game.position().to_move()));
        if let Mode::Judged(attempt) = mode
            && attempt.success == Success::Yes
            && game.play(attempt.play).is_ok()
            && game.outcome().is_some()
        {
            // Nothing would be left to play.
            game.undo();
        }
        match players.computer {
            true => PlayLink { game, players }.route(),
            // Against the visitor's usual opponent.
            false => {
                let (kind, side) = (game.rules().kind().name(), side_name(players.seat));
                format!("/{kind}?{game}&side={side}")
            }
        }
    }

    fn go_to_stone(self, point: Point) {
        let moves = self.shown.read_untracked().moves().to_vec();
        if let Some(ply) = moves.iter().position(|&play| play == Move::Place(point)) {
            self.go_to(ply + 1);
        }
    }

    /// Shows why the game was lost as soon as that is known, or else the first moment.
    fn follow_findings(self) {
        let first = untrack(|| {
            let moments = self.moments.read();
            let of_kind = |kind| moments.iter().find(|moment| moment.kind == kind);
            let losing = of_kind(Mistake::Losing);
            // A fall in chances tells a player less than a threat that they could have seen.
            let proved = losing.filter(|moment| moment.allowed.is_some());
            let reason = proved.or(of_kind(Mistake::Oversight)).or(losing);
            let first = moments.first().filter(|_| self.is_complete());
            reason.or(first).map(|moment| moment.ply)
        });
        if let Some(ply) = first.filter(|_| self.following.get_value()) {
            self.go_to(ply + 1);
        }
    }

    /// Only proved mistakes make fair puzzles, and the computer's are not the player's to learn.
    fn keep_mistakes_as_puzzles(self) {
        let progress = Progress::open();
        effect(move || {
            if !self.is_complete() {
                return;
            }
            let game = self.link.get_value().game;
            for moment in self.moments.get_untracked() {
                let proved = match moment.kind {
                    Mistake::Losing => moment.allowed.is_some(),
                    kind => kind == Mistake::MissedWin,
                };
                if proved && self.person().is_none_or(|own| own == moment.player) {
                    let (before, task) = (stage(&game, moment.ply), moment.task());
                    let solution = match task {
                        Task::Win => &moment.better[..],
                        Task::Defend => &moment.better[..moment.better.len().min(1)],
                    };
                    untrack(|| {
                        progress
                            .update(|known| known.remember(&before, task, solution, Day::today()))
                    });
                }
            }
        });
    }

    /// The worker runs one job at a time, so an attempt waits for the end of the review.
    fn judge_attempts(self) {
        effect(move || {
            let (Mode::Judging(play), true) = (self.mode.get(), self.is_complete()) else {
                return;
            };
            let Some(moment) = self.moment.get_untracked() else {
                return;
            };
            let game = stage(&self.link.read_value().game, moment.ply);
            let position = game.position().clone();
            if let Some(attempt) = Attempt::already_known(&moment, &position, play) {
                return self.set_mode.set(Mode::Judged(attempt));
            }
            let task = moment.task();
            // One close look for each search or proof that the judge may make.
            let looks = if task == Task::Defend { 2 } else { 3 };
            let effort = Effort {
                think_ms: LONGEST_JUDGEMENT_MS,
                nodes: Some(looks * CLOSE_LOOK_NODES),
            };
            self.run(game, Job::Judge { play, task, effort }, move |answer| {
                if let Answer::Judgement(judgement) = answer
                    && self.mode.get_untracked() == Mode::Judging(play)
                    && self.moment.read_untracked().as_ref() == Some(&moment)
                {
                    let attempt = Attempt::new(&moment, &position, play, judgement);
                    self.set_mode.set(Mode::Judged(attempt));
                }
            });
        });
    }

    fn play_out_judgements(self) {
        Effect::new(move |_earlier_timer: Option<Option<Timeout>>| {
            let Mode::Judged(mut attempt) = self.mode.get() else {
                return None;
            };
            (!attempt.playback.is_over()).then(|| {
                attempt.playback = attempt.playback.stepped(1);
                Timeout::new(PLAY_OUT_MS, move || {
                    self.set_mode.try_set(Mode::Judged(attempt));
                })
            })
        });
    }

    fn run(self, game: Game, job: Job, take: impl Fn(Answer) + 'static) {
        let id = self.engine.run(game, job, move |reply| match reply {
            Reply::Unavailable | Reply::Answer(Answer::Failed(_)) => {
                self.set_engine_down.set(true);
                self.set_mode.set(Mode::Browsing);
            }
            Reply::Progress(answer) | Reply::Answer(answer) => take(answer),
        });
        self.job.set_value(id);
    }
}

fn person(PlayLink { game, players }: &PlayLink) -> Option<Player> {
    players.computer.then(|| game.player_of(players.seat))
}
