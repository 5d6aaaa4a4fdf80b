//! The analysis board's menu, and the comment editor.

use inarow_game::{Move, Position, Symmetry, record::Tree};
use leptos::prelude::*;

use super::{OpenPanel, Panel};
use crate::{
    components::{Action, ActionBar, ActionList, Sheet},
    controller::{
        analysis::{Analyst, Stride, Work},
        library::{Item, Source},
        play::PlayLink,
        route::Navigator,
    },
    pages,
    text::{analysis as words, play, study},
};

#[component]
pub(super) fn MenuSheet(
    analyst: Analyst,
    panel: OpenPanel,
    on_close: Callback<()>,
) -> impl IntoView {
    let navigator = Navigator::expect();
    let actions = move || {
        let open = |label, sheet| Action::new(label, move || panel.set(Some(sheet)));
        let game = analyst.game.get();
        let (rules, route) = (
            game.rules(),
            format!("/{}?{game}", game.rules().kind().name()),
        );
        let can_pass = analyst.can_search() && game.check(Move::Pass).is_ok();
        let clear = move || analyst.replace(Work::from_position(Position::new(rules)));
        let actions = [
            open(words::comment(), Panel::Comment),
            Action::new(words::pass(), move || analyst.play(&[Move::Pass])).enabled(can_pass),
            Action::new(words::promote(), move || analyst.promote())
                .enabled(!analyst.is_on_main_line()),
            Action::new(words::delete(), move || analyst.delete())
                .danger()
                .enabled(analyst.target(Stride::Back).is_some()),
            Action::new(words::rotate(), move || {
                analyst.transform(Symmetry::Clockwise)
            }),
            Action::new(words::mirror(), move || {
                analyst.transform(Symmetry::MirrorColumns)
            }),
            Action::new(words::set_up(), move || analyst.start_arranging()),
            Action::new(words::new_board(), clear),
            Action::new(words::save(), move || analyst.save()),
            open(study::export(), Panel::Export),
            Action::new(play::review(), move || {
                navigator.go(&untrack(|| review_route(analyst)))
            })
            .enabled(!game.moves().is_empty()),
            Action::new(words::play_from_here(), move || navigator.go(&route))
                .enabled(analyst.can_search()),
        ];
        actions
            .into_iter()
            .map(|action| action.after(move || panel.set(None)))
            .collect()
    };
    view! {
        <Sheet title=play::more() on_close>
            <div class="two-columns"><ActionList actions=Signal::derive(actions) /></div>
        </Sheet>
    }
}

/// The review of the moves so far. At the end of the main line, it has the players and the result.
fn review_route(analyst: Analyst) -> String {
    let whole = analyst.with(|Work { record, cursor, .. }| {
        let is_at_end = *cursor == record.tree.end_of_line(Tree::ROOT);
        let item = is_at_end.then(|| Item::of_record(record, Source::Study, None, 0))?;
        pages::study::review_route(&item.entry)
    });
    whole.unwrap_or_else(|| PlayLink::between_people(analyst.game.get()).review_route())
}

/// The comment is kept as it is typed, so closing the sheet loses nothing.
#[component]
pub(super) fn CommentSheet(analyst: Analyst, on_close: Callback<()>) -> impl IntoView {
    let text = untrack(|| analyst.with(|work| work.record.tree.comment(work.cursor).to_owned()));
    let done = Action::new(study::done(), move || on_close.run(())).primary();
    view! {
        <Sheet title=words::comment() on_close>
            <textarea
                class="comment-text"
                rows="5"
                autofocus
                aria-label=words::comment()
                prop:value=text
                on:input=move |event| analyst.set_comment(&event_target_value(&event))
            />
            <ActionBar actions=Signal::stored(vec![done]) />
        </Sheet>
    }
}
