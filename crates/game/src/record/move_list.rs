//! Moves as people type them: `h8 i9`, `1. H8, I9`, `h8i9`.

use super::{
    Fault, Imported, MAX_NODES, Note, ReadError, Verdict,
    builder::Builder,
    dashes::without_separators,
    infer::{self, GOMOKU_FIRST, Stated},
    read::Context,
    report::{Skipped, excerpt},
    words::{Word, words},
};
use crate::{Declaration, GameKind, Move, Player, Position, Rule, Rules};

/// A line that repeats this many points of the game so far is another game, not a slip.
const REPEATS_IN_NEW_GAME: usize = 3;
/// After a five, a line this long is another game, not a few moves too many.
const MOVES_IN_NEW_GAME: usize = 5;

/// The moves of one game, before its size is known.
struct Draft {
    /// Each move, with its line.
    moves: Vec<(Move, usize)>,
    /// The stones so far, under the rule whose wins are wins under every rule.
    position: Position,
    won: bool,
    title: String,
    /// The result that closed the list.
    verdict: Option<Verdict>,
    notes: Vec<Note>,
}

pub(super) fn read(text: &str, context: &mut Context) -> Result<Vec<Imported>, ReadError> {
    let text = without_separators(text);
    let mut games = Vec::new();
    let mut draft = Draft::new()?;
    let mut skipped = Skipped::default();
    // The first line of prose since the last move: a title, a closing remark or a mistake.
    let mut prose: Option<(usize, &str)> = None;
    for (line, content) in (1..).zip(text.lines()) {
        let listed = without_label(content);
        if words(listed).next().is_none() && listed.len() == content.len() {
            continue;
        }
        let is_comment = ["#", "//"]
            .iter()
            .any(|it| content.trim_start().starts_with(it));
        if is_comment || is_prose(listed) {
            skipped.add(line);
            prose = prose.or((!is_comment).then_some((line, content)));
            continue;
        }
        if draft.ends_before(listed) || prose.is_some_and(|(_, text)| draft.is_followed_by(text)) {
            games.push(std::mem::replace(&mut draft, Draft::new()?).finish(context)?);
        }
        match prose.take() {
            Some((_, title)) if draft.moves.is_empty() => draft.title = title.trim().to_owned(),
            Some((line, text)) => return Err(draft.not_a_move(text).at(line)),
            None => {}
        }
        if listed.len() < content.len() && draft.moves.is_empty() && draft.title.is_empty() {
            draft.title = content[..content.len() - listed.len() - 1]
                .trim()
                .to_owned();
        }
        draft.add(listed, line).map_err(|fault| fault.at(line))?;
    }
    if !draft.moves.is_empty() {
        games.push(draft.finish(context)?);
    }
    if let Some(first) = games.first_mut() {
        first.notes.extend(skipped.take());
    }
    Ok(games)
}

/// `line` without a leading label such as `Moves:`.
fn without_label(line: &str) -> &str {
    let is_label = |label| {
        matches!(words(label).next(), Some((Word::Other | Word::Ending(_), text)) if !resembles_move(text))
            && moves_in(label).next().is_none()
    };
    match line.split_once(':') {
        Some((label, rest)) if is_label(label) && !is_prose(rest) => rest,
        _ => line,
    }
}

/// Whether `line` is a title or a remark, rather than moves with perhaps a mistake among them.
pub(super) fn is_prose(line: &str) -> bool {
    let count = |wanted: fn(Word, &str) -> bool| {
        let found = words(line).filter(|&(word, text)| wanted(word, text));
        found.count()
    };
    let moves = count(|word, text| match word {
        Word::Move(_) => true,
        Word::Other => resembles_move(text),
        _ => false,
    });
    if moves == 0 {
        // A number or a result may stand on a line of its own; a date or a table's heading is prose.
        let mut words = words(line).map(|(word, _)| word);
        return !matches!(
            (words.next(), words.next()),
            (Some(Word::Number(..1000) | Word::Score(_)), None)
        );
    }
    let others = count(|word, text| match word {
        Word::Ending(_) => true,
        Word::Other => !resembles_move(text),
        _ => false,
    });
    let first = words(line).next().map(|(word, _)| word);
    let is_listed = moves_in(line).next().is_some()
        && matches!(first, Some(Word::Move(_) | Word::Number(..1000)));
    !is_listed && moves <= 2 && others >= moves
}

/// Whether a word that is not a move looks like a mistyped one: `hh8`, `h0`, `h`, `?`.
fn resembles_move(text: &str) -> bool {
    let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = text.len() - digits.len();
    text == "?"
        || (text.len() == 1 && !["a", "A", "I", "v"].contains(&text))
        || ((1..=2).contains(&letters) && digits.starts_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn moves_in(line: &str) -> impl Iterator<Item = Move> {
    words(line).filter_map(|(word, _)| match word {
        Word::Move(play) => Some(play),
        _ => None,
    })
}

impl Draft {
    fn new() -> Result<Self, Fault> {
        let rules = Rules::gomoku(Rule::Caro, Rules::MAX_SIZE);
        Ok(Self {
            moves: Vec::new(),
            position: Position::new(rules.map_err(|_| Fault::NoGame)?),
            won: false,
            title: String::new(),
            verdict: None,
            notes: Vec::new(),
        })
    }

    /// Whether `line` starts another game. Otherwise it carries this one on.
    fn ends_before(&self, line: &str) -> bool {
        if self.verdict.is_some() {
            return true;
        }
        let [(opening, _), _, ..] = self.moves[..] else {
            return false;
        };
        if let Some((Word::Number(number), _)) = words(line).next() {
            return number == 1;
        }
        let length = moves_in(line).count();
        let taken = moves_in(line)
            .filter_map(Move::point)
            .filter(|&point| self.position.board().stone(point).is_some());
        (length > 1 && opening != Move::Pass && moves_in(line).next() == Some(opening))
            || (self.won && length >= MOVES_IN_NEW_GAME)
            || taken.count() >= REPEATS_IN_NEW_GAME
    }

    /// Whether `title` is this game's with another number, as `Game 2` is to `Game 1`.
    fn is_followed_by(&self, title: &str) -> bool {
        let unnumbered = |text: &str| text.trim().replace(char::is_numeric, "");
        !self.title.is_empty() && unnumbered(title) == unnumbered(&self.title)
    }

    fn add(&mut self, text: &str, line: usize) -> Result<(), Fault> {
        for (word, text) in words(text) {
            let played = self.moves.len();
            let player = Player::ALL[played % 2];
            match word {
                Word::Move(_) if played >= MAX_NODES => return Err(Fault::TooLarge),
                Word::Move(_) if self.verdict.is_some() => {
                    return Err(Fault::Unexpected(excerpt(text)));
                }
                Word::Move(play) => {
                    if let Move::Place(point) = play {
                        self.won = self.position.winning_line(point, player).is_some();
                        self.position.board.set(point, Some(player));
                    }
                    self.moves.push((play, line));
                }
                // Lists number every move, or every pair of moves.
                Word::Number(number) if number == played + 1 || number == played / 2 + 1 => {}
                Word::Colour(colour) if colour == player => {}
                Word::Colour(_) if text.len() == 1 => return Err(self.not_a_move(text)),
                Word::Number(_) | Word::Colour(_) => {
                    return Err(Fault::OutOfStep(played + 1, excerpt(text)));
                }
                Word::Ending(Some(verdict)) if played > 0 => self.verdict = Some(verdict),
                Word::Score(None) if played > 0 => {
                    self.verdict = Some(Verdict::Declared(Declaration::AgreedDraw));
                }
                Word::Score(_) | Word::Ending(None) => {
                    self.notes = vec![Note::UnclearResult(text.to_owned())];
                }
                Word::Ending(_) | Word::Other => return Err(self.not_a_move(text)),
            }
        }
        Ok(())
    }

    fn not_a_move(&self, text: &str) -> Fault {
        Fault::NotAMove(self.moves.len() + 1, excerpt(text))
    }

    fn finish(mut self, context: &mut Context) -> Result<Imported, ReadError> {
        let chosen_rule = context.options.rule;
        let mut builder = Builder::new(context, None, || self.likely_size(chosen_rule))?;
        for &(play, line) in &self.moves {
            builder.play(play).map_err(|fault| fault.at(line))?;
        }
        builder.info.title = self.title;
        builder.info.verdict = self.verdict;
        builder.notes.append(&mut self.notes);
        Ok(builder.finish(Stated::OneOf(GOMOKU_FIRST))?)
    }

    /// Moves that are a legal game in the corner's nine points are tic-tac-toe.
    fn likely_size(&self, chosen_rule: Option<Rule>) -> u8 {
        let mut small = Position::new(Rules::usual(GameKind::TicTacToe));
        if chosen_rule.is_none() && self.moves.iter().all(|&(play, _)| small.play(play).is_ok()) {
            return small.rules().size();
        }
        infer::size_holding(self.moves.iter().filter_map(|(play, _)| play.point()))
    }
}
