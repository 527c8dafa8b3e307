"""A hall of phones: `python -m tests.benchmarks.phones URL N`.

Seats N players, who answer pings and read what they are sent. Prints "ready", and stays until stdin closes.
"""

import argparse
import asyncio
import json
import os
import sys
from urllib.parse import urlsplit

from websockets.asyncio.client import connect


async def next_of(phone, kind):
    while (message := json.loads(await phone.recv()))["type"] != kind:
        pass
    return message


async def seated_phone(address, number):
    phone = await connect(
        f"ws://{address}/socket", origin=f"http://{address}", proxy=None, ping_interval=None
    )
    await phone.send(json.dumps({"type": "player"}))
    offered = (await next_of(phone, "seats"))["seats"]
    # Named seats first, so that the game has the players that it would have had without them.
    seats = [seat for seat, name in offered if name] or [1]
    await phone.send(json.dumps({"type": "sit", "seat": seats[number % len(seats)]}))
    while not (await next_of(phone, "seated"))["seat"]:
        pass
    return phone


async def listen(phone):
    async for _ in phone:
        pass


async def fill_the_hall(url, count):
    async with asyncio.timeout(60):
        phones = [await seated_phone(urlsplit(url).netloc, number) for number in range(count)]
    listening = asyncio.gather(*map(listen, phones), return_exceptions=True)
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await asyncio.gather(*(phone.close() for phone in phones))
    await listening


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    os.nice(19)  # real phones would not share the box's processors
    asyncio.run(fill_the_hall(arguments.url, arguments.count))
