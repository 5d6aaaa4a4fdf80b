//! Shortens the names under which a wasm module imports its JavaScript glue.
//!
//! wasm-bindgen ends each name with a hash, which no compression helps, and both files hold every
//! name. wasm-opt can rename imports, but Trunk does not let it change the glue to match.

use std::ops::Range;

use anyhow::{Context, Result};

const HEADER_BYTES: usize = 8;
const IMPORT_SECTION: u8 = 2;
const PREFIX: &str = "__wbg_";

/// The module and its glue, with every import that both name renamed.
pub fn shorten(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let (whole, contents) = import_section(wasm).context("the module has no import section")?;
    let mut imports = wasm[contents].to_vec();
    let mut glue = glue.to_owned();
    for (index, long) in defined_names(&glue).into_iter().enumerate() {
        let short = format!("i{index}");
        let old = with_length(long.as_bytes());
        if let Some(at) = imports.windows(old.len()).position(|bytes| bytes == old) {
            imports.splice(at..at + old.len(), with_length(short.as_bytes()));
            glue = glue.replace(&format!("\n{long}:"), &format!("\n{short}:"));
        }
    }
    let section = with_length(&imports);
    let wasm = [&wasm[..whole.start], &section, &wasm[whole.end..]].concat();
    Ok((wasm, glue))
}

/// The keys of the glue's import object, which start their lines once it is unindented.
fn defined_names(glue: &str) -> Vec<String> {
    let keys = glue.lines().filter_map(|line| line.split_once(':'));
    keys.filter(|(key, _)| key.starts_with(PREFIX))
        .map(|(key, _)| key.to_owned())
        .collect()
}

/// Where the section lies after its id: with its length, and without.
fn import_section(wasm: &[u8]) -> Option<(Range<usize>, Range<usize>)> {
    let mut at = HEADER_BYTES;
    loop {
        let (&id, mut rest) = wasm.get(at..)?.split_first()?;
        let length = usize::try_from(leb128::read::unsigned(&mut rest).ok()?).ok()?;
        let start = wasm.len() - rest.len();
        let end = start + rest.get(..length)?.len();
        if id == IMPORT_SECTION {
            return Some((at + 1..end, start..end));
        }
        at = end;
    }
}

/// How wasm stores a name or a section.
fn with_length(bytes: &[u8]) -> Vec<u8> {
    let mut stored = Vec::new();
    leb128::write::unsigned(&mut stored, bytes.len() as u64).expect("a Vec takes any write");
    stored.extend(bytes);
    stored
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module that imports one function of type 0 under each name.
    fn module(names: &[&str]) -> Vec<u8> {
        let mut imports = vec![names.len() as u8];
        for name in names {
            imports.extend(
                [
                    with_length(b"glue"),
                    with_length(name.as_bytes()),
                    vec![0, 0],
                ]
                .concat(),
            );
        }
        let types = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02";
        [types, &with_length(&imports)[..], b"\x03\x01\0"].concat()
    }

    #[test]
    fn both_files_get_the_same_short_names() {
        let long = format!("__wbg_get_{}", "f".repeat(130));
        let glue = format!("{{\n__wbg_get_f: a,\n__wbg_unused: b,\n{long}: c,\nother: d}}");
        let (wasm, glue) = shorten(&module(&[&long, "other", "__wbg_get_f"]), &glue).unwrap();
        assert_eq!(wasm, module(&["i2", "other", "i0"]));
        assert_eq!(glue, "{\ni0: a,\n__wbg_unused: b,\ni2: c,\nother: d}");
    }

    #[test]
    fn a_cut_module_is_an_error() {
        assert!(shorten(&module(&["__wbg_a"])[..20], "").is_err());
    }
}
