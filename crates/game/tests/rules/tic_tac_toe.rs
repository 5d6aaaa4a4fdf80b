//! Every game of 3x3 tic-tac-toe.

use std::collections::HashSet;

use inarow_game::{Board, Game, GameKind, Outcome, Player, Rules};

#[derive(Default)]
struct Census {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
    positions: HashSet<Board>,
}

fn explore(game: &mut Game, census: &mut Census) {
    census.positions.insert(game.position().board().clone());
    match game.outcome().map(Outcome::winner) {
        Some(Some(Player::First)) => census.x_wins += 1,
        Some(Some(Player::Second)) => census.o_wins += 1,
        Some(None) => census.draws += 1,
        None => {}
    }
    for point in game.position().legal_points().collect::<Vec<_>>() {
        game.play(point.into()).unwrap();
        explore(game, census);
        game.undo();
    }
}

#[test]
fn the_game_tree_has_its_known_size() {
    let mut census = Census::default();
    explore(
        &mut Game::new(Rules::usual(GameKind::TicTacToe)),
        &mut census,
    );
    assert_eq!(
        (census.x_wins, census.o_wins, census.draws),
        (131_184, 77_904, 46_080)
    );
    assert_eq!(census.x_wins + census.o_wins + census.draws, 255_168);
    assert_eq!(census.positions.len(), 5_478);
}
