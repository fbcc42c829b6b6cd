#![no_main]

use std::rc::Rc;

use dolligi_core::{Moment, Order, Problem, Timeline, paste};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for chosen in [None, Some(Problem::ALL[text.len() % Problem::ALL.len()])] {
        let reading = match paste::read(text, chosen) {
            Ok(reading) => reading,
            Err(error) => {
                assert!(text.get(error.span.start..error.span.end).is_some());
                continue;
            }
        };
        for pasted in reading.inputs {
            let problem = pasted.input.problem();
            assert!(text.get(pasted.span.start..pasted.span.end).is_some());
            let rewritten = pasted.rewrite(text, &pasted.input);
            assert!(rewritten.starts_with(&text[..pasted.span.start]) && rewritten.ends_with(&text[pasted.span.end..]));
            let again = paste::read(&pasted.input.to_string(), Some(problem)).expect("a printed input reads");
            assert_eq!(again.inputs[0].input, pasted.input);
            for timeline in Timeline::of_cases(Rc::new(pasted.input), problem).finish() {
                assert_eq!(timeline.frame(Moment::after(usize::MAX), Order::BreadthFirst).answer(), timeline.answer());
            }
        }
    }
});
