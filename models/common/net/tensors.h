#pragma once

#include <string>

#include <torch/torch.h>

#include "models/common/safetensors.h"
#include "runtime/core/device.h"

namespace nearmiss {

/// Throws an `Error` if CUDA is asked for and cannot be had.
torch::Device torch_device(Device device);

torch::Tensor to_tensor(const StoredTensor& stored);
StoredTensor to_stored(const torch::Tensor& tensor);

/// Adds the module's parameters and buffers under `prefix`, the floating-point ones as `dtype`.
void store_module(const torch::nn::Module& module, const std::string& prefix, TensorFile& file,
                  torch::Dtype dtype = torch::kFloat32);

/// Throws an `Error` that names the first tensor that is missing or has another shape.
void load_module(torch::nn::Module& module, const std::string& prefix, const TensorFile& file);

}  // namespace nearmiss
