"""Trains the built-in agent's model from the base model, and scores it on what was held out."""

import argparse
import random
import time
from pathlib import Path

import torch

from adapters.agents.builtin.model import WEIGHTS
from training import real
from training.epochs import AUGMENTATIONS, Data, epochs
from training.fitting import RATE, fit
from training.markup import is_held_out, load_meetings
from training.messages import load_messages, unmark
from training.network import BASE, Network, export
from training.vocabulary import cut_vocabulary

EPOCHS = 6
_REPORTS = 20  # times in a run that the loss is printed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of the files in data/real.jsonl")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the shipped weights")
    parser.add_argument("--epochs", type=float, default=EPOCHS)
    parser.add_argument("--rate", type=float, default=RATE)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without", choices=AUGMENTATIONS, action="append", default=[])
    options = parser.parse_args()

    data = Data(
        [meeting for meeting in load_meetings() if not is_held_out(meeting.series)],
        [meeting for meeting in real.load_real(options.corpus) if not real.is_held_out(meeting)],
        [message for message in load_messages() if not is_held_out(message.block)],
    )
    texts = [meeting.text for meeting in (*data.invented, *data.real)]
    tokenizer, pieces = cut_vocabulary(BASE, texts + [unmark(m.marked).text for m in data.messages])
    options.out.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(options.out / "tokenizer.json"), pretty=False)
    print(f"{len(texts)} meetings, {len(data.messages)} messages, {len(pieces)} word pieces")

    torch.manual_seed(options.seed)
    network = Network(pieces)
    drawn = epochs(data, tokenizer, random.Random(options.seed), options.without)
    started, losses, reports = time.monotonic(), [], 1
    for done, loss in fit(network, drawn, options.epochs, options.rate, options.seed):
        losses.append(loss)
        if done * _REPORTS >= reports:
            mean, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"{done:.0%}: loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses, reports = [], reports + 1
    export(network, options.out / "model.onnx")


if __name__ == "__main__":
    main()
