//! The sets of columns that a quarter is wanted on, and the smaller ones on the way to them.

use crate::plan::members;

#[derive(Debug)]
pub(crate) struct ColumnSets {
    /// The subsets with one member, with two, and so on up to the sets themselves.
    pub levels: Vec<Vec<Option<u16>>>,
}

impl ColumnSets {
    /// The sets must be of one size. `None` keeps a place among them for an empty group.
    pub fn new(sets: Vec<Option<u16>>) -> Self {
        let mut seen =
            vec![false; usize::from(sets.iter().flatten().fold(0, |all, set| all | set)) + 1];
        let size = sets.iter().flatten().next().map_or(0, |set| set.count_ones() as usize);
        let mut levels = vec![sets];
        for larger in 1..size {
            let larger = levels[larger - 1].iter().flatten();
            let smaller = larger.flat_map(|&set| members(set).map(move |it| set ^ 1 << it));
            let new = smaller.filter(|&set| !std::mem::replace(&mut seen[usize::from(set)], true));
            levels.push(new.map(Some).collect());
        }
        levels.reverse();
        Self { levels }
    }
}
