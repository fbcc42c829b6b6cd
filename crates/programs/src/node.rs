//! A [`Connection`] to a runtime in a Node process. `web/runner/node/lines.ts` is the other end.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use dolligi_core::code::Language;
use dolligi_core::runner::{Client, Connection, LoadError, Opened, Runner, Silence};

use crate::haste::Hasty;
use crate::paths;

/// The first start of Java builds its class library.
const STARTING: Duration = Duration::from_secs(600);

/// The runtimes that no runner is using, oldest first. Each ends with this process, which closes its input.
static WARM: Mutex<Vec<Process>> = Mutex::new(Vec::new());
/// A compiler takes up to a gigabyte.
const MOST_WARM: usize = 4;

/// A runner for a language. Its runtime stays warm for the next one.
///
/// Node is no sandbox: run only programs that have been read.
pub fn runner(language: Language) -> impl Runner {
    Client::new(language, connection(language))
}

/// A [`runner`] whose time limit is soon reached.
pub fn hasty_runner(language: Language) -> impl Runner {
    Client::new(language, Hasty(connection(language)))
}

fn connection(language: Language) -> NodeConnection {
    let mut warm = WARM.lock().unwrap_or_else(PoisonError::into_inner);
    let process = warm.extract_if(.., |process| process.language == language).next();
    NodeConnection { language, process }
}

struct Process {
    language: Language,
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
}

impl Process {
    fn start(language: Language) -> io::Result<Self> {
        let mut child = Command::new("node")
            .args(["--import", "tsx", "runner/node/lines.ts", language.id()])
            .current_dir(paths::root().join("web"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let requests = child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = channel();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let process = Self { language, child, requests, replies };
        process.replies.recv_timeout(STARTING).map_err(io::Error::other)?;
        Ok(process)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

struct NodeConnection {
    language: Language,
    process: Option<Process>,
}

impl Connection for NodeConnection {
    async fn open(&mut self) -> Result<Opened, LoadError> {
        if self.process.is_some() {
            return Ok(Opened::Already);
        }
        let started = Process::start(self.language).inspect_err(|error| eprintln!("Node did not start: {error}"));
        self.process = Some(started.map_err(|_| LoadError::Start)?);
        Ok(Opened::Fresh)
    }

    async fn exchange(&mut self, request: &str, patience: Duration) -> Result<String, Silence> {
        let process = self.process.as_mut().ok_or(Silence::Dead)?;
        process.requests.write_all(format!("{request}\n").as_bytes()).map_err(|_| Silence::Dead)?;
        process.replies.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Busy,
            RecvTimeoutError::Disconnected => Silence::Dead,
        })
    }

    fn close(&mut self) {
        self.process = None;
    }
}

impl Drop for NodeConnection {
    fn drop(&mut self) {
        let mut warm = WARM.lock().unwrap_or_else(PoisonError::into_inner);
        warm.extend(self.process.take());
        if warm.len() > MOST_WARM {
            warm.remove(0);
        }
    }
}
