//! The GPUs of this machine, and the user's choice among them.

use std::fmt;
use std::sync::Arc;

use parking_lot::Mutex;
use wgpu::DeviceType;

use super::allotment::{Card, advice};
use super::device::Device;
use super::times::GpuTimes;
use crate::{Error, Result};

/// A GPU that [`Counter::with_gpus`](crate::Counter::with_gpus) can count on. It needs the cargo
/// feature `gpu`.
///
/// It is opened when it is first used, and clones share it, so keep one for many counts. One that has
/// been lost or has run out of memory stays so: choose it again.
///
/// ```no_run
/// use ferz::{Counter, Gpu, Plan, Puzzle, Run};
///
/// let counter = Counter::new(Plan::new(&Puzzle::new(22)?)?).with_gpus(&Gpu::choose("auto")?)?;
/// println!("{}", counter.count(&Run::new())?);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone)]
pub struct Gpu {
    number: usize,
    info: wgpu::AdapterInfo,
    state: Arc<Mutex<(wgpu::Adapter, Option<Device>)>>,
}

impl Gpu {
    /// Every adapter that a Vulkan or Metal driver offers: cards first, and software last. Cards
    /// that `CUDA_VISIBLE_DEVICES` or a Slurm job leaves out are not among them. It is an error if
    /// there is none.
    pub fn all() -> Result<Vec<Self>> {
        Self::find().map(|(all, _)| all)
    }

    /// The same, and what to tell a user for whom no card is among them.
    fn find() -> Result<(Vec<Self>, String)> {
        let mut options = wgpu::InstanceDescriptor::new_without_display_handle();
        options.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(options);
        let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
        let infos: Vec<_> = adapters.iter().map(wgpu::Adapter::get_info).collect();
        let cards: Vec<_> = infos.iter().filter_map(card).collect();
        let variable = |name: &str| std::env::var(name).ok();
        let withheld = |info: &_| card(info)?.withheld(&cards, &variable);
        let why = infos.iter().find_map(withheld).unwrap_or_else(|| advice(&variable).into());
        adapters.retain(|adapter| withheld(&adapter.get_info()).is_none());
        if adapters.is_empty() {
            return Err(Error::invalid(format!("no GPU was found: {why}, or count on the CPU")));
        }
        adapters.sort_by_key(|adapter| {
            let kind = adapter.get_info().device_type;
            (kind == DeviceType::Cpu, kind != DeviceType::DiscreteGpu)
        });
        let gpu = |(number, adapter): (usize, wgpu::Adapter)| Self {
            number,
            info: adapter.get_info(),
            state: Arc::new(Mutex::new((adapter, None))),
        };
        Ok((adapters.into_iter().enumerate().map(gpu).collect(), why))
    }

    /// The adapters that a user asks for: `auto` for the first, `all`, or a list with commas of
    /// their numbers in [`all`](Self::all) and parts of their names. A software adapter, which runs
    /// on the CPU, is taken only from such a list.
    pub fn choose(choice: &str) -> Result<Vec<Self>> {
        let (all, why) = Self::find()?;
        let mut chosen = Vec::new();
        for word in choice.split(',').map(str::trim) {
            let named = all.iter().filter(|gpu| gpu.answers_to(word));
            if named.clone().next().is_none() {
                return Err(missing(word, &all, &why));
            }
            chosen.extend(named.cloned());
        }
        chosen.sort_by_key(|gpu| gpu.number);
        chosen.dedup_by_key(|gpu| gpu.number);
        Ok(chosen)
    }

    fn answers_to(&self, word: &str) -> bool {
        match (word, word.parse::<u8>()) {
            ("auto", _) => self.number == 0 && !self.is_software(),
            ("all", _) => !self.is_software(),
            (_, Ok(number)) => self.number == usize::from(number),
            _ => !word.is_empty() && self.name().to_lowercase().contains(&word.to_lowercase()),
        }
    }

    /// The name that its driver gives it.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// Whether it only plays a GPU on the CPU. That is for tests: the CPU's own join is far quicker.
    pub fn is_software(&self) -> bool {
        self.info.device_type == DeviceType::Cpu
    }

    /// The time that it has spent so far.
    pub fn times(&self) -> GpuTimes {
        let state = self.state.lock();
        state.1.as_ref().map_or_else(GpuTimes::default, |device| device.times)
    }

    /// Waits for the device to be free, and lends it to `task`.
    pub(super) fn lend<T>(&self, task: impl FnOnce(&mut Device) -> Result<T>) -> Result<T> {
        let mut state = self.state.lock();
        let (adapter, device) = &mut *state;
        task(match device {
            Some(device) => device,
            None => device.insert(Device::open(adapter)?),
        })
    }
}

fn card(info: &wgpu::AdapterInfo) -> Option<Card<'_>> {
    let card = Card { maker: info.vendor, address: &info.device_pci_bus_id };
    (info.device_type != DeviceType::Cpu).then_some(card)
}

fn missing(word: &str, all: &[Gpu], why: &str) -> Error {
    let names = all.iter().map(Gpu::to_string).collect::<Vec<_>>().join("; ");
    Error::invalid(match word {
        "auto" | "all" => format!(
            "no GPU was found, only software that is used when it is named ({names}): {why}, \
             or count on the CPU"
        ),
        _ => format!("no GPU answers to {word:?}; choose by number or name from {names}"),
    })
}

/// Its number, name and kind, such as `0: NVIDIA H100 80GB HBM3 (card)`.
impl fmt::Display for Gpu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.info.device_type {
            DeviceType::DiscreteGpu => "card",
            DeviceType::IntegratedGpu => "built in",
            DeviceType::Cpu => "software",
            DeviceType::VirtualGpu | DeviceType::Other => "virtual",
        };
        write!(out, "{}: {} ({kind})", self.number, self.name())
    }
}

impl fmt::Debug for Gpu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Gpu({self})")
    }
}
