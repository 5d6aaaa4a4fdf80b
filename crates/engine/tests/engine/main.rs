//! The engine as its callers see it, judged by the referee.

mod clock;
mod draws;
mod judge;
mod levels;
mod openings;
mod review;
mod search;
mod solver;
mod tic_tac_toe;
mod ultimate;
mod vanishing;

use std::{cell::Cell, future::poll_fn, task::Poll, time::Duration};

use inarow_engine::{Engine, Host, Limits, Native, finish};
use inarow_game::{Game, Level, Move, Rule, Rules, Step};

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

/// A whole game between two levels, the first of which starts.
fn play_out(rules: Rules, levels: [u8; 2], seed: u64) -> Game {
    let (mut engine, mut game) = (Engine::default(), Game::new(rules));
    while game.outcome().is_none() {
        let level = Level(levels[game.moves().len() % 2]);
        game = after(&game, reply(&mut engine, &game, level, seed));
    }
    game
}

/// Every unfinished stage of some careless games, which are full of threats.
fn sharp_games(rule: Rule, count: u64) -> Vec<Game> {
    let mut engine = Engine::default();
    let mut games = Vec::new();
    for seed in 0..count {
        let mut game = Game::new(Rules::gomoku(rule, *rule.sizes().start().max(&11)).unwrap());
        while game.outcome().is_none() && game.moves().len() < 60 {
            games.push(game.clone());
            game = after(&game, reply(&mut engine, &game, Level(2), seed));
        }
    }
    games
}

/// The game after a line, which must be legal.
fn after_line(game: &Game, line: &[Move]) -> Game {
    line.iter()
        .fold(game.clone(), |game, &play| after(&game, play))
}

/// A host whose every pause really yields, and which cancels the job after so many.
struct Restless {
    pauses_left: Cell<u32>,
}

impl Host for Restless {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn is_stopped(&self) -> bool {
        self.pauses_left.get() == 0
    }

    async fn pause(&self) {
        self.pauses_left
            .set(self.pauses_left.get().saturating_sub(1));
        let mut polls = [Poll::Pending, Poll::Ready(())].into_iter();
        poll_fn(|_| polls.next().unwrap()).await;
    }
}
