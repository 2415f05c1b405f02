use std::ops::RangeInclusive;

/// A 64-bit linear congruential generator with Knuth's MMIX constants. The field is the seed.
pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        let choices = (range.end() - range.start()) as u64 + 1;
        // The low bits have short periods, so scale the high half.
        range.start() + (((self.0 >> 32) * choices) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }
}
