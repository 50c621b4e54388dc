"""The handles that newcomers are given, such as MerryOtter27."""

from random import Random

# No word is about a body, a colour or a people, and no two make another word where they meet.
ADJECTIVES = """
    Agile Alert Bold Brave Breezy Bright Brisk Calm Candid Cheery Civil Clever Cosmic Dapper Daring Deft
    Fair Fleet Gentle Glad Grand Happy Hardy Hearty Honest Humble Jaunty Jolly Jovial Keen Kind Lively
    Loyal Lucky Lunar Mellow Merry Mighty Modest Neat Nifty Nimble Noble Plucky Polite Quick Quiet Serene
    Sharp Smart Snappy Solar Spry Steady Sunny Swift Tidy Upbeat Wise Witty
""".split()  # noqa: SIM905  A list would take a line for each.
NOUNS = """
    Acorn Alpaca Aspen Badger Birch Bison Cedar Clover Comet Condor Curlew Dolphin Falcon Fern Finch Gecko
    Hazel Heron Ibis Juniper Kestrel Koala Lantern Larch Lark Linnet Llama Lynx Magpie Maple Marmot Meadow
    Meteor Moose Narwhal Ocelot Oriole Osprey Otter Owl Pebble Pelican Penguin Plover Puffin Quail Raven
    Robin Rowan Sparrow Spruce Stoat Swan Tapir Thistle Toucan Walrus Willow Wombat Wren
""".split()  # noqa: SIM905
_DIGITS = "23579"  # Without 0, 1, 4, 6 and 8, no number is a rude joke or a slogan.
_MOST_DIGITS = 7


def friendly_handle(dice: Random, attempt: int = 0) -> str:
    """A later attempt has a longer number, so that a free handle is soon found however many are taken."""
    number = "".join(dice.choices(_DIGITS, k=min(2 + attempt, _MOST_DIGITS)))
    return f"{dice.choice(ADJECTIVES)}{dice.choice(NOUNS)}{number}"
