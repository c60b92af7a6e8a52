#include "models/common/weights.h"

#include <numeric>

namespace nearmiss {

std::filesystem::path weights_file(const std::filesystem::path& folder, std::string_view name) {
    return folder / fmt::format("{}.safetensors", name);
}

const std::string& stated(const TensorFile& file, const std::string& key) {
    const auto found = file.metadata.find(key);
    if (found == file.metadata.end())
        throw Error("the weights are for another model: they do not state their {}", key);
    return found->second;
}

void require_made_from(const TensorFile& file, std::string_view name, const std::string& base,
                       const std::string& hash) {
    if (stated(file, base) != hash) {
        throw Error("was made for version {} of {}, which is now {}; run `nearmiss train {}`",
                    stated(file, base), base, hash, name);
    }
}

Json write_trained(TensorFile file, const std::filesystem::path& path, const Job& job) {
    file.metadata["recipe"] = job.recipe.dump();
    file.metadata["seed"] = std::to_string(job.seed);
    write_safetensors(file, path);
    std::int64_t values = 0;
    for (const auto& [name, tensor] : file.tensors)
        values += std::reduce(tensor.shape.begin(), tensor.shape.end(), std::int64_t{1}, std::multiplies{});
    return {{"weights", path.string()}, {"parameters", values}};
}

int count_in(const Json& recipe, const char* key) {
    const Json& count = recipe.at(key);
    if (!count.is_number_integer() || count < 1 || count > 1'000'000'000)
        throw Error("the recipe's \"{}\" has to be a whole number from 1 to a billion, not {}", key,
                    count.dump());
    return count;
}

}  // namespace nearmiss
