//! The client of the engine's worker: one job at a time, with stale answers dropped.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use inarow_game::Game;
use inarow_protocol::engine::{Answer, FromWorker, Job, JobId, Request, ToWorker};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::{host, random};

/// A worker that says nothing for this long, beyond its job's think time, is taken for dead.
/// Phones freeze and kill the workers of a page in the background without any event.
const SILENCE_MS: u32 = 12_000;

/// What comes back from a job.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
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
    reply: Rc<dyn Fn(Reply)>,
    watchdog: Option<Timeout>,
    restarted: bool,
}

impl Engine {
    pub fn provide() {
        provide_context(Self(StoredValue::new_local(Client::default())));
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
        self.start(game, job, Rc::new(reply))
    }

    /// Stops the job, if it is still the one running.
    pub fn cancel(self, id: JobId) {
        self.with(|client| {
            if client.job.take_if(|job| job.request.id == id).is_some() {
                client.send(&ToWorker::Cancel);
            }
        });
    }

    fn start(self, game: Game, job: Job, reply: Rc<dyn Fn(Reply)>) -> JobId {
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
            match text.and_then(|text| serde_json::from_str(&text).ok()) {
                Some(message) => self.receive(message),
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

    fn receive(self, message: FromWorker) {
        match message {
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
            _ => 0,
        };
        Timeout::new(SILENCE_MS.saturating_add(think_ms), move || {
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
