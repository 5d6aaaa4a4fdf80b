//! The engine's Web Worker: reads the page's messages, and runs one job at a time. Internal.

mod jobs;
mod weights;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use inarow_engine::{Engine, Host};
use inarow_protocol::engine::{FromWorker, Request, ToWorker};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, Performance};

use crate::weights::Weights;

/// How long a job runs before the worker reads its messages.
const SLICE: Duration = Duration::from_millis(12);

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    clock: Performance,
    /// A message to oneself yields to the event loop without a timer's minimum delay.
    loopback: MessageChannel,
    slice_end: Cell<Duration>,
    /// Absent while a job has them.
    engine: Cell<Option<(Engine, Weights)>>,
    waiting: RefCell<Option<Box<Request>>>,
    /// Whether the running job has been cancelled or replaced.
    stopped: Cell<bool>,
}

impl Host for Worker {
    fn now(&self) -> Duration {
        Duration::from_micros((self.clock.now() * 1000.0) as u64)
    }

    fn is_stopped(&self) -> bool {
        self.stopped.get()
    }

    async fn pause(&self) {
        if self.now() < self.slice_end.get() {
            return;
        }
        let echo =
            Promise::new(&mut |resolve, _| self.loopback.port1().set_onmessage(Some(&resolve)));
        if self.loopback.port2().post_message(&JsValue::NULL).is_ok() {
            // The promise is never rejected.
            _ = JsFuture::from(echo).await;
        }
        self.slice_end.set(self.now() + SLICE);
    }
}

impl Worker {
    fn send(&self, message: &FromWorker) {
        let text = serde_json::to_string(message).unwrap_throw();
        self.scope.post_message(&text.into()).unwrap_throw();
    }

    fn receive(self: &Rc<Self>, text: &str) {
        self.stopped.set(true);
        self.waiting.replace(match jobs::read(text) {
            Ok(ToWorker::Run(request)) => Some(request),
            Ok(ToWorker::Cancel) => None,
            Err(refusal) => {
                self.send(&refusal);
                None
            }
        });
        if let Some((engine, weights)) = self.engine.take() {
            spawn_local(self.clone().work(engine, weights));
        }
    }

    /// Runs jobs until none waits. An idle worker has no timer and no task.
    async fn work(self: Rc<Self>, mut engine: Engine, mut weights: Weights) {
        while let Some(request) = self.waiting.take() {
            self.stopped.set(false);
            let send = |message| {
                if !self.is_stopped() {
                    self.send(&message);
                }
            };
            if jobs::wants_network(&request)
                && let Some(news) = weights.supply(&mut engine, &*self).await
            {
                self.send(&news);
            }
            let progress = |so_far| send(FromWorker::Progress(request.id, so_far));
            let answer = jobs::run(&mut engine, &request, &*self, progress).await;
            send(FromWorker::Answer(request.id, answer));
        }
        self.engine.set(Some((engine, weights)));
    }
}

/// Starts listening to the page.
pub fn start() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let worker = Rc::new(Worker {
        clock: scope.performance().unwrap_throw(),
        scope,
        loopback: MessageChannel::new().unwrap_throw(),
        slice_end: Cell::default(),
        engine: Cell::new(Some(Default::default())),
        waiting: RefCell::default(),
        stopped: Cell::default(),
    });
    let listener = Closure::<dyn Fn(MessageEvent)>::new({
        let worker = worker.clone();
        move |event: MessageEvent| worker.receive(&event.data().as_string().unwrap_or_default())
    });
    worker
        .scope
        .set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    worker.send(&FromWorker::Ready);
}
