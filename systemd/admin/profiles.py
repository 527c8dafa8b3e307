"""NetworkManager's connection files. They keep passwords off command lines."""

from hashlib import sha256
from uuid import uuid4

from .fence import ADDRESS
from .system import ROOT

LASTING = ROOT / "etc/NetworkManager/system-connections"
UNTIL_BOOT = ROOT / "run/NetworkManager/system-connections"
HOTSPOT = "buzzbox-hotspot"
HOTSPOT_SSID = "Buzzbox"


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace(" ", "\\s")


def hotspot(device: str, channel: int, password: str) -> str:
    """Plain WPA2 suits every Pi and phone."""
    return f"""[connection]
id={HOTSPOT}
type=wifi
interface-name={device}
autoconnect-priority=999
autoconnect-retries=0

[wifi]
mode=ap
band=bg
channel={channel}
ssid={HOTSPOT_SSID}
powersave=2

[wifi-security]
key-mgmt=wpa-psk
proto=rsn
pairwise=ccmp
group=ccmp
pmf=1
psk={_escaped(password)}

[ipv4]
method=shared
address1={ADDRESS}/24

[ipv6]
method=disabled
"""


def name_for(ssid: str) -> str:
    return f"buzzbox-{sha256(ssid.encode()).hexdigest()[:12]}"


def network(ssid: str, password: str, hidden: bool) -> tuple[str, str]:
    """Its UUID and its text. The name goes in as numbers, so no character in it means anything."""
    uuid = str(uuid4())
    security = f"\n[wifi-security]\nkey-mgmt=wpa-psk\npsk={_escaped(password)}\n" if password else ""
    text = f"""[connection]
id={name_for(ssid)}
uuid={uuid}
type=wifi

[wifi]
ssid={"".join(f"{byte};" for byte in ssid.encode())}
hidden={str(hidden).lower()}
powersave=2
{security}"""
    return uuid, text
