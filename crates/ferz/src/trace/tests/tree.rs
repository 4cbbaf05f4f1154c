use super::empty;
use crate::{By, Method, SearchTree, Trace};

fn grown(trace: Trace) -> SearchTree {
    let mut tree = SearchTree::new(&trace).unwrap();
    trace.for_each(|event| tree.follow(&event));
    tree
}

/// The nodes that a DOT graph draws, and the placements and solutions that it accounts for.
fn read(dot: &str) -> (usize, u64, u64) {
    let drawn = dot.matches(" -> ").count();
    let sum = |noun: &str| -> u64 {
        let numbers =
            dot.split("\\n").filter_map(|part| part.split_once(noun)?.0.parse::<u64>().ok());
        numbers.sum()
    };
    (
        drawn,
        drawn as u64 + sum(" more"),
        sum(" solution") + dot.matches("\\nsolution").count() as u64,
    )
}

#[test]
fn a_small_tree_is_whole() {
    let tree = grown(empty(4, By::Columns).with_all(false));
    let dot = tree.dot();
    let edges: Vec<_> = dot.lines().filter(|it| it.contains("->")).map(str::trim).collect();
    assert_eq!(
        edges,
        ["0 -> 1", "1 -> 2", "1 -> 3", "3 -> 4", "0 -> 5", "5 -> 6", "6 -> 7", "7 -> 8"]
    );
    assert!(
        dot.contains("2 [label=\"b2\\ndead end\"") && dot.contains("8 [label=\"d2\\nsolution\"")
    );
    assert_eq!(tree.picture().svg().matches("class=\"node\"").count(), 9);
}

#[test]
fn folding_loses_no_placement_and_no_solution_at_any_step() {
    for &method in &Method::ALL[..3] {
        let mut trace = empty(9, By::Columns).with_method(method);
        let (mut tree, mut step) = (SearchTree::new(&trace).unwrap(), 0);
        while let Some(event) = trace.next() {
            tree.follow(&event);
            step += 1;
            if step % 97 == 0 {
                let (tally, (drawn, placements, solutions)) = (trace.tally(), read(&tree.dot()));
                assert_eq!((placements, solutions), (tally.placements, tally.solutions));
                assert!(drawn <= SearchTree::MAX_NODES);
                assert!(placements > SearchTree::MAX_NODES as u64 || drawn as u64 == placements);
            }
        }
        assert_eq!(read(&tree.dot()).2, 352);
    }
}

#[test]
fn a_folded_tree_keeps_the_way_to_the_first_solution() {
    let dot = grown(empty(16, By::Columns).with_all(false)).dot();
    assert!(dot.contains(" more") && dot.contains("\\nsolution"));
}

/// ImageMagick drops an outline that has one move straight after another.
#[test]
fn the_pictures_of_a_search_never_move_twice_in_a_row() {
    let mut svgs = vec![
        grown(empty(6, By::Columns)).picture().svg(),
        grown(empty(8, By::Columns)).picture().svg(),
    ];
    for &method in Method::ALL {
        let mut trace = empty(8, By::Columns).with_method(method);
        let event = trace.nth(1);
        svgs.push(trace.scene(event.as_ref()).drawing().svg());
    }
    let svgs = svgs.concat();
    let outlines: Vec<_> =
        svgs.split(" d=\"").skip(1).filter_map(|it| it.split('"').next()).collect();
    assert!(outlines.len() > 100);
    for outline in outlines {
        let commands = outline.replace(|it: char| !it.is_alphabetic(), "");
        assert!(!commands.to_lowercase().contains("mm"), "{outline}");
    }
}

#[test]
fn a_local_search_and_a_large_board_have_no_tree() {
    assert!(SearchTree::new(&empty(8, By::Rows).with_method(Method::HillClimbing)).is_err());
    assert!(SearchTree::new(&empty(101, By::Rows)).is_err());
}
