//! Which games the list shows, and how the player has done against each level.

use inarow_game::{GameKind, Player, Rule};
use inarow_protocol::engine::Level;

use super::{Ending, Entry, Source};
use crate::text::{play, study as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Won, Self::Lost, Self::Drawn, Self::Unfinished];
}

impl Entry {
    /// How it went for this device's owner. Nothing for a win between other people.
    pub fn standing(&self) -> Option<Standing> {
        match (self.ending, self.you_won()) {
            (Ending::Draw, _) => Some(Standing::Drawn),
            (Ending::Open, _) => Some(Standing::Unfinished),
            (_, won) => won.map(|won| if won { Standing::Won } else { Standing::Lost }),
        }
    }

    /// Who held each colour, if the entry says.
    pub fn names(&self) -> Option<[String; 2]> {
        let Some(you) = self.you else {
            let known = !self.first.is_empty() || !self.second.is_empty();
            return known.then(|| [self.first.clone(), self.second.clone()]);
        };
        let other = match self.level {
            Some(level) => play::level_name(self.variant().0, level),
            None => words::friend().into(),
        };
        Some(match you {
            Player::First => [play::you().into(), other],
            Player::Second => [other, play::you().into()],
        })
    }
}

/// Each part that is nothing lets every game through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    pub variant: Option<(GameKind, Rule)>,
    pub source: Option<Source>,
    pub level: Option<Level>,
    pub standing: Option<Standing>,
    /// Part of a title or a name.
    pub text: String,
}

impl Filter {
    pub fn admits(&self, entry: &Entry) -> bool {
        let wanted = self.text.trim().to_lowercase();
        let has_text = |text: &String| text.to_lowercase().contains(&wanted);
        self.variant
            .is_none_or(|variant| variant == entry.variant())
            && self.source.is_none_or(|source| source == entry.source)
            && self.level.is_none_or(|level| Some(level) == entry.level)
            && self
                .standing
                .is_none_or(|standing| Some(standing) == entry.standing())
            && (wanted.is_empty()
                || has_text(&entry.title)
                || entry
                    .names()
                    .is_some_and(|names| names.iter().any(has_text)))
    }
}

/// The finished games against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Tally {
    pub fn of(entries: &[Entry], kind: GameKind, level: Level) -> Self {
        let mut tally = Self::default();
        for entry in entries
            .iter()
            .filter(|it| it.level == Some(level) && it.variant().0 == kind)
        {
            match entry.standing() {
                Some(Standing::Won) => tally.won += 1,
                Some(Standing::Drawn) => tally.drawn += 1,
                Some(Standing::Lost) => tally.lost += 1,
                Some(Standing::Unfinished) | None => {}
            }
        }
        tally
    }
}
