//! The client, against a runtime and a device that are made up.

use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use serde_json::{Value, json};

use super::*;
use crate::code::{BlockerKind, Language};

const ENDLESS: f64 = f64::INFINITY;
const WATCH: Watch = Watch { breadth: 4, only: &[], patience: Duration::from_secs(1) };

struct Device {
    /// How long the program takes on the reference machine.
    work_milliseconds: f64,
    /// The pace during each request that is yet to come. The last one stays.
    paces: Vec<f64>,
    /// What the runtime says to the next requests in place of doing them.
    answers: Vec<Result<String, Silence>>,
    is_open: bool,
    heard: Vec<String>,
    milliseconds_spent: f64,
}

#[derive(Clone)]
struct Fake(Rc<RefCell<Device>>);

impl Fake {
    fn will_answer(&self, answer: Result<&str, Silence>) {
        self.0.borrow_mut().answers.push(answer.map(str::to_owned));
    }

    fn heard(&self) -> String {
        self.0.borrow().heard.join(" ")
    }
}

impl Connection for Fake {
    async fn open(&mut self) -> Result<Opened, LoadError> {
        let was_open = std::mem::replace(&mut self.0.borrow_mut().is_open, true);
        Ok(if was_open { Opened::Already } else { Opened::Fresh })
    }

    async fn exchange(&mut self, request: &str, _patience: Duration) -> Result<String, Silence> {
        let mut device = self.0.borrow_mut();
        assert!(device.is_open);
        let request: Value = serde_json::from_str(request).unwrap();
        let kind = request["kind"].as_str().unwrap();
        device.heard.push(kind.to_owned());
        if !device.answers.is_empty() {
            return device.answers.remove(0);
        }
        let pace = if device.paces.len() > 1 { device.paces.remove(0) } else { device.paces[0] };
        let needed = device.work_milliseconds * pace;
        let given = request["milliseconds"].as_f64().unwrap();
        let reply = match kind {
            "pace" => json!({ "pace": pace }),
            "run" | "record" => {
                device.milliseconds_spent += needed.min(given);
                if needed > given { json!({ "fault": "time", "line": 3 }) } else { json!({ "milliseconds": needed }) }
            }
            _ => json!({}),
        };
        Ok(reply.to_string())
    }

    fn close(&mut self) {
        self.0.borrow_mut().is_open = false;
    }
}

fn finish<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("the fake never waits"),
    }
}

fn compiled(language: Language, work_milliseconds: f64, paces: &[f64]) -> (Client<Fake>, Fake) {
    let fake = Fake(Rc::new(RefCell::new(Device {
        work_milliseconds,
        paces: paces.to_vec(),
        answers: vec![Ok("{}".to_owned())],
        is_open: false,
        heard: Vec::new(),
        milliseconds_spent: 0.0,
    })));
    let mut client = Client::new(language, fake.clone());
    finish(client.compile("code")).unwrap();
    (client, fake)
}

fn large_input() -> String {
    "1 ".repeat(2_500)
}

/// A run of a program that would use this share of a judge's limit.
fn run_using(share: f64, language: Language, paces: &[f64]) -> Ending {
    let limit = clock::time_limit(language, &large_input());
    let (mut client, _) = compiled(language, share * limit.as_secs_f64() * 1000.0, paces);
    finish(client.run(&large_input(), 100)).unwrap()
}

#[test]
fn the_verdict_and_the_time_used_do_not_depend_on_the_device() {
    for language in Language::ALL {
        for pace in [1.0, 3.0, 20.0, 80.0] {
            let near = run_using(0.905, language, &[pace]);
            assert_eq!((near.halt, near.time_used), (None, Some(Percent(90))), "{language:?} at {pace}");
            assert_eq!(run_using(1.1, language, &[pace]).halt, Some(Halt::TimeLimit), "{language:?} at {pace}");
        }
    }
}

#[test]
fn a_fast_device_does_not_excuse_a_slow_program() {
    assert_eq!(run_using(1.1, Language::Python, &[0.6]).halt, Some(Halt::TimeLimit));
}

#[test]
fn a_device_that_gets_busy_during_the_second_run_gets_a_third() {
    assert_eq!(run_using(0.5, Language::Cpp, &[1.0, 1.0, 10.0]).halt, None);
}

#[test]
fn one_stall_is_neither_a_time_limit_nor_near_one() {
    let ending = run_using(0.015, Language::Java, &[1_000.0, 1.0]);
    assert_eq!((ending.halt, ending.time_used), (None, Some(Percent(1))));
}

#[test]
fn a_quick_run_is_one_request() {
    let (mut client, fake) = compiled(Language::Python, 5.0, &[1.0]);
    finish(client.run("1", 100)).unwrap();
    assert_eq!(fake.heard(), "compile run");
}

#[test]
fn an_endless_loop_on_a_tiny_input_is_confirmed_soon_but_gets_the_judges_seconds() {
    for language in Language::ALL {
        let (mut client, fake) = compiled(language, ENDLESS, &[1.0]);
        let ending = finish(client.run("1", 100)).unwrap();
        assert_eq!((ending.halt, ending.line), (Some(Halt::TimeLimit), Some(3)));
        assert_eq!(fake.heard(), "compile run pace run pace");
        let seconds = fake.0.borrow().milliseconds_spent / 1000.0;
        assert!(clock::judges_limit(language).as_secs_f64() < seconds && seconds <= 9.0, "{language:?}");
    }
}

#[test]
fn brief_and_recorded_runs_are_cut_short_but_not_by_a_busy_device() {
    for (work, halt) in [(ENDLESS, Some(Halt::CutShort)), (100.0, None)] {
        let (mut client, _) = compiled(Language::C, work, &[20.0]);
        assert_eq!(finish(client.run_briefly("1", 100)).unwrap().halt, halt);
        let (mut client, _) = compiled(Language::C, work, &[20.0]);
        assert_eq!(finish(client.record("1", 100, WATCH)).unwrap().unwrap().ending.halt, halt);
    }
}

#[test]
fn a_runtime_that_died_is_restarted_and_prepared_again() {
    let (mut client, fake) = compiled(Language::JavaScript, 1.0, &[1.0]);
    finish(client.record("1", 100, WATCH)).unwrap();
    finish(client.record("1", 100, WATCH)).unwrap();
    fake.will_answer(Err(Silence::Dead));
    assert_eq!(finish(client.run("1", 100)).unwrap().halt, Some(Halt::OutOfMemory));
    finish(client.record("1", 100, WATCH)).unwrap();
    assert_eq!(fake.heard(), "compile instrument record record run compile instrument record");
}

#[test]
fn a_program_that_cannot_be_instrumented_is_tried_once() {
    let (mut client, fake) = compiled(Language::Cpp, 1.0, &[1.0]);
    fake.will_answer(Ok(r#"{"fault":"compile"}"#));
    assert_eq!(finish(client.record("1", 100, WATCH)), Ok(None));
    assert_eq!(finish(client.profile("1", 100, WATCH.patience)), Ok(None));
    assert_eq!(fake.heard(), "compile instrument");
}

#[test]
fn the_runtimes_own_failure_is_trouble_and_does_not_last() {
    let (mut client, fake) = compiled(Language::Python, 1.0, &[1.0]);
    for nonsense in ["", "7", r#"{"fault":"new"}"#, r#"{"line":-1}"#, r#"{"fault":"runner","fatal":true}"#] {
        fake.will_answer(Ok(nonsense));
        assert!(matches!(finish(client.run("1", 100)), Err(Trouble::Failed(_))), "{nonsense}");
        assert_eq!(finish(client.run("1", 100)).unwrap().halt, None);
    }
    fake.will_answer(Err(Silence::Busy));
    assert!(matches!(finish(client.compile("code")), Err(Trouble::Failed(_))));
}

#[test]
fn forged_times_end_and_do_not_panic() {
    let (mut client, fake) = compiled(Language::JavaScript, 1.0, &[1.0]);
    for answer in [r#"{"fault":"time"}"#, r#"{"pace":-1e300}"#, r#"{"milliseconds":1e300}"#, r#"{"pace":1e300}"#] {
        fake.will_answer(Ok(answer));
    }
    assert_eq!(finish(client.run("1", 100)).unwrap().halt, None);
}

#[test]
fn blockers_are_read_and_one_of_no_known_kind_is_left_out() {
    let (mut client, fake) = compiled(Language::Cpp, 1.0, &[1.0]);
    fake.will_answer(Ok(r#"{"line":0,"blockers":[{"kind":"new","line":1},{"kind":"missing-return","line":4}]}"#));
    let ending = finish(client.compile("code")).unwrap();
    let blockers: Vec<_> = ending.blockers.iter().map(|blocker| (blocker.kind, blocker.line)).collect();
    assert_eq!(blockers, [(BlockerKind::MissingReturn, 4)]);
    assert_eq!(ending.line, None);
}
