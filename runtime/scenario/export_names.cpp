#include "runtime/scenario/export_names.h"

#include <set>

namespace nearmiss {
namespace {

bool reads_as_code(std::string_view id) {
    const bool negative_number = id.starts_with('-') && id.find_first_not_of("0123456789", 1) == id.npos;
    return id.find_first_of("$=+-@") == 0 && !negative_number;
}

}  // namespace

std::map<std::string, std::string> export_names(const std::vector<Actor>& actors) {
    std::set<std::string> taken;
    for (const Actor& actor : actors) taken.insert(actor.id);
    std::map<std::string, std::string> names;
    for (const Actor& actor : actors) {
        std::string name = actor.id;
        if (reads_as_code(name)) {
            while (!taken.insert(name).second) name.insert(0, 1, '_');
        }
        names.emplace(actor.id, std::move(name));
    }
    return names;
}

}  // namespace nearmiss
