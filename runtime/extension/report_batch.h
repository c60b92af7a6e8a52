#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runtime/core/progress.h"
#include "runtime/extension/reader_endpoint.h"
#include "runtime/extension/simulate_options.h"

namespace nearmiss {

/// Many reports, each of which is to become a scenario.
struct ReportOrder {
    std::filesystem::path input;  ///< A folder of text files, or a JSON Lines file.
    std::filesystem::path folder;
    SimulateOptions rollout;
    std::optional<ReaderEndpoint> reader;
};

struct ReportRow {
    std::string report;               ///< Its file, or its id.
    std::filesystem::path file;       ///< Its scenario. Empty if it has none.
    std::string parties;              ///< "ego: car, straight; pickup1: pickup, oncoming, turn left".
    std::vector<std::string> doubts;  ///< Why it needs a look. Empty if it needs none.
};

inline constexpr auto report_table_file = "reports.csv";

/// Registered as `report_batch`.
class ReportBatch {
public:
    static constexpr std::string_view point = "report batch";

    virtual ~ReportBatch() = default;

    /// Writes the scenarios and the table. The rows that need a look come first. A scenario that is there
    /// already is kept, so an order that was cancelled goes on from where it was.
    virtual std::vector<ReportRow> run(const ReportOrder& order, const Progress& progress) = 0;
};

inline constexpr std::string_view report_batch = "reports";

}  // namespace nearmiss
