//! Running sums from which a mean and its standard error are estimated.

/// A mean, and its standard error.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub standard_error: f64,
}

/// Bets are in half units and pay in tenths, so every result is a whole number of twentieths.
const TWENTIETHS_PER_UNIT: f64 = 20.0;

/// Sums over rounds that are taken as independent. They are integers, in twentieths of a unit, so
/// the order of adding cannot matter. The methods return units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct RoundSums {
    pub rounds: u64,
    won: i64,
    squares: u64,
}

impl RoundSums {
    #[inline(always)]
    pub fn add(&mut self, twentieths: i32) {
        self.rounds += 1;
        self.won += i64::from(twentieths);
        self.squares += u64::from(twentieths.unsigned_abs().pow(2));
    }

    pub const fn merge(&mut self, other: Self) {
        self.rounds += other.rounds;
        self.won += other.won;
        self.squares += other.squares;
    }

    pub fn won(&self) -> f64 {
        self.won as f64 / TWENTIETHS_PER_UNIT
    }

    /// The number of rounds, or 1 if there are none, so that it is safe to divide by.
    pub fn divisor(&self) -> f64 {
        self.rounds.max(1) as f64
    }

    fn mean(&self) -> f64 {
        self.won() / self.divisor()
    }

    pub fn mean_square(&self) -> f64 {
        self.squares as f64 / (TWENTIETHS_PER_UNIT * TWENTIETHS_PER_UNIT) / self.divisor()
    }

    fn variance(&self) -> f64 {
        let mean = self.mean();
        (self.mean_square() - mean * mean).max(0.0)
    }

    pub fn standard_deviation(&self) -> f64 {
        self.variance().sqrt()
    }

    pub fn estimate(&self) -> Estimate {
        Estimate {
            mean: self.mean(),
            standard_error: (self.variance() / self.divisor()).sqrt(),
        }
    }
}

/// Sums over whole shoes, for a ratio estimate of some amount per round. Once the luck is taken
/// out, the rounds of one shoe are far from independent, so the error must come from the shoes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ShoeSums {
    amount: f64,
    rounds: f64,
    amount_squared: f64,
    amount_times_rounds: f64,
    rounds_squared: f64,
}

impl ShoeSums {
    /// About the fewest shoes whose scatter gives a usable standard error, chosen by judgement.
    const MIN_EFFECTIVE_SHOES: f64 = 20.0;

    /// Adds one shoe.
    pub fn add(&mut self, amount: f64, rounds: f64) {
        self.merge(Self {
            amount,
            rounds,
            amount_squared: amount * amount,
            amount_times_rounds: amount * rounds,
            rounds_squared: rounds * rounds,
        });
    }

    pub fn merge(&mut self, other: Self) {
        self.amount += other.amount;
        self.rounds += other.rounds;
        self.amount_squared += other.amount_squared;
        self.amount_times_rounds += other.amount_times_rounds;
        self.rounds_squared += other.rounds_squared;
    }

    /// Whether the standard error can be trusted. For shoes of equal length, the square of the sum
    /// of their rounds over the sum of the squares is their number.
    pub fn has_enough_shoes(self) -> bool {
        self.rounds * self.rounds >= Self::MIN_EFFECTIVE_SHOES * self.rounds_squared
    }

    /// The amount per round, or `None` if no round has been added.
    pub fn estimate(self) -> Option<Estimate> {
        if self.rounds == 0.0 {
            return None;
        }

        let mean = self.amount / self.rounds;
        // This is the sum over the shoes of (amount - mean × rounds)², multiplied out.
        let squared_residuals = self.amount_squared - 2.0 * mean * self.amount_times_rounds
            + mean * mean * self.rounds_squared;
        Some(Estimate {
            mean,
            standard_error: squared_residuals.max(0.0).sqrt() / self.rounds,
        })
    }
}
