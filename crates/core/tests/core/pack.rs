use dolligi_core::diagnose::{FormatFault, OutputError, diagnose};
use dolligi_core::pack::{Block, Unread};
use dolligi_core::{Output, Problem, Suspect, pack, paste};

/// Each file's name and content.
fn files(archive: &[u8]) -> Vec<(String, String)> {
    let archive = rawzip::ZipArchive::from_slice(archive).unwrap();
    let mut entries = archive.entries();
    let mut files = Vec::new();
    while let Some(entry) = entries.next_entry().unwrap() {
        let content = miniz_oxide::inflate::decompress_to_vec(archive.get_entry(entry.wayfinder()).unwrap().data());
        let [name, content] =
            [entry.file_path().as_bytes(), &content.unwrap()].map(|bytes| str::from_utf8(bytes).unwrap().to_owned());
        files.push((name, content));
    }
    files
}

fn heading(archive: &[u8]) -> String {
    let script = files(archive).into_iter().find(|(name, _)| name == "run.sh").unwrap().1;
    script.split('"').find(|part| part.starts_with("dolligi-pack")).unwrap().to_owned()
}

#[test]
fn the_block_of_every_wrong_rule_names_that_rule_alone() {
    for problem in Problem::ALL {
        let archive = pack::archive(problem);
        let texts = files(&archive).into_iter().filter(|(name, _)| name.ends_with(".in"));
        let inputs: Vec<_> =
            texts.map(|(_, text)| paste::read(&text, Some(problem)).unwrap().inputs.remove(0).input).collect();
        assert!(inputs.len() < 100, "two digits must keep the files in order");
        for suspect in Suspect::singles(problem) {
            let lines = inputs.iter().enumerate().map(|(index, input)| match input.output(Some(suspect)) {
                Output::Answers(answers) => {
                    format!("{:02}: {}\r\n", index + 1, problem.print_answers(&answers).replace('\n', " "))
                }
                Output::Crash => format!("{:02}: crash\r\n", index + 1),
            });
            let block = format!("Expected: 3\n{}\r\n{}", heading(&archive), lines.collect::<String>());
            let (found, observations) = pack::read_block(&block).unwrap().unwrap();
            let fits = diagnose(found, observations).finish().fits;
            assert_eq!(fits.iter().map(|fit| fit.suspect.id()).collect::<Vec<_>>(), [suspect.id()]);
        }
    }
}

/// People keep their packs. If a change alters a pack's inputs, the old ones must stay readable.
#[test]
fn released_packs_are_still_the_current_ones() {
    let headings = Problem::ALL.map(|problem| heading(&pack::archive(problem)) + "\n");
    assert_eq!(headings.concat(), include_str!("fixtures/pack-headings.txt"));
    assert_eq!(pack::read_block("dolligi-pack gears 00000000\n01: 3"), Some(Err(OutputError::OtherPack)));
    assert_eq!(pack::read_block("7"), None);
}

#[test]
fn one_unusable_output_spares_the_others() {
    let text =
        format!("{}\n01: 3\n02:\n03: turning 3 7\n04: timeout\n05: 2.0\n06:", heading(&pack::archive(Problem::Gears)));
    let block = Block::read(&text).unwrap().unwrap();
    assert_eq!((block.observations.len(), block.format_fault), (2, Some(FormatFault::Fraction)));
    assert_eq!(block.unread, [(Unread::Empty, vec![2, 6]), (Unread::NotAnswers, vec![3]), (Unread::TimedOut, vec![4])]);
}

#[cfg(unix)]
#[test]
fn the_script_ends_an_endless_loop_and_shows_errors() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("a pack");
    for (name, content) in files(&pack::archive(Problem::Gears)) {
        std::fs::create_dir_all(folder.join(&name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), content).unwrap();
    }
    let run = |limit: &str, program: &str| {
        let mut command = std::process::Command::new("sh");
        let ended =
            command.arg(folder.join("run.sh")).args(["sh", "-c", program]).env("LIMIT", limit).output().unwrap();
        assert!(!ended.status.success() && str::from_utf8(&ended.stderr).unwrap().contains("Case 02 of"));
        String::from_utf8(ended.stdout).unwrap()
    };
    assert_eq!(
        Block::read(&run("1", "while :; do :; done")).unwrap().unwrap().unread,
        [(Unread::TimedOut, vec![1, 2, 3])]
    );
    let crashed = run("20", "echo out of range >&2; exit 1");
    assert!(crashed.contains("out of range") && crashed.contains("01: crash"));
}
