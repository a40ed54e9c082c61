//! The chance of each order in which three hands can finish.

/// A figure that is linear in a hand's chances: a constant, and then slopes for its beating the first rival, the
/// second, and both.
pub type Linear = [f32; 4];

/// How a player's two rivals stand against each other.
#[derive(Debug, Clone, Copy)]
pub struct Rivalry {
    pub first_beats_second: f32,
    /// For each rival, how much more often they beat both others than the product of their chances against each.
    pub beyond_product: [f32; 2],
}

impl Rivalry {
    /// With one rival, a second stands in who always comes last.
    pub const NONE: Self = Self {
        first_beats_second: 1.0,
        beyond_product: [0.0; 2],
    };

    /// The chance that the player comes first, second or third, with the first rival above the second and below.
    ///
    /// Each rival's chance of coming first settles all six. The two estimates are averaged.
    pub fn orders(self) -> [[Linear; 2]; 3] {
        let (above, [first, second]) = (self.first_beats_second, self.beyond_product);
        let (below, lead) = (1.0 - above, first - second);
        let best = [-lead, above, -below, 1.0].map(|term| term / 2.0);
        let worst = [2.0 * above + lead, -above, -1.0 - above, 1.0].map(|term| term / 2.0);
        let rest =
            |whole: Linear, part: Linear| std::array::from_fn(|term| whole[term] - part[term]);
        [
            [best, rest([0.0, 0.0, 0.0, 1.0], best)],
            [[0.0, 0.0, 1.0, -1.0], [0.0, 1.0, 0.0, -1.0]],
            [worst, rest([1.0, -1.0, -1.0, 1.0], worst)],
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn the_six_orders_follow_from_who_beats_whom_and_who_comes_first() {
        // The player is P and the rivals are A and B: PAB, PBA, APB, BPA, ABP, BAP.
        let truth @ [pab, pba, apb, bpa, abp, bap] = [0.1, 0.25, 0.05, 0.2, 0.12, 0.28];
        let (beats_first, beats_second, above) =
            (pab + pba + bpa, pab + pba + apb, pab + apb + abp);
        let beyond_product = [
            apb + abp - (1.0 - beats_first) * above,
            bpa + bap - (1.0 - beats_second) * (1.0 - above),
        ];
        let orders = Rivalry {
            first_beats_second: above,
            beyond_product,
        }
        .orders();
        for ([constant, first, second, both], truth) in orders.into_iter().flatten().zip(truth) {
            let chance =
                constant + first * beats_first + second * beats_second + both * (pab + pba);
            assert_near(chance.into(), truth.into(), 1e-6);
        }
    }
}
