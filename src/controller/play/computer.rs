//! The computer's part in a game: its turns and its hints.

use gloo_timers::callback::Timeout;
use inarow_game::Step;
use inarow_protocol::engine::{Answer, Job, JobId};
use leptos::prelude::*;

use super::{Play, Remark};
use crate::{
    components::{Action, Topic},
    platform::{engine::Reply, now_ms},
    reactive::effect,
    text::{common, play as words},
};

/// The computer's stone waits this long after the person's, so that the eye can follow.
const SHORTEST_REPLY_MS: f64 = 350.0;
const ENGINE_DOWN: Topic = Topic("engine");

/// The question that the engine is working on. Dropping it drops a reply that is waiting to land.
#[derive(Default)]
pub(super) struct Question {
    job: Option<JobId>,
    delayed_reply: Option<Timeout>,
}

impl Play {
    /// Asks for a move whenever it is the computer's turn, and withdraws any question when the
    /// game changes or the page closes.
    pub(super) fn run_computer(self) {
        let turn = Memo::new(move |_| {
            self.session
                .with(|session| (session.id(), session.game().clone(), session.players()))
        });
        effect(move || {
            let computer = turn.with(|(_, _, players)| players.computer);
            if computer {
                self.engine.warm_up();
            }
            untrack(|| self.take_turn());
        });
        on_cleanup(move || self.withdraw());
    }

    pub fn hint(self) {
        self.aim.clear();
        self.ask(Job::Hint, Self::hint, move |step| {
            self.remark.set(Some(Remark::Hint(step)))
        });
        self.remark
            .update(|remark| _ = remark.get_or_insert(Remark::SeekingHint));
    }

    /// Gets the computer's step, if it is due.
    pub fn take_turn(self) {
        self.withdraw();
        if !self.computer_is_due.get_untracked() {
            return;
        }
        let level = self.players.get_untracked().level;
        let think_ms = u32::from(self.preferences.get().think_seconds) * 1000;
        let (asked_at, asked_about) = (now_ms(), self.game.get_untracked());
        self.ask(
            Job::Play { level, think_ms },
            Self::take_turn,
            move |step| {
                let waited = (now_ms() - asked_at).clamp(0.0, SHORTEST_REPLY_MS);
                let asked_about = asked_about.clone();
                let reply = Timeout::new((SHORTEST_REPLY_MS - waited) as u32, move || {
                    self.session.catch_up();
                    if self.game.get_untracked() == asked_about && self.advance(step).is_err() {
                        self.report_engine_down(Self::take_turn);
                    }
                });
                self.question.write_value().delayed_reply = Some(reply);
            },
        );
    }

    fn ask(self, job: Job, retry: fn(Self), answered: impl Fn(Step) + 'static) {
        self.withdraw();
        let id = self
            .engine
            .decide(self.game.get_untracked(), job, move |reply| match reply {
                Reply::Answer(Answer::Move(play)) => answered(Step::Move(play)),
                Reply::Answer(Answer::Choice(choice)) => answered(Step::Choice(choice)),
                _ => self.report_engine_down(retry),
            });
        self.question.write_value().job = Some(id);
    }

    fn withdraw(self) {
        let question = self.question.try_update_value(std::mem::take);
        if let Some(job) = question.and_then(|question| question.job) {
            self.engine.cancel(job);
        }
        self.remark.try_set(None);
        self.notices.dismiss(ENGINE_DOWN);
    }

    fn report_engine_down(self, retry: fn(Self)) {
        self.remark.set(Some(Remark::EngineDown));
        let retry = Action::new(common::retry(), move || retry(self));
        self.notices
            .show(ENGINE_DOWN, words::engine_down().into(), Some(retry));
    }
}
