#include "models/vision/net/weights.h"

namespace nearmiss::vision {
namespace {

constexpr int layers = 12;
constexpr int heads = 6;
constexpr int patch_pixels = 14;
constexpr int trained_side = 37;
constexpr double patch_count = 1100;
constexpr double epsilon = 1e-6;

}  // namespace

Patches Vision::patches_of(const Picture& picture) const {
    const torch::NoGradGuard no_gradients;
    const Weights& weights = *backbone_;
    const int rows = std::max(1, static_cast<int>(std::sqrt(patch_count * picture.height / picture.width)));
    const int columns = static_cast<int>(patch_count / rows);
    const Tensor image = weights.input_of(picture, columns * patch_pixels, rows * patch_pixels);
    const Tensor& positions = weights["embeddings.position_embeddings"];
    const Tensor grid = positions.slice(1, 1).transpose(1, 2).unflatten(2, {trained_side, trained_side});
    const Tensor cells = torch::conv2d(image, weights["embeddings.patch_embeddings.projection.weight"],
                                       weights["embeddings.patch_embeddings.projection.bias"], patch_pixels) +
                         torch::upsample_bicubic2d(grid, {rows, columns}, false);
    Tensor x = torch::cat(
        {weights["embeddings.cls_token"] + positions.narrow(1, 0, 1), cells.flatten(2).transpose(1, 2)}, 1);
    for (int index = 0; index < layers; ++index) {
        const std::string layer = fmt::format("encoder.layer.{}.", index);
        const Tensor input = weights.normalised(layer + "norm1", x, epsilon);
        const auto part = [&](const char* name) {
            return weights.linear(layer + "attention.attention." + name, input);
        };
        x = x + weights[layer + "layer_scale1.lambda1"] *
                    weights.linear(layer + "attention.output.dense",
                                   attended(part("query"), part("key"), part("value"), heads));
        const Tensor hidden =
            torch::gelu(weights.linear(layer + "mlp.fc1", weights.normalised(layer + "norm2", x, epsilon)));
        x = x + weights[layer + "layer_scale2.lambda1"] * weights.linear(layer + "mlp.fc2", hidden);
    }
    x = weights.normalised("layernorm", x, epsilon)[0].slice(0, 1);
    x = (x / x.norm(2, 1, true)).cpu().contiguous();
    return {columns, rows, {x.data_ptr<float>(), x.data_ptr<float>() + x.numel()}};
}

}  // namespace nearmiss::vision
