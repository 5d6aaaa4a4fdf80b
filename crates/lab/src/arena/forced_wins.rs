//! Plays out positions that the side to move should win, against a defender.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{Pairing, read_opening};
use crate::common::read_text;

/// A win counts if it takes at most so many plies more than the file says.
const SLACK: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pairing: Pairing,
    /// A tab-separated file with a header. Its first column is the moves, its last the win's plies
    #[arg(long)]
    positions: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let (rules, text) = (args.pairing.rules.rules()?, read_text(&args.positions)?);
    let read = |line: &str| {
        let (moves, rest) = line
            .split_once('\t')
            .context("it needs at least two columns")?;
        let plies: usize = rest.rsplit('\t').next().unwrap_or(rest).parse()?;
        anyhow::Ok(((read_opening(moves, rules)?, 0), plies))
    };
    let lines = (1..).zip(text.lines()).skip(1);
    let cases = lines.map(|(number, line)| {
        read(line).with_context(|| format!("{}, line {number}", args.positions.display()))
    });
    let (starts, lengths): (Vec<_>, Vec<_>) = cases.collect::<Result<_>>()?;
    ensure!(
        !starts.is_empty(),
        "{} holds no position",
        args.positions.display()
    );

    let bouts = args.pairing.play(&starts, |_| false)?;
    let (mut won, mut in_time) = (0, 0);
    for (&number, bout) in &bouts {
        let (plies, stated) = (
            bout.game.moves().len() - starts[number].0.moves().len(),
            lengths[number],
        );
        won += usize::from(bout.score == 1.0);
        if bout.score == 1.0 && plies <= stated + SLACK {
            in_time += 1;
        } else {
            println!(
                "line {}: scored {} in {plies} plies, where the file says {stated}",
                number + 2,
                bout.score
            );
        }
    }
    println!(
        "{} of {} played: {won} won, {in_time} within {SLACK} plies of the stated length",
        bouts.len(),
        starts.len()
    );
    args.pairing.report_conduct(&bouts);
    Ok(())
}
