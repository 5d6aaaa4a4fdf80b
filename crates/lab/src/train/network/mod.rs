//! Fits the network to self-play.

mod heads;
mod learner;
pub mod recipe;
mod rests;
mod rows;
mod samples;
mod table;
mod tensor;
#[cfg(test)]
mod tests;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use inarow_engine::training::network::HeadKind;
use rand::{SeedableRng, rngs::SmallRng, seq::SliceRandom};

use self::{learner::Learner, samples::Samples};
use super::store;
use crate::common::progress_bar;

const EPOCHS: usize = 10;
const BATCH: usize = 2048;
/// The learning rate climbs to this, and then falls to nothing.
const TOP_RATE: f32 = 0.005;
/// A network that knows something already takes smaller steps.
const REFINING_TOP_RATE: f32 = 0.002;
const WARM_UP_STEPS: f32 = 100.0;

#[derive(clap::Args)]
pub struct Args {
    /// Files of self-play, under any rules
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// The folder of the pattern weights that the network is to correct
    #[arg(long, default_value = store::SHIPPED)]
    pub weights: PathBuf,
    /// A network to improve, in place of a blank one
    #[arg(long)]
    pub start: Option<PathBuf>,
    /// The file to write
    #[arg(long)]
    pub out: PathBuf,
    /// How many times to go through the positions
    #[arg(long, default_value_t = EPOCHS)]
    pub epochs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let Samples {
        mut training,
        held_back,
    } = Samples::read(&args.files, &args.weights)?;
    let count = training.len();
    ensure!(
        count >= BATCH,
        "the network needs at least {BATCH} positions, and the games hold {count}"
    );
    let mut random = SmallRng::seed_from_u64(0);
    let (mut learner, top_rate) = match &args.start {
        Some(path) => (
            Learner::starting_from(&store::read_network(path)?),
            REFINING_TOP_RATE,
        ),
        None => (Learner::blank(&mut random), TOP_RATE),
    };
    let losses = |learner: &Learner| {
        HeadKind::ALL
            .map(|kind| learner.measure(held_back.iter().filter(|sample| sample.kind == kind)))
    };
    let before = losses(&learner);

    let (batches, steps) = (count / BATCH, args.epochs * (count / BATCH));
    let bar = progress_bar(0, steps);
    for step in 0..steps {
        if step % batches == 0 {
            training.shuffle(&mut random);
        }
        let rise = ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
        let rate = top_rate * rise * (1.0 - step as f32 / steps as f32);
        learner.learn(&training[step % batches * BATCH..][..BATCH], rate);
        bar.inc(1);
    }
    bar.finish_and_clear();

    for (kind, (before, after)) in HeadKind::ALL
        .into_iter()
        .zip(before.into_iter().zip(losses(&learner)))
    {
        let count = training.iter().filter(|sample| sample.kind == kind).count();
        if count > 0 {
            println!("{kind:?}: {count} positions; {}", before.change_to(after));
        }
    }
    // The file gets its name only when it is whole.
    let unfinished = args.out.with_extension("unfinished");
    fs::write(&unfinished, learner.parameters().to_bytes())
        .and_then(|()| fs::rename(unfinished, &args.out))
        .with_context(|| format!("cannot write {}", args.out.display()))
}
