"""How long a day's five positions take to make, and what that does to a server: python -m benchmarks.daily"""

import asyncio
from datetime import UTC, datetime, timedelta
from statistics import median, quantiles

from benchmarks.coach import expert_replies, seconds
from benchmarks.load import servers
from benchmarks.load.clients import request

DAYS = 365
HAND = {"cards": ["5H", "5S", "6C", "7D", "JH", "KD"], "dealer": True}


async def time_day(server: servers.Server, days_ago: int) -> float:
    today = datetime.now(UTC).date()
    body = {"player": "benchmark" * 2, "today": str(today), "day": str(today - timedelta(days_ago))}
    return await seconds(request(server, "POST", "/api/daily", body))


async def time_earlier_days(server: servers.Server) -> list[float]:
    return [await time_day(server, days_ago) for days_ago in range(1, DAYS)]


async def main() -> None:
    with servers.scratch_database("sqlite") as database_url, servers.fifteentwo(database_url) as server:
        cold = await time_day(server, 0)
        kept = median([await time_day(server, 0) for _ in range(20)])
        baseline = median([await seconds(request(server, "POST", "/api/discard", HAND)) for _ in range(50)])
        alone = await expert_replies(server)
        making = asyncio.create_task(time_earlier_days(server))
        beside = await expert_replies(server)
        times = await making
    print(f"A day, of {len(times)}: {median(times):.2f} s, p95 {quantiles(times, n=20)[-1]:.2f} s", end=", ")
    print(f"worst {max(times):.2f} s; the median is {median(times) / baseline:.0f}× one discard explored")
    print(f"The first, with the worker to start: {cold:.2f} s. Asked for again: {1000 * kept:.1f} ms")
    print(f"Expert's reply, p95: {1000 * alone:.0f} ms; {beside / alone:.2f}× while days are made")


if __name__ == "__main__":
    asyncio.run(main())
