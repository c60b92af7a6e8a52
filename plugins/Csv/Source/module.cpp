#include "runtime/plugin/module.h"

#include "plugins/Csv/Source/sketch.h"
#include "plugins/Csv/Source/tracks/fcd_xml.h"
#include "plugins/Csv/Source/tracks/gpx.h"
#include "plugins/Csv/Source/tracks/options.h"
#include "plugins/Csv/Source/tracks/read_tracks.h"
#include "plugins/Csv/Source/write_tracks.h"
#include "runtime/app/read_options.h"
#include "runtime/core/phrase.h"
#include "runtime/io/text_encoding.h"
#include "runtime/io/xml/reading.h"

namespace nearmiss::csv {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_sketch_bytes = std::uintmax_t{16} << 20;

/// These are passed on to the reader of the map.
constexpr std::array map_options{"origin", "projection", "place", "radius", "side", "roads"};

/// The map that the options name, or else the .xodr of the same name beside the tracks, without any traffic.
Scenario road_for(PluginHost& host, const fs::path& tracks, const ReadOptions& options) {
    const bool is_named = options.contains("map");
    fs::path map = is_named ? fs::path(options.at("map")) : fs::path(tracks).replace_extension("xodr");
    if (is_named && !fs::exists(map)) map = tracks.parent_path() / map;
    ReadOptions for_map = options;
    std::erase_if(for_map,
                  [](const auto& option) { return std::ranges::count(map_options, option.first) == 0; });
    if (!for_map.empty() && !is_named)
        throw OptionError({"map"},
                          Error("the option {} is for the file of the option map", for_map.begin()->first));
    Scenario scenario;
    if (map.filename() == "none" || (!is_named && !fs::exists(map))) {
        scenario.account.assumed.push_back(
            is_named ? phrase("There is no road.")
                     : fmt::format(phrase("There is no road, since no {} is beside the tracks."),
                                   map.filename().string()));
        return scenario;
    }
    try {
        Scenario opened = open_scenario(host, map, for_map);
        scenario.road = std::move(opened.road);
        scenario.signals = std::move(opened.signals);
        scenario.account.assumed = std::move(opened.account.assumed);
        scenario.account.not_done = std::move(opened.account.not_done);
    } catch (const OptionError& error) {
        std::vector<std::string> keys = error.keys;
        keys.insert(keys.begin(), "map");
        throw OptionError(keys, error);
    } catch (const Error& error) {
        throw OptionError({"map"}, error);
    }
    scenario.account.assumed.push_back(
        fmt::format(phrase("The road is that of {}."), map.filename().string()));
    return scenario;
}

class TracksFormat : public FileFormatWithOptions {
public:
    explicit TracksFormat(PluginHost& host) : host_(host) {}

    Traits traits() const override { return {.title = phrase("Tracks CSV"), .reads = true, .writes = true}; }
    std::vector<ReadOption> read_options() const override { return tracks_options(); }

    Scenario read_with(const fs::path& file, const ReadOptions& options) const override {
        const std::string text = utf8_of(read_file(file));
        TracksTable table = find_tracks_table(text, options);
        return read_tracks(std::move(table), file, options, road_for(host_, file, options));
    }

    std::vector<OutputFile> write(const Scenario& scenario, const fs::path& file) const override {
        std::vector<OutputFile> files;
        files.push_back({file, write_tracks(scenario)});
        return files;
    }

private:
    PluginHost& host_;
};

class XmlTracksFormat : public FileFormatWithOptions {
public:
    using TableOf = TracksTable (*)(pugi::xml_node root, std::string_view bytes, const ReadOptions& options);

    XmlTracksFormat(PluginHost& host, const char* title, TableOf table_of)
        : host_(host), title_(title), table_of_(table_of) {}

    Traits traits() const override { return {.title = title_, .reads = true}; }
    std::vector<ReadOption> read_options() const override { return tracks_options(); }

    Scenario read_with(const fs::path& file, const ReadOptions& options) const override {
        const std::string bytes = read_file(file);
        return xml::read_document(bytes, [&](xml::Node root) {
            TracksTable table = table_of_(root, bytes, options);
            return read_tracks(std::move(table), file, options, road_for(host_, file, options));
        });
    }

private:
    PluginHost& host_;
    const char* title_;
    TableOf table_of_;
};

class CsvSketchFormat : public SketchFormat {
public:
    Sketch read(const fs::path& file) const override {
        return read_sketch(read_file(file, max_sketch_bytes));
    }
};

}  // namespace
}  // namespace nearmiss::csv

void nearmiss_start_module(nearmiss::ModuleContext& context) {
    context.add<nearmiss::FileFormat, nearmiss::csv::TracksFormat>("csv", context.host);
    context.add<nearmiss::FileFormat, nearmiss::csv::XmlTracksFormat>("fcd.xml", context.host, "SUMO FCD",
                                                                      nearmiss::csv::fcd_table);
    context.add<nearmiss::FileFormat, nearmiss::csv::XmlTracksFormat>("gpx", context.host, "GPX",
                                                                      nearmiss::csv::gpx_table);
    context.add<nearmiss::SketchFormat, nearmiss::csv::CsvSketchFormat>("csv");
}
