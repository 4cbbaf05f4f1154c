//! `ferz count --gpu`: the choice of adapters, in a command built with or without them.

pub use self::built::{choose, list, times};

/// Whether to count on GPUs, and on which.
#[derive(clap::Args)]
#[group(conflicts_with_all = ["kernel", "approximate"])]
pub struct GpuArgs {
    /// Count on a GPU
    #[arg(long)]
    gpu: bool,

    /// Count on these GPUs: all, or numbers and parts of names, with commas
    #[arg(long, value_name = "WHICH")]
    adapter: Option<String>,

    /// Print the GPUs that there are, with their numbers
    #[arg(long, exclusive = true)]
    pub list_adapters: bool,
}

impl GpuArgs {
    /// What to give `Gpu::choose`, if a GPU is asked for.
    pub fn choice(&self) -> Option<&str> {
        self.adapter.as_deref().or(self.gpu.then_some("auto"))
    }
}

#[cfg(feature = "gpu")]
mod built {
    use std::time::Duration;

    use ferz::count::Request;
    use ferz::{Gpu, Result};
    use serde_json::{Value, json};

    pub fn choose(choice: &str, request: &mut Request) -> Result<()> {
        Gpu::choose(choice).map(|gpus| request.gpus = gpus)
    }

    pub fn list() -> Result<()> {
        Ok(Gpu::all()?.iter().try_for_each(crate::output::print)?)
    }

    /// Each GPU's name, and the time that it has spent so far.
    pub fn times(request: &Request) -> Option<Value> {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        let describe = |gpu: &Gpu| {
            let times = gpu.times();
            json!({
                "name": gpu.name(),
                "build_seconds": seconds(times.build),
                "sweep_seconds": seconds(times.sweep),
                "dot_seconds": seconds(times.dot),
                "longest_dispatch_seconds": seconds(times.longest_dispatch),
            })
        };
        (!request.gpus.is_empty()).then(|| request.gpus.iter().map(describe).collect())
    }
}

#[cfg(not(feature = "gpu"))]
mod built {
    use ferz::count::Request;
    use ferz::{Error, Result};

    pub fn choose(_: &str, _: &mut Request) -> Result<()> {
        list()
    }

    pub fn list() -> Result<()> {
        let reason = "this ferz was built without GPUs: build it with cargo's --features gpu";
        Err(Error::Invalid(reason.into()))
    }

    pub fn times(_: &Request) -> Option<serde_json::Value> {
        None
    }
}
