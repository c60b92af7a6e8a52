#include "models/vision/detections.h"

#include <algorithm>

namespace nearmiss::vision {
namespace {

constexpr double least_sureness = 0.9;

double area_of(const Detection& box) {
    return box.width() * box.height();
}

double shared_area(const Detection& a, const Detection& b) {
    return std::max(0.0, std::min(a.high.x, b.high.x) - std::max(a.low.x, b.low.x)) *
           std::max(0.0, std::min(a.high.y, b.high.y) - std::max(a.low.y, b.low.y));
}

bool is_vehicle(Thing thing) {
    return thing == Thing::car || thing == Thing::truck || thing == Thing::bus;
}

bool rides(const Detection& person, const Detection& ride) {
    return person.thing == Thing::person &&
           shared_area(person, ride) > 0.25 * std::min(area_of(person), area_of(ride)) &&
           person.low.y < ride.low.y && person.high.y < ride.high.y + 0.1 * person.height() &&
           person.height() > 0.8 * ride.height() &&
           std::abs(person.low.x + person.high.x - ride.low.x - ride.high.x) < 0.8 * ride.width();
}

}  // namespace

std::vector<Detection> road_users_in(const std::vector<Detection>& detections, int width, int height) {
    std::vector<Detection> users;
    for (const Detection& each : detections) {
        const bool is_bonnet = each.width() > 0.8 * width && each.high.y > 0.95 * height;
        const auto doubles = [&](const Detection& surer) {
            const bool alike =
                surer.thing == each.thing || (is_vehicle(surer.thing) && is_vehicle(each.thing));
            return alike && shared_area(each, surer) > 0.65 * std::max(area_of(each), area_of(surer));
        };
        if (each.thing <= Thing::animal && each.sureness >= least_sureness && !is_bonnet &&
            std::ranges::none_of(users, doubles))
            users.push_back(each);
    }
    const auto is_passenger = [all = users](const Detection& person) {
        return person.thing == Thing::person && std::ranges::any_of(all, [&](const Detection& vehicle) {
                   return is_vehicle(vehicle.thing) && shared_area(person, vehicle) > 0.9 * area_of(person) &&
                          person.high.y < vehicle.high.y - 0.2 * vehicle.height();
               });
    };
    std::erase_if(users, is_passenger);
    for (Detection& ride : users) {
        if (ride.thing != Thing::bicycle && ride.thing != Thing::motorbike) continue;
        const auto rider = std::ranges::find_if(
            users, [&](const Detection& person) { return person.sureness > 0 && rides(person, ride); });
        if (rider == users.end()) {
            ride.sureness = 0;
            continue;
        }
        ride.low = {std::min(ride.low.x, rider->low.x), rider->low.y};
        ride.high.x = std::max(ride.high.x, rider->high.x);
        rider->sureness = 0;
    }
    std::erase_if(users, [](const Detection& user) { return user.sureness == 0; });
    return users;
}

}  // namespace nearmiss::vision
