//! Where a played game waits, in localStorage, until the database has it.
//!
//! Writing here is immediate and needs little code, so the first module can do it and no game is
//! lost to a database that fails or a tab that closes. Each game has a key of its own, so two tabs
//! cannot overwrite each other's. The value is the game's query, with a few more keys.

use inarow_game::{Game, Query, Seat};
use inarow_protocol::engine::Level;

use super::{Company, Entry};
use crate::{
    controller::play::{HUMAN, read_side, side_name},
    platform::{
        now_ms,
        storage::{self, NotSaved},
    },
};

const PREFIX: &str = "kept:";
const ONLINE: &str = "online";

pub fn put(id: &str, game: &Game, company: Company) -> Result<(), NotSaved> {
    storage::write(&name(id), &write(now_ms() as u64, game, company))
}

pub fn get(id: &str) -> Option<Entry> {
    read(id, &storage::read(&name(id))?)
}

/// Every waiting game. What cannot be read is left alone.
pub fn all() -> Vec<Entry> {
    let names = storage::names();
    names
        .iter()
        .filter_map(|name| get(name.strip_prefix(PREFIX)?))
        .collect()
}

pub fn remove(id: &str) {
    storage::remove(&name(id));
}

fn name(id: &str) -> String {
    [PREFIX, id].concat()
}

fn write(time: u64, game: &Game, company: Company) -> String {
    let (opponent, seat) = match company {
        Company::Computer(level, seat) => (level.0.to_string(), seat),
        Company::Friend => (HUMAN.into(), Seat::Opener),
        Company::Online(seat) => (ONLINE.into(), seat),
    };
    let side = side_name(seat);
    format!("version=1&time={time}&opponent={opponent}&side={side}&{game}")
}

fn read(id: &str, text: &str) -> Option<Entry> {
    let query = Query::parse(text.strip_prefix("version=1&")?);
    let seat = read_side(&query).ok()??;
    let company = match query.get("opponent")? {
        HUMAN => Company::Friend,
        ONLINE => Company::Online(seat),
        level => Company::Computer(Level(level.parse().ok()?), seat),
    };
    Some(Entry::played(
        id,
        query.get("time")?.parse().ok()?,
        &query.game(None).ok()?,
        company,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_holds_every_kind_of_game() {
        let game: Game = "rule=renju&moves=h8".parse().unwrap();
        for (company, keys) in [
            (
                Company::Computer(Level(4), Seat::Responder),
                "opponent=4&side=second",
            ),
            (Company::Friend, "opponent=human&side=first"),
            (Company::Online(Seat::Opener), "opponent=online&side=first"),
        ] {
            let text = format!("version=1&time=5&{keys}&rule=renju&moves=h8");
            assert_eq!(write(5, &game, company), text);
            assert_eq!(
                read("id", &text),
                Some(Entry::played("id", 5, &game, company))
            );
            assert_eq!(read("id", &text.replace("version=1", "version=2")), None);
        }
    }
}
