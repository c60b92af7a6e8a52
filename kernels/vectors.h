#pragma once

#include <string_view>
#include <type_traits>

// Vector instructions that are chosen as the program runs.

namespace nearmiss::kernels {

enum class Vectors { sse2, avx2, avx512 };

/// The best that the processor has, or what NEARMISS_VECTORS limits it to.
Vectors best_vectors();
std::string_view name_of(Vectors vectors);
bool has_bfloat16();

template <int Count>
using Lanes = std::integral_constant<int, Count>;

template <class Work>
[[gnu::target("avx512f,avx512vl,avx512dq,avx512bw,fma"), gnu::flatten]] void with_avx512(const Work& work) {
    work(Lanes<16>());
}

template <class Work>
[[gnu::target("avx2,fma"), gnu::flatten]] void with_avx2(const Work& work) {
    work(Lanes<8>());
}

/// Compiles `work`, and all that it inlines, for each set, and calls one with its floats to a vector. The
/// file needs the options that `nearmiss_vectorise` gives.
template <class Work>
void with_vectors(const Work& work) {
    const Vectors vectors = best_vectors();
    if (vectors == Vectors::avx512) return with_avx512(work);
    if (vectors == Vectors::avx2) return with_avx2(work);
    work(Lanes<4>());
}

}  // namespace nearmiss::kernels
