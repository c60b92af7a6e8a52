#include <catch2/catch_all.hpp>

#include "models/common/safetensors.h"
#include "models/traffic/traffic_model.h"
#include "runtime/core/files.h"
#include "runtime/core/locations.h"

using namespace nearmiss;
using namespace nearmiss::traffic;

TEST_CASE("Unusable traffic weights are refused with the file and the cause") {
    constexpr std::string_view backbone_file = "smart.safetensors";
    constexpr std::string_view adapter_file = "smart-sketch.safetensors";
    const TemporaryFolder folder;
    const auto load = [&] { return load_policy(folder.path(), BackboneKind::smart, {Modality::sketch}); };
    const auto names = [](std::string_view file, std::string_view cause) {
        return Catch::Matchers::Matches(fmt::format(".*{}: .*{}.*", file, cause));
    };
    CHECK_THROWS_WITH(load(), names(backbone_file, "missing"));

    std::string bytes = read_file(weights_folder() / backbone_file);
    write_file(folder / backbone_file, bytes);
    CHECK_THROWS_WITH(load(), names(adapter_file, "missing"));
    std::filesystem::copy(weights_folder() / adapter_file, folder / adapter_file);
    CHECK(load().models.size() == 2);

    TensorFile retrained = read_safetensors(folder / backbone_file);
    retrained.tensors.at("head.bias").bytes[0] ^= 1;
    write_safetensors(retrained, folder / backbone_file);
    CHECK_THROWS_WITH(load(), names(adapter_file, "run `nearmiss train smart-sketch`"));

    write_file(folder / backbone_file, bytes.substr(0, bytes.size() / 2));
    CHECK_THROWS_WITH(load(), names(backbone_file, "cut off"));
    bytes.back() ^= 1;
    write_file(folder / backbone_file, bytes);
    CHECK_THROWS_WITH(load(), names(backbone_file, "damaged"));
    write_file(folder / backbone_file, read_file(folder / adapter_file));
    CHECK_THROWS_WITH(load(), names(backbone_file, "another model"));
}
