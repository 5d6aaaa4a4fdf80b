//! From bytes to text.

use std::borrow::Cow;

use super::Note;

/// Decodes bytes in the encoding with a [WHATWG label] such as `gbk`, putting U+FFFD for what is
/// malformed. It returns nothing for a label that it does not know. A browser's `TextDecoder`
/// and the `encoding_rs` crate both do this, and this crate carries no tables of its own.
///
/// [WHATWG label]: https://encoding.spec.whatwg.org/#names-and-labels
pub type Decoder = fn(label: &str, bytes: &[u8]) -> Option<String>;

const CHINESE: &str = "GBK";
const WESTERN: &str = "windows-1252";
/// An encoding is believed while it spoils at most one in this many non-ASCII characters.
const TOLERANCE: usize = 10;

/// Decodes a whole text file. Its line breaks become `\n`.
pub(super) fn decode_file(bytes: &[u8], decoder: Decoder, notes: &mut Vec<Note>) -> String {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes, notes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes, notes),
        _ if mostly_nul(bytes, 1) => utf16(bytes, u16::from_le_bytes, notes),
        _ if mostly_nul(bytes, 0) => utf16(bytes, u16::from_be_bytes, notes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => decode(rest, sgf_charset(rest), decoder, notes),
    };
    // DOS ends a text file with Ctrl-Z, and some editors pad one with NULs.
    unify_line_breaks(text.trim_end_matches(['\0', '\x1A'])).into_owned()
}

/// Decodes text that is UTF-8, or in the `declared` encoding, or in a legacy one.
pub(super) fn decode(
    bytes: &[u8],
    declared: Option<&str>,
    decoder: Decoder,
    notes: &mut Vec<Note>,
) -> String {
    let utf8 = match String::from_utf8_lossy(bytes) {
        Cow::Borrowed(text) => return text.to_owned(),
        Cow::Owned(text) => text,
    };
    let attempt = |label| decoder(label, bytes).filter(|text| is_believable(text));
    let guesses = if has_paired_high_bytes(bytes) {
        &[CHINESE, WESTERN][..]
    } else {
        &[WESTERN]
    };
    let mut note = |note| {
        if !notes.contains(&note) {
            notes.push(note);
        }
    };
    let text = if is_believable(&utf8) {
        utf8
    } else if let Some(text) = declared.and_then(attempt) {
        text
    } else if let Some((label, text)) = guesses.iter().find_map(|&it| Some((it, attempt(it)?))) {
        note(Note::AssumedEncoding(label));
        text
    } else {
        utf8
    };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        note(Note::Garbled);
    }
    text
}

pub(super) fn unify_line_breaks(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}

/// Replaces the full-width forms that Chinese keyboards type, and drops invisible characters.
pub(super) fn narrow(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        '\u{3000}' | '\u{A0}' => Some(' '),
        '“' | '”' => Some('"'),
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(narrow).collect()
}

fn is_believable(text: &str) -> bool {
    let spoiled = text.matches(char::REPLACEMENT_CHARACTER).count();
    spoiled * TOLERANCE <= text.chars().filter(|c| !c.is_ascii()).count()
}

/// Chinese characters take two high bytes, while accented letters mostly stand alone.
fn has_paired_high_bytes(bytes: &[u8]) -> bool {
    let runs = || bytes.split(u8::is_ascii).map(<[u8]>::len);
    runs().filter(|&run| run > 1).sum::<usize>() > runs().filter(|&run| run == 1).count()
}

/// Whether every other byte from `offset` is mostly NUL, as in UTF-16 without a byte-order mark.
fn mostly_nul(bytes: &[u8], offset: usize) -> bool {
    let nuls = |from| {
        bytes
            .iter()
            .skip(from)
            .step_by(2)
            .filter(|&&b| b == 0)
            .count()
    };
    nuls(offset) * 4 > bytes.len() && nuls(1 - offset) * 4 < nuls(offset)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, notes: &mut Vec<Note>) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let text: String = char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect();
    if !odd.is_empty() || text.contains(char::REPLACEMENT_CHARACTER) {
        notes.push(Note::Garbled);
    }
    text
}

/// The value of SGF's `CA` property.
fn sgf_charset(bytes: &[u8]) -> Option<&str> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let name = bytes[start..].split(|&byte| byte == b']').next()?;
    str::from_utf8(name).ok().map(str::trim)
}
