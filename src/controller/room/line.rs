//! A connection to the room server that notices when it has died, and makes itself again.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use inarow_protocol::room::{FromServer, ToServer};
use leptos::{prelude::*, task::spawn_local};

use crate::platform::{
    random,
    socket::{self, Socket, SocketEvent},
};

const CONNECT_LIMIT_MS: u32 = 10_000;
/// How long the server may be silent before it is pinged.
const HEARTBEAT_MS: u32 = 5_000;
const ANSWER_LIMIT_MS: u32 = 4_000;
/// The waits before each new attempt. Each is stretched by up to half, so that a restarted
/// server's players do not all arrive at once.
const RETRY_MS: [u32; 5] = [200, 500, 1_000, 2_000, 3_000];

pub enum LineEvent {
    /// Time for the first message.
    Opened,
    Message(FromServer),
    /// Another attempt follows.
    Lost,
    /// Not even the site answers. Another attempt follows.
    SiteUnreachable,
    /// The site has no room server.
    NoServer,
}

/// There is always one timer running, and it says what happens if nothing else does.
#[derive(Default)]
struct Inner {
    listener: Option<Rc<dyn Fn(LineEvent)>>,
    address: Option<String>,
    socket: Option<Socket>,
    timer: Option<Timeout>,
    awaiting_answer: bool,
    failures: usize,
}

/// It ends with the component that made it.
#[derive(Clone, Copy)]
pub struct Line(StoredValue<Inner, LocalStorage>);

impl Line {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Inner::default()))
    }

    pub fn start(self, listener: impl Fn(LineEvent) + 'static) {
        self.0.write_value().listener = Some(Rc::new(listener));
        socket::on_wake(move || self.wake());
        self.connect();
    }

    pub fn stop(self) {
        self.0.set_value(Inner::default());
    }

    /// Every message has an answer, so silence after one means that the connection is dead.
    pub fn send(self, message: &ToServer) {
        let text = serde_json::to_string(message).unwrap_or_default();
        if let Some(socket) = &self.0.read_value().socket {
            socket.send(&text);
        }
        if !std::mem::replace(&mut self.0.write_value().awaiting_answer, true) {
            self.after(ANSWER_LIMIT_MS, Self::lose);
        }
    }

    fn is_running(self) -> bool {
        self.0.try_with_value(|inner| inner.listener.is_some()) == Some(true)
    }

    fn wake(self) {
        if self
            .0
            .with_value(|inner| inner.socket.as_ref().is_some_and(Socket::is_open))
        {
            self.ping();
        } else if self.is_running() {
            self.0.write_value().failures = 0;
            self.connect();
        }
    }

    /// Makes a new connection, in place of any other.
    pub fn connect(self) {
        self.after(CONNECT_LIMIT_MS, Self::lose);
        let Some(address) = self.0.with_value(|inner| inner.address.clone()) else {
            return spawn_local(self.find_server());
        };
        let socket = Socket::connect(&address, move |event| self.hear(event));
        let mut inner = self.0.write_value();
        (inner.socket, inner.awaiting_answer) = (socket, false);
    }

    async fn find_server(self) {
        let found = socket::find_server().await;
        // The page may have closed, or a later attempt may have finished first.
        if !self.is_running() || self.0.read_value().address.is_some() {
            return;
        }
        match found {
            Ok(Some(address)) => {
                self.0.write_value().address = Some(address);
                self.connect();
            }
            Ok(None) => self.tell(LineEvent::NoServer),
            Err(socket::Unreachable) => self.retry(LineEvent::SiteUnreachable),
        }
    }

    fn hear(self, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.tell(LineEvent::Opened),
            SocketEvent::Closed => self.lose(),
            SocketEvent::Text(text) => {
                self.0.write_value().awaiting_answer = false;
                self.after(HEARTBEAT_MS, Self::ping);
                // What cannot be read is from a newer server, which must not depend on it.
                if let Ok(message) = serde_json::from_str(&text) {
                    if matches!(message, FromServer::Pong | FromServer::Done(_)) {
                        self.0.write_value().failures = 0;
                    }
                    self.tell(LineEvent::Message(message));
                }
            }
        }
    }

    fn ping(self) {
        self.send(&ToServer::Ping);
    }

    fn lose(self) {
        self.retry(LineEvent::Lost);
    }

    fn retry(self, why: LineEvent) {
        let wait = {
            let mut inner = self.0.write_value();
            inner.socket = None;
            inner.failures += 1;
            RETRY_MS[inner.failures.min(RETRY_MS.len()) - 1]
        };
        self.after(wait + random() % (wait / 2), Self::connect);
        self.tell(why);
    }

    fn after(self, millis: u32, then: fn(Self)) {
        self.0.write_value().timer = Some(Timeout::new(millis, move || then(self)));
    }

    fn tell(self, event: LineEvent) {
        if let Some(listener) = self.0.with_value(|inner| inner.listener.clone()) {
            untrack(|| listener(event));
        }
    }
}
