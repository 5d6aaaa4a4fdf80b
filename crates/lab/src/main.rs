//! Maintainers' tools for the engine. docs/lab.md explains them.

// Unlike the standard macros, these do not panic once the reader has gone, as with `| head`.
#[macro_use(print, println)]
extern crate anstream;

mod arena;
mod bench;
mod common;
mod opening_check;
mod openings;
mod pool;
mod puzzles;
mod review_check;
mod train;
mod variant_match;

use clap::Parser;

/// Measures and trains Inarow's engine.
#[derive(Parser)]
#[command(name = "inarow-lab", version)]
enum Command {
    /// Search fixed positions, and print the node count and the speed
    Bench(bench::Args),
    /// Play two players against each other, and estimate the difference in Elo
    Match(arena::Args),
    /// Tune the search's numbers by many short games
    Tune(arena::tune::Args),
    /// Play ultimate or vanishing tic-tac-toe between the levels, or against Monte Carlo search
    VariantMatch(variant_match::Args),
    /// Play out won positions against a defender
    ForcedWins(arena::forced_wins::Args),
    /// Print balanced openings, one on a line
    Openings(openings::Args),
    /// Play games under an opening rule, to see how fair it is and how well the engine follows it
    OpeningCheck(opening_check::Args),
    /// Make the pattern weights again, by self-play from hand-set weights
    Train(train::recipe::Args),
    /// Make the network again, by self-play from the pattern weights
    TrainNetwork(train::network::recipe::Args),
    /// Review games between the levels, and check the reviews with a longer search
    ReviewCheck(review_check::Args),
    /// Add games of the engine against itself to a file
    SelfPlay(train::self_play::Args),
    /// Fit the pattern weights to files of self-play
    Fit(train::fit::Args),
    /// Fit the network to files of self-play
    FitNetwork(train::network::Args),
    /// Mine the app's puzzles, or check them
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Compare the chances of winning in files of self-play with the results
    Calibrate(train::calibrate::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Bench(args) => bench::run(&args),
        Command::Match(args) => arena::run(&args),
        Command::Tune(args) => arena::tune::run(&args),
        Command::VariantMatch(args) => variant_match::run(&args),
        Command::ForcedWins(args) => arena::forced_wins::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::OpeningCheck(args) => opening_check::run(&args),
        Command::Train(args) => train::recipe::run(&args),
        Command::TrainNetwork(args) => train::network::recipe::run(&args),
        Command::ReviewCheck(args) => review_check::run(&args),
        Command::SelfPlay(args) => train::self_play::run(&args),
        Command::Fit(args) => train::fit::run(&args),
        Command::FitNetwork(args) => train::network::run(&args),
        Command::Puzzles(command) => puzzles::run(&command),
        Command::Calibrate(args) => train::calibrate::run(&args),
    }
}
