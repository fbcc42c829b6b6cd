#![no_main]

use std::rc::Rc;

use dolligi_core::diagnose::{read_output, trace};
use dolligi_core::paste;

const INPUTS: [&str; 4] = [
    "2 3 2  1 3 6  5 4 3  2 0 1  2 1 2",
    "1 2 0  1 2",
    "2 10101111 01111101  2  2 -1  1 1",
    "2  0 10000000 00000000 00000000 00000000  1 00000000 00000000 00000000 10000000 4 1",
];

libfuzzer_sys::fuzz_target!(|prints: &str| {
    for text in INPUTS {
        let input = Rc::new(paste::read(text, None).expect("a fixed input").inputs.remove(0).input);
        let _ = read_output(prints, &input);
        let found = trace(input.clone(), prints.len() % 2, prints.into()).finish();
        if let Some(divergence) = found.ok().and_then(|trace| trace.divergence) {
            assert!((1..=input.cases()[divergence.case].commands().len()).contains(&divergence.command));
            assert_ne!(divergence.printed, divergence.truth);
        }
    }
});
