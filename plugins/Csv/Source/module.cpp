#include "runtime/plugin/module.h"

#include "plugins/Csv/Source/read_tracks.h"
#include "plugins/Csv/Source/sketch.h"
#include "plugins/Csv/Source/write_tracks.h"
#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/file_format.h"
#include "runtime/plugin/host.h"

namespace nearmiss::csv {
namespace {

constexpr std::uintmax_t max_sketch_bytes = std::uintmax_t{16} << 20;
constexpr std::uintmax_t max_tracks_bytes = std::uintmax_t{256} << 20;

class TracksFormat : public FileFormat {
public:
    explicit TracksFormat(PluginHost& host) : host_(host) {}

    Traits traits() const override { return {.title = phrase("Tracks CSV"), .reads = true, .writes = true}; }

    Scenario read(const std::filesystem::path& file) const override {
        const auto map = std::filesystem::path(file).replace_extension("xodr");
        const bool has_map = std::filesystem::exists(map);
        Scenario scenario =
            has_map ? naming_file(map, [&] { return host_.get<FileFormat>("xodr").read(map); }) : Scenario();
        read_tracks(read_file(file, max_tracks_bytes), scenario);
        scenario.account.assumed.push_back(
            has_map ? fmt::format(phrase("The road is that of {}."), map.filename().string())
                    : fmt::format(phrase("There is no road, since no {} is beside the tracks."),
                                  map.filename().string()));
        return scenario;
    }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        return {{file, write_tracks(scenario)}};
    }

private:
    PluginHost& host_;
};

class CsvSketchFormat : public SketchFormat {
public:
    Sketch read(const std::filesystem::path& file) const override {
        return read_sketch(read_file(file, max_sketch_bytes));
    }
};

}  // namespace
}  // namespace nearmiss::csv

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::csv::TracksFormat>("csv", context.host);
    context.add<nearmiss::SketchFormat, nearmiss::csv::CsvSketchFormat>("csv");
}
