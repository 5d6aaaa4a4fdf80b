use std::{
    env,
    io::{Write, stderr},
    net::TcpListener,
    process::{Command, Stdio},
};

use tempfile::TempDir;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres.sh");

/// A PostgreSQL cluster of one's own, stopped and deleted when it is dropped.
pub struct Postgres {
    pub url: String,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    /// Where PostgreSQL is not installed, says that `what` is skipped.
    pub fn start_for(what: &str) -> Option<Self> {
        let present = Command::new(SCRIPT).arg("present").status();
        if !present.is_ok_and(|status| status.success()) {
            let required = env::var_os("INAROW_REQUIRE_POSTGRES").is_some();
            assert!(!required, "run scripts/postgres.sh install");
            // Unlike eprintln!, this is shown for a test that passes.
            let _ = writeln!(stderr(), "skipped {what}: PostgreSQL is not installed");
            return None;
        }
        let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
        let mut postgres = Self {
            url: String::new(),
            folder: TempDir::new().unwrap(),
            port: free.unwrap().port(),
        };
        postgres.start();
        Some(postgres)
    }

    pub fn start(&mut self) {
        let mut start = self.script("start");
        start.arg(self.port.to_string()).stderr(Stdio::inherit());
        let started = start.output().unwrap();
        assert!(started.status.success(), "PostgreSQL did not start");
        self.url = String::from_utf8(started.stdout).unwrap().trim().to_owned();
    }

    /// Stops it without a checkpoint, so that the next start is a crash recovery.
    pub fn crash(&self) {
        let _ = self.script("stop").status();
    }

    fn script(&self, verb: &str) -> Command {
        let mut command = Command::new(SCRIPT);
        command.arg(verb).arg(self.folder.path());
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.crash();
    }
}
