//! Random openings for self-play, and balanced ones for matches.

use std::collections::HashSet;

use anyhow::Result;
use inarow_engine::{Engine, Limits, Native, finish, training::Score};
use inarow_game::{Game, Move, Point, Rules};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::common::{RulesArgs, progress_bar};

/// A score this near zero is a chance of winning from 47% to 53%.
const BALANCED: Score = 40;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The nodes of the search that must find an opening even
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A few stones at random, close to each other somewhere on the board.
pub fn scattered(rules: Rules, random: &mut SmallRng) -> Game {
    const MARGIN: u8 = 2;
    let mut game = Game::new(rules);
    let [column, row] = [(); 2].map(|()| random.random_range(MARGIN..rules.size() - MARGIN));
    let (stones, spread) = (random.random_range(2..=7), random.random_range(2..=4));
    while game.moves().len() < stones {
        let mut near =
            |middle: u8| random.random_range(middle.saturating_sub(spread)..=middle + spread);
        // A point that is taken or off the board is simply drawn again.
        _ = game.play(Point::new(near(column), near(row)).into());
    }
    game
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, mut engine) = (args.rules.rules()?, Engine::strongest());
    let mut random = SmallRng::seed_from_u64(args.seed);
    let mut found = HashSet::new();
    let bar = progress_bar(0, args.count);
    while found.len() < args.count {
        let game = scattered(rules, &mut random);
        // Short searches throw out most openings before the long one.
        let is_balanced = [(256, 3), (16, 2), (1, 1)]
            .into_iter()
            .all(|(shorter, laxer)| {
                let findings =
                    finish(engine.assess(&game, Limits::nodes(args.nodes / shorter), &Native));
                findings.score().abs() <= laxer * BALANCED
            });
        if is_balanced && found.insert(game.position().clone()) {
            bar.suspend(|| println!("{}", Move::write_list(game.moves())));
            bar.inc(1);
        }
    }
    Ok(())
}
