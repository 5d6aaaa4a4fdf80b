//! What a search needs from the program that runs it, and the limits that it keeps to.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
    time::Duration,
};

/// A clock, and a chance to hear of a cancel. A browser's worker reads its messages only while
/// no code runs, so every long job is `async` and pauses about once a millisecond. Pausing never
/// changes a result.
pub trait Host {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Whether the job should end at once, with the best that it has.
    fn is_stopped(&self) -> bool {
        false
    }

    /// Lets other work run, if it is due.
    fn pause(&self) -> impl Future<Output = ()> {
        async {}
    }
}

/// The host of a native program that lets every job run to its limits.
#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Copy, Debug)]
pub struct Native;

#[cfg(not(target_arch = "wasm32"))]
impl Host for Native {
    fn now(&self) -> Duration {
        use std::{sync::LazyLock, time::Instant};
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// Runs a job whose host never really waits.
pub fn finish<T>(job: impl Future<Output = T>) -> T {
    let mut job = pin!(job);
    loop {
        if let Poll::Ready(result) = job.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// When a job ends: at whichever limit comes first, or else when the host stops it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// With this limit a search starts afresh, so its result depends on its arguments alone.
    /// Without it a search builds on the engine's earlier ones.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
}

impl Limits {
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            time: None,
        }
    }

    pub const fn time(time: Duration) -> Self {
        Self {
            nodes: None,
            time: Some(time),
        }
    }

    /// These limits, with the time cut to `longest`. A job that counts only nodes goes on doing
    /// so, because its result must not depend on the device.
    pub(crate) fn at_most(self, longest: Duration) -> Self {
        let time = match (self.nodes, self.time) {
            (Some(_), None) => None,
            (_, time) => Some(time.map_or(longest, |time| time.min(longest))),
        };
        Self { time, ..self }
    }

    /// The limits for a piece of a job that gets so many `parts` in `whole`.
    pub(crate) fn share(self, parts: u32, whole: u32) -> Self {
        Self {
            nodes: self
                .nodes
                .map(|nodes| nodes / u64::from(whole) * u64::from(parts)),
            time: self.time.map(|time| time / whole * parts),
        }
    }
}

/// The nodes between two looks at the host.
const SLICE: u64 = 1024;

/// A running job's limits.
pub(crate) struct Budget<'a, H> {
    host: &'a H,
    nodes: u64,
    deadline: Option<Duration>,
}

impl<'a, H: Host> Budget<'a, H> {
    pub fn start(limits: Limits, host: &'a H) -> Self {
        Self {
            host,
            nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.map(|time| host.now().saturating_add(time)),
        }
    }

    /// The limits for a part of the job that may take up to `wanted` nodes, once `spent` are gone.
    pub fn rest(&self, spent: u64, wanted: u64) -> Limits {
        Limits {
            nodes: Some(wanted.min(self.nodes.saturating_sub(spent))),
            time: self
                .deadline
                .map(|deadline| deadline.saturating_sub(self.host.now())),
        }
    }

    /// Pauses, then gives the node count at which to ask again, unless the job must end.
    pub async fn next_slice(&self, nodes: u64) -> Option<u64> {
        self.host.pause().await;
        let late = self
            .deadline
            .is_some_and(|deadline| self.host.now() >= deadline);
        let over = late || nodes >= self.nodes || self.host.is_stopped();
        (!over).then(|| self.nodes.min(nodes + SLICE))
    }
}
