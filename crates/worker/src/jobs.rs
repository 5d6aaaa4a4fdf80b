//! Turns each request into a call to the engine.

use std::time::Duration;

use inarow_engine::{Engine, Goal, Host, Limits, Network};
use inarow_game::Step;
use inarow_protocol::engine::{Answer, Effort, FromWorker, Job, JobId, Level, Request, ToWorker};
use inarow_protocol::json;
use serde::Deserialize;

/// Reads a message. One that makes no sense gets a refusal, under its own id if it has one.
pub fn read(text: &str) -> Result<ToWorker, FromWorker> {
    #[derive(Deserialize)]
    struct Envelope {
        run: Identified,
    }
    #[derive(Deserialize)]
    struct Identified {
        id: JobId,
    }
    json::parse_or_explain(text).map_err(|reason| {
        let id = json::parse_or_explain(text).map_or(JobId::default(), |Envelope { run }| run.id);
        FromWorker::Answer(id, Answer::Failed(reason))
    })
}

/// Whether the job is worth downloading the network for. Other jobs use it only if it is there.
pub fn wants_network(request: &Request) -> bool {
    let rules = request.game.rules();
    Network::plays(rules)
        && match request.job {
            Job::Play { level, .. } => level >= Level::top(rules.kind()),
            Job::Analyse { .. } | Job::Review => true,
            Job::Hint | Job::Solve { .. } | Job::Judge { .. } => false,
        }
}

fn limits(Effort { think_ms, nodes }: Effort) -> Limits {
    Limits {
        nodes: nodes.map(u64::from),
        time: Some(Duration::from_millis(think_ms.into())),
    }
}

fn answer_with(step: Option<Step>) -> Answer {
    match step {
        Some(Step::Move(play)) => Answer::Move(play),
        Some(Step::Choice(choice)) => Answer::Choice(choice),
        Some(Step::Declaration(_)) | None => Answer::Failed("the game is already over".into()),
    }
}

pub async fn run(
    engine: &mut Engine,
    request: &Request,
    host: &impl Host,
    progress: impl Fn(Answer),
) -> Answer {
    let (game, seed) = (&request.game, request.seed.into());
    match request.job {
        Job::Play { level, think_ms } => answer_with(
            engine
                .play(
                    game,
                    level,
                    limits(Effort {
                        think_ms,
                        nodes: None,
                    }),
                    seed,
                    host,
                )
                .await,
        ),
        Job::Hint => answer_with(engine.hint(game, seed, host).await),
        Job::Analyse { lines, effort } => {
            let report = |so_far: &_| progress(Answer::Analysis(Clone::clone(so_far)));
            Answer::Analysis(
                engine
                    .analyse(game, lines.into(), limits(effort), host, report)
                    .await,
            )
        }
        Job::Review => {
            let report = |so_far| progress(Answer::Review(so_far));
            Answer::Review(engine.review(game, host, &report).await)
        }
        Job::Judge { play, task, effort } => engine
            .judge(game, play, task, limits(effort), host)
            .await
            .map_or_else(|error| Answer::Failed(error.to_string()), Answer::Judgement),
        Job::Solve { attack, effort } => Answer::Proof(
            engine
                .solve(
                    game.position(),
                    Goal::shortest(attack),
                    limits(effort),
                    host,
                )
                .await,
        ),
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use inarow_engine::{Native, finish};

    use super::*;

    /// The worker's last word on a message, as the page would receive it.
    fn reply(message: &str) -> String {
        let reply = match read(message) {
            Ok(ToWorker::Run(request)) => FromWorker::Answer(
                request.id,
                finish(run(&mut Engine::default(), &request, &Native, drop)),
            ),
            Ok(ToWorker::Cancel) => panic!("not a job"),
            Err(refusal) => refusal,
        };
        serde_json::to_string(&reply).unwrap()
    }

    fn reply_to(game: &str, job: &str) -> String {
        reply(&format!(
            r#"{{"run":{{"id":7,"game":"{game}","seed":1,"job":{job}}}}}"#
        ))
    }

    const FOUR: &str = "moves=h8g8i8a1j8a3k8a5";

    #[test]
    fn every_job_keeps_its_wire_format() {
        let five = r#"{"answer":[7,{"move":"l8"}]}"#;
        assert_eq!(reply_to(FOUR, r#"{"play":{"level":6,"think_ms":0}}"#), five);
        assert_eq!(reply_to(FOUR, r#""hint""#), five);
        assert_eq!(
            reply_to(
                FOUR,
                r#"{"analyse":{"lines":1,"effort":{"think_ms":1000,"nodes":100}}}"#
            ),
            r#"{"answer":[7,{"analysis":{"depth":1,"nodes":0,"lines":[{"outlook":{"wins-in":1},"moves":["l8"]}]}}]}"#
        );
        assert_eq!(
            reply_to(
                FOUR,
                r#"{"solve":{"attack":"fours","effort":{"think_ms":1000}}}"#
            ),
            r#"{"answer":[7,{"proof":{"win":["l8"]}}]}"#
        );
    }

    #[test]
    fn a_review_and_a_judgement_keep_their_wire_format() {
        assert_eq!(
            reply_to("game=tic-tac-toe&moves=b2", r#""review""#),
            r#"{"answer":[7,{"review":{"percent":100,"chances":[500,500],"moments":[]}}]}"#
        );
        let job = r#"{"judge":{"play":"l8","task":"win","effort":{"think_ms":1000}}}"#;
        assert_eq!(
            reply_to(FOUR, job),
            concat!(
                r#"{"answer":[7,{"judgement":{"wins":{"winner":"first","line":["l8"],"approach":"direct","#,
                r#""blow":{"tactic":"five","point":"l8","shapes":[["h8","i8","j8","k8","l8"]]},"#,
                r#""stones":["h8","i8","j8","k8"]}}}]}"#
            )
        );
    }

    #[test]
    fn a_job_that_cannot_be_done_fails_under_its_own_id() {
        for (game, job) in [
            ("moves=h8h8", r#""hint""#),
            ("", r#""dance""#),
            (&format!("{FOUR}l8"), r#""hint""#),
        ] {
            assert!(
                reply_to(game, job).starts_with(r#"{"answer":[7,{"failed":"#),
                "{game} {job}"
            );
        }
        assert!(reply("not JSON").starts_with(r#"{"answer":[0,{"failed":"#));
    }
}
