//! `inarow review`: the moves that mattered in each game of a file.

use std::io::{self, Write};

use anyhow::Result;
use inarow_engine::{Engine, Native, finish};
use inarow_game::{
    Game, GameKind, Move, Player,
    threat::{Approach, Tactic, Win},
};
use inarow_protocol::review::{Chance, Mistake, Moment, Review};
use serde_json::{Value, json};

use crate::input::{Input, Wanted};

/// Raised only if a field of the JSON changes its meaning or goes.
const JSON_VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print each game's review as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (records, mut engine) = (args.input.read(Wanted::MovesOnly)?, Engine::strongest());
    let mut out = io::stdout().lock();
    for (index, (number, record)) in records.iter().enumerate() {
        let game = record.game();
        let review = finish(engine.review(&game, &Native, &drop));
        if args.json {
            writeln!(out, "{}", review_json(&game, &review))?;
            continue;
        }
        if records.len() > 1 {
            writeln!(out, "{}Game {}", if index == 0 { "" } else { "\n" }, number)?;
        }
        write_review(&mut out, &game, &review)?;
    }
    Ok(())
}

fn write_review(out: &mut impl Write, game: &Game, review: &Review) -> io::Result<()> {
    let kind = game.rules().kind();
    let result = match (game.winner(), game.outcome()) {
        (Some(winner), _) => format!("{} won", colour(kind, winner)),
        (_, Some(outcome)) if outcome.is_draw() => "Drawn".into(),
        _ => "No result".into(),
    };
    writeln!(out, "{result} after move {}.", game.moves().len())?;
    if review.moments.is_empty() {
        let is_open = |&last: &Chance| last.min(last.reversed()) >= Chance::FAIR;
        match review.chances.last().is_some_and(is_open) {
            true => writeln!(out, "No large mistake was found.")?,
            false => writeln!(out, "No single move was found to have made the difference.")?,
        }
    }
    for moment in &review.moments {
        let did = match moment.kind {
            Mistake::Losing if moment.was_in_doubt() => "probably lost the game",
            Mistake::Losing => "lost the game",
            Mistake::MissedWin => "missed a win",
            Mistake::Slip => "was a slip",
            Mistake::Oversight => "overlooked a threat",
        };
        let (mover, play) = (colour(kind, moment.player), names([moment.play]).concat());
        writeln!(out, "\nMove {}, {mover}'s {play}, {did}.", moment.ply + 1)?;
        match &moment.allowed {
            Some(win) => writeln!(out, "  After it, {}", forced_win(kind, win, "wins"))?,
            None if moment.missed.is_some() => {}
            None => {
                let (before, after) = (moment.before.percent(), moment.after.percent());
                writeln!(
                    out,
                    "  {mover}'s chance fell from about {before}% to {after}%."
                )?;
            }
        }
        match (&moment.missed, moment.better.first()) {
            (Some(win), _) => writeln!(out, "  Instead, {}", forced_win(kind, win, "could win"))?,
            (None, Some(better)) => writeln!(out, "  Better was {better}.")?,
            (None, None) => {}
        }
    }
    Ok(())
}

fn forced_win(kind: GameKind, win: &Win, wins: &str) -> String {
    let point = win.blow.point;
    let blow = match win.blow.tactic {
        Tactic::Five => format!("a winning line at {point}"),
        Tactic::OpenFour => format!("an open three that becomes an open four at {point}"),
        Tactic::DoubleFour => format!("a double four at {point}"),
        Tactic::Fork => format!("a fork at {point}"),
        Tactic::Trap(block) if kind == GameKind::TicTacToe => {
            format!("a line through the fading mark on {block}")
        }
        Tactic::Trap(block) => format!("a four at {point} whose block, {block}, is forbidden"),
        Tactic::FourThree => format!("a four-three at {point}"),
        Tactic::DoubleThree => format!("a double three at {point}"),
    };
    let approach = match (win.approach, kind) {
        (Approach::Direct, _) => "",
        (Approach::Fours, GameKind::Gomoku) => "continuous fours that lead to ",
        (Approach::Threats, GameKind::Gomoku) => "continuous threats that lead to ",
        (Approach::Quiet, GameKind::Gomoku) => "a quiet move that prepares ",
        (_, GameKind::TicTacToe) => "moves that lead to ",
    };
    let (winner, line) = (
        colour(kind, win.winner),
        names(win.line.iter().copied()).join(" "),
    );
    format!("{winner} {wins} by force, with {approach}{blow}: {line}")
}

fn colour(kind: GameKind, player: Player) -> &'static str {
    match (kind, player) {
        (GameKind::Gomoku, Player::First) => "Black",
        (GameKind::Gomoku, Player::Second) => "White",
        (GameKind::TicTacToe, Player::First) => "X",
        (GameKind::TicTacToe, Player::Second) => "O",
    }
}

fn names(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let name = |play: Move| {
        play.point()
            .map_or("pass".into(), |point| point.to_string())
    };
    moves.into_iter().map(name).collect()
}

/// Written out by hand, so that a change to the worker's messages cannot change it.
fn review_json(game: &Game, review: &Review) -> Value {
    json!({
        "version": JSON_VERSION,
        "game": game,
        "winner": game.winner(),
        "losing_move": review.losing_move().map(|moment| moment.ply + 1),
        "chances": Vec::from_iter(review.chances.iter().copied().map(fraction)),
        "moments": Vec::from_iter(review.moments.iter().map(moment_json)),
    })
}

fn moment_json(moment: &Moment) -> Value {
    json!({
        "number": moment.ply + 1,
        "move": names([moment.play]).concat(),
        "player": moment.player,
        "kind": moment.kind,
        "before": fraction(moment.before),
        "after": fraction(moment.after),
        "better": names(moment.better.iter().copied()),
        "missed": moment.missed.as_ref().map(win_json),
        "allowed": moment.allowed.as_ref().map(win_json),
    })
}

fn win_json(win: &Win) -> Value {
    let (tactic, forbidden) = match win.blow.tactic {
        Tactic::Trap(point) => (json!("trap"), Some(point)),
        other => (json!(other), None),
    };
    json!({
        "line": names(win.line.iter().copied()),
        "approach": win.approach,
        "tactic": tactic,
        "point": win.blow.point,
        "forbidden": forbidden,
        "stones": win.stones,
    })
}

fn fraction(Chance(thousandths): Chance) -> f64 {
    f64::from(thousandths) / f64::from(Chance::CERTAIN.0)
}
