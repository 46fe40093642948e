"""The counts that take seconds, and one worker against two."""

from collections.abc import Iterator
from functools import partial

import gamesolve as gs

from ..harness import agree, seconds, table, timed, times

FAIR = partial(gs.dice.count_go_first, progress=False)
CYCLES = partial(gs.dice.count_cycles, progress=False)


def counts(quick: bool) -> Iterator[list[str]]:
    for work, call, published in [
        ("fair sets, 3, 6, 72, 72", partial(FAIR, 4, [3, 6, 72, 72]), None),
        ("fair sets, 4, 8, 36, 36", partial(FAIR, 4, [4, 8, 36, 36]), None),
        ("fair sets, 6, 12, 18, 18", partial(FAIR, 4, [6, 12, 18, 18]), None),
        ("fair sets, 6, 18, 18", partial(FAIR, 3, [6, 18, 18]), None),
        ("fair sets, 12, 12, 12, 18", partial(FAIR, 4, [12, 12, 12, 18]), None),
        (
            "cycles, 3d7 on 0 to 18, total 63",
            partial(CYCLES, 3, 7, labels=range(19), total=63),
            None,
        ),
        (
            "cycles, 3d20 on 1 to 60, distinct",
            partial(CYCLES, 3, 20, labels=range(1, 61), distinct=True),
            283_061_660_420_599_350_271_338,
        ),
    ][: 1 if quick else None]:
        took, count = timed(call)
        if published is not None:
            agree(count, published, work)
        yield [work, f"{count:,}", seconds(took)]


def on_workers(quick: bool) -> Iterator[list[str]]:
    from dask.distributed import Client, LocalCluster

    count = partial(gs.dice.count_go_first, 4, 12 if quick else [12, 12, 12, 18])
    calls = [count, partial(gs.dice.go_first, *((4, 18) if quick else (5, 60)))]
    runs = []
    for workers in (1, 2):
        cluster = LocalCluster(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
        with cluster, Client(cluster) as client:
            client.run(gs.dice.go_first, 2, 2)
            pool = client.get_executor()
            runs.append([timed(partial(call, executor=pool, progress=False)) for call in calls])
    for call, (one, answer), (two, again) in zip(calls, *runs, strict=True):
        work = f"`{call.func.__name__}{call.args}`"
        agree(answer, again, work)
        yield [work, seconds(one), seconds(two), times(one / two)]


def run(quick: bool) -> None:
    table(
        "Large counts",
        "One thread. The last agrees with OEIS A121228.",
        ["Count of", "Count", "Time"],
        counts(quick),
    )
    table(
        "Fair dice on one worker and on two",
        "A local Dask cluster, with one thread a worker.",
        ["Call", "One", "Two", "Speed-up"],
        on_workers(quick),
    )
