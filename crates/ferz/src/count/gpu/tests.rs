//! These run on Mesa's software driver, or on the adapter that `FERZ_GPU` names.

use std::sync::LazyLock;
use std::time::Duration;

use proptest::prelude::*;

use super::join::Join;
use super::stage::{Buffer, Sizes, Stage};
use super::*;
use crate::count::sampled_terms::{around_a_solution, empty, sampled};
use crate::count::verify::value_of_terms;
use crate::plan::{Cut, Split, Terms};
use crate::{Ledger, Shard, Stop, oracle};

const AMPLE: usize = 1 << 30;
const NEVER: Poll = &|| Ok(());

/// A device of the test's own, which it may break.
fn new_gpu() -> Gpu {
    let choice = std::env::var("FERZ_GPU").unwrap_or("llvmpipe".into());
    Gpu::choose(&choice).unwrap().swap_remove(0)
}

static GPU: LazyLock<Gpu> = LazyLock::new(new_gpu);

/// A counter that has not had its trial, which would add a second to each test.
fn counter(gpu: &Gpu, plan: Plan) -> Counter {
    Counter::new(plan).with_backend(Gpus::new(std::slice::from_ref(gpu)))
}

fn plan(size: u32) -> Plan {
    Plan::new(&Puzzle::new(size).unwrap()).and_then(Plan::without_fans).unwrap()
}

fn joined(gpu: &Gpu, open: &[u32], terms: &Terms, memory: usize) -> Result<u128> {
    Join::new(gpu, open.len(), memory, NEVER)?.value(open, terms)
}

/// Asserts that the GPU gives what the CPU does, and returns it.
#[track_caller]
fn checked_value(open: &[u32], terms: Terms, memory: usize) -> u128 {
    let found = joined(&GPU, open, &terms, memory).unwrap();
    let work = Work::Join { open, terms };
    let one = Threads { count: 1, memory_each: AMPLE };
    assert_eq!(found, Cpu::fastest().worker(one).value(&work, NEVER).unwrap());
    found
}

#[test]
fn whole_counts_are_those_of_the_cpu() {
    let unique = [8, 12, 13].map(|size| Plan::unique(&Puzzle::new(size).unwrap()).unwrap());
    for plan in (1..=17).map(plan).chain(unique) {
        let expected = Counter::new(plan.clone()).count(&Run::new()).unwrap();
        assert_eq!(counter(&GPU, plan).count(&Run::new()).unwrap(), expected);
    }
}

/// A card does whole steps. Software keeps every so many of their choices of columns.
fn sampled_steps_are_those_of_the_cpu(size: u32, samples: usize, most_columns: usize) {
    let (split, mut random) = (Split::new(size, true), Random::new(size.into()));
    let mut value = || {
        let mut terms = sampled(&split, 2, &mut random);
        for columns in &mut terms.columns {
            let every = columns.len().div_ceil(most_columns).max(1);
            terms.foldable &= every == 1;
            *columns = columns.iter().copied().step_by(every).collect();
        }
        checked_value(&empty(size), terms, AMPLE)
    };
    assert!((0..samples).map(|_| value()).sum::<u128>() > 0);
}

#[test]
fn steps_of_large_boards_are_those_of_the_cpu() {
    (22..=26).for_each(|size| sampled_steps_are_those_of_the_cpu(size, 6, 8));
}

#[test]
#[ignore = "needs a card"]
fn steps_of_the_largest_boards_are_those_of_the_cpu() {
    std::thread::scope(|scope| {
        for (size, columns) in [(26, 9999), (27, 9999), (28, 500), (29, 200), (30, 100), (32, 16)] {
            scope.spawn(move || sampled_steps_are_those_of_the_cpu(size, 8, columns));
        }
    });
}

#[test]
fn little_memory_changes_no_value() {
    let (split, mut random) = (Split::new(18, true), Random::new(1));
    let mut value = || checked_value(&empty(18), sampled(&split, 3, &mut random), 64 << 10);
    assert!((0..4).map(|_| value()).sum::<u128>() > 0);
    let refusal = joined(&GPU, &empty(18), &split.terms(0), 100).unwrap_err();
    assert!(refusal.to_string().contains("too little memory"), "{refusal}");
}

proptest! {
    #![proptest_config(oracle::seeded(40))]

    #[test]
    fn small_puzzles_match_the_oracle(puzzle in oracle::puzzles(10)) {
        prop_assume!(puzzle.size() >= 2);
        let plan = Plan::by_cut(&puzzle, false, Cut::Join).unwrap();
        let count = counter(&GPU, plan).count(&Run::new()).unwrap();
        prop_assert_eq!(count, oracle::solutions(&puzzle).len() as u128);
    }

    #[test]
    fn masked_boards_of_every_size_match_plain_backtracking(size in 17..=32_u32, seed: u64) {
        let (open, terms) = around_a_solution(size, seed);
        let found = joined(&GPU, &open, &terms, AMPLE).unwrap();
        prop_assert!(found > 0);
        prop_assert_eq!(found, value_of_terms(&open, &terms));
    }
}

#[test]
fn the_shaders_are_right_in_every_size_that_a_card_may_ask_for() {
    let (gpu, open, split) = (new_gpu(), empty(17), Split::new(17, true));
    let terms = sampled(&split, 4, &mut Random::new(2));
    let expected = value_of_terms(&open, &terms);
    assert!(expected > 0);
    for (width, leaf, sweepers, marks) in [(10, 256, 512, 1024), (16, 128, 256, 32)] {
        let sizes = Sizes { width, leaf, sweepers, marks };
        gpu.lend(|device| device.compile(sizes, |stage| stage.source(sizes))).unwrap();
        assert_eq!(joined(&gpu, &open, &terms, AMPLE).unwrap(), expected, "{sizes:?}");
    }
}

/// Vulkan promises no more than 16 KiB, and a shader that asks for more may do anything.
#[test]
fn a_device_with_the_least_workgroup_memory_counts_up_to_28_and_refuses_more() {
    let limits =
        wgpu::Limits { max_compute_workgroup_storage_size: 16 << 10, ..wgpu::Limits::default() };
    assert_eq!(Sizes::new(29, &limits, false), None);
    let sizes = Sizes::new(28, &limits, false).unwrap();
    let module = wgpu::naga::front::wgsl::parse_str(&Stage::Sweep.source(sizes)).unwrap();
    let variables = module.global_variables.iter().map(|(_, variable)| variable);
    let shared = variables.filter(|it| it.space == wgpu::naga::AddressSpace::WorkGroup);
    let bytes: u32 =
        shared.map(|it| module.types[it.ty].inner.size(module.to_ctx()).next_multiple_of(16)).sum();
    assert!((14 << 10..=16 << 10).contains(&bytes), "{bytes}");

    let (gpu, terms) = (new_gpu(), sampled(&Split::new(17, true), 4, &mut Random::new(2)));
    gpu.lend(|device| device.compile(sizes, |stage| stage.source(sizes))).unwrap();
    assert_eq!(
        joined(&gpu, &empty(17), &terms, AMPLE).unwrap(),
        value_of_terms(&empty(17), &terms)
    );
}

#[test]
fn a_count_begun_on_the_cpu_ends_on_two_gpus() {
    let (folder, run) = (tempfile::tempdir().unwrap(), Run::new().with_threads(2).unwrap());
    let on_cpu = Counter::new(plan(14));
    let mut ledger = Ledger::open(folder.path().join("ledger"), on_cpu.plan()).unwrap();
    on_cpu.fill(&mut ledger, Shard::new(0, 4).unwrap(), &run).unwrap();
    let gpus = [new_gpu(), new_gpu()];
    let on_gpus = on_cpu.with_gpus(&gpus).unwrap();
    let after_trial = gpus.each_ref().map(|gpu| gpu.times().sweep);
    on_gpus.fill(&mut ledger, Shard::WHOLE, &run).unwrap();
    assert_eq!(ledger.records().total().unwrap(), Some(365_596));
    assert!(gpus.iter().zip(after_trial).all(|(gpu, before)| gpu.times().sweep > before));
}

#[test]
fn a_count_begun_by_fans_on_the_cpu_ends_on_a_gpu() {
    for (size, expected) in [(13, 73_712), (14, 365_596)] {
        let by_fans = Plan::by_cut(&Puzzle::new(size).unwrap(), false, Cut::Fans).unwrap();
        let (mut ledger, run) = (Ledger::in_memory(&by_fans), Run::new());
        Counter::new(by_fans).fill(&mut ledger, Shard::new(0, 4).unwrap(), &run).unwrap();
        counter(&GPU, plan(size)).fill(&mut ledger, Shard::WHOLE, &run).unwrap();
        assert_eq!(ledger.records().total().unwrap(), Some(expected));
    }
}

#[test]
fn a_gpu_begins_by_the_join_unless_fans_are_named() {
    let (puzzle, run) = (Puzzle::new(27).unwrap(), Run::new());
    for (route, expected) in [(None, Route::Join), (Some(Route::Fans), Route::Fans)] {
        let request = crate::count::Request { route, ..Default::default() };
        let ledger = request.open_ledger(&puzzle, true, &run).unwrap().unwrap();
        assert_eq!(ledger.records().plan().route(), expected);
    }
}

#[test]
fn a_time_limit_stops_a_unit() {
    let run = Run::new().with_time_limit(Duration::from_millis(200));
    let stopped = counter(&GPU, plan(30)).count(&run);
    assert!(matches!(stopped, Err(Error::Stopped(Stop::TimeLimit))), "{stopped:?}");
}

/// What is said of a GPU whose shaders have one piece of text in place of another.
fn complaint(right: &str, wrong: &str) -> String {
    let gpu = new_gpu();
    let changed = gpu.lend(|device| {
        let sizes = device.sizes_for(TRIAL_SIZE)?;
        device.compile(sizes, |stage| stage.source(sizes).replace(right, wrong))
    });
    changed.unwrap();
    Counter::new(plan(8)).with_gpus(&[gpu]).unwrap_err().to_string()
}

#[test]
fn a_cell_that_overflows_is_noticed() {
    assert!(complaint("vec2(LARGEST_CELL)", "vec2(3u)").contains("does not add up"));
}

#[test]
fn work_that_is_cut_short_is_noticed() {
    for (right, wrong, stage) in [
        ("turn < MOST_TURNS", "turn < 5u", "tally"),
        ("read < each", "read + 1u < each", "scan"),
        ("while kept != 0u", "while kept > 1u", "sweep"),
        ("cell < order.end", "cell + 1u < order.end", "multiply"),
    ] {
        assert!(complaint(right, wrong).contains(&format!("left part of a {stage}")), "{stage}");
    }
    assert!(complaint("while left != 0u", "while left > 1u").contains("does not add up"));
}

#[test]
fn a_shader_that_finishes_with_a_wrong_answer_fails_its_trial() {
    assert!(complaint("= ~taken.y", "= ~0u").contains("got a trial count wrong"));
}

#[test]
fn a_lost_device_is_an_error_and_the_ledger_resumes() {
    let (folder, run, gpu) = (tempfile::tempdir().unwrap(), Run::new(), new_gpu());
    let (path, on_gpu) = (folder.path().join("ledger"), counter(&gpu, plan(13)));
    let mut ledger = Ledger::open(&path, on_gpu.plan()).unwrap();
    on_gpu.fill(&mut ledger, Shard::new(0, 2).unwrap(), &run).unwrap();
    let done = ledger.records().units_done();
    gpu.lend(|device| Ok(device.handle.clone())).unwrap().destroy();
    let error = on_gpu.fill(&mut ledger, Shard::WHOLE, &run).unwrap_err();
    assert!(error.to_string().contains("was lost"), "{error}");
    drop(ledger);

    let mut ledger = Ledger::open(&path, on_gpu.plan()).unwrap();
    assert!((done..on_gpu.plan().units()).contains(&ledger.records().units_done()));
    counter(&GPU, plan(13)).fill(&mut ledger, Shard::WHOLE, &run).unwrap();
    assert_eq!(ledger.records().total().unwrap(), Some(73_712));
}

#[test]
#[ignore = "needs a card"]
fn a_card_that_is_full_says_so() {
    let gpu = new_gpu();
    let mut others = Vec::new();
    let filled = gpu.lend(|device| {
        let size = device.largest_buffer();
        let usage = wgpu::BufferUsages::STORAGE;
        let large = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        others.extend((0..(400 << 30) / size).map(|_| device.handle.create_buffer(&large)));
        device.reserve(Buffer::Cells, size);
        Ok(())
    });
    filled.unwrap();
    let error = counter(&gpu, plan(14)).count(&Run::new()).unwrap_err();
    assert!(error.to_string().contains("too little free memory"), "{error}");
}
