//! Reviews: what went wrong in a game, and whether another move would have been better.

mod judge;
