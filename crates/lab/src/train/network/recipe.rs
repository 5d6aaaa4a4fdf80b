//! The whole training of the network, as one command that can be resumed.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use inarow_game::Rule;

use crate::{
    common::TimeBox,
    train::{
        self_play::{self, CARELESS_PERCENT},
        store::{self, NetworkChoice},
    },
};

const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Renju, Rule::Standard, Rule::Caro];

/// A generation plays with the network of the one before, and then a new network is fitted.
struct Generation {
    /// For each of [`RULES`].
    games: [usize; 4],
    nodes: u64,
    epochs: usize,
}

impl Generation {
    const fn new(games: [usize; 4], nodes: u64, epochs: usize) -> Self {
        Self {
            games,
            nodes,
            epochs,
        }
    }
}

/// At first each generation fits a blank network to every game so far. After each of these numbers
/// of generations the network becomes a base, which the later ones refine with the games since.
const BASES: [usize; 2] = [5, 11];
const GENERATIONS: [Generation; 13] = [
    Generation::new([14_400, 0, 0, 0], 3000, 4),
    Generation::new([5000, 4000, 1500, 0], 2500, 4),
    Generation::new([7000, 3500, 1500, 0], 2500, 4),
    Generation::new([8000, 4000, 1500, 0], 2500, 4),
    Generation::new([6000, 2500, 1000, 0], 2500, super::EPOCHS),
    Generation::new([8750, 4950, 1700, 4800], 2500, 4),
    Generation::new([9250, 5550, 2220, 2160], 2500, 4),
    Generation::new([16_560, 10_250, 0, 0], 2500, 2),
    Generation::new([46_450, 25_400, 0, 0], 1000, 2),
    Generation::new([16_360, 28_800, 31_730, 11_230], 1000, 4),
    Generation::new([0, 72_420, 0, 0], 1000, 3),
    Generation::new([42_674, 66_534, 47_905, 8311], 1500, 2),
    Generation::new([20_637, 31_153, 22_372, 3827], 1500, 3),
];

#[derive(clap::Args)]
pub struct Args {
    /// Where to keep each generation's games and network
    #[arg(long, default_value = "target/network-training")]
    folder: PathBuf,
    /// The folder of the pattern weights, which also gets the final network
    #[arg(long, default_value = store::SHIPPED)]
    weights: PathBuf,
    /// Play this percentage of the usual number of games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    percent: u16,
    #[command(flatten)]
    sitting: TimeBox,
}

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.folder)
        .with_context(|| format!("cannot create {}", args.folder.display()))?;
    let network_of = |number: usize| args.folder.join(format!("{number}.network"));
    let mut files = Vec::new();
    for (number, generation) in GENERATIONS.iter().enumerate() {
        let is_done = network_of(number).exists();
        if !is_done {
            println!("generation {} of {}", number + 1, GENERATIONS.len());
        }
        for (rule, games) in RULES.into_iter().zip(generation.games) {
            let file = args.folder.join(format!("{number}.{}.games", rule.name()));
            if !is_done {
                self_play::run(&self_play::Args {
                    file: file.clone(),
                    rule,
                    games: games * usize::from(args.percent) / 100,
                    nodes: generation.nodes,
                    weights: Some(args.weights.clone()),
                    network: number
                        .checked_sub(1)
                        .map(network_of)
                        .map_or(NetworkChoice::None, NetworkChoice::File),
                    seed: files.len() as u32 + 1000,
                    careless: CARELESS_PERCENT,
                    sitting: args.sitting,
                })?;
            }
            files.push(file);
        }
        if is_done {
            continue;
        }
        if args.sitting.is_over() {
            println!("stopped; the same command carries on");
            return Ok(());
        }
        let base = BASES.into_iter().rfind(|&base| base <= number);
        super::run(&super::Args {
            files: files[base.unwrap_or(0) * RULES.len()..].to_vec(),
            weights: args.weights.clone(),
            start: base.map(|base| network_of(base - 1)),
            out: network_of(number),
            epochs: generation.epochs,
        })?;
    }
    let out = args.weights.join("network.bin");
    fs::copy(network_of(GENERATIONS.len() - 1), &out)
        .with_context(|| format!("cannot write {}", out.display()))?;
    Ok(())
}
