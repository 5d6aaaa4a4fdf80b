//! A self-play game as a line of text: the game's query, a tab, and for each searched position
//! the best move and its score, as in `h8:-12`.

use std::{fmt, path::Path, str::FromStr};

use anyhow::{Context, Result, ensure};
use inarow_engine::training::{PER_NAT, Score};
use inarow_game::{Game, Move};

use crate::common::read_text;

/// How a file of records starts.
pub const FORMAT: &str = "inarow self-play 1";
/// How much of a position's target comes from what happened later, rather than from its own search.
const HINDSIGHT: f32 = 0.75;

pub struct Record {
    pub game: Game,
    /// What the search said before each of the game's last moves. A move played may differ.
    pub searches: Vec<(Move, Score)>,
}

/// What to learn from one position.
pub struct Example {
    pub best: Move,
    /// What its own search found.
    pub score: Score,
    /// The chance that the mover wins.
    pub chance: f32,
}

pub fn chance_of(nats: f32) -> f32 {
    1.0 / (1.0 + (-nats).exp())
}

impl Record {
    pub fn read_all(path: &Path) -> Result<Vec<Self>> {
        let text = read_text(path)?;
        ensure!(
            text.starts_with(&format!("{FORMAT},")),
            "{} does not start with {FORMAT:?}",
            path.display()
        );
        let parse = |(number, line): (usize, &str)| {
            line.parse()
                .with_context(|| format!("{}, line {number}", path.display()))
        };
        (1..).zip(text.lines()).skip(1).map(parse).collect()
    }

    /// What each searched position teaches, last first. A position's chance blends its own score
    /// with the later ones, as far as the next move that the search did not choose.
    pub fn lessons(&self) -> impl Iterator<Item = Example> {
        let mut later = None;
        let turns = self
            .searches
            .iter()
            .rev()
            .zip(self.game.moves().iter().rev());
        turns.map(move |(&(best, score), &played)| {
            let own = chance_of(score as f32 / PER_NAT as f32);
            let chance = match later {
                Some(opponents) if played == best => own + HINDSIGHT * (1.0 - opponents - own),
                _ => own,
            };
            later = Some(chance);
            Example {
                best,
                score,
                chance,
            }
        })
    }

    /// Visits each searched position with its lesson, last first.
    pub fn replay(&self, mut visit: impl FnMut(&Game, Example)) {
        let mut game = self.game.clone();
        for lesson in self.lessons() {
            game.undo();
            visit(&game, lesson);
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let searches: Vec<_> = self
            .searches
            .iter()
            .map(|(best, score)| format!("{best}:{score}"))
            .collect();
        write!(f, "{}\t{}", self.game, searches.join(" "))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let (game, searches) = line
            .split_once('\t')
            .context("a tab must follow the game")?;
        let search = |text: &str| {
            let (best, score) = text
                .split_once(':')
                .context("a search is written as move:score")?;
            Ok((best.parse()?, score.parse()?))
        };
        let record = Self {
            game: game.parse()?,
            searches: searches
                .split_whitespace()
                .map(search)
                .collect::<Result<_>>()?,
        };
        ensure!(
            record.searches.len() <= record.game.moves().len(),
            "there are more searches than moves"
        );
        Ok(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hindsight_stops_at_a_move_that_the_search_did_not_choose() {
        let line = "rule=freestyle&moves=h8i9j9g7\ta1:0 j9:0 g7:-29990";
        let record: Record = line.parse().unwrap();
        assert_eq!(record.to_string(), line);
        let mut chances = Vec::new();
        record.replay(|game, lesson| chances.push((game.moves().len(), lesson.chance)));
        assert_eq!(chances, [(3, 0.0), (2, 0.875), (1, 0.5)]);
    }

    #[test]
    fn a_broken_line_is_refused() {
        for line in [
            "",
            "moves=h8",
            "moves=h8\th8",
            "moves=h8\th8:x",
            "moves=h8\th8:1 i9:2",
            "moves=h8h8\t",
        ] {
            assert!(line.parse::<Record>().is_err(), "{line:?}");
        }
    }
}
