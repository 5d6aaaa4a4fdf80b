//! The sheet that hands a game out: as a picture, a link or a file.

use std::sync::Arc;

use inarow_game::{
    Game, Rules,
    record::{Output, Record},
};
use leptos::{html::Canvas, prelude::*};

use super::present;
use crate::{
    components::{Action, ActionBar, Field, Form, LinkBox, Mark, Sheet},
    controller::settings::{Preferences, Settings},
    platform::{calendar::Day, files, now_ms, page, picture, share},
    reactive::effect,
    text::{common, records, study as words},
};

/// A text field slows down on more than this. Copying and saving take the whole text.
const LONGEST_PREVIEW: usize = 5_000;

#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Picture,
    Link,
    Text(Output),
}

/// Files hold `record`. The picture and the link hold `game`, which is one of its lines.
#[component]
pub fn ExportSheet(
    record: Arc<Record>,
    game: Game,
    /// Whether the line goes on after `game`, against the rule.
    is_cut: bool,
    on_close: Callback<()>,
) -> impl IntoView {
    let settings = untrack(|| Preferences::expect().get());
    let chosen = RwSignal::new(Medium::Picture);
    let fields = move || {
        let formats = [
            (Medium::Picture, words::picture(), words::about_picture()),
            (Medium::Link, common::link(), words::about_link()),
            (
                Medium::Text(Output::Moves),
                words::move_list(),
                words::about_moves(),
            ),
            (Medium::Text(Output::Sgf), "SGF", words::about_sgf()),
            (Medium::Text(Output::Psq), "psq", words::about_psq()),
        ];
        let help = formats
            .iter()
            .find(|(format, ..)| *format == chosen.get())
            .map_or("", |it| it.2);
        let help = match chosen.get() {
            Medium::Picture | Medium::Link if is_cut => words::about_cut_line(),
            _ => help,
        };
        let names = formats.map(|(format, name, _)| (format, name.into()));
        vec![
            Field::choice("format", words::format(), names, chosen.get(), move |it| {
                chosen.set(it)
            })
            .help(help),
        ]
    };
    let content = move || match chosen.get() {
        Medium::Picture => picture_box(&record, &game, settings),
        Medium::Link => {
            let address = page::address(&format!("/study/board?{game}"));
            view! { <LinkBox address=Signal::stored(address) /> }.into_any()
        }
        Medium::Text(output) => text_box(&record, output),
    };
    view! {
        <Sheet title=words::export() on_close>
            <Form fields=Signal::derive(fields) />
            <div class="exported">{content}</div>
        </Sheet>
    }
}

/// The rule, any unusual size, and the number of moves.
pub fn describe_line(game: &Game) -> String {
    let (rules, moves) = (game.rules(), words::moves(game.moves().len()));
    match rules.size() {
        size if size == Rules::usual(rules.kind()).size() => {
            format!("{} · {moves}", records::variant(rules))
        }
        size => format!("{} · {size}×{size} · {moves}", records::variant(rules)),
    }
}

fn picture_box(record: &Record, game: &Game, settings: Settings) -> AnyView {
    let mut scene = present::scene(game, settings);
    let numbered = game.moves().iter().zip(1_usize..);
    scene.marks = numbered
        .filter_map(|(play, number)| Some(Mark::Label(play.point()?, number.to_string())))
        .collect();
    let info = &record.info;
    let caption = match info.first.is_empty() || info.second.is_empty() {
        true => describe_line(game),
        false => format!(
            "{} · {}",
            words::versus(&info.first, &info.second),
            describe_line(game)
        ),
    };
    let label = words::picture_of(&caption);
    let canvas = NodeRef::<Canvas>::new();
    let address = RwSignal::new(None);
    effect(move || {
        address.set(
            canvas
                .get()
                .and_then(|canvas| picture::draw(&canvas, &scene, &caption)),
        )
    });
    let save = move || {
        _ = address
            .get()
            .map(|address| files::download(&file_name("png"), &address))
    };
    let actions = move || {
        vec![
            Action::new(words::download(), save)
                .primary()
                .enabled(address.read().is_some()),
        ]
    };
    view! {
        <canvas role="img" aria-label=label node_ref=canvas />
        <ActionBar actions=Signal::derive(actions) />
    }
    .into_any()
}

fn text_box(record: &Record, output: Output) -> AnyView {
    let written = match record.write(output) {
        Ok(written) => written,
        Err(error) => {
            return view! { <p class="refusal">{records::unwritable(error)}</p> }.into_any();
        }
    };
    let losses: Vec<_> = written
        .losses
        .iter()
        .map(|&loss| records::loss(loss))
        .collect();
    let preview: String = written.text.chars().take(LONGEST_PREVIEW).collect();
    let text = StoredValue::new(written.text);
    let report = RwSignal::new(String::new());
    let tell = move |done, success: &str| {
        _ = report.try_set(
            if done {
                success
            } else {
                words::export_failed()
            }
            .into(),
        )
    };
    let copy = move || share::copy(&text.read_value(), move |done| tell(done, words::copied()));
    let extension = match output {
        Output::Sgf => "sgf",
        Output::Psq => "psq",
        _ => "txt",
    };
    let save = move || {
        tell(
            files::download_text(&file_name(extension), &text.read_value()),
            "",
        )
    };
    let actions = vec![
        Action::new(words::copy(), copy),
        Action::new(words::download(), save).primary(),
    ];
    view! {
        <textarea class="record-text" rows="4" readonly aria-label=words::export() prop:value=preview />
        <p aria-live="polite">{losses.join(" ")}" "{move || report.get()}</p>
        <ActionBar actions=Signal::stored(actions) />
    }
    .into_any()
}

fn file_name(extension: &str) -> String {
    format!("inarow-{}.{extension}", Day::at(now_ms() as u64))
}
