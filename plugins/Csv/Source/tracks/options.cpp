#include "plugins/Csv/Source/tracks/options.h"

#include "runtime/core/phrase.h"

namespace nearmiss::csv {

std::vector<ReadOption> tracks_options() {
    return {
        {"time", phrase("The column of times or frames, by its name or number")},
        {"id", phrase("The column of ids, or none for a single track")},
        {"x", phrase("The column of x, or of longitudes")},
        {"y", phrase("The column of y, or of latitudes")},
        {"z", phrase("The column of heights of the ground, or none")},
        {"heading", phrase("The column of headings, or none")},
        {"speed", phrase("The column of speeds, or none")},
        {"type", phrase("The column of types, or none")},
        {"length", phrase("The column of lengths, or none")},
        {"width", phrase("The column of widths, or none")},
        {"height", phrase("The column of heights, or none")},
        {"rate", phrase("Frames a second, such as 25, if the times count frames")},
        {"time-unit", phrase("One of s, ms, us and ns")},
        {"position-unit", phrase("One of m, ft, cm, mm, km, in, and deg for longitude and latitude")},
        {"speed-unit", phrase("One of m/s, km/h, mph, ft/s, cm/s and knots")},
        {"heading-unit", phrase("One of rad, deg, compass, rad-clockwise, deg-clockwise and compass-rad")},
        {"reference", phrase("What x and y are of: centre, front, rear, rear-axle or corner")},
        {"y-axis", phrase("Where y points: up as on a map, or down as in a picture")},
        {"motion", phrase("Either measured, to smooth and correct it, or exact")},
        {"recording", phrase("Which one to open, if the file holds several")},
        {"ego", phrase("The id of the track that is the ego")},
        {"map", phrase("The file of the road, such as town.xodr, or none")},
        {"origin", phrase("The origin of a Lanelet2 map, such as 49.0,8.4")},
        {"projection", phrase("The projection of a Lanelet2 map: utm or local")},
        {"place", phrase("The latitude and longitude around which to crop an OpenStreetMap map")},
        {"radius", phrase("How many metres of an OpenStreetMap map to keep")},
        {"side", phrase("The side that traffic keeps to on an OpenStreetMap map: left or right")},
        {"roads", phrase("Which roads of an OpenStreetMap map to keep: main, streets or all")}};
}

}  // namespace nearmiss::csv
