//! The manager's lines. A thread reads them, so that a search can hear that it must stop.

use std::{
    cell::{Cell, RefCell},
    io::{self, Read},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use inarow_engine::{Host, Native};

/// No command is this long, so the rest of a line is dropped.
const LONGEST_LINE: usize = 1024;
/// The reader waits once so many lines are unread.
const BACKLOG: usize = 1024;
/// A script may send END right behind a request. The protocol leaves about a second to exit.
const GRACE_AFTER_END: Duration = Duration::from_millis(500);

pub struct Inbox {
    lines: Receiver<String>,
    /// The next line and when it was noticed, if a search has looked at it.
    peeked: RefCell<Option<(String, Duration)>>,
    ended: Cell<bool>,
}

fn is_end(line: &str) -> bool {
    line.eq_ignore_ascii_case("END")
}

pub fn is_stop(word: &str) -> bool {
    word.eq_ignore_ascii_case("YXSTOP") || word.eq_ignore_ascii_case("STOP")
}

impl Inbox {
    pub fn of_standard_input() -> Self {
        let (sender, lines) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut line = Vec::new();
            for byte in io::stdin()
                .lock()
                .bytes()
                .map_while(Result::ok)
                .chain([b'\n'])
            {
                if byte == b'\n' || byte == b'\r' {
                    let text = String::from_utf8_lossy(&line)
                        .trim_start_matches('\u{feff}')
                        .trim()
                        .to_owned();
                    line.clear();
                    if !text.is_empty() && sender.send(text).is_err() {
                        return;
                    }
                } else if line.len() < LONGEST_LINE {
                    line.push(byte);
                }
            }
        });
        Self {
            lines,
            peeked: RefCell::default(),
            ended: Cell::default(),
        }
    }

    /// Waits for a line that is not blank. Gives nothing after END, or when the input ends.
    pub fn next_line(&self) -> Option<String> {
        if self.ended.get() {
            return None;
        }
        let line = self
            .peeked
            .take()
            .map(|(line, _)| line)
            .or_else(|| self.lines.recv().ok())?;
        self.ended.set(is_end(&line));
        (!self.ended.get()).then_some(line)
    }
}

impl Host for Inbox {
    fn now(&self) -> Duration {
        Native.now()
    }

    fn is_stopped(&self) -> bool {
        let mut peeked = self.peeked.borrow_mut();
        if peeked.is_none() {
            *peeked = self.lines.try_recv().ok().map(|line| (line, self.now()));
        }
        peeked.as_ref().is_some_and(|(line, since)| {
            is_stop(line) || is_end(line) && self.now() > *since + GRACE_AFTER_END
        })
    }
}
