"""The steering of fixtures/fmu.cpp over JSON, on an empty road: pure pursuit, at the speed that the ego has."""

import json
import math
import sys

LOOKAHEAD_M = 10.0


def curvature_for(route: list[list[float]], x: float, y: float, heading: float) -> float:
    away = [math.dist(point, (x, y)) for point in route]
    onward = range(away.index(min(away)), len(route))
    aim = next((index for index in onward if away[index] >= LOOKAHEAD_M), len(route) - 1)
    bearing = math.atan2(route[aim][1] - y, route[aim][0] - x)
    return 2 * math.sin(bearing - heading) / away[aim]


def main() -> None:
    route: list[list[float]] = []
    for line in sys.stdin:
        step = json.loads(line)
        route, ego = step.get("route", route), step["ego"]
        curvature = curvature_for(route, ego["x"], ego["y"], ego["heading"])
        print(json.dumps({"acceleration": 0, "curvature": curvature}), flush=True)


if __name__ == "__main__":
    main()
