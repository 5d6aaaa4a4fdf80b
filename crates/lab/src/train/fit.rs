//! Fits a rule's weights to self-play.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use inarow_engine::{Engine, training::Weights};
use inarow_game::{Move, Player, Rule};
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use super::{
    optimiser::{Optimiser, Sample},
    record::Record,
    store,
};
use crate::common::{parse_rule, progress_bar};

pub const STEPS: usize = 3000;
const BATCH: usize = 1024;
/// The learning rate falls from this to nothing.
const FIRST_RATE: f32 = 0.02;
/// The share of the games that is kept back, to measure the loss on.
const HELD_BACK: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Files of self-play
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    #[arg(long, default_value = "freestyle", value_parser = parse_rule)]
    pub rule: Rule,
    /// The folder of the weights to start from and stay near [default: the hand-set seed]
    #[arg(long)]
    pub anchor: Option<PathBuf>,
    /// The folder to write the weights in
    #[arg(long)]
    pub out: PathBuf,
    /// How many batches to learn from
    #[arg(long, default_value_t = STEPS)]
    pub steps: usize,
}

/// The positions for one weight file.
#[derive(Default)]
struct Samples {
    training: Vec<Sample>,
    held_back: Vec<Sample>,
}

pub fn run(args: &Args) -> Result<()> {
    let names = Player::ALL.map(|mover| Weights::file_name(args.rule, mover));
    let file_of = |mover: Player| {
        if names[0] == names[1] {
            0
        } else {
            mover as usize
        }
    };
    let mut samples = [Samples::default(), Samples::default()];
    let mut engine = Engine::default();
    for path in &args.files {
        for (number, record) in Record::read_all(path)?.into_iter().enumerate() {
            let rule = record.game.rules().rule();
            ensure!(
                rule == args.rule,
                "{} holds {} games",
                path.display(),
                rule.name()
            );
            record.replay(|game, lesson| {
                let Some(features) = engine.features(game) else {
                    return;
                };
                let best = features
                    .moves
                    .iter()
                    .position(|&(point, _)| Move::from(point) == lesson.best);
                let Samples {
                    training,
                    held_back,
                } = &mut samples[file_of(game.position().to_move())];
                let part = if number % HELD_BACK == 0 {
                    held_back
                } else {
                    training
                };
                part.push(Sample {
                    features,
                    chance: lesson.chance,
                    best,
                });
            });
        }
    }
    let anchors = store::read_or_seed(args.anchor.as_deref(), args.rule)?;
    for file in 0..=file_of(Player::Second) {
        let weights = fit(names[file], &mut samples[file], &anchors[file], args.steps)?;
        store::write(&args.out, names[file], &weights)?;
    }
    Ok(())
}

fn fit(name: &str, samples: &mut Samples, anchor: &Weights, steps: usize) -> Result<Weights> {
    let count = samples.training.len();
    ensure!(
        count >= BATCH,
        "{name} needs at least {BATCH} positions, and the games hold {count}"
    );
    let mut optimiser = Optimiser::new(anchor, count);
    let before = optimiser.measure(&samples.held_back);
    let mut random = SmallRng::seed_from_u64(0);
    let bar = progress_bar(0, steps);
    for step in 0..steps {
        let batch = step % (count / BATCH);
        if batch == 0 {
            samples.training.shuffle(&mut random);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        optimiser.learn(&samples.training[batch * BATCH..][..BATCH], rate);
        bar.inc(1);
    }
    bar.finish_and_clear();
    let after = optimiser.measure(&samples.held_back);
    println!("{name}: {count} positions; {}", before.change_to(after));
    Ok(optimiser.weights())
}
