#pragma once

#include <optional>
#include <string>

#include "runtime/metrics/result.h"

namespace nearmiss::search {

/// The way in which a rollout fails.
struct Failure {
    struct Contact {
        enum class Side { front, rear, left, right };

        Side side{};                ///< Of `actor`.
        double angle = 0;           ///< Between the two headings.
        double speed = 0;           ///< Of one against the other.
        bool is_in_a_frame = true;  ///< Otherwise a corner is clipped between two frames.
    };

    Clause criterion;
    std::string measured;
    std::string actor;
    std::string other;  ///< The road user or the scenery that it failed against, if any.
    std::optional<int> frame;
    std::optional<Contact> contact;
};

/// Of the scenario's last rollout: its contact, or else the criterion that fails first. Nothing if none
/// fails.
std::optional<Failure> failure_of(const Scenario& scenario, const TestResult& result);

/// Whether the same criterion fails against the same road user, and a contact is alike in its place, angle
/// and speed.
bool is_alike(const Failure& original, const Failure& other);

}  // namespace nearmiss::search
