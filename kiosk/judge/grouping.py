"""Groups the replies to one question. A wrong merge is worse than a missed one, so each rule is cautious.

1. Replies are the same if they have the same stems, in any order, or differ only in their spaces.
2. A rare word that is one slip away from a commoner one is taken for that word.
3. A reply joins a plainer, popular one that it contains: "chocolate cake" joins "cake". If it contains
   two, as when "chocolate" is a reply too, it joins neither.
4. A rare reply joins the one popular reply that contains it: "Santa" joins "Santa Claus".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kiosk.judge.words import NEGATIONS, guess_language, meaningful, stem, stems, without_emoji, words

_DOUBLED = re.compile(r"(.)\1+")
_ALIKE = ("aeiouy", "ckq", "scz", "mn", "fv", "dt", "bp")
_FAR_COMMONER = 3
_LONGEST_MERGED = 8  # words: a longer reply is a remark, and says too many things to join any one


@dataclass(eq=False, slots=True)
class _Group:
    stems: tuple[str, ...]
    replies: Counter[str] = field(default_factory=Counter)
    people: int = 0  # who gave these very stems; those who joined later do not count
    joined: "_Group | None" = None

    def root(self) -> "_Group":
        return self.joined.root() if self.joined else self


def group(replies: Sequence[str], question: str = "") -> list[list[str]]:
    """Every reply, repeats included: the largest group first, and in each the commonest wording first."""
    groups = merge(question, Counter(replies), guess_language([question, *replies]))
    return [[reply for reply, count in each.most_common() for _ in range(count)] for each in groups]


def merge(question: str, replies: Mapping[str, int], language: str) -> list[Counter[str]]:
    """The groups, largest first. Each starts with the replies that it was gathered round."""
    groups = _same_words(replies, set(stems(question, language)), language)
    holding: defaultdict[str, list[_Group]] = defaultdict(list)
    keyed: defaultdict[str, list[_Group]] = defaultdict(list)
    for group in groups:
        if len(group.stems) <= _LONGEST_MERGED:
            for each in set(group.stems):
                holding[each].append(group)
    for group in groups:  # under its rarest stem alone, which keeps the search for plainer replies short
        keyed[min(group.stems, key=lambda each: len(holding[each]))].append(group)
    for group in groups:
        if len(group.stems) <= _LONGEST_MERGED:
            group.joined = _plainer(group, keyed, language)
    for group in groups:
        if not group.joined and len(group.stems) <= _LONGEST_MERGED:
            group.joined = _fuller(group, holding[group.stems[0]])
    merged = {group: Counter(dict(group.replies.most_common())) for group in groups if not group.joined}
    for group in groups:
        if group.joined:
            merged[group.root()].update(group.replies)
    return sorted(merged.values(), key=Counter.total, reverse=True)


def _same_words(replies: Mapping[str, int], asked: set[str], language: str) -> list[_Group]:
    spelled = {reply: meaningful(without_emoji(words(reply)), language) or [reply] for reply in replies}
    counts: Counter[str] = Counter()
    for reply, its_words in spelled.items():
        counts.update(dict.fromkeys(its_words, replies[reply]))
    fixes = _corrections(counts)
    found: dict[object, _Group] = {}
    for reply in sorted(replies, key=replies.__getitem__, reverse=True):
        fixed = [fixes.get(word, word) for word in spelled[reply]]
        every = tuple(stem(word, language) for word in fixed)
        # To "Name a kind of cake", "carrot" and "carrot cake" are one answer.
        own = tuple(each for each in every if each not in asked) or every
        keys = [own if any(map(_is_number, own)) else tuple(sorted(own))]
        if not any(map(_is_number, every)):
            keys += [(stem("".join(each), language),) for each in (fixed, words(reply)) if each]
        group = next((found[key] for key in keys if key in found), None) or _Group(own)
        for key in keys:
            found.setdefault(key, group)
        group.replies[reply] += replies[reply]
        group.people += replies[reply]
    return list(dict.fromkeys(found.values()))


def _corrections(counts: Counter[str]) -> dict[str, str]:
    fixes: dict[str, str] = {}
    known: defaultdict[str, list[str]] = defaultdict(list)  # by first letter, which people get right
    for word, count in counts.most_common():
        if len(word) < 4 or not word.isalpha():
            continue
        near = process.extract(word, known[word[0]], scorer=OSA.distance, score_cutoff=2, limit=5)
        right = next((other for other, _, _ in near if _is_slip(word, other, counts[other] / count)), None)
        if right:
            fixes[word] = right
        else:
            known[word[0]].append(word)
    return fixes


def _is_slip(word: str, right: str, times_commoner: float) -> bool:
    """The shorter the word, the fewer slips count: short words have real neighbours (money, monkey)."""
    length = max(len(word), len(right))
    if length >= 5 and _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", right):
        return True
    if OSA.distance(word, right) > 1:
        return length >= 8 and _sound(word) == _sound(right)
    if sorted(word) == sorted(right):
        return length >= 5 or times_commoner >= _FAR_COMMONER
    if len(word) != len(right):
        missing = "".join((Counter(word) - Counter(right)) + (Counter(right) - Counter(word)))
        return length >= 7 or (length == 6 and missing in "aeiouh")
    pair = next({a, b} for a, b in zip(word, right, strict=True) if a != b)
    alike = any(pair <= set(letters) for letters in _ALIKE)
    return length >= 9 or (alike and (length >= 7 or (length == 6 and times_commoner >= _FAR_COMMONER)))


def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", re.sub("[aeiouy]+", "a", word.replace("h", "")))


def _plainer(group: _Group, keyed: Mapping[str, list[_Group]], language: str) -> _Group | None:
    within = [
        other
        for each in dict.fromkeys(group.stems)
        for other in keyed.get(each, ())
        if _extends(group, other)
    ]
    best = max(within, key=lambda other: (len(other.stems), other.people), default=None)
    if best is None or best.people < max(2, group.people):
        return None
    if language == "english" and group.stems[-1] not in best.stems:
        return None  # an English compound is a kind of its last word: a car park is no car
    return best if all(set(other.stems) <= set(best.stems) for other in within) else None


def _fuller(group: _Group, candidates: list[_Group]) -> _Group | None:
    around = [other for other in candidates if _extends(other, group)]
    if len(around) != 1 or around[0].root() is group:
        return None
    return around[0] if around[0].people >= _FAR_COMMONER * group.people else None


def _extends(longer: _Group, shorter: _Group) -> bool:
    """Whether it only adds words, and none that makes it another answer: a number, or a "not"."""
    if not set(shorter.stems) < set(longer.stems):
        return False
    added = set(longer.stems) - set(shorter.stems)
    return not (added & NEGATIONS or any(map(_is_number, added)))


def _is_number(word: str) -> bool:
    return any(map(str.isdigit, word))
