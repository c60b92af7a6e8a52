#pragma once

// Marks a function that is compiled for both the CPU and CUDA, so that the two share their arithmetic. It may
// not allocate, throw, recurse, use std::ranges, or take a namespace's constant by reference.
// Coordinates are doubles, because maps may lie millions of metres from the origin.
#ifdef __CUDACC__
#define NEARMISS_PORTABLE __host__ __device__
#else
#define NEARMISS_PORTABLE
#endif

// Code in a portable function that no work on a GPU reaches.
#ifdef __CUDA_ARCH__
#define NEARMISS_ON_HOST(...)
#else
#define NEARMISS_ON_HOST(...) __VA_ARGS__
#endif

// Before a loop: it may add to these in any order, and so with vectors.
#if defined(NEARMISS_VECTORISED) && !defined(__CUDACC__)
#define NEARMISS_PRAGMA(text) _Pragma(#text)
#define NEARMISS_SUMS(...) NEARMISS_PRAGMA(omp simd reduction(+ : __VA_ARGS__))
#else
#define NEARMISS_SUMS(...)
#endif

namespace nearmiss {

// Unlike those of the standard library, these take their arguments by value.

template <class Number>
NEARMISS_PORTABLE constexpr Number smaller(Number a, Number b) {
    return b < a ? b : a;
}

template <class Number>
NEARMISS_PORTABLE constexpr Number larger(Number a, Number b) {
    return a < b ? b : a;
}

template <class Number>
NEARMISS_PORTABLE constexpr Number clamped(Number value, Number least, Number most) {
    return smaller(larger(value, least), most);
}

template <class Number>
NEARMISS_PORTABLE constexpr Number squared(Number value) {
    return value * value;
}

}  // namespace nearmiss
