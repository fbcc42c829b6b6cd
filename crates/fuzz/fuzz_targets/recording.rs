#![no_main]

use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use dolligi_core::paste;
use dolligi_core::solution::{Ending, Language, Progress, Runner, Source, try_once};

const INPUTS: [&str; 2] =
    ["3 3 2  13 23 33  43 53 63  73 63 93  2 0 1  3 1 1", "10101111 01111101 11001110 00000010 1 3 -1"];
const CODE: &str = "a = read()\nfor i in a:\n    if i:\n        a[i] = turn(i + 1)\nprint(a)";

/// A program that claims the same recording on every input.
struct Forger<'a>(&'a str);

impl Runner for Forger<'_> {
    async fn compile(&mut self, _: &str) -> Ending {
        Ending::default()
    }

    async fn run(&mut self, _: &str, _: usize) -> Ending {
        Ending { printed: "3".to_owned(), ..Ending::default() }
    }

    async fn record(&mut self, input: &str, limit: usize, _: usize) -> Option<(Ending, String)> {
        Some((self.run(input, limit).await, self.0.to_owned()))
    }

    fn progress(&mut self, _: Progress) {}
}

libfuzzer_sys::fuzz_target!(|recording: &str| {
    for text in INPUTS {
        let input = Rc::new(paste::read(text, None).expect("a fixed input").inputs.remove(0).input);
        let mut forger = Forger(recording);
        let source = Source::new(CODE, Language::Cpp);
        let tried = pin!(try_once(&mut forger, &source, &input)).poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(trial) = tried else { panic!("nothing here waits") };
        let Some(following) = trial.following else { continue };
        assert!(following.leads.len() <= 5 && following.leads.iter().all(|lead| (1..=5).contains(&lead.line)));
        for (_, step) in following.stages(0) {
            assert!(step <= following.recording.last_step());
            following.recording.variables(step);
        }
    }
});
