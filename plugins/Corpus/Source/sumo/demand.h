#pragma once

#include <map>
#include <string>

#include <pugixml.hpp>

#include "plugins/Corpus/Source/crop.h"
#include "plugins/Corpus/Source/sumo/network.h"
#include "runtime/core/random.h"

namespace nearmiss::corpus {

/// Someone who was sent across one of the sites of a simulation.
struct Traveller {
    int site = 0;
    Actor actor;
    bool hazard = false;
};

/// Who travels where and when.
struct Demand {
    pugi::xml_document types;
    std::multimap<double, pugi::xml_document> departures;  ///< By time, the order in which SUMO wants them.
    std::map<std::string, Traveller> travellers;
};

/// Sends traffic of a random density and mix across the area, from where roads enter it to where they leave.
void add_traffic(Demand& demand, const Network& network, int site, const Disc& area, double seconds,
                 Random random);

void save_routes(const Demand& demand, const std::filesystem::path& file);

}  // namespace nearmiss::corpus
