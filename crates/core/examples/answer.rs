//! Prints the answer to the input in a file: `cargo run --example answer -- FILE [PROBLEM]`.

use dolligi_core::{Problem, paste};

fn main() -> Result<(), String> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().ok_or("give the file to read")?;
    let chosen = arguments.next().and_then(|id| Problem::from_id(&id));
    let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let reading = paste::read(&text, chosen).map_err(|error| format!("line {}: {:?}", error.span.line, error.cause))?;
    for pasted in reading.inputs {
        println!("{}", pasted.input.problem().print_answers(&pasted.input.answers()));
    }
    Ok(())
}
