//! Days in the device's time zone.

use js_sys::Date;

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: u32,
    /// From 1.
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// The day that holds this many milliseconds since 1970.
    pub fn at(time_ms: u64) -> Self {
        let date = Date::new(&(time_ms as f64).into());
        Self {
            year: date.get_full_year(),
            month: date.get_month() + 1,
            day: date.get_date(),
        }
    }

    /// The day at the start of text such as `2024-04-25`, `2024.4.25` or `2024年04月25日`.
    pub fn read(text: &str) -> Option<Self> {
        let numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter(|it| !it.is_empty());
        let mut numbers = numbers.map(|number| number.parse().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let sound =
            (1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
        sound.then_some(Self { year, month, day })
    }
}

/// `2024-04-25`, as SGF and file names want it.
impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn only_dates_that_start_with_the_year_are_read() {
        for text in ["2024-04-25", "2024.4.25 03:45:49", "2024年04月25日"] {
            assert_eq!(Day::read(text).unwrap().to_string(), "2024-04-25");
        }
        for text in ["01/02/2024", "2024", "2024-13-01", ""] {
            assert_eq!(Day::read(text), None);
        }
    }
}
