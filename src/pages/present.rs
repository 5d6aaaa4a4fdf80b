//! How any page shows a game: its scene, its status and the swap2 buttons.

use inarow_game::{
    Choice, Declaration, Direction, Game, GameKind, Line, Move, Outcome, Player, Rule,
};

use crate::{
    components::{Action, Mark, Pieces, Scene, Status, Verdict},
    controller::settings::Settings,
    text::{board, rules, swap2},
};

/// The game's position, ready for whoever is to move. Clear `placing` when that is not the viewer.
pub fn scene(game: &Game, settings: Settings) -> Scene {
    let position = game.position();
    let pieces = settings.pieces(game.rules().kind());
    let mut scene = Scene::bare(position.board().clone(), pieces);
    scene.last_move = game.moves().iter().rev().find_map(|play| play.point());
    scene.finished = game.outcome().is_some();
    if let Some(Outcome::Line(_, line)) = game.outcome() {
        scene.winning_line = Some(line);
    }
    if !scene.finished && game.offer().is_empty() {
        let player = position.to_move();
        scene.placing = Some(player);
        let points = position.board().points();
        scene.forbidden = points
            .filter(|&point| position.foul(point, player).is_some())
            .collect();
    }
    if settings.move_numbers && pieces == Pieces::Stones {
        let numbered = game.moves().iter().zip(1_usize..);
        scene.marks = numbered
            .filter_map(|(play, number)| Some(Mark::Label(play.point()?, number.to_string())))
            .collect();
    }
    scene
}

/// The status as an onlooker would put it, by colours. Pages reword it for "you".
pub fn status(game: &Game, pieces: Pieces) -> Status {
    let colour = |player| rules::colour(pieces, player);
    let to_move = game.position().to_move();
    let mover = colour(to_move.opponent());
    let spoken = match game.moves().last() {
        Some(Move::Place(point)) => board::played(mover, point),
        Some(Move::Pass) => board::passed(mover),
        None => String::new(),
    };
    let (headline, detail) = match game.outcome() {
        Some(outcome) => (ending(outcome, pieces), reason(game, outcome, pieces)),
        None if !game.colours_settled() => {
            (swap2::title().into(), opening_instruction(game).into())
        }
        None if game.moves().last() == Some(&Move::Pass) => {
            (board::to_move(colour(to_move)), spoken.clone())
        }
        None => (board::to_move(colour(to_move)), goal(game)),
    };
    Status {
        verdict: Verdict::of(game.outcome()),
        spoken,
        headline,
        detail,
    }
}

/// The choices on offer in a swap2 opening, each with what it leads to.
pub fn swap2_actions(
    game: &Game,
    choose: impl Fn(Choice) + Copy + Send + Sync + 'static,
) -> Vec<Action> {
    let action = |&choice: &Choice| {
        Action::new(swap2::choice(choice), move || choose(choice)).note(swap2::consequence(choice))
    };
    game.offer().iter().map(action).collect()
}

fn ending(outcome: Outcome, pieces: Pieces) -> String {
    match Verdict::of(Some(outcome)) {
        Verdict::Won(winner) => board::wins(rules::colour(pieces, winner)),
        Verdict::Draw => board::draw().into(),
        Verdict::Ended | Verdict::Playing => board::ended().into(),
    }
}

fn reason(game: &Game, outcome: Outcome, pieces: Pieces) -> String {
    match outcome {
        Outcome::Line(_, line) => winning_line(game, line),
        Outcome::FullBoard => board::full().into(),
        Outcome::Declared(Declaration::Resigned(loser)) => {
            board::resigned(rules::colour(pieces, loser))
        }
        Outcome::Declared(Declaration::TimedOut(loser)) => {
            board::timed_out(rules::colour(pieces, loser))
        }
        Outcome::Declared(Declaration::AgreedDraw) => board::agreed().into(),
        Outcome::Declared(Declaration::NoResult) => board::no_result().into(),
    }
}

fn winning_line(game: &Game, line: Line) -> String {
    let count = rules::count(line.length());
    match (game.rules().kind(), line.direction()) {
        (GameKind::Gomoku, _) => board::in_a_row_after(count, game.moves().len()),
        (_, Direction::Across) => board::across(count),
        (_, Direction::Up) => board::down(count),
        (_, Direction::Rising | Direction::Falling) => board::diagonal(count),
    }
}

fn goal(game: &Game) -> String {
    match game.rules().rule() {
        Rule::Freestyle => board::goal(rules::count(game.rules().win_length())),
        rule => rules::goal(rule).into(),
    }
}

fn opening_instruction(game: &Game) -> &'static str {
    match (
        game.offer().len(),
        game.choices(),
        game.position().to_move(),
    ) {
        (0, [], Player::First) => swap2::place_three_black(),
        (0, [], Player::Second) => swap2::place_three_white(),
        (0, _, Player::First) => swap2::place_two_black(),
        (0, _, Player::Second) => swap2::place_two_white(),
        (_, [], _) => swap2::first_offer(),
        _ => swap2::second_offer(),
    }
}
