"""Fits the network of `players/duel_monsters/estimate/` to the samples of `sample_duels.py`, and stores its weights.

python benchmarks/train_estimate.py SAMPLES...

It needs PyTorch. docs/opponents.md has all the steps.
"""

import argparse
import json
import pickle
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits, embedding_bag

from deckbuilder.players.duel_monsters import estimate
from deckbuilder.players.duel_monsters.estimate.groups import Group

MEANING, FIRST, SECOND = 24, 48, 16
"""The numbers of units."""
FEWEST_USES = 500
"""A word of fewer cards is left out."""
PAIRS_A_BATCH, ROWS_A_BATCH = 64, 1024
RATE, DECAY, DECAY_FOR_CARDS, LAMBDA = 3e-3, 0.05, 0.6, 0.3
FOR_A_FORK = 5
"""The weight of its rows."""
HELD_OUT = 12
"""One pair of decks in so many."""
WON, LAST, EXPLORED, PLANS, THEY_PLAN, FORK = range(6)


def pairs_in(path):
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


class Ragged:
    """Lists of different lengths, each of numbers with their weights."""

    def __init__(self, sizes, numbers, weights):
        self.sizes, self.starts = np.asarray(sizes), np.cumsum(sizes) - sizes
        self.numbers, self.weights = np.asarray(numbers, "i4"), np.asarray(weights, "f2")

    def taken(self, lists):
        """Their numbers, offsets and weights, as `embedding_bag` takes them."""
        sizes = self.sizes[lists]
        offsets = np.cumsum(sizes) - sizes
        places = np.repeat(self.starts[lists] - offsets, sizes) + np.arange(sizes.sum())
        return (
            self.numbers[places],
            torch.tensor(offsets, dtype=torch.int32),
            torch.tensor(self.weights[places]).float(),
        )


class Samples:
    def __init__(self, pairs):
        cards = [words for pair in pairs for words in pair[0]]
        uses = Counter(word for words in cards for word in words)
        self.vocabulary = {word: n for n, word in enumerate(sorted(w for w in uses if uses[w] >= FEWEST_USES))}
        known = [[word for word in words if word in self.vocabulary] for words in cards]
        numbers = [self.vocabulary[word] for words in known for word in words]
        self.words = Ragged([*map(len, known)], numbers, [c[w] for c, ws in zip(cards, known, strict=True) for w in ws])
        self.facts = np.concatenate([pair[1] for pair in pairs]).astype("f")
        self.pair = np.repeat(np.arange(len(pairs)), [len(pair[1]) for pair in pairs])
        forks = self.facts[:, FORK].astype(int)
        alone = -1 - np.arange(len(forks))
        self.family = np.unique(np.where(forks, self.pair * (forks.max() + 1) + forks, alone), return_inverse=True)[1]
        """The rows of one fork share a number, and every other row has its own."""
        # Who played is an input too, so that the many duels of greedy and the few of the planner teach together.
        rows = np.hstack([np.concatenate([pair[2] for pair in pairs]), self.facts[:, PLANS:FORK]])
        self.mean, self.spread = rows.mean(0), rows.std(0) + 0.1
        self.rows = torch.tensor((rows - self.mean) / self.spread)
        firsts = np.cumsum([0] + [len(pair[0]) for pair in pairs])
        self.groups = Ragged(*map(np.concatenate, zip(*map(grouped, pairs, firsts), strict=True)))

    def batch(self, rows):
        numbers, offsets, shares = self.groups.taken((rows[:, None] * len(Group) + np.arange(len(Group))).ravel())
        is_there = np.bincount(numbers, minlength=len(self.words.sizes)) > 0
        words, *rest = self.words.taken(np.flatnonzero(is_there))
        renumbered = (np.cumsum(is_there, dtype="i4") - 1)[numbers]
        return self.rows[rows], (torch.tensor(words), *rest), (torch.tensor(renumbered), offsets, shares)


def grouped(pair, first_card):
    """For each row and group its size, and then all cards with their shares."""
    *_, cards, sizes = pair
    bags = np.repeat(np.arange(len(sizes)), sizes) * len(Group) + cards[:, 1]
    counts = np.bincount(bags, minlength=len(sizes) * len(Group))
    shares = np.where(cards[:, 1] == Group.THEIR_UNSEEN, 1 / counts[bags], 1)
    return counts.astype("i4"), cards[:, 0].astype("i4") + int(first_card), shares.astype("f2")


class Network(nn.Module):
    """As `estimate/network.py` has it."""

    def __init__(self, words, features):
        super().__init__()
        self.words = nn.Parameter(0.1 * torch.randn(words, MEANING))
        self.groups, self.first = nn.Linear(len(Group) * MEANING, FIRST, bias=False), nn.Linear(features, FIRST)
        self.second, self.out = nn.Linear(FIRST, SECOND), nn.Linear(FIRST + SECOND, 1)
        nn.init.zeros_(self.groups.weight)

    def forward(self, rows, words, groups, with_cards=True):
        first = self.first(rows)
        if with_cards:
            first = first + self.groups(added(added(self.words, *words).relu(), *groups).view(len(rows), -1))
        first = first.relu()
        return self.out(torch.hstack([first, self.second(first).relu()]))[:, 0]


def added(vectors, numbers, offsets, weights):
    return embedding_bag(numbers, vectors, offsets, mode="sum", per_sample_weights=weights)


@torch.no_grad()
def chances_of(network, samples):
    parts = np.array_split(np.arange(len(samples.rows)), len(samples.rows) // 20_000 + 1)
    return torch.cat([network(*samples.batch(rows)) for rows in parts]).sigmoid().numpy()


def returns(facts, chances):
    """The targets of TD(λ). A turn that explored says nothing of how well it began."""
    ends, rows = np.flatnonzero(facts[:, LAST]), np.arange(len(facts))
    to_go, targets = ends[np.searchsorted(ends, rows)] - rows, np.where(np.isnan(facts[:, WON]), chances, facts[:, WON])
    for distance in range(1, to_go.max() + 1):
        at = np.flatnonzero(to_go == distance)
        onward = (1 - LAMBDA) * chances[at + 1] + LAMBDA * targets[at + 1]
        targets[at] = np.where(facts[at + 1, EXPLORED], chances[at], onward)
    return targets


def batches(samples, rows, chance):
    """Each is of a few pairs of decks only, since reading the cards costs most."""
    rounds = len(rows) // (samples.pair[-1] + 1) * PAIRS_A_BATCH // ROWS_A_BATCH + 1
    orders = np.array([chance.permutation(samples.pair[-1] + 1) for _ in range(rounds)])
    turn = chance.integers(rounds, size=samples.family.max() + 1)[samples.family[rows]]
    in_order = rows[np.lexsort((orders[turn, samples.pair[rows]], turn))]
    return np.array_split(in_order, len(rows) // ROWS_A_BATCH + 1)


def means(values, families):
    """For each value, the mean of its family."""
    family = np.unique(families, return_inverse=True)[1]
    return (np.bincount(family, values) / np.bincount(family))[family]


def loss(samples, rows, guesses, targets):
    """In a fork only the differences count, since the luck that all its plans have met says nothing of them."""
    is_forked = samples.facts[rows, FORK] > 0
    luck = means(targets - guesses.detach().sigmoid().numpy(), samples.family[rows])
    weights = torch.tensor(np.where(is_forked, FOR_A_FORK, 1), dtype=torch.float32)
    return binary_cross_entropy_with_logits(guesses, torch.tensor(targets - luck * is_forked).float(), weights)


def report(samples, rows, chances, targets):
    won, forked = samples.facts[:, WON], rows & (samples.facts[:, FORK] > 0)
    ended = rows & ~forked & ~np.isnan(won)
    text = f"log loss {binary_cross_entropy(torch.tensor(chances[ended]), torch.tensor(won[ended])):.4f}"
    if not forked.any():
        return text
    ours, later = (each[forked] - means(each[forked], samples.family[forked]) for each in (chances, targets))
    return f"{text}, a fork's plans correlate {np.corrcoef(ours, later)[0, 1]:.3f} with their results"


def fit(samples, epochs):
    """The first epoch has only the duels' results to go by. It sees no cards, by which it would learn them by heart."""
    torch.manual_seed(0)
    network, chance = Network(len(samples.vocabulary), samples.rows.shape[1]), np.random.default_rng(0)
    of_cards = [network.words, network.groups.weight]
    others = [each for layer in (network.first, network.second, network.out) for each in layer.parameters()]
    parts = [{"params": others, "weight_decay": DECAY}, {"params": of_cards, "weight_decay": DECAY_FOR_CARDS}]
    optimizer, facts = torch.optim.AdamW(parts), samples.facts
    held_out, is_open = samples.pair % HELD_OUT == 0, np.isnan(facts[:, WON])
    targets, useless = facts[:, WON], is_open | (facts[:, FORK] > 0)
    for epoch in range(epochs):
        todo = batches(samples, np.flatnonzero(~held_out & ~useless), chance)
        for number, rows in enumerate(todo):
            for part in optimizer.param_groups:
                part["lr"] = RATE * (1 - (epoch + number / len(todo)) / epochs)
            optimizer.zero_grad()
            loss(samples, rows, network(*samples.batch(rows), with_cards=epoch > 0), targets[rows]).backward()
            optimizer.step()
        chances = chances_of(network, samples)
        targets, useless = returns(facts, chances), is_open & (facts[:, LAST] > 0)
        seen, unseen = (report(samples, rows, chances, targets) for rows in (~held_out, held_out))
        print(f"Epoch {epoch + 1}: {seen}; held out: {unseen}", flush=True)
    return network


def stored(network, samples):
    """For a seat that plans against one that does not, with the scaling of the features worked in."""
    own = {name: each.detach().numpy().astype(float) for name, each in network.named_parameters()}
    first = own["first.weight"] / samples.spread
    bias = own["first.bias"] - first @ samples.mean + first[:, -2] * samples.facts[:, PLANS].max()
    layers = {
        "groups": own["groups.weight"].reshape(FIRST, len(Group), MEANING).swapaxes(0, 1),
        "first": np.column_stack([first[:, :-2], bias]),
        "second": np.column_stack([own["second.weight"], own["second.bias"]]),
        "out": np.column_stack([own["out.weight"], own["out.bias"]]),
    }
    words = dict(zip(samples.vocabulary, own["words"].round(3).tolist(), strict=True))
    text = json.dumps({"words": words} | {name: each.round(3).tolist() for name, each in layers.items()})
    return text.replace("], ", "],\n").replace(", ", ",") + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", type=Path, nargs="+")
    parser.add_argument("--epochs", type=int, default=8)
    options = parser.parse_args()
    samples = Samples([pair for path in options.samples for pair in pairs_in(path)])
    network = fit(samples, options.epochs)
    Path(estimate.__file__).with_name("weights.json").write_text(stored(network, samples), encoding="utf-8")


if __name__ == "__main__":
    main()
