"""Phones that press to order: `python -m tests.benchmarks.thumbs ADDRESS DELAY SIDE...`, one for each SIDE.

Their link takes DELAY seconds each way. Each line on stdin is a JSON list of (phone, when, message), and is
answered with the times at which those were really pressed.
"""

import asyncio
import json
import sys
import time

from websockets.asyncio.client import ClientConnection, connect

from tests.benchmarks.phones import listen, next_of


async def main(address, delay, sides):
    loop = asyncio.get_running_loop()

    class Slow(ClientConnection):
        def data_received(self, data):
            # Both ways at once, which is all the same to the box's pings.
            loop.call_later(2 * delay, super().data_received, data)

    async def seated(side):
        phone = await connect(
            f"ws://{address}/socket",
            origin=f"http://{address}",
            proxy=None,
            ping_interval=None,
            create_connection=Slow,
        )
        await phone.send(json.dumps({"type": "player"}))
        await next_of(phone, "seats")
        await phone.send(json.dumps({"type": "sit", "seat": side}))
        while not (await next_of(phone, "seated"))["seat"]:
            pass
        return phone

    async def press(phone, at, message):
        await asyncio.sleep(at + delay - time.monotonic())
        pressed = time.monotonic() - delay
        await phones[phone].send(json.dumps(message))
        return pressed

    phones = [await seated(side) for side in sides]
    listening = asyncio.gather(*map(listen, phones), return_exceptions=True)
    print("[]", flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        print(json.dumps(await asyncio.gather(*(press(*order) for order in json.loads(line)))), flush=True)
    listening.cancel()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], float(sys.argv[2]), [int(side) for side in sys.argv[3:]]))
