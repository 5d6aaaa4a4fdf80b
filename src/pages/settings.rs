//! The settings page.

use inarow_game::Seat;
use leptos::prelude::*;

use crate::{
    components::{Field, Form, markup::html},
    controller::{
        settings::{Preferences, Settings, Theme},
        updates::Updates,
    },
    platform::{feedback, page},
    text::{Language, common, play, settings as words},
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    page::set_title(common::settings());
    Updates::offer_while(Signal::stored(true));
    let preferences = Preferences::expect();
    let form = |fields: fn(Preferences) -> Vec<Field>| view! { <Form fields=Signal::derive(move || fields(preferences)) /> };
    let fine_print = || html("p").class("fine-print");
    html("section")
        .class("page")
        .child(html("h1").child(common::settings()))
        .child(form(appearance))
        .child(form(playing))
        .child(fine_print().child(words::privacy()))
        .child(fine_print().child(words::version(env!("CARGO_PKG_VERSION"))))
        .into_any()
}

fn appearance(preferences: Preferences) -> Vec<Field> {
    let settings = preferences.get();
    // Each language is named in itself, for whoever cannot read the current one.
    let languages = [
        (None, words::automatic().into()),
        (Some(Language::English), "English".into()),
        (Some(Language::Chinese), "简体中文".into()),
    ];
    let themes = [
        (None, words::automatic().into()),
        (Some(Theme::Light), words::light().into()),
        (Some(Theme::Dark), words::dark().into()),
    ];
    let pieces = [
        (false, words::marks().into()),
        (true, words::discs().into()),
    ];
    vec![
        Field::choice(
            "language",
            words::language(),
            languages,
            settings.language,
            move |language| {
                preferences.change(&|settings| settings.language = language);
            },
        ),
        Field::choice(
            "theme",
            words::theme(),
            themes,
            settings.theme,
            move |theme| {
                preferences.change(&|settings| settings.theme = theme);
            },
        ),
        Field::choice(
            "pieces",
            words::pieces(),
            pieces,
            settings.discs,
            move |discs| {
                preferences.change(&|settings| settings.discs = discs);
            },
        ),
    ]
}

fn playing(preferences: Preferences) -> Vec<Field> {
    let switch = |id, label, flag: fn(&mut Settings) -> &mut bool| {
        Field::switch(id, label, *flag(&mut preferences.get()), move |on| {
            preferences.change(&|settings| *flag(settings) = on);
        })
    };
    let vibration_help = if feedback::can_vibrate() {
        ""
    } else {
        words::no_vibration()
    };
    let coached = [
        ((false, false), words::coach_off().into()),
        ((true, false), play::order(Seat::Opener).into()),
        ((false, true), play::order(Seat::Responder).into()),
        ((true, true), words::coach_both().into()),
    ];
    let settings = preferences.get();
    vec![
        Field::choice(
            "coach",
            words::coach(),
            coached,
            (settings.coach_first, settings.coach_second),
            move |sides| {
                preferences
                    .change(&|settings| (settings.coach_first, settings.coach_second) = sides);
            },
        )
        .help(words::coach_help()),
        switch("aim", words::aim_first(), |settings| {
            &mut settings.aim_first
        })
        .help(words::aim_first_help()),
        switch("numbers", words::move_numbers(), |settings| {
            &mut settings.move_numbers
        }),
        switch("sound", words::sound(), |settings| &mut settings.sound),
        switch("vibration", words::vibration(), |settings| {
            &mut settings.vibration
        })
        .help(vibration_help),
    ]
}
