//! Linear algebra over bits, where adding is exclusive or.

pub type Bits = u128;

/// Vectors that are independent within some of their bits. The other bits are carried along, so
/// they can record what a vector is the sum of.
pub struct Basis {
    /// Each vector with its pivot: a bit that it has, and that no later vector has.
    vectors: Vec<(Bits, Bits)>,
}

impl Basis {
    /// Gaussian elimination within `mask`. Also gives what is left of each vector that was not needed.
    pub fn of(vectors: impl IntoIterator<Item = Bits>, mask: Bits) -> (Self, Vec<Bits>) {
        let (mut basis, mut spare) = (Self { vectors: Vec::new() }, Vec::new());
        for vector in vectors {
            let rest = basis.reduce(vector);
            match rest & mask {
                0 => spare.push(rest),
                bits => basis.vectors.push((rest, 1 << bits.trailing_zeros())),
            }
        }
        (basis, spare)
    }

    pub fn vectors(&self) -> Vec<Bits> {
        self.vectors.iter().map(|&(vector, _)| vector).collect()
    }

    /// Adds vectors to `bits` until it has no pivot. If it is in their span, that clears the whole mask.
    pub fn reduce(&self, bits: Bits) -> Bits {
        self.vectors
            .iter()
            .fold(bits, |bits, (vector, pivot)| if bits & pivot == 0 { bits } else { bits ^ vector })
    }

    /// Which of the vectors add up to `bits`, which is in their span.
    pub fn coordinates(&self, mut bits: Bits) -> usize {
        let mut used = 0;
        for (index, (vector, pivot)) in self.vectors.iter().enumerate() {
            if bits & pivot != 0 {
                bits ^= vector;
                used |= 1 << index;
            }
        }
        used
    }
}

/// The sum of the vectors whose bits are set in `chosen`.
pub fn sum(vectors: &[Bits], chosen: usize) -> Bits {
    vectors
        .iter()
        .enumerate()
        .filter(|(index, _)| chosen >> index & 1 == 1)
        .fold(0, |sum, (_, vector)| sum ^ vector)
}

/// The Walsh–Hadamard transform: entry `i` becomes the sum of all entries `j`, negated where `i & j` has
/// an odd number of bits.
pub fn transform(values: &mut [i16]) {
    for half in (0..values.len().ilog2()).map(|bit| 1 << bit) {
        for block in values.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (low, high) in low.iter_mut().zip(high) {
                (*low, *high) = (*low + *high, *low - *high);
            }
        }
    }
}
