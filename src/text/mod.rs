//! The app's words. Each language is one Fluent file in locales/, and only the current one is
//! downloaded. The submodules put the game's own types into words.
//!
//! i18n-embed formats the phrases. leptos-fluent would compile every language into the app, and
//! leptos_i18n makes every string async when it loads one language at a time.

pub mod game;
pub mod library;
pub mod play;
pub mod practice;
pub mod room;
pub mod rules;
pub mod threats;
pub mod ultimate;

use std::{
    borrow::Cow,
    iter,
    sync::{Arc, LazyLock},
};

use fluent_bundle::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};
use js_sys::Number;
use leptos::{
    prelude::*,
    reactive::graph::{Observer, Source},
};

use crate::{
    model::language::Language,
    platform::assets::{self, NotFetched},
};

/// A phrase as a `String`: `tr!("board-wins", colour = name)`. The compiler checks the phrase's
/// name and arguments. Inside a reactive closure, it follows the language.
#[macro_export]
macro_rules! tr {
    ($name:literal $(, $argument:ident = $value:expr)* $(,)?) => {
        ::i18n_embed_fl::fl!($crate::text::phrases(), $name $(, $argument = ($value))*)
    };
}

/// A phrase as a `Signal<String>`, for a view or a prop.
#[macro_export]
macro_rules! move_tr {
    ($($phrase:tt)+) => {
        ::leptos::prelude::Signal::derive(move || $crate::tr!($($phrase)+))
    };
}

pub use crate::{move_tr, tr};

static CURRENT: LazyLock<ArcRwSignal<(Language, Arc<FluentLanguageLoader>)>> =
    LazyLock::new(|| ArcRwSignal::new((Language::default(), parse(Language::default(), ""))));

/// Tracks the language until the reader is cleaned up. A signal forgets its departed readers only
/// when it changes, and this one seldom does, so every label ever shown would stay on its list.
fn track_language() {
    CURRENT.track();
    if let Some(reader) = Observer::get() {
        on_cleanup(move || CURRENT.remove_subscriber(&reader));
    }
}

/// The current language, tracked.
pub fn language() -> Language {
    track_language();
    CURRENT.read_untracked().0
}

/// The current language's phrases, tracked. Use [`tr!`] to read one.
pub fn phrases() -> Arc<FluentLanguageLoader> {
    track_language();
    CURRENT.read_untracked().1.clone()
}

/// Fetches a language, and switches to it.
pub async fn load(language: Language) -> Result<(), NotFetched> {
    let file = assets::text(&format!("locales/{}/inarow.ftl", language.tag())).await?;
    let phrases = parse(language, &file);
    phrases.with_bundles_mut(|bundle| bundle.set_formatter(Some(large_number)));
    CURRENT.set((language, phrases));
    Ok(())
}

/// Loads `wanted` or, failing that, whichever language this device has kept for offline use.
pub async fn load_or_any(wanted: Language) -> Result<(), NotFetched> {
    let others = Language::ALL.into_iter().filter(|&other| other != wanted);
    for language in iter::once(wanted).chain(others) {
        if load(language).await.is_ok() {
            return Ok(());
        }
    }
    Err(NotFetched)
}

/// Switches to `language`, given the text of its file.
pub fn switch_to(language: Language, file: &str) {
    CURRENT.set((language, parse(language, file)));
}

/// Joins two sentences, with a space if the language uses one.
pub fn sentences(first: String, second: String) -> String {
    tr!("common-two-sentences", first = first, second = second)
}

/// Has the browser group a long number's digits, which Fluent does not do. Four digits stay
/// together, as ratings are written.
fn large_number<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value >= 10_000.0 => Some(
            Number::from(number.value)
                .to_locale_string(language().tag())
                .into(),
        ),
        _ => None,
    }
}

fn parse(language: Language, file: &str) -> Arc<FluentLanguageLoader> {
    // Each language is its own fallback, since build.rs makes sure that none lacks a phrase.
    let loader = FluentLanguageLoader::new("inarow", language.tag().parse().unwrap_or_default());
    loader
        .load_fallback_language(&OneFile(file))
        .expect("the file is there, and is UTF-8");
    // No language here is written from right to left, so arguments need no direction marks.
    loader.set_use_isolating(false);
    Arc::new(loader)
}

/// Hands i18n-embed a file that has been fetched.
struct OneFile<'a>(&'a str);

impl I18nAssets for OneFile<'_> {
    fn get_files(&self, _path: &str) -> Vec<Cow<'_, [u8]>> {
        vec![self.0.as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(iter::empty())
    }
}
