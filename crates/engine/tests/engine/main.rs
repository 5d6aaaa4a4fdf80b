//! The engine as its callers see it, judged by the referee.

mod levels;
mod tic_tac_toe;

use inarow_engine::{Engine, Limits, Native, finish};
use inarow_game::{Game, Move, Step};
use inarow_protocol::engine::Level;

/// What the top level may search in a test.
const TOP: Limits = Limits::nodes(20_000);

fn game(query: &str) -> Game {
    query.parse().unwrap()
}

fn step(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Step {
    finish(engine.play(game, level, TOP, seed, &Native)).expect("the game goes on")
}

/// The computer's move, which must be legal.
fn reply(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Move {
    let Step::Move(play) = step(engine, game, level, seed) else {
        panic!("no move in {game}")
    };
    assert_eq!(game.check(play), Ok(()), "{level:?} plays {play} in {game}");
    play
}

fn after(game: &Game, play: impl Into<Move>) -> Game {
    let mut next = game.clone();
    next.play(play.into()).unwrap();
    next
}
