//! The points that are worth considering for an opening stone.

use inarow_game::{Duty, Game, Point};
use rand::{
    rngs::SmallRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::score::{Score, sort_best_first};

/// How far from the first stone a scattered stone goes. The first goes as far from the centre.
const SPREAD: u8 = 3;

/// The points on which the next stone may go.
pub fn allowed(game: &Game) -> Vec<Point> {
    let is_in_zone = |&point: &Point| match game.duty() {
        Some(Duty::Place { zone, .. }) => zone.contains(point, game.rules().size()),
        _ => true,
    };
    game.position().legal_points().filter(is_in_zone).collect()
}

/// Any allowed point near the first stone, or near the centre of an empty board.
pub fn scattered(game: &Game, random: &mut SmallRng) -> Option<Point> {
    let middle = game.rules().size() / 2;
    let first = game.moves().first().and_then(|play| play.point());
    let anchor = first.unwrap_or(Point::new(middle, middle));
    let mut points = allowed(game);
    points.retain(|&point| point.distance(anchor) <= SPREAD);
    points.choose(random).copied()
}

/// Like [`nearest`], but chance decides between points that are equally near or symmetrical.
pub fn candidates(game: &Game, count: usize, random: &mut SmallRng) -> Vec<Point> {
    let mut points = allowed(game);
    points.shuffle(random);
    nearest(game, points, count)
}

/// Up to `count` of `points`, nearest to the stones first, and no two of them symmetrical.
pub fn nearest(game: &Game, mut points: Vec<Point>, count: usize) -> Vec<Point> {
    let board = game.position().board();
    let stones: Vec<_> = board.stones().map(|(stone, _)| stone).collect();
    if stones.is_empty() {
        // Only the edges tell the points of an empty board apart, and symmetry ignores edges.
        points.truncate(count);
        return points;
    }
    let with_gap = |point: Point| {
        let gaps = stones.iter().map(|&stone| point.distance(stone));
        (point, gaps.min().map_or(0, Score::from))
    };
    let mut points: Vec<_> = points.into_iter().map(with_gap).collect();
    sort_best_first(&mut points, |&(_, gap)| -gap);
    let points = points.into_iter().map(|(point, _)| point);
    board.distinct(points).take(count).collect()
}
