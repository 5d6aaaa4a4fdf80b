//! The client of the engine's worker: one job at a time, with stale answers dropped.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use inarow_game::{Choice, Game, Move};
use inarow_protocol::engine::{Answer, FromWorker, Job, JobId, Request, ToWorker};
use inarow_protocol::json;
use leptos::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{host, random};

/// A worker that says nothing for this long, beyond its job's think time, is taken for dead.
/// Phones freeze and kill the workers of a page in the background without any event.
const SILENCE_MS: u32 = 12_000;
/// Keeps the watchdog of an open-ended job within what a browser's timer can count.
const LONGEST_THINK_MS: u32 = 3_600_000;

type Decoder = fn(&str) -> Option<FromWorker>;

/// What comes back from a job.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// What the job has so far.
    Progress(Answer),
    /// The job's result; nothing follows it.
    Answer(Answer),
    /// The worker would not load, or died. The next job starts a new one.
    Unavailable,
}

/// The app's one engine. The worker starts when first needed.
#[derive(Clone, Copy)]
pub struct Engine(StoredValue<Client, LocalStorage>);

#[derive(Default)]
struct Client {
    worker: Option<Connection>,
    job: Option<Running>,
    last_id: JobId,
    network_is_missing: Option<Rc<dyn Fn(bool)>>,
}

struct Connection {
    worker: Worker,
    ready: bool,
    _listener: Closure<dyn Fn(Event)>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

struct Running {
    request: Request,
    decode: Decoder,
    reply: Rc<dyn Fn(Reply)>,
    watchdog: Option<Timeout>,
    restarted: bool,
}

impl Engine {
    /// `network_is_missing` hears when jobs have to do without the network, and when that ends.
    pub fn provide(network_is_missing: impl Fn(bool) + 'static) {
        provide_context(Self(StoredValue::new_local(Client {
            network_is_missing: Some(Rc::new(network_is_missing)),
            ..Client::default()
        })));
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Starts the worker ahead of its first job.
    pub fn warm_up(self) {
        self.with(|client| {
            if client.worker.is_none() {
                client.worker = self.connect();
            }
        });
    }

    /// Runs `job` in place of any other, whose `reply` is then never called again.
    pub fn run(self, game: Game, job: Job, reply: impl Fn(Reply) + 'static) -> JobId {
        self.start(
            game,
            job,
            |text| serde_json::from_str(text).ok(),
            Rc::new(reply),
        )
    }

    /// As [`run`](Self::run), for a job that answers with a move or a choice. The first module
    /// uses only this, and so carries no code to read any other answer.
    pub fn decide(self, game: Game, job: Job, reply: impl Fn(Reply) + 'static) -> JobId {
        self.start(game, job, decode_decision, Rc::new(reply))
    }

    /// Stops the job, if it is still the one running.
    pub fn cancel(self, id: JobId) {
        self.with(|client| {
            if client.job.take_if(|job| job.request.id == id).is_some() {
                client.send(&ToWorker::Cancel);
            }
        });
    }

    fn start(self, game: Game, job: Job, decode: Decoder, reply: Rc<dyn Fn(Reply)>) -> JobId {
        let id = self.with(|client| {
            let id = JobId(client.last_id.0.wrapping_add(1));
            client.last_id = id;
            let seed = random();
            client.job = Some(Running {
                request: Request {
                    id,
                    game,
                    seed,
                    job,
                },
                decode,
                reply,
                watchdog: None,
                restarted: false,
            });
            id
        });
        self.dispatch();
        id.unwrap_or_default()
    }

    /// Hands the job to the worker, starting one if need be.
    fn dispatch(self) {
        self.warm_up();
        let connected = self.with(|client| {
            if let Some(job) = &mut client.job {
                job.watchdog = Some(self.watchdog(&job.request.job));
                let message = ToWorker::Run(Box::new(job.request.clone()));
                client.send(&message);
            }
            client.worker.is_some()
        });
        if connected == Some(false) {
            self.fail();
        }
    }

    fn connect(self) -> Option<Connection> {
        let worker = Worker::new(&host::asset_url("engine.js")).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let text = event
                .dyn_ref::<MessageEvent>()
                .and_then(|event| event.data().as_string());
            match text {
                Some(text) => self.receive(&text),
                None => self.fail(),
            }
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Connection {
            worker,
            ready: false,
            _listener: listener,
        })
    }

    fn receive(self, text: &str) {
        let decode = self.with(|client| client.job.as_ref().map(|job| job.decode));
        // What the running job cannot read was meant for an earlier one.
        let Some(message) = decode.flatten().unwrap_or(decode_decision)(text) else {
            return;
        };
        match message {
            FromWorker::Progress(id, answer) => {
                let reply = self.with(|client| {
                    let job = client.job.as_mut().filter(|job| job.request.id == id)?;
                    job.watchdog = Some(self.watchdog(&job.request.job));
                    Some(job.reply.clone())
                });
                if let Some(reply) = reply.flatten() {
                    reply(Reply::Progress(answer));
                }
            }
            FromWorker::NoNetwork | FromWorker::NetworkArrived => {
                if let Some(tell) = self
                    .with(|client| client.network_is_missing.clone())
                    .flatten()
                {
                    tell(matches!(message, FromWorker::NoNetwork));
                }
            }
            FromWorker::Ready => {
                self.with(|client| client.worker.as_mut().map(|worker| worker.ready = true));
                self.dispatch();
            }
            FromWorker::Answer(id, answer) => {
                let done = self.with(|client| client.job.take_if(|job| job.request.id == id));
                if let Some(job) = done.flatten() {
                    (job.reply)(Reply::Answer(answer));
                }
            }
        }
    }

    fn watchdog(self, job: &Job) -> Timeout {
        let think_ms = match job {
            Job::Play { think_ms, .. } => *think_ms,
            Job::Analyse { effort, .. } | Job::Solve { effort, .. } | Job::Judge { effort, .. } => {
                effort.think_ms
            }
            _ => 0,
        };
        Timeout::new(SILENCE_MS + think_ms.min(LONGEST_THINK_MS), move || {
            let first_time = self.with(|client| {
                client.worker = None;
                let job = client.job.as_mut();
                job.is_some_and(|job| !std::mem::replace(&mut job.restarted, true))
            });
            if first_time == Some(true) {
                self.dispatch();
            } else {
                self.fail();
            }
        })
    }

    fn fail(self) {
        let job = self.with(|client| {
            client.worker = None;
            client.job.take()
        });
        if let Some(job) = job.flatten() {
            (job.reply)(Reply::Unavailable);
        }
    }

    /// Replies are called outside this borrow, since they may start the next job.
    fn with<T>(self, work: impl FnOnce(&mut Client) -> T) -> Option<T> {
        self.0.try_update_value(work)
    }
}

impl Client {
    /// A worker that is still loading gets the job when it says that it is ready.
    fn send(&self, message: &ToWorker) {
        if let Some(connection) = self.worker.as_ref().filter(|connection| connection.ready)
            && let Ok(text) = serde_json::to_string(message)
        {
            _ = connection.worker.post_message(&text.into());
        }
    }
}

/// Reads the part of [`FromWorker`] that a game needs.
fn decode_decision(text: &str) -> Option<FromWorker> {
    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Message {
        Ready,
        Answer(JobId, Decision),
        NoNetwork,
        NetworkArrived,
    }

    #[derive(Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Decision {
        Move(Move),
        Choice(Choice),
        Failed(String),
    }

    let (id, decision) = match json::parse(text)? {
        Message::Ready => return Some(FromWorker::Ready),
        Message::NoNetwork => return Some(FromWorker::NoNetwork),
        Message::NetworkArrived => return Some(FromWorker::NetworkArrived),
        Message::Answer(id, decision) => (id, decision),
    };
    let answer = match decision {
        Decision::Move(play) => Answer::Move(play),
        Decision::Choice(choice) => Answer::Choice(choice),
        Decision::Failed(reason) => Answer::Failed(reason),
    };
    Some(FromWorker::Answer(id, answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_decoder_agrees_with_the_protocol() {
        let answers = [
            Answer::Move(Move::Pass),
            Answer::Choice(Choice::AddTwo),
            Answer::Failed("why".into()),
        ];
        let answers = answers.map(|answer| FromWorker::Answer(JobId(7), answer));
        for message in answers.into_iter().chain([
            FromWorker::Ready,
            FromWorker::NoNetwork,
            FromWorker::NetworkArrived,
        ]) {
            assert_eq!(
                decode_decision(&serde_json::to_string(&message).unwrap()),
                Some(message)
            );
        }
    }
}
