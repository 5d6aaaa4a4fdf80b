//! The list of games on the study page.

use leptos::{prelude::*, task::spawn_local};

use super::{Entry, Filter, Item, store};
use crate::{
    components::{Action, Topic},
    controller::notices::Notices,
    platform::{
        database::{self, Unavailable},
        page,
    },
    text::{common, study as words},
};

const HEALTH: Topic = Topic("library-health");
const CHANGE: Topic = Topic("library-change");

#[derive(Clone, Copy)]
pub struct Shelf {
    /// Newest first. Nothing until the library has been read.
    entries: RwSignal<Option<Vec<Entry>>>,
    filter: RwSignal<Filter>,
    /// The places in `entries` of those that the filter admits.
    shown: Memo<Vec<usize>>,
    /// Counts readings and changes, so that a slow reading cannot undo a later one.
    revision: StoredValue<u32>,
    notices: Notices,
}

impl Shelf {
    pub fn open() -> Self {
        let entries = RwSignal::new(None::<Vec<Entry>>);
        let filter = RwSignal::new(Filter::default());
        let shown = Memo::new(move |_| {
            let (entries, filter) = (entries.read(), filter.read());
            let places = entries.iter().flatten().enumerate();
            places
                .filter(|(_, entry)| filter.admits(entry))
                .map(|(place, _)| place)
                .collect()
        });
        let notices = Notices::expect();
        let shelf = Self {
            entries,
            filter,
            shown,
            revision: StoredValue::new(0),
            notices,
        };
        shelf.reload();
        // Another tab may have played or deleted meanwhile.
        page::listen("focus", move |_| shelf.reload());
        on_cleanup(move || {
            [HEALTH, CHANGE]
                .into_iter()
                .for_each(|topic| notices.dismiss(topic))
        });
        shelf
    }

    /// Reads every entry, and tracks them. Nothing until the library has been read.
    pub fn with<R>(self, read: impl FnOnce(&[Entry]) -> R) -> Option<R> {
        self.entries.with(|entries| entries.as_deref().map(read))
    }

    pub fn shown_count(self) -> usize {
        self.shown.read().len()
    }

    /// The entry in this row of the filtered list.
    pub fn shown(self, row: usize) -> Option<Entry> {
        let place = *self.shown.read().get(row)?;
        self.with(|entries| entries.get(place).cloned())?
    }

    pub fn filter(self) -> Filter {
        self.filter.get()
    }

    pub fn change_filter(self, change: &dyn Fn(&mut Filter)) {
        self.filter.update(change);
    }

    pub fn reload(self) {
        let Some(revision) = self.next_revision() else {
            return;
        };
        spawn_local(async move {
            let listing = store::list().await;
            if self.revision.try_get_value() != Some(revision) {
                return;
            }
            self.notices.dismiss(HEALTH);
            if !listing.is_complete {
                let retry = Action::new(common::retry(), move || self.reload());
                self.notices
                    .show(HEALTH, words::library_down().into(), Some(retry));
            } else if listing.unreadable > 0 {
                self.notices
                    .show(HEALTH, words::unreadable(listing.unreadable), None);
            }
            self.entries.set(Some(listing.entries));
        });
    }

    /// Adds the games that the library does not have, or has only a part of. Says how many.
    pub async fn merge(self, items: Vec<Item>) -> Result<usize, Unavailable> {
        let added = store::merge(items).await?;
        database::ask_to_persist();
        self.filter.try_set(Filter::default());
        self.reload();
        Ok(added)
    }

    /// Deletes a game, and offers to bring it back.
    pub fn delete(self, id: String) {
        spawn_local(async move {
            let Ok(item) = store::find(&id).await else {
                return self.report(words::not_changed().into());
            };
            if store::remove(&id).await.is_err() {
                return self.report(words::not_changed().into());
            }
            if self.next_revision().is_some() {
                self.entries
                    .update(|all| all.iter_mut().for_each(|all| all.retain(|it| it.id != id)));
                self.offer_undo(words::deleted(), Vec::from_iter(item));
            }
        });
    }

    pub fn report(self, text: String) {
        // Once the page has been left, nothing would take the notice away.
        if !self.revision.is_disposed() {
            self.notices.show(CHANGE, text, None);
        }
    }

    fn offer_undo(self, text: &str, items: Vec<Item>) {
        let undo = move || {
            let items = items.clone();
            self.notices.dismiss(CHANGE);
            spawn_local(async move {
                match store::put(items.clone()).await {
                    Ok(()) => self.reload(),
                    Err(_) => self.offer_undo(words::not_changed(), items),
                }
            });
        };
        self.notices
            .show(CHANGE, text.into(), Some(Action::new(words::undo(), undo)));
    }

    /// Nothing once the page has been left.
    fn next_revision(self) -> Option<u32> {
        self.revision.try_update_value(|revision| {
            *revision += 1;
            *revision
        })
    }
}
