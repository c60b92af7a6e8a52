#include "runtime/app/files.h"

#include "runtime/core/error.h"
#include "runtime/extension/file_format.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

bool is_native(const fs::path& file) {
    return extension_of(file) == scenario_extension;
}

std::string required_extension(const fs::path& file) {
    std::string extension = extension_of(file);
    if (extension.empty())
        throw Error("has no extension, such as .{}, to tell its format by", scenario_extension);
    return extension;
}

Scenario import_scenario(PluginHost& host, const fs::path& file) {
    const auto& format = host.get<FileFormat>(required_extension(file));
    if (!format.traits().reads) throw Error("{} can be written, but not read", format.traits().title);
    Scenario scenario = format.read(file);
    scenario.account.source = file.filename().string();
    return scenario;
}

const FileFormat& format_to_write(PluginHost& host, const fs::path& file) {
    const auto& format = host.get<FileFormat>(required_extension(file));
    if (!format.traits().writes) throw Error("{} can be read, but not written", format.traits().title);
    return format;
}

}  // namespace

Scenario open_scenario(PluginHost& host, const fs::path& file) {
    return naming_file(file, [&] {
        Scenario scenario = is_native(file) ? decode_scenario(read_file(file)) : import_scenario(host, file);
        validate(scenario);
        return scenario;
    });
}

void require_savable(PluginHost& host, const fs::path& file) {
    if (!is_native(file)) naming_file(file, [&] { format_to_write(host, file); });
}

std::vector<OutputFile> outputs_of(PluginHost& host, const Scenario& scenario, const fs::path& file) {
    return naming_file(file, [&]() -> std::vector<OutputFile> {
        validate(scenario);
        if (is_native(file)) return {{file, encode_scenario(scenario)}};
        return format_to_write(host, file).write(scenario, file);
    });
}

std::vector<fs::path> save_scenario(PluginHost& host, const Scenario& scenario, const fs::path& file) {
    const std::vector<OutputFile> files = outputs_of(host, scenario, file);
    write_files(files);
    std::vector<fs::path> written;
    for (const OutputFile& output : files) written.push_back(output.path);
    return written;
}

Sketch open_sketch(PluginHost& host, const fs::path& file) {
    return naming_file(file, [&] {
        Sketch sketch = host.get<SketchFormat>(required_extension(file)).read(file);
        validate(sketch);
        return sketch;
    });
}

}  // namespace nearmiss
