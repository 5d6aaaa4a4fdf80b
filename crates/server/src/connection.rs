//! One WebSocket, from its first message to its close.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, WebSocket};
use inarow_protocol::room::{FromServer, MAX_MESSAGE_BYTES, Refusal, ToServer, VERSION};
use tokio::{
    sync::watch,
    time::{Interval, MissedTickBehavior, interval_at, sleep, timeout},
};

use crate::{
    gate::{Allowance, Pass},
    http::App,
    hub::{Hub, Visit},
    refusal::Refused,
};

const MESSAGE_BURST: u32 = 100;
const MESSAGE_BURST_PERIOD: Duration = Duration::from_secs(10);
const OPENING_LIMIT: Duration = Duration::from_secs(10);
/// Browsers answer these pings even while a page's timers are throttled.
const PING_EVERY: Duration = Duration::from_secs(10);
const SILENCE_LIMIT: Duration = Duration::from_secs(25);
const WRITE_LIMIT: Duration = Duration::from_secs(10);
/// Closing with unread input resets the connection, which could discard the last refusal.
const LINGER: Duration = Duration::from_millis(250);

/// Why the conversation stops.
enum End {
    Gone,
    Refused(Refused),
}

impl From<Refused> for End {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused)
    }
}

pub async fn serve(socket: WebSocket, app: Arc<App>, client: IpAddr, version: String) {
    let mut link = Link::new(socket, app.stopping.subscribe());
    let Err(end) = converse(&mut link, &app, client, &version).await;
    if let End::Refused(refused) = end {
        // The message can quote the client's text, so only the code is logged.
        tracing::info!(%client, code = ?refused.code, "closed a connection");
        if link.send(&refused.into()).await.is_ok() {
            let _ = link.write(Message::Close(None)).await;
            sleep(LINGER).await;
        }
    }
}

async fn converse(
    link: &mut Link,
    app: &App,
    client: IpAddr,
    version: &str,
) -> Result<std::convert::Infallible, End> {
    let pass = app.gate.admit(client)?;
    if version != VERSION {
        let message = format!("this server speaks {VERSION}");
        return Err(Refused::new(Refusal::UnsupportedVersion, message).into());
    }
    let mut visit = open(link, &app.hub, &pass).await?;
    loop {
        let deadline = sleep(visit.time_to_deadline());
        tokio::select! {
            event = link.next_event() => match link.read(event).await {
                Ok(Some(request)) => answer(link, &mut visit, request).await?,
                Ok(None) => {}
                Err(End::Refused(refused)) => link.refuse(refused).await?,
                Err(gone) => return Err(gone),
            },
            () = visit.changed() => link.show(&mut visit).await?,
            () = deadline => visit.catch_up().await?,
        }
    }
}

/// Takes the first message, which creates or joins a room.
async fn open<'a>(link: &mut Link, hub: &'a Hub, pass: &Pass<'_>) -> Result<Visit<'a>, End> {
    let request = timeout(OPENING_LIMIT, link.next_request()).await;
    let (mut visit, token) = match request.map_err(|_| End::Gone)?? {
        ToServer::Create(request) => {
            pass.spend_room()?;
            let (id, token) = hub.create(*request).await?;
            tracing::info!("created a room");
            let (visit, _) = Visit::begin(hub, &id, Some(&token), false).await?;
            (visit, Some(token))
        }
        ToServer::Join { room, token, claim } => {
            Visit::begin(hub, &room, token.as_ref(), claim).await?
        }
        ToServer::Act { .. } | ToServer::Ping => {
            return Err(malformed("the first message must be create or join").into());
        }
    };
    let room = visit.room_id().clone();
    link.send(&FromServer::Welcome { room, token }).await?;
    link.show(&mut visit).await?;
    Ok(visit)
}

async fn answer(link: &mut Link, visit: &mut Visit<'_>, request: ToServer) -> Result<(), End> {
    match request {
        ToServer::Ping => link.send(&FromServer::Pong).await,
        ToServer::Act { revision, action } => {
            let acted = visit.act(revision, &action).await;
            // The state goes first, so that the client reads the answer knowing the room.
            link.show(visit).await?;
            match acted {
                Ok(revision) => link.send(&FromServer::Done(revision)).await,
                Err(refused) => link.refuse(refused).await,
            }
        }
        ToServer::Create(_) | ToServer::Join { .. } => {
            link.refuse(malformed("this connection is in a room")).await
        }
    }
}

fn malformed(message: impl ToString) -> Refused {
    Refused::new(Refusal::Malformed, message)
}

enum Event {
    Frame(Option<Result<Message, axum::Error>>),
    PingDue,
    Stopping,
}

/// The socket, with the limits on what passes through it.
struct Link {
    socket: WebSocket,
    stopping: watch::Receiver<bool>,
    allowance: Allowance,
    pings: Interval,
    heard_at: Instant,
}

impl Link {
    fn new(socket: WebSocket, stopping: watch::Receiver<bool>) -> Self {
        let now = Instant::now();
        let mut pings = interval_at((now + PING_EVERY).into(), PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            socket,
            stopping,
            allowance: Allowance::new(MESSAGE_BURST, MESSAGE_BURST_PERIOD),
            pings,
            heard_at: now,
        }
    }

    async fn next_request(&mut self) -> Result<ToServer, End> {
        loop {
            let event = self.next_event().await;
            if let Some(request) = self.read(event).await? {
                return Ok(request);
            }
        }
    }

    /// Loses nothing if it is cancelled.
    async fn next_event(&mut self) -> Event {
        tokio::select! {
            biased;
            _ = self.stopping.wait_for(|&stopping| stopping) => Event::Stopping,
            frame = self.socket.recv() => Event::Frame(frame),
            _ = self.pings.tick() => Event::PingDue,
        }
    }

    /// The request that `event` holds, if it holds one.
    async fn read(&mut self, event: Event) -> Result<Option<ToServer>, End> {
        match event {
            Event::Frame(Some(Ok(frame))) => Ok(self.decode(frame)?),
            Event::Frame(Some(Err(error))) => match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => {
                    let message = format!("a message has at most {MAX_MESSAGE_BYTES} bytes");
                    Err(Refused::new(Refusal::TooLarge, message).into())
                }
                _ => Err(End::Gone),
            },
            Event::Frame(None) => Err(End::Gone),
            Event::PingDue if self.heard_at.elapsed() > SILENCE_LIMIT => Err(End::Gone),
            Event::PingDue => {
                self.write(Message::Ping(Vec::new().into())).await?;
                Ok(None)
            }
            Event::Stopping => {
                Err(Refused::new(Refusal::Unavailable, "the server is stopping").into())
            }
        }
    }

    fn decode(&mut self, frame: Message) -> Result<Option<ToServer>, Refused> {
        self.heard_at = Instant::now();
        if !self.allowance.spend(self.heard_at) {
            let message = format!("at most {MESSAGE_BURST} messages in {MESSAGE_BURST_PERIOD:?}");
            return Err(Refused::new(Refusal::TooFast, message));
        }
        match frame {
            Message::Text(text) => serde_json::from_str(&text).map(Some).map_err(malformed),
            Message::Binary(_) => Err(malformed("messages are JSON text")),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        }
    }

    async fn show(&mut self, visit: &mut Visit<'_>) -> Result<(), End> {
        let state = Box::new(visit.state()?);
        self.send(&FromServer::State(state)).await
    }

    async fn refuse(&mut self, refused: Refused) -> Result<(), End> {
        if refused.code.closes() {
            return Err(refused.into());
        }
        tracing::debug!(code = ?refused.code, "refused a message");
        self.send(&refused.into()).await
    }

    async fn send(&mut self, message: &FromServer) -> Result<(), End> {
        let text = serde_json::to_string(message).map_err(|_| End::Gone)?;
        self.write(Message::text(text)).await
    }

    async fn write(&mut self, frame: Message) -> Result<(), End> {
        match timeout(WRITE_LIMIT, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(End::Gone),
        }
    }
}
