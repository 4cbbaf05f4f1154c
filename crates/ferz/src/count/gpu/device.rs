//! An open device: its buffers, and the running of a stage on a list of orders.
//!
//! Orders go out a few hundredths of a second's worth at a time, and the host waits for each such
//! dispatch. That keeps a desktop's watchdog quiet, lets a count stop at once, and times each stage.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fmt, io};

use bytemuck::Pod;
use wgpu::BufferUsages;

use super::stage::{Buffer, Sizes, Stage};
use super::times::GpuTimes;
use crate::error::Poll;
use crate::{Error, Result};

/// How long a dispatch should take.
const DISPATCH: Duration = Duration::from_millis(25);

/// A device that is silent for this many seconds has hung. They are waited for one by one, so that
/// time for which the program was suspended does not count.
const PATIENCE: u32 = 60;

/// The work of the first dispatch, which the slowest device does in a moment.
const FIRST_PACE: f64 = 4e6;

/// The most workgroups along one side of a dispatch, on any device.
const MOST_ORDERS: usize = 65_535;

/// A task for a stage.
pub(super) struct Order<T> {
    /// What the shader is told.
    pub task: T,
    /// What the first word of its report must come to.
    pub proof: u32,
    /// About how long it takes, where adding one pair to a table takes 1.
    pub work: f64,
}

pub(super) struct Device {
    name: String,
    is_software: bool,
    pub handle: wgpu::Device,
    queue: wgpu::Queue,
    /// The first thing that went wrong. The device is no use after it.
    fault: Arc<OnceLock<String>>,
    pub sizes: Sizes,
    pipelines: Vec<wgpu::ComputePipeline>,
    /// Whether these pipelines have been held to the CPU.
    pub has_passed_trial: bool,
    buffers: [wgpu::Buffer; Buffer::ALL.len()],
    /// A copy of the report that the host can read.
    returned: wgpu::Buffer,
    /// The bytes of each buffer to clear before the next dispatch.
    to_clear: Vec<(Buffer, u64)>,
    /// The work that fits in a dispatch of each stage.
    paces: [f64; Stage::ALL.len()],
    /// Each dispatch has another, which ends its report. A driver may drop a whole dispatch without a
    /// word, and the last one's report must not pass for its own.
    stamp: u32,
    pub times: GpuTimes,
}

impl Device {
    pub fn open(adapter: &wgpu::Adapter) -> Result<Self> {
        let wgpu::AdapterInfo { name, device_type, .. } = adapter.get_info();
        let wanted = wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            // By default wgpu starts with blocks of 128 and 64 MiB, whatever the budget is.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (handle, queue) = pollster::block_on(adapter.request_device(&wanted))
            .map_err(|error| failure(&name, format_args!("would not start: {error}")))?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        handle.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(describe(&error)))));
        handle.set_device_lost_callback(move |reason, said| drop(on_loss.set(lost(reason, &said))));
        Ok(Self {
            buffers: Buffer::ALL.map(|_| allocate(&handle, 0, STORAGE)),
            returned: allocate(&handle, 0, RETURNED),
            name,
            is_software: device_type == wgpu::DeviceType::Cpu,
            handle,
            queue,
            fault,
            sizes: Sizes::default(),
            pipelines: Vec::new(),
            has_passed_trial: false,
            to_clear: Vec::new(),
            paces: [FIRST_PACE; _],
            stamp: 0,
            times: GpuTimes::default(),
        })
    }

    /// Gets the shaders ready for boards of up to this size.
    pub fn prepare(&mut self, size: u32) -> Result<()> {
        let sizes = self.sizes_for(size)?;
        if self.sizes.width < sizes.width {
            return self.compile(sizes, |stage| stage.source(sizes));
        }
        self.check()
    }

    pub fn sizes_for(&self, size: u32) -> Result<Sizes> {
        let cramped =
            format_args!("has too little workgroup memory for n = {size}; count on the CPU");
        Sizes::new(size, &self.handle.limits(), self.is_software)
            .ok_or_else(|| failure(&self.name, cramped))
    }

    pub fn compile(&mut self, sizes: Sizes, source: impl Fn(Stage) -> String) -> Result<()> {
        let compile = |stage: Stage| {
            let (label, source) =
                (Some(stage.name()), wgpu::ShaderSource::Wgsl(source(stage).into()));
            let module =
                self.handle.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
            self.handle.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label,
                layout: None,
                module: &module,
                entry_point: label,
                compilation_options: wgpu::PipelineCompilationOptions {
                    zero_initialize_workgroup_memory: false,
                    ..Default::default()
                },
                cache: None,
            })
        };
        (self.pipelines, self.sizes) = (Stage::ALL.map(compile).into(), sizes);
        self.has_passed_trial = false;
        self.check()
    }

    /// The most bytes in one buffer.
    pub fn largest_buffer(&self) -> u64 {
        let limits = self.handle.limits();
        limits.max_buffer_size.min(limits.max_storage_buffer_binding_size) / 256 * 256
    }

    /// Makes a buffer hold at least this many bytes. What it held may be lost.
    pub fn reserve(&mut self, buffer: Buffer, bytes: u64) {
        if self.buffers[buffer as usize].size() < bytes {
            let roomy = (bytes + bytes / 4).min(self.largest_buffer()).max(bytes);
            self.buffers[buffer as usize].destroy();
            self.buffers[buffer as usize] = allocate(&self.handle, roomy, STORAGE);
        }
    }

    pub fn write<T: Pod>(&mut self, buffer: Buffer, items: &[T]) {
        self.reserve(buffer, size_of_val(items) as u64);
        self.queue.write_buffer(&self.buffers[buffer as usize], 0, bytemuck::cast_slice(items));
    }

    /// Makes a buffer start with this many words of 0.
    pub fn clear(&mut self, buffer: Buffer, words: u64) {
        self.reserve(buffer, 4 * words);
        self.to_clear.push((buffer, 4 * words));
    }

    /// Carries out the orders, and returns each one's report.
    pub fn run<T: Pod, const WORDS: usize>(
        &mut self,
        stage: Stage,
        mut orders: &[Order<T>],
        poll: Poll,
    ) -> Result<Vec<[u32; WORDS]>> {
        let mut reports = Vec::with_capacity(orders.len());
        while !orders.is_empty() {
            poll()?;
            let (mut len, mut work) = (0, 0.0);
            while len < orders.len().min(MOST_ORDERS) && work < self.paces[stage as usize] {
                (len, work) = (len + 1, work + orders[len].work);
            }
            let (now, started) = (orders.split_off(..len).unwrap_or_default(), Instant::now());
            let words = self.dispatch(stage, now, WORDS)?;
            self.keep_pace(stage, work, started.elapsed());
            let (new, stamp) = (words[..len * WORDS].as_chunks::<WORDS>().0, words[len * WORDS]);
            let is_done = now.iter().zip(new).all(|(order, report)| report[0] == order.proof);
            if stamp != self.stamp || !is_done {
                return Err(self.wrong(format_args!("left part of a {} undone", stage.name())));
            }
            reports.extend(new);
        }
        Ok(reports)
    }

    /// The error for a device that cannot be trusted.
    pub fn wrong(&self, what: impl fmt::Display) -> Error {
        failure(&self.name, format_args!("{what}; try another driver, or count on the CPU"))
    }

    /// Starts slowly again, since another puzzle's orders may take longer for the same work.
    pub fn forget_paces(&mut self) {
        self.paces.fill(FIRST_PACE);
    }

    fn keep_pace(&mut self, stage: Stage, work: f64, took: Duration) {
        self.times.add(stage, took);
        let pace = &mut self.paces[stage as usize];
        if work >= *pace || took > DISPATCH {
            let fitting = work * DISPATCH.div_duration_f64(took);
            *pace = fitting.clamp(FIRST_PACE / 16.0, 2.0 * *pace);
        }
    }

    fn dispatch<T: Pod>(
        &mut self,
        stage: Stage,
        orders: &[Order<T>],
        words: usize,
    ) -> Result<Vec<u32>> {
        let stamp_at = (4 * words * orders.len()) as u64;
        let bytes = stamp_at + 4;
        self.write(Buffer::Orders, &orders.iter().map(|order| order.task).collect::<Vec<_>>());
        self.reserve(Buffer::Report, bytes);
        self.clear(Buffer::Report, stamp_at / 4);
        // Counting down keeps it apart from the small numbers that reports hold.
        self.stamp = self.stamp.wrapping_sub(1);
        let report = &self.buffers[Buffer::Report as usize];
        self.queue.write_buffer(report, stamp_at, bytemuck::bytes_of(&self.stamp));
        if self.returned.size() < bytes {
            self.returned = allocate(&self.handle, report.size(), RETURNED);
        }
        let mut commands = self.handle.create_command_encoder(&Default::default());
        for (buffer, bytes) in self.to_clear.drain(..) {
            commands.clear_buffer(&self.buffers[buffer as usize], 0, Some(bytes));
        }
        let mut pass = commands.begin_compute_pass(&Default::default());
        pass.set_pipeline(&self.pipelines[stage as usize]);
        pass.set_bind_group(0, &self.bindings(stage), &[]);
        // Only the sweep has several workgroups for an order: one for each leaf that it must prove.
        let leaves = orders.iter().map(|order| order.proof).filter(|_| stage == Stage::Sweep);
        pass.dispatch_workgroups(leaves.max().unwrap_or(1), orders.len() as u32, 1);
        drop(pass);
        commands.copy_buffer_to_buffer(report, 0, &self.returned, 0, bytes);
        self.queue.submit([commands.finish()]);
        self.read_report(bytes)
    }

    fn bindings(&self, stage: Stage) -> wgpu::BindGroup {
        let entry = |&buffer: &Buffer| wgpu::BindGroupEntry {
            binding: buffer as u32,
            resource: self.buffers[buffer as usize].as_entire_binding(),
        };
        self.handle.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipelines[stage as usize].get_bind_group_layout(0),
            entries: &stage.buffers().iter().map(entry).collect::<Vec<_>>(),
        })
    }

    fn read_report(&self, bytes: u64) -> Result<Vec<u32>> {
        self.check()?;
        self.returned.map_async(wgpu::MapMode::Read, ..bytes, drop);
        // wgpu's own `poll` panics if the device is lost during the wait.
        let core = self.handle.as_core().expect("only a browser has no core");
        let timeout = Some(Duration::from_secs(1));
        let wait = || core.poll(wgpu::wgt::PollType::Wait { submission_index: None, timeout });
        let waited = (0..PATIENCE).find(|_| wait().is_ok());
        let mapped = waited.and_then(|_| self.returned.get_mapped_range(..bytes).ok());
        let words = mapped.map(|bytes| bytemuck::cast_slice(&bytes).to_vec());
        if words.is_some() {
            self.returned.unmap();
        } else {
            self.fault.get_or_init(|| SILENT.into());
            // Dropping the queue would wait for ever for a device that has hung.
            std::mem::forget(self.queue.clone());
        }
        self.check().map(|()| words.unwrap_or_default())
    }

    fn check(&self) -> Result<()> {
        self.fault.get().map_or(Ok(()), |fault| Err(failure(&self.name, fault)))
    }
}

const STORAGE: BufferUsages =
    BufferUsages::STORAGE.union(BufferUsages::COPY_SRC).union(BufferUsages::COPY_DST);
const RETURNED: BufferUsages = BufferUsages::MAP_READ.union(BufferUsages::COPY_DST);

fn allocate(device: &wgpu::Device, bytes: u64, usage: BufferUsages) -> wgpu::Buffer {
    let size = bytes.max(1024).next_multiple_of(256);
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

const SILENT: &str = "was lost, or stopped answering; start the count again";

/// The driver's own words are what tells a reset from a card that has fallen off its bus.
fn lost(reason: wgpu::DeviceLostReason, said: &str) -> String {
    let why = if said.is_empty() { format!("{reason:?}").to_lowercase() } else { said.into() };
    format!("was lost ({why}); start the count again")
}

fn describe(error: &wgpu::Error) -> String {
    match error {
        wgpu::Error::OutOfMemory { .. } => {
            "has too little free memory; give the count less memory, such as 1G".into()
        }
        other => format!("failed: {other}"),
    }
}

fn failure(name: &str, what: impl fmt::Display) -> Error {
    io::Error::other(format!("the GPU ({name}) {what}")).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Counter, Gpu, Plan, Puzzle, Run};

    #[test]
    fn a_small_budget_takes_little_of_a_device() {
        let gpus = Gpu::choose("llvmpipe").unwrap();
        let counter = Counter::new(Plan::new(&Puzzle::new(12).unwrap()).unwrap());
        let counter = counter.with_memory(48 << 20).with_gpus(&gpus).unwrap();
        assert_eq!(counter.count(&Run::new().with_threads(1).unwrap()).unwrap(), 14_200);
        let report = gpus[0].lend(|it| Ok(it.handle.generate_allocator_report())).unwrap();
        let reserved = report.unwrap().total_reserved_bytes;
        assert!(reserved <= 32 << 20, "{reserved}");
    }

    #[test]
    fn the_words_of_a_lost_device_are_passed_on() {
        assert!(lost(wgpu::DeviceLostReason::Unknown, "a reset").contains("(a reset)"));
        let destroy = |device: &mut Device| {
            device.handle.destroy();
            device.handle.poll(wgpu::PollType::Poll).ok();
            device.check()
        };
        let error = Gpu::choose("llvmpipe").unwrap()[0].lend(destroy).unwrap_err();
        assert!(error.to_string().contains("was lost (destroyed)"), "{error}");
    }
}
