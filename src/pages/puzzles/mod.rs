//! `/puzzles`: rated, daily and themed puzzles, the player's own mistakes, and the lessons.

mod menu;
mod scene;
mod status;

use inarow_game::Query;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use self::menu::MenuSheet;
use super::present;
use crate::{
    components::{self, Action, ActionBar, Board, Press, StatusBar},
    controller::{
        notices::Notices,
        puzzle::{Course, Day, Demand, Doubt, Gap, Source, Stage, Trainer},
        route::Navigator,
        settings::Preferences,
        updates::Updates,
    },
    platform::page,
    reactive::effect,
    text::{common, play, puzzles as words},
};

const LESSON_OFFER: components::Topic = components::Topic("lessons");

/// Goes to a course's address.
type Go = Callback<Course>;

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    page::set_title(common::puzzles());
    let (search, navigator) = (use_location().search, Navigator::expect());
    let go: Go = Callback::new(move |course: Course| navigator.go(&course.route()));
    let trainer = Trainer::open(Memo::new(move |_| {
        Course::read(&Query::parse(&search.get()))
    }));
    Updates::offer_while(Signal::derive(move || {
        trainer.attempt.read().played().is_empty()
    }));
    untrack(|| offer_lessons(trainer, go));

    let gap = Memo::new(move |_| trainer.gap.get());
    let body = move || match gap.get() {
        Some(gap) => message(trainer, gap, go),
        None => exercise(trainer, go),
    };
    let answered = move || {
        trainer.attempt.with(|attempt| {
            attempt.stage == Stage::Asking
                && !attempt.played().is_empty()
                && attempt.demand != Demand::LayOut
        })
    };
    view! {
        <section class="table puzzles" class:answered=answered class:hinting=move || trainer.attempt.read().hint.is_some()>
            <div class="table-head">
                <nav class="segments kinds" aria-label=words::kinds()>{move || tabs(trainer)}</nav>
                <div class="row">
                    <h1>{move || status::title(trainer)}</h1>
                    <p class="standing">{move || status::standing(trainer)}</p>
                </div>
            </div>
            {body}
        </section>
    }
    .into_any()
}

/// Tells a newcomer of the lessons, once, in a notice that covers nothing.
fn offer_lessons(trainer: Trainer, go: Go) {
    let notices = Notices::expect();
    if trainer.take_lesson_offer() {
        let start = Action::new(words::start_lessons(), move || {
            go.run(Course::Lessons(None))
        });
        notices.show(LESSON_OFFER, words::lesson_offer().into(), Some(start));
        effect(move || {
            if matches!(trainer.course.get(), Course::Lessons(_)) {
                notices.dismiss(LESSON_OFFER);
            }
        });
        on_cleanup(move || notices.dismiss(LESSON_OFFER));
    }
}

fn tabs(trainer: Trainer) -> impl IntoView {
    let current = match trainer.course.get() {
        Course::Lessons(_) => Course::Lessons(None),
        own @ (Course::Daily | Course::Mistakes) => own,
        _ => Course::Rated,
    };
    let due = trainer.progress(|progress| progress.due_mistakes(Day::today()).count());
    let tab = move |(course, name): (Course, &'static str)| {
        let count =
            (course == Course::Mistakes && due > 0).then(|| view! { <b>{due.to_string()}</b> });
        view! { <a href=page::href(&course.route()) aria-current=(course == current).then_some("page")>{name}{count}</a> }
    };
    let tabs = [
        (Course::Rated, words::rated()),
        (Course::Daily, words::daily()),
        (Course::Mistakes, words::mistakes()),
        (Course::Lessons(None), words::lessons()),
    ];
    tabs.map(tab).collect_view()
}

fn message(trainer: Trainer, gap: Gap, go: Go) -> AnyView {
    let onward = Action::new(words::solve_puzzles(), move || go.run(Course::Rated));
    let (headline, detail, action) = match gap {
        Gap::Loading => (common::loading(), String::new(), None),
        Gap::LoadFailed => (
            words::load_failed(),
            words::load_failed_help().into(),
            Some(Action::new(common::retry(), move || trainer.deal())),
        ),
        Gap::NoSuchPuzzle => (words::no_such(), words::no_such_help().into(), Some(onward)),
        Gap::NoMistakeDue => (
            words::none_due(),
            status::next_mistake(trainer),
            Some(onward),
        ),
    };
    view! {
        <div class="page message">
            <h2 aria-live="polite">{headline}</h2>
            <p>{detail}</p>
            {action.map(|action| action.primary().view())}
        </div>
    }
    .into_any()
}

fn exercise(trainer: Trainer, go: Go) -> AnyView {
    let (preferences, menu) = (Preferences::expect(), RwSignal::new(false));
    let pieces = move || {
        preferences
            .get()
            .pieces(trainer.attempt.read().game.rules().kind())
    };
    let on_press = Callback::new(move |press| untrack(|| trainer.press(press)));
    let on_close = Callback::new(move |()| menu.set(false));
    view! {
        <Board scene=Memo::new(move |_| scene::scene(trainer, preferences.get())).into() on_press />
        <div class="table-foot">
            <StatusBar status=Memo::new(move |_| status::status(trainer, pieces())).into() />
            <ActionBar actions=Signal::derive(move || actions(trainer, go, menu, on_press)) />
        </div>
        {move || menu.get().then(|| view! { <MenuSheet trainer go on_close /> })}
    }
    .into_any()
}

/// Four buttons, of which the last is whatever comes next.
fn actions(
    trainer: Trainer,
    go: Go,
    menu: RwSignal<bool>,
    on_press: Callback<Press>,
) -> Vec<Action> {
    let attempt = trainer.attempt.get();
    let more = Action::new(play::more(), move || menu.set(true));
    if matches!(attempt.demand, Demand::Choose(_)) && attempt.stage != Stage::Solved {
        let mut actions = vec![more];
        actions.extend(present::swap2_actions(&attempt.game, move |choice| {
            trainer.choose(choice)
        }));
        return actions;
    }
    let onward = |label| {
        Action::new(label, move || {
            _ = trainer.next().map(|course| go.run(course))
        })
    };
    let help = match attempt.stage {
        Stage::Undecided(_, Doubt::Unproved) => {
            Action::new(words::look_deeper(), move || trainer.look_deeper())
        }
        Stage::Undecided(_, Doubt::NoEngine) => {
            Action::new(common::retry(), move || trainer.look_deeper())
        }
        _ => Action::new(play::hint(), move || trainer.hint()).enabled(attempt.can_hint()),
    };
    let has_begun = !attempt.played().is_empty() || attempt.stage != Stage::Asking;
    let restart = Action::new(words::restart(), move || trainer.restart()).enabled(has_begun);
    let next = match attempt.stage {
        Stage::Solved if matches!(*trainer.source.read(), Source::Lesson { .. }) => {
            onward(words::carry_on()).primary()
        }
        Stage::Solved => onward(words::next()).primary(),
        Stage::Wrong(..) | Stage::Undecided(..) => {
            Action::new(words::try_again(), move || trainer.try_again()).primary()
        }
        Stage::Judging(_) => Action::new(words::take_back(), move || trainer.try_again()),
        Stage::Asking | Stage::WrongColour => trainer
            .aim
            .action(on_press)
            .unwrap_or_else(|| onward(words::skip())),
    };
    vec![help, restart, more, next]
}
