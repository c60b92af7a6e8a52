#include "runtime/evidence/sign_off.h"

#include <chrono>
#include <mutex>

#include <fmt/chrono.h>

#include "runtime/evidence/planner_files.h"
#include "runtime/evidence/sha256.h"
#include "runtime/extension/planner.h"
#include "runtime/scenario/planner_key.h"
#include "runtime/scenario/reviewing.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view home_prefix = "~/";

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    std::error_code missing;
    return home ? fs::weakly_canonical(home, missing) : fs::path();
}

/// A saved file should not give away its maker's login.
std::string stored_path(const fs::path& file) {
    const fs::path home = home_folder();
    const fs::path inside = home.has_relative_path() ? file.lexically_relative(home) : fs::path();
    return inside.empty() || *inside.begin() == ".." ? file.string()
                                                     : std::string(home_prefix) + inside.string();
}

/// Each case of a campaign names the same files, so a large one, such as a network's weights, is read once.
std::string current_sha256(const fs::path& file) {
    constexpr std::uintmax_t most_bytes_read_again = 1 << 20;
    using Version = std::tuple<fs::path, std::uintmax_t, fs::file_time_type>;
    static std::mutex mutex;
    static std::map<Version, std::string> known;
    try {
        const Version version{file, fs::file_size(file), fs::last_write_time(file)};
        if (std::get<1>(version) <= most_bytes_read_again) return sha256_of_file(file);
        const std::scoped_lock lock(mutex);
        if (!known.contains(version)) known[version] = sha256_of_file(file);
        return known[version];
    } catch (const std::runtime_error&) {
        return {};
    }
}

bool is_here(const FileHash& file) {
    std::error_code missing;
    return fs::is_regular_file(path_of(file), missing);
}

/// The name of the first that differs or has gone.
std::string first_changed(const std::vector<FileHash>& files) {
    if (std::ranges::none_of(files, is_here)) return {};
    const auto changed = std::ranges::find_if(files, [](const FileHash& file) {
        return !is_here(file) || current_sha256(path_of(file)) != file.sha256;
    });
    return changed == files.end() ? "" : path_of(*changed).filename().string();
}

/// Where the files lie is left out, so that a campaign may run in another folder each night.
std::string scenario_hash(const Scenario& scenario) {
    Scenario judged = judged_part_of(scenario);
    for (Rollout& rollout : judged.rollouts) {
        rollout.planner = {};
        rollout.sources.clear();
    }
    // A later format that saves the same content leaves the sign-off standing.
    const std::string text = encode_scenario(judged);
    return sha256(std::string_view(text).substr(text.find(',', text.find("\"version\""))));
}

/// A built-in planner has only its name.
std::string planner_hash(const Rollout& rollout) {
    if (!rollout.planner.hash.empty()) return rollout.planner.hash;
    const auto name = rollout.account.models.find(planner_key);
    return name == rollout.account.models.end() ? "" : PlannerIdentity{.name = name->second}.hash();
}

std::string lapse_of(const Scenario& scenario, const SignOff& sign_off) {
    const Rollout& rollout = scenario.rollouts.back();
    if (planner_hash(rollout) != sign_off.planner_hash) return phrase("the planner has changed");
    if (scenario_hash(scenario) != sign_off.scenario_hash) return phrase("the scenario has changed");
    return change_in_files_of(rollout);
}

}  // namespace

std::string time_now() {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
}

FileHash hash_of(const fs::path& file) {
    return {stored_path(fs::weakly_canonical(fs::absolute(file))), current_sha256(file)};
}

fs::path path_of(const FileHash& file) {
    return file.path.starts_with(home_prefix) ? home_folder() / file.path.substr(home_prefix.size())
                                              : fs::path(file.path);
}

PlannerRecord record_of(const PlannerIdentity& planner) {
    if (planner.name != process_planner) return {};
    PlannerRecord record{planner.hash()};
    for (const PlannerIdentity::File& file : planner.files)
        record.files.push_back({stored_path(file.path), file.sha256});
    return record;
}

PlannerRecord record_of_command(const std::string& command) {
    PlannerIdentity planner{.name = std::string(process_planner), .command = command};
    for (const fs::path& file : PlannerFiles(command).paths())
        planner.files.push_back({file, current_sha256(file)});
    return record_of(planner);
}

void sign(Scenario& scenario, Verdict verdict, const std::string& reviewer) {
    if (scenario.rollouts.empty()) throw Error("there is no rollout to give a verdict on");
    Rollout& rollout = scenario.rollouts.back();
    rollout.sign_off = {reviewer, time_now(), scenario_hash(scenario), planner_hash(rollout), verdict};
    rollout.verdict = verdict;
}

std::string change_in_files_of(const Rollout& rollout) {
    if (const std::string name = first_changed(rollout.planner.files); !name.empty())
        return fmt::format(phrase("the planner's file {} has changed since it drove"), name);
    if (const std::string name = first_changed(rollout.sources); !name.empty())
        return fmt::format(phrase("{} has changed since it was tested"), name);
    return {};
}

bool is_planner_elsewhere(const PlannerRecord& planner) {
    return !planner.hash.empty() && std::ranges::none_of(planner.files, is_here);
}

void check_sign_off(Scenario& scenario) {
    if (scenario.rollouts.empty() || !scenario.rollouts.back().sign_off) return;
    Rollout& rollout = scenario.rollouts.back();
    SignOff& sign_off = *rollout.sign_off;
    sign_off.lapse = lapse_of(scenario, sign_off);
    rollout.verdict = sign_off.lapse.empty() ? std::optional(sign_off.verdict) : std::nullopt;
}

}  // namespace nearmiss
