"""A planner for `--planner "python3 planner.py"`: it brakes for whatever is in its path."""

import json
import sys
from typing import Any

VERSION = "1.0"
HEADWAY_S = 1.5
HARDEST_BRAKING = 8.0


def acceleration_for(step: dict[str, Any], wanted_speed: float) -> float:
    ego = step["ego"]
    acceleration: float = min(wanted_speed - ego["speed"], 2.0)
    for other in step["others"]:
        in_path = abs(other["left"]) < (ego["width"] + other["width"]) / 2 + 0.3
        if in_path and other["ahead"] > 0:
            gap = other["ahead"] - (ego["length"] + other["length"]) / 2
            spare = gap - 2.0 - HEADWAY_S * ego["speed"]
            acceleration = min(acceleration, 0.3 * spare + other["speed"] - ego["speed"])
    return max(acceleration, -HARDEST_BRAKING)


def main() -> None:
    wanted_speed = 0.0
    for line in sys.stdin:
        step = json.loads(line)
        answer: dict[str, Any] = {}
        if "route" in step:
            # A new rollout begins. A process that serves many must keep nothing from the last one.
            wanted_speed = step["ego"]["speed"]
            answer = {"version": VERSION, "many_rollouts": True, "wants_scenery": False}
        answer["acceleration"] = acceleration_for(step, wanted_speed)
        sys.stdout.write(json.dumps(answer) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
