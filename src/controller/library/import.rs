//! From pasted text or files to games or a backup, shown before anything is stored.

use std::sync::Arc;

use inarow_game::{
    GameKind, Rule,
    record::{self, Imported, Note, Options},
};
use leptos::{prelude::*, task::spawn_local};

use super::{
    Entry, Item, Shelf, Source,
    backup::{self, Backup, BadBackup},
};
use crate::{
    controller::settings::Preferences,
    platform::{
        database::Unavailable,
        files::{self, Handed, LocalFile},
        now_ms,
    },
    text::{records, study as words},
};

/// Enough of a file to tell whether it is a backup.
const GLANCE: usize = 256;

/// What the player has handed over, as read.
#[derive(Clone, Default)]
pub enum Reading {
    #[default]
    Nothing,
    Games(Arc<Vec<Imported>>),
    Backup(Arc<Backup>),
    Refused(String),
}

/// What some of the games left unsaid, and so can be chosen.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Assumed {
    pub rule: Option<Rule>,
    pub size: Option<u8>,
    pub win_length: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Importer {
    /// Each file's name and content. Pasted text has no name.
    inputs: StoredValue<Vec<(String, Vec<u8>)>>,
    options: StoredValue<Options>,
    text: RwSignal<String>,
    reading: RwSignal<Reading>,
    assumed: RwSignal<Assumed>,
    is_storing: RwSignal<bool>,
    has_failed: RwSignal<bool>,
    shelf: Shelf,
    preferences: Preferences,
}

impl Importer {
    pub fn new(shelf: Shelf) -> Self {
        Self {
            inputs: StoredValue::default(),
            options: StoredValue::default(),
            text: RwSignal::default(),
            reading: RwSignal::default(),
            assumed: RwSignal::default(),
            is_storing: RwSignal::default(),
            has_failed: RwSignal::default(),
            shelf,
            preferences: Preferences::expect(),
        }
    }

    pub fn text(self) -> String {
        self.text.get()
    }

    pub fn reading(self) -> Reading {
        self.reading.get()
    }

    pub fn assumed(self) -> Assumed {
        self.assumed.get()
    }

    pub fn is_storing(self) -> bool {
        self.is_storing.get()
    }

    /// Whether storing what was read has been tried, and failed.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    /// Reads `handed` in place of anything before it.
    pub fn take(self, handed: Handed) {
        match handed {
            Handed::Text(text) => {
                let input =
                    (!text.trim().is_empty()).then(|| (String::new(), text.clone().into_bytes()));
                // What was chosen for a text holds while it is being typed.
                if input.is_none() || self.text.read_untracked().trim().is_empty() {
                    self.forget_choices();
                }
                self.text.set(text);
                self.start(Ok(Vec::from_iter(input)));
            }
            Handed::Files(files) => spawn_local(async move {
                let inputs = read_files(&files).await;
                if self.text.try_set(String::new()).is_none() {
                    self.forget_choices();
                    self.start(inputs);
                }
            }),
        }
    }

    pub fn clear(self) {
        self.take(Handed::Text(String::new()));
    }

    /// Reads the same input again with another rule, size or run length.
    pub fn choose(self, change: &dyn Fn(&mut Options)) {
        self.options.update_value(change);
        self.read();
    }

    /// Stores the games or the backup. `done` hears of the first game, or of the failure.
    pub fn store(self, done: impl FnOnce(Result<Option<Entry>, Unavailable>) + 'static) {
        let reading = self.reading.get_untracked();
        self.is_storing.set(true);
        spawn_local(async move {
            let stored = match reading {
                Reading::Games(games) => self.add(&games).await,
                Reading::Backup(backup) => self.restore(&backup).await,
                Reading::Nothing | Reading::Refused(_) => Ok(None),
            };
            if self.is_storing.try_set(false).is_none() {
                self.has_failed.set(stored.is_err());
                done(stored);
            }
        });
    }

    async fn add(self, games: &[Imported]) -> Result<Option<Entry>, Unavailable> {
        // A millisecond apart, so that the list keeps the file's order.
        let times = (0..=now_ms() as u64).rev();
        let item = |(game, time): (&Imported, u64)| {
            Item::of_record(&game.record, Source::Imported, None, time)
        };
        let items: Vec<_> = games.iter().zip(times).map(item).collect();
        let first = items.first().map(|item| item.entry.clone());
        let added = self.shelf.merge(items).await?;
        self.shelf.report(words::added(added, games.len() - added));
        Ok(first)
    }

    async fn restore(self, backup: &Backup) -> Result<Option<Entry>, Unavailable> {
        let games = [backup.games.clone(), backup.displaced(now_ms() as u64)].concat();
        let count = games.len();
        let added = self.shelf.merge(games).await?;
        let mut report = words::added(added, count - added);
        if !backup.restore_saves() {
            report += words::saves_not_restored();
        }
        backup::renumber_outgrown_games().await;
        self.shelf.report(report);
        // Changing nothing takes in what storage now holds.
        self.preferences.change(&|_| ());
        Ok(None)
    }

    fn forget_choices(self) {
        let mut options = Options::default();
        options.decoder = files::decode;
        self.options.set_value(options);
    }

    fn start(self, inputs: Result<Vec<(String, Vec<u8>)>, String>) {
        self.assumed.set(Assumed::default());
        self.has_failed.set(false);
        match inputs {
            Ok(inputs) => {
                self.inputs.set_value(inputs);
                self.read();
            }
            Err(reason) => self.reading.set(Reading::Refused(reason)),
        }
    }

    fn read(self) {
        let options = self.options.get_value();
        let reading = self
            .inputs
            .with_value(|inputs| read_inputs(inputs, &options));
        let mut assumed = self.assumed.get_untracked();
        (assumed.rule, assumed.size) =
            (options.rule.or(assumed.rule), options.size.or(assumed.size));
        if let Reading::Games(games) = &reading {
            for note in games.iter().flat_map(|game| &game.notes).rev() {
                match note {
                    Note::AssumedRule(rules) if rules.kind() == GameKind::TicTacToe => {
                        assumed.win_length = Some(rules.win_length());
                    }
                    Note::AssumedRule(rules) => assumed.rule = Some(rules.rule()),
                    Note::AssumedSize(size) => assumed.size = Some(*size),
                    _ => {}
                }
            }
        }
        self.assumed.set(assumed);
        self.reading.set(reading);
    }
}

/// A file beyond the limit is refused by its length, unread.
async fn read_files(files: &[LocalFile]) -> Result<Vec<(String, Vec<u8>)>, String> {
    let mut inputs = Vec::new();
    let mut total = 0_usize;
    for file in files {
        let name = file.name();
        let unreadable = || about(&name, records::unreadable().into());
        let is_backup = Backup::is_one(&file.read(GLANCE).await.ok_or_else(unreadable)?);
        let limit = if is_backup {
            backup::MAX_BYTES
        } else {
            record::MAX_BYTES
        };
        total = total.saturating_add(file.length());
        if total > limit {
            return Err(about(&name, records::too_many_bytes(limit / 1_000_000)));
        }
        let bytes = file.read(limit).await.ok_or_else(unreadable)?;
        inputs.push((name, bytes));
    }
    Ok(inputs)
}

fn read_inputs(inputs: &[(String, Vec<u8>)], options: &Options) -> Reading {
    let mut games = Vec::new();
    for (name, bytes) in inputs {
        let refused = |reason: &str| Reading::Refused(about(name, reason.into()));
        if Backup::is_one(bytes) {
            return match Backup::read(bytes) {
                _ if inputs.len() > 1 => refused(words::backup_alone()),
                Ok(backup) => Reading::Backup(Arc::new(backup)),
                Err(BadBackup::Newer) => refused(words::backup_newer()),
                Err(BadBackup::Damaged) => refused(words::backup_damaged()),
            };
        }
        match record::read(bytes, options) {
            Ok(more) => games.extend(more),
            Err(error) => return refused(&records::error(&error)),
        }
    }
    if games.is_empty() {
        Reading::Nothing
    } else {
        Reading::Games(Arc::new(games))
    }
}

fn about(name: &str, reason: String) -> String {
    if name.is_empty() {
        reason
    } else {
        records::in_file(name, reason)
    }
}
