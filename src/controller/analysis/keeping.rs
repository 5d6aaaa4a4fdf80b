//! How work gets on to the analysis board, and how none is lost when it leaves.

use std::cell::RefCell;

use inarow_game::{LinkError, Query, record::Record};
use leptos::{prelude::*, task::spawn_local};

use super::{Analyst, Draft, NOTICE, Work};
use crate::{
    controller::library::{Item, Source, store, to_sgf},
    platform::{database, now_ms, random},
    reactive::effect,
    text::{analysis as words, rules, study},
};

/// A longer record would crowd localStorage and slow every step, so the library holds it instead.
const LONGEST_DRAFT: usize = 200_000;
/// Begins the id of a game saved from the board. No other game is ever overwritten from here.
const OWN_ID: &str = "study-";

thread_local! {
    static HANDED_OVER: RefCell<Option<Record>> = const { RefCell::new(None) };
}

/// Gives the board a record that is stored nowhere, to show when it next opens.
pub fn hand_over(record: Option<Record>) {
    HANDED_OVER.set(record);
}

impl Analyst {
    /// Saves the record among the library's games.
    pub fn save(self) {
        self.store(self.work.get_untracked(), move |saved| {
            self.notices.toast(if saved {
                words::saved()
            } else {
                study::not_changed()
            });
        });
    }

    /// Clears the board for `next`. Unsaved work goes to the library.
    pub fn replace(self, next: Work) {
        let before = self.work.get_untracked();
        self.edit(&|work| *work = next.clone());
        if before.edited {
            let item = item_of(&before);
            spawn_local(async move {
                // Only Save may take moves or comments out of a saved analysis.
                if store::merge(vec![item]).await.is_ok() {
                    self.notices.toast(words::earlier_kept());
                } else if !self.work.is_disposed() {
                    self.offer_way_back(words::earlier_not_kept(), before);
                }
            });
        }
    }

    pub(super) fn load(self, query: &Query) {
        let draft = self.draft.with(Draft::clone);
        let in_library = match self.resume(&draft) {
            true => None,
            false => draft.saved_as,
        };
        let asked = query
            .read("at", |text| text.parse::<usize>().ok())
            .and_then(|at| {
                let game = query
                    .describes_game()
                    .then(|| query.game(None))
                    .transpose()?;
                Ok::<_, LinkError>((game, at))
            });
        let (game, at) = asked.unwrap_or_else(|error| {
            self.notices.show(NOTICE, rules::bad_link(&error), None);
            (None, None)
        });
        let turnings = at.map(|at| vec![0; at.min(LONGEST_DRAFT)]);
        if let Some(record) = HANDED_OVER.take() {
            self.replace(Work {
                edited: true,
                ..Work::of(record)
            });
        } else if let Some(id) = query.get("saved") {
            // Changes to this very game are still on the board.
            if !self.with(|work| work.edited && work.saved_as.as_deref() == Some(id)) {
                self.fetch(id.to_owned(), turnings);
            }
        } else if let Some(game) = game {
            let mut work = Work::of(Record::from(&game));
            turnings
                .into_iter()
                .for_each(|turnings| work.follow(turnings));
            self.replace(work);
        } else if let Some(id) = in_library {
            self.fetch(id, Some(draft.turnings));
        }
    }

    /// Shows what another tab puts on the board, so that this one never overwrites it.
    pub(super) fn follow_other_tabs(self) {
        let sgf = Memo::new(move |_| self.draft.with(|draft| draft.sgf.clone()));
        effect(move || {
            let sgf = sgf.get();
            if !sgf.is_empty() && sgf != to_sgf(&self.work.read_untracked().record) {
                untrack(|| self.resume(&self.draft.with(Draft::clone)));
            }
        });
    }

    pub(super) fn save_draft(self) {
        let sgf = to_sgf(&self.work.read_untracked().record);
        let fits = sgf.len() <= LONGEST_DRAFT;
        if !fits && self.work.read_untracked().edited {
            self.store(self.work.get_untracked(), move |saved| {
                if !saved {
                    self.notices
                        .show(NOTICE, words::too_large_to_keep().into(), None);
                }
            });
        }
        let work = self.work.read_untracked();
        self.draft.update(|draft| {
            draft.sgf = if fits { sgf } else { String::new() };
            (draft.saved_as, draft.edited) = (work.saved_as.clone(), work.edited);
            draft.turnings = work.turnings();
        });
    }

    pub(super) fn save_place(self) {
        let turnings = self.work.read_untracked().turnings();
        self.draft.update(|draft| draft.turnings = turnings);
    }

    /// False if the draft holds no record.
    fn resume(self, draft: &Draft) -> bool {
        let Some(record) = store::from_sgf(&draft.sgf) else {
            return false;
        };
        let mut work = Work {
            saved_as: draft.saved_as.clone(),
            edited: draft.edited,
            ..Work::of(record)
        };
        work.follow(draft.turnings.iter().copied());
        self.work.set(work);
        true
    }

    fn fetch(self, id: String, turnings: Option<Vec<usize>>) {
        self.is_loading.set(true);
        spawn_local(async move {
            let record = store::find_record(&id).await;
            if self.is_loading.try_set(false).is_some() {
                return;
            }
            let Some(record) = record else {
                return self.notices.show(NOTICE, words::not_found().into(), None);
            };
            let mut work = Work {
                saved_as: Some(id),
                ..Work::of(record)
            };
            turnings
                .into_iter()
                .for_each(|turnings| work.follow(turnings));
            self.replace(work);
        });
    }

    /// Puts what is on the board in the library, and tells `done` whether that worked.
    fn store(self, work: Work, done: impl FnOnce(bool) + 'static) {
        let item = item_of(&work);
        let (id, sgf) = (item.entry.id.clone(), item.sgf.clone());
        // At once, so that the next save, however soon, replaces this one.
        self.work.update(|work| work.saved_as = Some(id));
        spawn_local(async move {
            let saved = store::put(vec![item]).await.is_ok();
            let is_unchanged = self
                .work
                .try_with_untracked(|work| Some(to_sgf(&work.record)) == sgf);
            if saved && is_unchanged == Some(true) {
                database::ask_to_persist();
                self.work.update(|work| work.edited = false);
                self.save_draft();
            }
            done(saved);
        });
    }
}

fn item_of(work: &Work) -> Item {
    let own = work.saved_as.clone().filter(|id| id.starts_with(OWN_ID));
    let id = own.unwrap_or_else(|| format!("{OWN_ID}{:08x}{:08x}", random(), random()));
    Item::of_record(&work.record, Source::Study, Some(id), now_ms() as u64)
}
