//! The way back to an unfinished room. An installed app has no address bar or Back button.
//!
//! The play page links this, so it is stored as a plain line, `VERSION HOUR ROOM`, without serde.

use inarow_protocol::room::RoomId;
use leptos::prelude::*;

use crate::{
    components::{Action, Topic},
    controller::{notices::Notices, route::Navigator},
    platform::{now_ms, storage},
    reactive::effect,
    text::room as words,
};

const KEY: &str = "last-room";
const VERSION: &str = "1 ";
const TOPIC: Topic = Topic(KEY);
const HOUR_MS: f64 = 3_600_000.0;
const FORGET_AFTER_HOURS: u32 = 24;

pub fn set(room: &RoomId) {
    _ = storage::write(KEY, &format!("{VERSION}{} {room}", this_hour()));
}

pub fn clear() {
    storage::remove(KEY);
}

/// Offers the way back while the current page is open. Dismissing it forgets the room.
pub fn offer() {
    let Some(route) = storage::read(KEY).and_then(|line| route(&line, this_hour())) else {
        return;
    };
    let (notices, navigator) = (Notices::expect(), Navigator::expect());
    let back = Action::new(words::go_back(), move || navigator.go(&route));
    notices.show(TOPIC, words::still_open().into(), Some(back));
    let standing = notices.standing();
    effect(move || {
        if !standing.read().iter().any(|notice| notice.topic == TOPIC) {
            clear();
        }
    });
    on_cleanup(move || notices.dismiss(TOPIC));
}

fn route(line: &str, hour: u32) -> Option<String> {
    let (seen, room) = line.strip_prefix(VERSION)?.split_once(' ')?;
    (hour.saturating_sub(seen.parse().ok()?) <= FORGET_AFTER_HOURS).then(|| format!("/room/{room}"))
}

/// Hours since 1970.
fn this_hour() -> u32 {
    (now_ms() / HOUR_MS) as u32
}

#[cfg(test)]
mod tests {
    use super::route;

    #[test]
    fn version_1_is_read_for_a_day() {
        assert_eq!(route("1 100 abc", 124).as_deref(), Some("/room/abc"));
        assert_eq!(route("1 100 abc", 125), None);
        assert_eq!(route("2 100 abc", 100), None);
    }
}
