//! Everything that a board shows, as plain data.

use inarow_game::{Board, Line, Player, Point};

/// What the pieces look like, which also decides between squares and intersections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// Black and white stones on intersections.
    Stones,
    /// X and O in squares.
    Marks,
    /// Red and blue discs in squares.
    Discs,
}

impl Pieces {
    /// The value of `data-stone`, which names the game's piece whatever its style.
    pub fn stone(self, player: Player) -> &'static str {
        match self {
            Self::Stones => self.name(player),
            Self::Marks | Self::Discs => Self::Marks.name(player),
        }
    }

    /// The value of `data-piece`, by which the styles draw it.
    pub fn name(self, player: Player) -> &'static str {
        match (self, player) {
            (Self::Stones, Player::First) => "black",
            (Self::Stones, Player::Second) => "white",
            (Self::Marks, Player::First) => "x",
            (Self::Marks, Player::Second) => "o",
            (Self::Discs, Player::First) => "red",
            (Self::Discs, Player::Second) => "blue",
        }
    }
}

/// Something drawn over the pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A red ring: this stone or point is part of a threat.
    Danger(Point),
    /// A dashed ring: play here.
    Suggestion(Point),
    /// A thin red line.
    Trace(Point, Point),
    /// Up to three characters on a stone, or in a badge on an empty point.
    Label(Point, String),
    /// A see-through stone of a line not yet played, with up to three characters.
    Ghost(Point, Player, String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub board: Board,
    pub pieces: Pieces,
    pub last_move: Option<Point>,
    pub winning_line: Option<Line>,
    /// Dims every piece outside the winning line.
    pub finished: bool,
    /// Whose piece a press would place; nothing while the board takes no moves.
    pub placing: Option<Player>,
    pub aim: Option<Point>,
    pub forbidden: Vec<Point>,
    pub marks: Vec<Mark>,
}

/// What one cell shows. A cell is redrawn only when this changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub pieces: Pieces,
    pub stone: Option<Player>,
    /// The stone that is aimed here.
    pub ghost: Option<Player>,
    pub last_move: bool,
    pub winning: bool,
    pub forbidden: bool,
    pub tab_stop: bool,
}

impl Scene {
    /// The stones alone, taking no moves.
    pub fn bare(board: Board, pieces: Pieces) -> Self {
        Self {
            board,
            pieces,
            last_move: None,
            winning_line: None,
            finished: false,
            placing: None,
            aim: None,
            forbidden: Vec::new(),
            marks: Vec::new(),
        }
    }

    pub(super) fn cell(&self, point: Point, tab_stop: Point) -> CellState {
        CellState {
            pieces: self.pieces,
            stone: self.board.stone(point),
            ghost: self.placing.filter(|_| self.aim == Some(point)),
            last_move: self.last_move == Some(point),
            winning: self
                .winning_line
                .is_some_and(|line| line.points().any(|on| on == point)),
            forbidden: self.forbidden.contains(&point),
            tab_stop: tab_stop == point,
        }
    }
}
