//! Prints, as a JSON list, every input that a right solution of a problem is tested on.

use std::pin::pin;
use std::task::{Context, Waker};

use dolligi_core::solution::{self, Ending, Language, Progress, Runner, Source};
use dolligi_core::{Problem, paste};

/// A right program that remembers what it is asked.
struct Listener(Problem, Vec<String>);

impl Runner for Listener {
    async fn compile(&mut self, _: &str) -> Ending {
        Ending::default()
    }

    async fn run(&mut self, text: &str, _: usize) -> Ending {
        self.1.push(text.to_owned());
        let answers = paste::read(text, Some(self.0)).map(|reading| reading.inputs[0].input.answers());
        Ending { printed: self.0.print_answers(&answers.unwrap_or_default()), ..Ending::default() }
    }

    fn progress(&mut self, _: Progress) {}
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let problem =
        std::env::args().nth(1).and_then(|id| Problem::from_id(&id)).ok_or("name a problem, such as disks")?;
    let mut listener = Listener(problem, Vec::new());
    let source = Source::new("", Language::Python);
    // Nothing here waits, so one poll runs it all.
    let _ = pin!(solution::test(&mut listener, &source, problem, None)).poll(&mut Context::from_waker(Waker::noop()));
    println!("{}", serde_json::to_string(&listener.1)?);
    Ok(())
}
