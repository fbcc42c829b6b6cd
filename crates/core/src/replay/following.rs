//! Makes the recorded runs that find a program's board, and the command in which that leaves the truth.

use std::rc::Rc;

use super::board::Board;
use super::candidates::holding_start;
use super::divergence::{CommandStates, ReplayDivergence};
use super::layout::{Layout, flat_breadth, usual_breadth};
use super::lined_up::Replay;
use super::naming::Naming;
use super::recorder::{Recorder, SHORT_RUN};
use super::run::RecordedRun;
use super::{legible, search};
use crate::machine::Stage;
use crate::output::Placement;
use crate::runner::{Ending, Halt, Runner, Trouble};
use crate::{Input, Problem};

/// A run that never ends is recorded up to a limit, which is slow.
const MOST_CUT_RUNS: usize = 2;

/// Follows a compiled program whose untouched run on `input` had this ending. `None` if it cannot be recorded.
pub async fn follow(
    runner: &mut impl Runner,
    input: &Rc<Input>,
    ending: &Ending,
    placement: Placement,
) -> Result<Option<Replay>, Trouble> {
    let mut recorder = Recorder { runner, placement };
    let (run, layouts) = find_board(&mut recorder, input, ending).await?;
    match run {
        Some(run) => line_up(&mut recorder, run, &layouts).await.map(Some),
        None => Ok(None),
    }
}

/// The program's run on `input`, unless recording changes how that ends; and the layouts of its board, best first.
pub(crate) async fn find_board(
    recorder: &mut Recorder<'_, impl Runner>,
    input: &Rc<Input>,
    ending: &Ending,
) -> Result<(Option<RecordedRun>, Vec<Layout>), Trouble> {
    let Some(usual) = recorder.record_all(input.clone(), usual_breadth(input)).await? else {
        return Ok((None, Vec::new()));
    };
    let usual = faithful(usual, ending);
    let layouts = search_with(recorder, input, usual.as_ref(), usual_breadth).await?;
    if !layouts.is_empty() || ending.halt.is_some_and(|halt| halt != Halt::Crash) {
        return Ok((usual, layouts));
    }
    let layouts = search_with(recorder, input, None, flat_breadth).await?;
    if layouts.is_empty() {
        return Ok((usual, layouts));
    }
    let broad = recorder.record_all(input.clone(), flat_breadth(input)).await?;
    Ok((broad.and_then(|run| faithful(run, ending)), layouts))
}

/// Whether some variable of the compiled program comes to hold the board of one of this problem's inputs.
pub(crate) async fn takes_in_board(runner: &mut impl Runner, problem: Problem) -> Result<bool, Trouble> {
    let Some(input) = legible::calibration_inputs(problem).into_iter().next() else { return Ok(false) };
    let breadth = usual_breadth(&input);
    let run = Recorder { runner, placement: Placement::Last }.record_all(input.into(), breadth).await?;
    Ok(run.is_some_and(|run| !holding_start(&run).is_empty()))
}

/// A program may notice that it is recorded, or read memory that recording has moved.
fn faithful(run: RecordedRun, ending: &Ending) -> Option<RecordedRun> {
    let ends_alike = run.ending.halt == ending.halt && run.ending.printed == ending.printed;
    (ends_alike || !run.recording.is_whole()).then_some(run)
}

async fn search_with(
    recorder: &mut Recorder<'_, impl Runner>,
    input: &Input,
    own: Option<&RecordedRun>,
    breadth: fn(&Input) -> usize,
) -> Result<Vec<Layout>, Trouble> {
    let mut calibration: Vec<RecordedRun> = Vec::new();
    for input in legible::calibration_inputs(input.problem) {
        let cut_runs = calibration.iter().chain(own).filter(|run| !run.recording.is_whole()).count();
        if cut_runs < MOST_CUT_RUNS {
            let breadth = breadth(&input);
            calibration.extend(recorder.record_all(input.into(), breadth).await?);
        }
    }
    let mut runs: Vec<&RecordedRun> = calibration.iter().collect();
    if input.work() <= SHORT_RUN && input.cases.len() == 1 {
        runs.extend(own);
    }
    Ok(search::layouts(&runs))
}

/// Reads the boards of a run, and finds where the first of them leaves the truth.
pub(crate) async fn line_up(
    recorder: &mut Recorder<'_, impl Runner>,
    run: RecordedRun,
    layouts: &[Layout],
) -> Result<Replay, Trouble> {
    let boards = layouts.iter().map(|layout| run.board(layout)).collect();
    let has_finished = run.has_finished();
    let prints_wrongly = has_finished && !run.is_right();
    let mut replay =
        Replay::new(run.input, run.recording, boards, layouts.first().map_or(Naming::PLAIN, Layout::naming));
    if let Some((layout, board)) = layouts.first().zip(replay.boards.first()) {
        let mut finder = Finder { recorder, replay: &replay, layout, board, has_finished };
        replay.divergence = finder.divergence(prints_wrongly).await?;
    }
    Ok(replay)
}

struct Finder<'a, 'r, R> {
    recorder: &'a mut Recorder<'r, R>,
    replay: &'a Replay,
    layout: &'a Layout,
    board: &'a Board,
    has_finished: bool,
}

impl<R: Runner> Finder<'_, '_, R> {
    /// The index of the state in which a command ends, seen by running the input only that far.
    /// `None` if that run does not end well, or goes another way.
    async fn end_of(&mut self, case: usize, command: usize) -> Result<Option<usize>, Trouble> {
        let whole = &self.replay.input;
        let mut input = Input { cases: whole.cases[..=case].to_vec(), ..**whole };
        input.cases[case].commands.truncate(command);
        if input == **whole {
            return Ok(if self.has_finished { self.board.states.len().checked_sub(1) } else { None });
        }
        let Some(short) = self.recorder.record_board(input.into(), self.layout).await? else { return Ok(None) };
        let board = short.board(self.layout);
        if !short.has_finished() || board.shared_with(self.board) < board.states.len() {
            return Ok(None);
        }
        Ok(board.states.len().checked_sub(1))
    }

    /// The case and the command whose true end the board never reaches; else the last. Command 0 is reading.
    fn first_unreached(&self) -> (usize, usize) {
        let cases = &self.replay.input.cases;
        let Some(reached) = self.replay.milestones.iter().rfind(|milestone| milestone.moment.phase == 0) else {
            return (0, 0);
        };
        if reached.moment.step < cases[reached.case].commands.len() {
            (reached.case, reached.moment.step + 1)
        } else if reached.case + 1 < cases.len() {
            (reached.case + 1, 0)
        } else {
            (reached.case, reached.moment.step)
        }
    }

    async fn divergence(&mut self, prints_wrongly: bool) -> Result<Option<ReplayDivergence>, Trouble> {
        let Replay { input, recording, milestones, .. } = self.replay;
        let (case, mut command) = self.first_unreached();
        if command == 0 {
            return Ok(self.misreading(case));
        }
        let steps = input.true_steps(case);
        let mut first = milestones.iter().find(|milestone| milestone.case == case).map(|start| start.state);
        let mut last = self.end_of(case, command).await?;
        // A board may pass through the right state and go on, so the commands before are checked too.
        while command > 1 {
            let Some(before) = self.end_of(case, command - 1).await? else { return Ok(None) };
            if self.board.states[before].1 == steps[command - 2].after {
                first = Some(before);
                break;
            }
            command -= 1;
            last = Some(before);
        }
        let states = first.zip(last).and_then(|(first, last)| self.board.states.get(first..=last));
        let Some(states @ [.., (_, end)]) = states else { return Ok(None) };
        let states = CommandStates { case, command, states, recording };
        let truth = &steps[command - 1];
        if *end != truth.after {
            return Ok(Some(states.divergence(input.problem.machine(), truth)));
        }
        let is_the_answer = prints_wrongly && self.replay.is_right_throughout();
        let at_rest = CommandStates { states: &states.states[states.states.len() - 1..], ..states };
        Ok(is_the_answer.then(|| at_rest.describe(Stage::Answer, &truth.after, None)))
    }

    /// The board never held the start of this case. What it held when it came nearest is what was read.
    fn misreading(&self, case: usize) -> Option<ReplayDivergence> {
        let Replay { input, recording, milestones, .. } = self.replay;
        let start = &input.cases[case].start;
        if !recording.is_whole() {
            return None;
        }
        let states = &self.board.states[milestones.last().map_or(0, |last| last.state)..];
        let nearest = (0..states.len()).min_by_key(|&index| start.differences(&states[index].1).count())?;
        let reading = CommandStates { case, command: 0, states: &states[..=nearest], recording };
        Some(reading.describe(Stage::Read, start, None))
    }
}
