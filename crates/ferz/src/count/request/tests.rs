use std::fs;
use std::path::Path;
use std::time::Duration;

use super::*;
use crate::Square;

/// From OEIS A000170.
const FOURTEEN: Outcome = Outcome::Exact(365_596);

fn empty(size: u32) -> Puzzle {
    Puzzle::new(size).unwrap()
}

fn keeping(folder: &Path, after: Duration) -> Request {
    Request {
        ledger: Storage::Automatic { folder: Some(folder.into()), after },
        ..Request::default()
    }
}

fn news(run: &Run) -> String {
    let text = |note| if let Note::News(text) = note { text } else { panic!("{note:?}") };
    run.take_notes().into_iter().map(text).collect::<Vec<_>>().join("\n")
}

fn files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

/// A count whose first units were finished before its file was due.
fn under_way(request: &Request, puzzle: &Puzzle, run: &Run) -> Ledger {
    let mut ledger = request.open_ledger(puzzle, false, run).unwrap().unwrap();
    let counter = Counter::new(ledger.records().plan().clone());
    for unit in 0..3 {
        ledger.record(unit, counter.unit(unit, run).unwrap(), Duration::ZERO).unwrap();
    }
    ledger.start_if_due();
    ledger
}

#[test]
fn a_short_count_leaves_no_trace() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let request = keeping(&home.path().join("state"), Duration::from_secs(3600));
    under_way(&request, &empty(14), &run).note_unfinished(&run);
    assert_eq!(request.answer(&empty(14), &run).unwrap().outcome, FOURTEEN);
    assert_eq!((files(home.path()), news(&run)), (0, String::new()));
}

#[test]
fn the_same_question_resumes_and_its_ledger_goes_once_the_total_is_out() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let request = keeping(home.path(), Duration::ZERO);
    under_way(&request, &empty(14), &run).note_unfinished(&run);
    assert!(news(&run).contains("14.ledger holds 3 of "));
    let answer = request.answer(&empty(14), &run).unwrap();
    assert!(news(&run).starts_with("resuming"));
    assert_eq!((&answer.outcome, run.progress().resumed, files(home.path())), (&FOURTEEN, 3, 1));
    answer.delete_ledger();
    assert_eq!(files(home.path()), 0);
}

#[test]
fn each_question_has_a_ledger_of_its_own() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let (request, corner) = (keeping(home.path(), Duration::ZERO), [Square::new(0, 0)]);
    under_way(&Request { unique: true, ..request.clone() }, &empty(14), &run);
    for puzzle in [Ok(empty(14)), empty(14).with_queens(corner), empty(14).with_blocks(corner)] {
        under_way(&request, &puzzle.unwrap(), &run);
    }
    assert_eq!((files(home.path()), news(&run)), (4, String::new()));
}

#[test]
fn a_second_count_of_the_same_puzzle_gets_a_note_and_its_answer() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let request = keeping(home.path(), Duration::ZERO);
    let _first = under_way(&request, &empty(14), &run);
    let second = request.answer(&empty(14), &run).unwrap();
    second.delete_ledger();
    assert!(news(&run).contains("in use by another count"));
    assert_eq!((second.outcome, run.progress().resumed, files(home.path())), (FOURTEEN, 3, 1));
}

#[test]
fn a_second_count_takes_the_file_over_once_the_first_has_ended() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let request = keeping(home.path(), Duration::ZERO);
    let [first, mut second] = [(); 2].map(|()| under_way(&request, &empty(14), &run));
    assert_eq!(second.automatic_file(), None);
    drop(first);
    second.start_if_due();
    assert_eq!(second.automatic_file(), Some(&*home.path().join("14.ledger")));
}

#[test]
fn a_folder_that_cannot_be_made_or_a_spoilt_ledger_costs_only_a_note() {
    let (home, run) = (tempfile::tempdir().unwrap(), Run::new());
    let spoilt = home.path().join("14.ledger");
    fs::write(&spoilt, "no ledger\n").unwrap();
    for folder in [&spoilt.join("state"), home.path()] {
        let request = keeping(folder, Duration::ZERO);
        let mut ledger = under_way(&request, &empty(14), &run);
        assert_eq!(
            request.fill(&Counter::new(Plan::new(&empty(14)).unwrap()), &mut ledger, &run).unwrap(),
            FOURTEEN
        );
        let news = news(&run);
        assert!(news.contains("lost if it is stopped") && news.lines().count() == 1, "{news}");
    }
}

#[test]
fn options_that_clash_are_named() {
    let (plain, shard) = (Request::default, Some(Shard::WHOLE));
    for (request, words) in [
        (Request { squares: true, unique: true, ..plain() }, "unique cannot be used with squares"),
        (Request { seed: Some(1), ..plain() }, "seed needs approximate"),
        (Request { shard, ..keeping(Path::new(""), Duration::MAX) }, "shard needs ledger"),
    ] {
        assert_eq!(request.answer(&empty(8), &Run::new()).unwrap_err().to_string(), words);
    }
}
