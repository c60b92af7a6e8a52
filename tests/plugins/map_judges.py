"""Prints as JSON what commonroad-io or the Lanelet2 library makes of files: COMMAND FILE..."""

import importlib
import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

# The libraries are loaded by name, so that each command needs only its own, and linting needs neither.


def commonroad(file: str) -> dict[str, Any]:
    reader = importlib.import_module("commonroad.common.file_reader")
    etree = importlib.import_module("lxml.etree")
    folder = Path(str(reader.__file__)).parent / "xml_definition_files"
    schema = etree.XMLSchema(etree.parse(str(folder / "XML_commonRoad_XSD.xsd")))
    schema.validate(etree.parse(file))
    scenario, problems = reader.CommonRoadFileReader(file).open(lanelet_assignment=True)

    def centre(obstacle: Any, step: int) -> list[float] | None:
        occupancy = obstacle.occupancy_at_time(step)
        return None if occupancy is None else list(occupancy.shapely_object.centroid.coords[0])

    return {
        "schema_faults": [error.message for error in schema.error_log],
        "centres": {
            obstacle.obstacle_id: [centre(obstacle, step) for step in range(40)]
            for obstacle in scenario.obstacles
        },
        "starts": [list(each.initial_state.position) for each in problems.planning_problem_dict.values()],
        "intersections": [
            [
                [len(arm.outgoing_left), len(arm.outgoing_straight), len(arm.outgoing_right)]
                for arm in intersection.incomings
            ]
            for intersection in scenario.lanelet_network.intersections
        ],
    }


def lanelet2(file: str) -> dict[str, Any]:
    """The first lanelet of a map, in UTM about 49° north, 8.4° east."""
    library = importlib.import_module("lanelet2")
    projector = library.projection.UtmProjector(library.io.Origin(49, 8.4))
    lanelet = next(iter(library.io.load(file, projector).laneletLayer))
    rules = {user: library.traffic_rules.create("de", user) for user in ("vehicle", "bicycle", "pedestrian")}
    return {
        "users": [user for user, own in rules.items() if own.canPass(lanelet)],
        "one_way": rules["vehicle"].isOneWay(lanelet),
        "kmh": rules["vehicle"].speedLimit(lanelet).speedLimit,
        "end": [lanelet.centerline[-1].x, lanelet.centerline[-1].y],
    }


def lanelet2_routes(file: str) -> dict[str, Any]:
    """What the library makes of one of our exports, in UTM about its first node."""
    library = importlib.import_module("lanelet2")
    node = next(element for _, element in ElementTree.iterparse(file) if element.tag == "node")
    projector = library.projection.UtmProjector(
        library.io.Origin(float(node.attrib["lat"]), float(node.attrib["lon"]))
    )
    loaded, errors = library.io.loadRobust(file, projector)
    rules = library.traffic_rules.create("de", "vehicle")
    graph = library.routing.RoutingGraph(loaded, rules)
    driven = [lanelet for lanelet in loaded.laneletLayer if rules.canPass(lanelet)]
    turns = [lanelet for lanelet in driven if "turn_direction" in lanelet.attributes]

    def is_crossed(turn: Any) -> bool:
        before, after = graph.previous(turn), graph.following(turn)
        return bool(before and after and graph.getRoute(before[0], after[0]))

    return {
        "errors": [*errors, *graph.checkValidity(False)],
        "driven": len(driven),
        "links": sum(len(graph.following(lanelet)) for lanelet in driven),
        "lane_changes": sum(graph.left(lanelet) is not None for lanelet in driven),
        "turns": len(turns),
        "turns_crossed": sum(map(is_crossed, turns)),
        "kmh": sorted({round(rules.speedLimit(lanelet).speedLimit) for lanelet in driven}),
        "rules": Counter(rule.attributes["subtype"] for rule in loaded.regulatoryElementLayer),
        "crosswalks": sum(lanelet.attributes["subtype"] == "crosswalk" for lanelet in loaded.laneletLayer),
    }


if __name__ == "__main__":
    judge = {"commonroad": commonroad, "lanelet2": lanelet2, "lanelet2_routes": lanelet2_routes}[sys.argv[1]]
    print(json.dumps([judge(file) for file in sys.argv[2:]]))
