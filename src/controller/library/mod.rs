//! The library of games: keeping, listing, importing and backing up.

pub mod backup;
mod entry;
mod filter;
pub mod import;
mod merge;
mod outbox;
mod shelf;
pub mod store;

use inarow_game::Game;

pub use self::{
    entry::{Company, Ending, Entry, Item, Source, to_sgf},
    filter::{Filter, Standing, Tally},
    shelf::Shelf,
};
use super::{notices::Notices, saved};

/// The way in for any page on which a game is played.
#[derive(Clone, Copy)]
pub struct Library(Notices);

impl Library {
    pub fn expect() -> Self {
        Self(Notices::expect())
    }

    /// Keeps a game that has finished or is being replaced, in place of any with the same `id`.
    /// It never waits for the database.
    pub fn keep(self, id: &str, game: &Game, company: Company) {
        if outbox::put(id, game, company).is_err() {
            saved::warn_not_saved(self.0);
        }
    }
}
