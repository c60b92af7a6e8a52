#include "models/common/net/tensors.h"

#include <cstring>

#include "runtime/core/device_choice.h"
#include "runtime/core/error.h"

namespace nearmiss {
namespace {

const std::map<std::string, torch::Dtype> dtypes{
    {"F32", torch::kFloat32}, {"F16", torch::kFloat16}, {"BF16", torch::kBFloat16}, {"I64", torch::kInt64},
    {"I32", torch::kInt32},   {"I16", torch::kInt16},   {"I8", torch::kInt8},       {"U8", torch::kUInt8}};

std::vector<std::pair<std::string, torch::Tensor>> state_of(const torch::nn::Module& module) {
    auto state = module.named_parameters().pairs();
    for (const auto& buffer : module.named_buffers()) state.push_back(buffer.pair());
    return state;
}

}  // namespace

torch::Device torch_device(Device device) {
    if (backend_for(device) == kernels::Backend::cpu) return torch::kCPU;
    if (!torch::cuda::is_available())
        throw Error("this LibTorch cannot use the GPU; build with a CUDA LibTorch, or give --device cpu");
    return torch::kCUDA;
}

torch::Tensor to_tensor(const StoredTensor& stored) {
    torch::Tensor tensor = torch::empty(stored.shape, dtypes.at(stored.dtype));
    std::memcpy(tensor.data_ptr(), stored.bytes.data(), stored.bytes.size());
    return tensor;
}

StoredTensor to_stored(const torch::Tensor& tensor) {
    const torch::Tensor plain = tensor.detach().cpu().contiguous();
    for (const auto& [name, dtype] : dtypes) {
        if (dtype != plain.scalar_type()) continue;
        return {name, plain.sizes().vec(), {static_cast<const char*>(plain.data_ptr()), plain.nbytes()}};
    }
    throw Error("tensors of the type {} cannot be stored", c10::toString(plain.scalar_type()));
}

void store_module(const torch::nn::Module& module, const std::string& prefix, TensorFile& file,
                  torch::Dtype dtype) {
    for (const auto& [name, tensor] : state_of(module)) {
        file.tensors[prefix + name] = to_stored(tensor.is_floating_point() ? tensor.to(dtype) : tensor);
    }
}

void load_module(torch::nn::Module& module, const std::string& prefix, const TensorFile& file) {
    const torch::NoGradGuard no_gradients;
    for (const auto& [name, tensor] : state_of(module)) {
        const auto stored = file.tensors.find(prefix + name);
        if (stored == file.tensors.end() || stored->second.shape != tensor.sizes()) {
            throw Error("the weights are for another model: the tensor {} is missing or has another shape",
                        prefix + name);
        }
        tensor.copy_(to_tensor(stored->second));
    }
}

}  // namespace nearmiss
