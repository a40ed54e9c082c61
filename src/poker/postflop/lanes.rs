//! A figure for each of the pots that are played at once.

use std::ops::{Add, AddAssign, Div, Mul, Sub};

pub const POTS_AT_ONCE: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub struct Lanes(pub [f32; POTS_AT_ONCE]);

impl Lanes {
    pub const ZERO: Self = Self::all(0.0);
    pub const ONE: Self = Self::all(1.0);

    #[inline(always)]
    pub const fn all(figure: f32) -> Self {
        Self([figure; _])
    }

    #[inline(always)]
    pub fn zip(mut self, other: Self, f: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..POTS_AT_ONCE {
            self.0[lane] = f(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn at_least(self, least: f32) -> Self {
        self.zip(Self::all(least), |figure, least| {
            if figure > least { figure } else { least }
        })
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )+};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
