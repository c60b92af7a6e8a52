#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "runtime/core/device.h"
#include "runtime/core/json.h"
#include "runtime/core/progress.h"
#include "runtime/core/random.h"

namespace nearmiss {

/// What `nearmiss train|eval|bench NAME` hands to the command that is registered as "train NAME" and so on.
struct Job {
    Json recipe = Json::object();               ///< resources/recipes/VERB-NAME.json with `--set` applied.
    std::optional<std::filesystem::path> data;  ///< The data sets: `--data` or NEARMISS_DATA.
    std::filesystem::path work;                 ///< Holds the corpus, checkpoints and pictures.
    std::filesystem::path weights;              ///< Where weights are read, and where training writes them.
    std::uint64_t seed = default_seed;
    Device device = Device::automatic;

    const std::filesystem::path& required_data() const {
        if (!data) throw Error("this needs the data sets: give --data FOLDER or set NEARMISS_DATA");
        return *data;
    }
};

class Command {
public:
    static constexpr std::string_view point = "command";

    virtual ~Command() = default;

    /// Returns its figures as an object. They are printed as JSON or as text, where an array of objects is a
    /// table.
    virtual Json run(const Job& job, const Progress& progress) = 0;
};

}  // namespace nearmiss
