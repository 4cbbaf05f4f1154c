//! Plain backtracking with bit masks: the baseline that `scripts/bench` times Ferz against.

fn count(board: u32, columns: u32, rising: u32, falling: u32) -> u64 {
    if columns == board {
        return 1;
    }
    let (mut safe, mut total) = (board & !(columns | rising | falling), 0);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        total += count(board, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    total
}

fn main() {
    let size = std::env::args().nth(1).and_then(|size| size.parse::<u32>().ok());
    let Some(size) = size.filter(|&size| size < 32) else {
        eprintln!("usage: backtrack N, for N below 32");
        std::process::exit(2);
    };
    println!("{}", count((1 << size) - 1, 0, 0, 0));
}
