//! A game as the query of a link. docs/links.md lists the keys.

use std::{fmt, str::FromStr};

use crate::{
    Choice::{self, AddTwo, TakeBlack, TakeWhite},
    Declaration, Game, GameKind, Move, MoveError, MoveListError, Opening, Outcome, Player, Rule,
    Rules, RulesError, Setup, SetupError, Step,
};

const GAME_KEYS: [&str; 10] = [
    "game", "rule", "size", "win", "swap2", "first", "second", "turn", "moves", "end",
];
const SIDES: [(&str, Player); 2] = [("first", Player::First), ("second", Player::Second)];
const SWAP2_CHOICES: [(&str, &[Choice]); 6] = [
    ("on", &[]),
    ("black", &[TakeBlack]),
    ("white", &[TakeWhite]),
    ("add", &[AddTwo]),
    ("add-black", &[AddTwo, TakeBlack]),
    ("add-white", &[AddTwo, TakeWhite]),
];
const ENDS: [(&str, Declaration); 6] = [
    ("first-resigned", Declaration::Resigned(Player::First)),
    ("second-resigned", Declaration::Resigned(Player::Second)),
    ("first-timed-out", Declaration::TimedOut(Player::First)),
    ("second-timed-out", Declaration::TimedOut(Player::Second)),
    ("draw", Declaration::AgreedDraw),
    ("no-result", Declaration::NoResult),
];

/// What is wrong with a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// A key has a value that it cannot have, or not beside the other keys.
    #[error("{key} cannot be {value:?} here")]
    Value {
        /// The key.
        key: &'static str,
        /// What the link gave for it.
        value: String,
    },
    /// The move list holds something that is not a move.
    #[error(transparent)]
    Notation(#[from] MoveListError),
    /// The rules refuse a move.
    #[error("move {number}, {play}: {reason}")]
    Illegal {
        /// Its place in the list, from 1.
        number: usize,
        /// The move.
        play: Move,
        /// Why it is refused.
        reason: MoveError,
    },
    /// The set-up stones are not a position.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// The decoded keys and values of a link. Keys that nobody asks for are ignored, since chat apps
/// add their own.
///
/// ```
/// use inarow_game::{GameKind, Query};
///
/// let query = Query::parse("?size=4&moves=b2c3&opponent=human");
/// assert_eq!(query.game(Some(GameKind::TicTacToe))?.moves().len(), 2);
/// assert_eq!(query.get("opponent"), Some("human"));
/// # Ok::<(), inarow_game::LinkError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Splits and decodes a query, with or without its `?`.
    pub fn parse(text: &str) -> Self {
        let text = text.strip_prefix('?').unwrap_or(text);
        Self(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    /// The first value given for `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(name, _)| name == key)?;
        Some(value)
    }

    /// The value for `key` as `read` understands it, or an error that names both.
    pub fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LinkError> {
        self.get(key)
            .map(|value| read(value).ok_or_else(|| self.bad(key)))
            .transpose()
    }

    /// Whether any key that describes a game is present.
    pub fn describes_game(&self) -> bool {
        GAME_KEYS.iter().any(|key| self.get(key).is_some())
    }

    /// The game described. `route` is the game that the link's path names, if it names one.
    pub fn game(&self, route: Option<GameKind>) -> Result<Game, LinkError> {
        let (mut game, mut choices) = self.start(self.rules(route)?)?;
        let moves = Move::parse_list(self.get("moves").unwrap_or_default())?;
        for (index, play) in moves.into_iter().enumerate() {
            game.play(play).map_err(|reason| LinkError::Illegal {
                number: index + 1,
                play,
                reason,
            })?;
            if let [choice, later @ ..] = choices
                && game.apply(Step::Choice(*choice)).is_ok()
            {
                choices = later;
            }
        }
        if !choices.is_empty() {
            return Err(self.bad("swap2"));
        }
        if let Some(end) = self.read("end", |name| value_named(&ENDS, name))? {
            game.apply(Step::Declaration(end))
                .map_err(|_| self.bad("end"))?;
        }
        Ok(game)
    }

    fn rules(&self, route: Option<GameKind>) -> Result<Rules, LinkError> {
        let named = self.read("game", |name| {
            GameKind::from_name(name).filter(|&kind| route.is_none_or(|route| route == kind))
        })?;
        let usual = Rules::usual(route.or(named).unwrap_or(GameKind::Gomoku));
        let rule = self.read("rule", Rule::from_name)?.unwrap_or(usual.rule());
        let number = |key, default| {
            let given = self.read(key, |text| text.parse::<u8>().ok());
            given.map(|value| value.unwrap_or(default))
        };
        let size = number("size", usual.size())?;
        let win_length = number("win", usual.win_length())?;
        let rules = match usual.kind() {
            GameKind::Gomoku if win_length != usual.win_length() => return Err(self.bad("win")),
            GameKind::Gomoku => Rules::gomoku(rule, size),
            GameKind::TicTacToe if rule != usual.rule() => return Err(self.bad("rule")),
            GameKind::TicTacToe => Rules::tic_tac_toe(size, win_length),
        };
        rules.map_err(|error| match error {
            RulesError::Size(_) => self.bad("size"),
            RulesError::WinLength(_) => self.bad("win"),
        })
    }

    /// The game before its first move, and the swap2 choices still to be made in it.
    fn start(&self, rules: Rules) -> Result<(Game, &'static [Choice]), LinkError> {
        let turn = self.read("turn", |name| value_named(&SIDES, name))?;
        let mut setup = Setup {
            stones: Vec::new(),
            to_move: turn.unwrap_or(Player::First),
        };
        for (key, player) in SIDES {
            let moves = self.read(key, |text| Move::parse_list(text).ok())?;
            for play in moves.unwrap_or_default() {
                let point = play.point().ok_or_else(|| self.bad(key))?;
                setup.stones.push((point, player));
            }
        }
        let plain = Game::from_position(setup.position(rules)?);
        let Some(choices) = self.read("swap2", |name| value_named(&SWAP2_CHOICES, name))? else {
            return Ok((plain, &[]));
        };
        let swapping = Game::with_opening(rules, Opening::Swap2);
        if swapping.opening() != Opening::Swap2 || swapping.start() != plain.start() {
            return Err(self.bad("swap2"));
        }
        Ok((swapping, choices))
    }

    fn bad(&self, key: &'static str) -> LinkError {
        let value = self.get(key).unwrap_or_default().to_owned();
        LinkError::Value { key, value }
    }
}

fn value_named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let (_, value) = table.iter().find(|(known, _)| *known == name)?;
    Some(*value)
}

fn name_of<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    let entry = table.iter().find(|(_, known)| *known == value);
    entry.map_or("", |(name, _)| name)
}

impl FromStr for Game {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Query::parse(text).game(None)
    }
}

/// Writes the query, without its `?`. It names the rule or the game, so that it is never empty,
/// and leaves out every other default. No value needs escaping.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let usual = Rules::usual(rules.kind());
        match rules.kind() {
            GameKind::Gomoku => write!(f, "rule={}", rules.rule().name())?,
            GameKind::TicTacToe => write!(f, "game={}", rules.kind().name())?,
        }
        if rules.size() != usual.size() {
            write!(f, "&size={}", rules.size())?;
        }
        if rules.win_length() != usual.win_length() {
            write!(f, "&win={}", rules.win_length())?;
        }
        if self.opening() == Opening::Swap2 {
            write!(f, "&swap2={}", name_of(&SWAP2_CHOICES, self.choices()))?;
        }
        for (key, player) in SIDES {
            let stones = self.start().board().stones();
            let own = stones.filter_map(|(point, owner)| (owner == player).then_some(point.into()));
            write_moves(f, key, &own.collect::<Vec<_>>())?;
        }
        if self.start().to_move() != Player::First {
            write!(f, "&turn={}", name_of(&SIDES, self.start().to_move()))?;
        }
        write_moves(f, "moves", self.moves())?;
        if let Some(Outcome::Declared(end)) = self.outcome() {
            write!(f, "&end={}", name_of(&ENDS, end))?;
        }
        Ok(())
    }
}

fn write_moves(f: &mut fmt::Formatter<'_>, key: &str, moves: &[Move]) -> fmt::Result {
    match moves {
        [] => Ok(()),
        _ => write!(f, "&{key}={}", Move::write_list(moves)),
    }
}
