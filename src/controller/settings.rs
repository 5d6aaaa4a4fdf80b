//! The player's preferences.

use inarow_game::GameKind;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    notices::Notices,
    saved::{Format, Saved},
};
use crate::{
    components::Pieces,
    platform::{
        feedback::{self, Cue},
        page,
    },
    reactive::effect,
    text::{self, Language},
};

/// The think times on offer for gomoku's top level, in seconds.
pub const THINK_SECONDS: [u8; 5] = [1, 2, 5, 10, 30];

/// public/boot.js reads `language`, `theme` and `tic_tac_toe_last` for the first paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Nothing means the browser's.
    pub language: Option<Language>,
    /// Nothing means the device's.
    pub theme: Option<Theme>,
    pub sound: bool,
    pub vibration: bool,
    /// Whether a finger on a small point aims before it places.
    pub aim_first: bool,
    pub move_numbers: bool,
    /// Whether tic-tac-toe has red and blue discs in place of X and O.
    pub discs: bool,
    /// Whether the coach warns the first player of threats, and the second.
    pub coach_first: bool,
    pub coach_second: bool,
    pub think_seconds: u8,
    pub tic_tac_toe_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            sound: true,
            vibration: true,
            aim_first: true,
            move_numbers: false,
            discs: false,
            coach_first: false,
            coach_second: false,
            think_seconds: 2,
            tic_tac_toe_last: false,
        }
    }
}

impl Format for Settings {
    const VERSION: u32 = 1;
}

impl Settings {
    pub fn shown_language(self) -> Language {
        self.language
            .unwrap_or_else(|| Language::from_tag(&page::browser_language()))
    }

    pub fn last_game(self) -> GameKind {
        if self.tic_tac_toe_last {
            GameKind::TicTacToe
        } else {
            GameKind::Gomoku
        }
    }

    pub fn pieces(self, kind: GameKind) -> Pieces {
        match kind {
            GameKind::Gomoku => Pieces::Stones,
            GameKind::TicTacToe if self.discs => Pieces::Discs,
            GameKind::TicTacToe => Pieces::Marks,
        }
    }
}

/// The saved [`Settings`], for every page.
#[derive(Clone, Copy)]
pub struct Preferences(Saved<Settings>);

impl Preferences {
    pub fn provide(notices: Notices) -> Self {
        // A notice about damaged settings comes before they can name a language.
        text::set_language(Settings::default().shown_language());
        let preferences = Self(Saved::open("settings", notices, Settings::default));
        provide_context(preferences);
        effect(move || {
            let settings = preferences.get();
            let theme = match settings.theme {
                Some(Theme::Light) => "light",
                Some(Theme::Dark) => "dark",
                None => "auto",
            };
            page::set_root_attribute("data-theme", theme);
            page::set_root_attribute("lang", settings.shown_language().tag());
        });
        preferences
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// The settings, tracked.
    pub fn get(self) -> Settings {
        self.0.with(|settings| *settings)
    }

    pub fn change(self, change: &dyn Fn(&mut Settings)) {
        self.0.update(change);
    }

    /// Plays `cue` as sound and vibration, as far as each is switched on.
    pub fn cue(self, cue: Cue) {
        let settings = untrack(|| self.get());
        if settings.sound {
            feedback::sound(cue);
        }
        if settings.vibration {
            feedback::vibrate(cue);
        }
    }
}
