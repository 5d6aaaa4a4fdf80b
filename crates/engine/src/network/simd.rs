//! The vector operations that the network needs, for each instruction set.
//!
//! This is the project's only `unsafe` code, and nearly all of it rests on two facts. An [`Avx2`] exists
//! only once the processor has been seen to have those instructions. And a vector register holds
//! plain integers, so any bits of the same size are a valid one.

#![allow(unsafe_code)]

/// The numbers in a vector.
pub const WIDTH: usize = 16;
pub type Block = [i16; WIDTH];

/// One instruction set. All arithmetic wraps, so each gives the same result for any input.
pub trait Lanes: Copy {
    /// A [`Block`].
    type Words: Copy;
    /// Half as many numbers, of twice the width.
    type Sums: Copy;
    /// How many blocks of sums a loop can work on before the registers run out.
    const BLOCKS_AT_ONCE: usize;

    fn load(self, block: &Block) -> Self::Words;
    fn widen(self, bytes: &[i8; WIDTH]) -> Self::Words;
    /// The same two numbers over and over.
    fn repeat(self, pair: [i16; 2]) -> Self::Words;
    fn store(self, words: Self::Words) -> Block;
    fn add(self, a: Self::Words, b: Self::Words) -> Self::Words;
    fn subtract(self, a: Self::Words, b: Self::Words) -> Self::Words;
    /// Holds each number between zero and `ceiling`, which is positive.
    fn clamp(self, words: Self::Words, ceiling: i16) -> Self::Words;
    fn no_sums(self) -> Self::Sums;
    /// Adds two neighbouring products to each sum.
    fn multiply_add(self, sums: Self::Sums, a: Self::Words, b: Self::Words) -> Self::Sums;
    /// The sums in order, each shifted right by `bits` and held within an `i16`.
    fn narrow(self, sums: [Self::Sums; 2], bits: u32) -> Self::Words;
    /// All the sums added up.
    fn total(self, sums: Self::Sums) -> i32;
}

/// Work that can be done with any instruction set. Its code must be `#[inline(always)]` all the
/// way down and free of closures, or it is compiled without the instructions.
pub trait Kernel {
    type Output;

    fn run(self, lanes: impl Lanes) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Simd {
    #[cfg(any(test, not(all(target_arch = "wasm32", feature = "simd128"))))]
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
    Simd128,
}

impl Simd {
    /// WebAssembly cannot choose at run time, so there the page chooses between two builds.
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self::Avx2(Avx2(()));
        }
        cfg_select! {
            all(target_arch = "wasm32", feature = "simd128") => Self::Simd128,
            _ => Self::Scalar,
        }
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(any(test, not(all(target_arch = "wasm32", feature = "simd128"))))]
            Self::Scalar => kernel.run(scalar::Scalar),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: an `Avx2` proves that the processor has AVX2.
            Self::Avx2(lanes) => unsafe { avx2::run(kernel, lanes) },
            #[cfg(all(target_arch = "wasm32", feature = "simd128"))]
            Self::Simd128 => simd128::run(kernel),
        }
    }
}

/// Proof that the processor has AVX2.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Avx2, Block, Kernel, Lanes, WIDTH};

    #[target_feature(enable = "avx2")]
    pub fn run<K: Kernel>(kernel: K, lanes: Avx2) -> K::Output {
        kernel.run(lanes)
    }

    // SAFETY: each method has `self` as proof of AVX2, and transmutes only plain integers.
    impl Lanes for Avx2 {
        type Words = __m256i;
        type Sums = __m256i;
        const BLOCKS_AT_ONCE: usize = 4;

        #[inline(always)]
        fn load(self, block: &Block) -> __m256i {
            unsafe { transmute(*block) }
        }

        #[inline(always)]
        fn widen(self, bytes: &[i8; WIDTH]) -> __m256i {
            unsafe { _mm256_cvtepi8_epi16(transmute::<[i8; WIDTH], __m128i>(*bytes)) }
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> __m256i {
            unsafe { _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair)) }
        }

        #[inline(always)]
        fn store(self, words: __m256i) -> Block {
            unsafe { transmute(words) }
        }

        #[inline(always)]
        fn add(self, a: __m256i, b: __m256i) -> __m256i {
            unsafe { _mm256_add_epi16(a, b) }
        }

        #[inline(always)]
        fn subtract(self, a: __m256i, b: __m256i) -> __m256i {
            unsafe { _mm256_sub_epi16(a, b) }
        }

        #[inline(always)]
        fn clamp(self, words: __m256i, ceiling: i16) -> __m256i {
            unsafe {
                let positive = _mm256_max_epi16(words, _mm256_setzero_si256());
                _mm256_min_epi16(positive, _mm256_set1_epi16(ceiling))
            }
        }

        #[inline(always)]
        fn no_sums(self) -> __m256i {
            unsafe { _mm256_setzero_si256() }
        }

        #[inline(always)]
        fn multiply_add(self, sums: __m256i, a: __m256i, b: __m256i) -> __m256i {
            unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
        }

        #[inline(always)]
        fn narrow(self, [low, high]: [__m256i; 2], bits: u32) -> __m256i {
            unsafe {
                let bits = _mm_cvtsi32_si128(bits.cast_signed());
                let packed =
                    _mm256_packs_epi32(_mm256_sra_epi32(low, bits), _mm256_sra_epi32(high, bits));
                // Packing takes from its two vectors by turns.
                _mm256_permute4x64_epi64::<0b11_01_10_00>(packed)
            }
        }

        #[inline(always)]
        fn total(self, sums: __m256i) -> i32 {
            let sums: [i32; WIDTH / 2] = unsafe { transmute(sums) };
            sums.into_iter().fold(0, i32::wrapping_add)
        }
    }
}

#[cfg(all(target_arch = "wasm32", feature = "simd128"))]
mod simd128 {
    use std::{arch::wasm32::*, mem::transmute};

    use super::{Block, Kernel, Lanes, WIDTH};

    #[derive(Clone, Copy)]
    struct Simd128;

    #[target_feature(enable = "simd128")]
    pub fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run(Simd128)
    }

    // SAFETY: each method transmutes only plain integers.
    impl Lanes for Simd128 {
        type Words = [v128; 2];
        type Sums = [v128; 2];
        const BLOCKS_AT_ONCE: usize = 2;

        #[inline(always)]
        fn load(self, block: &Block) -> [v128; 2] {
            unsafe { transmute(*block) }
        }

        #[inline(always)]
        fn widen(self, bytes: &[i8; WIDTH]) -> [v128; 2] {
            let (low, high) = bytes.split_at(WIDTH / 2);
            // SAFETY: each half holds the eight bytes that are read.
            unsafe {
                [
                    i16x8_load_extend_i8x8(low.as_ptr()),
                    i16x8_load_extend_i8x8(high.as_ptr()),
                ]
            }
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> [v128; 2] {
            [i32x4_splat(unsafe { transmute::<[i16; 2], i32>(pair) }); 2]
        }

        #[inline(always)]
        fn store(self, words: [v128; 2]) -> Block {
            unsafe { transmute(words) }
        }

        #[inline(always)]
        fn add(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
            [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
        }

        #[inline(always)]
        fn subtract(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
            [i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])]
        }

        #[inline(always)]
        fn clamp(self, words: [v128; 2], ceiling: i16) -> [v128; 2] {
            let (floor, ceiling) = (i16x8_splat(0), i16x8_splat(ceiling));
            [
                i16x8_min(i16x8_max(words[0], floor), ceiling),
                i16x8_min(i16x8_max(words[1], floor), ceiling),
            ]
        }

        #[inline(always)]
        fn no_sums(self) -> [v128; 2] {
            [i32x4_splat(0); 2]
        }

        #[inline(always)]
        fn multiply_add(self, sums: [v128; 2], a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
            [
                i32x4_add(sums[0], i32x4_dot_i16x8(a[0], b[0])),
                i32x4_add(sums[1], i32x4_dot_i16x8(a[1], b[1])),
            ]
        }

        #[inline(always)]
        fn narrow(self, [[a, b], [c, d]]: [[v128; 2]; 2], bits: u32) -> [v128; 2] {
            [
                i16x8_narrow_i32x4(i32x4_shr(a, bits), i32x4_shr(b, bits)),
                i16x8_narrow_i32x4(i32x4_shr(c, bits), i32x4_shr(d, bits)),
            ]
        }

        #[inline(always)]
        fn total(self, sums: [v128; 2]) -> i32 {
            let four = i32x4_add(sums[0], sums[1]);
            let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
            i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
        }
    }
}

#[cfg(any(test, not(all(target_arch = "wasm32", feature = "simd128"))))]
#[deny(unsafe_code)]
mod scalar {
    use super::{Block, Lanes, WIDTH};

    /// As `array::from_fn`, which a build that favours size does not inline.
    #[inline(always)]
    fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
        let mut values = [T::default(); N];
        for (at, slot) in values.iter_mut().enumerate() {
            *slot = value(at);
        }
        values
    }

    /// Plain Rust: the definition that the others are tested against.
    #[derive(Clone, Copy)]
    pub struct Scalar;

    impl Lanes for Scalar {
        type Words = Block;
        type Sums = [i32; WIDTH / 2];
        const BLOCKS_AT_ONCE: usize = 2;

        #[inline(always)]
        fn load(self, block: &Block) -> Block {
            *block
        }

        #[inline(always)]
        fn widen(self, bytes: &[i8; WIDTH]) -> Block {
            each(|at| bytes[at].into())
        }

        #[inline(always)]
        fn repeat(self, pair: [i16; 2]) -> Block {
            each(|at| pair[at % 2])
        }

        #[inline(always)]
        fn store(self, words: Block) -> Block {
            words
        }

        #[inline(always)]
        fn add(self, a: Block, b: Block) -> Block {
            each(|at| a[at].wrapping_add(b[at]))
        }

        #[inline(always)]
        fn subtract(self, a: Block, b: Block) -> Block {
            each(|at| a[at].wrapping_sub(b[at]))
        }

        #[inline(always)]
        fn clamp(self, words: Block, ceiling: i16) -> Block {
            each(|at| words[at].max(0).min(ceiling))
        }

        #[inline(always)]
        fn no_sums(self) -> Self::Sums {
            [0; _]
        }

        #[inline(always)]
        fn multiply_add(self, sums: Self::Sums, a: Block, b: Block) -> Self::Sums {
            let product = |at: usize| i32::from(a[at]) * i32::from(b[at]);
            each(|at| {
                sums[at]
                    .wrapping_add(product(2 * at))
                    .wrapping_add(product(2 * at + 1))
            })
        }

        #[inline(always)]
        fn narrow(self, sums: [Self::Sums; 2], bits: u32) -> Block {
            each(|at| {
                (sums.as_flattened()[at] >> bits).clamp(i16::MIN.into(), i16::MAX.into()) as i16
            })
        }

        #[inline(always)]
        fn total(self, sums: Self::Sums) -> i32 {
            sums.into_iter().fold(0, i32::wrapping_add)
        }
    }
}
