//! Checks reviews of games between the levels against a search ten times as long.

use std::{cell::Cell, ops::ControlFlow, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use inarow_engine::{Attack, Engine, Goal, Host, Limits, Native, finish};
use inarow_game::{Game, Level, Move, Rule, Rules, threat::Win};
use inarow_protocol::{
    engine::{Outlook, Proof, Variation},
    review::{CLOSE_LOOK_NODES, Chance, LONG_LOOK_NODES, Moment},
};

use crate::{
    common::{Journal, progress_bar},
    pool::Pool,
};

/// The nodes of each search and proof that tests a forced win.
const LONGER: u64 = 10 * CLOSE_LOOK_NODES as u64;
/// The nodes of each search that tests a losing move: ten times the review's longest.
const LONGEST: u64 = 10 * LONG_LOOK_NODES as u64;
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

// The longer search's objections to a losing move.
/// Every other move loses by force too.
const LOST_BEFORE: &str = "lost-before";
/// No other move keeps more than a hopeless chance.
const HOPELESS_BEFORE: &str = "hopeless-before";
/// It sees the loss only when it is shown the winner's reply.
const LOST_AFTER_REPLY: &str = "lost-after-reply";
/// It does not see the loss even then.
const NOT_LOST: &str = "not-lost";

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
    pool: Pool,
}

pub fn run(args: &Args) -> Result<()> {
    let header = format!(
        "inarow review check 6, seed {}, {LONGER} and {LONGEST} nodes, strict {}",
        args.seed, args.strict
    );
    let (mut journal, mut lines) = Journal::open(&args.journal, &header)?;
    let is_done = |number: &usize| {
        let start = format!("{number}\t");
        lines.iter().any(|line| line.starts_with(&start))
    };
    let to_do: Vec<_> = (0..args.games).filter(|number| !is_done(number)).collect();
    let bar = progress_bar(args.games - to_do.len(), args.games);
    let examiner = || Ok(|number| examine(args, number));
    args.pool.run(&to_do, examiner, |line| {
        journal.add(&line)?;
        lines.push(line);
        bar.inc(1);
        Ok(ControlFlow::Continue(()))
    })?;
    bar.finish_and_clear();
    print!("{}", summary(&lines));
    Ok(())
}

/// Plays, reviews and checks one game, and gives its line of the journal.
fn examine(args: &Args, number: usize) -> Result<String> {
    let (engine, levels) = (&mut Engine::strongest(), PAIRINGS[number % PAIRINGS.len()]);
    let rules = Rules::gomoku(RULES[number % RULES.len()], 15)?;
    let game = play(engine, rules, levels, (args.seed << 16) + number as u64)?;
    let findings = check(engine, &game, args.strict)?.join(" ");
    let [first, second] = levels;
    Ok(format!("{number}\t{findings}\t{first}-{second}\t{game}"))
}

fn summary(lines: &[String]) -> String {
    let words = |line| str::split(line, [' ', '\t']);
    let count = |word| {
        let found = lines.iter().flat_map(|line| words(line));
        found.filter(|&found| found == word).count()
    };
    let named = count("named");
    let named_without = |objections: &[&str]| {
        let objects = |line| words(line).any(|word| objections.contains(&word));
        named - lines.iter().filter(|line| objects(line)).count()
    };
    format!(
        "{} games, {decisive} decisive
losing move named: {named} of {decisive}, {} with a proof
the longer search finds a loss after it, and no forced loss before: {} of {named}
  shown the winner's reply as well: {}
it also finds more than a hopeless chance before: {}
  shown the winner's reply as well: {}
  before the move it finds {} lost by force and {} hopeless
  after the move it finds {} lost only once shown the reply, and {} not lost
forced wins claimed: {} confirmed, {} beyond the longer search, {} contradicted
",
        lines.len(),
        count("proved"),
        named_without(&[LOST_BEFORE, NOT_LOST, LOST_AFTER_REPLY]),
        named_without(&[LOST_BEFORE, NOT_LOST]),
        named_without(&[LOST_BEFORE, NOT_LOST, LOST_AFTER_REPLY, HOPELESS_BEFORE]),
        named_without(&[LOST_BEFORE, NOT_LOST, HOPELESS_BEFORE]),
        count(LOST_BEFORE),
        count(HOPELESS_BEFORE),
        count(LOST_AFTER_REPLY),
        count(NOT_LOST),
        count("confirmed"),
        count("unconfirmed"),
        count("contradicted"),
        decisive = count("decisive"),
    )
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
        words.extend(objection_before(engine, game, moment, strict)?);
        words.extend(objection_after(engine, game, moment));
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
                words.push(test_claim(engine, game.stage(ply), win)?);
            }
        }
    }
    Ok(words.into_iter().map(String::from).chain(detail).collect())
}

/// The position before a losing move must not be lost.
fn objection_before(
    engine: &mut Engine,
    game: &Game,
    moment: &Moment,
    strict: bool,
) -> Result<Option<&'static str>> {
    let mut game = game.stage(moment.ply);
    let (chance, defence) = search(engine, &game, Some(moment.play), LONGEST);
    if strict && chance > Chance::NONE {
        game.play(defence)?;
        if let Proof::Win(_) = solve(engine, &game) {
            return Ok(Some(LOST_BEFORE));
        }
    }
    Ok(match chance {
        Chance::NONE => Some(LOST_BEFORE),
        _ => (chance <= Chance::HOPELESS).then_some(HOPELESS_BEFORE),
    })
}

/// The position after a losing move must be lost.
fn objection_after(engine: &mut Engine, game: &Game, moment: &Moment) -> Option<&'static str> {
    let mut chance_at = |ply| search(engine, &game.stage(ply), None, LONGEST).0;
    // A proved loss needs no second proof, only the test that every claim gets.
    if moment.allowed.is_some() || chance_at(moment.ply + 1).reversed() <= Chance::HOPELESS {
        return None;
    }
    Some(match chance_at(moment.ply + 2) <= Chance::HOPELESS {
        true => LOST_AFTER_REPLY,
        false => NOT_LOST,
    })
}

fn solve(engine: &mut Engine, game: &Game) -> Proof {
    let (goal, limits) = (Goal::any(Attack::Threats), Limits::nodes(LONGER));
    finish(engine.solve(game.position(), goal, limits, &Native))
}

/// The longer search's best move other than `except`, and its chance.
fn search(engine: &mut Engine, game: &Game, except: Option<Move>, nodes: u64) -> (Chance, Move) {
    let best = [1, 2].into_iter().find_map(|count| {
        let host = UntilDecided::default();
        let analysis = finish(
            engine.analyse(game, count, Limits::nodes(nodes), &host, |so_far| {
                let open =
                    |line: &Variation| matches!(line.outlook, Outlook::Chance(_) | Outlook::Draw);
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
    let defence = match search(engine, &game, None, LONGER) {
        (Chance::NONE, _) => return Ok("confirmed"),
        (Chance::CERTAIN, _) => return Ok("contradicted"),
        (_, defence) => defence,
    };
    game.play(defence)?;
    Ok(match solve(engine, &game) {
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

#[cfg(test)]
mod tests {
    use inarow_protocol::review::Mistake;

    use super::*;

    fn objections(query: &str, ply: usize) -> [Option<&'static str>; 2] {
        let (engine, game) = (&mut Engine::default(), query.parse::<Game>().unwrap());
        let moment = Moment {
            kind: Mistake::Losing,
            ply,
            player: game.stage(ply).position().to_move(),
            play: game.moves()[ply],
            before: Chance::EVEN,
            after: Chance::NONE,
            better: Vec::new(),
            missed: None,
            allowed: None,
        };
        [
            objection_before(engine, &game, &moment, false).unwrap(),
            objection_after(engine, &game, &moment),
        ]
    }

    #[test]
    fn a_wrong_losing_move_is_caught() {
        let too_late = objections("second=h8i8j8k8&moves=g8l8", 0);
        assert_eq!(too_late, [Some(LOST_BEFORE), None]);
        let dawdling = "first=h8i8j8k8&second=a2a3&moves=o1a4o3a5o5a6";
        assert_eq!(objections(dawdling, 0), [None, Some(NOT_LOST)]);
        assert_eq!(objections(dawdling, 4), [None, None]);
    }

    #[test]
    fn a_game_with_two_objections_counts_once() {
        let lines = [
            "0\tdrawn".into(),
            "1\tdecisive named proved confirmed".into(),
            format!("2\tdecisive named {LOST_AFTER_REPLY}"),
            format!("3\tdecisive named {HOPELESS_BEFORE} {LOST_AFTER_REPLY}"),
            format!("4\tdecisive named {LOST_BEFORE} {NOT_LOST}"),
        ];
        let summary = summary(&lines);
        for part in [
            "no forced loss before: 1 of 4\n  shown the winner's reply as well: 3",
            "hopeless chance before: 1\n  shown the winner's reply as well: 2",
        ] {
            assert!(summary.contains(part), "{summary}");
        }
    }
}
