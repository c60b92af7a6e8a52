#include "runtime/plugin/module.h"

#include "plugins/Csv/Source/sketch.h"
#include "plugins/Csv/Source/tracks.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/file_format.h"

namespace nearmiss::csv {
namespace {

constexpr std::uintmax_t max_sketch_bytes = std::uintmax_t{16} << 20;

class TracksFormat : public FileFormat {
public:
    Traits traits() const override { return {.title = phrase("Tracks CSV"), .writes = true}; }

    std::vector<OutputFile> write(const Scenario& scenario,
                                  const std::filesystem::path& file) const override {
        return {{file, write_tracks(scenario)}};
    }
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
    context.add<nearmiss::FileFormat, nearmiss::csv::TracksFormat>("csv");
    context.add<nearmiss::SketchFormat, nearmiss::csv::CsvSketchFormat>("csv");
}
