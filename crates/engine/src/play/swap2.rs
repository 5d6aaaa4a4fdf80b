//! The swap2 opening: offer a position that favours neither colour, or take the better one.

use inarow_game::{Choice, Game, Move, Point, Step};
use rand::{RngExt, rngs::SmallRng, seq::SliceRandom};

use crate::{
    Engine, Host, Limits,
    score::{Score, sort_best_first},
};

/// A position this near to even is worth handing back with two more stones.
const EVEN: Score = 20;
/// How many stones are tried in each round of the hunt for an even position. Each round keeps
/// the most even of the one before, and has an equal share of the limits.
const ROUNDS: [usize; 2] = [32, 5];
/// How far from the centre the first stone goes, and how far from it the others.
const SPREAD: u8 = 3;

impl Limits {
    fn shared_by(self, parts: usize) -> Self {
        Self {
            nodes: self.nodes.map(|nodes| nodes / parts as u64),
            time: self.time.map(|time| time / parts as u32),
        }
    }
}

/// The legal points within `spread` of the first stone, or of the centre, in random order.
fn scattered(game: &Game, spread: u8, random: &mut SmallRng) -> Vec<Point> {
    let middle = game.rules().size() / 2;
    let anchor = game
        .moves()
        .first()
        .and_then(|play| play.point())
        .unwrap_or(Point::new(middle, middle));
    let distance = |point: &Point| {
        point
            .column()
            .abs_diff(anchor.column())
            .max(point.row().abs_diff(anchor.row()))
    };
    let mut points: Vec<_> = game
        .position()
        .legal_points()
        .filter(|point| distance(point) <= spread)
        .collect();
    points.shuffle(random);
    points
}

impl Engine {
    /// The actor's next step while the colours are not settled.
    pub(super) async fn open_swap2(
        &mut self,
        game: &Game,
        limits: Limits,
        random: &mut SmallRng,
        host: &impl Host,
    ) -> Step {
        if !game.offer().is_empty() {
            let for_white = self.assess(game, limits, host).await.score();
            let hand_back =
                game.offer().contains(&Choice::AddTwo) && for_white.abs() < EVEN && random.random();
            return Step::Choice(match for_white {
                _ if hand_back => Choice::AddTwo,
                0.. => Choice::TakeWhite,
                _ => Choice::TakeBlack,
            });
        }
        // The third stone and the fifth are the last before the other side chooses.
        let point = if matches!(game.moves().len(), 2 | 4) {
            self.even_out(game, limits, random, host).await
        } else {
            scattered(game, SPREAD, random).pop()
        };
        Step::Move(point.map_or(Move::Pass, Move::from))
    }

    /// A stone near the others after which a gomoku game is as even as can be found.
    async fn even_out(
        &mut self,
        game: &Game,
        limits: Limits,
        random: &mut SmallRng,
        host: &impl Host,
    ) -> Option<Point> {
        let mut stones: Vec<_> = scattered(game, 2 * SPREAD, random)
            .into_iter()
            .map(|point| (point, 0))
            .collect();
        for count in ROUNDS {
            stones.truncate(count);
            for (point, score) in &mut stones {
                let mut game = game.clone();
                game.play((*point).into()).ok()?;
                *score = self
                    .assess(&game, limits.shared_by(ROUNDS.len() * count), host)
                    .await
                    .score();
            }
            sort_best_first(&mut stones, |&(_, score)| -score.abs());
        }
        stones.first().map(|&(point, _)| point)
    }
}
