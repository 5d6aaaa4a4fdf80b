//! Makes and checks the app's puzzles. docs/puzzles.md explains the method.

mod cross_check;
mod defence;
mod grade;
mod mine;
mod ordeal;
mod prover;
mod quota;
mod reprove;
mod set;
#[cfg(test)]
mod tests;
mod win;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add puzzles from games between the engine's levels, until every kind has its share
    Mine(mine::Args),
    /// Prove the puzzles again
    Prove(reprove::Args),
    /// Play the puzzles out against another Gomocup engine
    CrossCheck(cross_check::Args),
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Mine(args) => mine::run(args),
        Command::Prove(args) => reprove::run(args),
        Command::CrossCheck(args) => cross_check::run(args),
    }
}
