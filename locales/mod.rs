//! Every phrase, in English and Simplified Chinese. A phrase without both does not compile, nor
//! does one whose placeholders are not its parameters. Unused phrases are not linked.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

/// Declares each phrase as a function: `name: "English", "中文";` gives a `&'static str`, and
/// `name(point): "At {point}", "在 {point}";` a `String`.
macro_rules! phrases {
    ($($name:ident $(($($parameter:ident),+))?: $english:literal, $chinese:literal;)*) => {
        $(phrases!(@one $name $(($($parameter),+))? $english $chinese);)*
    };
    (@one $name:ident $english:literal $chinese:literal) => {
        pub fn $name() -> &'static str {
            $crate::text::pick($english, $chinese)
        }
    };
    (@one $name:ident ($($parameter:ident),+) $english:literal $chinese:literal) => {
        pub fn $name($($parameter: impl std::fmt::Display),+) -> String {
            match $crate::text::language() {
                $crate::text::Language::English => format!($english, $($parameter = $parameter),+),
                $crate::text::Language::Chinese => format!($chinese, $($parameter = $parameter),+),
            }
        }
    };
}

pub mod analysis;
pub mod board;
pub mod common;
pub mod lessons;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod room;
pub mod rules;
pub mod settings;
pub mod study;
pub mod swap2;
pub mod threats;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// The language for a browser that asks for `tag`.
    pub fn from_tag(tag: &str) -> Self {
        if tag.starts_with("zh") {
            Self::Chinese
        } else {
            Self::English
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }
}

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// Not a signal: the app draws itself afresh when the language changes.
pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// The phrase in the current language.
#[inline(never)]
fn pick(english: &'static str, chinese: &'static str) -> &'static str {
    match language() {
        Language::English => english,
        Language::Chinese => chinese,
    }
}
