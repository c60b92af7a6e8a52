#pragma once

#include <torch/torch.h>

#include "models/common/pretrained.h"
#include "models/vision/vision.h"

namespace nearmiss::vision {

using torch::Tensor;

/// A pretrained model's tensors by name, and the layers that are made of them.
class Weights {
public:
    Weights(const PretrainedModel& model, torch::Device device, const Progress& progress);

    /// Throws an `Error` that names the model if it has no such tensor.
    const Tensor& operator[](const std::string& name) const;
    bool has(const std::string& name) const { return tensors_.contains(name); }

    Tensor linear(const std::string& name, const Tensor& x) const;
    Tensor normalised(const std::string& name, const Tensor& x, double epsilon) const;

    /// [1, 3, height, width], with ImageNet's mean and deviation taken out.
    Tensor input_of(const Picture& picture, int width, int height) const;

private:
    std::string name_;
    torch::Device device_;
    std::map<std::string, Tensor> tensors_;
};

/// Multi-head attention over [1, tokens, width].
Tensor attended(const Tensor& queries, const Tensor& keys, const Tensor& values, int heads);

}  // namespace nearmiss::vision
