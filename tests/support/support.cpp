#include "tests/support/support.h"

#include <catch2/catch_test_macros.hpp>

#include "runtime/app/files.h"
#include "runtime/core/process.h"

namespace nearmiss::testing {

std::filesystem::path data_path(const std::filesystem::path& relative) {
    const auto data = path_from_environment("NEARMISS_DATA");
    if (!data) SKIP("NEARMISS_DATA is not set");
    return *data / relative;
}

void require_program(const std::string& program) {
    if (run_process({"sh", "-c", "command -v \"$0\"", program}).status != 0)
        SKIP(program << " is not on PATH");
}

PluginHost& shipped_plugins() {
    static PluginHost host;
    return host;
}

Scenario open_as(const std::string& name, const std::string& bytes) {
    const TemporaryFolder folder;
    write_file(folder / name, bytes);
    return open_scenario(shipped_plugins(), folder / name);
}

}  // namespace nearmiss::testing
