//! Turns Trunk's output into the site. Internal: Trunk runs it after every build.
//!
//! Code, styles and data move into `app/HASH/`, named for their contents, so that a page only
//! ever meets files of its own build and hosts can cache them for good. It is written in Rust so
//! that a plain `trunk serve` needs no other tool.

mod imports;

use std::{
    collections::BTreeMap,
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

const OFFLINE_WORKER: &str = include_str!("../workers/offline.js");
const RETIRING_WORKER: &str = include_str!("../workers/retire.js");
/// In the script that `trunk serve` adds to the page.
const LIVE_RELOAD_MARK: &str = ".well-known/trunk/ws";
/// Copies of the page: one for hosts that answer unknown paths with it, and two so that on such
/// hosts a shared game is a 200, which link previews need.
const PAGES: [&str; 4] = ["index.html", "404.html", "gomoku.html", "tic-tac-toe.html"];
const MODULES: [&str; 4] = [
    "inarow-web",
    "inarow-full",
    "inarow-worker",
    "inarow-worker-simd",
];

/// Contents by path, with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let staging = env::var("TRUNK_STAGING_DIR").context("Trunk runs this as a post-build hook")?;
    let staging = Path::new(&staging);
    let public_url = env::var("TRUNK_PUBLIC_URL").unwrap_or_default();
    let release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");

    let mut built = Files::new();
    read_tree(staging, "", &mut built)?;
    let site = arrange(built, &public_url, release)?;
    fs::remove_dir_all(staging)?;
    for (name, contents) in site {
        let path = staging.join(name);
        fs::create_dir_all(path.parent().unwrap_or(staging))?;
        fs::write(&path, contents).with_context(|| format!("writing {}", path.display()))?;
    }
    Ok(())
}

fn read_tree(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_tree(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn fingerprint(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The network is large and seldom changes, so it lies outside the build's folder: the service
/// worker leaves it alone, and the engine stores it on first use.
fn place_network(built: &mut Files, site: &mut Files) -> Result<()> {
    let network = built
        .remove("network.bin")
        .context("Trunk copied no network")?;
    let name = format!("weights/{}.bin", fingerprint(&network));
    let loader = built
        .get_mut("public/engine.js")
        .context("Trunk copied no engine.js")?;
    *loader = str::from_utf8(loader)?
        .replace("%NETWORK%", &name)
        .into_bytes();
    site.insert(name, network);
    Ok(())
}

fn arrange(mut built: Files, public_url: &str, release: bool) -> Result<Files> {
    // This program rewrites the files, so a change to it makes a new build too.
    let own_source = [
        include_str!("main.rs"),
        include_str!("imports.rs"),
        OFFLINE_WORKER,
    ];
    let build = fingerprint((&built, own_source));
    let assets = format!("app/{build}/");

    let page = String::from_utf8(
        built
            .remove("index.html")
            .context("Trunk wrote no index.html")?,
    )?;
    let offline = release && !page.contains(LIVE_RELOAD_MARK);
    let page = page
        .replace("%ASSETS%", &assets)
        .replace("%PUBLIC_URL%", public_url)
        .replace("%OFFLINE%", &offline.to_string());

    let mut site = Files::new();
    place_network(&mut built, &mut site)?;
    for (name, contents) in built {
        let contents = if name.ends_with(".css") || name.ends_with(".js") {
            without_commentary(&String::from_utf8(contents)?).into_bytes()
        } else {
            contents
        };
        let name = match name.strip_prefix("public/").unwrap_or(&name) {
            name if name.starts_with("style/full/") => format!("{assets}full.css"),
            name if name.starts_with("style/") => format!("{assets}style.css"),
            name if keeps_its_address(name) => name.to_owned(),
            name => format!("{assets}{name}"),
        };
        site.entry(name).or_default().extend(contents);
    }

    if release {
        for module in MODULES {
            shorten_imports(&mut site, &format!("{assets}{module}"))?;
        }
    }

    let worker = if offline {
        let cached = site
            .keys()
            .filter(|name| name.starts_with(&assets) || is_cached_at_root(name));
        let cached = cached.map(String::as_str).collect::<Vec<_>>().join(" ");
        OFFLINE_WORKER
            .replace("%BUILD%", &build)
            .replace("%FILES%", &cached)
    } else {
        RETIRING_WORKER.to_owned()
    };
    site.insert("sw.js".to_owned(), worker.into_bytes());
    site.extend(PAGES.map(|name| (name.to_owned(), page.clone().into_bytes())));
    Ok(site)
}

fn shorten_imports(site: &mut Files, module: &str) -> Result<()> {
    let (wasm_name, glue_name) = (format!("{module}_bg.wasm"), format!("{module}.js"));
    if let Some((wasm, glue)) = site.get(&wasm_name).zip(site.get(&glue_name)) {
        let (wasm, glue) = imports::shorten(wasm, str::from_utf8(glue)?)
            .with_context(|| format!("reading {wasm_name}"))?;
        site.extend([(wasm_name, wasm), (glue_name, glue.into_bytes())]);
    }
    Ok(())
}

/// Drops indentation, and the comments that have their lines to themselves.
fn without_commentary(source: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim) {
        let mut code = line;
        if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            in_comment = after.is_none();
            code = after.unwrap_or_default();
        }
        if !code.is_empty() && !code.starts_with("//") {
            kept += code;
            kept += "\n";
        }
    }
    kept
}

/// Files that browsers, hosts and deployers look for by name.
fn keeps_its_address(name: &str) -> bool {
    let at_top = !name.contains('/');
    name.starts_with("icons/") || (at_top && !name.ends_with(".js") && !name.ends_with(".wasm"))
}

/// The other icons are fetched only to install the app or to preview a link.
fn is_cached_at_root(name: &str) -> bool {
    matches!(
        name,
        "manifest.webmanifest" | "icons/icon.svg" | "icons/icon-192.png"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(page: &str, wasm: &str, release: bool) -> BTreeMap<String, String> {
        let built = [
            ("index.html", page),
            ("inarow-worker_bg.wasm", wasm),
            ("network.bin", "weights"),
            ("public/engine.js", "%NETWORK%"),
            ("public/robots.txt", ""),
            ("public/puzzles/wins.tsv", ""),
            ("style/a.css", "a{}"),
            ("style/b.css", "b{}"),
            ("style/full/c.css", "c{}"),
        ];
        let built = built
            .map(|(name, text)| (name.to_owned(), text.into()))
            .into();
        let site = arrange(built, "/games/", release).unwrap();
        site.into_iter()
            .map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap()))
            .collect()
    }

    #[test]
    fn code_styles_and_data_share_one_folder_that_the_worker_caches() {
        let site = site("%ASSETS%", "one", true);
        let assets = &site["index.html"];
        assert_eq!(site[&format!("{assets}style.css")], "a{}\nb{}\n");
        assert_eq!(site[&format!("{assets}full.css")], "c{}\n");
        assert_eq!(site["404.html"], *assets);
        assert!(site.contains_key("robots.txt"));
        for name in ["inarow-worker_bg.wasm", "puzzles/wins.tsv", "style.css"] {
            assert!(site["sw.js"].contains(&format!("{assets}{name}")), "{name}");
        }
    }

    #[test]
    fn the_network_keeps_its_address_between_builds_and_is_not_fetched_ahead() {
        let [one, two] = ["one", "two"].map(|wasm| {
            let site = site("%ASSETS%", wasm, true);
            let name = site[&format!("{}engine.js", site["index.html"])].trim();
            assert_eq!(site[name], "weights");
            assert!(!site["sw.js"].contains(name));
            name.to_owned()
        });
        assert_eq!(one, two);
    }

    #[test]
    fn only_commentary_is_dropped() {
        let source =
            "// one\n  /**\n   * two\n   */\n  /* three */a(\"//b\");\n\n*,\nc /* four */\n";
        assert_eq!(
            without_commentary(source),
            "a(\"//b\");\n*,\nc /* four */\n"
        );
    }

    #[test]
    fn any_changed_file_makes_a_new_build() {
        let folder = |wasm| site("%ASSETS%", wasm, true).remove("index.html");
        assert_eq!(folder("one"), folder("one"));
        assert_ne!(folder("one"), folder("two"));
    }

    #[test]
    fn served_and_debug_builds_retire_the_service_worker() {
        assert_eq!(site("%OFFLINE%", "", true)["index.html"], "true");
        for site in [
            site("%OFFLINE%", "", false),
            site(&format!("%OFFLINE% {LIVE_RELOAD_MARK}"), "", true),
        ] {
            assert!(site["index.html"].starts_with("false"));
            assert_eq!(site["sw.js"], RETIRING_WORKER);
        }
    }
}
