#pragma once

#include <functional>

#include "runtime/road/edit/ends.h"
#include "runtime/road/free_ids.h"

namespace nearmiss::road_edit {

/// Turns that a junction is to allow once it has been fitted again.
struct TurnOrder {
    SetTurns wanted;
    bool is_exclusive = false;  ///< The road's other lanes lose them.
};

/// A network during one edit. Its methods keep the links between roads and lanes true. Junctions are left
/// stale until the edit is done, and are then fitted to the ends that were touched. Adding or removing a road
/// voids references to the others.
class Draft {
public:
    explicit Draft(const RoadNetwork& original);

    /// These throw an `Error` if there is no such road, and the second also if it is a connecting road.
    Road& road(const std::string& id);
    Road& ordinary_road(const std::string& id);

    std::string new_id() { return free_ids().next(); }
    std::string new_signal_id() { return free_ids().next_for_signal(); }

    /// Says that the lanes at an end have changed or moved.
    void touch(const End& end) { touched.insert(end); }

    /// Gives the lanes of a section other ids. One that gets 0 is removed.
    void renumber(Road& road, std::size_t section, const std::function<int(int)>& new_id_of);
    /// Cuts so many metres off an end.
    void shorten(const End& end, double metres);
    /// Returns the id of the second part, which is linked to the first.
    std::string split(const std::string& id, double s);
    /// `first` ends where `second` starts, and takes it in.
    void merge(const std::string& first, const std::string& second);
    /// Makes the end lead nowhere, and removes the connecting roads that led to it.
    void detach(const End& end);
    void remove(const std::string& id);
    /// Adds a road between two open ends, on which lanes that only one of them has taper away. Returns its
    /// id.
    std::string connect(const End& from, const End& to);

    const RoadNetwork& before;
    RoadNetwork network;  ///< Its origins are in `before`.
    std::set<End> touched;
    std::set<std::string> rearranged;  ///< The junctions that have gained or lost an arm.
    std::vector<TurnOrder> turn_orders;
    std::set<std::string> retimed;
    std::vector<std::string> notes;

private:
    FreeIds& free_ids();
    /// What was linked to `from` is linked to `to`. A connecting road keeps a 0 for a lane that is gone.
    void redirect(const End& from, const End& to, const std::function<int(int)>& new_id_of);

    std::optional<FreeIds> free_ids_;
};

}  // namespace nearmiss::road_edit
