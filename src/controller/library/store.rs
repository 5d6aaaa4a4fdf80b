//! Reading and changing the library, wherever each game is at the moment.

use std::collections::{HashMap, HashSet};

use inarow_game::record::{self, Options, Record};

use super::{
    Entry, Item,
    merge::{additions, origin},
    outbox,
};
use crate::{
    controller::saved::{decode, encode},
    platform::{
        calendar::Day,
        database::{self, Change, Store, Unavailable},
    },
};

/// What could be read of the library.
pub struct Listing {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// False if the database failed, which leaves only the outbox.
    pub is_complete: bool,
    /// How many entries are damaged or from a newer release. They stay where they are.
    pub unreadable: usize,
}

pub async fn list() -> Listing {
    let waiting = outbox::all();
    _ = move_to_database(&waiting).await;
    let stored = database::read_values(Store::Games).await;
    let is_complete = stored.is_ok();
    let texts = stored.unwrap_or_default();

    let readable: Vec<Entry> = texts.iter().filter_map(|text| decode("", text)).collect();
    let unreadable = texts.len() - readable.len();
    let by_id = readable
        .into_iter()
        .chain(waiting)
        .map(|entry| (entry.id.clone(), entry));
    let by_id: HashMap<_, _> = by_id.collect();
    let mut entries: Vec<_> = by_id.into_values().collect();
    entries.sort_unstable_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
    Listing {
        entries,
        is_complete,
        unreadable,
    }
}

/// The game with this id, whole.
pub async fn find(id: &str) -> Result<Option<Item>, Unavailable> {
    if let Some(entry) = outbox::get(id) {
        return Ok(Some(entry.into()));
    }
    let text = database::read(Store::Games, id).await?;
    let sgf = database::read(Store::Records, id).await?;
    Ok(text
        .and_then(|text| decode("", &text))
        .map(|entry| Item { entry, sgf }))
}

/// Nothing if the game is missing or damaged, or the database fails.
pub async fn find_record(id: &str) -> Option<Record> {
    find(id).await.ok()??.record()
}

/// Each of `entries`, whole.
pub async fn with_records(entries: Vec<Entry>) -> Result<Vec<Item>, Unavailable> {
    let mut records: HashMap<_, _> = database::read_pairs(Store::Records)
        .await?
        .into_iter()
        .collect();
    Ok(entries
        .into_iter()
        .map(|entry| Item {
            sgf: records.remove(&entry.id),
            entry,
        })
        .collect())
}

/// Stores all of `items` or none, each in place of any with its id.
pub async fn put(items: Vec<Item>) -> Result<(), Unavailable> {
    let pairs = items
        .into_iter()
        .map(|Item { entry, sgf }| changes(&entry.id, Some(encode(&entry)), sgf));
    database::write(&pairs.flatten().collect::<Vec<_>>()).await
}

/// Stores those of `items` that the library does not have, or has only a part of. Says how many.
pub async fn merge(items: Vec<Item>) -> Result<usize, Unavailable> {
    let mut listing = list().await;
    listing.is_complete.then_some(()).ok_or(Unavailable)?;
    let origins: HashSet<_> = items.iter().map(|it| origin(&it.entry.id)).collect();
    let main_lines: HashSet<_> = items.iter().map(|it| &it.entry.game).collect();
    let is_related = |it: &Entry| origins.contains(origin(&it.id)) || main_lines.contains(&it.game);
    listing.entries.retain(is_related);
    let known = match listing.entries.is_empty() {
        true => Vec::new(),
        false => with_records(listing.entries).await?,
    };
    let items = additions(known, items);
    let added = items.len();
    put(items).await.map(|()| added)
}

pub async fn remove(id: &str) -> Result<(), Unavailable> {
    database::write(&changes(id, None, None)).await?;
    outbox::remove(id);
    Ok(())
}

async fn move_to_database(waiting: &[Entry]) -> Result<(), Unavailable> {
    if !waiting.is_empty() {
        put(waiting.iter().cloned().map(Item::from).collect()).await?;
        database::ask_to_persist();
    }
    // Another tab may have kept one of them again meanwhile.
    for entry in waiting
        .iter()
        .filter(|&entry| outbox::get(&entry.id).as_ref() == Some(entry))
    {
        outbox::remove(&entry.id);
    }
    Ok(())
}

fn changes(id: &str, entry: Option<String>, sgf: Option<String>) -> [Change; 2] {
    [(Store::Games, entry), (Store::Records, sgf)].map(|(store, value)| Change {
        store,
        key: id.to_owned(),
        value,
    })
}

/// Reads SGF that this app wrote.
pub fn from_sgf(sgf: &str) -> Option<Record> {
    let games = record::read(sgf.as_bytes(), &Options::default()).ok()?;
    games.into_iter().next().map(|game| game.record)
}

impl Item {
    /// Nothing if what is stored is damaged.
    pub(super) fn bare_record(&self) -> Option<Record> {
        match &self.sgf {
            Some(sgf) => from_sgf(sgf),
            None => Some(Record::from(&self.entry.game()?)),
        }
    }

    /// The same, with a played game's players and date.
    fn record(&self) -> Option<Record> {
        let mut record = self.bare_record()?;
        if self.sgf.is_some() {
            return Some(record);
        }
        if let Some([first, second]) = self.entry.names() {
            (record.info.first, record.info.second) = (first, second);
        }
        record.info.date = Day::at(self.entry.time).to_string();
        Some(record)
    }
}
