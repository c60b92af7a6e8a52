#include "plugins/OpenScenario/Source/read/notes.h"

#include <ranges>

#include <fmt/ranges.h>

#include "runtime/core/phrase.h"

namespace nearmiss::openscenario {
namespace {

constexpr std::size_t most_faults_spelt_out = 20;

}  // namespace

void Notes::left_out(const Element& element, const Error& cause) {
    element.mark_all_read();
    // A cause begins with its place.
    const std::string text = cause.what();
    const std::size_t colon = std::min(text.find(": "), text.size());
    const auto [known, is_new] =
        fault_by_cause_.try_emplace(element.name + text.substr(colon), faults_.size());
    if (is_new) {
        faults_.push_back({element.name, text});
    } else if (faults_[known->second].cause != text) {
        faults_[known->second].other_places.add(text.substr(0, colon));
    }
}

std::string Notes::first_faults() const {
    constexpr std::size_t few = 3;
    return fmt::format(
        "{}", fmt::join(faults_ | std::views::take(few) | std::views::transform(&Fault::cause), "; "));
}

std::string Notes::fault_beyond(const Notes& other) const {
    for (const auto& [cause, index] : fault_by_cause_) {
        if (!other.fault_by_cause_.contains(cause)) return faults_[index].cause;
    }
    return {};
}

void Notes::add_all_to(Account& account) const {
    Listing further;
    for (const Fault& fault : faults_ | std::views::drop(most_faults_spelt_out))
        further.add(fault.cause.substr(0, fault.cause.find(": ")));
    for (const Fault& fault : faults_ | std::views::take(most_faults_spelt_out)) {
        account.not_done.push_back(
            fault.other_places.empty()
                ? fmt::format(phrase("<{}> is left out: {}."), fault.element, fault.cause)
                : fmt::format(phrase("<{}> is left out: {}. The same holds at {}."), fault.element,
                              fault.cause, fault.other_places.text()));
    }
    if (!further.empty())
        account.not_done.push_back(
            fmt::format(phrase("More elements are left out for faults at {}."), further.text()));
    add_to(account);
}

}  // namespace nearmiss::openscenario
