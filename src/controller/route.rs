//! Going to another page from a button.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};

/// Takes routes such as `/gomoku?moves=h8`, wherever the site is served from.
#[derive(Clone, Copy)]
pub struct Navigator(Callback<(String, bool)>);

impl Navigator {
    /// Call it while a page is being built.
    pub fn expect() -> Self {
        let navigate = use_navigate();
        Self(Callback::new(move |(route, replace): (String, bool)| {
            navigate(
                &route,
                NavigateOptions {
                    replace,
                    ..Default::default()
                },
            );
        }))
    }

    /// Does nothing once the page that made this navigator has closed.
    pub fn go(self, route: &str) {
        self.0.try_run((route.to_owned(), false));
    }

    /// Goes there in place of the current page, which Back then skips.
    pub fn replace(self, route: &str) {
        self.0.try_run((route.to_owned(), true));
    }
}
