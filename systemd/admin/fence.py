"""The hotspot's firewall: guests reach DHCP, DNS and the game, and nothing else."""

from .settings import game_port
from .system import run

ADDRESS = "10.42.0.1"
_CLEAR = "table inet buzzbox\ndelete table inet buzzbox\n"


def put_up(device: str) -> None:
    port, guest = game_port(), f'iifname "{device}"'
    rules = f"""table inet buzzbox {{
        chain probes {{
            type nat hook prerouting priority dstnat - 1
            {guest} meta nfproto ipv4 tcp dport {{ 80, {port} }} redirect to :{port}
            {guest} meta nfproto ipv4 udp dport 53 redirect
        }}
        chain box {{
            type filter hook input priority filter - 1
            {guest} meta nfproto ipv4 udp dport 67 accept
            {guest} ip daddr {ADDRESS} udp dport 53 accept
            {guest} ip daddr {ADDRESS} tcp dport {{ 53, {port} }} accept
            {guest} jump refuse
        }}
        chain beyond {{
            type filter hook forward priority filter - 1
            {guest} jump refuse
            oifname "{device}" drop
        }}
        # At once, or a phone would wait for each time-out before it settled.
        chain refuse {{
            meta l4proto tcp reject with tcp reset
            reject
        }}
    }}
    """
    run("nft", "-f", "-", feed=_CLEAR + rules)


def take_down() -> None:
    run("nft", "-f", "-", feed=_CLEAR)
