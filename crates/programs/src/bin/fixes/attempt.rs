//! One search for a fix, timed against the passing of a right solution.

use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};
use std::{fmt, fs};

use dolligi_core::code::Language;
use dolligi_core::fix::{self, Extent, Fix};
use dolligi_core::judge::Verdict;
use dolligi_core::{Input, Problem, Size};
use dolligi_programs::labels::LabelledProgram;
use dolligi_programs::{judge, paths, runner, submission, try_once};
use futures::executor::block_on;
use similar::{ChangeTag, TextDiff};

use crate::metered::{Metered, Usage};
use crate::native::{self, NativeCheck};

pub struct Attempt {
    pub language: Language,
    pub verdict: Verdict,
    /// Whether its verdict is one for which a fix is looked for.
    pub is_searched: bool,
    pub fix: Option<Fix>,
    /// Only a full fix has one.
    pub native_check: Option<NativeCheck>,
    /// From the report to the end of the search, in times the passing of a right solution.
    pub relative_time: f64,
    code: String,
    time: Duration,
    usage: Usage,
}

/// How long a right solution for disks takes to pass, warm, in each language.
#[derive(Default)]
pub struct PassingTimes(HashMap<Language, Duration>);

impl PassingTimes {
    pub fn of(&mut self, language: Language) -> Result<Duration, Box<dyn Error>> {
        if let Some(&time) = self.0.get(&language) {
            return Ok(time);
        }
        let file = format!("web/tests/solutions/disks.{}", native::extension(language));
        let code = fs::read_to_string(paths::root().join(file))?;
        // This warms the runtime with the same headers, but with other code, so that compiling is timed.
        try_once(&format!("{code}\n"), language, Input::generate(Problem::Disks, Size::Tiny, 0))?;
        let start = Instant::now();
        judge(submission(&code, language, Problem::Disks))?;
        Ok(*self.0.entry(language).or_insert(start.elapsed()))
    }
}

impl Attempt {
    pub fn on(program: &LabelledProgram, passing: Duration) -> Result<Self, Box<dyn Error>> {
        let language = program.language;
        let report = judge(submission(&program.code()?, language, program.problem))?;
        let mut metered = Metered { runner: runner(language), usage: Usage::default() };
        let start = Instant::now();
        let fix = block_on(fix::search(&mut metered, &report, language))?;
        let time = start.elapsed();
        let usage = metered.usage;
        drop(metered);
        let full = fix.as_ref().filter(|fix| fix.extent == Extent::Full);
        Ok(Self {
            language,
            verdict: report.verdict,
            is_searched: fix::is_wanted(&report),
            native_check: full.map(|fix| native::check(&fix.code, language, report.problem)).transpose()?,
            fix,
            relative_time: time.as_secs_f64() / passing.as_secs_f64(),
            code: report.code.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
            time,
            usage,
        })
    }

    pub fn is_full(&self) -> bool {
        self.native_check.is_some()
    }

    pub fn fails_natively(&self) -> bool {
        matches!(self.native_check, Some(NativeCheck::Fails(_)))
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_searched {
            return write!(out, "not searched, since it is {}", self.verdict.id());
        }
        match &self.fix {
            Some(fix) => write!(out, "{:?}", fix.extent)?,
            None => write!(out, "None")?,
        }
        let Usage { builds, refused_builds, building, runs, runaways } = self.usage;
        write!(out, ", {:.1?} ({:.1} ×), {builds} builds in {building:.1?}", self.time, self.relative_time)?;
        write!(out, " ({refused_builds} refused), {runs} runs ({runaways} runaways)")?;
        if let Some(check) = &self.native_check {
            write!(out, ", natively {check:?}")?;
        }
        let Some(fix) = &self.fix else { return Ok(()) };
        for rationale in &fix.rationales {
            write!(out, "\n    line {}: {:?}", rationale.line, rationale.remedy)?;
            rationale.focus.iter().try_for_each(|focus| write!(out, " for {focus:?}"))?;
        }
        for change in TextDiff::from_lines(&self.code, &fix.code).iter_all_changes() {
            if change.tag() != ChangeTag::Equal {
                write!(out, "\n    {} {}", change.tag(), change.value().trim())?;
            }
        }
        Ok(())
    }
}
