#include "runtime/app/files.h"

#include <fstream>

#include <fmt/ranges.h>

#include "runtime/app/read_options.h"
#include "runtime/core/error.h"
#include "runtime/core/phrase.h"
#include "runtime/extension/reviews.h"
#include "runtime/extension/story_format.h"
#include "runtime/metrics/request/request_checks.h"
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

/// SUMO's floating car data has names such as "trace.xml", so it is told from CommonRoad by its root element.
bool is_floating_car_data(const fs::path& file) {
    // SUMO writes its configuration as a comment before the root.
    std::string start(std::size_t{1} << 16, '\0');
    std::error_code unreadable;
    if (fs::is_regular_file(file, unreadable)) std::ifstream(file).read(start.data(), std::ssize(start));
    return start.find("<fcd-export") != start.npos;
}

/// Lanelet2 shares OpenStreetMap's XML and its extension, and has relations of the type "lanelet".
bool has_lanelets(const fs::path& file) {
    constexpr std::size_t chunk_size = std::size_t{1} << 20, overlap = 16;
    std::error_code unreadable;
    if (fs::file_size(file, unreadable) > max_input_bytes) return false;
    std::ifstream stream(file, std::ios::binary);
    for (std::string text, chunk(chunk_size, '\0'); stream;
         text.erase(0, text.size() - std::min(text.size(), overlap))) {
        stream.read(chunk.data(), std::ssize(chunk));
        text.append(chunk, 0, stream.gcount());
        // The zero bytes are those of UTF-16.
        if (text.find('\0') != text.npos) std::erase(text, '\0');
        for (const char* value : {"lanelet\"", "lanelet'", "Lanelet\"", "local_x"}) {
            if (text.find(value) != text.npos) return true;
        }
    }
    return false;
}

/// By the longest extension that a format has, so that "x.net.xml" is no "xml".
const FileFormat& format_of(PluginHost& host, const fs::path& file) {
    const std::vector<std::string> known = host.names<FileFormat>();
    std::string extension = required_extension(file), longer = extension;
    for (fs::path stem = file.stem(); stem.has_extension(); stem = stem.stem()) {
        longer = fmt::format("{}.{}", extension_of(stem), longer);
        if (std::ranges::count(known, longer) > 0) extension = longer;
    }
    return host.get<FileFormat>(extension);
}

void require_profile(const FileFormat::Traits& traits, std::string_view profile) {
    std::vector<std::string> names;
    for (const ExportProfile& each : traits.profiles) names.push_back(each.name);
    if (profile.empty() || std::ranges::count(names, profile) > 0) return;
    if (names.empty()) throw Error("{} has no profiles", traits.title);
    throw Error("{} has no profile \"{}\"; it has {}", traits.title, profile, fmt::join(names, ", "));
}

const FileFormat& format_to_read(PluginHost& host, const fs::path& file) {
    if (extension_of(file) == "xml" && is_floating_car_data(file)) return host.get<FileFormat>("fcd.xml");
    if (extension_of(file) == "osm" && !has_lanelets(file)) return host.get<FileFormat>("pbf");
    const FileFormat& format = format_of(host, file);
    if (!format.traits().reads) throw Error("{} can be written, but not read", format.traits().title);
    return format;
}

/// Older versions checked in the plane whether one actor hides another, so what they stored may be untrue.
void check_hiding_again(Scenario& scenario) {
    if (!scenario.request || scenario.rollouts.empty()) return;
    Rollout& rollout = scenario.rollouts.back();
    std::optional<std::vector<Check>> now;
    for (Check& check : rollout.account.checks) {
        if (!check.met || check.asked != name_of(Deed::hide)) continue;
        if (!now) now = checks_of(*scenario.request, scenario, rollout);
        if (const auto same = std::ranges::find(*now, check.subject, &Check::subject); same != now->end())
            check = *same;
    }
}

Scenario accepted(Scenario scenario, const fs::path& file) {
    if (!is_native(file)) scenario.account.source = file.filename().string();
    validate(scenario);
    check_hiding_again(scenario);
    return scenario;
}

const FileFormat& format_to_write(PluginHost& host, const fs::path& file, std::string_view profile) {
    const auto& format = format_of(host, file);
    if (!format.traits().writes) throw Error("{} can be read, but not written", format.traits().title);
    FileFormat::Traits traits = format.traits();
    if (const auto* kept = dynamic_cast<const StoryFormat*>(&format))
        traits.profiles.push_back(kept->source_profile());
    require_profile(traits, profile);
    return format;
}

/// Null if the format of `file` takes no options.
const FileFormatWithOptions* format_with_options(PluginHost& host, const fs::path& file) {
    return is_native(file) ? nullptr
                           : dynamic_cast<const FileFormatWithOptions*>(&format_to_read(host, file));
}

Scenario read_with_options(PluginHost& host, const fs::path& file, const ReadOptions& options) {
    const FileFormatWithOptions* format = format_with_options(host, file);
    if (!format) throw Error("its format has no options, so \"{}\" does not apply", options.begin()->first);
    std::vector<std::string> known, pairs;
    for (const ReadOption& option : format->read_options()) known.push_back(option.key);
    for (const auto& [key, value] : options) {
        if (std::ranges::count(known, key) == 0)
            throw OptionError(known, Error("{} has no option \"{}\"; it has {}", format->traits().title, key,
                                           fmt::join(known, ", ")));
        pairs.push_back(fmt::format("{}={}", key, value));
    }
    Scenario scenario = format->read_with(file, options);
    scenario.account.assumed.push_back(
        fmt::format(phrase("It was read with the options {}."), fmt::join(pairs, ", ")));
    return scenario;
}

/// A sign-off that cannot be checked does not count.
Scenario with_review(PluginHost& host, Scenario scenario, const fs::path& file) {
    const bool is_signed = !scenario.rollouts.empty() && scenario.rollouts.back().sign_off;
    std::error_code missing;
    if (!is_signed && !fs::exists(review_file_of(file), missing)) return scenario;
    if (!host.names<Reviews>().empty()) {
        host.get<Reviews>(reviews_name).complete(scenario, file);
    } else if (is_signed) {
        scenario.rollouts.back().verdict.reset();
        scenario.rollouts.back().sign_off->lapse = phrase("it cannot be checked without the Review plugin");
    }
    return scenario;
}

Scenario read_scenario(PluginHost& host, const fs::path& file, const ReadOptions& options) {
    if (!options.empty()) return read_with_options(host, file, options);
    return is_native(file) ? read_scenario_file(file) : format_to_read(host, file).read(file);
}

}  // namespace

std::vector<ReadOption> read_options_of(PluginHost& host, const fs::path& file) {
    const auto* format = naming_file(file, [&] { return format_with_options(host, file); });
    return format ? format->read_options() : std::vector<ReadOption>();
}

Scenario open_scenario(PluginHost& host, const fs::path& file, const ReadOptions& options) {
    try {
        return with_review(host, accepted(read_scenario(host, file, options), file), file);
    } catch (const OptionError& error) {
        throw OptionError(error.keys, Error("{}: {}", file.string(), error.what()));
    } catch (...) {
        return naming_file(file, []() -> Scenario { throw; });
    }
}

Scenario open_scenario(PluginHost& host, const fs::path& file) {
    return open_scenario(host, file, {});
}

void open_each_scenario(PluginHost& host, const fs::path& file, const std::function<void(Scenario)>& use,
                        std::vector<std::string>& failures) {
    // What `use` throws, such as a full disk, is not a fault of the file.
    bool is_using = false;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            if (is_using) throw;
            failures.push_back(fmt::format("{}: {}", file.string(), error.what()));
        }
    };
    bool has_any = false;
    const FileFormat::Visitor visit = [&](const std::function<Scenario()>& read) {
        has_any = true;
        attempt([&] {
            Scenario scenario = accepted(read(), file);
            is_using = true;
            use(std::move(scenario));
            is_using = false;
        });
    };
    if (is_native(file)) return visit([&] { return with_review(host, read_scenario_file(file), file); });
    attempt([&] {
        format_to_read(host, file).read_each(file, visit);
        if (!has_any) throw Error("is empty");
    });
}

void require_savable(PluginHost& host, const fs::path& file, std::string_view profile) {
    naming_file(file, [&] {
        if (is_native(file))
            require_profile({.title = "A .nearmiss file"}, profile);
        else
            format_to_write(host, file, profile);
    });
}

std::vector<ExportProfile> profiles_for(PluginHost& host, const Scenario& scenario,
                                        const std::string& extension) {
    const FileFormat& format = host.get<FileFormat>(extension);
    std::vector<ExportProfile> profiles = format.traits().profiles;
    const auto* kept = dynamic_cast<const StoryFormat*>(&format);
    if (kept && scenario.story.source.format == extension)
        profiles.insert(profiles.begin(), kept->source_profile());
    return profiles;
}

std::vector<OutputFile> outputs_of(PluginHost& host, const Scenario& scenario, const fs::path& file,
                                   std::string_view profile) {
    return naming_file(file, [&]() -> std::vector<OutputFile> {
        validate(scenario);
        std::vector<OutputFile> files;
        if (is_native(file)) {
            files.push_back({file, encode_scenario(scenario)});
            return files;
        }
        const FileFormat& format = format_to_write(host, file, profile);
        files = format.write_as(scenario, file, profile);
        const auto is_too_large = [](const OutputFile& output) {
            return output.bytes.size() > max_input_bytes;
        };
        if (format.traits().reads && std::ranges::any_of(files, is_too_large))
            throw Error(
                "would be larger than the {} MB that can be opened again; shorten it or remove actors",
                max_input_bytes >> 20);
        return files;
    });
}

std::vector<ExportFault> faults_in(PluginHost& host, const Scenario& scenario,
                                   std::span<const OutputFile> files, std::string_view profile) {
    const fs::path& file = files.front().path;
    if (is_native(file)) return {};
    return naming_file(file, [&] { return format_of(host, file).faults_in(scenario, files, profile); });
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
