//! Makes a board of pairs, whose size and base the text may leave open.

use crate::notation::read::item::Context;
use crate::notation::read::numbers::{EMPTY, Numbers};
use crate::{Base, Placement, Result};

/// The values of a dictionary that has each row once. They may count from another base than its keys.
pub fn as_list(pairs: &Numbers, context: &Context) -> Result<Option<Numbers>> {
    let entries = pairs.values.as_chunks::<2>().0;
    let size = entries.len();
    let base = usize::from(entries.iter().all(|it| it[0] > 0));
    let mut values = vec![EMPTY; size];
    for &[key, value] in entries {
        match values.get_mut(key as usize - base) {
            Some(slot @ &mut EMPTY) if value as usize <= size => *slot = value,
            _ => return Ok(None),
        }
    }
    let is_whole = context.size().map_or(size >= 4, |stated| stated as usize == size);
    let mut list = Numbers::new(pairs.at);
    values.into_iter().try_for_each(|value| list.push(value, pairs.at))?;
    Ok(is_whole.then_some(list))
}

/// `above` is a number that stood alone above the pairs, and `usual` the base of the lists so far.
pub fn placement(
    pairs: &Numbers,
    above: Option<u32>,
    usual: Option<Base>,
    context: &mut Context,
) -> Result<Placement> {
    let (count, reach) = (pairs.values.len() / 2, pairs.reach());
    let is_whole = count == reach && count != 2;
    let above = above.filter(|&it| it as usize >= reach);
    let known = context.size().or(above).or(is_whole.then_some(count as u32));
    let size = known.unwrap_or(Context::USUAL_SIZE);
    let own = match () {
        () if pairs.zero.is_some() => Some(Base::Zero),
        () => (pairs.top() == size).then_some(Base::One),
    };
    let base = context.options.base.or(own).or(usual);
    let is_stated = context.options.base.is_some();
    pairs.fit(size, base.unwrap_or(Base::Zero), || match known {
        _ if is_stated && reach <= size as usize => {
            format!("pairs were to count from {}", base.map_or(0, |it| it as u32))
        }
        None => format!("{count} pairs make no whole board{}", context.size_advice()),
        Some(_) => "pairs count from 0 or from 1".to_owned(),
    })?;
    if known.is_none() || is_whole && context.size().is_none() && size < 4 {
        let message = format!("took the pairs as queens on a board of size {size}");
        context.notices.once(pairs.at, message + &context.size_advice());
    }
    if base.is_none() {
        let message = format!("took the pairs as 0-based, since they hold neither 0 nor {size}");
        context.notices.once(pairs.at, message + &context.base_advice());
    }
    Placement::from_squares(size, pairs.squares(base.unwrap_or(Base::Zero), context.options.by))
}
