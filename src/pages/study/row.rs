//! One game in the list, and where it leads.

use inarow_game::{Game, Player};
use inarow_protocol::engine::Level;
use leptos::prelude::*;

use crate::{
    components::{Icon, Pieces, Thumbnail},
    controller::{
        library::{Ending, Entry, Source, Standing},
        play::{PlayLink, Players},
        review::Recorded,
        settings::Preferences,
    },
    pages::export::describe_line,
    platform::{calendar::Day, page},
    text::{board, rules, study as words},
};

const OPTIONS: Icon = Icon("M12 4.5v.5M12 11.75v.5M12 19v.5");

pub(super) fn game_row(entry: Entry, on_options: Callback<Entry>) -> AnyView {
    let label = words::options(heading(&entry));
    let (href, summary) = (page::href(&opening_route(&entry)), summary(&entry));
    view! {
        <div class="game-row">
            <a class="game-summary" href=href>{summary}</a>
            <button type="button" class="icon-button" aria-label=label on:click=move |_| on_options.run(entry.clone())>
                {OPTIONS.view().into_any()}
            </button>
        </div>
    }
    .into_any()
}

/// The thumbnail, the players, the result, the rule and the date.
pub(super) fn summary(entry: &Entry) -> AnyView {
    let Some(game) = entry.game() else {
        return view! { <b>{words::damaged()}</b> }.into_any();
    };
    let pieces = Preferences::expect().get().pieces(game.rules().kind());
    let day = Day::read(&entry.date).unwrap_or_else(|| Day::at(entry.time));
    let tone = match entry.standing() {
        Some(Standing::Won) => "result won",
        Some(Standing::Lost) => "result lost",
        _ => "result",
    };
    view! {
        <Thumbnail board=game.position().board().clone() pieces />
        <b>{heading(entry)}</b>
        <span><span class=tone>{result(entry, pieces)}</span>" · "{words::day(day)}</span>
        <span>{describe_line(&game)}</span>
    }
    .into_any()
}

fn heading(entry: &Entry) -> String {
    title(entry).unwrap_or_else(|| words::source(entry.source).into())
}

/// The players, or else the record's own title.
fn title(entry: &Entry) -> Option<String> {
    let or_unknown = |name: String| if name.is_empty() { "?".into() } else { name };
    match entry.names().map(|names| names.map(or_unknown)) {
        Some([first, second]) => Some(words::versus(first, second)),
        None => Some(entry.title.clone()).filter(|title| !title.is_empty()),
    }
}

fn result(entry: &Entry, pieces: Pieces) -> String {
    match entry.standing() {
        Some(standing) => words::standing(standing).into(),
        None => board::wins(rules::colour(
            pieces,
            entry.ending.winner().unwrap_or(Player::First),
        )),
    }
}

/// Where a tap on the game's row leads: the review of a finished or imported game.
fn opening_route(entry: &Entry) -> String {
    let is_for_review = match entry.source {
        Source::Imported => true,
        Source::Study => false,
        _ => entry.ending != Ending::Open,
    };
    let review = review_route(entry).filter(|_| is_for_review);
    review.unwrap_or_else(|| analysis_route(entry))
}

/// Nothing for a game with no moves to review.
pub(in crate::pages) fn review_route(entry: &Entry) -> Option<String> {
    let game = entry.game().filter(|game| !game.moves().is_empty())?;
    let foul = entry.foul.and_then(|point| Recorded::foul(&game, point));
    let unshown = entry.ending.winner().filter(|_| game.outcome().is_none());
    let recorded = unshown.map(|winner| foul.unwrap_or(Recorded::Won(winner)));
    let mut parts = vec![play_link(entry, game).review_route()];
    parts.extend(recorded.map(Recorded::query));
    // The owner's own games are told as "You lost to…".
    let title = title(entry).filter(|_| entry.you.is_none());
    parts.extend(title.map(|title| format!("title={}", js_sys::encode_uri_component(&title))));
    Some(parts.join("&"))
}

pub(super) fn analysis_route(entry: &Entry) -> String {
    format!(
        "/study/board?saved={}",
        js_sys::encode_uri_component(&entry.id)
    )
}

/// The game as a play page takes it, with the same opponent.
pub(super) fn play_link(entry: &Entry, game: Game) -> PlayLink {
    let level = entry
        .level
        .filter(|&level| Level::all(game.rules().kind()).any(|it| it == level));
    let players = match level.zip(entry.you) {
        Some((level, you)) => Players {
            computer: true,
            level,
            seat: game.seat_of(you),
        },
        None => Players::TWO_PEOPLE,
    };
    PlayLink { game, players }
}
