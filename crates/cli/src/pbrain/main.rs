//! `pbrain-inarow`: the engine behind the Gomocup protocol. docs/programs.md lists the commands.

mod brain;
mod inbox;
mod settings;
mod stones;

use std::io::{self, Write};

use clap::Parser;

use crate::{brain::Brain, inbox::Inbox};

/// Inarow's gomoku, renju and caro engine. It speaks the Gomocup protocol on standard input and
/// output: try START 15, then BEGIN.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Args {}

fn main() {
    Args::parse();
    let inbox = Inbox::of_standard_input();
    let mut brain = Brain::default();
    while let Some(line) = inbox.next_line() {
        let reply = brain
            .obey(&line, &inbox)
            .unwrap_or_else(|error| Some(format!("ERROR {error:#}")));
        // A manager that has closed the pipe is gone.
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            return;
        }
    }
}
