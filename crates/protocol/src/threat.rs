//! Threats as a player would name them, and how they are read off a board.
//!
//! The engine explains its proofs with these, and the page's coach finds them without the engine.
//! Only the referee is consulted, so what they say holds under every rule.

use inarow_game::{Direction, GameKind, Move, Player, Point, Position, Setup};
use serde::{Deserialize, Serialize};

/// How far apart two stones of one line can stand.
const REACH: i8 = 4;

/// What a decisive move makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tactic {
    /// The winning line itself, in either game. Before the move, its stones are a four.
    Five,
    /// Four in a row that wins at either end. Before the move, its stones are an open three.
    OpenFour,
    DoubleFour,
    /// Two ways to win at tic-tac-toe.
    Fork,
    /// A four that Black cannot block, since renju forbids this point.
    Trap(Point),
    FourThree,
    DoubleThree,
}

impl Tactic {
    /// Lower for a threat that must be answered sooner, or that is plainer to see.
    pub const fn urgency(self) -> u8 {
        match self {
            Self::Five => 1,
            Self::OpenFour => 2,
            Self::DoubleFour | Self::Fork | Self::Trap(_) => 3,
            Self::FourThree => 4,
            Self::DoubleThree => 5,
        }
    }
}

/// The stones of one five, four or three, in order along their line.
pub type Shape = Vec<Point>;

/// A move that wins, or that makes more threats than one stone can answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blow {
    pub tactic: Tactic,
    pub point: Point,
    /// What the move makes. Its own stone is in each.
    pub shapes: Vec<Shape>,
}

impl Blow {
    /// The blow that the side to move would strike on `point`, if it is one.
    pub fn at(position: &Position, point: Point) -> Option<Self> {
        let player = position.to_move();
        let after = played(position, point)?;
        let blow = |tactic, shapes| {
            Some(Self {
                tactic,
                point,
                shapes,
            })
        };
        if let Some(line) = after.winning_line(point, player) {
            return blow(Tactic::Five, vec![line.points().collect()]);
        }
        let (gaps, mut shapes) = fours(&after, point, &Direction::ALL);
        let unstoppable = cannot_block(&after, &gaps);
        if position.rules().kind() == GameKind::TicTacToe {
            return blow(Tactic::Fork, shapes).filter(|_| unstoppable);
        }
        if unstoppable {
            let open_four = |direction| open_four(&after, point, direction);
            return match (&gaps[..], Direction::ALL.into_iter().find_map(open_four)) {
                (_, Some(four)) => blow(Tactic::OpenFour, vec![four]),
                (&[gap], _) => blow(Tactic::Trap(gap), shapes),
                _ => blow(Tactic::DoubleFour, shapes),
            };
        }
        let threes = open_threes(&after, point);
        let tactic = match (shapes.len(), threes.len()) {
            (1.., 1..) => Tactic::FourThree,
            (0, 2..) => Tactic::DoubleThree,
            _ => return None,
        };
        shapes.extend(threes);
        blow(tactic, shapes)
    }

    /// The most pressing blow that the waiting side would have, if it could move again.
    pub fn threatened(position: &Position) -> Option<Self> {
        Self::available(&with_turn_given_up(position)?)
    }

    /// The most pressing blow of the side to move.
    pub fn available(position: &Position) -> Option<Self> {
        let points = position.board().points();
        points
            .filter_map(|point| Self::at(position, point))
            .min_by_key(|blow| blow.tactic.urgency())
    }

    /// The stones that it builds on. One may come twice.
    pub fn stones(&self) -> impl Iterator<Item = Point> {
        let stones = self.shapes.iter().flatten().copied();
        stones.filter(|&stone| stone != self.point)
    }
}

/// How a forced win gets to its blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Approach {
    /// The first move is the blow.
    Direct,
    /// Every move threatens to win with the next: continuous fours, in gomoku.
    Fours,
    /// Any other way: threes and fours, in gomoku.
    Threats,
}

/// A forced win for the side to move, explained.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub winner: Player,
    /// Both sides' moves, from the winner's first to the one that completes the line.
    pub line: Vec<Move>,
    pub approach: Approach,
    /// The move of `line` that decides it.
    pub blow: Blow,
    /// The stones already on the board that the attack uses.
    pub stones: Vec<Point>,
}

impl Win {
    /// In moves: a four-three or a double three.
    pub const LONGEST_PLAIN: u16 = 3;

    /// Explains a proved `line`. Gives nothing unless it is legal and wins for the side to move.
    pub fn along(position: &Position, line: &[Move]) -> Option<Self> {
        let winner = position.to_move();
        let mut now = position.clone();
        let (mut blows, mut used, mut all_fours) = (Vec::new(), Vec::new(), true);
        for (ply, &play) in line.iter().enumerate() {
            let attack = play.point().filter(|_| now.to_move() == winner);
            blows.extend(attack.and_then(|point| Some((ply, Blow::at(&now, point)?))));
            now.play(play).ok()?;
            if let Some(point) = attack.filter(|_| now.outcome().is_none()) {
                let (_, fours) = fours(&now, point, &Direction::ALL);
                all_fours &= !fours.is_empty();
                used.extend(fours.into_iter().chain(open_threes(&now, point)).flatten());
            }
        }
        now.outcome()?.winner().filter(|&player| player == winner)?;
        // A double threat on the way may have been answered; the one that counts ends in the five.
        let five: Vec<_> = blows.last()?.1.shapes.concat();
        let (ply, blow) = blows
            .into_iter()
            .find(|(ply, blow)| *ply == 0 || five.contains(&blow.point))?;
        let approach = match (ply, all_fours) {
            (0, _) => Approach::Direct,
            (_, true) => Approach::Fours,
            (_, false) => Approach::Threats,
        };
        if approach == Approach::Direct {
            used.clear();
        }
        used.extend(blow.stones());
        let on_board = position.board().stones().map(|(point, _)| point);
        Some(Self {
            winner,
            line: line.to_vec(),
            approach,
            stones: on_board.filter(|stone| used.contains(stone)).collect(),
            blow,
        })
    }

    /// Whether `play`, the defender's move in `position`, only puts this win off: it threatens to
    /// win at once, and after the block the same line is still there.
    pub fn outlasts(&self, position: &Position, play: Move) -> bool {
        let still_there = || {
            let after = played(position, play)?;
            let five = Blow::threatened(&after).filter(|blow| blow.tactic == Tactic::Five)?;
            let blocked = played(&after, five.point)?;
            Self::along(&with_turn_given_up(&blocked)?, &self.line)
        };
        still_there().is_some()
    }

    /// Whether it is short enough for a beginner to see.
    pub fn is_plain(&self) -> bool {
        self.moves() <= Self::LONGEST_PLAIN.into()
    }

    /// How many moves the winner makes.
    pub fn moves(&self) -> usize {
        self.line.len().div_ceil(2)
    }
}

/// Unlike a pass, this serves in both games.
fn with_turn_given_up(position: &Position) -> Option<Position> {
    let mut setup = Setup::from(position);
    setup.to_move = setup.to_move.opponent();
    setup.position(position.rules()).ok()
}

fn played(position: &Position, play: impl Into<Move>) -> Option<Position> {
    let mut after = position.clone();
    after.play(play.into()).ok().map(|()| after)
}

/// The empty points in line with `point` and near enough to share a five with it.
fn gaps_near(
    position: &Position,
    point: Point,
    direction: Direction,
) -> impl Iterator<Item = Point> {
    let board = position.board();
    (-REACH..=REACH)
        .filter_map(move |steps| point.step(direction, steps, board.size()))
        .filter(|&near| board.stone(near).is_none())
}

/// Where the stone just played on `point` threatens to win, and the stones of each such four.
fn fours(after: &Position, point: Point, directions: &[Direction]) -> (Vec<Point>, Vec<Shape>) {
    let (mut gaps, mut shapes) = (Vec::new(), Vec::new());
    for &direction in directions {
        for gap in gaps_near(after, point, direction) {
            if let Some(line) = after.winning_line(gap, after.to_move().opponent())
                && line.points().any(|stone| stone == point)
            {
                gaps.push(gap);
                shapes.push(line.points().filter(|&stone| stone != gap).collect());
            }
        }
    }
    (gaps, shapes)
}

/// Whether the side to move cannot stop a win on one of `gaps` by taking another. In caro, one
/// stone can spoil both ends of a four.
fn cannot_block(after: &Position, gaps: &[Point]) -> bool {
    let attacker = after.to_move().opponent();
    let stops_all = |blocked: Position| {
        let spoilt = |&gap: &Point| blocked.winning_line(gap, attacker).is_none();
        gaps.iter().all(spoilt)
    };
    !gaps.is_empty()
        && !gaps
            .iter()
            .filter_map(|&gap| played(after, gap))
            .any(stops_all)
}

/// The open four along `direction` that the stone just played on `point` made.
fn open_four(after: &Position, point: Point, direction: Direction) -> Option<Shape> {
    let attacker = after.to_move().opponent();
    let run = after.board().run(point, direction, attacker);
    if run.length() != 4 {
        return None;
    }
    let (gaps, _) = fours(after, point, &[direction]);
    (gaps.len() == 2 && cannot_block(after, &gaps)).then(|| run.points().collect())
}

/// The open threes that the stone just played on `point` made: each can legally become an open four.
fn open_threes(after: &Position, point: Point) -> Vec<Shape> {
    let Some(again) = played(after, Move::Pass) else {
        return Vec::new();
    };
    let three = |direction| {
        // Three stones of a four, as in `X XXX`, are no second threat.
        fours(after, point, &[direction])
            .0
            .is_empty()
            .then_some(())?;
        gaps_near(after, point, direction).find_map(|gap| {
            let run = after.board().run(gap, direction, again.to_move());
            let grown = (run.length() == 4).then(|| played(&again, gap))??;
            let mut four = open_four(&grown, point, direction)?;
            four.retain(|&stone| stone != gap);
            // The gap may have completed a four that the move has no part in.
            (four.len() == 3).then_some(four)
        })
    };
    Direction::ALL.into_iter().filter_map(three).collect()
}
