#include "models/vision/net/weights.h"

#include "models/common/net/tensors.h"

namespace nearmiss::vision {
namespace {

const PretrainedModel detr{"facebook/detr-resnet-50",
                           "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
                           {"model.safetensors"},
                           "NEARMISS_DETECTOR"};
const PretrainedModel dino{"facebook/dinov2-small",
                           "ed25f3a31f01632728cabb09d1542f84ab7b0056",
                           {"model.safetensors"},
                           "NEARMISS_IMAGE_ENCODER"};

}  // namespace

Weights::Weights(const PretrainedModel& model, torch::Device device, const Progress& progress)
    : name_(model.name), device_(device) {
    for (auto& [name, tensor] :
         read_safetensors(pretrained_folder(model, progress) / "model.safetensors").tensors)
        tensors_[name] = to_tensor(std::exchange(tensor, {})).to(device);
}

const Tensor& Weights::operator[](const std::string& name) const {
    const auto found = tensors_.find(name);
    if (found == tensors_.end())
        throw Error("the files that were given for {} are another model's: they lack {}", name_, name);
    return found->second;
}

Tensor Weights::linear(const std::string& name, const Tensor& x) const {
    return torch::linear(x, (*this)[name + ".weight"], (*this)[name + ".bias"]);
}

Tensor Weights::normalised(const std::string& name, const Tensor& x, double epsilon) const {
    return torch::layer_norm(x, {x.size(-1)}, (*this)[name + ".weight"], (*this)[name + ".bias"], epsilon);
}

Tensor Weights::input_of(const Picture& picture, int width, int height) const {
    const Tensor bytes = torch::empty({picture.height, picture.width, 3}, torch::kUInt8);
    std::copy_n(picture.pixels, bytes.numel(), bytes.data_ptr<std::uint8_t>());
    const Tensor rgb = bytes.to(device_).flip(2).permute({2, 0, 1}).unsqueeze(0).to(torch::kFloat32) / 255;
    const auto channels = [&](const std::vector<float>& values) {
        return torch::tensor(values).to(device_).view({1, 3, 1, 1});
    };
    return (torch::_upsample_bilinear2d_aa(rgb, {height, width}, false) -
            channels({0.485F, 0.456F, 0.406F})) /
           channels({0.229F, 0.224F, 0.225F});
}

Tensor attended(const Tensor& queries, const Tensor& keys, const Tensor& values, int heads) {
    const auto by_head = [&](const Tensor& tokens) {
        return tokens.unflatten(2, {heads, -1}).transpose(1, 2);
    };
    return torch::scaled_dot_product_attention(by_head(queries), by_head(keys), by_head(values))
        .transpose(1, 2)
        .flatten(2);
}

Vision::Vision(Device device, const Progress& progress)
    : detector_(std::make_unique<Weights>(detr, torch_device(device), progress)),
      backbone_(std::make_unique<Weights>(dino, torch_device(device), progress)) {}

Vision::~Vision() = default;

std::map<std::string, std::string> Vision::versions() {
    return {{detr.name, detr.revision.substr(0, 16)}, {dino.name, dino.revision.substr(0, 16)}};
}

}  // namespace nearmiss::vision
