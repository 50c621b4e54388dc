import asyncio
import socket
from urllib.parse import urlsplit

from fifteentwo.web.sockets import connection


async def test_a_deaf_viewer_delays_nobody_and_is_dropped(site, monkeypatch):
    monkeypatch.setattr(connection, "CLOSE_WITHIN_S", 60)  # so that it can still read its close code
    ada, bo = await site.two_people()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", urlsplit(site.url).port))
    deaf = await site.connect(f"/ws/{ada.table}/watch", sock=narrow, max_queue=1)
    await deaf.frame("presence")

    async with site.services.tables.use(ada.table) as table:
        for _ in range(400):
            table.audience.tell_all({"type": "filler", "text": "x" * 4000})
            await asyncio.gather(ada.frame("filler"), bo.frame("filler"))
    await asyncio.gather(ada.play(), bo.play())

    assert await deaf.close_code() == 4429
    assert not deaf.is_over()
