#include "kernels/vectors.h"

#include <array>
#include <cstdlib>

namespace nearmiss::kernels {

std::string_view name_of(Vectors vectors) {
    return std::to_array<std::string_view>({"sse2", "avx2", "avx512"})[static_cast<int>(vectors)];
}

Vectors best_vectors() {
    static const Vectors best = [] {
        const char* given = std::getenv("NEARMISS_VECTORS");
        const std::string_view limit = given ? given : "";
        if (limit == name_of(Vectors::sse2) || !__builtin_cpu_supports("x86-64-v3")) return Vectors::sse2;
        return limit == name_of(Vectors::avx2) || !__builtin_cpu_supports("x86-64-v4") ? Vectors::avx2
                                                                                       : Vectors::avx512;
    }();
    return best;
}

bool has_bfloat16() {
    return best_vectors() == Vectors::avx512 && __builtin_cpu_supports("avx512bf16");
}

}  // namespace nearmiss::kernels
