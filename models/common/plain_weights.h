#pragma once

#include "kernels/dense.h"
#include "models/common/safetensors.h"

namespace nearmiss {

/// Reads a module's tensors for the kernels, without LibTorch. Throws an `Error` for one that is missing, has
/// another size, or holds what is not a number.
class PlainWeights {
public:
    /// What is read is kept in `arena`.
    PlainWeights(const TensorFile& file, kernels::Arena& arena, std::string prefix = "")
        : file_(file), arena_(arena), prefix_(std::move(prefix)) {}

    /// The module of that name within this one.
    PlainWeights operator/(const std::string& name) const { return {file_, arena_, prefix_ + name + '.'}; }

    std::span<float> values(const std::string& name, int count) const;
    kernels::Dense dense(const std::string& name, int inputs, int outputs,
                         kernels::Precision precision = kernels::Precision::full) const;

private:
    std::vector<float> floats(const std::string& name, std::int64_t count) const;

    const TensorFile& file_;
    kernels::Arena& arena_;
    std::string prefix_;
};

}  // namespace nearmiss
