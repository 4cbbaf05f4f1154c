//! Which cards are this job's to use, and why there may be none.
//!
//! Slurm hands out cards through each maker's variable for its own drivers, and Vulkan reads none
//! of them. They number a maker's cards in order of PCI address, among those that a process can open.

/// Each maker's PCI number, and its variable.
const MAKERS: [(u32, &str); 3] = [
    (0x10de, "CUDA_VISIBLE_DEVICES"),
    (0x1002, "ROCR_VISIBLE_DEVICES"),
    (0x8086, "ZE_AFFINITY_MASK"),
];

/// An adapter that is not software. Two drivers may offer the same one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Card<'a> {
    pub maker: u32,
    /// Empty if its driver does not tell.
    pub address: &'a str,
}

pub(super) type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Card<'_> {
    /// Why this one of `all` the cards is not to be used, if so.
    pub fn withheld(self, all: &[Card], variable: Environment) -> Option<String> {
        let name = MAKERS.into_iter().find(|it| it.0 == self.maker)?.1;
        let Some(list) = variable(name) else {
            let none =
                format!("this Slurm job was given no card, since {name} is not set; ask for one");
            return variable("SLURM_JOB_ID").map(|_| none);
        };
        let mut cards: Vec<_> = all.iter().filter(|it| it.maker == self.maker).collect();
        cards.sort();
        cards.dedup_by(|a, b| a == b && !a.address.is_empty());
        let entries = list.split(',').map(str::trim);
        // As in CUDA, the list ends at an entry that names no card, such as -1.
        let mut numbers: Vec<usize> = entries.clone().map_while(|it| it.parse().ok()).collect();
        numbers.retain(|&it| it < cards.len());
        numbers.sort_unstable();
        numbers.dedup();
        let by_uuid = entries.filter(|it| it.starts_with("GPU-")).count();
        let place = cards.iter().position(|&&it| it == self)?;
        let has_order = cards.iter().all(|it| !it.address.is_empty());
        if numbers.len() + by_uuid >= cards.len() || has_order && numbers.contains(&place) {
            None
        } else if by_uuid > 0 || !has_order && !numbers.is_empty() {
            Some(format!("Vulkan cannot tell which cards {name}={list} names; give their numbers"))
        } else {
            Some(format!("{name}={list} leaves out the cards that there are; name one"))
        }
    }
}

/// What to do where no driver offers a card.
pub(super) fn advice(variable: Environment) -> &'static str {
    let capabilities = variable("NVIDIA_DRIVER_CAPABILITIES");
    let is_container = capabilities.is_some() || variable("NVIDIA_VISIBLE_DEVICES").is_some();
    let capabilities = capabilities.unwrap_or_default();
    if is_container && !capabilities.split(',').any(|it| matches!(it.trim(), "graphics" | "all")) {
        "NVIDIA's containers have Vulkan only if NVIDIA_DRIVER_CAPABILITIES includes graphics; \
         start this one with that"
    } else {
        "install the card's Vulkan driver and Vulkan's loader (libvulkan1 on Debian)"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of NVIDIA's cards at these addresses may be used, as x or -.
    fn usable(addresses: &[&str], variables: &str) -> String {
        let variable = |name: &str| {
            let mut all = variables.split(' ').filter_map(|it| it.split_once('='));
            all.find(|it| it.0 == name).map(|it| it.1.to_owned())
        };
        let all: Vec<_> = addresses.iter().map(|address| Card { maker: 0x10de, address }).collect();
        all.iter().map(|it| it.withheld(&all, &variable).map_or('x', |_| '-')).collect()
    }

    #[test]
    fn a_job_has_the_cards_that_it_was_given_in_order_of_address() {
        let node = ["0000:c1:00.0", "0000:01:00.0", "0000:81:00.0", "0000:41:00.0"];
        for (list, expected) in [
            ("0", "-x--"),
            ("3,1", "x--x"),
            ("2,2,2,2", "--x-"),
            ("1,-1,2", "---x"),
            ("7", "----"),
            ("", "----"),
            ("NoDevFiles", "----"),
        ] {
            assert_eq!(usable(&node, &format!("CUDA_VISIBLE_DEVICES={list}")), expected, "{list}");
        }
        assert_eq!([usable(&node, ""), usable(&node, "SLURM_JOB_ID=7")], ["xxxx", "----"]);
    }

    #[test]
    fn a_card_with_two_drivers_has_one_number() {
        assert_eq!(usable(&["01", "01", "41"], "CUDA_VISIBLE_DEVICES=1"), "--x");
    }

    #[test]
    fn cards_that_cannot_be_told_apart_are_used_only_if_all_were_given() {
        assert_eq!(usable(&["", ""], "CUDA_VISIBLE_DEVICES=0"), "--");
        assert_eq!(usable(&["", ""], "CUDA_VISIBLE_DEVICES=1,0"), "xx");
        assert_eq!(usable(&["01", "41"], "CUDA_VISIBLE_DEVICES=GPU-8932f937"), "--");
        assert_eq!(usable(&["41"], "CUDA_VISIBLE_DEVICES=GPU-8932f937"), "x");
        assert_eq!(usable(&["41"], "CUDA_VISIBLE_DEVICES=MIG-8932f937"), "-");
    }
}
