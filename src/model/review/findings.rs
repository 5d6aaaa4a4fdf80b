//! The engine's review, as it concerns the people who played.

use inarow_game::{
    Duty, Game, Match, Move, Player, Zone,
    puzzle::Objective,
    threat::{Blow, Tactic, Win},
};
use inarow_protocol::review::{Chance, Mistake, Moment, Review};

use crate::model::{day::Day, puzzle::OwnMistake, scene::Mark};

/// A move that gives away no more than this many thousandths of its player's chance is sound.
const SOUND_LOSS: u16 = 20;
/// A blow is praised only if it leaves this chance, since some blows have an answer.
const DECISIVE: Chance = Chance(800);

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    pub played: Match,
    /// How much of the review is done.
    pub percent: u8,
    /// The first player's, as in [`Review::chances`].
    pub chances: Vec<Chance>,
    /// As in [`Review::draws`].
    pub draws: Vec<usize>,
    /// The losing move, and the other mistakes of the owner, or of both players if the owner held
    /// no single colour. They are in the order of play.
    pub moments: Vec<Moment>,
    /// How many of the first stones the opening rule governed. None of them is praised or blamed.
    pub opening_length: usize,
}

/// The move that a review's summary points out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Highlight {
    Good(GoodMove),
    /// How the owner was beaten, where no mistake of theirs shows it.
    Defeat(Win),
}

impl Highlight {
    pub fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Good(good) => Vec::from_iter(good.play.point().map(Mark::Suggestion)),
            Self::Defeat(Win { blow, .. }) => {
                let stones = blow.stones().chain([blow.point]);
                stones.map(Mark::Danger).collect()
            }
        }
    }
}

/// A move to be pleased with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoodMove {
    /// How many moves came before it.
    pub ply: usize,
    pub play: Move,
    pub merit: Merit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// It struck a decisive blow of this kind.
    Made(Tactic),
    /// It stopped the opponent's threat to strike one.
    Stopped(Tactic),
    /// It gave nothing away.
    Sound,
}

impl Findings {
    pub fn new(played: Match, review: Review) -> Self {
        let (own, opening_length) = (played.own_colour(), opening_length(&played.game));
        let mut moments = review.moments;
        moments.retain(|moment| {
            let is_own = own.is_none_or(|own| own == moment.player);
            moment.ply >= opening_length && (is_own || moment.kind == Mistake::Losing)
        });
        Self {
            played,
            percent: review.percent,
            chances: review.chances,
            draws: review.draws,
            moments,
            opening_length,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.percent == 100
    }

    /// The number of moves in the game.
    pub fn length(&self) -> usize {
        self.played.game.moves().len()
    }

    /// The first player's chance after `at` moves, once it is known.
    pub fn chance_at(&self, at: usize) -> Option<Chance> {
        let to_come = self.length().checked_sub(at)?;
        self.chances.iter().rev().nth(to_come).copied()
    }

    /// The first moment of this kind.
    pub fn moment_of(&self, kind: Mistake) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.kind == kind)
    }

    /// The moment to open on: why the game was lost or, once all are known, the first.
    pub fn key_moment(&self) -> Option<&Moment> {
        let losing = self.moment_of(Mistake::Losing);
        // A fall in chances tells a player less than a threat that they could have seen.
        (losing.filter(|moment| moment.allowed.is_some()))
            .or(self.moment_of(Mistake::Oversight))
            .or(losing)
            .or(self.moments.first().filter(|_| self.is_complete()))
    }

    /// The proved mistakes of the people at this device, as puzzles.
    pub fn own_mistakes(&self, today: Day) -> impl Iterator<Item = OwnMistake> {
        let is_fair = |moment: &&Moment| {
            let is_proved = match moment.kind {
                Mistake::Losing => moment.allowed.is_some(),
                kind => kind == Mistake::MissedWin,
            };
            is_proved && !moment.better.is_empty() && self.played.is_local(moment.player)
        };
        self.moments.iter().filter(is_fair).map(move |moment| {
            let solution = match moment.task() {
                Objective::Win => &moment.better[..],
                Objective::Defend => &moment.better[..1],
            };
            OwnMistake::new(
                &self.played.game.stage(moment.ply),
                moment.task(),
                solution,
                today,
            )
        })
    }

    pub fn highlight(&self) -> Option<Highlight> {
        (self.blameless_defeat().map(Highlight::Defeat))
            .or_else(|| self.good_move().map(Highlight::Good))
    }

    /// The opponent's win, if the owner lost on the board with no move to blame for it.
    fn blameless_defeat(&self) -> Option<Win> {
        let game = &self.played.game;
        let winner = self.played.own_colour()?.opponent();
        let is_blamed = self.moment_of(Mistake::Losing).is_some();
        if is_blamed || self.moment_of(Mistake::Oversight).is_some() {
            return None;
        }
        win_from(game, usize::from(game.start().to_move() != winner))
    }

    /// The best move of the owner, or else of the winner, or else of either player. A decisive
    /// blow comes first, then a block, then any sound move.
    pub fn good_move(&self) -> Option<GoodMove> {
        let game = &self.played.game;
        let subject = self.played.own_colour().or(game.winner());
        let is_subject = |player| subject.is_none_or(|subject| subject == player);
        let mut position = game.start().clone();
        let mut good = Vec::new();
        for (ply, &play) in game.moves().iter().enumerate() {
            let (player, before) = (position.to_move(), position.clone());
            position.play(play).ok()?;
            let Some(chance) = self
                .chance_if_sound(ply, player)
                .filter(|_| is_subject(player))
            else {
                continue;
            };
            let made = play.point().and_then(|point| Blow::at(&before, point));
            let is_stopped = |threat: &Blow| {
                // In ultimate, a move that only sends the opponent elsewhere blocks nothing.
                let is_block = before.ultimate().is_none() || play == threat.point.into();
                let is_milder = |left: Blow| left.tactic.urgency() > threat.tactic.urgency();
                is_block && Blow::available(&position).is_none_or(is_milder)
            };
            let merit = match made.filter(|_| chance >= DECISIVE) {
                Some(blow) => Merit::Made(blow.tactic),
                None => match Blow::threatened(&before).filter(is_stopped) {
                    Some(threat) => Merit::Stopped(threat.tactic),
                    None => Merit::Sound,
                },
            };
            good.push(GoodMove { ply, play, merit });
        }
        // Among blows and among blocks, the least urgent threat is the hardest to see.
        good.into_iter().max_by_key(|good| match good.merit {
            Merit::Made(tactic) => (2, tactic.urgency()),
            Merit::Stopped(tactic) => (1, tactic.urgency()),
            Merit::Sound => (0, 0),
        })
    }

    /// The chance that `player` had after their move at `ply`, if that move gave nothing away.
    fn chance_if_sound(&self, ply: usize, player: Player) -> Option<Chance> {
        let own = |chance: Chance| match player {
            Player::First => chance,
            Player::Second => chance.reversed(),
        };
        let (before, after) = (own(self.chance_at(ply)?), own(self.chance_at(ply + 1)?));
        let is_free = ply >= self.opening_length.max(1);
        let is_blamed = self.moments.iter().any(|moment| moment.ply == ply);
        let is_sound = before.above(after) <= SOUND_LOSS && after > Chance::FADING;
        (is_free && is_sound && !is_blamed).then_some(after)
    }
}

/// How `game` was in fact won after a losing move, for when no win could be proved so early.
pub fn sequel(moment: &Moment, game: &Game) -> Option<Win> {
    win_from(game, moment.ply + 1)
}

/// How the side to move after `ply` moves went on to win `game`, if it did.
fn win_from(game: &Game, ply: usize) -> Option<Win> {
    Win::along(game.stage(ply).position(), game.moves().get(ply..)?)
}

/// The stones up to the opening's last choice, or up to the last that it confined to a zone.
fn opening_length(game: &Game) -> usize {
    let mut earlier = game.clone();
    while earlier.undo().is_some() {
        if matches!(earlier.duty(), Some(Duty::Place { zone, .. }) if zone != Zone::Anywhere) {
            return game.balancing_stones().max(earlier.moves().len() + 1);
        }
    }
    game.balancing_stones()
}
