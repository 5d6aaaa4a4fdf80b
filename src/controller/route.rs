//! The address: going to another page from a button, and taking in a link's query.

use inarow_game::Query;
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};

use crate::{platform::page, reactive::effect};

/// Takes routes such as `/gomoku?moves=h8`, wherever the site is served from.
#[derive(Clone, Copy)]
pub struct Navigator(Callback<(String, bool)>);

impl Navigator {
    /// Call it while a page is being built.
    pub fn expect() -> Self {
        let navigate = use_navigate();
        Self(Callback::new(move |(href, replace): (String, bool)| {
            let options = NavigateOptions {
                resolve: false,
                replace,
                ..Default::default()
            };
            navigate(&href, options);
        }))
    }

    /// Does nothing once the page that made this navigator has closed.
    pub fn go(self, route: &str) {
        self.0.try_run((page::href(route), false));
    }

    /// Goes there in place of the current page, which Back then skips.
    pub fn replace(self, route: &str) {
        self.0.try_run((page::href(route), true));
    }

    /// The query that the page was opened with; `later` gets any that comes while it is open.
    /// Each is then cleared from the address, so that a reload resumes the work as it stands.
    pub fn take_query(self, later: impl Fn(&Query) + 'static) -> Query {
        let location = use_location();
        let (own_path, opening) = untrack(|| (location.pathname.get(), location.search.get()));
        let mut opened = false;
        effect(move || {
            let (search, is_later) = (location.search.get(), std::mem::replace(&mut opened, true));
            untrack(|| {
                if !search.is_empty() && location.pathname.get() == own_path {
                    if is_later {
                        later(&Query::parse(&search));
                    }
                    self.0.try_run((own_path.clone(), true));
                }
            });
        });
        Query::parse(&opening)
    }
}
