//! The sheet behind "More": the lessons or the themes, the rule, and the link.

use inarow_game::Rule;
use inarow_protocol::puzzle::RULES;
use leptos::prelude::*;

use super::Go;
use crate::{
    components::{Action, ActionBar, ActionList, Field, Form, LinkBox, Sheet},
    controller::{
        puzzle::{Course, LESSONS, Lesson, Progress, Source, Stage, Topic, Trainer},
        route::Navigator,
    },
    platform::page,
    text::{play, puzzles as words, rules},
};

#[component]
pub(super) fn MenuSheet(trainer: Trainer, go: Go, on_close: Callback<()>) -> impl IntoView {
    let entry = move |label: String, course| {
        Action::new(label, move || go.run(course)).after(move || on_close.run(()))
    };
    let lessons = move || {
        let lesson = |(index, lesson): (usize, &Lesson)| {
            let done = trainer.progress(|progress| lesson.is_done(progress));
            entry(
                format!("{}. {}", index + 1, (lesson.title)()),
                Course::Lessons(Some(index)),
            )
            .note(if done { words::done() } else { "" })
        };
        LESSONS.iter().enumerate().map(lesson).collect()
    };
    let topics = move || {
        let topic = |topic| entry(words::topic(topic).into(), Course::Practice(topic));
        let mut actions = vec![entry(words::all_themes().into(), Course::Rated)];
        actions.extend(Topic::all().map(topic));
        actions
    };
    let rule = move || {
        let options = RULES.map(|rule| (rule, rules::name(rule).to_owned()));
        let choose = move |rule| untrack(|| trainer.prefer_renju(rule == Rule::Renju));
        vec![Field::choice(
            "puzzle-rule",
            words::rule(),
            options,
            trainer.progress(Progress::rule),
            choose,
        )]
    };
    let solved = move || {
        words::solved_of(
            trainer.progress(|progress| progress.solved.len()),
            trainer.set.read().len(),
        )
    };
    let route = move || match trainer.source.get() {
        Source::Set(puzzle) => Course::Linked(puzzle.id).route(),
        Source::Lesson { index, .. } => Course::Lessons(Some(index)).route(),
        // A mistake is on this device alone, so its link is the position's.
        Source::Mistake(_) => format!("/?{}&opponent=human", trainer.attempt.read().start()),
    };
    let navigator = Navigator::expect();
    let analyse = move || {
        let route = format!("/study/board?{}", trainer.attempt.read().game);
        let open = Action::new(words::analyse(), move || navigator.go(&route));
        Vec::from_iter((trainer.attempt.read().stage == Stage::Solved).then_some(open))
    };
    let choices = move || match trainer.course.get_untracked() {
        Course::Lessons(_) => view! { <ActionList actions=Signal::derive(lessons) /> }.into_any(),
        Course::Mistakes => view! { <p>{words::mistakes_help()}</p> }.into_any(),
        _ => view! {
            <Form fields=Signal::derive(rule) />
            <h3>{words::practise()}</h3>
            <ActionList actions=Signal::derive(topics) />
            <p>{solved}</p>
        }
        .into_any(),
    };
    view! {
        <Sheet title=play::more() on_close>
            {choices()}
            <ActionBar actions=Signal::derive(analyse) />
            <h3>{play::share()}</h3>
            <LinkBox address=Signal::derive(move || page::address(&route())) />
        </Sheet>
    }
}
