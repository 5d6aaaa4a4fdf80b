//! A fixed piece of work. Its node count is the search's signature, the same on every platform.

use std::time::{Duration, Instant};

use anyhow::Result;
use inarow_engine::{Engine, Limits, Native, finish};
use inarow_game::Game;

use crate::train::store::NetworkChoice;

/// The browser's bench reads the same file.
const POSITIONS: &str = include_str!("../../../bench/positions.txt");

#[derive(clap::Args)]
pub struct Args {
    /// The nodes to search in each position
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// The file of the network to search with, `built-in` or `none`
    #[arg(long, default_value = "built-in")]
    network: NetworkChoice,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut engine, limits) = (Engine::default(), Limits::nodes(args.nodes));
    engine.set_network(args.network.load()?);
    let (mut signature, mut time) = (0, Duration::ZERO);
    for query in POSITIONS.lines() {
        let game: Game = query.parse()?;
        engine.prepare(game.rules(), limits);
        let start = Instant::now();
        let mut finished = 0;
        let analysis =
            finish(engine.analyse(&game, 1, limits, &Native, |so_far| finished = so_far.nodes));
        time += start.elapsed();
        signature += finished;
        println!("depth {:2} at {finished:7} nodes: {query}", analysis.depth);
    }
    println!("signature {signature}");
    println!("nodes/s {:.0}", engine.nodes() as f64 / time.as_secs_f64());
    Ok(())
}
