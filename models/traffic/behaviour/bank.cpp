#include "models/traffic/behaviour/bank.h"

#include <cstring>
#include <numeric>

#include "models/common/weights.h"

namespace nearmiss::traffic {
namespace {

/// The part of an entry that is stored as one row of floats.
struct Facts {
    Latent latent;
    float type, speed, way, pace, is_rare;
};
constexpr std::int64_t facts_width = sizeof(Facts) / sizeof(float);

template <NamedEnum Enum>
Enum enum_at(float value) {
    if (!(value >= 0 && value < names_of(Enum{}).size())) throw Error("is not a behaviour bank");
    return static_cast<Enum>(static_cast<int>(value));
}

}  // namespace

std::vector<std::int8_t> context_of(std::span<const float> features) {
    // Features are normalised, so nearly all lie within four units.
    constexpr float steps_per_unit = 30;
    std::vector<std::int8_t> context;
    for (const float value : features)
        context.push_back(
            static_cast<std::int8_t>(std::clamp(std::lround(steps_per_unit * value), -127L, 127L)));
    return context;
}

double similarity(std::span<const std::int8_t> a, std::span<const std::int8_t> b) {
    const auto product = [](auto x, auto y) {
        return static_cast<double>(std::inner_product(x.begin(), x.end(), y.begin(), 0));
    };
    return a.size() == b.size() ? product(a, b) / std::sqrt(product(a, a) * product(b, b) + 1) : 0;
}

std::vector<BankEntry> read_bank(const std::filesystem::path& weights,
                                 const std::map<std::string, std::string>& made_from) {
    const std::filesystem::path path = weights_file(weights, bank_name);
    TensorFile file = read_weights(path);
    return naming_file(path, [&] {
        for (const auto& [base, hash] : made_from) require_made_from(file, bank_name, base, hash);
        const std::string& contexts = file.tensors["contexts"].bytes;
        const std::string& bytes = file.tensors["facts"].bytes;
        std::vector<Facts> rows(bytes.size() / sizeof(Facts));
        if (rows.empty()) throw Error("is not a behaviour bank");
        std::memcpy(rows.data(), bytes.data(), rows.size() * sizeof(Facts));
        const auto width = std::ssize(contexts) / std::ssize(rows);
        std::vector<BankEntry> entries;
        for (const Facts& row : rows) {
            const auto context = contexts.begin() + std::ssize(entries) * width;
            entries.push_back({{context, context + width},
                               row.latent,
                               enum_at<ActorType>(row.type),
                               row.speed,
                               {enum_at<Way>(row.way), enum_at<Pace>(row.pace)},
                               row.is_rare > 0});
        }
        return entries;
    });
}

Json write_bank(std::span<const BankEntry> entries, const std::map<std::string, std::string>& made_from,
                const Job& job) {
    StoredTensor contexts{"I8", {std::ssize(entries), std::ssize(entries.front().context)}};
    StoredTensor facts{"F32", {std::ssize(entries), facts_width}};
    const auto number = [](auto value) { return static_cast<float>(static_cast<int>(value)); };
    for (const BankEntry& entry : entries) {
        contexts.bytes.append(entry.context.begin(), entry.context.end());
        const Facts row{entry.latent,           number(entry.type),      static_cast<float>(entry.speed),
                        number(entry.step.way), number(entry.step.pace), number(entry.is_rare)};
        facts.bytes.append(reinterpret_cast<const char*>(&row), sizeof row);
    }
    return write_trained({{{"contexts", contexts}, {"facts", facts}}, made_from},
                         weights_file(job.weights, bank_name), job);
}

}  // namespace nearmiss::traffic
