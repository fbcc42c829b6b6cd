//! A runner that counts what is asked of it.

use std::time::{Duration, Instant};

use dolligi_core::runner::{Ending, Halt, Profile, Recorded, Runner, Trouble, Watch};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub builds: usize,
    pub refused_builds: usize,
    pub building: Duration,
    pub runs: usize,
    /// The runs that the clock had to end.
    pub runaways: usize,
}

pub struct Metered<R> {
    pub runner: R,
    pub usage: Usage,
}

impl<R: Runner> Runner for Metered<R> {
    async fn compile(&mut self, code: &str) -> Result<Ending, Trouble> {
        let start = Instant::now();
        let ending = self.runner.compile(code).await?;
        self.usage.builds += 1;
        self.usage.refused_builds += usize::from(ending.halt.is_some());
        self.usage.building += start.elapsed();
        Ok(ending)
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        self.usage.runs += 1;
        self.runner.run(input, output_limit).await
    }

    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        let ending = self.runner.run_briefly(input, output_limit).await?;
        self.usage.runs += 1;
        self.usage.runaways += usize::from(ending.halt == Some(Halt::CutShort));
        Ok(ending)
    }

    async fn record(
        &mut self,
        input: &str,
        output_limit: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Recorded>, Trouble> {
        self.usage.runs += 1;
        self.runner.record(input, output_limit, watch).await
    }

    async fn profile(
        &mut self,
        input: &str,
        output_limit: usize,
        patience: Duration,
    ) -> Result<Option<Profile>, Trouble> {
        self.runner.profile(input, output_limit, patience).await
    }

    async fn outline(&mut self, code: &str) -> Result<Option<String>, Trouble> {
        self.runner.outline(code).await
    }
}
