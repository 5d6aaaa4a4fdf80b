//! One file with everything that the app keeps on a device.

use std::collections::BTreeMap;

use inarow_game::GameKind;
use serde::{Deserialize, Serialize};

use super::{Entry, Item, Source, merge::holds_all_of, store};
use crate::{
    controller::{
        analysis::Draft,
        play::{Session, new_id},
        puzzle::Progress,
        saved::{Format, decode, encode},
        settings::Settings,
    },
    platform::storage,
};

/// Tells a backup from any other JSON.
const FORMAT: &str = "inarow-backup";
const VERSION: u32 = 1;
/// The largest backup that is read.
pub const MAX_BYTES: usize = 200_000_000;

/// A saved value that travels in backups.
struct Section {
    /// Its name in storage.
    name: &'static str,
    /// From its name, what is stored here and what the backup holds, to what should be stored.
    merge: fn(&str, Option<String>, &str) -> Option<String>,
}

/// To back up another [`Format`], add it here with the way that two copies of it combine.
const SECTIONS: &[Section] = &[
    Section {
        name: "settings",
        merge: |name, mine, theirs| merge::<Settings>(name, mine, theirs, |_, theirs| theirs),
    },
    Section {
        name: GameKind::Gomoku.name(),
        merge: merge_sessions,
    },
    Section {
        name: GameKind::TicTacToe.name(),
        merge: merge_sessions,
    },
    Section {
        name: Draft::NAME,
        merge: |name, mine, theirs| merge(name, mine, theirs, Draft::unless_edited),
    },
    Section {
        name: Progress::NAME,
        merge: |name, mine, theirs| merge(name, mine, theirs, Progress::merged),
    },
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// Each section's stored text, which carries its own version.
    saves: BTreeMap<String, String>,
    pub games: Vec<Item>,
}

/// Why a backup cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    Newer,
    Damaged,
}

impl Backup {
    /// Everything on this device, and whether every game could be read.
    pub async fn gather() -> (Self, bool) {
        let listing = store::list().await;
        let whole = store::with_records(listing.entries.clone()).await;
        let is_complete = listing.is_complete && listing.unreadable == 0 && whole.is_ok();
        let main_lines = |_| listing.entries.into_iter().map(Item::from).collect();
        let saved =
            |section: &Section| Some((section.name.to_owned(), storage::read(section.name)?));
        let backup = Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            saves: SECTIONS.iter().filter_map(saved).collect(),
            games: whole.unwrap_or_else(main_lines),
        };
        (backup, is_complete)
    }

    /// Whether a file that begins with `start` means to be a backup.
    pub fn is_one(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&start[..start.len().min(256)]);
        start
            .trim_start_matches(['\u{FEFF}', ' ', '\r', '\n'])
            .starts_with('{')
            && start.contains(FORMAT)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let text = str::from_utf8(bytes)
            .map_err(|_| BadBackup::Damaged)?
            .trim_start_matches('\u{FEFF}');
        let header: Header = serde_json::from_str(text).map_err(|_| BadBackup::Damaged)?;
        if header.version > VERSION {
            return Err(BadBackup::Newer);
        }
        let mut backup: Self = serde_json::from_str(text).map_err(|_| BadBackup::Damaged)?;
        for Item { entry, .. } in &mut backup.games {
            // Written afresh, since the list reads the rule from the start of it.
            entry.game = entry.game().ok_or(BadBackup::Damaged)?.to_string();
        }
        Ok(backup)
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Its games under way and its unsaved analysis, where this device's own stay in their place.
    /// They go to the library, as kept at `time`.
    pub fn displaced(&self, time: u64) -> Vec<Item> {
        let game = |kind: GameKind| {
            let (mine, theirs): (Session, Session) = self.both(kind.name())?;
            let [own, other] = [&mine, &theirs].map(|session| {
                let (id, company) = (session.library_id(), session.players().company());
                Item::from(Entry::played(&id, time, session.furthest(), company))
            });
            let is_here = mine.id() == theirs.id() && own.holds_all_of(&other);
            (stays(&mine) && theirs.is_under_way() && !is_here).then_some(other)
        };
        let analysis = || {
            let (mine, theirs): (Draft, Draft) = self.both(Draft::NAME)?;
            let record = store::from_sgf(&theirs.sgf).filter(|_| mine.edited && theirs.edited)?;
            let is_here = store::from_sgf(&mine.sgf).is_some_and(|own| holds_all_of(&own, &record));
            (!is_here).then(|| Item::of_record(&record, Source::Study, None, time))
        };
        let games = GameKind::ALL.into_iter().filter_map(game);
        games.chain(analysis()).collect()
    }

    /// This device's copy of a saved value, and the backup's.
    fn both<T: Format>(&self, name: &str) -> Option<(T, T)> {
        let mine = decode(name, &storage::read(name)?)?;
        Some((mine, decode(name, self.saves.get(name)?)?))
    }

    /// Merges everything but the games into storage. False if some of it could not be.
    pub fn restore_saves(&self) -> bool {
        let restore = |(name, theirs): (&String, &String)| {
            let section = SECTIONS.iter().find(|section| section.name == name)?;
            let merged = (section.merge)(name, storage::read(name), theirs)?;
            storage::write(name, &merged).ok()
        };
        self.saves.iter().filter_map(restore).count() == self.saves.len()
    }
}

/// A game on the board is kept under its id. If a restore put something else there, the game on
/// the board takes a new id, so that it cannot overwrite that.
pub async fn renumber_outgrown_games() {
    for name in GameKind::ALL.map(GameKind::name) {
        let stored = || decode::<Session>(name, &storage::read(name)?);
        if let Some(id) = stored().map(|session| session.library_id())
            && let Ok(Some(kept)) = store::find(&id).await
            && let Some(mut session) = stored()
            && kept.entry.game().as_ref() != Some(session.furthest())
        {
            session.renumber(new_id());
            _ = storage::write(name, &encode(&session));
        }
    }
}

/// Nothing if either copy cannot be read, which leaves this device's as it is.
fn merge<T: Format>(
    name: &str,
    mine: Option<String>,
    theirs: &str,
    combine: fn(T, T) -> T,
) -> Option<String> {
    let theirs = decode(name, theirs)?;
    Some(encode(&match mine {
        Some(mine) => combine(decode(name, &mine)?, theirs),
        None => theirs,
    }))
}

/// A game under way on this device stays, and so does a running score.
fn stays(mine: &Session) -> bool {
    mine.is_under_way() || mine.score() != [0, 0]
}

fn merge_sessions(name: &str, mine: Option<String>, theirs: &str) -> Option<String> {
    merge(
        name,
        mine,
        theirs,
        |mine: Session, theirs| {
            if stays(&mine) { mine } else { theirs }
        },
    )
}

#[cfg(test)]
mod tests {
    use super::{Backup, BadBackup};

    const VERSION_1: &str = include_str!("../../../tests/fixtures/backup-v1.json");

    #[test]
    fn version_1_is_read_whole() {
        assert!(Backup::is_one(VERSION_1.as_bytes()));
        let backup = Backup::read(VERSION_1.as_bytes()).unwrap();
        assert_eq!((backup.games.len(), backup.saves.len()), (3, 1));
        assert!(backup.games[2].sgf.as_ref().unwrap().contains("C[Solid]"));
        assert_eq!(Backup::read(backup.text().as_bytes()), Ok(backup));
    }

    #[test]
    fn a_newer_or_damaged_backup_is_refused() {
        let read = |from, to| Backup::read(VERSION_1.replacen(from, to, 1).as_bytes());
        assert_eq!(
            read(r#""version": 1"#, r#""version": 2"#),
            Err(BadBackup::Newer)
        );
        assert_eq!(read("moves=h8a1", "moves=h8h8"), Err(BadBackup::Damaged));
        assert_eq!(
            Backup::read(&VERSION_1.as_bytes()[..200]),
            Err(BadBackup::Damaged)
        );
    }
}
