//! A game under review: the engine's findings, and where the player is in them.

use gloo_timers::future::TimeoutFuture;
use inarow_game::{Game, Match, Move, Point, Seat, Seating, Step, puzzle};
use inarow_protocol::{
    engine::{Answer, Effort, Job},
    review::{CLOSE_LOOK_NODES, Moment, Review},
};
use leptos::prelude::*;

use super::{aim::Aim, game::GameState, preferences::Preferences, saved::Saved};
use crate::{
    model::{
        puzzle::Progress,
        review::{Findings, Highlight, ReviewMode, SecondTry, Success},
        scene::{Mark, Press, Scene},
    },
    platform::{
        calendar,
        engine::{Engine, EngineDown},
        feedback::Cue,
        task::Task,
    },
    route::Route,
};

/// The pause between the moves of a line that plays itself out.
const PLAY_OUT_MS: u32 = 700;
/// Judging is limited by nodes. This only ends it on a device that is far too slow.
const LONGEST_JUDGEMENT_MS: u32 = 20_000;

#[derive(Clone, Copy)]
pub struct ReviewState {
    pub findings: Memo<Findings>,
    pub highlight: Memo<Option<Highlight>>,
    /// How many of the game's moves are on the board while browsing.
    pub at: Memo<usize>,
    pub mode: Memo<ReviewMode>,
    /// The moment that the player is looking at.
    pub moment: Memo<Option<Moment>>,
    /// The game as the board shows it.
    pub shown: GameState,
    pub aim: Aim,
    review: RwSignal<Review>,
    /// Where the player has gone. Until they go anywhere, the board follows the findings.
    chosen: RwSignal<Option<(usize, ReviewMode)>>,
    /// The moments, by their `ply`, that the player has left since they last saw the summary.
    seen: RwSignal<Vec<usize>>,
    is_engine_down: RwSignal<bool>,
    reviewing: Task,
    judging: Task,
    engine: Engine,
    preferences: Preferences,
    progress: Saved<Progress>,
}

impl ReviewState {
    /// Starts the review. It is cancelled when the page goes.
    pub fn open(played: Match) -> Self {
        let review = RwSignal::new(Review::default());
        let chosen = RwSignal::new(None::<(usize, ReviewMode)>);
        let findings = Memo::new(move |_| Findings::new(played.clone(), review.get()));
        let at = Memo::new(move |_| match (&*chosen.read(), findings.read()) {
            (Some((at, _)), _) => *at,
            (None, findings) => findings
                .key_moment()
                .map_or(findings.length(), |key| key.ply + 1),
        });
        let chosen_mode = move || chosen.get().map_or(ReviewMode::Browsing, |(_, mode)| mode);
        let moment = Memo::new(move |_| {
            let findings = findings.read();
            let here = findings
                .moments
                .iter()
                .find(|moment| moment.ply + 1 == at.get());
            here.filter(|_| chosen_mode() != ReviewMode::Summary)
                .cloned()
        });
        let mode = Memo::new(move |_| {
            let findings = findings.read();
            let is_at_end = at.get() == findings.length() && moment.read().is_none();
            match is_at_end && findings.is_complete() {
                true => ReviewMode::Summary,
                false => chosen_mode(),
            }
        });
        let shown = Memo::new(move |_| {
            let (ply, line) = mode.read().board(at.get());
            let mut game = findings.read().played.game.stage(ply);
            // The engine's lines are legal.
            _ = line.into_iter().try_for_each(|play| game.play(play));
            game
        });
        let state = Self {
            findings,
            highlight: Memo::new(move |_| findings.read().highlight()),
            at,
            mode,
            moment,
            shown: GameState::new(shown),
            aim: Aim::new(shown),
            review,
            chosen,
            seen: RwSignal::default(),
            is_engine_down: RwSignal::new(false),
            reviewing: Task::default(),
            judging: Task::default(),
            engine: Engine::expect(),
            preferences: Preferences::expect(),
            progress: Saved::open(Progress::NAME, Progress::default),
        };
        state.resume();
        state
    }

    pub fn is_engine_down(self) -> bool {
        self.is_engine_down.get()
    }

    /// Gives the engine whatever work is left: the review, and then any move on trial.
    pub fn resume(self) {
        self.is_engine_down.set(false);
        self.reviewing.run(async move {
            match self.finish_review().await {
                Ok(()) => self.judge(),
                Err(EngineDown) => self.is_engine_down.set(true),
            }
        });
    }

    pub fn scene(self) -> Scene {
        let (game, mode) = (self.shown.game.read(), self.mode.get());
        let (from, line) = mode.board(self.at.get());
        let mut scene = self.shown.scene();
        if line.len() > 1 || matches!(mode, ReviewMode::Showing(..)) {
            scene.marks = Mark::numbers(&game, from).collect();
        }
        if let Some(moment) = &*self.moment.read() {
            scene
                .marks
                .extend(mode.marks(moment, &self.findings.read().played.game));
        }
        if mode == ReviewMode::Summary
            && let Some(highlight) = &*self.highlight.read()
        {
            scene.marks.extend(highlight.marks());
        }
        scene.placing.take_if(|_| mode != ReviewMode::Trying);
        self.aim.draw(&mut scene);
        scene
    }

    /// Shows the game after `at` moves.
    pub fn go_to(self, at: usize) {
        let length = self.findings.read().length();
        self.enter(at.min(length), ReviewMode::Browsing);
    }

    /// Goes one move on or back, in the line on show or else in the game.
    pub fn step(self, by: isize) {
        match self.mode.get() {
            ReviewMode::Browsing | ReviewMode::Summary => {
                self.go_to(self.at.get().saturating_add_signed(by))
            }
            ReviewMode::Showing(purpose, playback) => {
                self.enter(
                    self.at.get(),
                    ReviewMode::Showing(purpose, playback.stepped(by)),
                );
            }
            _ => {}
        }
    }

    /// Where the next moment that the player has not seen is, going round to the first.
    pub fn next_moment(self) -> Option<usize> {
        let (at, findings, seen) = (self.at.get(), self.findings.read(), self.seen.read());
        let unseen = findings
            .moments
            .iter()
            .filter(|moment| !seen.contains(&moment.ply));
        let places = unseen
            .map(|moment| moment.ply + 1)
            .filter(|&place| place != at);
        places.min_by_key(|&place| (place < at, place))
    }

    /// Goes to the next moment or, after the last, to the summary.
    pub fn go_on(self) {
        let (here, length) = (self.moment.get(), self.findings.read().length());
        if let Some(place) = self.next_moment() {
            self.seen.write().extend(here.map(|moment| moment.ply));
            self.go_to(place);
        } else {
            self.seen.write().clear();
            self.enter(length, ReviewMode::Summary);
        }
    }

    /// Steps through what was wrong with the move or, during a second try, through the answer.
    pub fn show(self) {
        if let Some(moment) = self.moment.get() {
            let asks_why = self.mode.get() == ReviewMode::Browsing;
            self.enter(self.at.get(), ReviewMode::showing(&moment, asks_why));
        }
    }

    pub fn try_again(self) {
        self.enter(self.at.get(), ReviewMode::Trying);
    }

    pub fn press(self, press: Press) {
        match self.mode.get() {
            ReviewMode::Trying => {
                if let Some(play) = self.aim.press(press).and_then(Step::played) {
                    self.preferences.cue(Cue::Stone);
                    self.enter(self.at.get(), ReviewMode::Judging(play));
                    self.judge();
                }
            }
            ReviewMode::Browsing | ReviewMode::Summary => self.go_to_stone(press.point),
            _ => {}
        }
    }

    /// A game that starts from the board. During a second try, it starts after a move that
    /// succeeded, and otherwise before the move.
    pub fn play_from_here(self) -> Route {
        let (played, mode) = (self.findings.read().played.clone(), self.mode.get());
        let (mut game, own) = match mode.is_second_try() {
            true => (played.game.stage(self.at.get().saturating_sub(1)), None),
            false => (self.shown.game.get(), played.own_colour()),
        };
        let seat = game.seat_of(own.unwrap_or(game.position().to_move()));
        if let ReviewMode::Judged(tried) = mode
            && tried.success == Success::Yes
            && game.play(tried.play).is_ok()
            && game.outcome().is_some()
        {
            // Nothing would be left to play.
            game.undo();
        }
        against_same_level(game, seat, played.seating)
    }

    /// A new game under the same rules, with the same players if they are at this device.
    pub fn play_again(self) -> Route {
        let Match { game, seating } = self.findings.read().played.clone();
        let game = game.restarted();
        match seating {
            Seating::TwoPeople => Route::Play(Match { game, seating }),
            _ => against_same_level(game, seating.own_seat().unwrap_or(Seat::Opener), seating),
        }
    }

    fn enter(self, at: usize, mode: ReviewMode) {
        self.judging.cancel();
        self.chosen.set(Some((at, mode)));
    }

    fn go_to_stone(self, point: Point) {
        let game = self.shown.game.get();
        if let Some(ply) = game
            .moves()
            .iter()
            .position(|&play| play == Move::Place(point))
        {
            self.go_to(ply + 1);
        }
    }

    async fn finish_review(self) -> Result<(), EngineDown> {
        let findings = self.findings.get_untracked();
        if findings.is_complete() {
            return Ok(());
        }
        let take = move |answer| {
            if let Answer::Review(review) = answer {
                self.review.set(review);
            }
        };
        take(
            self.engine
                .ask_with_progress(findings.played.game, Job::Review, &take)
                .await?,
        );
        let findings = self.findings.get_untracked();
        self.progress.update(|progress| {
            for mistake in findings.own_mistakes(calendar::today()) {
                progress.remember(mistake);
            }
        });
        Ok(())
    }

    /// Judges the move on trial and plays out what follows from it. The worker runs one job at a
    /// time, so this waits for the end of the review.
    fn judge(self) {
        let (mode, moment) = (self.mode.get_untracked(), self.moment.get_untracked());
        let findings = self.findings.read_untracked();
        let (ReviewMode::Judging(play), Some(moment), true) =
            (mode, moment, findings.is_complete())
        else {
            return;
        };
        let game = findings.played.game.stage(moment.ply);
        self.judging.run(async move {
            let Ok(mut tried) = second_try(self.engine, game, &moment, play).await else {
                return self.is_engine_down.set(true);
            };
            loop {
                self.chosen
                    .set(Some((moment.ply + 1, ReviewMode::Judged(tried.clone()))));
                if tried.playback.is_over() {
                    break;
                }
                TimeoutFuture::new(PLAY_OUT_MS).await;
                tried.playback = tried.playback.stepped(1);
            }
        });
    }
}

/// What comes of `play` in `game`, which stands just before `moment`.
async fn second_try(
    engine: Engine,
    game: Game,
    moment: &Moment,
    play: Move,
) -> Result<SecondTry, EngineDown> {
    let (position, task) = (game.position().clone(), moment.task());
    if let Some(known) = SecondTry::already_known(moment, &position, play) {
        return Ok(known);
    }
    // The judge gets one close look for each search or proof that it may make.
    let looks = if task == puzzle::Objective::Defend {
        2
    } else {
        3
    };
    let effort = Effort {
        think_ms: LONGEST_JUDGEMENT_MS,
        nodes: Some(looks * CLOSE_LOOK_NODES),
    };
    match engine.ask(game, Job::Judge { play, task, effort }).await? {
        Answer::Judgement(judgement) => Ok(SecondTry::new(moment, &position, play, judgement)),
        _ => Err(EngineDown),
    }
}

/// A play page for `game`, against the level in `seating` or else the visitor's usual opponent.
fn against_same_level(game: Game, seat: Seat, seating: Seating) -> Route {
    match seating.level() {
        Some(level) => Route::Play(Match {
            game,
            seating: Seating::Computer { level, seat },
        }),
        None => Route::PlayFrom { game, seat },
    }
}
