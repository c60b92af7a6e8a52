#include "runtime/evidence/review_file.h"

#include "runtime/core/files.h"
#include "runtime/evidence/campaign_results.h"
#include "runtime/scenario/file/review_json.h"
#include "runtime/scenario/scenario_file.h"

namespace nearmiss {
namespace {

namespace fs = std::filesystem;

constexpr auto version_key = "nearmiss_review";
constexpr int version = 1;
constexpr std::uintmax_t most_bytes = 16 << 20;

/// The cases lie in a folder of their own, inside the results' folder.
bool is_case_of_campaign(const fs::path& file) {
    return is_campaign(fs::absolute(file).parent_path().parent_path());
}

/// A lapse is found anew at each opening, so it is no change to a review.
Review as_given(Review review) {
    if (!review.sign_off) return review;
    review.sign_off->lapse.clear();
    review.verdict = review.sign_off->verdict;
    return review;
}

void write_review_file(const fs::path& file, const Review& review) {
    Json json{{version_key, version}, {"notes", review.notes}};
    put(json, "sign_off", review.sign_off);
    write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace

bool keeps_review_beside(const fs::path& file) {
    return extension_of(file) != scenario_extension || fs::exists(review_file_of(file)) ||
           is_case_of_campaign(file);
}

Review read_review_file(const fs::path& file) {
    return naming_file(file, [&] {
        const Json json = parse_json(read_file(file, most_bytes));
        if (!json.contains(version_key)) throw Error("is not a review that Nearmiss wrote");
        if (json[version_key] != version) throw Error("was written by a newer Nearmiss; update this one");
        Review review;
        take(json, "notes", review.notes);
        take(json, "sign_off", review.sign_off);
        return review;
    });
}

void store_review(const fs::path& file, const Review& read, const Review& changed) {
    const Review before = as_given(read), after = as_given(changed);
    if (before == after) return;
    if (keeps_review_beside(file)) {
        const fs::path beside = review_file_of(file);
        return write_review_file(
            beside, fs::exists(beside) ? merged(read_review_file(beside), before, after) : after);
    }
    write_file(file, naming_file(file, [&] {
                   Scenario stored = read_scenario_file(file);
                   set_review(stored, merged(review_of(stored), before, after));
                   return encode_scenario(stored);
               }));
}

void carry_reviews(const fs::path& from, const fs::path& to) {
    std::error_code missing;
    if (fs::equivalent(from, to, missing)) return;
    const fs::path extension = review_file_of("case").extension();
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from, missing)) {
        if (entry.path().extension() != extension || !entry.is_regular_file()) continue;
        const fs::path target = to / entry.path().lexically_relative(from);
        if (!fs::exists(target)) {
            write_file(target, naming_file(entry, [&] { return read_file(entry, most_bytes); }));
            continue;
        }
        // A verdict that was taken back since must not return.
        if (fs::last_write_time(target) > entry.last_write_time()) continue;
        Review earlier = read_review_file(entry);
        const Review own = read_review_file(target);
        if (own.sign_off && earlier.sign_off && own.sign_off->time >= earlier.sign_off->time)
            earlier.sign_off.reset();
        if (const Review both = merged(own, {}, earlier); both != own) write_review_file(target, both);
    }
}

}  // namespace nearmiss
