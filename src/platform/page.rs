//! The document around the app: its address, title, language, theme and focus.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, Url};

use crate::text::common;

/// The app's element, emptied of whatever held its place.
pub fn take_root() -> Option<HtmlElement> {
    let root = element("app")?;
    root.set_text_content(None);
    Some(root)
}

/// Where the site is served from, without a final slash: empty, or `/games`.
pub fn base_path() -> String {
    let base = document().query_selector("base").ok().flatten();
    let href = base.and_then(|base| base.get_attribute("href"));
    let url = href.and_then(|href| Url::new_with_base(&href, &origin()).ok());
    url.map(|url| url.pathname().trim_end_matches('/').to_owned())
        .unwrap_or_default()
}

/// The `href` for a route such as `/gomoku?moves=h8`.
pub fn href(route: &str) -> String {
    base_path() + route
}

/// The part of an address's path that names the page, without outer slashes: `study/board`.
pub fn route(path: &str) -> &str {
    let inside = path.strip_prefix(&base_path()).unwrap_or(path);
    inside.trim_matches('/')
}

/// The full address of a route, to send to someone.
pub fn address(route: &str) -> String {
    origin() + &href(route)
}

fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// The browser's first choice of language, such as `zh-CN`.
pub fn browser_language() -> String {
    window().navigator().language().unwrap_or_default()
}

pub fn set_title(page: &str) {
    document().set_title(&format!("{page} · {}", common::app_name()));
}

/// Sets an attribute of `<html>`, where the styles and boot.js look for the theme and language.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Call before a redraw: afterwards, the element with the same id has the focus again.
pub fn keep_focus() {
    let focused = document().active_element().map(|element| element.id());
    if let Some(id) = focused.filter(|id| !id.is_empty()) {
        Timeout::new(0, move || _ = element(&id).map(|element| element.focus())).forget();
    }
}

/// Listens to a window event for as long as the current component lives.
pub fn listen(event: &'static str, listener: impl Fn(Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    listen_with(event, options, Box::new(listener));
}

/// As [`listen`], but before any other listener in the page hears of the event.
pub fn listen_first(event: &'static str, listener: impl Fn() + 'static) {
    let options = EventListenerOptions::run_in_capture_phase();
    listen_with(event, options, Box::new(move |_| listener()));
}

fn listen_with(event: &'static str, options: EventListenerOptions, listener: Box<dyn Fn(Event)>) {
    let hear = move |event: &Event| listener(event.clone());
    StoredValue::new_local(EventListener::new_with_options(
        &window(),
        event,
        options,
        hear,
    ));
}

fn element(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id)?.dyn_into().ok()
}
