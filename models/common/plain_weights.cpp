#include "models/common/plain_weights.h"

#include <algorithm>
#include <cstring>

#include <Eigen/Core>

#include "runtime/core/error.h"

namespace nearmiss {
namespace {

template <class Stored>
std::vector<float> floats_in(const std::string& bytes) {
    std::vector<Stored> stored(bytes.size() / sizeof(Stored));
    std::memcpy(static_cast<void*>(stored.data()), bytes.data(), bytes.size());
    return {stored.begin(), stored.end()};
}

}  // namespace

std::vector<float> PlainWeights::floats(const std::string& name, std::int64_t count) const {
    std::vector<float> all;
    if (const auto found = file_.tensors.find(prefix_ + name); found != file_.tensors.end()) {
        const StoredTensor& tensor = found->second;
        if (tensor.dtype == "F16") all = floats_in<Eigen::half>(tensor.bytes);
        if (tensor.dtype == "F32") all = floats_in<float>(tensor.bytes);
    }
    if (std::ssize(all) != count)
        throw Error("the weights are for another model: the tensor {} is missing or has another shape",
                    prefix_ + name);
    if (!std::ranges::all_of(all, [](float value) { return std::isfinite(value); }))
        throw Error("is damaged: the tensor {} holds what is not a number", prefix_ + name);
    return all;
}

std::span<float> PlainWeights::values(const std::string& name, int count) const {
    return arena_.copy(floats(name, count));
}

kernels::Dense PlainWeights::dense(const std::string& name, int inputs, int outputs,
                                   kernels::Precision precision) const {
    return kernels::pack_dense(floats(name + ".weight", std::int64_t{inputs} * outputs),
                               floats(name + ".bias", outputs), arena_, precision);
}

}  // namespace nearmiss
