use proptest::prelude::*;

use super::{Random, Task, Visitor};
use crate::plan::{Cut, Route};
use crate::{Counter, Plan, Puzzle, Run, oracle};

fn plain_values(plan: &Plan) -> Vec<u128> {
    let of_task = |task: &Task| task.value(&mut Visitor::new(&|| Ok(()))).unwrap();
    let value = |unit| {
        Task::all(&plan.work(unit).unwrap(), plan.symmetric_share(unit)).iter().map(of_task).sum()
    };
    (0..plan.units()).map(value).collect()
}

#[test]
fn every_unit_of_an_empty_board_has_the_value_that_the_join_or_fans_give() {
    for puzzle in (0..=15).map(|size| Puzzle::new(size).unwrap()) {
        let routes = [Route::Join, Route::Fans];
        for (route, unique) in routes.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let plan = Plan::by_route(&puzzle, unique, Some(route)).unwrap();
            let counter = Counter::new(plan.clone());
            let joined = (0..plan.units()).map(|unit| counter.unit(unit, &Run::new()).unwrap());
            assert_eq!(plain_values(&plan), joined.collect::<Vec<_>>(), "{puzzle:?}");
        }
    }
}

#[test]
fn random_descents_estimate_the_placements_visited() {
    for route in [Cut::Join, Cut::Search { depth: 2 }] {
        let plan = Plan::by_cut(&Puzzle::new(12).unwrap(), false, route).unwrap();
        let work = plan.work(1).unwrap();
        let (task, mut visitor) = (&Task::all(&work, None)[0], Visitor::new(&|| Ok(())));
        task.value(&mut visitor).unwrap();
        let ratio = task.estimated_nodes(2000, &mut Random::new(0)) / visitor.nodes as f64;
        assert!((0.8..1.25).contains(&ratio), "{route:?}: {ratio}");
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn the_units_of_every_route_add_up_to_the_oracle(
        puzzle in oracle::puzzles(10),
        depth in 0..4_u32,
    ) {
        prop_assume!(puzzle.size() >= 2);
        for route in [Cut::Join, Cut::Fans, Cut::Search { depth }] {
            let values = plain_values(&Plan::by_cut(&puzzle, false, route).unwrap());
            prop_assert_eq!(values.iter().sum::<u128>(), oracle::solutions(&puzzle).len() as u128);
        }
    }
}
