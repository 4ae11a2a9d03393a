"""A guide's frames at 60 a second, while a simulated player follows its words through a random level of walls.

    python -m benchmarks.walled_level [--sizes 34 340] [--rounds N] [--seed N] [--transcript]

The times are CPU times of `Guide.observe`, without the first frame.
"""

import argparse
import math
import random
import statistics
import time
from itertools import count

import solver

FRAME_SECONDS, ROUND_TIMEOUT_SECONDS, CELL_LENGTH, GAP_WIDTH = 1 / 60, 120, 6, 2
WALKING_SPEED, TURNING_SPEED, REACTION_SECONDS, BODY_RADIUS = 1.5, 150, 0.6, 0.2
TURN_DEGREES = {"turn left": 90, "turn right": -90, "slightly left": 30, "slightly right": -30, "turn around": 180}


def generate_level(size, rng):
    """Return a scene of `size` objects, a third of them walls. It is a grid of cells, with a gap in each wall."""
    side_count = max(2, round(math.sqrt(size / 6)))
    walls = []
    for line in range(1, side_count + 1):
        for cell in range(side_count):
            for axis_order in 1, -1:
                position = [line * CELL_LENGTH, (cell + 0.5) * CELL_LENGTH + rng.choice([-1, 1]) * GAP_WIDTH / 2]
                extent = [0.2, CELL_LENGTH - GAP_WIDTH]
                walls.append({"type": "wall", "position": position[::axis_order], "extent": extent[::axis_order]})
    objects = [wall | {"opaque": True, "background": True, "landmark": False} for wall in walls]
    while len(objects) < size:
        objects.append(
            {
                "type": rng.choice(["chest", "barrel", "crate", "lamp", "statue"]),
                "attributes": {"color": rng.choice(["red", "green", "blue"])},
                "position": [rng.randrange(side_count + 1) * CELL_LENGTH + rng.uniform(1, 5) for _ in range(2)],
                "extent": [0.5, 0.5],
            }
        )
    return {"objects": [record | {"id": f"o{index}"} for index, record in enumerate(objects)], "margin": 0.2}


class Player:
    """Turns and walks as the guide says, after a delay, and slides along `walls`. It knows the object described."""

    def __init__(self, walls):
        self.walls, self.position, self.heading = walls, (CELL_LENGTH / 2, CELL_LENGTH / 2), 90.0
        self.remaining_turn, self.is_walking, self.destination, self.pending_utterance = 0, False, None, None

    def advance_frame(self, now, position_by_id):
        """Move for one frame that ends at the time `now`. `position_by_id` locates the object of a description."""
        if (utterance := self.pending_utterance) and now >= utterance.time + REACTION_SECONDS:
            self.remaining_turn = sum(degrees for words, degrees in TURN_DEGREES.items() if words in utterance.text)
            self.is_walking, self.pending_utterance = not self.remaining_turn, None
            self.destination = utterance.result and position_by_id[utterance.result.target[0]]
        if self.destination:
            x, y = (to - origin for to, origin in zip(self.destination, self.position, strict=True))
            self.remaining_turn = (math.degrees(math.atan2(y, x)) - self.heading + 180) % 360 - 180
        turn = math.copysign(min(abs(self.remaining_turn), TURNING_SPEED * FRAME_SECONDS), self.remaining_turn)
        self.heading, self.remaining_turn = self.heading + turn, self.remaining_turn - turn
        (x, y), angle = self.position, math.radians(self.heading)
        step_length = WALKING_SPEED * FRAME_SECONDS * self.is_walking
        new_x, new_y = x + step_length * math.cos(angle), y + step_length * math.sin(angle)
        self.position = next(filter(self.is_free, [(new_x, new_y), (new_x, y), (x, new_y)]), self.position)

    def is_free(self, position):
        return not any(
            all(
                abs(position[axis] - wall["position"][axis]) < wall["extent"][axis] / 2 + BODY_RADIUS for axis in (0, 1)
            )
            for wall in self.walls
        )


def play_level(scene, round_count, rng):
    """Lead a player to `round_count` random targets in `scene`, and return the frames' times and the transcript."""
    guide, player = solver.Guide(scene), Player([record for record in scene["objects"] if record.get("opaque")])
    position_by_id = {record["id"]: record["position"] for record in scene["objects"] if not record.get("opaque")}
    clock, durations_ms, transcript = count(0, FRAME_SECONDS), [], []
    for target in rng.sample(sorted(position_by_id), round_count):
        guide.refer(target)
        for _ in range(round(ROUND_TIMEOUT_SECONDS / FRAME_SECONDS)):
            now, pose, start_time = next(clock), solver.Pose(player.position, player.heading), time.process_time()
            utterance = guide.observe(now, pose)
            durations_ms.append(1000 * (time.process_time() - start_time))
            if utterance:
                player.pending_utterance = utterance
                transcript.append(f"{now:6.1f}  {utterance.text}")
            player.advance_frame(now, position_by_id)
            if math.dist(player.position, position_by_id[target]) < 0.8 and guide.click(now, target):
                player.is_walking, player.destination, player.pending_utterance = False, None, None
                break
        transcript.append(f"{now:6.1f}  [{guide.state}]")
    return durations_ms, transcript


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[34, 340], help="objects in a level")
    parser.add_argument("--rounds", type=int, default=5, help="targets in a level")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--transcript", action="store_true", help="print what the guide says")
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}\n\n| objects | targets reached | frames | mean, ms | 99th, ms | slowest, ms |")
    print("| --- " * 6 + "|")
    for size in arguments.sizes:
        rng = random.Random(f"{arguments.seed}/{size}")
        (_, *durations_ms), transcript = play_level(generate_level(size, rng), arguments.rounds, rng)
        values = statistics.mean(durations_ms), statistics.quantiles(durations_ms, n=100)[-1], max(durations_ms)
        reached_count = sum(line.endswith("[clicked]") for line in transcript)
        print(f"| {size} | {reached_count} | {len(durations_ms):,} | {' | '.join(f'{ms:.2f}' for ms in values)} |")
        if arguments.transcript:
            print(*transcript, sep="\n")


if __name__ == "__main__":
    main()
