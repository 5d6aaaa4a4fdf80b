//! The lab's commands as a maintainer runs them.

use std::{fs, io, path::PathBuf, process::Command};

/// An empty folder to run commands in.
struct Desk(PathBuf);

impl Desk {
    fn new(name: &str) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    /// What the command prints, or its complaint.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let mut lab = Command::new(env!("CARGO_BIN_EXE_inarow-lab"));
        let output = lab
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() {
            Ok(text(output.stdout))
        } else {
            Err(text(output.stderr))
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap()
}

#[test]
fn a_match_resumes_from_its_journal_and_refuses_another_match_s() {
    let desk = Desk::new("match");
    desk.write(
        "openings",
        &desk.run("openings --count 5 --nodes 1000").unwrap(),
    );
    let command = "match level=4 level=1 --openings openings --journal journal";
    assert_eq!(
        first_line(&desk.run(&format!("{command} --games 4")).unwrap()),
        "4 of 4 games: +4 -0 =0"
    );
    let early = desk.read("journal");
    desk.write("journal", &format!("{early}4\t1\tmoves=h"));
    assert_eq!(
        first_line(&desk.run(&format!("{command} --jobs 2")).unwrap()),
        "10 of 10 games: +10 -0 =0"
    );
    assert!(desk.read("journal").starts_with(&early) && desk.read("journal").lines().count() == 11);
    assert!(
        desk.run(&command.replace("level=4", "level=3"))
            .unwrap_err()
            .contains("another job")
    );
}

#[test]
fn tuning_moves_the_numbers_by_its_journal_s_results_and_resumes() {
    let desk = Desk::new("tune");
    desk.write("openings", "h8i9\nh8h9\n");
    let tune = |pairs| {
        let command = "tune nodes=300,moves_per_ply=5 --openings openings --journal journal";
        desk.run(&format!("{command} --pairs {pairs}")).unwrap()
    };
    assert!(tune(0).contains("moves_per_ply: 5,"));
    let played = tune(3);
    assert_eq!(desk.read("journal").lines().count(), 4);
    assert_eq!(tune(3), played);

    // The same pair won a hundred times moves each number by one and a half steps.
    let header = first_line(&desk.read("journal")).to_owned();
    desk.write("journal", &format!("{header}\n{}", "0\t1\n".repeat(100)));
    let moved = tune(1);
    assert!(moved.contains("moves_per_ply: 2,") || moved.contains("moves_per_ply: 8,"));
}

#[test]
fn a_sequential_test_stops_once_the_result_is_clear() {
    let desk = Desk::new("sprt");
    desk.write("openings", "h8i9\r\n\r\nh8 h9\r\n");
    let report = desk
        .run("match level=1 level=3 --openings openings --games 1000 --sprt 20")
        .unwrap();
    assert!(
        report.contains("sequential test: not stronger") && !report.starts_with("1000"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn a_program_forfeits_by_an_illegal_move_or_by_quitting() {
    let desk = Desk::new("forfeit");
    desk.write("openings", "h8i9\n");
    for (name, answer, fault) in [
        ("cheat", "echo 7,7", "the point is taken"),
        ("quitter", "exit", "did not answer"),
    ] {
        desk.write(name, &format!("#!/bin/sh\nwhile read -r line; do case $line in START*) echo OK;; DONE) {answer};; esac; done\n"));
        assert!(
            Command::new("chmod")
                .arg("+x")
                .arg(desk.0.join(name))
                .status()
                .unwrap()
                .success()
        );
        let report = desk
            .run(&format!(
                "match level=1 program=./{name},ms=10 --openings openings"
            ))
            .unwrap();
        assert!(
            report.starts_with("2 of 2 games: +2 -0") && report.matches(fault).count() == 2,
            "{report}"
        );
    }
}

#[test]
fn forced_wins_are_played_out_and_counted() {
    let desk = Desk::new("forced-wins");
    desk.write(
        "positions",
        "moves\tplies\rf8a1g8o1h9a15h10o15\t5\r\na1f8o1g8a15h8o15i8\t5\n \n",
    );
    let report = desk
        .run("forced-wins nodes=1000 nodes=1000 --positions positions")
        .unwrap();
    assert!(
        report.contains("line 3: scored 0") && report.contains("2 of 2 played: 1 won, 1 within"),
        "{report}"
    );
    desk.write("positions", "moves\tplies\n");
    let refusal = desk.run("forced-wins nodes=1 nodes=1 --positions positions");
    assert!(refusal.unwrap_err().contains("holds no position"));
}

#[test]
fn self_play_in_two_sittings_equals_self_play_in_one() {
    let desk = Desk::new("self-play");
    for (file, games) in [("whole", 6), ("halves", 3), ("halves", 6)] {
        desk.run(&format!(
            "self-play {file} --games {games} --nodes 200 --careless 0"
        ))
        .unwrap();
    }
    assert_eq!(desk.read("halves"), desk.read("whole"));
    assert!(desk.run("calibrate whole").unwrap().contains("best fit"));
    assert!(
        desk.run("fit whole --out weights")
            .unwrap_err()
            .contains("needs at least")
    );
}

#[test]
#[ignore = "slow"]
fn a_short_training_makes_every_weight_file_and_improves_on_the_seed() {
    let desk = Desk::new("train");
    let report = desk
        .run("train --folder work --out weights --percent 8")
        .unwrap();
    assert_eq!(fs::read_dir(desk.0.join("weights")).unwrap().count(), 3);
    let first_fit = report.lines().find(|line| line.contains("loss")).unwrap();
    let numbers: Vec<f32> = first_fit
        .split([' ', ','])
        .filter_map(|word| word.parse().ok())
        .collect();
    assert!(numbers[4] < numbers[3], "{first_fit}");
    assert_eq!(
        desk.run("train --folder work --out weights --percent 8")
            .unwrap(),
        ""
    );

    let command = "train-network --folder network --weights weights --percent 1";
    let stopped = desk.run(&format!("{command} --stop-after 1")).unwrap();
    assert!(stopped.contains("the same command carries on"), "{stopped}");
    desk.run(command).unwrap();
    desk.run("bench --nodes 1000 --network weights/network.bin")
        .unwrap();
    assert_eq!(desk.run(command).unwrap(), "");
}

#[test]
fn an_opening_check_resumes_and_refuses_a_rule_that_does_not_suit() {
    let desk = Desk::new("opening-check");
    let command =
        "opening-check rif --against-random --opening-nodes 2000 --nodes 500 --journal journal";
    assert!(
        desk.run(command)
            .unwrap_err()
            .contains("rif is not played under --rule freestyle")
    );
    let run = |games| {
        desk.run(&format!("{command} --rule renju --games {games}"))
            .unwrap()
    };
    assert!(run(2).starts_with("2 of 2 games"));
    let early = desk.read("journal");
    assert!(run(4).starts_with("4 of 4 games"));
    let late = desk.read("journal");
    assert!(late.starts_with(&early) && late.lines().count() == 5);
    assert!(
        late.lines()
            .skip(1)
            .all(|line| line.contains("opening=rif&choices="))
    );
}

#[test]
fn a_variant_match_depends_on_its_seed_alone_and_reports_both_players_times() {
    let desk = Desk::new("variant-match");
    let command = "variant-match ultimate level=1 mcts-play-outs=100 --games 40";
    let run = |options| desk.run(&format!("{command} {options}")).unwrap();
    let report = run("--seed 1");
    assert!(report.starts_with("40 of 40 games"), "{report}");
    assert!(report.contains("for level=1\n") && report.ends_with("for mcts-play-outs=100\n"));
    assert_eq!(first_line(&report), first_line(&run("--seed 1 --jobs 2")));
    assert_ne!(first_line(&report), first_line(&run("--seed 2")));
}

#[test]
fn a_variant_match_refuses_a_player_that_cannot_play() {
    let desk = Desk::new("variant-match-refusals");
    for (players, complaint) in [
        ("vanishing level=1 mcts-ms=5", "cannot play vanishing"),
        ("ultimate level=4 level=1", "no such level"),
        ("ultimate level=1 nodes=5", "no such player"),
    ] {
        let refusal = desk.run(&format!("variant-match {players}")).unwrap_err();
        assert!(refusal.contains(complaint), "{refusal}");
    }
}

#[test]
fn a_reader_that_has_gone_is_no_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_inarow-lab"))
        .args(["openings", "--count", "1", "--nodes", "1000"])
        .stdout(writer)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}
