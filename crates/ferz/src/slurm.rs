//! What a Slurm job gives this task. By default Slurm tells this and does not enforce it.
//!
//! The variables are those of srun's and sbatch's manuals. Those that end in `_ON_NODE` or
//! `_PER_NODE` are for all of a step's tasks on a node together.

use std::env;
use std::iter::repeat_n;

/// A task's environment.
pub(crate) struct Task<Variable>(Variable);

/// This process as a task. Outside a job it has no limits.
pub(crate) fn task() -> Task<impl Fn(&str) -> Option<String>> {
    Task(|name: &str| env::var(format!("SLURM_{name}")).ok())
}

impl<Variable: Fn(&str) -> Option<String>> Task<Variable> {
    pub fn cores(&self) -> Option<u64> {
        let share = || Some((self.number("CPUS_ON_NODE")? / self.tasks_on_node()).max(1));
        self.number("CPUS_PER_TASK").or_else(share)
    }

    /// In bytes.
    pub fn memory(&self) -> Option<u64> {
        let product = |each, many| self.number(each)?.checked_mul(self.number(many)?);
        let mib = (self.number("MEM_PER_NODE"))
            .or_else(|| product("MEM_PER_GPU", "GPUS_ON_NODE"))
            .or_else(|| product("MEM_PER_CPU", "CPUS_ON_NODE"))?;
        Some(mib.checked_mul(1 << 20)? / self.tasks_on_node())
    }

    /// A list such as `3(x2),1` has three tasks on each of two nodes, and one on the next. A batch
    /// script is no step, and has its node to itself.
    fn tasks_on_node(&self) -> u64 {
        let list = self.0("STEP_TASKS_PER_NODE").unwrap_or_default();
        let run = |text: &str| {
            let (tasks, nodes) = text.trim_end_matches(')').split_once("(x").unwrap_or((text, "1"));
            Some(repeat_n(tasks.parse().ok()?, nodes.parse().ok()?))
        };
        let node = self.number("NODEID").unwrap_or(0) as usize;
        list.split(',').map_while(run).flatten().nth(node).unwrap_or(1).max(1)
    }

    /// A job that asks for 0 gets the whole node.
    fn number(&self, name: &str) -> Option<u64> {
        self.0(name)?.parse().ok().filter(|&number| number > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cores and the MiB of a task with these variables.
    fn given(variables: &str) -> (Option<u64>, Option<u64>) {
        let task = Task(|name: &str| {
            let mut all = variables.split(' ').filter_map(|it| it.split_once('='));
            all.find(|it| it.0 == name).map(|it| it.1.to_owned())
        });
        (task.cores(), task.memory().map(|bytes| bytes >> 20))
    }

    #[test]
    fn the_tasks_of_a_step_share_their_own_node() {
        let step = "CPUS_ON_NODE=6 MEM_PER_NODE=900 STEP_TASKS_PER_NODE=3(x2),1";
        let on_node = |node| given(&format!("{step} NODEID={node}"));
        assert_eq!(
            [0, 1, 2].map(on_node),
            [(2, 300), (2, 300), (6, 900)].map(|it| (Some(it.0), Some(it.1)))
        );
        assert_eq!(given("CPUS_ON_NODE=32 STEP_TASKS_PER_NODE=32").0, Some(1));
        assert_eq!(given("CPUS_ON_NODE=2 STEP_TASKS_PER_NODE=8").0, Some(1));
        assert_eq!(given("CPUS_ON_NODE=32 CPUS_PER_TASK=4 STEP_TASKS_PER_NODE=2").0, Some(4));
    }

    #[test]
    fn a_batch_script_has_all_that_its_job_has_on_the_node() {
        assert_eq!(given("CPUS_ON_NODE=8 TASKS_PER_NODE=8 MEM_PER_CPU=500"), (Some(8), Some(4000)));
    }

    #[test]
    fn memory_may_be_given_for_each_gpu() {
        assert_eq!(given("MEM_PER_GPU=1000 GPUS_ON_NODE=4 STEP_TASKS_PER_NODE=2").1, Some(2000));
    }

    #[test]
    fn what_is_no_amount_is_no_limit() {
        for no_limit in ["0", "", "lots", "18446744073709551615"] {
            assert_eq!(given(&format!("MEM_PER_NODE={no_limit}")), (None, None));
        }
    }
}
