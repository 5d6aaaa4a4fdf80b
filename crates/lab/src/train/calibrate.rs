//! Compares the engine's chances of winning with what then happened.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use inarow_engine::training::{OPTIMISM, PER_FORECAST_NAT, Score, is_blocked_up, is_decided};

use super::record::{Record, chance_of};

const BANDS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Files of self-play, made with --careless 0
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

/// How a score becomes a chance.
#[derive(Clone, Copy)]
struct Scale {
    per_nat: Score,
    optimism: Score,
}

impl Scale {
    const ENGINE: Self = Self {
        per_nat: PER_FORECAST_NAT,
        optimism: OPTIMISM,
    };

    fn chance(self, score: Score) -> f32 {
        chance_of((score - self.optimism) as f32 / self.per_nat as f32)
    }

    /// The scale whose chances have the least squared error on `forecasts`.
    fn fitted_to(forecasts: &[(Score, f32)]) -> Self {
        let error = |scale: Self| -> f64 {
            let miss = |&(score, result): &(Score, f32)| f64::from(scale.chance(score) - result);
            forecasts.iter().map(miss).map(|miss| miss * miss).sum()
        };
        let scales = (100..=800)
            .step_by(10)
            .flat_map(|per_nat| (-50..=50).map(move |optimism| Self { per_nat, optimism }));
        scales
            .map(|scale| (error(scale), scale))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(Self::ENGINE, |(_, scale)| scale)
    }
}

/// Each undecided score, and the result for the side that had it: 1, a half or 0.
fn forecasts(record: &Record) -> impl Iterator<Item = (Score, f32)> {
    let last = record.searches.last().map_or(0, |&(_, score)| score);
    let last_movers = if is_decided(last) {
        f32::from(last > 0)
    } else {
        0.5
    };
    let results = [last_movers, 1.0 - last_movers].into_iter().cycle();
    let scores = record.searches.iter().rev().map(|&(_, score)| score);
    scores.zip(results).filter(|&(score, _)| !is_decided(score))
}

/// Whether the game was drawn, if it reached a blocked-up position with no forced win in sight.
fn is_drawn_once_blocked_up(record: &Record) -> Option<bool> {
    let scores = || record.searches.iter().rev().map(|&(_, score)| score);
    // Rows only ever close, so the last undecided position is the most blocked up.
    let decided = scores().position(|score| !is_decided(score))?;
    let last_undecided = record.game.stage(record.game.moves().len() - decided - 1);
    is_blocked_up(last_undecided.position()).then_some(decided == 0)
}

pub fn run(args: &Args) -> Result<()> {
    let mut records = Vec::new();
    for path in &args.files {
        records.extend(Record::read_all(path)?);
    }
    let all: Vec<_> = records.iter().flat_map(forecasts).collect();
    ensure!(!all.is_empty(), "the files hold no undecided position");

    println!("forecast  scored  positions");
    for band in 0..BANDS {
        let pairs = all
            .iter()
            .map(|&(score, result)| (Scale::ENGINE.chance(score), result));
        let inside: Vec<_> = pairs
            .filter(|&(chance, _)| ((chance * BANDS as f32) as usize).min(BANDS - 1) == band)
            .collect();
        if !inside.is_empty() {
            let percent = |part: fn(&(f32, f32)) -> f32| {
                100.0 * inside.iter().map(part).sum::<f32>() / inside.len() as f32
            };
            println!(
                "{:7.1}% {:6.1}% {:10}",
                percent(|pair| pair.0),
                percent(|pair| pair.1),
                inside.len()
            );
        }
    }
    let Scale { per_nat, optimism } = Scale::fitted_to(&all);
    println!(
        "best fit: {per_nat} to the nat with an optimism of {optimism}; \
         the engine takes {PER_FORECAST_NAT} and {OPTIMISM}"
    );
    let blocked_up: Vec<_> = records
        .iter()
        .filter_map(is_drawn_once_blocked_up)
        .collect();
    let drawn = blocked_up.iter().filter(|&&is_drawn| is_drawn).count();
    println!(
        "{drawn} of {} blocked-up games were drawn",
        blocked_up.len()
    );
    Ok(())
}
