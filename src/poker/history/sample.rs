//! A made-up hand history, for benchmarks and tests.

/// Returns a complete hand of typical length in PokerStars' format, with the given hand number.
pub fn sample(number: u64) -> String {
    format!(
        "PokerStars Hand #{number}: Hold'em No Limit ($0.25/$0.50 USD) - 2026/03/01 20:15:00 ET
Table 'Sample' 6-max Seat #4 is the button
Seat 1: Lojack ($50 in chips)
Seat 2: Hijack ($61.35 in chips)
Seat 3: Hero ($52.10 in chips)
Seat 4: Button ($48.75 in chips)
Seat 5: Small ($50 in chips)
Seat 6: Big ($33.40 in chips)
Small: posts small blind $0.25
Big: posts big blind $0.50
*** HOLE CARDS ***
Dealt to Hero [Ah Qd]
Lojack: folds
Hijack: folds
Hero: raises $0.75 to $1.25
Button: raises $3 to $4.25
Small: folds
Big: folds
Hero: calls $3
*** FLOP *** [Qs 7h 2c]
Hero: checks
Button: bets $3
Hero: calls $3
*** TURN *** [Qs 7h 2c] [9d]
Hero: checks
Button: checks
*** RIVER *** [Qs 7h 2c 9d] [3s]
Hero: bets $9
Button: folds
Uncalled bet ($9) returned to Hero
Hero collected $14.50 from pot
*** SUMMARY ***
Total pot $15.25 | Rake $0.75
Board [Qs 7h 2c 9d 3s]
Seat 1: Lojack folded before Flop (didn't bet)
Seat 2: Hijack folded before Flop (didn't bet)
Seat 3: Hero collected ($14.50)
Seat 4: Button (button) folded on the River
Seat 5: Small (small blind) folded before Flop
Seat 6: Big (big blind) folded before Flop


"
    )
}
