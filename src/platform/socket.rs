//! Finding the room server, and a WebSocket to it.

use inarow_protocol::room::VERSION;
use leptos::prelude::window;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, RequestCache, RequestInit, Response, Url, WebSocket};

use super::page;

const FIRST_SERVER_ERROR: u16 = 500;

/// The site's rooms.json. `inarow-server` answers with its own; a static host's can be edited.
#[derive(Deserialize)]
struct Config {
    server: Option<String>,
}

/// The site could not be asked.
pub struct Unreachable;

/// The address of the room server's socket, if this site has a server.
pub async fn find_server() -> Result<Option<String>, Unreachable> {
    let address = page::address("/rooms.json");
    let text = fetch_text(&address).await.map_err(|_| Unreachable)?;
    let config = serde_json::from_str::<Config>(&text).ok();
    Ok(config.and_then(|config| socket_address(&config.server?, &address)))
}

async fn fetch_text(address: &str) -> Result<String, JsValue> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let fetching = window().fetch_with_str_and_init(address, &options);
    let response: Response = JsFuture::from(fetching).await?.unchecked_into();
    if response.status() >= FIRST_SERVER_ERROR {
        return Err(response.into());
    }
    let text = JsFuture::from(response.text()?).await?;
    Ok(text.as_string().unwrap_or_default())
}

fn socket_address(server: &str, base: &str) -> Option<String> {
    let path = format!("{}/ws/{VERSION}", server.trim_end_matches('/'));
    let address = Url::new_with_base(&path, base).ok()?.href();
    Some(match address.strip_prefix("http") {
        Some(rest) => format!("ws{rest}"),
        None => address,
    })
}

pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it closes the connection, and no event follows.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// Nothing if the browser refuses outright, as it does a plain socket from a secure page.
    pub fn connect(address: &str, listener: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(address).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            listener(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "close" => SocketEvent::Closed,
                _ => {
                    let data = event.unchecked_into::<MessageEvent>().data();
                    SocketEvent::Text(data.as_string().unwrap_or_default())
                }
            });
        });
        set_listener(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            socket,
            _listener: listener,
        })
    }

    pub fn is_open(&self) -> bool {
        self.socket.ready_state() == WebSocket::OPEN
    }

    /// A failure shows as an answer that never comes.
    pub fn send(&self, text: &str) {
        if self.is_open() {
            _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        set_listener(&self.socket, None);
        _ = self.socket.close();
    }
}

fn set_listener(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

/// Calls `woken` when the page is shown again or the network changes, while the component lives.
pub fn on_wake(woken: impl Fn() + Copy + 'static) {
    for event in ["visibilitychange", "online", "offline"] {
        page::listen(event, move |_| {
            if !leptos::prelude::document().hidden() {
                woken();
            }
        });
    }
}
