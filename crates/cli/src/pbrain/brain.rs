//! Carries out each command. One that is refused changes nothing.

use std::{
    hash::{BuildHasher, RandomState},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use inarow_engine::{Engine, Limits, finish};
use inarow_game::{Choice, Game, GameKind, Opening, Player, Rule, Rules, Step};
use inarow_protocol::engine::Level;

use crate::{
    inbox::{Inbox, is_stop},
    settings::Settings,
    stones::{Stones, write_move},
};

const ABOUT: &str = concat!(
    r#"name="Inarow", version=""#,
    env!("CARGO_PKG_VERSION"),
    r#"", author="The Inarow project", country="""#
);
/// A list longer than this cannot be a position, even with a pass after every stone.
const MOST_LINES: usize = 1000;

pub struct Brain {
    engine: Engine,
    settings: Settings,
    /// Nothing until START.
    stones: Option<Stones>,
}

impl Default for Brain {
    fn default() -> Self {
        Self {
            engine: Engine::strongest(),
            settings: Settings::default(),
            stones: None,
        }
    }
}

/// The lines up to DONE.
fn read_list(inbox: &Inbox) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    loop {
        let line = inbox.next_line().context("the list has no DONE")?;
        if line.eq_ignore_ascii_case("DONE") {
            ensure!(
                lines.len() <= MOST_LINES,
                "the list is longer than {MOST_LINES} lines"
            );
            return Ok(lines);
        }
        if lines.len() <= MOST_LINES {
            lines.push(line);
        }
    }
}

impl Brain {
    /// The reply to a line, if it gets one.
    pub fn obey(&mut self, line: &str, inbox: &Inbox) -> Result<Option<String>> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        match command.to_ascii_uppercase().as_str() {
            "INFO" => {
                self.settings.set(rest);
                self.engine.limit_table(self.settings.table_bytes());
                self.warm_up();
            }
            "YXBOARD" => {
                let lines = read_list(inbox)?;
                self.stones = Some(Stones::from_board(self.stones()?.size, &lines)?.0);
            }
            "YXHASHCLEAR" => self.engine.forget(),
            command if is_stop(command) => {}
            command => return self.answer(command, rest, inbox).map(Some),
        }
        Ok(None)
    }

    fn answer(&mut self, command: &str, rest: &str, inbox: &Inbox) -> Result<String> {
        match command {
            "ABOUT" => Ok(ABOUT.to_owned()),
            "START" => self.start(rest),
            "RECTSTART" => {
                let (width, height) = rest
                    .split_once(',')
                    .context("RECTSTART needs a width and a height")?;
                ensure!(
                    width.trim() == height.trim(),
                    "only square boards are supported"
                );
                self.start(width.trim())
            }
            "RESTART" => self.start(&self.stones()?.size.to_string()),
            "BEGIN" => self.think(self.stones()?, inbox),
            "TURN" => {
                let mut stones = self.stones()?;
                stones.add(stones.read_move(rest)?)?;
                self.think(stones, inbox)
            }
            "BOARD" => {
                let lines = read_list(inbox)?;
                let (mut stones, colour) = Stones::from_board(self.stones()?.size, &lines)?;
                stones.to_move = colour;
                self.think(stones, inbox)
            }
            "TAKEBACK" => {
                let mut stones = self.stones()?;
                stones.take_back(stones.read_move(rest)?)?;
                self.stones = Some(stones);
                Ok("OK".to_owned())
            }
            "SWAP2BOARD" => self.swap2(&read_list(inbox)?, inbox),
            "YXSHOWFORBID" => self.forbidden_points(),
            _ => Ok(format!("UNKNOWN command {command:.40?}")),
        }
    }

    fn stones(&self) -> Result<Stones> {
        self.stones.clone().context("START must come first")
    }

    fn rules(&self) -> Result<Rules> {
        let rule = self.settings.rule()?;
        Rules::gomoku(rule, self.stones()?.size).context(rule.name())
    }

    fn start(&mut self, size: &str) -> Result<String> {
        let size = size.parse().unwrap_or(0);
        Rules::gomoku(Rule::Freestyle, size)?;
        self.stones = Some(Stones::new(size));
        self.settings.restart_clock();
        self.engine.limit_table(self.settings.table_bytes());
        self.engine.forget();
        self.warm_up();
        Ok("OK".to_owned())
    }

    /// Builds the rule's tables ahead of the first turn, whose clock may be short.
    fn warm_up(&mut self) {
        if let Ok(rules) = self.rules() {
            self.engine.prepare(rules, Limits::time(Duration::ZERO));
        }
    }

    fn think(&mut self, mut stones: Stones, inbox: &Inbox) -> Result<String> {
        let start = Instant::now();
        self.settings.report_held_error()?;
        let game = stones.game(self.rules()?)?;
        ensure!(game.outcome().is_none(), "the game is already over");
        let play = finish(self.engine.best_move(
            &game,
            self.settings.limits(start.elapsed()),
            inbox,
        ))
        .best_move();
        stones.add(play)?;
        self.stones = Some(stones);
        self.settings.spend(start.elapsed());
        Ok(write_move(play))
    }

    /// Takes every step that falls to the engine after the stones in `lines`.
    fn swap2(&mut self, lines: &[String], inbox: &Inbox) -> Result<String> {
        let start = Instant::now();
        self.settings.report_held_error()?;
        ensure!(
            matches!(lines.len(), 0 | 3 | 5),
            "SWAP2BOARD takes 0, 3 or 5 stones, not {}",
            lines.len()
        );
        let mut game = Game::with_opening(self.rules()?, Opening::Swap2);
        let mut stones = Stones::new(game.rules().size());
        for line in lines {
            if !game.offer().is_empty() {
                game.apply(Step::Choice(Choice::AddTwo))?;
            }
            let play = stones.read_move(line)?;
            stones.add(play)?;
            game.play(play)?;
        }

        let (seat, seed) = (game.actor(), RandomState::new().hash_one(()));
        let mut placed = Vec::new();
        while game.actor() == seat {
            let mut limits = self.settings.limits(start.elapsed());
            // A choice leaves half the turn for the stones that may follow it.
            limits.time = limits.time.map(|time| {
                if game.offer().is_empty() {
                    time
                } else {
                    time / 2
                }
            });
            let step =
                finish(
                    self.engine
                        .play(&game, Level::top(GameKind::Gomoku), limits, seed, inbox),
                );
            let step = step.context("the game is already over")?;
            game.apply(step)?;
            if let Step::Move(play) = step {
                stones.add(play)?;
                placed.push(write_move(play));
            }
        }
        self.stones = Some(stones);
        self.settings.spend(start.elapsed());
        Ok(if placed.is_empty() {
            "SWAP".to_owned()
        } else {
            placed.join(" ")
        })
    }

    fn forbidden_points(&self) -> Result<String> {
        let game = self.stones()?.game(self.rules()?)?;
        let position = game.position();
        let forbidden = position
            .board()
            .points()
            .filter(|&point| position.foul(point, Player::First).is_some());
        let digits: Vec<_> = forbidden
            .map(|point| format!("{:02}{:02}", point.column(), point.row()))
            .collect();
        Ok(format!("FORBID {}.", digits.concat()))
    }
}
