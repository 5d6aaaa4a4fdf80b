//! A game's two clocks.

use std::{ops::RangeInclusive, time::Duration};

use inarow_protocol::room::{Both, Role, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{refusal::Refused, time::Timestamp};

const SECONDS: RangeInclusive<u32> = 1..=86_400;
const MAX_INCREMENT: u32 = 3_600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    /// What each had left when the running clock was started.
    millis: Both<u32>,
    running: Option<(Role, Timestamp)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Result<Self, Refused> {
        if !SECONDS.contains(&control.seconds) || control.increment > MAX_INCREMENT {
            return Err(Refused::illegal(format!(
                "a clock has {} to {} seconds, and an increment of at most {MAX_INCREMENT}",
                SECONDS.start(),
                SECONDS.end(),
            )));
        }
        Ok(Self::full(control))
    }

    pub fn reset(&mut self) {
        *self = Self::full(self.control);
    }

    pub fn ticking(&self) -> Option<Role> {
        self.running.map(|(role, _)| role)
    }

    pub fn millis_left(&self, role: Role, now: Timestamp) -> u32 {
        let used = match self.running {
            Some((running, since)) if running == role => now.since(since).as_millis(),
            _ => 0,
        };
        self.millis[role].saturating_sub(used.try_into().unwrap_or(u32::MAX))
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<Timestamp> {
        let (role, since) = self.running?;
        Some(since + Duration::from_millis(self.millis[role].into()))
    }

    /// Charges the running clock, and starts `next`'s.
    pub fn switch(&mut self, next: Option<Role>, now: Timestamp) {
        self.millis = Both::from_fn(|role| self.millis_left(role, now));
        self.running = next.map(|role| (role, now));
    }

    /// Rewards a turn that `role` made on the clock.
    pub fn add_increment(&mut self, role: Role) {
        if self.ticking() == Some(role) {
            self.millis[role] = self.millis[role].saturating_add(self.control.increment * 1000);
        }
    }

    fn full(control: TimeControl) -> Self {
        Self {
            control,
            millis: Both::from_fn(|_| control.seconds * 1000),
            running: None,
        }
    }
}
