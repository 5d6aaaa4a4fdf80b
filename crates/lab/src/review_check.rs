//! Checks reviews of games between the levels against a search ten times as long.

use std::{cell::Cell, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use inarow_engine::{Engine, Goal, Host, Limits, Native, finish};
use inarow_game::{Game, Move, Rule, Rules};
use inarow_protocol::{
    engine::{Attack, Level, Outlook, Proof, Variation},
    review::{CLOSE_LOOK_NODES, Chance, Moment, stage},
    threat::Win,
};

use crate::common::{Journal, Sitting, progress_bar};

/// The nodes of each search and proof in the check.
const LONGER: u64 = 10 * CLOSE_LOOK_NODES as u64;
/// The top level's search, in place of its think time.
const TOP_LEVEL: Limits = Limits::nodes(100_000);
/// Every level against itself and against its neighbours, with either colour.
const PAIRINGS: [[u8; 2]; 16] = [
    [1, 1],
    [1, 2],
    [2, 1],
    [2, 2],
    [2, 3],
    [3, 2],
    [3, 3],
    [3, 4],
    [4, 3],
    [4, 4],
    [4, 5],
    [5, 4],
    [5, 5],
    [5, 6],
    [6, 5],
    [6, 6],
];
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Renju, Rule::Standard];
/// A game still going after so many moves counts as drawn.
const LONGEST_GAME: usize = 120;

#[derive(clap::Args)]
pub struct Args {
    /// Holds a line for each game, so that the same command carries on
    journal: PathBuf,
    #[arg(long, default_value_t = 200)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Also give the solver ten times the nodes to refute each defence: stricter, and slower
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    sitting: Sitting,
}

pub fn run(args: &Args) -> Result<()> {
    let header = format!(
        "inarow review check 1, seed {}, {LONGER} nodes, strict {}",
        args.seed, args.strict
    );
    let (mut journal, mut lines) = Journal::open(&args.journal, &header)?;
    let bar = progress_bar(lines.len(), args.games);
    let mut engine = Engine::default();
    while lines.len() < args.games && !args.sitting.is_over() {
        let number = lines.len();
        let levels = PAIRINGS[number % PAIRINGS.len()];
        let rules = Rules::gomoku(RULES[number % RULES.len()], 15)?;
        let game = play(
            &mut engine,
            rules,
            levels,
            (args.seed << 16) + number as u64,
        )?;
        let findings = check(&mut engine, &game, args.strict)?.join(" ");
        let line = format!("{findings}\t{}-{}\t{game}", levels[0], levels[1]);
        journal.add(&line)?;
        lines.push(line);
        bar.inc(1);
    }
    bar.finish_and_clear();

    let count = |word| {
        let words = lines.iter().flat_map(|line| line.split([' ', '\t']));
        words.filter(|&found| found == word).count()
    };
    let (decisive, named) = (count("decisive"), count("named"));
    println!("{} games, {decisive} decisive", lines.len());
    println!(
        "losing move named: {named} of {decisive}, {} with a proof",
        count("proved")
    );
    println!(
        "the longer search agrees: {} of {named} ({} lost earlier, {} not yet lost)",
        count("agreed"),
        count("lost-earlier"),
        count("not-yet-lost"),
    );
    println!(
        "forced wins claimed: {} confirmed, {} beyond the longer search, {} contradicted",
        count("confirmed"),
        count("unconfirmed"),
        count("contradicted"),
    );
    Ok(())
}

fn play(engine: &mut Engine, rules: Rules, levels: [u8; 2], seed: u64) -> Result<Game> {
    let mut game = Game::new(rules);
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let level = Level(levels[game.moves().len() % 2]);
        let step = finish(engine.play(&game, level, TOP_LEVEL, seed, &Native));
        game.apply(step.context("the engine found no move")?)?;
    }
    Ok(game)
}

/// Reviews a game, and gives a word for each thing that the check finds.
fn check(engine: &mut Engine, game: &Game, strict: bool) -> Result<Vec<String>> {
    let review = finish(engine.review(game, &Native, &drop));
    let mut words = vec![if game.winner().is_some() {
        "decisive"
    } else {
        "drawn"
    }];
    let mut detail = None;
    if let Some(moment) = review.losing_move() {
        words.push("named");
        words.extend(moment.allowed.is_some().then_some("proved"));
        words.push(second_opinion(engine, game, moment, strict));
        detail = Some(format!(
            "move={},{},{}",
            moment.ply + 1,
            moment.before.0,
            moment.after.0
        ));
    }
    for moment in &review.moments {
        for (ply, claim) in (moment.ply..).zip([&moment.missed, &moment.allowed]) {
            if let Some(win) = claim {
                words.push(test_claim(engine, stage(game, ply), win)?);
            }
        }
    }
    Ok(words.into_iter().map(String::from).chain(detail).collect())
}

/// The longer search agrees if it finds the position lost after the move, and not lost before it.
fn second_opinion(engine: &mut Engine, game: &Game, moment: &Moment, strict: bool) -> &'static str {
    // A proved loss needs no second proof, only the test that every claim gets.
    if moment.allowed.is_none() {
        let (after, _) = search(engine, &stage(game, moment.ply + 1), None);
        if after.reversed() > Chance::HOPELESS {
            return "not-yet-lost";
        }
    }
    let otherwise = match strict {
        true => finish(engine.chance_otherwise(game, moment.ply, LONGER, &Native)),
        false => search(engine, &stage(game, moment.ply), Some(moment.play)).0,
    };
    if otherwise > Chance::HOPELESS {
        "agreed"
    } else {
        "lost-earlier"
    }
}

/// The longer search's best move other than `except`, and its chance.
fn search(engine: &mut Engine, game: &Game, except: Option<Move>) -> (Chance, Move) {
    let best = [1, 2].into_iter().find_map(|count| {
        let host = UntilDecided::default();
        let analysis =
            finish(
                engine.analyse(game, count, Limits::nodes(LONGER), &host, |so_far| {
                    let open = |line: &Variation| matches!(line.outlook, Outlook::Chance(_));
                    host.0.set(!so_far.lines.iter().any(open));
                }),
            );
        analysis
            .lines
            .into_iter()
            .find(|line| Some(line.moves[0]) != except)
    });
    best.map_or((Chance::NONE, Move::Pass), |line| {
        (line.outlook.into(), line.moves[0])
    })
}

/// Lets the main search, which shares no proof with the solver, defend against the win's first
/// move. If it does not see that it is lost, the solver must beat the defence that it chose.
fn test_claim(engine: &mut Engine, mut game: Game, win: &Win) -> Result<&'static str> {
    game.play(win.line[0])?;
    if game.winner() == Some(win.winner) {
        return Ok("confirmed");
    }
    let defence = match search(engine, &game, None) {
        (Chance::NONE, _) => return Ok("confirmed"),
        (Chance::CERTAIN, _) => return Ok("contradicted"),
        (_, defence) => defence,
    };
    let limits = Limits::nodes(LONGER);
    game.play(defence)?;
    let proof = engine.solve(game.position(), Goal::any(Attack::Threats), limits, &Native);
    Ok(match finish(proof) {
        Proof::Win(_) => "confirmed",
        Proof::Unknown => "unconfirmed",
        Proof::NoWin => "contradicted",
    })
}

/// Stops a search once it has seen enough.
#[derive(Default)]
struct UntilDecided(Cell<bool>);

impl Host for UntilDecided {
    fn now(&self) -> Duration {
        Native.now()
    }

    fn is_stopped(&self) -> bool {
        self.0.get()
    }
}
