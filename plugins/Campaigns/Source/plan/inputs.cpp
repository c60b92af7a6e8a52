#include "plugins/Campaigns/Source/plan/inputs.h"

#include <fmt/ranges.h>

#include "runtime/core/files.h"
#include "runtime/evidence/campaign_results.h"
#include "runtime/evidence/sha256.h"
#include "runtime/extension/file_format.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss::campaigns {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t id_digits = 12, most_id_letters = 40;

/// Results may lie among the scenarios, and their saved cases are not to be run as new ones.
bool is_saved_case(const fs::path& file) {
    const std::string name = file.filename().string(), id = name.substr(0, name.find('.'));
    return file.parent_path().filename() == fs::path(case_file_of(id)).parent_path() &&
           id.size() > id_digits && id.find_last_not_of("0123456789abcdef") == id.size() - id_digits - 1;
}

/// A map, or a table of results, is no scenario that anybody misses.
bool might_be_scenario(const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension != "xodr" && extension != "osm" && extension != "html" &&
           file.filename() != "table.csv" && file.filename() != "boundary.csv" &&
           file.filename() != "junit.xml";
}

class Finder {
public:
    Finder(PluginHost& host, const Progress& progress)
        : host_(host),
          progress_(progress),
          formats_(host.names<FileFormat>()),
          distribution_formats_(host.names<DistributionFormat>()) {}

    void add_input(const fs::path& input) {
        std::error_code missing;
        if (fs::is_directory(input, missing)) return add_folder(input, input);
        add_file(input, input.filename(), true);
    }

    void add_shipped_suite(const fs::path& file) {
        if (is_new(file)) add_suite(file, "", {"--suite", suite_name_of(file)});
    }

    Inputs inputs;

private:
    bool is_new(const fs::path& path) {
        std::error_code unreadable;
        const fs::path real = fs::canonical(path, unreadable);
        return seen_.insert(stable_hash((unreadable ? path : real).string())).second;
    }

    void add_error(const fs::path& path, const fs::path& name, const std::string& error) {
        Source source{.name = name.string(), .file = path, .error = error, .input_words = {path.string()}};
        add_hashes({&path, 1}, source.listed_in);
        inputs.sources.push_back(std::move(source));
    }

    void add_folder(const fs::path& folder, const fs::path& root) {
        if (!is_new(folder)) return;
        std::error_code unreadable;
        std::vector<std::string> names;
        for (const fs::path& entry : fs::directory_iterator(folder, unreadable))
            names.push_back(entry.filename().string());
        if (unreadable)
            add_error(folder, folder == root ? folder : folder.lexically_relative(root),
                      fmt::format("{}: cannot be read: {}", folder.string(), unreadable.message()));
        std::ranges::sort(names);
        for (const std::string& name : names) {
            const fs::path entry = folder / name;
            if (name.starts_with('.') || (folder != root && is_saved_case(entry))) continue;
            if (fs::is_directory(entry, unreadable))
                add_folder(entry, root);
            else
                add_file(entry, entry.lexically_relative(root), false);
        }
    }

    /// `is_named` by the user, and not found in a folder.
    void add_file(const fs::path& file, const fs::path& name, bool is_named) {
        progress_.report("Looking for scenarios", 0);
        const std::string extension = extension_of(file);
        // OpenSCENARIO is named, so that its files are errors while its plugin is off.
        if (!is_named && extension != scenario_extension && extension != "xosc" && !is_suite_file(file)) {
            if (std::ranges::count(formats_, extension) > 0 && might_be_scenario(file))
                ++inputs.passed_over[extension];
            return;
        }
        if (!is_new(file)) return;
        if (is_suite_file(file)) {
            const std::string error =
                failure_in([&] { add_suite(file, name.parent_path(), {file.string()}); });
            if (!error.empty()) add_error(file, name, error);
            return;
        }
        Source source{.name = name.string(), .file = file, .input_words = {file.string()}};
        if (look_into(source) || is_named) inputs.sources.push_back(std::move(source));
    }

    void add_suite(const fs::path& file, const fs::path& folder, const std::vector<std::string>& words) {
        Suite suite = read_suite(file);
        for (Source& source : std::exchange(suite.sources, {})) {
            source.name = (folder / source.name).string();
            source.input_words = words;
            look_into(source);
            inputs.sources.push_back(std::move(source));
        }
        inputs.suites.push_back(std::move(suite));
    }

    /// Gives a distribution its axes. Returns false for a file that holds no scenario.
    bool look_into(Source& source) const {
        const std::string extension = extension_of(source.file);
        if (std::ranges::count(distribution_formats_, extension) == 0) return true;
        DistributionFormat::Contents contents;
        source.error = failure_in([&] {
            contents = naming_file(source.file, [&] {
                return host_.get<DistributionFormat>(extension).contents_of(source.file);
            });
        });
        const auto* distribution = std::get_if<Distribution>(&contents);
        if (distribution || !source.error.empty()) add_hashes({&source.file, 1}, source.listed_in);
        if (!source.error.empty()) source.give_up(source.error);
        if (distribution) {
            source.open_variant = distribution->open;
            for (auto place = source.axes.begin();
                 const std::vector<story::Values>& axis : distribution->axes)
                place = source.axes.emplace(place, CaseAxis::Origin::distribution, axis) + 1;
        }
        return !std::holds_alternative<DistributionFormat::NoScenario>(contents);
    }

    PluginHost& host_;
    const Progress& progress_;
    std::vector<std::string> formats_;
    std::vector<std::string> distribution_formats_;
    std::set<std::uint64_t> seen_;  ///< The hashes of paths.
};

/// A name is the path within its input, so that results compare when a folder has moved. Only those that two
/// inputs share get the whole path.
void make_names_unique(std::vector<Source>& sources) {
    std::map<std::uint64_t, int> uses;
    for (const Source& source : sources) ++uses[stable_hash(source.name)];
    for (Source& source : sources) {
        if (uses[stable_hash(source.name)] == 1 || source.input_words.size() > 1) continue;
        const fs::path given = fs::path(source.input_words.front()).lexically_normal();
        source.name =
            (source.name_in_input.empty() ? given : "." / given.parent_path() / source.name_in_input)
                .string();
    }
}

}  // namespace

Inputs inputs_of(PluginHost& host, const CampaignOrder& order, const Progress& progress) {
    const std::vector<fs::path>& given = order.common.inputs;
    if (given.empty() && order.suites.empty()) throw Error("give a folder, a scenario or a suite to test");
    const auto is_there = [](const fs::path& path) {
        std::error_code unreadable;
        return fs::exists(path, unreadable);
    };
    if (order.suites.empty() && std::ranges::none_of(given, is_there))
        throw Error("{}: there is no such file or folder", given.front().string());
    Finder finder(host, progress);
    for (const std::string& name : order.suites) {
        for (const fs::path& file : shipped_suites_named(name)) finder.add_shipped_suite(file);
    }
    for (const fs::path& input : given) finder.add_input(input);
    if (finder.inputs.sources.empty())
        throw Error("{}: holds no .nearmiss, .xosc or {} file; name files of other formats one by one",
                    given.front().string(), suite_ending);
    make_names_unique(finder.inputs.sources);
    return std::move(finder.inputs);
}

std::string case_id_of(const std::string& case_name, const std::string& source_name) {
    std::string id;
    for (const unsigned char letter :
         fs::path(source_name).stem().string().substr(0, most_id_letters) + ' ') {
        if (letter < 0x80 && std::isalnum(letter))
            id += static_cast<char>(letter);
        else if (!id.empty() && id.back() != '-')
            id += '-';
    }
    return (id.empty() ? "case-" : id) + sha256(case_name).substr(0, id_digits);
}

}  // namespace nearmiss::campaigns
