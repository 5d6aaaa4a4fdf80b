//! `/study/review`: why a game went as it did, and a second try at the moves that mattered.

mod commentary;

use inarow_game::{Move, Query};
use inarow_protocol::review::{Judgement, Mistake};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use self::commentary::Commentary;
use super::{explain, present};
use crate::{
    components::{Action, ActionBar, Board, ChanceGraph, Graph, Mark, Pieces, Press, Scene},
    controller::{
        play::{PlayLink, Players},
        review::{Attempt, Mode, Recorded, Reviewing, Success},
        route::Navigator,
        settings::{Preferences, Settings},
    },
    platform::page,
    text::{common, review as words, rules},
};

#[component]
pub fn ReviewPage() -> impl IntoView {
    page::set_title(words::title());
    let location = use_location();
    let own_path = location.pathname.get_untracked();
    // On the way to another page, the address changes before this one goes.
    let search = Memo::new(move |earlier: Option<&String>| match earlier {
        Some(earlier) if location.pathname.get() != own_path => earlier.clone(),
        _ => location.search.get(),
    });
    move || {
        let query = Query::parse(&search.get());
        let open = || match PlayLink::read(&query, None, Players::TWO_PEOPLE)? {
            Some(link) if !link.game.moves().is_empty() => {
                let recorded = Recorded::read(&query, &link.game)?;
                let title = query.get("title").filter(|title| !title.trim().is_empty());
                Ok(table(link, recorded, title.map(String::from)))
            }
            _ => Ok(message(words::no_game().into())),
        };
        untrack(|| open().unwrap_or_else(|error| message(rules::bad_link(&error))))
    }
}

fn message(text: String) -> AnyView {
    view! {
        <section class="page message">
            <h1>{words::title()}</h1>
            <p role="alert">{text}</p>
            <a class="button primary" href=page::href("/")>{words::play_a_game()}</a>
        </section>
    }
    .into_any()
}

fn table(link: PlayLink, recorded: Option<Recorded>, title: Option<String>) -> AnyView {
    let (preferences, kind) = (Preferences::expect(), link.game.rules().kind());
    let pieces = move || preferences.get().pieces(kind);
    let reviewing = Reviewing::open(link, recorded);
    step_by_keys(reviewing);
    let on_press = Callback::new(move |press| reviewing.press(press));
    let navigator = Navigator::expect();
    let play = Action::new(words::play_from_here(), move || {
        navigator.go(&reviewing.play_route());
    });
    let commentary = Memo::new(move |_| commentary::commentary(reviewing, pieces()));
    let lines = move || {
        let Commentary { title, text, .. } = commentary.get();
        view! { <strong>{title}</strong><p>{text}</p> }
    };
    let progress = move || {
        let percent = reviewing.review.read().percent;
        (percent < 100).then(|| {
            view! { <progress max="100" value=percent.to_string() aria-label=words::reviewing()></progress> }
        })
    };
    view! {
        <section class="table review">
            <div class="table-head">
                <h1>{title.unwrap_or_else(|| words::title().into())}</h1>
                <p>{move || commentary::summary(reviewing, pieces())}</p>
            </div>
            <Board scene=Memo::new(move |_| scene(reviewing, preferences.get())).into() on_press />
            <div class="table-foot">
                <ChanceGraph
                    graph=Memo::new(move |_| graph(reviewing, pieces())).into()
                    label=words::graph()
                    on_seek=Callback::new(move |at| reviewing.go_to(at))
                />
                <div class="commentary" data-tone=move || commentary.read().tone.name()>
                    <div role="status">{lines}</div>
                    {move || next_moment(reviewing)}
                    {progress}
                </div>
                <ActionBar actions=Signal::derive(move || actions(reviewing, play.clone(), on_press)) />
            </div>
        </section>
    }
    .into_any()
}

/// The arrow keys step through the moves, except where they already mean something.
fn step_by_keys(reviewing: Reviewing) {
    page::listen("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let on_board = target.is_some_and(|target| target.has_attribute("data-point"));
        match event.key().as_str() {
            _ if on_board || event.default_prevented() || event.alt_key() || event.meta_key() => {}
            "ArrowLeft" => reviewing.step(-1),
            "ArrowRight" => reviewing.step(1),
            _ => {}
        }
    });
}

fn scene(reviewing: Reviewing, settings: Settings) -> Scene {
    let (game, mode) = (reviewing.shown.get(), reviewing.mode.get());
    let (from, line) = mode.board(reviewing.at.get());
    let numbers_line = matches!(mode, Mode::Showing(..)) || line.len() > 1;
    let settings = Settings {
        move_numbers: settings.move_numbers && !numbers_line,
        ..settings
    };
    let mut scene = present::scene(&game, settings);
    if mode != Mode::Trying {
        scene.placing = None;
    }
    if numbers_line {
        let numbered = game.moves().iter().skip(from).zip(1_usize..);
        let label =
            |(play, number): (&Move, usize)| Some(Mark::Label(play.point()?, number.to_string()));
        scene.marks.extend(numbered.filter_map(label));
    }
    let moment = reviewing.moment.get();
    let marks = moment.and_then(|moment| match (&mode, &moment.missed, &moment.allowed) {
        (Mode::Browsing | Mode::Trying, Some(win), _) if moment.kind == Mistake::MissedWin => {
            Some(explain::stone_marks(win))
        }
        (Mode::Browsing, _, Some(win)) => Some(explain::win_marks(win)),
        (Mode::Browsing, None, None) if moment.kind == Mistake::Losing => {
            let sequel = commentary::sequel(&moment, &reviewing.link.read_value().game)?;
            let blow = Mark::Ghost(sequel.blow.point, sequel.winner, "!".into());
            Some([explain::stone_marks(&sequel), vec![blow]].concat())
        }
        (Mode::Trying, _, Some(win)) | (Mode::Trying, Some(win), _) => {
            Some(explain::stone_marks(win))
        }
        (
            Mode::Judged(Attempt {
                judgement: Judgement::Refuted(win),
                success: Success::No,
                ..
            }),
            ..,
        ) => Some(explain::stone_marks(win)),
        _ => None,
    });
    scene.marks.extend(marks.into_iter().flatten());
    reviewing.aim.draw(&mut scene);
    scene
}

fn graph(reviewing: Reviewing, pieces: Pieces) -> Graph {
    let (review, moments) = (reviewing.review.get(), reviewing.moments.get());
    let flags = moments
        .iter()
        .map(|moment| (moment.ply + 1, moment.kind == Mistake::Losing));
    Graph {
        pieces,
        length: reviewing.length(),
        chances: review.chances.iter().map(|chance| chance.0).collect(),
        flags: flags.collect(),
        at: reviewing.at.get(),
        spoken: words::move_of(reviewing.at.get(), reviewing.length()),
    }
}

/// On a moment, the way to the next one.
fn next_moment(reviewing: Reviewing) -> Option<impl IntoView> {
    let (here, moments) = (reviewing.moment.get()?, reviewing.moments.get());
    let next = reviewing
        .next_moment()
        .filter(|_| *reviewing.mode.read() == Mode::Browsing)?;
    let number = 1 + moments.iter().position(|moment| moment.ply == here.ply)?;
    let count = format!("{number}/{}", moments.len());
    Some(view! {
        <button type="button" aria-label=words::next_moment_of(&count) on:click=move |_| reviewing.go_to(next)>
            {count.clone()}
        </button>
    })
}

/// Four buttons, of which the last is whatever comes next.
fn actions(reviewing: Reviewing, play: Action, on_press: Callback<Press>) -> Vec<Action> {
    let at = reviewing.at.get();
    let steps = |can_go_back, can_go_on| {
        let step = |label, by| Action::new(label, move || reviewing.step(by));
        [
            step("‹", -1)
                .named(words::previous_move())
                .enabled(can_go_back),
            step("›", 1).named(words::next_move()).enabled(can_go_on),
        ]
    };
    let back = Action::new(words::back(), move || reviewing.go_to(at));
    let show = Action::new(words::show(), move || reviewing.show());
    let try_again = Action::new(words::try_again(), move || reviewing.try_again()).primary();
    let next = reviewing.next_moment();
    let go_on = Action::new(words::next_moment(), move || {
        reviewing.go_to(next.unwrap_or(at))
    });
    let play_on = play
        .clone()
        .enabled(reviewing.shown.read().outcome().is_none());
    let (first, last) = match reviewing.mode.get() {
        Mode::Browsing => {
            let last = if reviewing.engine_down.get() {
                [
                    play_on,
                    Action::new(common::retry(), move || reviewing.start()).primary(),
                ]
            } else if reviewing.moment.read().is_some() {
                [show, try_again]
            } else {
                [play_on, go_on.primary().enabled(next.is_some())]
            };
            (steps(at > 0, at < reviewing.length()), last)
        }
        Mode::Showing(_, playback) => (
            steps(playback.shown() > 1, !playback.is_over()),
            [play_on, back.primary()],
        ),
        Mode::Trying | Mode::Judging(_) => {
            let waiting = Action::new(words::place(), || ()).enabled(false);
            (
                [back, show],
                [play, reviewing.aim.action(on_press).unwrap_or(waiting)],
            )
        }
        Mode::Judged(attempt) if attempt.success == Success::Yes && next.is_some() => {
            ([back, show], [play, go_on.primary()])
        }
        Mode::Judged(_) => ([back, show], [play, try_again]),
    };
    first.into_iter().chain(last).collect()
}
